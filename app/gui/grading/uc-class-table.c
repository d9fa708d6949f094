#include "uc-class-table.h"

#include "uc-attempt-view.h"
#include "uc-choices.h"
#include "uc-feedback.h"
#include "uc-grade-row.h"
#include "uc-resources.h"

struct _UcClassTable {
  GtkBox parent_instance;

  UcGradeRow *heading;
  GtkListBox *rows;
  GtkLabel *passed;
  UcAttemptView *test_view;

  GArray *standings;
  GArray *lines; /* The UcGradeLine of each row. */
  char *student; /* Of the selected row, */
  char *program; /* and its program if the user has chosen that among several. */
  int test;      /* The chosen test, or -1 for the first failure. */
  gboolean is_updating;
};

static guint selected_signal;

G_DEFINE_FINAL_TYPE (UcClassTable, uc_class_table, GTK_TYPE_BOX)

static const UcGradeLine *
get_line (UcClassTable *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);

  return row != NULL ? &g_array_index (self->lines, UcGradeLine, gtk_list_box_row_get_index (row))
                     : NULL;
}

const UcStanding *
uc_class_table_get_standing (UcClassTable *self)
{
  g_return_val_if_fail (UC_IS_CLASS_TABLE (self), NULL);

  return get_line (self) != NULL ? get_line (self)->standing : NULL;
}

const UcGrade *
uc_class_table_get_grade (UcClassTable *self)
{
  g_return_val_if_fail (UC_IS_CLASS_TABLE (self), NULL);

  return get_line (self) != NULL ? get_line (self)->grade : NULL;
}

/* The index of the test that is shown, or -1. */
static int
get_test (UcClassTable *self)
{
  const UcGrade *grade = uc_class_table_get_grade (self);
  guint index;

  if (grade == NULL)
    return -1;
  if (self->test >= 0)
    return MIN (self->test, (int) grade->tests->len - 1);
  return g_ptr_array_find (grade->attempts, uc_grade_summarize (grade).failure, &index)
           ? (int) index
           : -1;
}

static void
show_test (UcClassTable *self)
{
  const UcGrade *grade = uc_class_table_get_grade (self);
  g_autofree char *passed = grade != NULL ? uc_grade_describe_score (grade) : g_strdup ("");
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    uc_grade_row_mark_test (UC_GRADE_ROW (gtk_list_box_row_get_child (row)),
                            gtk_list_box_row_is_selected (row) ? get_test (self) : -1);
  gtk_widget_set_visible (GTK_WIDGET (self->test_view), grade != NULL);
  uc_label_show_or_hide (self->passed, passed);
  if (grade != NULL)
    uc_attempt_view_show_test (self->test_view, grade, get_test (self));
}

static void
remember_selection (UcClassTable *self, gboolean with_program)
{
  const UcGradeLine *line = get_line (self);

  g_free (self->student);
  g_free (self->program);
  self->student = g_strdup (line != NULL ? line->standing->name : NULL);
  self->program = g_strdup (
    line != NULL && line->grade != NULL && with_program ? line->grade->program->name : NULL);
  self->test = -1;
}

static void
on_row_selected (UcClassTable *self, GtkListBoxRow *row)
{
  if (row == NULL || self->is_updating)
    return;
  remember_selection (self, TRUE);
  show_test (self);
  g_signal_emit (self, selected_signal, 0);
}

static void
on_test_picked (UcClassTable *self, int test, GtkWidget *grade_row)
{
  gtk_list_box_select_row (self->rows, GTK_LIST_BOX_ROW (gtk_widget_get_parent (grade_row)));
  self->test = test;
  show_test (self);
}

void
uc_class_table_step (UcClassTable *self, int offset)
{
  g_return_if_fail (UC_IS_CLASS_TABLE (self));

  self->test = MAX (get_test (self) + offset, 0);
  show_test (self);
}

static void
add_line (UcClassTable *self, UcGradebook *gradebook, const UcStanding *standing,
          const UcGrade *grade, gboolean is_compared)
{
  const UcGradeLine line = { standing, grade, is_compared,
                             grade != NULL && uc_gradebook_get_state (gradebook, grade->program) <=
                                                UC_GRADE_CHECKING };
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, (int) self->lines->len);
  GtkWidget *child =
    row != NULL ? gtk_list_box_row_get_child (row) : g_object_new (UC_TYPE_GRADE_ROW, NULL);

  if (row == NULL) {
    g_signal_connect_object (child, "test-picked", G_CALLBACK (on_test_picked), self,
                             G_CONNECT_SWAPPED);
    gtk_list_box_append (self->rows, child);
  }
  uc_grade_row_show (UC_GRADE_ROW (child), &line);
  g_array_append_val (self->lines, line);
}

/* The row of the remembered program, or else of its student, or else -1. */
static int
find_selection (UcClassTable *self)
{
  int found = -1;

  for (guint i = 0; i < self->lines->len; i++) {
    const UcGradeLine *line = &g_array_index (self->lines, UcGradeLine, i);

    if (g_strcmp0 (line->standing->name, self->student) == 0 &&
        (found < 0 || g_strcmp0 (line->grade->program->name, self->program) == 0))
      found = (int) i;
  }
  return found;
}

static void
restore_selection (UcClassTable *self)
{
  const int index = find_selection (self);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, MAX (index, 0));

  if (row != NULL && !gtk_list_box_row_is_selected (row)) {
    gtk_list_box_select_row (self->rows, row);
    if (gtk_widget_get_focus_child (GTK_WIDGET (self->rows)) != NULL)
      gtk_widget_grab_focus (GTK_WIDGET (row));
  }
  if (index < 0)
    remember_selection (self, FALSE);
}

void
uc_class_table_show (UcClassTable *self, UcGradebook *gradebook, GArray *standings,
                     gboolean is_compared)
{
  g_return_if_fail (UC_IS_CLASS_TABLE (self));

  G_GNUC_UNUSED g_autoptr (GArray) old = self->standings;

  self->standings = standings != NULL ? g_array_ref (standings) : NULL;
  self->is_updating = TRUE;
  g_array_set_size (self->lines, 0);
  for (guint i = 0; standings != NULL && i < standings->len; i++) {
    const UcStanding *standing = &g_array_index (standings, UcStanding, i);

    add_line (self, gradebook, standing, standing->grade, is_compared);
    for (guint j = 0; standing->grade != NULL && j < standing->student->grades->len; j++)
      if (standing->student->grades->pdata[j] != standing->grade)
        add_line (self, gradebook, standing, standing->student->grades->pdata[j], is_compared);
  }
  uc_list_box_truncate (self->rows, (int) self->lines->len);
  restore_selection (self);
  self->is_updating = FALSE;
  if (standings != NULL)
    uc_grade_row_show_heading (self->heading, uc_gradebook_get_assignment (gradebook)->tests->len,
                               is_compared);
  show_test (self);
}

void
uc_class_table_focus (UcClassTable *self, const UcGrade *grade)
{
  g_return_if_fail (UC_IS_CLASS_TABLE (self));

  for (guint i = 0; grade != NULL && i < self->lines->len; i++)
    if (g_array_index (self->lines, UcGradeLine, i).grade == grade)
      gtk_list_box_select_row (self->rows, gtk_list_box_get_row_at_index (self->rows, (int) i));
  if (get_line (self) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->rows)));
}

static void
uc_class_table_finalize (GObject *object)
{
  UcClassTable *self = UC_CLASS_TABLE (object);

  g_clear_pointer (&self->standings, g_array_unref);
  g_array_unref (self->lines);
  g_free (self->student);
  g_free (self->program);

  G_OBJECT_CLASS (uc_class_table_parent_class)->finalize (object);
}

static void
uc_class_table_class_init (UcClassTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_class_table_finalize;
  selected_signal = g_signal_new ("selected", UC_TYPE_CLASS_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  g_type_ensure (UC_TYPE_ATTEMPT_VIEW);
  g_type_ensure (UC_TYPE_GRADE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/class-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcClassTable, heading);
  gtk_widget_class_bind_template_child (widget_class, UcClassTable, rows);
  gtk_widget_class_bind_template_child (widget_class, UcClassTable, passed);
  gtk_widget_class_bind_template_child (widget_class, UcClassTable, test_view);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
uc_class_table_init (UcClassTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->lines = g_array_new (FALSE, FALSE, sizeof (UcGradeLine));
  self->test = -1;
}
