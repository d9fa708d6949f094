/* Edits of whole levels and of the whole dungeon. Each returns a new reference.
 *
 * An edit that changes the size fails if the new size breaks a limit. A marker that would be cut
 * off goes to the nearest remaining cell, which becomes floor. */

#pragma once

#include "uc-dungeon.h"

typedef enum {
  UC_FLIP_COLUMNS, /* East becomes west. */
  UC_FLIP_ROWS,
  UC_FLIP_LEVELS,
} UcFlip;

GType uc_flip_get_type (void);

typedef enum {
  UC_CLOCKWISE,
  UC_COUNTERCLOCKWISE,
} UcTurn;

GType uc_turn_get_type (void);

/* Which end of an axis stays in place. */
typedef enum {
  UC_KEEP_FIRST,
  UC_KEEP_MIDDLE,
  UC_KEEP_LAST,
} UcKeep;

typedef struct {
  UcKeep levels;
  UcKeep rows;
  UcKeep columns;
} UcAnchor;

/* Which markers had to move. */
typedef struct {
  gboolean markers[UC_N_MARKERS];
} UcDisplaced;

/* The new level gets the number @level, which may be one past the last. */
UcDungeon *uc_insert_level (const UcDungeon *dungeon, int level, UcTerrain terrain, GError **error);

/* The copy goes above its original, and has no markers. */
UcDungeon *uc_duplicate_level (const UcDungeon *dungeon, int level, GError **error);
UcDungeon *uc_delete_level (const UcDungeon *dungeon, int level, UcDisplaced *displaced,
                            GError **error);
UcDungeon *uc_move_level (const UcDungeon *dungeon, int from, int to);

/* New cells are of @terrain. */
UcDungeon *uc_resize (const UcDungeon *dungeon, UcSize size, UcAnchor anchor, UcTerrain terrain,
                      UcDisplaced *displaced, GError **error);
UcDungeon *uc_flip (const UcDungeon *dungeon, UcFlip flip);
UcDungeon *uc_rotate (const UcDungeon *dungeon, UcTurn turn);
