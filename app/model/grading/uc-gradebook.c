#include "uc-gradebook.h"

#include <glib/gi18n-lib.h>

enum { POLL_MS = 100 };

struct _UcGradebook {
  GObject parent_instance;

  GPtrArray *tests;
  UcGradingSettings settings; /* Without the name of the files. */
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
    is_busy |= uc_grade_item_poll (self->item_array->pdata[i]);
  if (!is_busy)
    self->poll_source = 0;
  g_signal_emit (self, changed_signal, 0);
  return is_busy;
}

UcGradebook *
uc_gradebook_new (GPtrArray *tests, const UcGradingSettings *settings)
{
  UcGradebook *self = g_object_new (UC_TYPE_GRADEBOOK, NULL);

  self->tests = g_ptr_array_ref (tests);
  self->settings = *settings;
  self->settings.files = NULL;
  self->grader = uc_grader_new (tests, settings, TRUE);
  return self;
}

GListModel *
uc_gradebook_get_items (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), NULL);

  return G_LIST_MODEL (self->items);
}

void
uc_gradebook_grade (UcGradebook *self, const UcProgram *program)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self));

  guint index = 0;

  while (index < self->item_array->len &&
         !g_str_equal (get_grade (self, index)->program->path, program->path))
    index++;
  if (index == self->item_array->len) {
    g_autoptr (UcGradeItem) item = uc_grade_item_new (program, self->tests);

    g_ptr_array_add (self->item_array, item);
    g_list_store_append (self->items, item);
  }
  uc_grade_item_start (self->item_array->pdata[index], self->grader);
  if (self->poll_source == 0)
    self->poll_source = g_timeout_add (POLL_MS, on_poll, self);
}

void
uc_gradebook_stop (UcGradebook *self)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self));

  for (guint i = 0; i < self->item_array->len; i++)
    uc_grade_item_cancel (self->item_array->pdata[i]);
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

    n_tested += get_grade (self, i)->state >= UC_GRADE_SHRINKING;
    n_judged += summary.has_verdict;
    n_accepted += summary.has_verdict && summary.verdict == UC_VERDICT_AC;
  }
  if (n_tested < total)
    return g_strdup_printf (_ ("Judged %d of %d…"), n_tested, total);
  if (uc_gradebook_is_busy (self))
    return g_strdup_printf (_ ("%d of %d accepted; shrinking the failures…"), n_accepted, total);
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

  g_string_printf (text, _ ("Each test has %g s and %d MB"), self->settings.seconds,
                   self->settings.megabytes);
  for (guint i = 0; i < self->item_array->len; i++) {
    const UcLanguage *language = get_grade (self, i)->program->language;
    g_autofree char *allowance = g_hash_table_add (seen, (gpointer) language)
                                   ? uc_language_describe_allowance (
                                       language, uc_grading_settings_get_limits (&self->settings))
                                   : NULL;

    if (allowance != NULL)
      g_string_append_printf (text, " · %s", allowance);
  }
  if (self->settings.isolation == UC_ISOLATION_NONE)
    g_string_append_printf (text, " · %s", _ ("No sandbox"));
  return g_string_free (text, FALSE);
}

GBytes *
uc_gradebook_to_csv (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), NULL);

  g_autofree char *header = uc_grade_make_csv_header (self->tests);
  GString *text = g_string_append (g_string_new ("\uFEFF"), header);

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
