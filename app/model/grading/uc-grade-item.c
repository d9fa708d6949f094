#include "uc-grade-item.h"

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

static guint changed_signal;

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
  g_signal_emit (self, changed_signal, 0);
}

UcGradeItem *
uc_grade_item_new (const UcProgram *program, GPtrArray *tests)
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

void
uc_grade_item_start (UcGradeItem *self, UcGrader *grader)
{
  g_return_if_fail (UC_IS_GRADE_ITEM (self));

  uc_grade_item_cancel (self);
  g_clear_pointer (&self->run, run_unref);
  self->run = g_atomic_rc_box_new0 (Run);
  self->run->cancellable = g_cancellable_new ();
  uc_grader_add (grader, self->grade->program, self->run->cancellable, on_graded,
                 g_atomic_rc_box_acquire (self->run));
  set_grade (self, uc_grade_new (self->grade->program, self->grade->tests));
}

void
uc_grade_item_cancel (UcGradeItem *self)
{
  g_return_if_fail (UC_IS_GRADE_ITEM (self));

  if (self->run != NULL)
    g_cancellable_cancel (self->run->cancellable);
}

gboolean
uc_grade_item_poll (UcGradeItem *self)
{
  g_return_val_if_fail (UC_IS_GRADE_ITEM (self), FALSE);

  UcGrade *latest = self->run != NULL ? g_atomic_pointer_exchange (&self->run->latest, NULL) : NULL;

  if (latest != NULL)
    set_grade (self, latest);
  return self->grade->state != UC_GRADE_DONE;
}

static void
uc_grade_item_dispose (GObject *object)
{
  UcGradeItem *self = UC_GRADE_ITEM (object);

  uc_grade_item_cancel (self);
  g_clear_pointer (&self->run, run_unref);
  g_clear_pointer (&self->grade, uc_grade_free);

  G_OBJECT_CLASS (uc_grade_item_parent_class)->dispose (object);
}

static void
uc_grade_item_class_init (UcGradeItemClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = uc_grade_item_dispose;
  changed_signal = g_signal_new ("changed", UC_TYPE_GRADE_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
uc_grade_item_init (UcGradeItem *self)
{
}
