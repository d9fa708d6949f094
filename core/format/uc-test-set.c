#include "uc-test-set.h"

#include "uc-encoding.h"
#include "uc-judge-source.h"
#include "uc-path.h"
#include "uc-solution.h"
#include "uc-solver.h"
#include "uc-suggestion.h"
#include "uc-test-files.h"
#include "uc-text.h"
#include "uc-validator.h"

#include <glib/gi18n-lib.h>

/* In place of the minutes of a faulty dungeon, which any line matches. */
enum { UNKNOWN_ANSWER = -2 };

/* Longer than any right line. The rest of a line is dropped, so that memory stays bounded. */
enum { MAX_KEPT = UC_MAX_ANSWER_TEXT + 20 };

/* Another problem is suggested if at most one in so many faults is left with it. */
enum { FAULTS_TO_ONE = 3 };

typedef struct {
  guint member;
  UcRole role;
  char *name; /* Its path, for people. */
  char *sort_key;
  guint input; /* For answers: the member that they belong to. */
  int index;
  gboolean has_answers;
  GArray *minutes; /* The answers so far, once it is read. */
} File;

typedef struct {
  UcSource source;
  UcFileSet *set;
  gboolean is_trial;         /* It borrows the set of another, to try a problem on it. */
  gboolean has_sound_inputs; /* Known at the end. */
  UcTestSetMode mode;
  gboolean keeps_text;
  GCancellable *cancellable;
  GPtrArray *files; /* In the order in which they are read. */
  guint n_started;
  File *file; /* The one that is being read, with its source. */
  UcSource *reading;
  char *test_name;
  goffset text_allowance;
} TestSet;

/* Reads a line into @line. FALSE at the end of the stream, or on failure. */
static gboolean
read_line (GBufferedInputStream *stream, GString *line, GCancellable *cancellable, GError **error)
{
  int byte = g_buffered_input_stream_read_byte (stream, cancellable, error);
  const gboolean is_there = byte >= 0;

  g_string_truncate (line, 0);
  for (; byte >= 0 && byte != '\n' && byte != '\r';
       byte = g_buffered_input_stream_read_byte (stream, cancellable, error))
    if (line->len < MAX_KEPT || (line->len == MAX_KEPT && !g_ascii_isspace (byte)))
      g_string_append_c (line, byte != '\0' ? (char) byte : '?');
  /* CR, CRLF and LF each end one line. */
  if (byte == '\r' &&
      (g_buffered_input_stream_get_available (stream) > 0 ||
       g_buffered_input_stream_fill (stream, -1, cancellable, error) > 0) &&
      *(const char *) g_buffered_input_stream_peek_buffer (stream, NULL) == '\n')
    g_buffered_input_stream_read_byte (stream, cancellable, error);
  if (g_str_has_prefix (line->str, UC_BYTE_ORDER_MARK))
    g_string_erase (line, 0, strlen (UC_BYTE_ORDER_MARK));
  g_string_truncate (line, strlen (g_strchomp (line->str)));
  return is_there;
}

/* @found and @expected are NULL for the end of the file. */
static void
report (UcSource *source, const char *file, gint64 line, const char *found, const char *expected)
{
  g_autofree char *valid = g_utf8_make_valid (found != NULL ? found : "", -1);
  g_autofree char *shown = uc_text_escape_controls (valid);
  g_autofree char *cause = NULL;
  UcFault *fault;

  if (found != NULL && g_str_has_prefix (found, "\xff\xfe"))
    cause = g_strdup (_ ("found answers in UTF-16, expected UTF-8"));
  else if (found == NULL)
    cause = g_strdup_printf (_ ("found the end of the answers, expected “%s”"), expected);
  else if (expected == NULL)
    cause = g_strdup_printf (_ ("found “%s”, expected no more answers"), shown);
  else
    cause = g_strdup_printf (_ ("found “%s”, expected “%s”"), shown, expected);

  source->n_faults++;
  fault = uc_fault_list_add (source->faults, cause);
  if (fault != NULL) {
    fault->file = g_strdup (file);
    fault->place.line = fault->gap.number = line;
  }
}

/* Adds a fault to @source for each line of @stream that differs from @minutes, an array of int.
 * @file names the stream in those faults. As a judge does, it ignores white space at the end of a
 * line, and blank lines at the end of the file. */
static gboolean
check_answer_file (GInputStream *stream, const GArray *minutes, const char *file, UcSource *source,
                   GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) buffered = g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream",
                                                    stream, "close-base-stream", FALSE, NULL);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GError) failure = NULL;

  for (gint64 number = 1;; number++) {
    const gboolean is_there =
      read_line (G_BUFFERED_INPUT_STREAM (buffered), line, cancellable, &failure);
    const int answer =
      number <= minutes->len ? g_array_index (minutes, int, number - 1) : UNKNOWN_ANSWER;
    g_autofree char *expected =
      answer != UNKNOWN_ANSWER ? uc_problem_make_answer (source->notes.problem, answer) : NULL;
    const gboolean is_spare = number > minutes->len && line->len > 0;

    if (failure != NULL) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
    if (is_spare || (expected != NULL && !g_str_equal (line->str, expected)))
      report (source, file, number, is_there ? line->str : NULL, expected);
    if (is_spare || g_str_has_prefix (line->str, "\xff\xfe") ||
        (!is_there && (expected != NULL || number > minutes->len)))
      return TRUE;
  }
}

char *
uc_test_name_from_input (const char *name)
{
  const gsize length = strlen (name);

  return g_strndup (name, length > strlen (".in") && uc_name_has_ending (name, "in")
                            ? length - strlen (".in")
                            : length);
}

static void
file_free (gpointer data)
{
  g_autofree File *file = data;

  g_free (file->name);
  g_free (file->sort_key);

  g_clear_pointer (&file->minutes, g_array_unref);
}

static void
skip (TestSet *self, File *file, const char *reason)
{
  file->role = UC_ROLE_NONE;
  g_ptr_array_add (self->source.skipped, g_strdup_printf (_ ("%s: %s"), file->name, reason));
}

static File *
add_file (TestSet *self, guint index, const UcMember *member, UcPart part)
{
  File *file = g_new (File, 1);

  *file = (File){ index, part.role, g_filename_display_name (member->path), .input = part.input };
  file->sort_key = uc_text_make_sort_key (file->name);
  if (part.reason != NULL)
    skip (self, file, part.reason);
  return file;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  const File *first = *(const File *const *) a;
  const File *second = *(const File *const *) b;
  const int order = strcmp (first->sort_key, second->sort_key);

  return order != 0 ? order : strcmp (first->name, second->name);
}

static void
list_files (TestSet *self)
{
  const GArray *members = uc_file_set_get_members (self->set);
  g_autofree UcPart *parts = uc_cast_members (members);
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();

  for (guint i = 0; i < members->len; i++)
    g_ptr_array_add (self->files,
                     add_file (self, i, &g_array_index (members, UcMember, i), parts[i]));
  g_ptr_array_extend (sorted, self->files, NULL, NULL);
  g_ptr_array_sort (sorted, compare_files);
  for (guint i = 0; i < sorted->len; i++)
    ((File *) sorted->pdata[i])->index = (int) i;
  self->source.test.count = (int) sorted->len;
}

static gboolean
name_failure (const File *file, GError **error)
{
  g_prefix_error (error, "%s: ", file->name);
  return FALSE;
}

static gboolean
start_file (TestSet *self, File *file, GError **error)
{
  g_autoptr (GInputStream) stream = uc_file_set_read (self->set, file->member, error);

  self->reading = stream != NULL
                    ? uc_judge_source_new_buffered (stream, self->source.notes.problem, 0,
                                                    self->keeps_text ? UC_JUDGE_SOURCE_KEEPS_TEXT
                                                                     : UC_JUDGE_SOURCE_PLAIN,
                                                    self->cancellable, error)
                    : NULL;
  if (self->reading == NULL)
    return name_failure (file, error);
  self->file = file;
  file->minutes = g_array_new (FALSE, FALSE, sizeof (int));
  g_free (self->test_name);
  self->source.test.name = self->test_name = uc_test_name_from_input (file->name);
  self->source.test.index = file->index;
  self->source.test.text = self->reading->test.text;
  return TRUE;
}

/* Leaves room for faulty dungeons, up to the one of this @number. */
static void
reserve_answers (File *file, gint64 number)
{
  while (file->minutes->len < number)
    g_array_append_vals (file->minutes, &(int){ UNKNOWN_ANSWER }, 1);
}

static void
take_faults (TestSet *self)
{
  GPtrArray *faults = self->reading->faults;

  self->source.n_faults += self->reading->n_faults;
  if (faults->len > 0)
    reserve_answers (self->file, ((UcFault *) faults->pdata[faults->len - 1])->gap.number);
  while (faults->len > 0 && self->source.faults->len < UC_MAX_LISTED_FAULTS) {
    UcFault *fault = g_ptr_array_steal_index (faults, 0);

    fault->file = g_strdup (self->file->name);
    fault->test_index = self->file->index;
    self->text_allowance -= fault->text != NULL ? (goffset) strlen (fault->text) : 0;
    if (self->text_allowance < 0)
      g_clear_pointer (&fault->text, g_free);
    g_ptr_array_add (self->source.faults, fault);
  }
}

static void
end_file (TestSet *self)
{
  self->source.notes.n_unended += self->reading->notes.n_unended;
  if (self->reading->notes.has_damaged_rows)
    self->file->role = UC_ROLE_INPUT;
  if (self->file->role == UC_ROLE_INPUT)
    take_faults (self);
  else
    skip (self, self->file, _ ("holds no judge input"));
  self->source.test.text = NULL;
  g_clear_pointer (&self->reading, uc_source_free);
}

static void
add_file_fault (TestSet *self, const File *file, const char *cause)
{
  UcFault *fault = uc_fault_list_add (self->source.faults, cause);

  self->source.n_faults++;
  if (fault != NULL)
    fault->file = g_strdup (file->name);
}

static gboolean
check_answers (TestSet *self, GError **error)
{
  for (guint i = 0; i < self->files->len; i++) {
    File *file = self->files->pdata[i];
    File *input = self->files->pdata[file->input];
    g_autoptr (GInputStream) stream = NULL;

    if (file->role != UC_ROLE_ANSWERS)
      continue;
    input->has_answers = TRUE;
    stream = uc_file_set_read (self->set, file->member, error);
    if (stream == NULL || !check_answer_file (stream, input->minutes, file->name, &self->source,
                                              self->cancellable, error))
      return name_failure (file, error);
  }
  return TRUE;
}

static gboolean
has_unknown_answer (const File *file)
{
  for (guint i = 0; i < file->minutes->len; i++)
    if (g_array_index (file->minutes, int, i) == UNKNOWN_ANSWER)
      return TRUE;
  return FALSE;
}

static gboolean
check_strictly (TestSet *self, const File *file, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;

  if (!file->has_answers)
    add_file_fault (self, file, _ ("found no answers, expected a .out or .ans of the same name"));
  /* Its fault is listed already. */
  if (has_unknown_answer (file))
    return TRUE;

  stream = uc_file_set_read (self->set, file->member, error);
  if (stream != NULL && uc_validate_into (stream, file->name, &self->source, error))
    return TRUE;
  return name_failure (file, error);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static int
compare_faults (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = uc_text_make_sort_key ((*(const UcFault *const *) a)->file);
  g_autofree char *second = uc_text_make_sort_key ((*(const UcFault *const *) b)->file);

  return strcmp (first, second);
}

static TestSet *test_set_new (UcFileSet *set, const UcProblem *problem, UcTestSetMode mode,
                              GCancellable *cancellable);

/* The faults of the set as one of @problem, or G_MAXINT64 if it cannot read every input. */
static gint64
count_faults (const TestSet *self, const UcProblem *problem)
{
  TestSet *trial = test_set_new (self->set, problem, self->mode, self->cancellable);
  g_autoptr (UcSource) source = &trial->source;

  trial->is_trial = TRUE;
  while (source->n_faults == 0) {
    g_autoptr (UcContent) content = NULL;
    int minutes;

    if (!uc_source_next (source, &content, NULL))
      break;
    if (content == NULL)
      return trial->has_sound_inputs ? source->n_faults : G_MAXINT64;
    if (!uc_solve_minutes (content->dungeon, &minutes, self->cancellable, NULL))
      break;
    uc_source_note_answer (source, minutes);
  }
  return G_MAXINT64;
}

/* NULL if there is none, or it is long. */
static GBytes *
read_first_input (const TestSet *self)
{
  for (guint i = 0; i < self->files->len; i++) {
    const File *file = self->files->pdata[i];
    g_autoptr (GInputStream) stream =
      file->role == UC_ROLE_INPUT ? uc_file_set_read (self->set, file->member, NULL) : NULL;
    g_autoptr (GBufferedInputStream) buffered =
      stream != NULL ? g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream", stream,
                                     "close-base-stream", FALSE, NULL)
                     : NULL;

    if (buffered != NULL)
      return uc_stream_peek_whole (buffered, self->cancellable);
  }
  return NULL;
}

/* Only the problems that read one input at least as well are tried on all, the best first. A few
 * wrong answers are the set's own, and do not speak against a problem. */
static void
suggest_problem (TestSet *self)
{
  UcSource *source = &self->source;
  const UcProblem *tried = source->notes.problem;
  g_autoptr (GBytes) input =
    source->n_faults + source->notes.n_unended > 0 ? read_first_input (self) : NULL;
  g_autoptr (GPtrArray) problems = input != NULL ? uc_problems_list () : NULL;
  int least;

  if (input == NULL)
    return;
  least = (int) uc_problem_match (tried, input, tried) + (source->n_faults == 0);
  for (int match = UC_MATCH_CANONICAL; match >= MAX (least, UC_MATCH_LOOSE); match--)
    for (guint i = 0; i < problems->len; i++) {
      const UcProblem *other = problems->pdata[i];
      const gint64 n_faults =
        other != tried && (int) uc_problem_match (other, input, tried) == match
          ? count_faults (self, other)
          : G_MAXINT64;

      if (n_faults <= source->n_faults / FAULTS_TO_ONE) {
        source->notes.suggested = other;
        source->notes.has_lasting_faults = n_faults > 0;
        return;
      }
    }
}

static gboolean
finish (TestSet *self, GError **error)
{
  gboolean has_input = FALSE;

  self->has_sound_inputs = self->source.n_faults == 0;
  if (!check_answers (self, error))
    return FALSE;
  for (guint i = 0; i < self->files->len; i++) {
    const File *file = self->files->pdata[i];

    has_input |= file->role == UC_ROLE_INPUT;
    if (file->role == UC_ROLE_INPUT && self->mode == UC_TEST_SET_STRICT &&
        !check_strictly (self, file, error))
      return FALSE;
  }
  g_ptr_array_sort (self->source.faults, compare_faults);
  g_ptr_array_sort (self->source.skipped, compare_lines);
  if (!has_input) {
    uc_fault_list_add (self->source.faults,
                       _ ("found no input, expected .in files or others that hold dungeons"));
    self->source.n_faults++;
  }
  if (!self->is_trial)
    suggest_problem (self);
  return TRUE;
}

static gboolean
next (UcSource *source, UcContent **content, GError **error)
{
  TestSet *self = (TestSet *) source;

  while (self->reading != NULL || self->n_started < self->files->len) {
    File *file = self->reading != NULL ? self->file : self->files->pdata[self->n_started++];
    g_autoptr (UcContent) nameless = NULL;
    g_autofree char *name = NULL;

    source->progress = (double) self->n_started / self->files->len;
    if (file->role != UC_ROLE_INPUT && file->role != UC_ROLE_CANDIDATE)
      continue;
    if (self->reading == NULL && !start_file (self, file, error))
      return FALSE;
    if (!uc_source_next (self->reading, &nameless, error))
      return name_failure (file, error);
    if (nameless == NULL) {
      end_file (self);
      continue;
    }
    file->role = UC_ROLE_INPUT;
    source->number = self->reading->number;
    reserve_answers (file, source->number);
    name = g_strdup_printf ("%s #%" G_GINT64_FORMAT, file->name, source->number);
    *content = uc_content_with_text (nameless, UC_FIELD_NAME, name);
    return TRUE;
  }
  return finish (self, error);
}

static void
note_answer (UcSource *source, int minutes)
{
  TestSet *self = (TestSet *) source;
  const gboolean has_answer = minutes != UC_TRAPPED || source->notes.problem->trapped != NULL;
  g_autofree char *objection =
    has_answer ? NULL : uc_problem_object_to_trap (source->notes.problem);

  if (has_answer)
    g_array_index (self->file->minutes, int, source->number - 1) = minutes;
  else
    add_file_fault (self, self->file, objection);
}

static void
clear (UcSource *source)
{
  TestSet *self = (TestSet *) source;

  g_clear_pointer (&self->reading, uc_source_free);
  if (!self->is_trial)
    uc_file_set_free (self->set);
  g_clear_object (&self->cancellable);
  g_ptr_array_unref (self->files);
  g_free (self->test_name);
}

static TestSet *
test_set_new (UcFileSet *set, const UcProblem *problem, UcTestSetMode mode,
              GCancellable *cancellable)
{
  static const UcSourceKind kind = { next, clear, note_answer };
  TestSet *self = uc_source_new (&kind, sizeof *self);

  self->source.notes.problem = problem;
  self->set = set;
  self->mode = mode;
  g_set_object (&self->cancellable, cancellable);
  self->files = g_ptr_array_new_with_free_func (file_free);
  self->text_allowance = UC_MAX_FAULT_TEXT;
  list_files (self);
  return self;
}

/* Sets @problem to that of the key file in @set, as a package of ours has. With several, or none,
 * it stays NULL. */
static gboolean
read_own_problem (UcFileSet *set, const UcProblem **problem, GError **error)
{
  const GArray *members = uc_file_set_get_members (set);
  g_autoptr (GInputStream) stream = NULL;
  g_autofree char *name = NULL;
  guint index = 0;
  int count = 0;

  for (guint i = 0; i < members->len; i++)
    if (uc_member_is_problem (&g_array_index (members, UcMember, i))) {
      index = i;
      count++;
    }
  if (count != 1)
    return TRUE;
  name = g_filename_display_name (g_array_index (members, UcMember, index).path);
  stream = uc_file_set_read (set, index, error);
  *problem = stream != NULL ? uc_problem_read (stream, name, error) : NULL;
  return *problem != NULL;
}

UcSource *
uc_test_set_open (GFile *file, const UcReadOptions *options, UcTestSetMode mode,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr (UcFileSet) set = uc_file_set_open (file, options, cancellable, error);
  const UcProblem *own = NULL;
  TestSet *self;

  if (set == NULL || (options->chosen_problem == NULL && !read_own_problem (set, &own, error)))
    return NULL;
  self = test_set_new (g_steal_pointer (&set), uc_read_options_get_problem (options, own), mode,
                       cancellable);
  self->keeps_text = options->keeps_text;
  return &self->source;
}
