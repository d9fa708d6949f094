/* A rectangle of cells apart from any dungeon: what a selection or the clipboard holds.
 * It carries S and E if they were in it. Each operation returns a new patch. */

#pragma once

#include "uc-reshape.h"

typedef struct {
  int rows;
  int columns;
  char cells[]; /* # . S or E, row after row. */
} UcPatch;

/* @area must lie inside the dungeon. */
UcPatch *uc_patch_new (const UcDungeon *dungeon, UcArea area);

/* Reads plain rows of cells, as leniently as the judge reader does. */
UcPatch *uc_patch_parse (const char *text, GError **error);

/* Whether @text holds a header, and so is judge input rather than plain rows. */
gboolean uc_text_is_judge_input (const char *text);

UcPatch *uc_patch_copy (const UcPatch *self);

/* A patch has one level, so @flip is of rows or of columns. */
UcPatch *uc_patch_flip (const UcPatch *self, UcFlip flip);
UcPatch *uc_patch_rotate (const UcPatch *self, UcTurn turn);

/* Fills @vacated with rock, and then lays as much of the patch as fits at @corner. If the patch
 * holds S or E, the dungeon's marker moves to that cell, unless it would land on the other marker.
 * @vacated may be empty. */
UcDungeon *uc_patch_stamp (const UcPatch *self, const UcDungeon *dungeon, UcArea vacated,
                           UcCell corner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcPatch, g_free)
