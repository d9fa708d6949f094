#include "uc-spacing.h"

#include "uc-encoding.h"

enum { MAX_BLANK_LINES = 4 };

/* Whether the text from @line to @end is the line at @canonical, but for spaces. */
static gboolean
is_same_line (const char *line, const char *end, const char *canonical)
{
  for (;; line++, canonical++) {
    while (line < end && g_ascii_isspace (*line))
      line++;
    canonical += *canonical == ' ';
    if (line == end || *line != *canonical || *canonical == '\0')
      return line == end && *canonical == '\n';
  }
}

/* The member for the place between two lines of canonical text, or NULL within a level and after a
 * count. */
static int *
find_place (UcSpacing *self, const char *previous, const char *next)
{
  if (previous == NULL)
    return NULL;
  if (g_ascii_isdigit (*previous))
    return g_ascii_isdigit (*next) ? NULL : &self->after_header;
  if (g_ascii_isdigit (*next))
    return *next == '0' ? &self->before_end : &self->between_dungeons;
  return next[-2] == '\n' ? &self->between_levels : NULL;
}

GBytes *
uc_spacing_read (UcSpacing *self, const UcProblem *problem, GBytes *text, const GPtrArray *dungeons)
{
  g_autoptr (GBytes) canonical = uc_write_input (problem, UC_SPACING_AFTER_LEVELS, dungeons);
  g_autoptr (GString) own = g_string_new (NULL);
  const char *next = g_bytes_get_data (canonical, NULL);
  const char *previous = NULL;
  gsize size;
  const char *line = g_bytes_get_data (text, &size);
  const char *const end = line + size;
  gboolean has_others = FALSE;
  int n_blank = 0;

  *self = UC_SPACING_NOT_SEEN;
  if (size >= 3 && memcmp (line, UC_BYTE_ORDER_MARK, 3) == 0)
    line += 3;
  while (line < end) {
    const char *stop = line;

    while (stop < end && *stop != '\n' && *stop != '\r')
      stop++;
    if (is_same_line (line, stop, "\n")) {
      g_string_append_c (own, '\n');
      n_blank++;
    } else if (is_same_line (line, stop, next)) {
      int *place = find_place (self, previous, next);

      /* Prose brings blank lines of its own. */
      if (place != NULL && *place == UC_NOT_SEEN)
        *place = MIN (n_blank, has_others ? 1 : MAX_BLANK_LINES);
      previous = next;
      next = strchr (previous, '\n') + 1;
      g_string_append_len (own, previous, next - previous);
      next += *next == '\n';
      n_blank = 0;
    } else {
      has_others = TRUE;
    }
    line = stop + (stop < end) + (stop + 1 < end && stop[0] == '\r' && stop[1] == '\n');
  }
  return !has_others && *next == '\0' ? g_string_free_to_bytes (g_steal_pointer (&own)) : NULL;
}

static int
first_seen (int count, int other)
{
  return count != UC_NOT_SEEN ? count : other;
}

void
uc_spacing_merge (UcSpacing *self, UcSpacing other)
{
  self->after_header = first_seen (self->after_header, other.after_header);
  self->between_levels = first_seen (self->between_levels, other.between_levels);
  self->between_dungeons = first_seen (self->between_dungeons, other.between_dungeons);
  self->before_end = first_seen (self->before_end, other.before_end);
}

void
uc_spacing_complete (UcSpacing *self, const UcProblem *problem)
{
  const int usual = first_seen (
    self->between_dungeons,
    first_seen (self->before_end, first_seen (self->between_levels, problem->has_blank_lines)));

  uc_spacing_merge (
    self,
    (UcSpacing){ 0, usual, usual,
                 problem->framing == UC_CASES_UNTIL_ZEROS ? usual : problem->has_blank_lines });
}
