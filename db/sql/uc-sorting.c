#include "uc-sorting.h"

typedef struct {
  double number;
  const char *text; /* NULL for a number. */
  gint64 second;
  UcId id;
} Row;

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int
compare_rows (gconstpointer first, gconstpointer second)
{
  const Row *a = first;
  const Row *b = second;
  const int order = a->text != NULL || b->text != NULL ? g_strcmp0 (a->text, b->text)
                                                       : COMPARE (a->number, b->number);

  if (order != 0)
    return order;
  return a->second != b->second ? COMPARE (a->second, b->second) : COMPARE (a->id, b->id);
}

GArray *
uc_sql_list_sorted_ids (UcArchive *self, const char *sql, gboolean is_reversed,
                        const UcValue *values)
{
  g_autoptr (UcCursor) cursor = uc_sql_select (self, sql, values);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_autoptr (GStringChunk) texts = g_string_chunk_new (1 << 16);
  GArray *ids;
  gboolean is_sorted = TRUE;

  while (uc_sql_next (self, cursor)) {
    Row row = { .second = sqlite3_column_int64 (cursor, 2),
                .id = sqlite3_column_int64 (cursor, 0) };

    if (sqlite3_column_type (cursor, 1) == SQLITE_TEXT)
      row.text = g_string_chunk_insert (texts, (const char *) sqlite3_column_text (cursor, 1));
    else
      row.number = sqlite3_column_double (cursor, 1);
    is_sorted = is_sorted && (rows->len == 0 ||
                              compare_rows (&g_array_index (rows, Row, rows->len - 1), &row) < 0);
    g_array_append_val (rows, row);
  }
  if (!is_sorted)
    g_array_sort (rows, compare_rows);

  ids = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (UcId)), rows->len);
  for (guint i = 0; i < rows->len; i++)
    g_array_index (ids, UcId, is_reversed ? rows->len - 1 - i : i) =
      g_array_index (rows, Row, i).id;
  return ids;
}
