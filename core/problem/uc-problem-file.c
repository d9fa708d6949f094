/* The lines are split here, since GKeyFile tells of no line, lets a key be given twice, and takes a
 * backslash for an escape. */

#include "uc-problem-file.h"

#include "uc-error.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

#define GROUP "[Problem]"

/* The scanner takes these for markup, whatever the problem. */
#define MARKUP "<>]`\""

typedef enum {
  TITLE,
  TITLE_IN_CHINESE,
  STORY,
  STORY_IN_CHINESE,
  HEADER,
  SIDES,
  ALLOW_LARGER,
  BLANK_LINES,
  CASES,
  MOST_CASES,
  ROCK,
  FLOOR,
  START,
  EXIT,
  ANSWER,
  TRAPPED,
  FILES,
  SECONDS,
  MEGABYTES,
} Key;

enum { N_KEYS = MEGABYTES + 1, MAX_SIDE_WITH_LEVELS = 128, MAX_ROUTE = 1 << 21, MAX_QUOTED = 40 };

/* A key with no usual value must be given. */
static const struct {
  const char *name;
  const char *usual;
} keys[N_KEYS] = {
  [TITLE] = { "Title", "" },
  [TITLE_IN_CHINESE] = { "Title[zh_CN]", "" },
  [STORY] = { "Story", "" },
  [STORY_IN_CHINESE] = { "Story[zh_CN]", "" },
  [HEADER] = { "Header" },
  [SIDES] = { "Sides" },
  [ALLOW_LARGER] = { "AllowLarger", "false" },
  [BLANK_LINES] = { "BlankLines", "false" },
  [CASES] = { "Cases" },
  [MOST_CASES] = { "MostCases", "" },
  [ROCK] = { "Rock", "#" },
  [FLOOR] = { "Floor", "." },
  [START] = { "Start" },
  [EXIT] = { "Exit" },
  [ANSWER] = { "Answer" },
  [TRAPPED] = { "Trapped", "" },
  [FILES] = { "Files", "" },
  [SECONDS] = { "Seconds", "1" },
  [MEGABYTES] = { "Megabytes", "64" },
};

/* The first fault is the one that counts, so reading goes on past it with no checks. */
typedef struct {
  GStringChunk *strings;
  const char *values[N_KEYS];
  int lines[N_KEYS];
  int group_line;
  int fault_line;
  char *fault;
} Parser;

G_GNUC_PRINTF (3, 4)
static void
refuse (Parser *self, int line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->fault == NULL) {
    self->fault = g_strdup_vprintf (format, arguments);
    self->fault_line = line;
  }
  va_end (arguments);
}

static void
refuse_text (Parser *self, int line, const char *text, const char *expected)
{
  g_autofree char *visible = uc_text_escape_controls (text);
  g_autofree char *shown = uc_text_shorten (visible, MAX_QUOTED);

  refuse (self, line, _ ("found “%s”, expected %s"), shown, expected);
}

static void
refuse_value (Parser *self, Key key, const char *expected)
{
  g_autofree char *line = g_strconcat (keys[key].name, "=", self->values[key], NULL);

  refuse_text (self, self->lines[key] > 0 ? self->lines[key] : self->group_line, line, expected);
}

static gboolean
has_control (const char *text)
{
  while (*text != '\0' && !g_unichar_iscntrl (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return *text != '\0';
}

static void
take_entry (Parser *self, int line, const char *name, const char *value)
{
  int key = 0;

  while (key < N_KEYS && g_ascii_strcasecmp (name, keys[key].name) != 0)
    key++;
  if (key == N_KEYS) {
    refuse_text (self, line, name, _ ("a key such as Title, Sides, Start or Answer"));
  } else if (self->lines[key] > 0) {
    refuse (self, line, _ ("found a second %s, expected only the one on line %d"), keys[key].name,
            self->lines[key]);
  } else {
    self->values[key] = g_string_chunk_insert (self->strings, value);
    self->lines[key] = line;
  }
}

static void
take_line (Parser *self, int line, char *text)
{
  char *equals = strchr (g_strstrip (text), '=');

  if (!g_utf8_validate (text, -1, NULL)) {
    refuse (self, line, _ ("found text that is not UTF-8; save the file as that"));
  } else if (*text == '\0' || *text == '#') {
    return;
  } else if (self->group_line == 0) {
    if (g_ascii_strcasecmp (text, GROUP) != 0)
      refuse_text (self, line, text, GROUP);
    self->group_line = line;
  } else if (equals == NULL || has_control (g_strchug (equals + 1))) {
    refuse_text (self, line, text, _ ("a key, “=” and plain text"));
  } else {
    *equals = '\0';
    take_entry (self, line, g_strchomp (text), equals + 1);
  }
}

static void
take_lines (Parser *self, GBytes *bytes)
{
  const gsize size = g_bytes_get_size (bytes);
  g_autofree char *text = g_strndup (size > 0 ? g_bytes_get_data (bytes, NULL) : "", size);
  g_auto (GStrv) lines =
    g_strsplit (text + (g_str_has_prefix (text, UC_BYTE_ORDER_MARK) ? 3 : 0), "\n", -1);

  if (size > UC_MAX_PROBLEM_FILE)
    refuse (self, 1, _ ("found over 16 KB, expected the short key file of a problem"));
  if (strlen (text) < size)
    refuse (self, 1, _ ("found text that is not UTF-8; save the file as that"));
  for (int i = 0; lines[i] != NULL && self->fault == NULL; i++)
    take_line (self, i + 1, lines[i]);
  if (self->group_line == 0)
    refuse (self, 1, _ ("found no line with %s"), GROUP);
  for (int key = 0; key < N_KEYS; key++) {
    if (self->values[key] == NULL && keys[key].usual == NULL)
      refuse (self, self->group_line, _ ("found no line with %s"), keys[key].name);
    if (self->values[key] == NULL)
      self->values[key] = keys[key].usual != NULL ? keys[key].usual : "";
  }
}

/* The index of its value among @words, which end in NULL. */
static int
read_choice (Parser *self, Key key, const char *const *words)
{
  g_autofree char *choices = NULL;

  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (self->values[key], words[i]) == 0)
      return i;
  choices = g_strjoinv (C_ ("between letters", " or "), (char **) words);
  refuse_value (self, key, choices);
  return 0;
}

static gboolean
read_truth (Parser *self, Key key)
{
  return read_choice (self, key, (const char *const[]){ "false", "true", NULL });
}

static int
read_number (Parser *self, Key key, int most)
{
  g_autofree char *expected = NULL;
  guint64 number = 1;

  if (!g_ascii_string_to_unsigned (self->values[key], 10, 1, most, &number, NULL))
    refuse_value (self, key, expected = g_strdup_printf (_ ("a number from 1 to %d"), most));
  return (int) number;
}

static UcRange
read_sides (Parser *self, int longest)
{
  g_auto (GStrv) bounds = g_strsplit (self->values[SIDES], "-", 2);
  g_autofree char *expected = NULL;
  guint64 least = 1;
  guint64 most = 3;

  if (g_strv_length (bounds) != 2 ||
      !g_ascii_string_to_unsigned (g_strstrip (bounds[0]), 10, 1, longest, &least, NULL) ||
      !g_ascii_string_to_unsigned (g_strstrip (bounds[1]), 10, MAX (least, 3), longest, &most,
                                   NULL))
    refuse_value (self, SIDES,
                  expected =
                    g_strdup_printf (_ ("a range such as 1-30, which ends at 3 to %d"), longest));
  return (UcRange){ (int) least, (int) most };
}

static void
read_framing (Parser *self, UcProblem *problem)
{
  problem->has_levels = read_choice (self, HEADER, (const char *const[]){ "R C", "L R C", NULL });
  problem->sides = read_sides (self, problem->has_levels ? MAX_SIDE_WITH_LEVELS : UC_MAX_SIDE);
  problem->allows_larger = read_truth (self, ALLOW_LARGER);
  problem->has_blank_lines = read_truth (self, BLANK_LINES);
  problem->framing = (UcFraming) read_choice (
    self, CASES, (const char *const[]){ "until-zeros", "counted", "one", NULL });
  problem->most_cases =
    *self->values[MOST_CASES] != '\0' ? read_number (self, MOST_CASES, 1000000) : G_MAXINT;
  if (problem->framing == UC_CASES_ONE)
    problem->most_cases = 1;
}

/* @taken has the letters so far, and gains this one. */
static char
read_letter (Parser *self, Key key, GString *taken)
{
  const char *value = self->values[key];

  if (strlen (value) != 1 || !g_ascii_isgraph (*value) || g_ascii_isdigit (*value) ||
      strchr (MARKUP, *value) != NULL)
    refuse_value (self, key,
                  _ ("one letter or sign of ASCII, but no digit and none of < > ] ` \""));
  else if (strchr (taken->str, *value) != NULL)
    refuse_value (self, key, _ ("a letter that no other kind of cell has"));
  g_string_append_c (taken, *value);
  return *value;
}

static UcLetters
read_letters (Parser *self)
{
  static const char *const corners[UC_N_MARKERS] = { "first", "last" };
  g_autoptr (GString) taken = g_string_new (NULL);
  UcLetters letters;

  letters.rock = read_letter (self, ROCK, taken);
  letters.floor = read_letter (self, FLOOR, taken);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const Key key = marker == UC_START ? START : EXIT;

    letters.markers[marker] = letters.floor;
    if (g_ascii_strcasecmp (self->values[key], corners[marker]) != 0)
      letters.markers[marker] = read_letter (self, key, taken);
  }
  return letters;
}

/* A backtick would end the code that a statement shows it as. */
static void
check_wording (Parser *self, Key key, gsize length)
{
  if (length > UC_MAX_ANSWER_TEXT || strchr (self->values[key], '`') != NULL)
    refuse_value (self, key, _ ("at most 40 bytes of text, and no backtick"));
}

/* Whether @line is what @problem answers for some route. */
static gboolean
is_route_answer (const UcProblem *problem, const char *line)
{
  const gint64 number = g_str_has_prefix (line, problem->before_number)
                          ? g_ascii_strtoll (line + strlen (problem->before_number), NULL, 10)
                          : 0;
  const int minutes = (int) CLAMP (number, 0, MAX_ROUTE) - problem->counts_cells;
  g_autofree char *answer = minutes > 0 ? uc_problem_make_answer (problem, minutes) : NULL;

  return g_strcmp0 (answer, line) == 0;
}

static void
read_answers (Parser *self, UcProblem *problem)
{
  const gboolean counts_cells = strstr (self->values[ANSWER], "{cells}") != NULL;
  g_auto (GStrv) parts =
    g_strsplit (self->values[ANSWER], counts_cells ? "{cells}" : "{moves}", -1);

  if (g_strv_length (parts) != 2 ||
      (counts_cells && strstr (self->values[ANSWER], "{moves}") != NULL)) {
    refuse_value (self, ANSWER, _ ("text with one {moves} or one {cells} in it"));
    return;
  }
  check_wording (self, ANSWER, strlen (parts[0]) + strlen (parts[1]));
  check_wording (self, TRAPPED, strlen (self->values[TRAPPED]));
  problem->before_number = g_string_chunk_insert (self->strings, parts[0]);
  problem->counts_cells = counts_cells;
  problem->after_number = g_string_chunk_insert (self->strings, parts[1]);
  problem->trapped = *self->values[TRAPPED] != '\0' ? self->values[TRAPPED] : NULL;
  if (is_route_answer (problem, self->values[TRAPPED]))
    refuse_value (self, TRAPPED, _ ("a line that is not also the answer for a route"));
}

static void
read_limits (Parser *self, UcProblem *problem)
{
  char *rest = NULL;

  problem->seconds = g_ascii_strtod (self->values[SECONDS], &rest);
  if (*rest != '\0' || !(problem->seconds >= 0.01 && problem->seconds <= UC_MAX_JUDGE_SECONDS))
    refuse_value (self, SECONDS, _ ("seconds from 0.01 to 60"));
  problem->megabytes = read_number (self, MEGABYTES, UC_MAX_JUDGE_MEGABYTES);
  problem->files = *self->values[FILES] != '\0' ? self->values[FILES] : NULL;
  if (problem->files != NULL &&
      !g_regex_match_simple (UC_FILES_PATTERN, problem->files, G_REGEX_RAW, 0))
    refuse_value (self, FILES, _ ("up to 60 letters, digits, “_” and “-”"));
}

/* A title in one language serves the other too. */
static void
read_texts (const Parser *self, UcProblem *problem)
{
  for (int tongue = 0; tongue < UC_N_TONGUES; tongue++) {
    const char *own = self->values[TITLE + tongue];
    const char *other = self->values[TITLE + !tongue];

    problem->titles[tongue] = *own != '\0' ? own : *other != '\0' ? other : problem->name;
    problem->stories[tongue] = self->values[STORY + tongue];
  }
}

gboolean
uc_problem_file_parse (UcProblem *problem, GStringChunk *strings, GBytes *text, const char *place,
                       GError **error)
{
  Parser self = { strings };

  take_lines (&self, text);
  read_texts (&self, problem);
  read_framing (&self, problem);
  problem->letters = read_letters (&self);
  read_answers (&self, problem);
  read_limits (&self, problem);
  if (self.fault == NULL)
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID, "%s:%d: %s", place, self.fault_line, self.fault);
  g_free (self.fault);
  return FALSE;
}
