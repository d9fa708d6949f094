#include "uc-report-window.h"

#include "uc-fault-card.h"
#include "uc-feedback.h"
#include "uc-import-reports.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

/* Cards are costly to lay out, and a hopeless file has a thousand. */
enum { CARDS_AT_A_TIME = 40, MAX_LINES_SHOWN = 200 };

struct _UcReportWindow {
  AdwWindow parent_instance;

  GtkLabel *summary;
  GtkWidget *undo_button;
  GtkWidget *offer_box;
  GtkLabel *offer_label;
  GtkWidget *offer_button;
  GtkBox *cards;
  GtkWidget *more_button;
  GtkWidget *sound_page;
  GtkWidget *skipped_box;
  GtkLabel *skipped;

  UcWorkspace *workspace; /* Of the window that this one is destroyed with. */
  GPtrArray *reports;
  UcOffer *offer; /* Or NULL. */

  guint next_report;
  guint next_fault;
};

G_DEFINE_FINAL_TYPE (UcReportWindow, uc_report_window, ADW_TYPE_WINDOW)

static void
update_summary (UcReportWindow *self)
{
  g_autoptr (UcImportReport) total = uc_import_reports_sum (self->reports);
  g_autofree char *summary = uc_import_report_summarize (total);

  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_sensitive (self->undo_button, total->ids->len > 0);
}

static void
on_mended (UcReportWindow *self)
{
  gtk_widget_set_visible (self->offer_box, FALSE);
  update_summary (self);
  uc_last_report_set (self->workspace, self->reports);
}

static void
add_line (UcReportWindow *self, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (self->cards, label);
}

static void
add_card (UcReportWindow *self, UcImportReport *report, guint index)
{
  GtkWidget *card =
    uc_fault_card_new (self->workspace, self->reports, report, report->faults->pdata[index]);

  if (index == 0)
    add_line (self, report->name, "heading");
  gtk_box_append (self->cards, card);
  g_signal_connect_object (card, "mended", G_CALLBACK (on_mended), self, G_CONNECT_SWAPPED);
  if (index + 1 == UC_MAX_LISTED_FAULTS)
    add_line (self, _ ("Only the first 1,000 faults of a file are listed."), "dim-label");
}

static void
add_cards (UcReportWindow *self)
{
  for (int n_added = 0; self->next_report < self->reports->len;) {
    UcImportReport *report = self->reports->pdata[self->next_report];

    if (self->next_fault == report->faults->len) {
      self->next_report++;
      self->next_fault = 0;
    } else if (n_added++ < CARDS_AT_A_TIME) {
      add_card (self, report, self->next_fault++);
    } else {
      break;
    }
  }
  gtk_widget_set_visible (self->more_button, self->next_report < self->reports->len);
}

static void
list_remarks (UcReportWindow *self)
{
  g_autoptr (UcImportReport) total = uc_import_reports_sum (self->reports);

  if (total->remarks->len > 0)
    add_line (self, _ ("Remarks on the Merge"), "heading");
  for (guint i = 0; i < MIN (total->remarks->len, MAX_LINES_SHOWN); i++) {
    g_autofree char *line = uc_text_escape_controls (total->remarks->pdata[i]);
    g_autofree char *sentence = uc_text_capitalize (line);

    add_line (self, sentence, "body");
  }
}

static void
list_skipped (UcReportWindow *self)
{
  g_autoptr (UcImportReport) total = uc_import_reports_sum (self->reports);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (total->skipped->len, MAX_LINES_SHOWN); i++) {
    g_autofree char *line = uc_text_escape_controls (total->skipped->pdata[i]);

    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
  }
  if (total->skipped->len > MAX_LINES_SHOWN)
    g_string_append (text, "\n…");
  gtk_label_set_text (self->skipped, text->str);
  gtk_widget_set_visible (self->skipped_box, total->skipped->len > 0);
  gtk_widget_set_visible (self->sound_page,
                          gtk_widget_get_first_child (GTK_WIDGET (self->cards)) == NULL);
}

static void
on_undo_clicked (UcReportWindow *self)
{
  uc_import_undo (self->workspace, self->reports);
  gtk_widget_set_sensitive (self->undo_button, FALSE);
  gtk_window_close (GTK_WINDOW (self));
}

/* Where two windows vanish at once, a window manager may give the keyboard to none. */
static void
dismiss (GtkWindow *window)
{
  GtkWindow *parent = gtk_window_get_transient_for (window);

  gtk_window_destroy (window);
  gtk_window_present (parent);
}

static void
on_offer_clicked (UcReportWindow *self)
{
  g_autoptr (UcOffer) offer = g_steal_pointer (&self->offer);

  dismiss (GTK_WINDOW (self));
  if (offer != NULL)
    uc_offer_take (offer);
}

void
uc_report_window_offer_problem (UcReportWindow *self, UcReadNotes notes, UcOffer *offer)
{
  g_return_if_fail (UC_IS_REPORT_WINDOW (self));

  g_autofree char *label = uc_problem_make_label (notes.suggested);
  g_autofree char *text =
    g_strdup_printf (_ ("It was read as “%s”, but seems to be for another problem:\n%s"),
                     notes.problem->name, label);

  g_set_object (&self->offer, offer);
  gtk_label_set_text (self->offer_label, text);
  gtk_widget_set_visible (self->offer_box, TRUE);
  gtk_widget_set_visible (self->sound_page, FALSE);
  gtk_window_set_focus (GTK_WINDOW (self), self->offer_button);
}

static gboolean
has_edits (UcReportWindow *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->cards)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (UC_IS_FAULT_CARD (child) && uc_fault_card_has_edits (UC_FAULT_CARD (child)))
      return TRUE;
  return FALSE;
}

/* Text that is half mended lives nowhere else. */
static gboolean
uc_report_window_close_request (GtkWindow *window)
{
  AdwMessageDialog *dialog;

  if (!has_edits (UC_REPORT_WINDOW (window)))
    return GDK_EVENT_PROPAGATE;
  dialog = uc_alert_of_loss (GTK_WIDGET (window), _ ("Some edited text has not been imported."));
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (dismiss), window,
                           G_CONNECT_SWAPPED);
  return GDK_EVENT_STOP;
}

/* The report's ids may be those of other dungeons now. */
static void
on_reopened (UcReportWindow *self)
{
  gtk_widget_set_visible (self->undo_button, FALSE);
  gtk_widget_set_visible (self->offer_box, FALSE);
}

GtkWindow *
uc_report_window_new (UcWorkspace *workspace, GPtrArray *reports, gboolean can_undo)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (workspace), NULL);

  UcReportWindow *self = g_object_new (UC_TYPE_REPORT_WINDOW, "transient-for",
                                       uc_workspace_get_window (workspace), NULL);

  self->workspace = workspace;
  self->reports = g_ptr_array_ref (reports);

  gtk_widget_set_visible (self->undo_button, can_undo);
  update_summary (self);
  list_remarks (self);
  add_cards (self);
  list_skipped (self);
  g_signal_connect_object (uc_workspace_get_queue (workspace), "reopened", G_CALLBACK (on_reopened),
                           self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}

static void
uc_report_window_finalize (GObject *object)
{
  g_clear_pointer (&UC_REPORT_WINDOW (object)->reports, g_ptr_array_unref);
  g_clear_object (&UC_REPORT_WINDOW (object)->offer);

  G_OBJECT_CLASS (uc_report_window_parent_class)->finalize (object);
}

static void
uc_report_window_class_init (UcReportWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_report_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = uc_report_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/report-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcReportWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, UcReportWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, UcReportWindow, offer_box);
  gtk_widget_class_bind_template_child (widget_class, UcReportWindow, offer_label);
  gtk_widget_class_bind_template_child (widget_class, UcReportWindow, offer_button);
  gtk_widget_class_bind_template_child (widget_class, UcReportWindow, cards);
  gtk_widget_class_bind_template_child (widget_class, UcReportWindow, more_button);
  gtk_widget_class_bind_template_child (widget_class, UcReportWindow, sound_page);
  gtk_widget_class_bind_template_child (widget_class, UcReportWindow, skipped_box);
  gtk_widget_class_bind_template_child (widget_class, UcReportWindow, skipped);
  gtk_widget_class_bind_template_callback (widget_class, on_undo_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_offer_clicked);
  gtk_widget_class_bind_template_callback (widget_class, add_cards);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
uc_report_window_init (UcReportWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
