#include "uc-selection-options.h"

#include "uc-catalog.h"
#include "uc-cli.h"
#include "uc-ratings.h"

#include <glib/gi18n.h>

static char *collection_option;
static char *tag_option;
static char *search_option;
static gboolean trapped_option;
static gboolean escapable_option;
static char *minutes_option;
static char *difficulty_option;

const GOptionEntry uc_selection_options[] = {
  { "collection", 0, 0, G_OPTION_ARG_FILENAME, &collection_option, N_ ("Take this collection"),
    N_ ("NAME") },
  { "tag", 0, 0, G_OPTION_ARG_FILENAME, &tag_option, N_ ("Only those with this tag"), N_ ("TAG") },
  { "search", 0, 0, G_OPTION_ARG_FILENAME, &search_option,
    N_ ("Only those with this text in their name, tags or notes"), N_ ("TEXT") },
  { "trapped", 0, 0, G_OPTION_ARG_NONE, &trapped_option, N_ ("Only those with no way out") },
  { "escapable", 0, 0, G_OPTION_ARG_NONE, &escapable_option, N_ ("Only those with a way out") },
  { "minutes", 0, 0, G_OPTION_ARG_FILENAME, &minutes_option,
    N_ ("Only those whose answer is from A to B minutes"), "A-B" },
  { "difficulty", 0, 0, G_OPTION_ARG_FILENAME, &difficulty_option,
    N_ ("Only those that are rated so"), "easy|medium|hard" },
  { NULL },
};

gboolean
uc_selection_request_parse (UcSelectionRequest *request, const char *const *arguments)
{
  UcQuery *query = request->query = g_new0 (UcQuery, 1);

  query->search = uc_cli_decode (search_option);
  query->tag = uc_cli_decode (tag_option);
  query->solves_missing = TRUE;
  if (escapable_option || minutes_option != NULL)
    query->outcome = UC_OUTCOME_ESCAPABLE;
  if (trapped_option && query->outcome != UC_OUTCOME_ANY) {
    uc_cli_misuse (_ ("--trapped goes with neither --escapable nor --minutes"));
    return FALSE;
  }
  if (trapped_option)
    query->outcome = UC_OUTCOME_TRAPPED;
  if (minutes_option != NULL && !uc_cli_parse_minutes (minutes_option, &query->minutes))
    return FALSE;
  query->has_difficulty = difficulty_option != NULL;
  if (query->has_difficulty && !uc_cli_parse_difficulty (difficulty_option, &query->difficulty))
    return FALSE;
  request->named = uc_cli_parse_ids (arguments);
  return request->named != NULL;
}

void
uc_selection_request_clear (UcSelectionRequest *request)
{
  g_clear_pointer (&request->named, g_array_unref);
  g_clear_pointer (&request->query, uc_query_free);
}

/* Those of @ids that are among @allowed. */
static GArray *
intersect (const GArray *ids, const GArray *allowed)
{
  g_autoptr (GHashTable) set = g_hash_table_new (g_int64_hash, g_int64_equal);
  GArray *common = g_array_new (FALSE, FALSE, sizeof (UcId));

  for (guint i = 0; i < allowed->len; i++)
    g_hash_table_add (set, &g_array_index (allowed, UcId, i));
  for (guint i = 0; i < ids->len; i++)
    if (g_hash_table_contains (set, &g_array_index (ids, UcId, i)))
      g_array_append_val (common, g_array_index (ids, UcId, i));
  return common;
}

/* @members come after the named ids, and may be NULL. */
static GArray *
find_named (const UcSelectionRequest *request, const GArray *members, UcArchive *archive,
            GError **error)
{
  g_autoptr (GArray) joined = g_array_copy (request->named);
  g_autoptr (GArray) matching = NULL;
  UcQuery query = *request->query;

  if (!uc_archive_require (archive, request->named, error))
    return NULL;
  if (members != NULL)
    g_array_append_vals (joined, members->data, members->len);
  if (request->order != UC_ORDER_OF_QUERY && query.search == NULL &&
      !uc_query_has_filters (&query) && !query.in_trash)
    return g_steal_pointer (&joined);

  query.with_trash = TRUE;
  matching = uc_archive_find (archive, &query, error);
  if (matching == NULL)
    return NULL;
  return request->order != UC_ORDER_OF_QUERY ? intersect (joined, matching)
                                             : intersect (matching, joined);
}

char *
uc_selection_options_dup_collection (void)
{
  return uc_cli_decode (collection_option);
}

GArray *
uc_selection_request_find (UcArchive *archive, gconstpointer selection, GError **error)
{
  const UcSelectionRequest *request = selection;
  g_autofree char *collection = uc_selection_options_dup_collection ();
  g_autoptr (GArray) found = NULL;
  UcQuery query = *request->query;

  if (collection == NULL && request->named->len > 0)
    return find_named (request, NULL, archive, error);

  if (collection != NULL) {
    query.collection = uc_archive_find_collection (archive, collection, error);
    if (query.collection == 0)
      return NULL;
  }
  if (request->order != UC_ORDER_OF_QUERY)
    query.sort = collection != NULL || request->order == UC_ORDER_OF_TESTS ? UC_SORT_COLLECTION
                                                                           : UC_SORT_ADDED;
  found = uc_archive_find (archive, &query, error);
  if (found == NULL || request->named->len == 0)
    return g_steal_pointer (&found);
  return find_named (request, found, archive, error);
}

void
uc_selection_request_rate (const UcSelectionRequest *request, UcArchive *archive)
{
  g_autofree char *collection = uc_selection_options_dup_collection ();
  g_autoptr (GArray) grids = NULL;
  UcQuery query = *request->query;

  if (uc_archive_is_read_only (archive))
    return;
  if (collection != NULL)
    query.collection = uc_archive_find_collection (archive, collection, NULL);
  if (collection == NULL || query.collection != 0)
    grids = uc_archive_find_unrated (archive, &query, NULL);
  if (grids != NULL)
    uc_archive_rate (archive, grids, NULL, NULL);
}
