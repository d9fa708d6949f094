#include "uc-problem.h"

#include "uc-solver.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

UcTongue
uc_tongue_get_own (void)
{
  /* Translators: "en" or "zh", for the titles and statements of problems. */
  return g_str_equal (C_ ("language of statements", "en"), "zh") ? UC_CHINESE : UC_ENGLISH;
}

const char *
uc_problem_get_title (const UcProblem *self)
{
  return self->titles[uc_tongue_get_own ()];
}

char *
uc_problem_make_label (const UcProblem *self)
{
  g_autofree char *title = uc_text_ellipsize (uc_problem_get_title (self));

  return g_str_equal (title, self->name) ? g_strdup (title)
                                         : g_strjoin (" · ", self->name, title, NULL);
}

char *
uc_problem_make_answer (const UcProblem *self, int minutes)
{
  char digits[16];

  if (minutes == UC_TRAPPED)
    return g_strdup (self->trapped);
  g_snprintf (digits, sizeof digits, "%d", minutes + self->counts_cells);
  return g_strconcat (self->before_number, digits, self->after_number, NULL);
}

const char *
uc_problem_get_terminator (const UcProblem *self)
{
  if (self->framing != UC_CASES_UNTIL_ZEROS)
    return NULL;
  return self->has_levels ? "0 0 0" : "0 0";
}

char *
uc_problem_list_letters (const UcProblem *self)
{
  GString *text = g_string_append_c (g_string_new (NULL), self->letters.rock);
  char last = self->letters.floor;

  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    if (!uc_problem_fixes_marker (self, marker)) {
      g_string_append_printf (text, "%s%c", C_ ("between letters", ", "), last);
      last = self->letters.markers[marker];
    }
  g_string_append_printf (text, "%s%c", C_ ("between letters", " or "), last);
  return g_string_free (text, FALSE);
}

UcSize
uc_problem_make_size (const UcProblem *self, int side)
{
  return (UcSize){ self->has_levels ? side : 1, side, side };
}

char *
uc_problem_describe_size (const UcProblem *self, UcSize size)
{
  return self->has_levels ? uc_size_to_string (size)
                          : g_strdup_printf ("%d × %d", size.rows, size.columns);
}

static gboolean
allows_side (const UcProblem *self, int side)
{
  return side >= self->sides.least && side <= self->sides.most;
}

gboolean
uc_problem_allows_size (const UcProblem *self, UcSize size)
{
  return (self->has_levels ? allows_side (self, size.levels) : size.levels == 1) &&
         allows_side (self, size.rows) && allows_side (self, size.columns);
}

static gboolean
is_misplaced (const UcProblem *self, const UcDungeon *dungeon, UcMarker marker)
{
  return uc_problem_fixes_marker (self, marker) &&
         !uc_cell_equal (uc_dungeon_get_marker (dungeon, marker),
                         uc_size_get_corner (uc_dungeon_get_size (dungeon), marker));
}

static gboolean
lacks_way_out (const UcProblem *self, const UcDungeon *dungeon)
{
  int minutes;

  return self->trapped == NULL && uc_solve_minutes (dungeon, &minutes, NULL, NULL) &&
         minutes == UC_TRAPPED;
}

char *
uc_problem_object_to_trap (const UcProblem *self)
{
  return g_strdup_printf (_ ("it has no way out, but %s always has one"), self->name);
}

char *
uc_problem_object_to_size (const UcProblem *self, UcSize size)
{
  g_autofree char *sides = uc_problem_describe_size (self, size);

  return g_strdup_printf (_ ("it is %s, but %s has sides of %d to %d"), sides, self->name,
                          self->sides.least, self->sides.most);
}

char *
uc_problem_object_to_shape (const UcProblem *self, const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const gboolean is_excused =
    self->allows_larger &&
    uc_problem_allows_size (self, (UcSize){ MIN (size.levels, self->sides.most),
                                            MIN (size.rows, self->sides.most),
                                            MIN (size.columns, self->sides.most) });

  if (!self->has_levels && size.levels > 1)
    return g_strdup_printf (_ ("it has %d levels, but %s has only one"), size.levels, self->name);
  if (!uc_problem_allows_size (self, size) && !is_excused)
    return uc_problem_object_to_size (self, size);
  if (is_misplaced (self, dungeon, UC_START))
    return g_strdup_printf (_ ("it has S elsewhere, but %s starts in the top left corner"),
                            self->name);
  if (is_misplaced (self, dungeon, UC_EXIT))
    return g_strdup_printf (_ ("it has E elsewhere, but %s ends in the bottom right corner"),
                            self->name);
  return NULL;
}

char *
uc_problem_find_objection (const UcProblem *self, const UcDungeon *dungeon)
{
  char *objection = uc_problem_object_to_shape (self, dungeon);

  return objection == NULL && lacks_way_out (self, dungeon) ? uc_problem_object_to_trap (self)
                                                            : objection;
}

gboolean
uc_problem_allows (const UcProblem *self, const UcDungeon *dungeon)
{
  return uc_problem_allows_size (self, uc_dungeon_get_size (dungeon)) &&
         !is_misplaced (self, dungeon, UC_START) && !is_misplaced (self, dungeon, UC_EXIT) &&
         !lacks_way_out (self, dungeon);
}
