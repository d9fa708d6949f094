#include "uc-staging.h"

#include "uc-assignment-rows.h"
#include "uc-best-times.h"
#include "uc-collection-rows.h"
#include "uc-pipeline.h"
#include "uc-schema.h"
#include "uc-sql.h"
#include "uc-test-rows.h"
#include "uc-version-rows.h"

#include <glib/gi18n-lib.h>
#include <pthread.h>

struct UcStaging {
  UcArchive *scratch; /* In one long transaction. */
  UcImportReport *report;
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
                 "CREATE TABLE staged_places (uuid PRIMARY KEY, collection_id, position)");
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

/* Another thread reads the staged dungeons, while this one writes them, which shortens the lock.
 */
typedef struct {
  const UcStaging *staging;
  pthread_mutex_t reading; /* Guards the scratch archive. */
  UcArchive *archive;
  const GArray *destinations;
} Copying;

typedef struct {
  UcId staged;
  UcRowset rowset;
  gboolean is_read;
} Copy;

static void
read_copy (gpointer item, gpointer data)
{
  Copying *copying = data;
  Copy *copy = item;

  pthread_mutex_lock (&copying->reading);
  uc_rowset_fetch_with_origin (copying->staging->scratch, copy->staged, &copy->rowset);
  copy->is_read = uc_sql_ok (copying->staging->scratch);
  pthread_mutex_unlock (&copying->reading);
}

static gboolean
write_copy (gpointer item, gpointer data)
{
  const Copying *copying = data;
  Copy *copy = item;
  const Destination destination =
    g_array_index (copying->destinations, Destination, copy->rowset.collection);
  UcId id;

  if (!copy->is_read)
    return FALSE;
  copy->rowset.collection = destination.collection;
  copy->rowset.position += destination.offset;
  id = uc_rowset_insert (copying->archive, &copy->rowset);
  g_array_append_val (copying->staging->report->ids, id);
  return uc_sql_ok (copying->archive);
}

static void
copy_clear (gpointer item)
{
  uc_rowset_clear (&((Copy *) item)->rowset);
}

/* None of the @staged dungeons has more than @n_cells. */
static void
copy_dungeons (Copying *copying, const GArray *staged, int n_cells, GCancellable *cancellable)
{
  static const UcPipelineKind kind = { sizeof (Copy), read_copy, write_copy, copy_clear };
  g_autoptr (UcPipeline) pipeline = uc_pipeline_new (&kind, copying);
  UcArchive *archive = copying->archive;

  for (guint i = 0; i < staged->len; i++) {
    if (!uc_sql_ok (archive) ||
        g_cancellable_set_error_if_cancelled (cancellable, &archive->error) ||
        !uc_pipeline_add (pipeline, &(Copy){ g_array_index (staged, UcId, i) }, n_cells))
      return;
    uc_sql_report_progress (archive, UC_STAGING_SHARE, 1, i, staged->len);
  }
  uc_pipeline_flush (pipeline);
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
  g_autoptr (GArray) staged = uc_sql_list_ids (
    self->scratch,
    self->report->n_tests > 0 ? "SELECT id FROM dungeons ORDER BY collection_id, position"
                              : "SELECT id FROM dungeons ORDER BY id",
    NULL);
  const int n_cells =
    (int) uc_sql_run (self->scratch, "SELECT max(levels * rows * columns) FROM grids", NULL);
  g_autoptr (GArray) destinations = NULL;
  Copying copying = { self, PTHREAD_MUTEX_INITIALIZER, archive };

  if (!has_news (self, archive))
    return uc_sql_end (archive, error) ? g_steal_pointer (&self->report) : NULL;
  if (!uc_sql_end (archive, error))
    return NULL;

  uc_sql_begin_write (archive);
  self->joins_last_test = arrival == UC_ARRIVE_MERGED;
  if (arrival == UC_ARRIVE_MERGED && is_overtaken (self, archive))
    uc_sql_fail (archive, UC_ERROR_CONFLICT, "%s", archive->name);
  destinations = prepare_destinations (self, archive, arrival);
  copying.destinations = destinations;
  copy_dungeons (&copying, staged, n_cells, cancellable);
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
