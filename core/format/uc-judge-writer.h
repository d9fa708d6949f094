/* The one writer of judge input. In canonical form, that is all that Undercroft writes. */

#pragma once

#include "uc-problems.h"

/* Numbers of blank lines. */
typedef struct {
  int after_header;
  int between_levels;
  int between_dungeons;
  int before_end;
} UcSpacing;

UcSpacing uc_spacing_get_canonical (const UcProblem *problem);

/* Appends the rows of @area, each with its line end. */
void uc_write_area (GString *text, const UcProblem *problem, const UcDungeon *dungeon, UcArea area);

/* The whole input that has @dungeons, which @problem must allow. A NUL follows its bytes. */
GBytes *uc_write_input (const UcProblem *problem, UcSpacing spacing, const GPtrArray *dungeons);

/* Writes a header and its levels, holding only one level's text at a time. */
gboolean uc_write_dungeon (GOutputStream *stream, const UcProblem *problem,
                           const UcDungeon *dungeon, GCancellable *cancellable, GError **error);

/* The same text as a string. Free it. */
char *uc_dungeon_to_text_for (const UcDungeon *dungeon, const UcProblem *problem);

static inline char *
uc_dungeon_to_text (const UcDungeon *dungeon)
{
  return uc_dungeon_to_text_for (dungeon, uc_problem_get_default ());
}

/* The line of zeros, if @problem has one. */
gboolean uc_write_terminator (GOutputStream *stream, const UcProblem *problem,
                              GCancellable *cancellable, GError **error);
