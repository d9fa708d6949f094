/* The tables of grids and cached solutions. Functions that take an archive work inside the
 * caller's transaction; the others do the slow part, hashing and decoding, outside it. */

#pragma once

#include "uc-archive.h"
#include "uc-packing.h"
#include "uc-solution.h"

/* What keeps a grid alive, as a condition on a row of grids. */
#define UC_SQL_GRID_IS_USED \
  "(EXISTS (SELECT 1 FROM dungeons WHERE grid_id = grids.id)" \
  " OR EXISTS (SELECT 1 FROM drafts WHERE grid_id = grids.id)" \
  " OR EXISTS (SELECT 1 FROM versions WHERE grid_id = grids.id))"

/* What makes a duplicate: a dungeon o, among the @others, that has the grid with the id @grid. */
#define UC_SQL_REPEATS(others, grid) \
  "EXISTS (SELECT 1 FROM dungeons o WHERE o.grid_id = " grid " AND o.trashed IS NULL AND " others \
  ")"
#define UC_SQL_IS_DUPLICATE(dungeon, grid) UC_SQL_REPEATS ("o.id != " dungeon, grid)

/* A grid as its rows hold it. */
typedef struct {
  UcPacked packed;
  GBytes *hash;
  int minutes;
  GBytes *route; /* NULL, like the seal, if there is no solution by the present solver. */
  GBytes *seal;
} UcGrid;

/* @solution may be NULL. */
void uc_grid_init (UcGrid *grid, const UcDungeon *dungeon, const UcSolution *solution);
void uc_grid_set_solution (UcGrid *grid, const UcSolution *solution);
void uc_grid_clear (UcGrid *grid);

/* Whether the grid is there, and matches its hash. */
gboolean uc_grid_is_intact (const UcGrid *grid);

/* The dungeon, or UC_ERROR_DAMAGED if it is missing or does not match its hash. */
UcDungeon *uc_grid_decode (const UcGrid *grid, GError **error);

/* Whether the solution is as it was written for this hash. It needs no cells. */
gboolean uc_grid_is_sealed (const UcGrid *grid);

/* The cached solution, or NULL unless it is sealed and its route can be walked. */
UcSolution *uc_grid_decode_solution (const UcGrid *grid, const UcDungeon *dungeon);

/* 0 if no grid has @hash. */
UcId uc_grids_find (UcArchive *archive, GBytes *hash);

/* Stores the grid or finds its twin, mending that if it was damaged. */
UcId uc_grids_put (UcArchive *archive, const UcGrid *grid);
void uc_grids_put_solution (UcArchive *archive, UcId id, const UcGrid *grid);

/* Fills a cleared @grid: all of it, or only its hash, size and solution. */
void uc_grids_fetch (UcArchive *archive, UcId id, UcGrid *grid);
void uc_grids_fetch_summary (UcArchive *archive, UcId id, UcGrid *grid);

/* Each deletes grids that nothing uses, with their caches: the grid @id, or all. */
void uc_grids_release (UcArchive *archive, UcId id);
void uc_grids_release_all (UcArchive *archive);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UcGrid, uc_grid_clear)
