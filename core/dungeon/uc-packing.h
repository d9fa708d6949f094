/* A dungeon as bytes that mean the same on every machine. docs/archive.md gives the layout. */

#pragma once

#include "uc-dungeon.h"

typedef struct {
  UcSize size;
  int start; /* The index of S in file order. */
  int exit;  /* The index of E. */
  GBytes *cells;
} UcPacked;

/* Fills @packed, which must be cleared afterwards. */
void uc_packed_init (UcPacked *packed, const UcDungeon *dungeon);
void uc_packed_clear (UcPacked *packed);

/* The SHA-256 of size, start, exit and cells. Unref it. */
GBytes *uc_packed_hash (const UcPacked *packed);

/* Whether the size is legal and fits the cells, and the markers are on distinct floor cells. */
gboolean uc_packed_is_valid (const UcPacked *packed);

/* The dungeon, or UC_ERROR_DAMAGED. @packed may hold anything. */
UcDungeon *uc_packed_decode (const UcPacked *packed, GError **error);

/* The SHA-256 of some numbers, each as four little-endian bytes, and then @bytes. Unref it. */
GBytes *uc_hash_record (const int *numbers, gsize n_numbers, GBytes *bytes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UcPacked, uc_packed_clear)
