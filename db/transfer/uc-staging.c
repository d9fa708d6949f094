#include "uc-staging.h"

#include "uc-assignment-rows.h"
#include "uc-best-times.h"
#include "uc-collection-rows.h"
#include "uc-row-stream.h"
#include "uc-schema.h"
#include "uc-sql.h"
#include "uc-test-rows.h"
#include "uc-version-rows.h"

#include <glib/gi18n-lib.h>

struct UcStaging {
  UcArchive *scratch; /* In one long transaction. */
  UcImportReport *report;
  gint64 n_dungeons;
  gint64 n_grids; /* Those of the saved states. */
  gboolean joins_last_test;
  UcGeneration generation; /* The archive's, when staging began. */
};

/* Where the dungeons of a staged collection go. */
typedef struct {
  UcId collection;
  gint64 offset;
} Destination;

UcStaging *
uc_staging_new (const UcArchive *archive, const char *name, GError **error)
{
  UcArchive *scratch = uc_schema_open_scratch (error);
  UcStaging *self;

  if (scratch == NULL)
    return NULL;

  uc_sql_begin_write (scratch);
  /* The table of versions would not take those of a dungeon that is not staged. */
  uc_sql_script (scratch,
                 "CREATE TABLE staged_versions (grid_id, name, tags, notes, saved, revision, uuid);"
                 "CREATE TABLE staged_places (uuid PRIMARY KEY, collection_id, position);"
                 "CREATE TABLE destinations (id INTEGER PRIMARY KEY, collection, offset);"
                 "CREATE TABLE unsaved_grids (id INTEGER PRIMARY KEY);"
                 "CREATE TABLE twins (id INTEGER PRIMARY KEY, twin)");
  self = g_new0 (UcStaging, 1);
  self->scratch = scratch;
  self->generation = archive->generation;
  self->report = uc_import_report_new (name);
  return self;
}

void
uc_staging_free (UcStaging *self)
{
  uc_archive_close (self->scratch);
  g_clear_pointer (&self->report, uc_import_report_free);
  g_free (self);
}

gboolean
uc_staging_add (UcStaging *self, UcRowset *rowset, const char *collection, GError **error)
{
  rowset->collection = collection != NULL ? uc_collection_ensure (self->scratch, collection) : 0;
  uc_rowset_insert (self->scratch, rowset);
  return uc_sql_ok (self->scratch) || uc_sql_end (self->scratch, error);
}

void
uc_staging_add_test (UcStaging *self, const char *collection, gint64 key, gint64 position,
                     const char *name)
{
  uc_sql_run (self->scratch,
              "INSERT OR REPLACE INTO tests (id, collection_id, position, name) VALUES (?1, ?2,"
              " min(?3, coalesce((SELECT position FROM tests WHERE id = ?1), ?3)), ?4)",
              UC_VALUES (uc_integer (key),
                         uc_integer (uc_collection_ensure (self->scratch, collection)),
                         uc_integer (position), uc_text (name)));
}

void
uc_staging_add_version (UcStaging *self, const char *uuid, const UcStoredState *state)
{
  uc_sql_run (self->scratch, "INSERT INTO staged_versions VALUES (?, ?, ?, ?, ?, ?, ?)",
              UC_VALUES (uc_integer (uc_grids_put (self->scratch, &state->grid)),
                         uc_text (state->name), uc_text (state->tags), uc_text (state->notes),
                         uc_integer (state->modified), uc_integer (state->revision),
                         uc_text (uuid)));
}

gboolean
uc_staging_add_place (UcStaging *self, const char *uuid, const char *collection, gint64 position)
{
  return uc_sql_insert (self->scratch, "INSERT OR IGNORE INTO staged_places VALUES (?, ?, ?)",
                        UC_VALUES (uc_text (uuid),
                                   uc_integer (uc_collection_ensure (self->scratch, collection)),
                                   uc_integer (position))) != 0;
}

void
uc_staging_add_best_times (UcStaging *self, UcArchive *source)
{
  uc_best_times_copy (source, self->scratch);
}

void
uc_staging_add_assignments (UcStaging *self, UcArchive *source, UcArchive *archive)
{
  g_autoptr (GArray) ids =
    uc_sql_list_ids (source, "SELECT id FROM assignments ORDER BY created, id", NULL);

  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (UcAssignment) assignment =
      uc_assignment_rows_fetch (source, g_array_index (ids, UcId, i));
    g_autofree char *damage =
      assignment != NULL && assignment->is_damaged
        ? g_strdup_printf (_ ("the assignment “%s” is damaged"), assignment->name)
        : NULL;

    if (damage != NULL)
      uc_staging_add_fault (self, damage);
    if (assignment != NULL && !uc_assignment_rows_contain (archive, assignment))
      uc_assignment_rows_put (self->scratch, assignment, NULL);
  }
}

void
uc_staging_add_collection (UcStaging *self, const char *name, const UcProblem *problem)
{
  uc_collection_set_problem (self->scratch, uc_collection_ensure (self->scratch, name),
                             uc_problem_or_default (problem));
}

gboolean
uc_staging_fetch_by_uuid (const UcStaging *self, const char *uuid, UcRowset *rowset)
{
  return uc_rowset_fetch_by_uuid (self->scratch, uuid, rowset);
}

UcImportReport *
uc_staging_get_report (const UcStaging *self)
{
  return self->report;
}

void
uc_staging_add_fault (UcStaging *self, const char *cause)
{
  self->report->n_faults++;
  uc_fault_list_add (self->report->faults, cause);
}

static void
offer_problem (UcArchive *archive, UcId collection, const UcProblem *problem)
{
  if (problem != NULL && problem != uc_problem_get_default () &&
      !uc_sql_run (archive, "SELECT EXISTS (SELECT 1 FROM dungeons WHERE collection_id = ?)",
                   UC_VALUES (uc_integer (collection))))
    uc_collection_set_problem (archive, collection, problem);
}

/* One for each staged collection, indexed by its id. Those count from 1, and 0 is no collection. */
static GArray *
prepare_destinations (const UcStaging *self, UcArchive *archive, UcArrival arrival)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self->scratch, "SELECT name FROM collections ORDER BY id", NULL);
  GArray *destinations = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Destination)), 1);

  while (uc_sql_next (self->scratch, row)) {
    g_autofree char *staged = uc_cursor_dup_text (row, 0);
    g_autofree char *name = arrival == UC_ARRIVE_APART
                              ? uc_collection_make_free_name (archive, staged)
                              : g_strdup (staged);
    Destination destination = { uc_collection_ensure (archive, name) };

    if (arrival == UC_ARRIVE_BEHIND || arrival == UC_ARRIVE_MERGED)
      destination.offset = uc_collection_get_last_position (archive, destination.collection);
    offer_problem (archive, destination.collection,
                   uc_collection_get_problem (self->scratch, destinations->len));
    uc_sql_run (self->scratch, "INSERT INTO destinations VALUES (?, ?, ?)",
                UC_VALUES (uc_integer (destinations->len), uc_integer (destination.collection),
                           uc_integer (destination.offset)));
    g_array_append_val (destinations, destination);

    if (g_strcmp0 (staged, self->report->collection) == 0) {
      g_free (self->report->collection);
      self->report->collection = g_steal_pointer (&name);
      self->report->collection_id = destination.collection;
      for (guint i = 0; i < self->report->faults->len; i++)
        ((UcFault *) self->report->faults->pdata[i])->gap.position += destination.offset;
    }
  }
  return destinations;
}

/* Each of the four tables takes about the same share of the time. */
static gint64
copy_table (const UcStaging *self, UcArchive *archive, int step, UcCursor *rows, const char *insert,
            GCancellable *cancellable)
{
  g_autoptr (UcCursor) owned = rows;
  const double share = (1 - UC_STAGING_SHARE) / 4;

  return uc_row_stream_insert (
    &(UcRowStream){ self->scratch, owned, cancellable, UC_STAGING_SHARE + step * share,
                    UC_STAGING_SHARE + (step + 1) * share, self->n_dungeons },
    archive, insert);
}

/* Notes the staged grids that were left out since the archive has them, and mends those. */
static void
find_twins (const UcStaging *self, UcArchive *archive, UcId offset, GCancellable *cancellable)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self->scratch, "SELECT DISTINCT grid_id FROM dungeons", NULL);

  while (uc_sql_ok (archive) &&
         !g_cancellable_set_error_if_cancelled (cancellable, &archive->error) &&
         uc_sql_next (self->scratch, row)) {
    const UcId staged = sqlite3_column_int64 (row, 0);
    g_auto (UcGrid) grid = { 0 };

    if (uc_sql_run (archive, "SELECT 1 FROM grids WHERE id = ?",
                    UC_VALUES (uc_integer (offset + staged))))
      continue;
    uc_grids_fetch (self->scratch, staged, &grid);
    if (uc_sql_ok (self->scratch))
      uc_sql_run (self->scratch, "INSERT INTO twins VALUES (?, ?)",
                  UC_VALUES (uc_integer (staged), uc_integer (uc_grids_put (archive, &grid))));
  }
}

#define OF_NEW_GRIDS " WHERE grid_id NOT IN unsaved_grids AND grid_id NOT IN (SELECT id FROM twins)"

/* Gives what it has added to their staged ids. */
static UcId
copy_grids (const UcStaging *self, UcArchive *archive, GCancellable *cancellable)
{
  const UcId offset = uc_sql_run (
    archive,
    "SELECT max(coalesce((SELECT seq FROM main.sqlite_sequence WHERE name = 'grids'), 0),"
    " coalesce((SELECT max(id) FROM grids), 0))",
    NULL);
  const UcValue *values = UC_VALUES (uc_integer (offset));

  if (copy_table (self, archive, 0,
                  uc_sql_select (self->scratch,
                                 "SELECT id + ?, hash, levels, rows, columns, start, exit"
                                 " FROM grids WHERE id NOT IN unsaved_grids",
                                 values),
                  "INSERT OR IGNORE INTO grids (id, hash, levels, rows, columns, start, exit)"
                  " SELECT c0, c1, c2, c3, c4, c5, c6 FROM uc_stream",
                  cancellable) < self->n_grids)
    find_twins (self, archive, offset, cancellable);
  copy_table (
    self, archive, 1,
    uc_sql_select (self->scratch, "SELECT grid_id + ?, bits FROM grid_cells" OF_NEW_GRIDS, values),
    "INSERT INTO grid_cells (grid_id, bits) SELECT c0, c1 FROM uc_stream", cancellable);
  copy_table (
    self, archive, 2,
    uc_sql_select (self->scratch,
                   "SELECT grid_id + ?, solver, minutes, seal, route FROM solutions" OF_NEW_GRIDS,
                   values),
    "INSERT INTO solutions (grid_id, solver, minutes, seal, route)"
    " SELECT c0, c1, c2, c3, c4 FROM uc_stream",
    cancellable);
  return offset;
}

#define STAGED_DUNGEONS \
  "SELECT coalesce(t.twin, grid_id + ?), p.collection, position + coalesce(p.offset, 0), trashed," \
  " created, modified, revision, uuid, name, sort_key, tags, search_text, notes FROM dungeons d" \
  " LEFT JOIN twins t ON t.id = grid_id LEFT JOIN destinations p ON p.id = collection_id"

/* They get consecutive ids: test by test if there are tests, and else as they were staged. */
static void
copy_dungeons (const UcStaging *self, UcArchive *archive, GCancellable *cancellable)
{
  const UcId offset = copy_grids (self, archive, cancellable);
  const gint64 n_copied = copy_table (
    self, archive, 3,
    uc_sql_select (self->scratch,
                   self->report->n_tests > 0 ? STAGED_DUNGEONS " ORDER BY collection_id, position"
                                             : STAGED_DUNGEONS " ORDER BY d.id",
                   UC_VALUES (uc_integer (offset))),
    "INSERT INTO dungeons (grid_id, collection_id, position, trashed, created, modified, revision,"
    " uuid, name, sort_key, tags, search_text, notes) SELECT * FROM uc_stream",
    cancellable);
  const UcId last = uc_sql_run (archive, "SELECT max(id) FROM dungeons", NULL);

  for (UcId id = last - n_copied + 1; id <= last; id++)
    g_array_append_val (self->report->ids, id);
}

/* Only a merge brings these. */
static void
copy_drafts_and_origins (const UcStaging *self, UcArchive *archive)
{
  g_autoptr (GArray) ids = uc_sql_list_ids (
    self->scratch, "SELECT dungeon_id FROM drafts UNION SELECT dungeon_id FROM origins", NULL);

  for (guint i = 0; i < ids->len && uc_sql_ok (archive); i++) {
    g_auto (UcRowset) rowset = { 0 };

    uc_rowset_fetch_with_origin (self->scratch, g_array_index (ids, UcId, i), &rowset);
    if (uc_sql_ok (self->scratch))
      uc_rowset_put_draft_and_origin (archive, uc_rowset_find_uuid (archive, rowset.uuid), &rowset);
  }
}

/* The new dungeons have the highest ids. Each counts if its grid was in use before it came. */
static void
count_duplicates (const UcStaging *self, UcArchive *archive)
{
  if (self->report->ids->len > 0)
    self->report->n_duplicates =
      (int) uc_sql_run (archive,
                        "SELECT count(*) FROM dungeons d WHERE id >= ? AND " UC_SQL_REPEATS (
                          "o.id < d.id", "d.grid_id"),
                        UC_VALUES (uc_integer (g_array_index (self->report->ids, UcId, 0))));
}

/* Dungeons of the test that ends a collection join it, and begin no second test of that name. */
static void
copy_tests (const UcStaging *self, UcArchive *archive, const GArray *destinations)
{
  for (guint staged = 1; staged < destinations->len; staged++) {
    const Destination destination = g_array_index (destinations, Destination, staged);
    g_autoptr (GArray) tests = uc_test_rows_fetch (self->scratch, staged);

    for (guint i = 0; i < tests->len; i++) {
      const UcTestRow *test = &g_array_index (tests, UcTestRow, i);

      if (i > 0 || !self->joins_last_test ||
          !uc_test_rows_end_with (archive, destination.collection, test->name))
        uc_test_rows_put (archive, destination.collection, test->position + destination.offset,
                          test->name);
    }
  }
}

static void
copy_versions (const UcStaging *self, UcArchive *archive)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self->scratch, "SELECT * FROM staged_versions ORDER BY rowid", NULL);

  while (uc_sql_ok (archive) && uc_sql_next (self->scratch, row)) {
    const UcId dungeon = uc_rowset_find_uuid (archive, (const char *) sqlite3_column_text (row, 6));
    g_auto (UcStoredState) state = { 0 };

    uc_stored_state_read (&state, self->scratch, row);
    if (dungeon != 0 && uc_sql_ok (self->scratch) &&
        !uc_version_rows_contain (archive, dungeon, &state)) {
      uc_version_rows_insert (archive, dungeon, &state);
      self->report->n_versions++;
    }
  }
}

/* An old backup must undo nothing, so another state of one that is here comes as a copy. */
static void
copy_assignments (const UcStaging *self, UcArchive *archive)
{
  g_autoptr (GArray) ids = uc_sql_list_ids (self->scratch, "SELECT id FROM assignments", NULL);

  for (guint i = 0; i < ids->len && uc_sql_ok (archive); i++) {
    g_autoptr (UcAssignment) assignment =
      uc_assignment_rows_fetch (self->scratch, g_array_index (ids, UcId, i));

    if (assignment == NULL || uc_assignment_rows_contain (archive, assignment))
      continue;
    if (uc_assignment_rows_find (archive, assignment->uuid) != 0) {
      g_autofree char *name = assignment->name;

      assignment->name = g_strdup_printf (_ ("%s (other version)"), name);
      g_free (assignment->uuid);
      assignment->uuid = g_uuid_string_random ();
    }
    uc_assignment_rows_put (archive, assignment, NULL);
    self->report->n_assignments++;
  }
}

static void
copy_places (const UcStaging *self, UcArchive *archive, const GArray *destinations)
{
  g_autoptr (UcCursor) row = uc_sql_select (self->scratch, "SELECT * FROM staged_places", NULL);

  while (uc_sql_next (self->scratch, row))
    uc_sql_run (
      archive, "UPDATE dungeons SET collection_id = ?, position = ? WHERE uuid = ?",
      UC_VALUES (
        uc_integer (
          g_array_index (destinations, Destination, sqlite3_column_int (row, 1)).collection),
        uc_integer (sqlite3_column_int64 (row, 2)),
        uc_text ((const char *) sqlite3_column_text (row, 0))));
}

/* Whether @find finds, in @archive, any of the texts that @sql selects here. */
static gboolean
finds_any (const UcStaging *self, const char *sql, UcArchive *archive,
           UcId (*find) (UcArchive *archive, const char *text))
{
  g_autoptr (UcCursor) row = uc_sql_select (self->scratch, sql, NULL);

  while (uc_sql_next (self->scratch, row))
    if (find (archive, (const char *) sqlite3_column_text (row, 0)) != 0)
      return TRUE;
  return FALSE;
}

/* A merge decides what is new before it has the lock, and another may get there first. */
static gboolean
is_overtaken (const UcStaging *self, UcArchive *archive)
{
  return archive->generation != self->generation ||
         finds_any (self, "SELECT uuid FROM dungeons", archive, uc_rowset_find_uuid) ||
         finds_any (
           self,
           "SELECT name FROM collections WHERE id IN (SELECT collection_id FROM staged_places)",
           archive, uc_collection_find);
}

/* Without any, nothing is written, and so an older archive is not upgraded for nothing. */
static gboolean
has_news (const UcStaging *self, UcArchive *archive)
{
  g_autoptr (UcCursor) row = uc_sql_select (self->scratch, "SELECT name FROM collections", NULL);

  if (uc_sql_run (self->scratch,
                  "SELECT EXISTS (SELECT 1 FROM dungeons) OR EXISTS (SELECT 1 FROM staged_versions)"
                  " OR EXISTS (SELECT 1 FROM best_times) OR EXISTS (SELECT 1 FROM assignments)",
                  NULL))
    return TRUE;
  while (uc_sql_next (self->scratch, row))
    if (uc_collection_find (archive, (const char *) sqlite3_column_text (row, 0)) == 0)
      return TRUE;
  return !uc_sql_ok (self->scratch);
}

UcImportReport *
uc_staging_commit (UcStaging *self, UcArchive *archive, UcArrival arrival,
                   GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) destinations = NULL;

  if (!has_news (self, archive))
    return uc_sql_end (archive, error) ? g_steal_pointer (&self->report) : NULL;
  if (!uc_sql_end (archive, error))
    return NULL;

  /* The grids of drafts and versions come with those. */
  uc_sql_script (self->scratch,
                 "INSERT INTO unsaved_grids SELECT id FROM grids"
                 " WHERE NOT EXISTS (SELECT 1 FROM dungeons WHERE grid_id = grids.id)");
  self->n_grids =
    uc_sql_run (self->scratch, "SELECT count(*) FROM grids WHERE id NOT IN unsaved_grids", NULL);
  self->n_dungeons = uc_sql_run (self->scratch, "SELECT count(*) FROM dungeons", NULL);

  uc_sql_begin_write (archive);
  self->joins_last_test = arrival == UC_ARRIVE_MERGED;
  if (arrival == UC_ARRIVE_MERGED && is_overtaken (self, archive))
    uc_sql_fail (archive, UC_ERROR_CONFLICT, "%s", archive->name);
  destinations = prepare_destinations (self, archive, arrival);
  copy_dungeons (self, archive, cancellable);
  copy_drafts_and_origins (self, archive);
  copy_places (self, archive, destinations);
  count_duplicates (self, archive);
  copy_tests (self, archive, destinations);
  copy_versions (self, archive);
  uc_best_times_copy (self->scratch, archive);
  copy_assignments (self, archive);

  if (uc_sql_ok (archive))
    archive->error = g_steal_pointer (&self->scratch->error);
  return uc_sql_end (archive, error) ? g_steal_pointer (&self->report) : NULL;
}
