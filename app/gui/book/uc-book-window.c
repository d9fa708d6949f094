#include "uc-book-window.h"

#include "uc-book-flow.h"
#include "uc-book-job.h"
#include "uc-book-preview.h"
#include "uc-choices.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"
#include "uc-web-book.h"

#include <glib/gi18n.h>

struct _UcBookWindow {
  AdwWindow parent_instance;

  GtkDropDown *scope;
  GtkEditable *title;
  GtkDropDown *format;
  GtkWidget *paper_box;
  GtkDropDown *paper;
  GtkCheckButton *answers;
  GtkLabel *notes;
  GtkStack *stack;
  UcBookPreview *preview;
  AdwStatusPage *failure;
  GtkWidget *print_button;
  GtkWidget *export_button;

  UcJobOverlay *job_overlay; /* Outlives us, since we are destroyed with its window. */
  UcExportSource sources[UC_N_BOOK_SCOPES];
  char *titles[UC_N_BOOK_SCOPES];
  UcJob *load; /* NULL until the window is set up, and after it is closed. */
  gboolean is_loading;
};

G_DEFINE_FINAL_TYPE (UcBookWindow, uc_book_window, ADW_TYPE_WINDOW)

static const char *
get_default_title (UcBookWindow *self)
{
  return self->titles[gtk_drop_down_get_selected (self->scope)];
}

static UcBookOptions
get_options (UcBookWindow *self)
{
  const char *title = gtk_editable_get_text (self->title);

  return (UcBookOptions){ *title != '\0' ? title : get_default_title (self),
                          gtk_drop_down_get_selected (self->paper),
                          gtk_check_button_get_active (self->answers) };
}

/* Gives the name of the page that shows the loaded book, or why there is none. */
static const char *
present_book (UcBookWindow *self, UcBookFormat format)
{
  const UcBookOptions options = get_options (self);
  const GError *error = uc_job_get_error (self->load);
  UcBook *book = uc_book_load_job_get_book (self->load);
  g_autoptr (GError) refusal = NULL;

  if (error == NULL && format == UC_BOOK_WEB && !uc_web_book_check (book, &refusal))
    error = refusal;
  if (error != NULL) {
    g_autofree char *reason = uc_text_capitalize (error->message);
    g_autofree char *markup = g_markup_escape_text (reason, -1);

    adw_status_page_set_description (self->failure, markup);
    return "failure";
  }
  uc_book_preview_show (self->preview, book, &options);
  return format == UC_BOOK_WEB ? "web" : "pages";
}

static void
update (UcBookWindow *self)
{
  const UcBookFormat format = gtk_drop_down_get_selected (self->format);
  const char *page;

  if (self->load == NULL)
    return;
  page = self->is_loading ? "loading" : present_book (self, format);
  gtk_stack_set_visible_child_name (self->stack, page);
  gtk_widget_set_sensitive (self->paper_box, format == UC_BOOK_PDF);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "book.print", g_str_equal (page, "pages"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "book.export",
                                 g_str_equal (page, "pages") || g_str_equal (page, "web"));
}

static void
on_loaded (UcBookWindow *self, UcJob *job)
{
  if (uc_job_get_error (job) == NULL) {
    g_auto (GStrv) notes = uc_export_report_list_notes (uc_book_load_job_get_report (job));
    g_autofree char *lines = g_strjoinv ("\n", notes);
    g_autofree char *text = uc_text_capitalize (lines);

    uc_label_show_or_hide (self->notes, text);
  }
  self->is_loading = FALSE;
  update (self);
}

static void
stop_loading (UcBookWindow *self)
{
  if (self->load == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->load, self);
  uc_job_cancel (self->load);
  g_clear_object (&self->load);
}

static void
load (UcBookWindow *self)
{
  g_autofree char *title = uc_text_ellipsize (get_default_title (self));

  stop_loading (self);
  self->is_loading = TRUE;
  self->load = uc_book_load_job_new (uc_job_overlay_get_queue (self->job_overlay),
                                     &self->sources[gtk_drop_down_get_selected (self->scope)]);
  g_signal_connect_swapped (self->load, "finished", G_CALLBACK (on_loaded), self);
  uc_session_start_job (uc_job_overlay_get_session (self->job_overlay), self->load);
  g_object_set (self->title, "placeholder-text", title, NULL);
  uc_label_show_or_hide (self->notes, "");
  update (self);
}

static void
send_book (GtkWidget *widget, const char *action, GVariant *parameter)
{
  UcBookWindow *self = UC_BOOK_WINDOW (widget);
  const UcBookOptions options = get_options (self);
  UcBook *book = uc_book_load_job_get_book (self->load);

  uc_state_set_number (UC_STATE_GLOBAL, "paper", options.paper);
  if (g_str_equal (action, "book.print"))
    uc_book_print (GTK_WINDOW (self), book, &options);
  else
    uc_book_export (GTK_WINDOW (self), self->job_overlay, book, &options,
                    gtk_drop_down_get_selected (self->format));
}

static char *
describe_scope (UcBookScope scope, const UcExportSource *source)
{
  const guint n = source->ids != NULL ? source->ids->len : 0;

  if (source->content != NULL)
    return g_strdup (_ ("The open dungeon"));
  return g_strdup_printf (scope == UC_BOOK_OF_LIST
                            ? ngettext ("%u in the list", "All %u in the list", n)
                            : ngettext ("%u selected", "%u selected", n),
                          n);
}

void
uc_book_window_show (UcJobOverlay *job_overlay, const UcBookSubject subjects[UC_N_BOOK_SCOPES],
                     UcBookScope scope, gboolean to_print)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  UcBookWindow *self =
    g_object_new (UC_TYPE_BOOK_WINDOW, "title", to_print ? _ ("Print Book") : _ ("Export Book"),
                  "transient-for", gtk_widget_get_root (GTK_WIDGET (job_overlay)), NULL);
  GtkWidget *button = to_print ? self->print_button : self->export_button;
  const gint64 paper = uc_state_get_number (UC_STATE_GLOBAL, "paper", uc_paper_get_default ());
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  self->job_overlay = job_overlay;
  for (UcBookScope i = 0; i < UC_N_BOOK_SCOPES; i++) {
    self->sources[i] = uc_export_source_copy (&subjects[i].source);
    self->titles[i] = g_strdup (subjects[i].title);
    g_ptr_array_add (labels, describe_scope (i, &self->sources[i]));
  }
  uc_drop_down_set_choices (self->scope, labels, scope);
  gtk_drop_down_set_selected (self->paper, CLAMP (paper, UC_PAPER_A4, UC_PAPER_LETTER));
  g_signal_connect_object (self->scope, "notify::selected", G_CALLBACK (load), self,
                           G_CONNECT_SWAPPED);
  load (self);

  gtk_widget_add_css_class (button, "suggested-action");
  gtk_window_set_default_widget (GTK_WINDOW (self), button);
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
  gtk_window_present (GTK_WINDOW (self));
}

static void
uc_book_window_dispose (GObject *object)
{
  stop_loading (UC_BOOK_WINDOW (object));

  G_OBJECT_CLASS (uc_book_window_parent_class)->dispose (object);
}

static void
uc_book_window_finalize (GObject *object)
{
  UcBookWindow *self = UC_BOOK_WINDOW (object);

  for (UcBookScope i = 0; i < UC_N_BOOK_SCOPES; i++) {
    uc_export_source_clear (&self->sources[i]);
    g_free (self->titles[i]);
  }

  G_OBJECT_CLASS (uc_book_window_parent_class)->finalize (object);
}

static void
uc_book_window_class_init (UcBookWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_book_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = uc_book_window_finalize;

  g_type_ensure (UC_TYPE_BOOK_PREVIEW);
  gtk_widget_class_install_action (widget_class, "book.print", NULL, send_book);
  gtk_widget_class_install_action (widget_class, "book.export", NULL, send_book);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/book-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, scope);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, title);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, format);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, paper_box);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, paper);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, answers);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, notes);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, print_button);
  gtk_widget_class_bind_template_child (widget_class, UcBookWindow, export_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
uc_book_window_init (UcBookWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
