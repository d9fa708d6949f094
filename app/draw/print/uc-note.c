#include "uc-note.h"

#include "uc-draw-example.h"
#include "uc-draw-text.h"
#include "uc-encoding.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>
#include <pango/pangocairo.h>

#define PADDING 10.0
#define LEADING 2.0
#define CODE_ADVANCE 8.5 /* Of a character in the monospaced font, at a scale of 1. */
#define LEAST_CODE_SCALE 0.42

enum {
  WHITE = 0xffffff,
  BLACK = 0x241f31,
  GREY = 0x5e5c64,
  CODE_GROUND = 0xf2f1f0,
  FAULT_GROUND = 0xfadadd,
  COMMENT_GROUND = 0xfdf4d4,
};

enum {
  N_CONTEXT_LINES = 2,
  MAX_CODE_COLUMNS = 240,
  MAX_SHOWN_LINES = 12,
  MAX_PLAIN_INPUT_LINES = 40,
  MIN_COLUMN_LINES = 24,
  COLUMN_GAP = 3,
  MAX_LEADING_INPUT_BYTES = 1000, /* A longer one comes last, so that it hides nothing. */
  MAX_INPUT_BYTES = 120000,
};

typedef struct {
  double scale;
  gboolean is_bold;
  UcColor ink;
  UcColor ground; /* Text on anything but white is set in from the edge. */
  gboolean is_code;
  gboolean keeps_next;
} Look;

static const Look body = { 1.07, FALSE, BLACK, WHITE };
static const Look aside = { 0.93, FALSE, GREY, WHITE };
static const Look code = { 0.9, FALSE, BLACK, CODE_GROUND, TRUE };
static const Look faulty_code = { 0.9, TRUE, BLACK, FAULT_GROUND, TRUE };

static void
add_strip (UcNote *self, UcStrip strip)
{
  g_array_append_val (self->strips, strip);
  self->height += strip.height;
}

static void
add_space (UcNote *self, double height, UcColor ground, gboolean keeps_next)
{
  add_strip (self, (UcStrip){ height, ground, keeps_next });
}

/* One paragraph, whose control characters are spelt out. */
static void
add_text (UcNote *self, Look look, const char *text)
{
  const double inset = look.ground != WHITE ? PADDING : 0;
  g_autofree char *shown = uc_text_escape_controls (text);
  g_autoptr (PangoFontDescription) mono = pango_font_description_from_string ("monospace");
  g_autoptr (PangoLayout) layout = uc_lay_out_paragraphs (
    self->font, shown, (UcTextStyle){ look.scale, look.is_bold }, self->width - 2 * inset);
  g_autoptr (PangoLayoutIter) lines = NULL;
  PangoAttribute *no_hyphens = pango_attr_insert_hyphens_new (FALSE);
  int index = 0;

  /* A hyphen where a word is broken would seem to be a part of the code or the name. */
  no_hyphens->end_index = strlen (shown);
  pango_attr_list_insert (pango_layout_get_attributes (layout), no_hyphens);
  pango_layout_context_changed (layout);
  if (look.is_code) {
    pango_layout_set_font_description (layout, mono);
    if (strchr (shown, ' ') == NULL)
      pango_layout_set_wrap (layout, PANGO_WRAP_CHAR);
    pango_layout_set_indent (layout, pango_units_from_double (-5 * CODE_ADVANCE * look.scale));
  }
  lines = pango_layout_get_iter (layout);
  do {
    PangoRectangle box;

    pango_layout_iter_get_line_extents (lines, NULL, &box);
    add_strip (
      self, (UcStrip){ pango_units_to_double (box.height) + (look.is_code ? 0 : LEADING),
                       look.ground,
                       look.keeps_next,
                       g_object_ref (layout),
                       index++,
                       { inset + pango_units_to_double (box.x),
                         pango_units_to_double (pango_layout_iter_get_baseline (lines) - box.y) },
                       look.ink });
  } while (pango_layout_iter_next_line (lines));
}

static void
add_heading (UcNote *self, const char *text)
{
  add_space (self, 16, WHITE, FALSE);
  add_text (self, (Look){ 1.07, TRUE, BLACK, WHITE, .keeps_next = TRUE }, text);
  add_space (self, 3, WHITE, TRUE);
}

/* A box with @lines in it, of which number @marked, from 1, stands out. */
static void
add_box (UcNote *self, const char *heading, Look look, const char *const *lines, int marked)
{
  add_heading (self, heading);
  add_space (self, 6, look.ground, TRUE);
  for (int i = 0; lines[i] != NULL; i++) {
    look.keeps_next = i < N_CONTEXT_LINES || lines[i + 1] == NULL;
    add_text (self, i + 1 == marked ? faulty_code : look, lines[i]);
  }
  add_space (self, 6, look.ground, FALSE);
}

/* The first lines of what a program or a compiler wrote. */
static void
add_output (UcNote *self, const char *heading, const char *output, int marked)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (output != NULL ? output : ""));
  g_auto (GStrv) lines =
    g_strsplit (*trimmed != '\0' ? trimmed : _ ("(nothing)"), "\n", MAX_SHOWN_LINES + 2);

  for (int i = 0; lines[i] != NULL; i++) {
    g_autofree char *whole = lines[i];

    lines[i] = uc_text_shorten (
      i > MAX_SHOWN_LINES ? "…" : g_strchomp (g_strdelimit (whole, "\t", ' ')), MAX_CODE_COLUMNS);
  }
  add_box (self, heading, code, (const char *const *) lines, marked);
}

/* The way to a system header is of no use to a student. */
static void
add_compiler_messages (UcNote *self, const char *messages)
{
  g_autoptr (GRegex) includes =
    g_regex_new ("^(In file included| +) from .*\n", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (includes, messages, -1, 0, "", 0, NULL);

  add_output (self, _ ("The compiler says"), rest, 0);
}

static void
add_result (UcNote *self, const UcStanding *standing, const UcAssignmentSummary *earlier)
{
  const UcGradeSummary summary = standing->score >= 0
                                   ? uc_grade_summarize (standing->grade)
                                   : (UcGradeSummary){ .verdict = UC_VERDICT_CE };
  const UcColor ground = uc_verdict_get_color (summary.verdict);
  g_autofree char *score = uc_score_format (standing->score);
  g_autofree char *change = uc_standing_format_change (standing);
  g_autofree char *passed = NULL;
  g_autoptr (GString) line = g_string_new (NULL);

  add_space (self, PADDING, ground, TRUE);
  add_text (self, (Look){ 1.4, TRUE, WHITE, ground }, uc_standing_get_title (standing));
  if (standing->score >= 0) {
    g_string_printf (line, _ ("%s out of 100"), score);
    if (*change != '\0')
      g_string_append_printf (g_string_append (line, " · "), _ ("%s since %s"), change,
                              earlier->name);
    add_text (self, (Look){ body.scale, FALSE, WHITE, ground }, line->str);
  }
  add_space (self, PADDING - LEADING, ground, FALSE);
  if (standing->grade == NULL)
    return;
  passed = uc_grade_describe_score (standing->grade);
  add_space (self, 6, WHITE, FALSE);
  add_text (self, aside, uc_program_get_short_name (standing->grade->program));
  if (*passed != '\0')
    add_text (self, aside, passed);
}

static void
add_explanation (UcNote *self, const UcStanding *standing)
{
  g_autofree char *explanation = uc_standing_explain (standing);
  g_auto (GStrv) notes = standing->grade != NULL ? uc_grade_list_notes (standing->grade) : NULL;

  add_space (self, 10, WHITE, FALSE);
  add_text (self, body,
            explanation != NULL ? explanation : _ ("It gives the right answer in every test."));
  for (char **note = notes; note != NULL && *note != NULL; note++) {
    add_space (self, 4, WHITE, FALSE);
    add_text (self, aside, *note);
  }
}

/* The line at fault among its neighbours, without the indent that they share. */
static void
add_source (UcNote *self, const char *source, int line)
{
  const int first = MAX (line - N_CONTEXT_LINES, 1);
  g_autofree char *heading = g_strdup_printf (_ ("Source, line %d"), line);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  int last = line;
  gsize indent = G_MAXSIZE;

  for (int number = first; number <= line + N_CONTEXT_LINES; number++) {
    char *text = g_strchomp (g_strdelimit (uc_source_text_get_line (source, number), "\t", ' '));

    g_ptr_array_add (lines, text);
    if (*text != '\0') {
      indent = MIN (indent, strspn (text, " "));
      last = MAX (last, number);
    }
  }
  g_ptr_array_set_size (lines, last - first + 1);
  for (guint i = 0; i < lines->len; i++) {
    g_autofree char *whole = lines->pdata[i];
    g_autofree char *cut = uc_text_shorten (whole + MIN (indent, strlen (whole)), MAX_CODE_COLUMNS);

    lines->pdata[i] = g_strdup_printf ("%3u %s", first + i, cut);
  }
  add_box (self, heading, code, (const char *const *) lines->pdata, line - first + 1);
}

/* Where the column that begins at line @first ends: after a level, if one ends in time. */
static guint
find_column_end (const char *const *lines, guint n_lines, guint first)
{
  const guint end = MIN (first + MAX_PLAIN_INPUT_LINES, n_lines);

  for (guint i = first + MIN_COLUMN_LINES; i < end && end < n_lines; i++)
    if (*lines[i] == '\0')
      return i + 1;
  return end;
}

/* A long input is set in columns, as a newspaper is. */
static void
add_input (UcNote *self, GBytes *input)
{
  const double room = (self->width - 2 * PADDING) / CODE_ADVANCE;
  g_autofree char *text =
    g_strndup (g_bytes_get_data (input, NULL), MIN (g_bytes_get_size (input), MAX_INPUT_BYTES));
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GPtrArray) rows = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  const guint n_lines = g_strv_length (lines);
  Look look = code;
  int pitch = 0;
  guint across;

  for (guint i = 0; i < n_lines; i++)
    pitch = MAX (pitch, (int) strlen (lines[i]) + COLUMN_GAP);
  for (guint i = 0; i < n_lines; i = find_column_end ((const char *const *) lines, n_lines, i))
    g_array_append_val (starts, i);
  across = MIN ((guint) ((room / LEAST_CODE_SCALE + COLUMN_GAP) / pitch), starts->len);
  if (g_bytes_get_size (input) > MAX_INPUT_BYTES) {
    add_space (self, 10, WHITE, FALSE);
    add_text (self, aside,
              _ ("This input is too large to print. Your coach can give you its file."));
    return;
  }
  if (across == 0) {
    look.scale = 2 * LEAST_CODE_SCALE;
    add_box (self, _ ("Input, with its long lines wrapped"), look, (const char *const *) lines, 0);
    return;
  }
  g_array_append_val (starts, n_lines);
  for (guint band = 0; band + 1 < starts->len; band += across) {
    const guint *start = &g_array_index (starts, guint, band);
    const guint n_columns = MIN (across, starts->len - 1 - band);
    guint n_rows = 0;

    for (guint i = 0; i < n_columns; i++)
      n_rows = MAX (n_rows, start[i + 1] - start[i]);
    for (guint row = 0; row < n_rows; row++) {
      GString *joined = g_string_new (NULL);

      for (guint i = 0; i < n_columns; i++)
        g_string_append_printf (joined, "%s%-*s", i > 0 ? " │ " : "", pitch - COLUMN_GAP,
                                start[i] + row < start[i + 1] ? lines[start[i] + row] : "");
      g_ptr_array_add (rows, g_strchomp (g_string_free (joined, FALSE)));
    }
  }
  look.scale = MIN (code.scale, room / (across * pitch - COLUMN_GAP));
  add_box (self,
           across > 1 ? _ ("Input, in columns from left to right") : C_ ("of a program", "Input"),
           look, (const char *const *) rows->pdata, 0);
}

/* All lines if they are few, and otherwise the first that differ. */
static void
add_answers (UcNote *self, const UcAttempt *attempt, const char *encoding)
{
  const guint n_dungeons = attempt->test->dungeons->len;
  const gboolean shows_all = n_dungeons <= MAX_SHOWN_LINES;
  g_autoptr (GString) expected = g_string_new (shows_all ? NULL : attempt->expected);
  g_autofree char *got = shows_all
                           ? uc_encoding_to_text (encoding,
                                                  g_bytes_get_size (attempt->output) > 0
                                                    ? g_bytes_get_data (attempt->output, NULL)
                                                    : "",
                                                  g_bytes_get_size (attempt->output))
                           : g_strdup (attempt->got);
  g_autofree char *heading = shows_all || attempt->number == 0
                               ? g_strdup (_ ("Expected output"))
                               : g_strdup_printf (_ ("Expected output, line %d"), attempt->number);

  for (guint i = 0;
       i < MIN (n_dungeons, MAX_SHOWN_LINES + 2) && (shows_all || attempt->number == 0); i++) {
    g_autofree char *answer = uc_test_file_make_answer (attempt->test, i);

    g_string_append_printf (expected, "%s\n", answer);
  }
  add_output (self, heading, expected->str, 0);
  add_output (self, _ ("Your program’s output"), got,
              shows_all ? attempt->number + (attempt->number > 0 && attempt->expected == NULL)
                        : attempt->number > 0);
  if (attempt->ending != NULL) {
    add_space (self, 6, WHITE, FALSE);
    add_text (self, body, attempt->ending);
  }
}

static void
add_example (UcNote *self, const UcReason *reason, const char *encoding)
{
  GBytes *input = reason->example->test->input;
  g_autofree char *heading = uc_reason_describe_example (reason);
  const gboolean is_short = g_bytes_get_size (input) <= MAX_LEADING_INPUT_BYTES;

  add_heading (self, heading);
  add_strip (
    self, (UcStrip){ uc_draw_example_down (NULL, reason, (UcScene){ 0 }, self->font, self->width),
                     WHITE, .example = reason });
  if (is_short)
    add_input (self, input);
  add_answers (self, reason->example, encoding);
  if (!is_short)
    add_input (self, input);
}

static void
add_evidence (UcNote *self, const UcGrade *grade, const char *encoding)
{
  const UcGradeSummary summary = uc_grade_summarize (grade);
  g_autofree char *place = NULL;

  if (grade->compiler_messages != NULL) {
    add_compiler_messages (self, grade->compiler_messages);
  } else if (grade->reason != NULL && grade->reason->example != NULL) {
    add_example (self, grade->reason, encoding);
  } else if (summary.failure != NULL) {
    add_heading (self, place = g_strdup_printf (_ ("Test %s"), summary.failed_test));
    add_answers (self, summary.failure, encoding);
  }
}

static void
strip_clear (gpointer data)
{
  g_clear_object (&((UcStrip *) data)->text);
}

UcNote *
uc_note_new (const UcAssignment *assignment, const UcAssignmentSummary *earlier,
             const UcStanding *standing, PangoLayout *font, double width)
{
  UcNote *self = g_memdup2 (&(UcNote){ g_array_new (FALSE, FALSE, sizeof (UcStrip)), font, width },
                            sizeof *self);
  const UcGrade *grade = standing->grade;
  g_auto (GStrv) comment =
    g_strsplit (standing->student != NULL ? standing->student->comment : "", "\n", -1);

  g_array_set_clear_func (self->strips, strip_clear);
  add_text (self, aside, assignment->name);
  add_text (self, (Look){ 1.7, TRUE, BLACK, WHITE }, standing->name);
  add_space (self, 6, WHITE, FALSE);
  add_result (self, standing, earlier);
  add_explanation (self, standing);
  if (grade != NULL && grade->reason != NULL && grade->reason->line > 0 && grade->source != NULL)
    add_source (self, grade->source, grade->reason->line);
  for (char **line = comment; *line != NULL; line++)
    g_strdelimit (*line, "\t\r", ' ');
  if (*comment != NULL)
    add_box (self, _ ("From your coach"), (Look){ body.scale, FALSE, BLACK, COMMENT_GROUND },
             (const char *const *) comment, 0);
  if (grade != NULL)
    add_evidence (self, grade, assignment->rules->encoding);
  return self;
}

void
uc_note_free (UcNote *self)
{
  g_array_unref (self->strips);
  g_free (self);
}

guint
uc_note_find_break (const UcNote *self, guint first, double height)
{
  guint best = first + 1;

  for (guint i = first; i < self->strips->len; i++) {
    const UcStrip *strip = &g_array_index (self->strips, UcStrip, i);

    height -= strip->height;
    if (height < 0)
      return best;
    best = strip->keeps_next && best > first + 1 ? best : i + 1;
  }
  return self->strips->len;
}

void
uc_note_draw (const UcNote *self, cairo_t *cr, guint first, guint end, double pixel_scale)
{
  const UcScene scene = { .palette = uc_palette_get (FALSE, FALSE), .pixel_scale = pixel_scale };
  double top = 0;

  /* Each ground reaches under the next, so that no seam shows between them. */
  for (guint i = first; i < end; i++) {
    const UcStrip *strip = &g_array_index (self->strips, UcStrip, i);

    cairo_rectangle (cr, 0, top, self->width, strip->height + (i + 1 < end));
    uc_set_color (cr, strip->ground, 1);
    cairo_fill (cr);
    top += strip->height;
  }
  top = 0;
  for (guint i = first; i < end; i++) {
    const UcStrip *strip = &g_array_index (self->strips, UcStrip, i);

    cairo_save (cr);
    cairo_translate (cr, 0, strip->example != NULL ? round (top) : top);
    cairo_move_to (cr, strip->origin.x, strip->origin.y);
    uc_set_color (cr, strip->ink, 1);
    if (strip->text != NULL)
      pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (strip->text, strip->line));
    cairo_new_path (cr);
    if (strip->example != NULL)
      uc_draw_example_down (cr, strip->example, scene, self->font, self->width);
    cairo_restore (cr);
    top += strip->height;
  }
}

gboolean
uc_note_lacks_glyphs (const UcNote *self)
{
  for (guint i = 0; i < self->strips->len; i++) {
    const UcStrip *strip = &g_array_index (self->strips, UcStrip, i);

    /* Code is left out, since a source in an unknown encoding may hold any character. */
    if (strip->text != NULL && pango_layout_get_font_description (strip->text) == NULL &&
        pango_layout_get_unknown_glyphs_count (strip->text) > 0)
      return TRUE;
  }
  return FALSE;
}
