#include "uc-floating.h"

#include "uc-paint.h"

#include <string.h>

/* Each lies so many levels above the one before the selection's. */
typedef enum {
  LAYER_STAIRS_DOWN,
  LAYER_CELLS,
  LAYER_STAIRS_UP,
  N_LAYERS,
} Layer;

struct UcFloating {
  UcDungeon *under;
  UcLattice lattice;
  UcArea vacated;            /* What is still to be made rock in @under. */
  UcPatch *layers[N_LAYERS]; /* NULL for stairs that it does not carry. */
  UcCell corner;
  int margin; /* The first row and column that it may begin in. */
};

static UcArea
shift_to_layer (UcArea area, Layer layer)
{
  area.corner.level += (int) layer - LAYER_CELLS;
  return area;
}

static void
take_under (UcFloating *self, UcDungeon *dungeon)
{
  uc_dungeon_unref (self->under);
  self->under = dungeon;
}

/* It leaves squares with all their walls, and no stairs. */
static void
lift_from_maze (UcFloating *self, UcArea area)
{
  g_autoptr (UcDungeon) solid = uc_paint_area (self->under, area, UC_ROCK);

  take_under (self, uc_lattice_confine (self->lattice, self->under, solid, area.corner.level));
  for (Layer layer = LAYER_STAIRS_DOWN; layer <= LAYER_STAIRS_UP; layer += 2) {
    const UcArea ceiling = shift_to_layer (area, layer);

    if (self->lattice.has_floors &&
        uc_size_contains (uc_dungeon_get_size (self->under), ceiling.corner)) {
      self->layers[layer] = uc_patch_new (self->under, ceiling);
      take_under (self, uc_paint_area (self->under, ceiling, UC_ROCK));
    }
  }
}

UcFloating *
uc_floating_lift (const UcDungeon *dungeon, UcLattice lattice, UcArea area)
{
  UcFloating *self = g_new (UcFloating, 1);

  *self = (UcFloating){ uc_dungeon_ref (dungeon), lattice, .corner = area.corner,
                        .margin = lattice.border };
  self->layers[LAYER_CELLS] = uc_patch_new (dungeon, area);
  if (lattice.has_walls)
    lift_from_maze (self, area);
  else
    self->vacated = area;
  return self;
}

/* Rows from a judge's file begin with their border, and copied squares do not. */
static gboolean
has_border (const UcPatch *patch)
{
  for (int row = 0; row < patch->rows; row++)
    if (patch->cells[row * patch->columns] != '#')
      return FALSE;
  for (int column = 0; column < patch->columns; column++)
    if (patch->cells[column] != '#')
      return FALSE;
  return TRUE;
}

UcFloating *
uc_floating_paste (const UcDungeon *dungeon, UcLattice lattice, const UcPatch *patch, UcCell corner)
{
  UcFloating *self = g_new (UcFloating, 1);

  *self = (UcFloating){ uc_dungeon_ref (dungeon), lattice,
                        .margin = lattice.border - (lattice.has_walls && has_border (patch)) };
  self->layers[LAYER_CELLS] = uc_patch_copy (patch);
  uc_floating_move (self, corner);
  return self;
}

void
uc_floating_free (UcFloating *self)
{
  uc_dungeon_unref (self->under);
  for (Layer layer = 0; layer < N_LAYERS; layer++)
    g_free (self->layers[layer]);
  g_free (self);
}

/* @slack is negative for a patch that is larger than the dungeon. */
static int
place_on_side (const UcFloating *self, int position, int slack)
{
  const int stride = uc_lattice_get_stride (self->lattice, UC_EAST);
  const int room = slack - 2 * self->margin;

  return self->margin +
         CLAMP (position - self->margin, MIN (room, 0), MAX (room, 0)) / stride * stride;
}

void
uc_floating_move (UcFloating *self, UcCell corner)
{
  const UcSize size = uc_dungeon_get_size (self->under);
  const UcArea area = uc_floating_get_area (self);

  self->corner = (UcCell){ CLAMP (corner.level, 0, size.levels - 1),
                           place_on_side (self, corner.row, size.rows - area.rows),
                           place_on_side (self, corner.column, size.columns - area.columns) };
}

void
uc_floating_flip (UcFloating *self, UcFlip flip)
{
  for (Layer layer = 0; layer < N_LAYERS; layer++) {
    g_autoptr (UcPatch) old = self->layers[layer];

    self->layers[layer] = old != NULL ? uc_patch_flip (old, flip) : NULL;
  }
}

void
uc_floating_rotate (UcFloating *self, UcTurn turn)
{
  const UcArea area = uc_floating_get_area (self);
  const int stride = uc_lattice_get_stride (self->lattice, UC_EAST);
  /* It rounds towards zero, so that turning back restores the place. */
  const int shift = (area.rows - area.columns) / (2 * stride) * stride;

  for (Layer layer = 0; layer < N_LAYERS; layer++) {
    g_autoptr (UcPatch) old = self->layers[layer];

    self->layers[layer] = old != NULL ? uc_patch_rotate (old, turn) : NULL;
  }
  uc_floating_move (
    self, (UcCell){ area.corner.level, area.corner.row + shift, area.corner.column - shift });
}

void
uc_floating_invert (UcFloating *self)
{
  UcPatch *patch = self->layers[LAYER_CELLS];

  for (int i = 0; i < patch->rows * patch->columns; i++) {
    const gboolean is_wall = (i / patch->columns + i % patch->columns) % 2 != 0;

    if ((is_wall || !self->lattice.has_walls) && strchr ("#.", patch->cells[i]) != NULL)
      patch->cells[i] = patch->cells[i] == '#' ? '.' : '#';
  }
}

UcArea
uc_floating_get_area (const UcFloating *self)
{
  return (UcArea){ self->corner, self->layers[LAYER_CELLS]->rows,
                   self->layers[LAYER_CELLS]->columns };
}

UcDungeon *
uc_floating_stamp (const UcFloating *self)
{
  UcDungeon *dungeon = uc_dungeon_ref (self->under);

  for (Layer layer = 0; layer < N_LAYERS; layer++) {
    const UcCell corner = shift_to_layer (uc_floating_get_area (self), layer).corner;
    g_autoptr (UcDungeon) stamped = NULL;

    if (self->layers[layer] == NULL || corner.level < 0 ||
        corner.level >= uc_dungeon_get_size (dungeon).levels)
      continue;
    stamped = uc_patch_stamp (self->layers[layer], dungeon, self->vacated, corner);
    uc_dungeon_unref (dungeon);
    /* What is larger than the maze would break through its border. */
    dungeon = self->lattice.has_walls
                ? uc_lattice_confine (self->lattice, stamped, stamped, corner.level)
                : g_steal_pointer (&stamped);
  }
  return dungeon;
}
