/* A dungeon: an immutable, reference-counted value that any thread may read.
 *
 * It holds one bit a cell, set for floor, and exactly one start and one exit on distinct floor
 * cells. A UcBuilder makes a new value, which shares every level that it did not change. */

#pragma once

#include "uc-bits.h"
#include "uc-geometry.h"

typedef enum {
  UC_ROCK,
  UC_FLOOR,
} UcTerrain;

typedef enum {
  UC_START,
  UC_EXIT,
} UcMarker;

GType uc_marker_get_type (void);

/* The ways in which a floor cell is open to the neighbouring levels. */
typedef enum {
  UC_STAIRS_NONE = 0,
  UC_STAIRS_UP = 1 << 0,
  UC_STAIRS_DOWN = 1 << 1,
  UC_STAIRS_BOTH = UC_STAIRS_UP | UC_STAIRS_DOWN,
} UcStairs;

enum { UC_N_MARKERS = UC_EXIT + 1 };

typedef struct UcDungeon UcDungeon;
typedef struct UcBuilder UcBuilder;

/* All rock or all floor, with S in the first cell and E in the last. @size must be legal. */
UcDungeon *uc_dungeon_new (UcSize size, UcTerrain terrain);
UcDungeon *uc_dungeon_ref (const UcDungeon *self);
void uc_dungeon_unref (UcDungeon *self);

/* An empty array that owns a reference to each dungeon in it. */
GPtrArray *uc_dungeon_array_new (void);

/* Makes *@slot a reference to @dungeon, which may be NULL, and drops what it held. */
void uc_dungeon_assign (UcDungeon **slot, const UcDungeon *dungeon);

UcSize uc_dungeon_get_size (const UcDungeon *self);
UcCell uc_dungeon_get_marker (const UcDungeon *self, UcMarker marker);

/* Whether a marker stands on @cell, and which. @marker may be NULL. */
gboolean uc_dungeon_find_marker (const UcDungeon *self, UcCell cell, UcMarker *marker);

/* Cells outside the dungeon are rock. */
gboolean uc_dungeon_is_floor (const UcDungeon *self, UcCell cell);

UcStairs uc_dungeon_get_stairs (const UcDungeon *self, UcCell cell);

/* A row's bits. Bits past the last column are clear, and the level's next row follows directly in
 * memory. */
const UcBits *uc_dungeon_get_row (const UcDungeon *self, int level, int row);

gboolean uc_dungeon_equal (const UcDungeon *a, const UcDungeon *b);

/* The bytes of memory that @self takes, not counting the levels that it shares with @other. */
gsize uc_dungeon_measure_beside (const UcDungeon *self, const UcDungeon *other);

/* A builder of one terrain throughout. @size must be legal. */
UcBuilder *uc_builder_new (UcSize size, UcTerrain terrain);

/* A builder of solid rock, for a caller that will write every row. It allocates all its memory at
 * once, and gives NULL if that fails. */
UcBuilder *uc_builder_try_new (UcSize size);

/* A builder that begins as @dungeon, markers included. */
UcBuilder *uc_builder_new_from (const UcDungeon *dungeon);
void uc_builder_free (UcBuilder *self);

/* A row to write to, laid out as for uc_dungeon_get_row(). */
UcBits *uc_builder_edit_row (UcBuilder *self, int level, int row);
void uc_builder_set_cell (UcBuilder *self, UcCell cell, UcTerrain terrain);
void uc_builder_set_marker (UcBuilder *self, UcMarker marker, UcCell cell);

/* Uses @source_level of @source as @level, without copying it. @source must have the same rows and
 * columns. */
void uc_builder_share_level (UcBuilder *self, int level, const UcDungeon *source, int source_level);

/* Consumes the builder. The markers must be on distinct cells, which become floor. */
UcDungeon *uc_builder_finish (UcBuilder *self);

static inline UcMarker
uc_marker_get_other (UcMarker marker)
{
  return marker == UC_START ? UC_EXIT : UC_START;
}

static inline char
uc_marker_get_letter (UcMarker marker)
{
  return marker == UC_START ? 'S' : 'E';
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcDungeon, uc_dungeon_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcBuilder, uc_builder_free)
