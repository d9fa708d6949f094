/* Judge input in canonical form, which is all that Undercroft writes. */

#pragma once

#include "uc-dungeon.h"

#include <gio/gio.h>

/* The line that ends judge input. */
#define UC_TERMINATOR "0 0 0\n"

/* Appends the rows of @area, each with its line end. */
void uc_write_area (GString *text, const UcDungeon *dungeon, UcArea area);

/* Writes the header and the levels, holding only one level's text at a time. */
gboolean uc_write_dungeon (GOutputStream *stream, const UcDungeon *dungeon,
                           GCancellable *cancellable, GError **error);

/* The same text as a string. Free it. */
char *uc_dungeon_to_text (const UcDungeon *dungeon);
