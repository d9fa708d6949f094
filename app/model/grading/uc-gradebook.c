#include "uc-gradebook.h"

#include "uc-encoding.h"

#include <glib/gi18n-lib.h>

/* What an item shares with the worker of one run. Each of the two holds a reference. */
typedef struct {
  GCancellable *cancellable;
  UcGrade *latest; /* Exchanged atomically. */
} Run;

struct _UcGradeItem {
  GObject parent_instance;

  UcGrade *grade;
  Run *run;
};

static guint item_changed_signal;

G_DEFINE_FINAL_TYPE (UcGradeItem, uc_grade_item, G_TYPE_OBJECT)

static void
run_clear (gpointer data)
{
  Run *run = data;

  g_object_unref (run->cancellable);
  g_clear_pointer (&run->latest, uc_grade_free);
}

static void
run_unref (Run *run)
{
  g_atomic_rc_box_release_full (run, run_clear);
}

static void
on_graded (UcGrade *grade, gpointer data)
{
  Run *run = data;
  const gboolean is_last = grade->state == UC_GRADE_DONE;
  UcGrade *unseen = g_atomic_pointer_exchange (&run->latest, grade);

  g_clear_pointer (&unseen, uc_grade_free);
  if (is_last)
    run_unref (run);
}

static void
set_grade (UcGradeItem *self, UcGrade *grade)
{
  uc_grade_free (self->grade);
  self->grade = grade;
  g_signal_emit (self, item_changed_signal, 0);
}

static UcGradeItem *
item_new (const UcProgram *program, GPtrArray *tests)
{
  UcGradeItem *self = g_object_new (UC_TYPE_GRADE_ITEM, NULL);

  self->grade = uc_grade_new (program, tests);
  return self;
}

const UcGrade *
uc_grade_item_get_grade (UcGradeItem *self)
{
  g_return_val_if_fail (UC_IS_GRADE_ITEM (self), NULL);

  return self->grade;
}

static void
cancel_item (UcGradeItem *self)
{
  if (self->run != NULL)
    g_cancellable_cancel (self->run->cancellable);
}

/* Has @grader judge the program from the start, in place of any run before. */
static void
start_item (UcGradeItem *self, UcGrader *grader)
{
  cancel_item (self);
  g_clear_pointer (&self->run, run_unref);
  self->run = g_atomic_rc_box_new0 (Run);
  self->run->cancellable = g_cancellable_new ();
  uc_grader_add (grader, self->grade->program, self->run->cancellable, on_graded,
                 g_atomic_rc_box_acquire (self->run));
  set_grade (self, uc_grade_new (self->grade->program, self->grade->tests));
}

/* Takes in what the grader has found since the last call, and tells whether more is to come. */
static gboolean
poll_item (UcGradeItem *self)
{
  UcGrade *latest = self->run != NULL ? g_atomic_pointer_exchange (&self->run->latest, NULL) : NULL;

  if (latest != NULL)
    set_grade (self, latest);
  return self->grade->state != UC_GRADE_DONE;
}

static void
uc_grade_item_dispose (GObject *object)
{
  UcGradeItem *self = UC_GRADE_ITEM (object);

  cancel_item (self);
  g_clear_pointer (&self->run, run_unref);
  g_clear_pointer (&self->grade, uc_grade_free);

  G_OBJECT_CLASS (uc_grade_item_parent_class)->dispose (object);
}

static void
uc_grade_item_class_init (UcGradeItemClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = uc_grade_item_dispose;
  item_changed_signal = g_signal_new ("changed", UC_TYPE_GRADE_ITEM, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_grade_item_init (UcGradeItem *self)
{
}

enum { POLL_MS = 100 };

struct _UcGradebook {
  GObject parent_instance;

  GPtrArray *tests;
  UcRules *rules;
  UcGrader *grader;
  GListStore *items;
  GPtrArray *item_array; /* The same items, unowned. */
  guint poll_source;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcGradebook, uc_gradebook, G_TYPE_OBJECT)

static const UcGrade *
get_grade (UcGradebook *self, guint index)
{
  return uc_grade_item_get_grade (self->item_array->pdata[index]);
}

static gboolean
on_poll (gpointer data)
{
  UcGradebook *self = data;
  gboolean is_busy = FALSE;

  for (guint i = 0; i < self->item_array->len; i++)
    is_busy |= poll_item (self->item_array->pdata[i]);
  if (!is_busy)
    self->poll_source = 0;
  g_signal_emit (self, changed_signal, 0);
  return is_busy;
}

UcGradebook *
uc_gradebook_new (GPtrArray *tests, const UcRules *rules)
{
  UcGradebook *self = g_object_new (UC_TYPE_GRADEBOOK, NULL);

  self->tests = g_ptr_array_ref (tests);
  self->rules = uc_rules_copy (rules);
  self->grader = uc_grader_new (tests, rules, (UcGraderPlan){ UC_GRADE_CHECKING, TRUE });
  return self;
}

GListModel *
uc_gradebook_get_items (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), NULL);

  return G_LIST_MODEL (self->items);
}

int
uc_gradebook_find (UcGradebook *self, const char *path)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), -1);

  for (guint i = 0; i < self->item_array->len; i++)
    if (g_strcmp0 (get_grade (self, i)->program->path, path) == 0)
      return (int) i;
  return -1;
}

void
uc_gradebook_grade (UcGradebook *self, const UcProgram *program)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self));

  int index = uc_gradebook_find (self, program->path);

  if (index < 0) {
    g_autoptr (UcGradeItem) item = item_new (program, self->tests);

    index = (int) self->item_array->len;
    g_ptr_array_add (self->item_array, item);
    g_list_store_append (self->items, item);
  }
  start_item (self->item_array->pdata[index], self->grader);
  if (self->poll_source == 0)
    self->poll_source = g_timeout_add (POLL_MS, on_poll, self);
}

void
uc_gradebook_stop (UcGradebook *self)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self));

  for (guint i = 0; i < self->item_array->len; i++)
    cancel_item (self->item_array->pdata[i]);
}

gboolean
uc_gradebook_is_busy (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), FALSE);

  return self->poll_source != 0;
}

char *
uc_gradebook_summarize (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), NULL);

  const int total = (int) self->item_array->len;
  int n_tested = 0;
  int n_accepted = 0;
  int n_judged = 0;

  for (int i = 0; i < total; i++) {
    const UcGradeSummary summary = uc_grade_summarize (get_grade (self, i));

    n_tested += get_grade (self, i)->state >= UC_GRADE_CHECKING;
    n_judged += summary.has_verdict;
    n_accepted += summary.has_verdict && summary.verdict == UC_VERDICT_AC;
  }
  if (n_tested < total)
    return g_strdup_printf (_ ("Judged %d of %d…"), n_tested, total);
  if (uc_gradebook_is_busy (self))
    return g_strdup_printf (_ ("%d of %d accepted; checking, and looking for reasons…"), n_accepted,
                            total);
  if (n_judged < total)
    return g_strdup_printf (_ ("%d of %d accepted, %d not judged"), n_accepted, total,
                            total - n_judged);
  return g_strdup_printf (_ ("%d of %d accepted"), n_accepted, total);
}

char *
uc_gradebook_describe_limits (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), NULL);

  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Each test has %g s and %d MB"), self->rules->seconds,
                   self->rules->megabytes);
  for (guint i = 0; i < self->item_array->len; i++) {
    const UcLanguage *language = get_grade (self, i)->program->language;
    g_autofree char *allowance =
      g_hash_table_add (seen, (gpointer) language)
        ? uc_language_describe_allowance (language, uc_rules_get_limits (self->rules))
        : NULL;

    if (allowance != NULL)
      g_string_append_printf (text, " · %s", allowance);
  }
  if (self->rules->files != NULL)
    g_string_append_printf (text, " · %s.in, %s.out", self->rules->files, self->rules->files);
  if (self->rules->flags != NULL)
    g_string_append_printf (text, " · %s", self->rules->flags);
  if (self->rules->is_contest)
    g_string_append_printf (text, " · %s", _ ("Contest rules"));
  if (self->rules->isolation == UC_ISOLATION_NONE)
    g_string_append_printf (text, " · %s", _ ("No sandbox"));
  return g_string_free (text, FALSE);
}

GBytes *
uc_gradebook_to_csv (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), NULL);

  g_autofree char *header = uc_grade_make_csv_header (self->tests);
  GString *text = g_string_append (g_string_new (UC_BYTE_ORDER_MARK), header);

  for (guint i = 0; i < self->item_array->len; i++) {
    g_autofree char *line = uc_grade_to_csv (get_grade (self, i), NULL);

    g_string_append (text, line);
  }
  return g_string_free_to_bytes (text);
}

static gpointer
free_grader (gpointer grader)
{
  uc_grader_free (grader);
  return NULL;
}

static void
uc_gradebook_finalize (GObject *object)
{
  UcGradebook *self = UC_GRADEBOOK (object);

  uc_gradebook_stop (self);
  /* That waits for the workers, which the main thread must not. */
  g_thread_unref (g_thread_new ("grader", free_grader, self->grader));
  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_ptr_array_unref (self->item_array);
  g_object_unref (self->items);
  g_ptr_array_unref (self->tests);
  uc_rules_free (self->rules);

  G_OBJECT_CLASS (uc_gradebook_parent_class)->finalize (object);
}

static void
uc_gradebook_class_init (UcGradebookClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_gradebook_finalize;
  changed_signal = g_signal_new ("changed", UC_TYPE_GRADEBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
uc_gradebook_init (UcGradebook *self)
{
  self->items = g_list_store_new (UC_TYPE_GRADE_ITEM);
  self->item_array = g_ptr_array_new ();
}
