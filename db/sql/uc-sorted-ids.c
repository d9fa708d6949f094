#include "uc-sorted-ids.h"

#include "uc-archive.h"

/* The numbers of a row, from the least significant on. */
typedef enum { KEY_ID, KEY_SECOND, KEY_FIRST, N_KEYS } Key;

typedef struct {
  gint64 keys[N_KEYS];
  const char *text; /* In place of the first key. */
} Row;

typedef struct {
  GArray *rows;
  GStringChunk *texts;
  gboolean has_texts;
} Gathered;

enum { DIGIT_BITS = 9, N_DIGITS = 1 << DIGIT_BITS, FEW_ROWS = 32, MAX_SPLITS = 8 };

static guint
get_digit (const Row *row, Key key, gint64 least, int shift)
{
  return ((guint64) row->keys[key] - (guint64) least) >> shift & (N_DIGITS - 1);
}

/* A stable radix sort. Minutes and sizes lie close together, and so take a pass or two. */
static void
sort_by_number (Row *rows, Row *spare, guint n_rows, Key key)
{
  Row *from = rows;
  gint64 least = G_MAXINT64;
  gint64 most = G_MININT64;
  gboolean is_sorted = TRUE;

  for (guint i = 0; i < n_rows; i++) {
    is_sorted &= rows[i].keys[key] >= most;
    least = MIN (least, rows[i].keys[key]);
    most = MAX (most, rows[i].keys[key]);
  }
  for (int shift = 0; !is_sorted && shift < 64 && ((guint64) most - (guint64) least) >> shift != 0;
       shift += DIGIT_BITS) {
    Row *to = from == rows ? spare : rows;
    guint places[N_DIGITS + 1] = { 0 };

    for (guint i = 0; i < n_rows; i++)
      places[get_digit (&from[i], key, least, shift) + 1]++;
    for (int digit = 0; digit < N_DIGITS; digit++)
      places[digit + 1] += places[digit];
    for (guint i = 0; i < n_rows; i++)
      to[places[get_digit (&from[i], key, least, shift)]++] = from[i];
    from = to;
  }
  if (from != rows)
    memcpy (rows, from, sizeof *rows * n_rows);
}

static int
compare_texts (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (((const Row *) a)->text, ((const Row *) b)->text);
}

/* Sorts by the first two bytes in which the texts differ, and then each group that shares those. */
static void
sort_by_text (Row *rows, Row *spare, guint n_rows, int n_splits_left)
{
  gsize n_shared = strlen (rows[0].text);

  if (n_rows < FEW_ROWS || n_splits_left == 0) {
    g_qsort_with_data (rows, (int) n_rows, sizeof *rows, compare_texts, NULL);
    return;
  }
  for (guint i = 1; i < n_rows; i++)
    while (strncmp (rows[0].text, rows[i].text, n_shared) != 0)
      n_shared--;
  for (guint i = 0; i < n_rows; i++) {
    const guchar *rest = (const guchar *) (rows[i].text += n_shared);

    rows[i].keys[KEY_FIRST] = rest[0] != '\0' ? rest[0] << 8 | rest[1] : 0;
  }
  sort_by_number (rows, spare, n_rows, KEY_FIRST);
  for (guint first = 0, end = 0; first < n_rows; first = end) {
    while (end < n_rows && rows[end].keys[KEY_FIRST] == rows[first].keys[KEY_FIRST])
      end++;
    if (rows[first].keys[KEY_FIRST] != 0)
      sort_by_text (rows + first, spare, end - first, n_splits_left - 1);
  }
}

void
uc_sorted_ids_step (sqlite3_context *context, int n_arguments, sqlite3_value **arguments)
{
  Gathered *gathered = sqlite3_aggregate_context (context, sizeof *gathered);
  const gboolean is_text = sqlite3_value_type (arguments[1]) == SQLITE_TEXT;
  Row row = { { [KEY_ID] = sqlite3_value_int64 (arguments[0]),
                [KEY_SECOND] = sqlite3_value_int64 (arguments[2]) },
              "" };

  if (gathered == NULL) {
    sqlite3_result_error_nomem (context);
    return;
  }
  if (gathered->rows == NULL)
    *gathered =
      (Gathered){ g_array_new (FALSE, FALSE, sizeof (Row)), g_string_chunk_new (1 << 16) };
  gathered->has_texts |= is_text;
  if (is_text)
    row.text =
      g_string_chunk_insert (gathered->texts, (const char *) sqlite3_value_text (arguments[1]));
  else
    row.keys[KEY_FIRST] = sqlite3_value_int64 (arguments[1]);
  g_array_append_val (gathered->rows, row);
}

void
uc_sorted_ids_finish (sqlite3_context *context)
{
  const Gathered *gathered = sqlite3_aggregate_context (context, 0);
  g_autoptr (GArray) rows = gathered != NULL ? gathered->rows : NULL;
  g_autofree Row *spare = NULL;
  UcId *ids;

  if (rows == NULL)
    return;
  spare = g_new (Row, rows->len);
  for (Key key = KEY_ID; key < N_KEYS; key++)
    sort_by_number ((Row *) rows->data, spare, rows->len, key);
  if (gathered->has_texts)
    sort_by_text ((Row *) rows->data, spare, rows->len, MAX_SPLITS);
  g_string_chunk_free (gathered->texts);

  ids = g_new (UcId, rows->len);
  for (guint i = 0; i < rows->len; i++)
    ids[i] = g_array_index (rows, Row, i).keys[KEY_ID];
  sqlite3_result_blob64 (context, ids, sizeof *ids * rows->len, g_free);
}
