#include "uc-assignment.h"

#include "uc-path.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

UcClass *
uc_class_new (const char *origin)
{
  const UcClass class = { NULL, g_strdup (origin),
                          g_ptr_array_new_with_free_func ((GDestroyNotify) uc_program_unref),
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                          g_ptr_array_new_with_free_func (g_free) };

  return g_memdup2 (&class, sizeof class);
}

void
uc_class_free (UcClass *self)
{
  g_free (self->name);
  g_free (self->origin);
  g_ptr_array_unref (self->programs);
  g_hash_table_unref (self->students);
  g_ptr_array_unref (self->skipped);
  g_free (self);
}

static GPtrArray *
grades_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) uc_grade_unref);
}

static gpointer
student_copy (gconstpointer data, gpointer unused)
{
  const UcStudent *self = data;
  const UcStudent copy = { g_strdup (self->name),
                           g_ptr_array_copy (self->grades, (GCopyFunc) (GCallback) uc_grade_ref,
                                             NULL),
                           g_strdup (self->chosen),
                           self->absence,
                           g_strdup (self->origin),
                           g_strdup (self->comment) };

  return g_memdup2 (&copy, sizeof copy);
}

static void
student_free (gpointer data)
{
  g_autofree UcStudent *self = data;

  g_free (self->name);
  g_ptr_array_unref (self->grades);
  g_free (self->chosen);
  g_free (self->origin);
  g_free (self->comment);
}

UcAssignment *
uc_assignment_new (const char *name, const UcRules *rules, GPtrArray *tests, const char *collection)
{
  UcAssignment self = { g_uuid_string_random (),
                        .name = g_strdup (name),
                        .created = g_get_real_time () / G_USEC_PER_SEC,
                        .rules = uc_rules_copy (rules),
                        .tests = g_ptr_array_ref (tests),
                        .collection = g_strdup (collection),
                        .students = g_ptr_array_new_with_free_func (student_free) };

  self.lineage = g_strdup (self.uuid);
  return g_memdup2 (&self, sizeof self);
}

UcAssignment *
uc_assignment_copy (const UcAssignment *self)
{
  UcAssignment *copy = g_memdup2 (self, sizeof *self);

  copy->uuid = g_strdup (self->uuid);
  copy->lineage = g_strdup (self->lineage);
  copy->name = g_strdup (self->name);
  copy->rules = uc_rules_copy (self->rules);
  g_ptr_array_ref (copy->tests);
  copy->collection = g_strdup (self->collection);
  copy->students = g_ptr_array_copy (self->students, student_copy, NULL);
  return copy;
}

void
uc_assignment_free (UcAssignment *self)
{
  g_free (self->uuid);
  g_free (self->lineage);
  g_free (self->name);
  uc_rules_free (self->rules);
  g_ptr_array_unref (self->tests);
  g_free (self->collection);
  g_ptr_array_unref (self->students);
  g_free (self);
}

UcStudent *
uc_assignment_find_student (const UcAssignment *self, const char *name)
{
  for (guint i = 0; i < self->students->len; i++)
    if (g_str_equal (((const UcStudent *) self->students->pdata[i])->name, name))
      return self->students->pdata[i];
  return NULL;
}

UcStudent *
uc_assignment_ensure_student (UcAssignment *self, const char *name)
{
  UcStudent *student = uc_assignment_find_student (self, name);
  guint first = 0;

  if (student != NULL)
    return student;
  for (guint end = self->students->len; first < end;) {
    const guint middle = (first + end) / 2;

    if (uc_text_compare (((const UcStudent *) self->students->pdata[middle])->name, name) < 0)
      first = middle + 1;
    else
      end = middle;
  }
  student = g_new (UcStudent, 1);
  *student = (UcStudent){ g_strdup (name), grades_new (), .origin = g_strdup (""), g_strdup ("") };
  g_ptr_array_insert (self->students, (int) first, student);
  return student;
}

void
uc_assignment_set_comment (UcAssignment *self, const char *name, const char *comment)
{
  UcStudent *student = uc_assignment_ensure_student (self, name);

  g_free (student->comment);
  student->comment = g_strdup (comment);
  if (*comment == '\0' && *student->origin == '\0' && student->grades->len == 0)
    g_ptr_array_remove (self->students, student);
}

/* Takes over @grade. */
static void
put_grade (const UcStudent *student, guint index, UcGrade *grade)
{
  uc_grade_unref (student->grades->pdata[index]);
  student->grades->pdata[index] = grade;
}

static const UcGrade *
get_grade (const UcStudent *student, guint index)
{
  return student->grades->pdata[index];
}

static gboolean
tests_equal (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < a->len && a->len == b->len; i++) {
    const UcTestFile *first = a->pdata[i];
    const UcTestFile *second = b->pdata[i];

    if (!g_str_equal (first->name, second->name) || !g_bytes_equal (first->input, second->input))
      return FALSE;
  }
  return a->len == b->len;
}

gboolean
uc_assignment_set_rules (UcAssignment *self, const UcRules *rules, GPtrArray *tests,
                         const char *collection)
{
  g_autoptr (UcRules) old_rules = self->rules;
  G_GNUC_UNUSED g_autofree char *old_collection = self->collection;

  self->rules = uc_rules_copy (rules);
  self->collection = g_strdup (collection);
  if (uc_rules_equal (old_rules, self->rules) && tests_equal (self->tests, tests))
    return FALSE;
  g_ptr_array_ref (tests);
  g_ptr_array_unref (self->tests);
  self->tests = tests;
  for (guint i = 0; i < self->students->len; i++) {
    const UcStudent *student = self->students->pdata[i];

    for (guint j = 0; j < student->grades->len; j++)
      put_grade (student, j, uc_grade_new (get_grade (student, j)->program, tests));
  }
  return TRUE;
}

static const UcGrade *
find_alike (const GPtrArray *grades, const UcProgram *program)
{
  for (guint i = 0; i < grades->len; i++)
    if (uc_programs_are_alike (((const UcGrade *) grades->pdata[i])->program, program))
      return grades->pdata[i];
  return NULL;
}

static UcGrade *
renew_grade (const UcAssignment *self, const UcStudent *student, const UcProgram *program)
{
  const UcGrade *old = find_alike (student->grades, program);
  UcGrade *grade;

  if (old == NULL || !uc_grade_is_finished (old))
    return uc_grade_new (program, self->tests);
  grade = uc_grade_copy (old);
  uc_program_unref (grade->program);
  grade->program = uc_program_ref (program);
  return grade;
}

/* Returns how many of the student's sources are lost by it. */
static int
renew_student (const UcAssignment *self, UcStudent *student, const UcClass *class)
{
  g_autoptr (GPtrArray) grades = grades_new ();
  int n_lost = 0;

  for (guint i = 0; i < class->programs->len; i++)
    if (g_str_equal (((const UcProgram *) class->programs->pdata[i])->student, student->name))
      g_ptr_array_add (grades, renew_grade (self, student, class->programs->pdata[i]));
  /* A second collecting has empty folders for those who were in time for the first. */
  if (grades->len == 0 && student->grades->len > 0 && !g_str_equal (student->origin, class->origin))
    return 0;
  for (guint i = 0; i < student->grades->len; i++)
    n_lost += get_grade (student, i)->program->content != NULL &&
              find_alike (grades, get_grade (student, i)->program) == NULL;
  g_ptr_array_unref (student->grades);
  student->grades = g_steal_pointer (&grades);
  student->absence = GPOINTER_TO_INT (g_hash_table_lookup (class->students, student->name));
  g_free (student->origin);
  student->origin = g_strdup (class->origin);
  return n_lost;
}

/* A folder that was renamed, or is read in another encoding, is known by its source. */
static void
follow_renaming (UcAssignment *self, UcStudent *gone, const UcClass *class)
{
  const char *found = NULL;

  for (guint i = 0; i < class->programs->len; i++) {
    const UcProgram *program = class->programs->pdata[i];

    if (uc_assignment_find_student (self, program->student) != NULL ||
        find_alike (gone->grades, program) == NULL)
      continue;
    if (found != NULL && !g_str_equal (found, program->student))
      return;
    found = program->student;
  }
  if (found != NULL) {
    UcStudent *heir = uc_assignment_ensure_student (self, found);
    const UcStudent blank = *heir;

    *heir =
      (UcStudent){ blank.name, gone->grades, gone->chosen, .origin = blank.origin, gone->comment };
    *gone = (UcStudent){ gone->name, blank.grades, .origin = gone->origin, blank.comment };
  }
}

int
uc_assignment_take_class (UcAssignment *self, const UcClass *class, UcUptake uptake)
{
  g_autoptr (GPtrArray) gone = g_ptr_array_new ();
  g_autofree const char **names =
    (const char **) g_hash_table_get_keys_as_array (class->students, NULL);
  int n_lost = 0;

  for (guint i = 0; i < self->students->len && uptake.student == NULL; i++) {
    UcStudent *student = self->students->pdata[i];

    if (g_str_equal (student->origin, class->origin) &&
        !g_hash_table_contains (class->students, student->name))
      g_ptr_array_add (gone, student);
  }
  for (guint i = 0; i < gone->len; i++) {
    UcStudent *student = gone->pdata[i];

    follow_renaming (self, student, class);
    n_lost += renew_student (self, student, class);
    if (*student->comment == '\0')
      g_ptr_array_remove (self->students, student);
  }
  for (const char **name = names; *name != NULL; name++) {
    UcStudent *student = uptake.student == NULL || g_str_equal (*name, uptake.student)
                           ? uc_assignment_ensure_student (self, *name)
                           : NULL;

    if (student != NULL &&
        (!uptake.is_read_again || student->grades->len == 0 || *student->origin == '\0' ||
         g_str_equal (student->origin, class->origin)))
      n_lost += renew_student (self, student, class);
  }
  return n_lost;
}

const UcGrade *
uc_assignment_find_grade (const UcAssignment *self, const UcProgram *program)
{
  const UcStudent *student = uc_assignment_find_student (self, program->student);

  for (guint i = 0; student != NULL && i < student->grades->len; i++)
    if (get_grade (student, i)->program == program)
      return get_grade (student, i);
  return NULL;
}

gboolean
uc_assignment_offer_grade (UcAssignment *self, UcGrade *grade)
{
  const UcStudent *student = uc_assignment_find_student (self, grade->program->student);
  const UcGrade *old = uc_assignment_find_grade (self, grade->program);
  guint index;

  if (old == NULL || (uc_grade_is_finished (old) && uc_grade_get_score (old) >= 0 &&
                      (grade->state != UC_GRADE_DONE || grade->error != NULL)))
    return FALSE;
  g_ptr_array_find (student->grades, old, &index);
  put_grade (student, index, uc_grade_ref (grade));
  return TRUE;
}

void
uc_assignment_stop (UcAssignment *self)
{
  for (guint i = 0; i < self->students->len; i++) {
    const UcStudent *student = self->students->pdata[i];

    for (guint j = 0; j < student->grades->len; j++)
      if (get_grade (student, j)->state != UC_GRADE_DONE) {
        UcGrade *stopped = uc_grade_copy (get_grade (student, j));

        uc_grade_stop (stopped);
        put_grade (student, j, stopped);
      }
  }
}

GPtrArray *
uc_assignment_list_programs (const UcAssignment *self, gboolean only_unfinished)
{
  GPtrArray *programs = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_program_unref);

  for (guint i = 0; i < self->students->len; i++) {
    const UcStudent *student = self->students->pdata[i];

    for (guint j = 0; j < student->grades->len; j++)
      if (!only_unfinished || !uc_grade_is_finished (get_grade (student, j)))
        g_ptr_array_add (programs, uc_program_ref (get_grade (student, j)->program));
  }
  return programs;
}

/* Among equal scores, a source with a known mistake is more likely to be meant for this problem
 * than one that fails for no known reason. One that passes is better without any. */
static double
rank (const UcGrade *grade, const UcStudent *student, const UcRules *rules)
{
  const char *slash = strrchr (grade->program->name, '/');
  const double score = uc_grade_get_score (grade);
  const gboolean has_cause = grade->reason != NULL && grade->reason->cause != UC_CAUSE_NONE;

  if (g_strcmp0 (grade->program->name, student->chosen) == 0)
    return G_MAXDOUBLE;
  if (grade->program->language == &uc_language_other)
    return -G_MAXDOUBLE;
  return 1000 * uc_name_has_stem (slash != NULL ? slash + 1 : grade->program->name,
                                  uc_rules_get_files (rules)) +
         score + 1e-6 * (score == 100 ? grade->reason == NULL : has_cause);
}

const UcGrade *
uc_student_get_grade (const UcStudent *self, const UcRules *rules)
{
  const UcGrade *best = NULL;

  for (guint i = 0; i < self->grades->len; i++)
    if (best == NULL || rank (get_grade (self, i), self, rules) > rank (best, self, rules))
      best = get_grade (self, i);
  return best;
}

gboolean
uc_assignments_differ_in_rules (const UcAssignment *a, const UcAssignment *b)
{
  return a->tests != b->tests || !uc_rules_equal (a->rules, b->rules) ||
         g_strcmp0 (a->collection, b->collection) != 0;
}

/* Each single test is not worth a write. */
static gboolean
grades_differ (const UcGrade *a, const UcGrade *b)
{
  return a != b && (a->program != b->program || MAX (a->state, b->state) > UC_GRADE_RUNNING);
}

gboolean
uc_students_differ_in_work (const UcStudent *a, const UcStudent *b)
{
  for (guint i = 0; i < MIN (a->grades->len, b->grades->len); i++)
    if (grades_differ (get_grade (a, i), get_grade (b, i)))
      return TRUE;
  return a->grades->len != b->grades->len || a->absence != b->absence ||
         g_strcmp0 (a->chosen, b->chosen) != 0 || !g_str_equal (a->origin, b->origin);
}

gboolean
uc_assignments_differ (const UcAssignment *a, const UcAssignment *b)
{
  for (guint i = 0; i < MIN (a->students->len, b->students->len); i++) {
    const UcStudent *first = a->students->pdata[i];
    const UcStudent *second = b->students->pdata[i];

    if (!g_str_equal (first->name, second->name) ||
        !g_str_equal (first->comment, second->comment) ||
        uc_students_differ_in_work (first, second))
      return TRUE;
  }
  return a->students->len != b->students->len || uc_assignments_differ_in_rules (a, b);
}

UcAssignmentSummary *
uc_assignment_summary_copy (const UcAssignmentSummary *self)
{
  UcAssignmentSummary *copy = g_memdup2 (self, sizeof *self);

  copy->uuid = g_strdup (self->uuid);
  copy->name = g_strdup (self->name);
  g_hash_table_ref (copy->scores);
  return copy;
}

void
uc_assignment_summary_free (UcAssignmentSummary *self)
{
  g_free (self->uuid);
  g_free (self->name);
  g_hash_table_unref (self->scores);
  g_free (self);
}

double
uc_assignment_summary_get_mean (const UcAssignmentSummary *self)
{
  GHashTableIter scores;
  gpointer score;
  double sum = 0;
  int count = 0;

  for (g_hash_table_iter_init (&scores, self->scores);
       g_hash_table_iter_next (&scores, NULL, &score);)
    if (*(const double *) score >= 0) {
      sum += *(const double *) score;
      count++;
    }
  return count > 0 ? sum / count : -1;
}

char *
uc_assignment_summary_describe (const UcAssignmentSummary *self)
{
  const double mean = uc_assignment_summary_get_mean (self);
  const int total = (int) g_hash_table_size (self->scores);

  return mean >= 0 ? g_strdup_printf (_ ("%d of %d accepted, mean score %.0f"), self->n_accepted,
                                      total, mean)
                   : g_strdup_printf (_ ("%d of %d accepted"), self->n_accepted, total);
}
