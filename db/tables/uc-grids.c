#include "uc-grids.h"

#include "uc-solver.h"
#include "uc-sql.h"

#include <glib/gi18n-lib.h>

/* Walking a route cannot expose a wrong "Trapped!" or a detour. The seal does, without a search. */
static GBytes *
make_seal (const UcGrid *grid)
{
  const int numbers[] = { UC_SOLVER_VERSION, grid->minutes };
  GByteArray *joined = g_bytes_unref_to_array (g_bytes_ref (grid->hash));
  g_autoptr (GBytes) bytes = NULL;

  g_byte_array_append (joined, g_bytes_get_data (grid->route, NULL),
                       g_bytes_get_size (grid->route));
  bytes = g_byte_array_free_to_bytes (joined);
  return uc_hash_record (numbers, G_N_ELEMENTS (numbers), bytes);
}

void
uc_grid_set_solution (UcGrid *grid, const UcSolution *solution)
{
  g_bytes_unref (grid->route);
  grid->minutes = uc_solution_get_minutes (solution);
  grid->route = g_bytes_ref (uc_solution_get_pieces (solution));
  g_bytes_unref (grid->seal);
  grid->seal = make_seal (grid);
}

void
uc_grid_init (UcGrid *grid, const UcDungeon *dungeon, const UcSolution *solution)
{
  *grid = (UcGrid){ 0 };
  uc_packed_init (&grid->packed, dungeon);
  grid->hash = uc_packed_hash (&grid->packed);
  if (solution != NULL)
    uc_grid_set_solution (grid, solution);
}

void
uc_grid_clear (UcGrid *grid)
{
  uc_packed_clear (&grid->packed);
  g_clear_pointer (&grid->hash, g_bytes_unref);
  g_clear_pointer (&grid->route, g_bytes_unref);
  g_clear_pointer (&grid->seal, g_bytes_unref);
}

gboolean
uc_grid_is_intact (const UcGrid *grid)
{
  g_autoptr (GBytes) hash =
    grid->hash != NULL && grid->packed.cells != NULL ? uc_packed_hash (&grid->packed) : NULL;

  return hash != NULL && g_bytes_equal (hash, grid->hash);
}

UcDungeon *
uc_grid_decode (const UcGrid *grid, GError **error)
{
  if (uc_grid_is_intact (grid))
    return uc_packed_decode (&grid->packed, error);

  g_set_error_literal (error, UC_ERROR, UC_ERROR_DAMAGED, _ ("its grid is damaged"));
  return NULL;
}

gboolean
uc_grid_is_sealed (const UcGrid *grid)
{
  g_autoptr (GBytes) seal = grid->route != NULL ? make_seal (grid) : NULL;

  return seal != NULL && g_bytes_equal (seal, grid->seal);
}

UcSolution *
uc_grid_decode_solution (const UcGrid *grid, const UcDungeon *dungeon)
{
  return uc_grid_is_sealed (grid) ? uc_solution_decode (dungeon, grid->minutes, grid->route) : NULL;
}

void
uc_grids_put_solution (UcArchive *archive, UcId id, const UcGrid *grid)
{
  uc_sql_run (
    archive,
    "INSERT INTO solutions (grid_id, solver, minutes, seal, route)"
    " VALUES (?1, ?2, nullif(?3, ?4), ?5, ?6)"
    " ON CONFLICT DO UPDATE SET solver = ?2, minutes = nullif(?3, ?4), seal = ?5, route = ?6",
    UC_VALUES (uc_integer (id), uc_integer (UC_SOLVER_VERSION), uc_integer (grid->minutes),
               uc_integer (UC_TRAPPED), uc_blob (grid->seal), uc_blob (grid->route)));
}

UcId
uc_grids_find (UcArchive *archive, GBytes *hash)
{
  return uc_sql_run (archive, "SELECT id FROM grids WHERE hash = ?", UC_VALUES (uc_blob (hash)));
}

/* 0 if the grid is there already. These are plain inserts, since an upsert or RETURNING makes
 * SQLite journal every page that it touches. */
static UcId
insert (UcArchive *archive, const UcGrid *grid)
{
  const UcPacked *packed = &grid->packed;
  const UcId id =
    uc_sql_insert (archive,
                   "INSERT OR IGNORE INTO grids (hash, levels, rows, columns, start, exit)"
                   " VALUES (?, ?, ?, ?, ?, ?)",
                   UC_VALUES (uc_blob (grid->hash), uc_integer (packed->size.levels),
                              uc_integer (packed->size.rows), uc_integer (packed->size.columns),
                              uc_integer (packed->start), uc_integer (packed->exit)));

  if (id == 0)
    return 0;
  uc_sql_run (archive, "INSERT INTO grid_cells (grid_id, bits) VALUES (?, ?)",
              UC_VALUES (uc_integer (id), uc_blob (packed->cells)));
  if (grid->route != NULL)
    uc_sql_run (archive,
                "INSERT INTO solutions (grid_id, solver, minutes, seal, route)"
                " VALUES (?, ?, nullif(?, ?), ?, ?)",
                UC_VALUES (uc_integer (id), uc_integer (UC_SOLVER_VERSION),
                           uc_integer (grid->minutes), uc_integer (UC_TRAPPED),
                           uc_blob (grid->seal), uc_blob (grid->route)));
  return id;
}

/* Writes over whatever of the stored twin differs, which can only be damage. */
static UcId
mend (UcArchive *archive, const UcGrid *grid)
{
  const UcPacked *packed = &grid->packed;
  const UcId id = uc_grids_find (archive, grid->hash);

  uc_sql_run (archive,
              "UPDATE grids SET (levels, rows, columns, start, exit) = (?2, ?3, ?4, ?5, ?6)"
              " WHERE id = ?1 AND (levels, rows, columns, start, exit) != (?2, ?3, ?4, ?5, ?6)",
              UC_VALUES (uc_integer (id), uc_integer (packed->size.levels),
                         uc_integer (packed->size.rows), uc_integer (packed->size.columns),
                         uc_integer (packed->start), uc_integer (packed->exit)));
  uc_sql_run (archive,
              "INSERT INTO grid_cells (grid_id, bits) VALUES (?1, ?2)"
              " ON CONFLICT DO UPDATE SET bits = ?2 WHERE bits != ?2",
              UC_VALUES (uc_integer (id), uc_blob (packed->cells)));
  if (grid->route != NULL)
    uc_grids_put_solution (archive, id, grid);
  return id;
}

UcId
uc_grids_put (UcArchive *archive, const UcGrid *grid)
{
  const UcId id = insert (archive, grid);

  return id != 0 ? id : mend (archive, grid);
}

static void
read_summary (UcArchive *archive, const char *sql, UcId id, UcGrid *grid)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    archive, sql,
    UC_VALUES (uc_integer (id), uc_integer (UC_SOLVER_VERSION), uc_integer (UC_TRAPPED)));

  if (!uc_sql_next (archive, row))
    return;

  grid->hash = uc_cursor_dup_bytes (row, 0);
  grid->packed.size = (UcSize){ sqlite3_column_int (row, 1), sqlite3_column_int (row, 2),
                                sqlite3_column_int (row, 3) };
  grid->packed.start = sqlite3_column_int (row, 4);
  grid->packed.exit = sqlite3_column_int (row, 5);
  if (sqlite3_column_type (row, 6) != SQLITE_NULL) {
    grid->minutes = sqlite3_column_int (row, 7);
    grid->seal = uc_cursor_dup_bytes (row, 8);
    grid->route = uc_cursor_dup_bytes (row, 9);
  }
}

void
uc_grids_fetch_summary (UcArchive *archive, UcId id, UcGrid *grid)
{
  if (!uc_sql_ok (archive))
    return;
  read_summary (
    archive,
    "SELECT hash, levels, rows, columns, start, exit, solver, coalesce(minutes, ?3), seal, route"
    " FROM grids LEFT JOIN solutions ON grid_id = id AND solver = ?2 WHERE id = ?1",
    id, grid);
  /* A damaged page of solutions is only a cache that is gone. */
  if (uc_sql_forgive (archive, UC_ERROR_DAMAGED))
    read_summary (archive,
                  "SELECT hash, levels, rows, columns, start, exit, NULL FROM grids WHERE id = ?",
                  id, grid);
}

void
uc_grids_fetch (UcArchive *archive, UcId id, UcGrid *grid)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    archive, "SELECT bits FROM grid_cells WHERE grid_id = ?", UC_VALUES (uc_integer (id)));

  if (uc_sql_next (archive, row))
    grid->packed.cells = uc_cursor_dup_bytes (row, 0);
  uc_grids_fetch_summary (archive, id, grid);
}

void
uc_grids_release (UcArchive *archive, UcId id)
{
  uc_sql_run (archive, "DELETE FROM grids WHERE id = ? AND NOT " UC_SQL_GRID_IS_USED,
              UC_VALUES (uc_integer (id)));
}

void
uc_grids_release_all (UcArchive *archive)
{
  uc_sql_run (archive, "DELETE FROM grids WHERE NOT " UC_SQL_GRID_IS_USED, NULL);
}
