/* How hard a dungeon is for somebody who cannot see the route. It is the mean number of moves of a
 * model explorer, who heads for E where it can, remembers where it has been, and backs out of dead
 * ends. */

#pragma once

#include "uc-dungeon.h"

#include <gio/gio.h>

/* Raise it when the figures change, so that archives rate their grids again. The puzzle generator
 * chooses by these figures, and would have to keep the old explorer. */
enum { UC_EXPLORER_VERSION = 1 };

/* The moves of a dungeon that is trapped, or too large to be rated. */
#define UC_UNRATED 0.0

typedef enum {
  UC_DIFFICULTY_EASY,
  UC_DIFFICULTY_MEDIUM,
  UC_DIFFICULTY_HARD,
} UcDifficulty;

#define UC_TYPE_DIFFICULTY (uc_difficulty_get_type ())
GType uc_difficulty_get_type (void);

enum { UC_N_DIFFICULTIES = UC_DIFFICULTY_HARD + 1 };

/* Sets @moves, which are a whole number of sixteenths and so exact. Fails only when cancelled. Any
 * thread may call it. */
gboolean uc_rate (const UcDungeon *dungeon, double *moves, GCancellable *cancellable,
                  GError **error);

/* A difficulty takes the moves from its own least up to that of the next, which may be
 * UC_N_DIFFICULTIES. */
int uc_difficulty_get_least_moves (int difficulty);

UcDifficulty uc_difficulty_for_moves (double moves);

/* For people. */
const char *uc_difficulty_get_title (UcDifficulty difficulty);
