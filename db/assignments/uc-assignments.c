#include "uc-assignments.h"

#include "uc-assignment-rows.h"
#include "uc-sql.h"

#include <glib/gi18n-lib.h>

static void
read_scores (UcArchive *self, UcId id, UcAssignmentSummary *summary)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    self,
    "SELECT name, verdict, verdict = 'AC', points, n_tests FROM students WHERE assignment_id = ?",
    UC_VALUES (uc_integer (id)));

  while (uc_sql_next (self, row)) {
    const double score =
      sqlite3_column_type (row, 1) != SQLITE_NULL
        ? 100.0 * sqlite3_column_int (row, 3) / MAX (sqlite3_column_int (row, 4), 1)
        : -1;

    summary->n_accepted += sqlite3_column_int (row, 2);
    g_hash_table_insert (summary->scores, uc_cursor_dup_text (row, 0),
                         g_memdup2 (&score, sizeof score));
  }
}

GPtrArray *
uc_archive_list_assignments (UcArchive *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GPtrArray) summaries =
    g_ptr_array_new_with_free_func ((GDestroyNotify) uc_assignment_summary_free);
  g_autoptr (UcCursor) row = uc_sql_select (
    self, "SELECT id, uuid, name, created, revision FROM assignments ORDER BY created, id", NULL);

  while (uc_sql_next (self, row)) {
    UcAssignmentSummary summary = {
      uc_cursor_dup_text (row, 1), uc_cursor_dup_text (row, 2), sqlite3_column_int64 (row, 3),
      sqlite3_column_int64 (row, 4), g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free)
    };

    read_scores (self, sqlite3_column_int64 (row, 0), &summary);
    g_ptr_array_add (summaries, g_memdup2 (&summary, sizeof summary));
  }
  g_clear_pointer (&row, uc_cursor_release);
  return uc_sql_end (self, error) ? g_steal_pointer (&summaries) : NULL;
}

const UcAssignmentSummary *
uc_assignment_summaries_find (const GPtrArray *summaries, const char *name, const char *uuid)
{
  for (guint i = 0; i < summaries->len; i++) {
    const UcAssignmentSummary *summary = summaries->pdata[i];

    if (g_strcmp0 (summary->name, name) == 0 || g_strcmp0 (summary->uuid, uuid) == 0)
      return summary;
  }
  return NULL;
}

static UcId
require (UcArchive *self, const char *uuid)
{
  const UcId id = uc_assignment_rows_find (self, uuid);

  if (id == 0)
    uc_sql_fail (self, UC_ERROR_NOT_FOUND, _ ("the assignment is no longer in %s"), self->name);
  return id;
}

UcAssignment *
uc_archive_load_assignment (UcArchive *self, const char *uuid, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (UcAssignment) assignment = uc_assignment_rows_fetch (self, require (self, uuid));

  return uc_sql_end (self, error) ? g_steal_pointer (&assignment) : NULL;
}

gboolean
uc_archive_store_assignment (UcArchive *self, const UcAssignment *assignment,
                             const UcAssignment *base, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  uc_sql_begin_write (self);
  uc_assignment_rows_put (self, assignment, base);
  return uc_sql_end (self, error);
}

gboolean
uc_archive_rename_assignment (UcArchive *self, const char *uuid, const char *name, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  UcId id;
  UcId namesake;

  uc_sql_begin_write (self);
  uc_sql_check_text (self, UC_FIELD_NAME, name);
  id = require (self, uuid);
  namesake = uc_assignment_rows_find_name (self, name);
  if (namesake != 0 && namesake != id)
    uc_sql_fail (self, UC_ERROR_INVALID, _ ("there is already an assignment called “%s”"), name);
  uc_sql_run (self, "UPDATE assignments SET name = ? WHERE id = ?",
              UC_VALUES (uc_text (name), uc_integer (id)));
  return uc_sql_end (self, error);
}

gboolean
uc_archive_delete_assignment (UcArchive *self, const char *uuid, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  uc_sql_begin_write (self);
  uc_assignment_rows_delete (self, uc_assignment_rows_find (self, uuid));
  return uc_sql_end (self, error);
}
