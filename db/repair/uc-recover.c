/* First every readable row is copied to a temporary archive, with no regard for what it refers to.
 * Then that copy is mended until it is sound, and written out. */

#include "uc-recover.h"

#include "uc-assignment-rows.h"
#include "uc-backup.h"
#include "uc-collection-rows.h"
#include "uc-connection.h"
#include "uc-lost-tables.h"
#include "uc-rowset.h"
#include "uc-salvage.h"
#include "uc-schema.h"
#include "uc-solver.h"
#include "uc-sql.h"
#include "uc-text.h"
#include "uc-version-rows.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UcArchive *copy;
  GPtrArray *losses;
  GCancellable *cancellable;
  gint64 *n_blank; /* Dungeons that got a blank grid in place of their own. */
} Recovery;

void
uc_recovery_free (UcRecovery *recovery)
{
  g_ptr_array_unref (recovery->losses);
  g_free (recovery);
}

/* The indexes lie on other pages than their tables, and repeat some of each row. */
static void
salvage_indexes (UcArchive *source, UcArchive *copy)
{
  uc_sql_script (copy, "CREATE TEMP TABLE indexed (id INTEGER PRIMARY KEY, grid_id INTEGER,"
                       " trashed INTEGER, collection_id INTEGER, position INTEGER) STRICT");
  uc_salvage_rows (source, "SELECT id, grid_id, trashed FROM dungeons INDEXED BY dungeons_by_grid",
                   copy, "INSERT INTO indexed VALUES (?, ?, ?, NULL, 0)");
  uc_salvage_rows (
    source, "SELECT id, collection_id, position FROM dungeons INDEXED BY dungeons_by_collection",
    copy, "UPDATE indexed SET collection_id = ?2, position = ?3 WHERE id = ?1");
}

/* Leaves in @whole the names of the tables that met no damage. */
static void
salvage_tables (UcArchive *source, UcArchive *copy, GHashTable *whole)
{
  g_auto (GStrv) all = uc_schema_list_tables (UC_LATEST_FORMAT);
  g_auto (GStrv) present = uc_schema_list_tables (source->format);
  gboolean any_is_lost = FALSE;

  for (char **table = all; *table != NULL; table++)
    g_hash_table_add (whole, g_strdup (*table));
  for (char **table = present; *table != NULL; table++)
    if (!uc_salvage_knows (source, *table))
      any_is_lost = TRUE;
    else if (!uc_salvage_table (source, *table, copy, *table))
      g_hash_table_remove (whole, *table);
  if (any_is_lost)
    uc_salvage_lost_tables (source, copy, whole);
}

static void
salvage (const Recovery *recovery, UcArchive *source)
{
  /* What the other tables have lost is named later, dungeon by dungeon. */
  const struct {
    const char *table;
    const char *loss;
  } losses[] = {
    { "collections", _ ("part of the list of collections is lost") },
    { "dungeons", _ ("part of the list of dungeons is lost") },
    { "drafts", _ ("part of the unsaved changes is lost") },
    { "versions", _ ("some earlier versions are lost") },
    { "tests", _ ("part of the division into tests is lost") },
    { "collection_problems", _ ("some collections no longer know their problems") },
    { "best_times", _ ("some best times are lost") },
    { "origins", _ ("some merged copies no longer know their originals") },
    { "assignments", _ ("part of the list of assignments is lost") },
    { "students", _ ("some students of assignments are lost") },
  };
  g_autoptr (GHashTable) whole = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  UcArchive *copy = recovery->copy;

  /* First, so that inserting goes on from these and no id is used twice. */
  uc_salvage_rows (source, "SELECT name, seq FROM sqlite_sequence", copy,
                   "INSERT INTO sqlite_sequence VALUES (?, ?)");
  salvage_tables (source, copy, whole);
  if (!g_hash_table_contains (whole, "collections") &&
      uc_salvage_rows (source,
                       "SELECT id, name FROM collections INDEXED BY sqlite_autoindex_collections_1",
                       copy, "INSERT OR IGNORE INTO collections VALUES (?, ?)"))
    g_hash_table_add (whole, g_strdup ("collections"));
  for (gsize i = 0; i < G_N_ELEMENTS (losses); i++)
    if (!g_hash_table_contains (whole, losses[i].table))
      g_ptr_array_add (recovery->losses, g_strdup (losses[i].loss));
  salvage_indexes (source, copy);
}

/* Drops a grid that does not match its hash, and solves one whose solution is gone or wrong. */
static void
mend_grid (const Recovery *recovery, UcId id)
{
  UcArchive *copy = recovery->copy;
  g_auto (UcGrid) grid = { 0 };
  g_autoptr (UcDungeon) dungeon = NULL;
  g_autoptr (UcSolution) solution = NULL;

  uc_grids_fetch (copy, id, &grid);
  dungeon = uc_grid_decode (&grid, NULL);
  if (dungeon == NULL) {
    uc_sql_run (copy, "DELETE FROM grids WHERE id = ?", UC_VALUES (uc_integer (id)));
    return;
  }
  solution = uc_grid_decode_solution (&grid, dungeon);
  if (solution != NULL || !uc_sql_ok (copy))
    return;

  solution = uc_solve (dungeon, recovery->cancellable, &copy->error);
  if (solution != NULL) {
    uc_grid_set_solution (&grid, solution);
    uc_grids_put_solution (copy, id, &grid);
  }
}

static void
report (const Recovery *recovery, UcId id, const char *loss)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    recovery->copy, "SELECT name FROM dungeons WHERE id = ?", UC_VALUES (uc_integer (id)));
  g_autofree char *name = uc_sql_next (recovery->copy, row) ? uc_cursor_dup_text (row, 0) : NULL;
  g_autofree char *shown = uc_text_ellipsize (name != NULL ? name : "");

  g_ptr_array_add (recovery->losses,
                   g_strdup_printf (_ ("dungeon %lld, “%s”: %s"), (long long) id, shown, loss));
}

/* @id is 0 for a new one. */
static UcId
insert_nameless (UcArchive *copy, UcId id, UcId grid)
{
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *name = g_strdup_printf (_ ("Recovered grid %lld"), (long long) grid);
  g_autofree char *sort_key = uc_text_make_sort_key (name);
  g_autofree char *search_text = uc_make_search_text (name, "", "");

  return uc_sql_run (
    copy,
    "INSERT INTO dungeons (id, grid_id, collection_id, position, trashed, created, modified,"
    " revision, uuid, name, sort_key, tags, search_text, notes)"
    " SELECT ?1, ?2, collection_id, coalesce(position, 0), trashed, ?3, ?3, 1, ?4, ?5, ?6,"
    " '', ?7, '' FROM (SELECT 1) LEFT JOIN indexed ON id = ?1 RETURNING id",
    UC_VALUES (uc_optional (id), uc_integer (grid), uc_integer (uc_now ()), uc_text (uuid),
               uc_text (name), uc_text (sort_key), uc_text (search_text)));
}

static void
mend_lost_row (const Recovery *recovery, UcId id)
{
  UcArchive *copy = recovery->copy;

  insert_nameless (copy, id,
                   uc_sql_run (copy,
                               "SELECT grid_id FROM indexed WHERE id = ?1"
                               " UNION ALL SELECT grid_id FROM drafts WHERE dungeon_id = ?1"
                               " UNION ALL SELECT max(grid_id) FROM versions WHERE dungeon_id = ?1",
                               UC_VALUES (uc_integer (id))));
  uc_sql_run (copy,
              "UPDATE dungeons SET revision = 1 + coalesce((SELECT max(revision) FROM versions"
              " WHERE dungeon_id = ?1), 0) WHERE id = ?1",
              UC_VALUES (uc_integer (id)));
  uc_sql_run (copy,
              "UPDATE drafts SET base_revision = (SELECT revision FROM dungeons WHERE id = ?1) "
              "WHERE dungeon_id = ?1",
              UC_VALUES (uc_integer (id)));
  report (recovery, id, _ ("its name, tags and notes are lost"));
}

static void
mend_lost_grid (const Recovery *recovery, UcId id)
{
  UcArchive *copy = recovery->copy;
  g_autoptr (UcDungeon) blank = uc_dungeon_new ((UcSize){ 1, 1, 2 }, UC_FLOOR);
  g_auto (UcGrid) grid = { 0 };

  if (uc_sql_run (copy,
                  "UPDATE dungeons SET grid_id = r.grid_id FROM drafts r WHERE id = ?1"
                  " AND dungeon_id = ?1 AND r.grid_id IN (SELECT id FROM grids) RETURNING 1",
                  UC_VALUES (uc_integer (id))) != 0) {
    report (recovery, id, _ ("its saved grid is lost, and the unsaved one took its place"));
    return;
  }

  if (uc_sql_run (
        copy,
        "UPDATE dungeons SET grid_id = v.grid_id FROM (SELECT grid_id FROM versions"
        " WHERE dungeon_id = ?1 ORDER BY revision DESC LIMIT 1) v WHERE id = ?1 RETURNING 1",
        UC_VALUES (uc_integer (id))) != 0) {
    report (recovery, id,
            _ ("its saved grid is lost, and that of its latest version took its place"));
    return;
  }

  ++*recovery->n_blank;
  uc_grid_init (&grid, blank, NULL);
  uc_sql_run (
    copy, "UPDATE dungeons SET grid_id = ?, trashed = ? WHERE id = ?",
    UC_VALUES (uc_integer (uc_grids_put (copy, &grid)), uc_integer (uc_now ()), uc_integer (id)));
  report (recovery, id, _ ("its grid is lost; its name, tags and notes are in the trash"));
}

static void
mend_lost_draft_grid (const Recovery *recovery, UcId id)
{
  uc_sql_run (recovery->copy,
              "UPDATE drafts SET grid_id = (SELECT grid_id FROM dungeons WHERE id = ?1)"
              " WHERE dungeon_id = ?1",
              UC_VALUES (uc_integer (id)));
  report (recovery, id, _ ("the unsaved changes to its grid are lost"));
}

static void
mend_lost_version_grids (const Recovery *recovery, UcId id)
{
  uc_sql_run (recovery->copy,
              "DELETE FROM versions WHERE dungeon_id = ? AND grid_id NOT IN (SELECT id FROM grids)",
              UC_VALUES (uc_integer (id)));
  report (recovery, id, _ ("some of its earlier versions are lost"));
}

static void
mend_lost_version_notes (const Recovery *recovery, UcId id)
{
  uc_sql_run (recovery->copy,
              "UPDATE versions SET notes_id = NULL"
              " WHERE dungeon_id = ? AND notes_id NOT IN (SELECT id FROM version_notes)",
              UC_VALUES (uc_integer (id)));
  report (recovery, id, _ ("the notes of some of its earlier versions are lost"));
}

static void
mend_unused_grid (const Recovery *recovery, UcId grid)
{
  report (recovery, insert_nameless (recovery->copy, 0, grid),
          _ ("its name, tags and notes are lost"));
}

static void
mend_lost_collection (const Recovery *recovery, UcId id)
{
  g_autofree char *name = uc_collection_make_free_name (recovery->copy, _ ("Recovered"));

  uc_sql_run (recovery->copy, "INSERT INTO collections VALUES (?, ?)",
              UC_VALUES (uc_integer (id), uc_text (name)));
  g_ptr_array_add (recovery->losses,
                   g_strdup_printf (_ ("a collection lost its name, and is now “%s”"), name));
}

/* Its students still know their tests. */
static void
mend_lost_assignment (const Recovery *recovery, UcId id)
{
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *name = g_strdup_printf (_ ("Recovered assignment %lld"), (long long) id);

  if (uc_assignment_rows_find_name (recovery->copy, name) != 0) {
    g_free (name);
    name = g_strdup (uuid);
  }
  uc_sql_run (recovery->copy,
              "INSERT INTO assignments SELECT ?1, ?2, ?2, ?3, ?4, 1, tests, x'' FROM students"
              " WHERE assignment_id = ?1 ORDER BY length(tests) DESC LIMIT 1",
              UC_VALUES (uc_integer (id), uc_text (uuid), uc_text (name), uc_integer (uc_now ())));
}

static void
mend_assignment (const Recovery *recovery, UcId id)
{
  g_autoptr (UcAssignment) assignment = uc_assignment_rows_fetch (recovery->copy, id);
  g_autofree char *shown = assignment != NULL ? uc_text_ellipsize (assignment->name) : NULL;

  if (assignment == NULL || !assignment->is_damaged)
    return;
  uc_sql_run (recovery->copy, "DELETE FROM students WHERE assignment_id = ?",
              UC_VALUES (uc_integer (id)));
  uc_sql_run (recovery->copy, "UPDATE assignments SET uuid = ? WHERE id = ?",
              UC_VALUES (uc_text (assignment->uuid), uc_integer (id)));
  uc_assignment_rows_put (recovery->copy, assignment, NULL);
  g_ptr_array_add (
    recovery->losses,
    g_strdup_printf (_ ("the assignment “%s” has only what was sound of it"), shown));
}

/* SQLite cannot tell when the last page of a long row is zeroed, but no text of ours has a NUL. */
static void
report_cut_notes (const Recovery *recovery, UcId id)
{
  report (recovery, id, _ ("the end of its notes is lost"));
}

static void
drop_damaged_problems (const Recovery *recovery)
{
  g_autoptr (GArray) ids = uc_collection_list_damaged_problems (recovery->copy);

  for (guint i = 0; i < ids->len; i++)
    uc_collection_set_problem (recovery->copy, g_array_index (ids, UcId, i),
                               uc_problem_get_default ());
  if (ids->len > 0)
    g_ptr_array_add (recovery->losses,
                     g_strdup (_ ("some collections no longer know their problems")));
}

static void
delete_orphans (UcArchive *copy)
{
  uc_sql_script (copy, "DELETE FROM grid_cells WHERE grid_id NOT IN (SELECT id FROM grids);"
                       "DELETE FROM solutions WHERE grid_id NOT IN (SELECT id FROM grids);"
                       "DELETE FROM difficulties WHERE grid_id NOT IN (SELECT id FROM grids);"
                       "DELETE FROM origins WHERE dungeon_id NOT IN (SELECT id FROM dungeons)");
}

static void
mend (const Recovery *recovery)
{
  static const struct {
    const char *ids;
    void (*mend) (const Recovery *recovery, UcId id);
  } steps[] = {
    { "SELECT id FROM grids", mend_grid },
    { "SELECT id FROM indexed UNION SELECT dungeon_id FROM drafts"
      " UNION SELECT dungeon_id FROM versions EXCEPT SELECT id FROM dungeons",
      mend_lost_row },
    { "SELECT DISTINCT dungeon_id FROM versions WHERE grid_id NOT IN (SELECT id FROM grids)",
      mend_lost_version_grids },
    { "SELECT DISTINCT dungeon_id FROM versions WHERE notes_id IS NOT NULL AND notes_id NOT IN "
      "(SELECT id FROM version_notes)",
      mend_lost_version_notes },
    { "SELECT id FROM dungeons WHERE grid_id NOT IN (SELECT id FROM grids)", mend_lost_grid },
    { "SELECT dungeon_id FROM drafts WHERE grid_id NOT IN (SELECT id FROM grids)",
      mend_lost_draft_grid },
    { "SELECT id FROM grids WHERE NOT " UC_SQL_GRID_IS_USED, mend_unused_grid },
    { "SELECT collection_id FROM dungeons WHERE collection_id IS NOT NULL"
      " UNION SELECT collection_id FROM tests UNION SELECT collection_id FROM collection_problems"
      " EXCEPT SELECT id FROM collections",
      mend_lost_collection },
    { "SELECT id FROM dungeons WHERE instr(CAST(notes AS BLOB), x'00')"
      " UNION SELECT dungeon_id FROM drafts WHERE instr(CAST(notes AS BLOB), x'00')",
      report_cut_notes },
    { "SELECT assignment_id FROM students EXCEPT SELECT id FROM assignments",
      mend_lost_assignment },
    { "SELECT id FROM assignments", mend_assignment },
  };
  UcArchive *copy = recovery->copy;

  /* First too, since a new grid may get the id of a lost one. */
  delete_orphans (copy);
  for (gsize step = 0; step < G_N_ELEMENTS (steps); step++) {
    g_autoptr (GArray) ids = uc_sql_list_ids (copy, steps[step].ids, NULL);

    for (guint i = 0; i < ids->len && uc_sql_ok (copy) &&
                      !g_cancellable_set_error_if_cancelled (recovery->cancellable, &copy->error);
         i++)
      steps[step].mend (recovery, g_array_index (ids, UcId, i));
  }
  delete_orphans (copy);
  drop_damaged_problems (recovery);
  uc_version_rows_release_notes (copy);
}

UcRecovery *
uc_recover (UcArchiveFile *file, const char *target, gboolean replace, GCancellable *cancellable,
            GError **error)
{
  g_autoptr (UcRecovery) result = g_new0 (UcRecovery, 1);
  g_autoptr (UcArchive) source = uc_archive_open (file, UC_OPEN_DAMAGED, error);
  g_autoptr (UcAtomicFile) output =
    source != NULL ? uc_backup_open_target (source->path, target, replace, error) : NULL;
  g_autoptr (UcArchive) copy = output != NULL ? uc_schema_open_scratch (error) : NULL;
  gint64 n_blank = 0;
  const Recovery recovery = { copy, g_ptr_array_new_with_free_func (g_free), cancellable,
                              &n_blank };

  result->losses = recovery.losses;
  if (copy == NULL)
    return NULL;

  sqlite3_db_config (copy->connection, SQLITE_DBCONFIG_ENABLE_FKEY, FALSE, NULL);
  uc_sql_begin_write (copy);
  uc_sql_begin_read (source);
  salvage (&recovery, source);
  if (!uc_sql_end (source, error))
    return NULL;

  mend (&recovery);
  result->n_dungeons = uc_sql_run (copy, "SELECT count(*) FROM dungeons", NULL) - n_blank;
  return uc_sql_end (copy, error) && uc_backup_write (copy, output, cancellable, error)
           ? g_steal_pointer (&result)
           : NULL;
}
