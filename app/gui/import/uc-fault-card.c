#include "uc-fault-card.h"

#include "uc-import-jobs.h"
#include "uc-job-bar.h"
#include "uc-mend-window.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

enum {
  CONTEXT_LINES = 2,
  MAX_EXCERPT_WIDTH = 120,
};

struct _UcFaultCard {
  GtkBox parent_instance;

  GtkLabel *place;
  GtkLabel *cause;
  GtkLabel *excerpt;
  GtkButton *edit_button;

  UcWorkspace *workspace;
  GPtrArray *reports;
  UcImportReport *report;
  UcFault *fault;
  char *edited; /* Kept, in case the import fails or the editor is closed by mistake. */
};

static guint mended_signal;

G_DEFINE_FINAL_TYPE (UcFaultCard, uc_fault_card, GTK_TYPE_BOX)

static char *
describe_place (const UcFault *fault)
{
  const long long number = fault->gap.number;
  const long long line = fault->place.line;

  if (line == 0)
    return g_strdup (fault->file == NULL ? _ ("Left out") : NULL);
  if (fault->place.column == 0)
    return g_strdup_printf (_ ("Dungeon %lld, line %lld"), number, line);
  return g_strdup_printf (_ ("Dungeon %lld, line %lld, column %lld"), number, line,
                          (long long) fault->place.column);
}

static char *
make_heading (const UcFault *fault)
{
  g_autofree char *place = describe_place (fault);
  g_autofree char *file = fault->file != NULL ? uc_text_ellipsize (fault->file) : NULL;

  return file != NULL ? g_strjoin (" · ", file, place, NULL) : g_steal_pointer (&place);
}

static void
append_line (GString *markup, gint64 line, gboolean is_faulty, const char *text, gsize length)
{
  g_autofree char *cut = g_utf8_make_valid (text, (gssize) MIN (length, MAX_EXCERPT_WIDTH));
  g_autofree char *shown = uc_text_escape_controls (g_strdelimit (cut, "\t", ' '));
  g_autofree char *escaped = g_markup_escape_text (shown, -1);

  /* The mark is ASCII. Any other is twice as wide in a Chinese font, and would shift its row. */
  g_string_append_printf (
    markup, is_faulty ? "%s<b>&gt;%5lld  %s</b>" : "%s<span alpha='65%%'> %5lld  %s</span>",
    markup->len > 0 ? "\n" : "", (long long) line, escaped);
}

static char *
make_excerpt (const UcFault *fault)
{
  GString *markup = g_string_new (NULL);
  const char *text = fault->text;
  gint64 line;

  for (line = fault->begin.line; *text != '\0' && line <= fault->place.line + CONTEXT_LINES;
       line++) {
    const gsize length = strcspn (text, "\r\n");

    if (line >= fault->place.line - CONTEXT_LINES)
      append_line (markup, line, line == fault->place.line, text, length);
    text += length;
    text += g_str_has_prefix (text, "\r\n") ? 2 : *text != '\0';
  }
  /* A missing row is at fault just past the dungeon's text. */
  if (markup->len > 0 && line <= fault->place.line)
    append_line (markup, fault->place.line, TRUE, "", 0);
  return g_string_free (markup, FALSE);
}

static void
show_mended (UcFaultCard *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->edit_button), FALSE);
  gtk_button_set_label (self->edit_button, _ ("Mended"));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->edit_button), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->excerpt), FALSE);
  gtk_label_set_text (self->cause, _ ("The mended dungeon is in its place in the collection."));
}

static void
on_imported (UcFaultCard *self, UcJob *job)
{
  const UcImportReport *mended;

  gtk_widget_set_sensitive (GTK_WIDGET (self->edit_button), uc_job_get_error (job) != NULL);
  if (uc_job_get_error (job) != NULL)
    return;

  mended = uc_import_job_get_reports (job)->pdata[0];
  g_array_append_vals (self->report->ids, mended->ids->data, mended->ids->len);
  self->report->n_duplicates += mended->n_duplicates;
  self->report->n_faults--;
  self->fault->is_mended = TRUE;
  show_mended (self);
  g_signal_emit (self, mended_signal, 0);
  if (!uc_user_has_gone_on (self->workspace, job))
    uc_workspace_open (self->workspace, g_array_index (mended->ids, UcId, 0), UC_INTENT_IMPORTED);
}

static void
on_text_accepted (UcFaultCard *self, const char *text)
{
  const UcImportOptions options = { self->fault->file != NULL ? self->fault->file
                                                              : self->report->collection,
                                    self->report->collection, self->fault->gap,
                                    .chosen_problem = self->report->notes.problem };
  UcJob *job = uc_import_job_new_for_text (text, &options);

  gtk_widget_set_sensitive (GTK_WIDGET (self->edit_button), FALSE);
  g_signal_connect_object (job, "finished", G_CALLBACK (on_imported), self, G_CONNECT_SWAPPED);
  uc_workspace_run (self->workspace, job, (UcJobInfo){ _ ("Importing…"), _ ("Could Not Import") });
}

static gboolean
keep_text (UcFaultCard *self, UcMendWindow *window)
{
  g_free (self->edited);
  self->edited = uc_mend_window_get_text (window);
  return GDK_EVENT_PROPAGATE;
}

static void
on_edit_clicked (UcFaultCard *self)
{
  UcMendWindow *window;

  /* The same report can be open in a second window. */
  if (self->fault->is_mended) {
    show_mended (self);
    return;
  }
  window =
    uc_mend_window_show (GTK_WIDGET (self), uc_problem_or_default (self->report->notes.problem),
                         self->fault, self->edited != NULL ? self->edited : self->fault->text);
  g_signal_connect_object (window, "close-request", G_CALLBACK (keep_text), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "accepted", G_CALLBACK (on_text_accepted), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
uc_fault_card_new (UcWorkspace *workspace, GPtrArray *reports, UcImportReport *report,
                   UcFault *fault)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (workspace), NULL);

  UcFaultCard *self = g_object_new (UC_TYPE_FAULT_CARD, NULL);
  g_autofree char *place = make_heading (fault);
  g_autofree char *cause = uc_text_capitalize (fault->cause);
  g_autofree char *excerpt = fault->text != NULL ? make_excerpt (fault) : g_strdup ("");

  self->workspace = workspace;
  self->reports = g_ptr_array_ref (reports);
  self->report = report;
  self->fault = fault;
  gtk_label_set_text (self->place, place);
  gtk_label_set_text (self->cause, cause);
  gtk_label_set_markup (self->excerpt, excerpt);
  gtk_widget_set_visible (GTK_WIDGET (self->excerpt), *excerpt != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->edit_button), fault->text != NULL);
  if (fault->is_mended)
    show_mended (self);
  return GTK_WIDGET (self);
}

gboolean
uc_fault_card_has_edits (UcFaultCard *self)
{
  g_return_val_if_fail (UC_IS_FAULT_CARD (self), FALSE);

  return self->edited != NULL && !g_str_equal (self->edited, self->fault->text) &&
         gtk_widget_get_sensitive (GTK_WIDGET (self->edit_button));
}

static void
uc_fault_card_finalize (GObject *object)
{
  g_free (UC_FAULT_CARD (object)->edited);
  g_clear_pointer (&UC_FAULT_CARD (object)->reports, g_ptr_array_unref);

  G_OBJECT_CLASS (uc_fault_card_parent_class)->finalize (object);
}

static void
uc_fault_card_class_init (UcFaultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_fault_card_finalize;
  mended_signal = g_signal_new ("mended", UC_TYPE_FAULT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/fault-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcFaultCard, place);
  gtk_widget_class_bind_template_child (widget_class, UcFaultCard, cause);
  gtk_widget_class_bind_template_child (widget_class, UcFaultCard, excerpt);
  gtk_widget_class_bind_template_child (widget_class, UcFaultCard, edit_button);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_clicked);
}

static void
uc_fault_card_init (UcFaultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
