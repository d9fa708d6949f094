#include "uc-verify.h"

#include "uc-assignment-rows.h"
#include "uc-best-times.h"
#include "uc-collection-rows.h"
#include "uc-grids.h"
#include "uc-schema.h"
#include "uc-solver.h"
#include "uc-sql.h"

#include <glib/gi18n-lib.h>

void
uc_verify_report_free (UcVerifyReport *report)
{
  g_ptr_array_unref (report->problems);
  g_free (report);
}

/* Ends the transaction. Damage that SQLite ran into is one more problem, and no failure. */
static gboolean
end_check (UcArchive *self, UcVerifyReport *report, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (uc_sql_end (self, &failure))
    return TRUE;
  if (!g_error_matches (failure, UC_ERROR, UC_ERROR_DAMAGED)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  if (!g_ptr_array_find_with_equal_func (report->problems, failure->message, g_str_equal, NULL))
    g_ptr_array_add (report->problems, g_strdup (failure->message));
  return TRUE;
}

static void
check_file (UcArchive *self, UcVerifyReport *report)
{
  g_autoptr (UcCursor) pages = uc_sql_select (self, "PRAGMA integrity_check", NULL);
  g_autoptr (UcCursor) links = uc_sql_select (self, "PRAGMA foreign_key_check", NULL);

  /* A write adds its new pages before it counts them in the header. */
  if (uc_schema_count_spare_bytes (self) > 0)
    g_ptr_array_add (report->problems,
                     g_strdup (_ ("the file holds part of an unfinished write; it may have been "
                                  "copied without its journal")));
  while (uc_sql_next (self, pages)) {
    g_autofree char *finding = uc_cursor_dup_text (pages, 0);

    if (!g_str_equal (finding, "ok"))
      g_ptr_array_add (report->problems, g_strdup_printf (_ ("the file is damaged: %s"),
                                                          g_strdelimit (finding, "\n", ' ')));
  }
  while (uc_sql_next (self, links)) {
    g_autofree char *table = uc_cursor_dup_text (links, 0);

    g_ptr_array_add (report->problems,
                     g_strdup_printf (_ ("row %lld of %s refers to something that is missing"),
                                      sqlite3_column_int64 (links, 1), table));
  }
}

static void
check_collections (UcArchive *self, UcVerifyReport *report)
{
  g_autoptr (GArray) ids = uc_collection_list_damaged_problems (self);

  for (guint i = 0; i < ids->len; i++) {
    g_autofree char *name = uc_collection_get_name (self, g_array_index (ids, UcId, i));

    g_ptr_array_add (report->problems,
                     g_strdup_printf (_ ("the problem of the collection “%s” is damaged"),
                                      name != NULL ? name : ""));
  }
}

static gboolean
check_assignments (UcArchive *self, UcVerifyReport *report, GError **error)
{
  g_autoptr (GArray) ids = uc_sql_list_ids (self, "SELECT id FROM assignments", NULL);

  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (UcAssignment) assignment =
      uc_assignment_rows_fetch (self, g_array_index (ids, UcId, i));

    if (assignment != NULL && assignment->is_damaged)
      g_ptr_array_add (report->problems,
                       g_strdup_printf (_ ("the assignment “%s” is damaged"), assignment->name));
    if (!end_check (self, report, error))
      return FALSE;
  }
  return end_check (self, report, error);
}

/* Names the problem for each dungeon whose saved state, draft or version has this grid. */
static void
report_problem (UcArchive *self, UcId grid, const char *problem, UcVerifyReport *report)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self,
                   "SELECT id, name, FALSE FROM dungeons WHERE grid_id = ?1"
                   " UNION SELECT dungeon_id, name, FALSE FROM drafts WHERE grid_id = ?1"
                   " UNION SELECT dungeon_id, name, TRUE FROM versions WHERE grid_id = ?1",
                   UC_VALUES (uc_integer (grid)));

  while (uc_sql_next (self, row)) {
    g_autofree char *name = uc_cursor_dup_text (row, 1);

    g_ptr_array_add (report->problems,
                     g_strdup_printf (sqlite3_column_int (row, 2)
                                        ? _ ("an earlier version of dungeon %lld, “%s”: %s")
                                        : _ ("dungeon %lld, “%s”: %s"),
                                      sqlite3_column_int64 (row, 0), name, problem));
  }
}

static gboolean
check_grid (UcArchive *self, UcId id, UcVerifyReport *report, GError **error)
{
  g_auto (UcGrid) grid = { 0 };
  g_autoptr (GError) damage = NULL;
  g_autoptr (UcDungeon) dungeon = NULL;
  g_autoptr (UcSolution) cached = NULL;
  int minutes;
  int best;

  uc_sql_begin_read (self);
  uc_grids_fetch (self, id, &grid);
  if (!end_check (self, report, error))
    return FALSE;

  dungeon = uc_grid_decode (&grid, &damage);
  if (dungeon == NULL) {
    report_problem (self, id, damage->message, report);
  } else if (grid.route != NULL) {
    cached = uc_grid_decode_solution (&grid, dungeon);
    if (!uc_solve_minutes (dungeon, &minutes, g_cancellable_get_current (), error))
      return FALSE;
    best = uc_best_times_get (self, grid.hash);
    if (best != 0 && (minutes == UC_TRAPPED || best < minutes))
      report_problem (self, id, _ ("its best time is impossible"), report);
    if (cached == NULL || uc_solution_get_minutes (cached) != minutes)
      report_problem (self, id,
                      _ ("its cached solution is wrong; opening it in the window solves it again"),
                      report);
  }
  return end_check (self, report, error);
}

static UcVerifyReport *
verify (UcArchive *self, guint max_problems, GError **error)
{
  g_autoptr (UcVerifyReport) report = g_new0 (UcVerifyReport, 1);
  g_autoptr (GArray) grids = NULL;

  report->problems = g_ptr_array_new_with_free_func (g_free);
  uc_sql_begin_read (self);
  check_file (self, report);
  check_collections (self, report);
  if (!end_check (self, report, error) || !check_assignments (self, report, error))
    return NULL;

  grids = uc_sql_list_ids (self, "SELECT id FROM grids", NULL);
  if (!end_check (self, report, error))
    return NULL;
  report->n_grids = grids->len;
  for (guint i = 0; i < grids->len && report->problems->len < max_problems; i++) {
    if (!check_grid (self, g_array_index (grids, UcId, i), report, error))
      return NULL;
    uc_sql_report_progress (self, 0, 1, i, grids->len);
  }
  return g_steal_pointer (&report);
}

UcVerifyReport *
uc_archive_verify (UcArchive *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  return verify (self, G_MAXUINT, error);
}

gboolean
uc_archive_is_sound (UcArchive *self, GError **error)
{
  g_autoptr (UcVerifyReport) report = verify (self, 1, error);

  return report != NULL && report->problems->len == 0;
}
