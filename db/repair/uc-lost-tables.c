/* A table begins on a page that no other page points to, and its first row shows which table it is.
 * To read it, an image of the file gets a schema of one table, which begins on that page. */

#include "uc-lost-tables.h"

#include "uc-salvage.h"

/* As SQLite's file format describes them. */
enum {
  HEADER_SIZE = 100,
  FIRST_FREE_PAGE_AT = 32,
  INTERIOR_PAGE = 0x05,
  LEAF_PAGE = 0x0d,
  N_CELLS_AT = 3,
  LAST_CHILD_AT = 8,
  CELL_OFFSETS_AT = 12,
};

/* More columns than any table has. Those that a row lacks read as ABSENT. */
enum { N_COLUMNS = 24 };
#define ABSENT 0.001

typedef struct {
  guint8 *bytes;
  gsize page_size;
  guint32 n_pages;
} Image;

/* Pages count from 1. What lies outside the page reads as 0. */
static guint32
read_number (const Image *image, guint32 page, gsize offset, gsize size)
{
  guint32 number = 0;

  for (gsize i = offset; i < offset + size && offset + size <= image->page_size; i++)
    number = number << 8 | image->bytes[(page - 1) * image->page_size + i];
  return number;
}

static gboolean
strike (const Image *image, guint8 *is_struck, guint32 page)
{
  return page > 1 && page <= image->n_pages && !is_struck[page] && (is_struck[page] = TRUE);
}

/* Marks the pages that are free, and then the children of the others. Free it. */
static guint8 *
strike_all_but_roots (const Image *image)
{
  guint8 *is_struck = g_new0 (guint8, image->n_pages + 1);
  g_autofree guint8 *is_free = NULL;

  for (guint32 trunk = read_number (image, 1, FIRST_FREE_PAGE_AT, 4);
       strike (image, is_struck, trunk); trunk = read_number (image, trunk, 0, 4))
    for (gsize i = 0; i < MIN (read_number (image, trunk, 4, 4), image->page_size); i++)
      strike (image, is_struck, read_number (image, trunk, 8 + 4 * i, 4));
  is_free = g_memdup2 (is_struck, image->n_pages + 1);
  for (guint32 page = 2; page <= image->n_pages; page++) {
    if (is_free[page] || read_number (image, page, 0, 1) != INTERIOR_PAGE)
      continue;
    strike (image, is_struck, read_number (image, page, LAST_CHILD_AT, 4));
    for (gsize i = 0; i < read_number (image, page, N_CELLS_AT, 2); i++)
      strike (image, is_struck,
              read_number (image, page, read_number (image, page, CELL_OFFSETS_AT + 2 * i, 2), 4));
  }
  return is_struck;
}

/* The image, with the table "found" on page @root. */
static UcArchive *
open_root (const Image *image, guint32 root, GError **error)
{
  g_autoptr (UcArchive) self = uc_sql_connect ("", SQLITE_OPEN_READWRITE, error);
  g_autoptr (GString) script = g_string_new (NULL);
  const sqlite3_int64 size = (sqlite3_int64) (image->n_pages * image->page_size);
  guint8 *model;

  if (self == NULL)
    return NULL;
  g_string_printf (script, "PRAGMA page_size = %zu; CREATE TABLE found (id INTEGER PRIMARY KEY",
                   image->page_size);
  for (int i = 1; i < N_COLUMNS; i++)
    g_string_append_printf (script, ", c%d DEFAULT " G_STRINGIFY (ABSENT), i);
  g_string_append_printf (
    script, "); PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = %u", root);
  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_DEFENSIVE, FALSE, NULL);
  uc_sql_script (self, script->str);
  model = sqlite3_serialize (self->connection, "main", NULL, 0);
  if (model != NULL)
    memcpy (image->bytes + HEADER_SIZE, model + HEADER_SIZE, image->page_size - HEADER_SIZE);
  sqlite3_free (model);
  uc_sql_check (self, sqlite3_deserialize (self->connection, "main", image->bytes, size, size,
                                           SQLITE_DESERIALIZE_READONLY));
  return uc_sql_end (self, error) ? g_steal_pointer (&self) : NULL;
}

static gboolean
fits (UcCursor *row, UcArchive *target, const char *table)
{
  static const char *const types[] = { [SQLITE_INTEGER] = "INTEGER",
                                       [SQLITE_FLOAT] = "REAL",
                                       [SQLITE_TEXT] = "TEXT",
                                       [SQLITE_BLOB] = "BLOB",
                                       [SQLITE_NULL] = NULL };

  for (int i = 0; i < N_COLUMNS; i++) {
    const int type = sqlite3_column_type (row, i);
    const gboolean is_absent = type == SQLITE_FLOAT && sqlite3_column_double (row, i) == ABSENT;

    /* A whole REAL is stored as an integer. */
    if (!uc_sql_run (target,
                     "SELECT coalesce((SELECT iif(?3 IS NULL, NOT \"notnull\", type = ?3 OR (type, "
                     "?3) = ('REAL', 'INTEGER'))"
                     " FROM pragma_table_info(?1) WHERE cid = ?2), ?3 = 'absent')",
                     UC_VALUES (uc_text (table), uc_integer (i),
                                uc_text (is_absent ? "absent" : types[type]))))
      return FALSE;
  }
  return TRUE;
}

/* Of tables with the same columns, it is the one that begins nearest to @root in a new archive.
 * NULL if it is empty, or none. Free it. */
static char *
identify (UcArchive *found, guint32 root, UcArchive *target)
{
  g_autoptr (UcCursor) row = uc_sql_select (found, "SELECT * FROM found", NULL);
  g_autoptr (UcCursor) table =
    uc_sql_select (target,
                   "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != "
                   "'sqlite_sequence' ORDER BY abs(rootpage - ?)",
                   UC_VALUES (uc_integer (root)));

  if (!uc_sql_next (found, row))
    return NULL;
  while (uc_sql_next (target, table))
    if (fits (row, target, (const char *) sqlite3_column_text (table, 0)))
      return uc_cursor_dup_text (table, 0);
  return NULL;
}

void
uc_salvage_lost_tables (UcArchive *source, UcArchive *target, GHashTable *whole)
{
  g_autofree char *bytes = NULL;
  g_autofree guint8 *is_struck = NULL;
  Image image = { .page_size = uc_sql_run (source, "PRAGMA page_size", NULL) };
  gsize size;

  if (!uc_sql_ok (source) || !g_file_get_contents (source->path, &bytes, &size, &source->error))
    return;
  image.bytes = (guint8 *) bytes;
  image.n_pages = size / image.page_size;
  is_struck = image.n_pages > 0 ? strike_all_but_roots (&image) : NULL;
  for (guint32 page = 2; page <= image.n_pages && uc_sql_ok (source); page++) {
    const guint32 kind = is_struck[page] ? 0 : read_number (&image, page, 0, 1);
    g_autoptr (UcArchive) found =
      kind == INTERIOR_PAGE || kind == LEAF_PAGE ? open_root (&image, page, &source->error) : NULL;
    g_autofree char *table = found != NULL ? identify (found, page, target) : NULL;

    if (table != NULL && !uc_salvage_knows (source, table) &&
        !uc_salvage_table (found, "found", target, table))
      g_hash_table_remove (whole, table);
  }
}
