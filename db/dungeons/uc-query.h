/* Finding dungeons. A query gives only ids, so that a long list costs little until it is shown. */

#pragma once

#include "uc-archive.h"
#include "uc-difficulty.h"
#include "uc-sink.h"

typedef enum {
  UC_SHOW_SAVED,
  UC_SHOW_CURRENT, /* A draft stands in for its dungeon. */
} UcShow;

typedef enum {
  UC_OUTCOME_ANY,
  UC_OUTCOME_ESCAPABLE,
  UC_OUTCOME_TRAPPED,
} UcOutcome;

typedef enum {
  UC_PLAYED_ANY,
  UC_PLAYED_NEVER, /* It has no best time. */
  UC_PLAYED_SOLVED,
  UC_PLAYED_PERFECTLY, /* Its best time is its answer. */
} UcPlayed;

typedef enum {
  UC_SORT_ADDED,
  UC_SORT_NAME,
  UC_SORT_MODIFIED,
  UC_SORT_SIZE,
  UC_SORT_MINUTES, /* Trapped comes after every route. */
  UC_SORT_COLLECTION,
  UC_SORT_DIFFICULTY, /* What has none comes last. */
} UcSort;

#define UC_TYPE_SORT (uc_sort_get_type ())
GType uc_sort_get_type (void);

/* All zeroes asks for the saved dungeons outside the trash, oldest first. */
typedef struct {
  UcShow show;
  gboolean in_trash;
  UcId collection;
  char *search; /* Plain text to find in names, tags and notes, ignoring case and accents. */
  char *tag;
  UcOutcome outcome;
  UcRange minutes;
  UcRange longest_side;
  gboolean only_drafts;
  gboolean only_duplicates;
  UcSort sort;
  gboolean reversed;
  gboolean with_trash; /* Dungeons in the trash match too. */
  /* A solution or a difficulty that is not cached is worked out for the filters and the sort, which
   * is slow. If this is not set, no filter by that figure matches the grid. */
  gboolean solves_missing;
  UcPlayed played;
  gboolean has_difficulty; /* Only the difficulty below matches. */
  UcDifficulty difficulty;
} UcQuery;

/* One line of a list. */
typedef struct {
  UcId id;
  UcId grid;
  char *name;
  char *collection; /* NULL if it is in none. */
  char *tags;
  UcSize size;
  gboolean is_solved; /* If not, the minutes mean nothing. */
  int minutes;
  gboolean has_draft;
  gboolean has_notes;    /* Saved ones. */
  gboolean is_duplicate; /* Another dungeon outside the trash has the same grid. */
  char *test;            /* The name of its test, or NULL if it is in no collection. */
  UcId collection_id;
  gboolean starts_test; /* It is the first of its test, in a collection that is divided. */
  int best_minutes;     /* The best time that was played on its grid, or 0. */
  double difficulty;    /* Its cached wrong turns, or UC_UNRATED. */
} UcEntry;

UcQuery *uc_query_copy (const UcQuery *query);
void uc_query_free (UcQuery *query);

/* The filters are all conditions but the search, the collection and the trash. */
gboolean uc_query_has_filters (const UcQuery *query);
void uc_query_clear_filters (UcQuery *query);

/* Turns to a collection, to the trash or, with neither, to all dungeons. A collection opens in its
 * own order, since that is the order of export. */
void uc_query_set_scope (UcQuery *query, UcId collection, gboolean in_trash);

/* Whether the query is one collection in its own order, so that its dungeons can be moved. */
gboolean uc_query_is_in_own_order (const UcQuery *query);

/* Whether editing a dungeon can change which dungeons match, or their order. */
gboolean uc_query_depends_on_content (const UcQuery *query);

/* The matching ids, in order. Unref it. */
GArray *uc_archive_find (UcArchive *self, const UcQuery *query, GError **error);

/* The ids of the grids whose difficulty @query needs, and the archive can cache but has not. Unref
 * it. */
GArray *uc_archive_find_unrated (UcArchive *self, const UcQuery *query, GError **error);

/* A UcEntry for each of @ids that still exists, in order. Unref it. */
GPtrArray *uc_archive_describe (UcArchive *self, const UcId *ids, guint n_ids, UcShow show,
                                GError **error);
void uc_entry_free (UcEntry *entry);

/* The saved notes of dungeon @id, which are too long for an entry. Free them. */
char *uc_archive_read_notes (UcArchive *self, UcId id, GError **error);

/* Maps a pointer to each id in a collection to its place there. Places count from 1, and pass over
 * the trash. Unref it. */
GHashTable *uc_archive_read_places (UcArchive *self, GError **error);

/* @places is from uc_archive_read_places(). The metadata points into @entry. */
UcMetadata uc_entry_get_metadata (const UcEntry *entry, GHashTable *places);

/* Fails with UC_ERROR_NOT_FOUND unless every one of @ids is a dungeon. */
gboolean uc_archive_require (UcArchive *self, const GArray *ids, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcQuery, uc_query_free)
