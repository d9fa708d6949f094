#include "uc-grade-view.h"

#include "uc-attempt-view.h"
#include "uc-dungeon-picture.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcGradeView {
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *verdict;
  GtkLabel *diagnosis;
  GtkLabel *place;
  GtkLabel *usage;
  UcAttemptView *attempt;
  GtkLabel *smallest_heading;
  GtkWidget *smallest;
  UcDungeonPicture *earlier_picture;
  UcDungeonPicture *picture;
  UcAttemptView *smallest_attempt;
};

G_DEFINE_FINAL_TYPE (UcGradeView, uc_grade_view, GTK_TYPE_BOX)

static char *
describe_place (const UcTestFile *test, const UcAttempt *attempt, UcVerdict overall)
{
  g_autofree char *name = uc_text_ellipsize (test->name);

  if (attempt->number > 0)
    return g_strdup_printf (_ ("Test %s, dungeon %d"), name, attempt->number);
  if (attempt->verdict == overall && overall != UC_VERDICT_AC)
    return g_strdup_printf (_ ("Test %s"), name);
  return g_strdup_printf (_ ("Test %s: %s"), name, uc_verdict_get_title (attempt->verdict));
}

static void
show_test (UcGradeView *self, const UcGrade *grade, int test)
{
  const UcGradeSummary summary = uc_grade_summarize (grade);
  const UcAttempt *attempt =
    test >= 0 && test < (int) grade->attempts->len ? grade->attempts->pdata[test] : NULL;
  g_autofree char *place = attempt != NULL
                             ? describe_place (grade->tests->pdata[test], attempt, summary.verdict)
                             : g_strdup ("");
  g_autofree char *usage =
    attempt != NULL ? g_strdup_printf (_ ("%.2f s, %.1f MB"), (double) attempt->cpu_ms / 1000,
                                       (double) attempt->peak_memory / (1 << 20))
    : summary.seconds >= 0
      ? g_strdup_printf (_ ("At most %.2f s and %.1f MB"), summary.seconds, summary.megabytes)
      : g_strdup ("");

  uc_label_show_or_hide (self->place, place);
  uc_label_show_or_hide (self->usage, usage);
  uc_attempt_view_show (self->attempt, attempt, grade->compiler_messages);
}

/* It draws the dungeon that fails, and the one before it. */
static void
show_smallest (UcGradeView *self, const UcCounterexample *smallest)
{
  const GPtrArray *dungeons = smallest->test->dungeons;
  const guint number = smallest->attempt->number;
  const guint index = (number > 0 ? MIN (number, dungeons->len) : dungeons->len) - 1;
  const UcSize size = uc_dungeon_get_size (dungeons->pdata[index]);
  g_autofree char *heading =
    dungeons->len > 1
      ? g_strdup_printf (_ ("Smallest input: %u dungeons in a row"), dungeons->len)
      : g_strdup_printf (_ ("Smallest input: %d × %d × %d"), size.levels, size.rows, size.columns);

  uc_label_show_or_hide (self->smallest_heading, heading);
  gtk_widget_set_visible (GTK_WIDGET (self->earlier_picture), index > 0);
  if (index > 0)
    uc_dungeon_picture_show (self->earlier_picture, dungeons->pdata[index - 1],
                             smallest->routes->pdata[index - 1]);
  uc_dungeon_picture_show (self->picture, dungeons->pdata[index], smallest->routes->pdata[index]);
  uc_attempt_view_show (self->smallest_attempt, smallest->attempt, "");
}

void
uc_grade_view_show (UcGradeView *self, const UcGrade *grade, int test)
{
  g_return_if_fail (UC_IS_GRADE_VIEW (self));

  const gboolean has_smallest = uc_grade_get_smallest (grade) != NULL;
  g_autofree char *name = uc_text_escape_controls (grade->program->name);
  g_autofree char *diagnosis = uc_grade_diagnose (grade);

  uc_label_show_or_hide (self->name, name);
  uc_label_show_or_hide (self->verdict, uc_grade_get_title (grade));
  uc_label_show_or_hide (self->diagnosis, diagnosis);
  show_test (self, grade, test);
  gtk_widget_set_visible (self->smallest, has_smallest);
  if (has_smallest)
    show_smallest (self, grade->smallest);
  else
    uc_label_show_or_hide (self->smallest_heading, grade->state == UC_GRADE_SHRINKING
                                                     ? _ ("Looking for the smallest input…")
                                                     : "");
}

static void
uc_grade_view_class_init (UcGradeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (UC_TYPE_ATTEMPT_VIEW);
  g_type_ensure (UC_TYPE_DUNGEON_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/grade-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, name);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, verdict);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, diagnosis);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, place);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, usage);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, attempt);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, smallest_heading);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, smallest);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, earlier_picture);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, picture);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, smallest_attempt);
}

static void
uc_grade_view_init (UcGradeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
