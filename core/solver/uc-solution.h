/* A dungeon's answer and its route from S, in the compact form that archives keep.
 * Immutable and reference-counted. UcRoute is the form for showing it. */

#pragma once

#include "uc-dungeon.h"

/* The minutes of a dungeon with no way out. */
enum { UC_TRAPPED = -1 };

/* A route is one byte for each straight piece. The low bits hold the piece's direction, and the
 * high bits its length minus 1. */
enum {
  UC_PIECE_DIRECTION_BITS = 3,
  UC_PIECE_MAX_LENGTH = 1 << (8 - UC_PIECE_DIRECTION_BITS),
};

typedef struct UcSolution UcSolution;

/* Trusts its arguments, and takes over @pieces. */
UcSolution *uc_solution_new_take (int minutes, GBytes *pieces);

/* Trusts nothing: walks @pieces through @dungeon, and gives NULL unless they lead over floor from
 * S to E in exactly @minutes. That cannot show that a route is shortest, or that none exists. */
UcSolution *uc_solution_decode (const UcDungeon *dungeon, int minutes, GBytes *pieces);

UcSolution *uc_solution_ref (const UcSolution *self);
void uc_solution_unref (UcSolution *self);

/* The length of the route, or UC_TRAPPED. */
int uc_solution_get_minutes (const UcSolution *self);

/* The moves that go up or down. */
int uc_solution_count_level_changes (const UcSolution *self);

/* The solution keeps the bytes. */
GBytes *uc_solution_get_pieces (const UcSolution *self);

/* One letter a minute, or NULL if trapped. Free it. */
char *uc_solution_spell (const UcSolution *self);

static inline guint8
uc_piece_new (UcDirection direction, int length)
{
  return (guint8) (direction | (guint) (length - 1) << UC_PIECE_DIRECTION_BITS);
}

static inline UcDirection
uc_piece_get_direction (guint8 piece)
{
  return (UcDirection) (piece % (1 << UC_PIECE_DIRECTION_BITS));
}

static inline int
uc_piece_get_length (guint8 piece)
{
  return (piece >> UC_PIECE_DIRECTION_BITS) + 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcSolution, uc_solution_unref)
