#include "uc-arrangement.h"

#include "uc-collection-rows.h"
#include "uc-test-rows.h"

#include <glib/gi18n-lib.h>

#define TEST_NAME "coalesce(" UC_SQL_TEST_OF_DUNGEON ("name") ", c.name)"
#define WITH_COLLECTION " dungeons d LEFT JOIN collections c ON c.id = d.collection_id"

struct UcArrangement {
  UcArchive *ours;
  UcArchive *theirs;
  int n_loose_copies;
};

UcArrangement *
uc_arrangement_new (UcArchive *ours, UcArchive *theirs)
{
  uc_sql_script (theirs,
                 "CREATE TEMP TABLE IF NOT EXISTS new_collections (id INTEGER PRIMARY KEY);"
                 "CREATE TEMP TABLE IF NOT EXISTS renamed (id INTEGER PRIMARY KEY, our_name);"
                 "CREATE TEMP TABLE IF NOT EXISTS our_places"
                 " (id INTEGER PRIMARY KEY, collection, test, position, our_id, is_trashed);"
                 "DELETE FROM new_collections; DELETE FROM renamed; DELETE FROM our_places");
  return g_memdup2 (&(UcArrangement){ ours, theirs }, sizeof (UcArrangement));
}

void
uc_arrangement_free (UcArrangement *self)
{
  g_free (self);
}

/* Whether @one has a copy of that dungeon outside @collection, in a collection that @other lacks.
 * There the original may be what the copy is here, and a merge then moves it. */
static gboolean
may_follow_copy (UcArchive *one, UcArchive *other, const char *uuid, UcId collection)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (one,
                   "SELECT c.name FROM" WITH_COLLECTION
                   " JOIN origins o ON o.dungeon_id = d.id WHERE o.uuid = ? AND c.id != ?",
                   UC_VALUES (uc_text (uuid), uc_integer (collection)));

  while (uc_sql_next (one, row))
    if (uc_collection_find (other, (const char *) sqlite3_column_text (row, 0)) == 0)
      return TRUE;
  return FALSE;
}

/* Of the dungeons that @one has in @collection: those that @other has in its collection of that id,
 * or in none where that is gone, less those that it has elsewhere, or will have after a merge.
 * Copies that merges made do not count. So the next merge comes to the same answer. */
static gint64
weigh_members (UcArchive *one, UcArchive *other, UcId collection)
{
  g_autoptr (UcCursor) member = uc_sql_select (one,
                                               "SELECT uuid FROM dungeons WHERE collection_id = ? "
                                               "AND id NOT IN (SELECT dungeon_id FROM origins)",
                                               UC_VALUES (uc_integer (collection)));
  gint64 balance = 0;

  while (uc_sql_next (one, member)) {
    const char *uuid = (const char *) sqlite3_column_text (member, 0);

    if (may_follow_copy (one, other, uuid, collection) ||
        may_follow_copy (other, one, uuid, collection))
      balance--;
    else
      balance +=
        uc_sql_run (other,
                    "SELECT iif(collection_id IS (SELECT id FROM collections WHERE id = ?), "
                    "1, -1) FROM dungeons WHERE uuid = ?",
                    UC_VALUES (uc_integer (collection), uc_text (uuid)));
  }
  return balance;
}

/* Copies of an archive share the ids of its collections, until each makes its own. It is asked both
 * ways, so that merging back gives the same answer. */
static gboolean
was_here (const UcArrangement *self, UcId collection, const char *our_name)
{
  return collection <=
           uc_sql_run (self->ours,
                       "SELECT seq FROM main.sqlite_sequence WHERE name = 'collections'", NULL) &&
         weigh_members (self->theirs, self->ours, collection) > 0 &&
         (our_name == NULL || weigh_members (self->ours, self->theirs, collection) > 0);
}

void
uc_arrangement_stage_collections (UcArrangement *self, UcStaging *staging)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self->theirs, "SELECT id, name FROM collections ORDER BY id", NULL);

  while (uc_sql_next (self->theirs, row)) {
    const UcId id = sqlite3_column_int64 (row, 0);
    g_autofree char *name = uc_cursor_dup_text (row, 1);
    g_autofree char *our_name = uc_collection_get_name (self->ours, id);

    if (uc_collection_find (self->ours, name) != 0)
      continue;
    if (was_here (self, id, our_name)) {
      uc_sql_run (self->theirs, "INSERT INTO renamed VALUES (?, ?)",
                  UC_VALUES (uc_integer (id), uc_text (our_name)));
    } else {
      uc_sql_run (self->theirs, "INSERT INTO new_collections VALUES (?)",
                  UC_VALUES (uc_integer (id)));
      uc_staging_add_collection (staging, name, uc_collection_get_problem (self->theirs, id));
    }
  }
}

gboolean
uc_arrangement_is_new (const UcArrangement *self, UcId their_collection)
{
  return uc_sql_run (self->theirs, "SELECT 1 FROM new_collections WHERE id = ?",
                     UC_VALUES (uc_integer (their_collection))) != 0;
}

char *
uc_arrangement_name_collection (const UcArrangement *self, UcId their_collection)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    self->theirs,
    "SELECT coalesce(our_name, name) FROM collections LEFT JOIN renamed USING (id) WHERE id = ?",
    UC_VALUES (uc_integer (their_collection)));

  return uc_sql_next (self->theirs, row) ? uc_cursor_dup_text (row, 0) : NULL;
}

void
uc_arrangement_compare (UcArrangement *self, UcId id, const char *uuid)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self->ours,
                   "SELECT ?, c.name, " TEST_NAME
                   ", position, d.id, trashed IS NOT NULL FROM" WITH_COLLECTION " WHERE uuid = ?",
                   UC_VALUES (uc_integer (id), uc_text (uuid)));

  if (uc_sql_next (self->ours, row))
    uc_sql_insert_row (self->theirs, "INSERT INTO our_places VALUES (?, ?, ?, ?, ?, ?)", row);
}

void
uc_arrangement_count_loose_copy (UcArrangement *self)
{
  self->n_loose_copies++;
}

/* For each of their collections that was not taken: its name, how many of its dungeons lie
 * elsewhere here, and whether the others are in another order or in other tests. */
static void
report_collections (const UcArrangement *self, GPtrArray *remarks)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    self->theirs,
    "SELECT name, total(NOT is_same), max(is_same AND name IS NOT NULL AND differs) FROM"
    " (SELECT c.name, o.collection IS c.name AS is_same, o.test != " TEST_NAME " OR"
    "  row_number() OVER (same ORDER BY d.position, d.id) != row_number() OVER (same ORDER BY "
    "o.position, our_id) AS differs"
    "  FROM" WITH_COLLECTION " JOIN our_places o ON o.id = d.id"
    "  WHERE coalesce(c.id, 0) NOT IN new_collections WINDOW same AS (PARTITION BY c.id, "
    "o.collection))"
    " GROUP BY name",
    NULL);

  while (uc_sql_next (self->theirs, row)) {
    g_autofree char *name = uc_cursor_dup_text (row, 0);
    const int n_elsewhere = sqlite3_column_int (row, 1);

    if (n_elsewhere > 0 && sqlite3_column_type (row, 0) == SQLITE_NULL)
      g_ptr_array_add (
        remarks, g_strdup_printf (
                   g_dngettext (GETTEXT_PACKAGE, "%d dungeon was not taken out of its collection",
                                "%d dungeons were not taken out of their collections", n_elsewhere),
                   n_elsewhere));
    else if (n_elsewhere > 0)
      g_ptr_array_add (
        remarks, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d dungeon was not moved to “%s”",
                                               "%d dungeons were not moved to “%s”", n_elsewhere),
                                  n_elsewhere, name));
    if (sqlite3_column_int (row, 2))
      g_ptr_array_add (
        remarks,
        g_strdup_printf (
          _ ("“%s” keeps its order and its tests, which differ in the other archive"), name));
  }
}

static void
report_problems (const UcArrangement *self, GPtrArray *remarks)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self->theirs, "SELECT id FROM collections ORDER BY id", NULL);

  while (uc_sql_next (self->theirs, row)) {
    const UcId theirs = sqlite3_column_int64 (row, 0);
    g_autofree char *name = uc_arrangement_name_collection (self, theirs);
    const UcId ours = uc_collection_find (self->ours, name);

    if (ours != 0 && uc_collection_get_problem (self->ours, ours) !=
                       uc_collection_get_problem (self->theirs, theirs))
      g_ptr_array_add (
        remarks,
        g_strdup_printf (_ ("“%s” keeps its problem, which differs in the other archive"), name));
  }
}

void
uc_arrangement_report (const UcArrangement *self, GPtrArray *remarks)
{
  const int n_trash = (int) uc_sql_run (
    self->theirs,
    "SELECT count(*) FROM our_places JOIN dungeons USING (id) WHERE is_trashed = (trashed IS NULL)",
    NULL);

  report_collections (self, remarks);
  report_problems (self, remarks);
  if (n_trash > 0)
    g_ptr_array_add (
      remarks, g_strdup_printf (
                 g_dngettext (GETTEXT_PACKAGE, "%d dungeon was not moved into or out of the trash",
                              "%d dungeons were not moved into or out of the trash", n_trash),
                 n_trash));
  if (self->n_loose_copies > 0)
    g_ptr_array_add (
      remarks, g_strdup_printf (
                 g_dngettext (GETTEXT_PACKAGE,
                              "%d other version arrived in no collection, so that no test changes",
                              "%d other versions arrived in no collection, so that no test changes",
                              self->n_loose_copies),
                 self->n_loose_copies));
}
