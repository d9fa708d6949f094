/* How hard a dungeon is for somebody who cannot see the route: the wrong turns of a model explorer.
 *
 * In the open the explorer heads straight for its goal. At a fork between walls it guesses, and
 * favours the ways that lead towards the goal. From a dead end it goes back to the untried way that
 * is nearest to the goal.
 *
 * A wrong turn is a corner that it could not see around, off the way by which it arrives in the
 * end. The first few of each false way are free, since the eye takes those in at a glance. The
 * figure is the mean of several walks from S, or of as many from E if that is lower. */
#pragma once

#include "uc-dungeon.h"

#include <gio/gio.h>

/* Raise it when the figures change, so that archives rate their grids again. Generators choose by
 * these figures, so their seeds change too. */
enum { UC_EXPLORER_VERSION = 2 };

/* The figure of a dungeon that is trapped, or too large to be rated. */
#define UC_UNRATED (-1.0)

/* Every figure is a whole number divided by this, and so is exact. */
enum { UC_MOST_WALKS = 32 };

typedef enum {
  UC_DIFFICULTY_EASY,
  UC_DIFFICULTY_MEDIUM,
  UC_DIFFICULTY_HARD,
} UcDifficulty;

#define UC_TYPE_DIFFICULTY (uc_difficulty_get_type ())
GType uc_difficulty_get_type (void);

enum { UC_N_DIFFICULTIES = UC_DIFFICULTY_HARD + 1 };

/* Fails only when cancelled. Any thread may call it. */
gboolean uc_rate (const UcDungeon *dungeon, double *turns, GCancellable *cancellable,
                  GError **error);

/* The same, but a trapped dungeon gets the turns of a search in vain. That is for places where the
 * lack of a figure would give the answer away. */
gboolean uc_rate_blindly (const UcDungeon *dungeon, double *turns, GCancellable *cancellable,
                          GError **error);

/* A difficulty takes the turns from its own least up to that of the next, which may be
 * UC_N_DIFFICULTIES. */
int uc_difficulty_get_least_turns (int difficulty);
UcDifficulty uc_difficulty_for_turns (double turns);

/* "Hard" for people, and "hard" for programs. Each gives NULL for UC_UNRATED. */
const char *uc_rating_get_title (double turns);
const char *uc_rating_get_name (double turns);
