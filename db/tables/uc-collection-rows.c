#include "uc-collection-rows.h"

#include "uc-sql.h"

UcId
uc_collection_find (UcArchive *archive, const char *name)
{
  return uc_sql_run (archive, "SELECT id FROM collections WHERE name = ?",
                     UC_VALUES (uc_text (name)));
}

UcId
uc_collection_ensure (UcArchive *archive, const char *name)
{
  const UcId id = uc_collection_find (archive, name);

  if (id != 0)
    return id;
  return uc_sql_run (archive, "INSERT INTO collections (name) VALUES (?) RETURNING id",
                     UC_VALUES (uc_text (name)));
}

static char *
add_number (const char *name, gint64 number)
{
  return number > 1 ? g_strdup_printf ("%s (%" G_GINT64_FORMAT ")", name, number) : g_strdup (name);
}

static gboolean
is_taken (UcArchive *archive, const char *name, gint64 number)
{
  g_autofree char *numbered = add_number (name, number);

  return uc_collection_find (archive, numbered) != 0;
}

/* By doubling and halving, since a thousand files may all have one name. */
char *
uc_collection_make_free_name (UcArchive *archive, const char *name)
{
  gint64 taken = 0;
  gint64 vacant = 1;

  for (; vacant < G_MAXINT && is_taken (archive, name, vacant); vacant *= 2)
    taken = vacant;
  while (vacant - taken > 1) {
    const gint64 middle = (taken + vacant) / 2;

    *(is_taken (archive, name, middle) ? &taken : &vacant) = middle;
  }
  return add_number (name, vacant);
}

gint64
uc_collection_get_last_position (UcArchive *archive, UcId collection)
{
  /* Tests at the end that have lost all their dungeons must not catch new ones by chance. */
  return uc_sql_run (
    archive,
    "SELECT max(coalesce((SELECT max(position) FROM dungeons WHERE collection_id = ?1), 0),"
    " coalesce((SELECT max(position) - 1 FROM tests WHERE collection_id = ?1), 0))",
    UC_VALUES (uc_integer (collection)));
}

char *
uc_collection_get_name (UcArchive *archive, UcId collection)
{
  g_autoptr (UcCursor) row = uc_sql_select (archive, "SELECT name FROM collections WHERE id = ?",
                                            UC_VALUES (uc_integer (collection)));

  return uc_sql_next (archive, row) ? uc_cursor_dup_text (row, 0) : NULL;
}

void
uc_collection_check_name (UcArchive *archive, const char *name)
{
  if (name != NULL && uc_collection_find (archive, name) == 0)
    uc_sql_check_text (archive, UC_FIELD_NAME, name);
}

void
uc_collection_append (UcArchive *archive, const char *name, const GArray *ids)
{
  const UcId collection = name != NULL ? uc_collection_ensure (archive, name) : 0;
  const gint64 last = uc_collection_get_last_position (archive, collection);

  for (guint i = 0; i < ids->len; i++)
    uc_sql_run (archive, "UPDATE dungeons SET collection_id = ?, position = ? WHERE id = ?",
                UC_VALUES (uc_optional (collection), uc_integer (last + 1 + i),
                           uc_integer (g_array_index (ids, UcId, i))));
}

const UcProblem *
uc_collection_get_problem (UcArchive *archive, UcId collection)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    archive, "SELECT name, key_file FROM collection_problems WHERE collection_id = ?",
    UC_VALUES (uc_integer (collection)));
  g_autofree char *name = NULL;
  g_autoptr (GBytes) text = NULL;

  if (!uc_sql_next (archive, row))
    return uc_problem_get_default ();
  name = uc_cursor_dup_text (row, 0);
  text = uc_cursor_dup_bytes (row, 1);
  return sqlite3_column_bytes (row, 1) > 0 ? uc_problem_parse (name, text, name, NULL)
                                           : uc_problem_find (name);
}

/* A shipped problem is stored by its name, so that it gains what later releases mend. */
void
uc_collection_set_problem (UcArchive *archive, UcId collection, const UcProblem *problem)
{
  uc_sql_run (archive, "DELETE FROM collection_problems WHERE collection_id = ?",
              UC_VALUES (uc_integer (collection)));
  if (problem != uc_problem_get_default ())
    uc_sql_run (archive,
                "INSERT INTO collection_problems SELECT id, ?2, CAST(?3 AS BLOB) FROM collections "
                "WHERE id = ?1",
                UC_VALUES (uc_integer (collection), uc_text (problem->name),
                           uc_text (problem->is_shipped ? "" : problem->text)));
}

GArray *
uc_collection_list_damaged_problems (UcArchive *archive)
{
  GArray *ids = uc_sql_list_ids (archive, "SELECT collection_id FROM collection_problems", NULL);

  for (guint i = ids->len; i-- > 0;)
    if (uc_collection_get_problem (archive, g_array_index (ids, UcId, i)) != NULL)
      g_array_remove_index (ids, i);
  return ids;
}
