#include "uc-book-window.h"

#include "uc-book-file.h"
#include "uc-book-preview.h"
#include "uc-choices.h"
#include "uc-draw-book.h"
#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-file-guard.h"
#include "uc-path.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"
#include "uc-web-book.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

typedef struct {
  UcBookLayout *book;
  PangoLayout *layout;
} Printout;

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

  UcWorkspace *workspace; /* Outlives us, since we are destroyed with its window. */
  UcExportSource sources[UC_N_BOOK_SCOPES];
  char *titles[UC_N_BOOK_SCOPES];
  UcJob *load; /* NULL until the window is set up, and after it is closed. */
  gboolean is_loading;
};

G_DEFINE_FINAL_TYPE (UcBookWindow, uc_book_window, ADW_TYPE_WINDOW)

static void
printout_free (gpointer data, GClosure *closure)
{
  g_autofree Printout *printout = data;

  uc_book_layout_free (printout->book);
  g_object_unref (printout->layout);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, gpointer data)
{
  const Printout *printout = data;
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  uc_book_fit_page (
    cr, printout->book,
    (UcPoint){ gtk_print_context_get_width (context), gtk_print_context_get_height (context) });
  uc_draw_book_page (cr, printout->book, printout->layout, page);
}

/* Print to File could name an archive. */
static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, GtkWidget *window)
{
  const char *uri = gtk_print_settings_get (gtk_print_operation_get_print_settings (operation),
                                            GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  g_autoptr (GError) error = NULL;

  if (uc_file_check_overwrite (file, &error))
    return;
  gtk_print_operation_cancel (operation);
  uc_alert (window, _ ("Could Not Print"), error->message);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *window)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    gtk_window_destroy (GTK_WINDOW (window));
  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  uc_alert (window, _ ("Could Not Print"), error != NULL ? error->message : "");
}

/* Shows GTK's print dialog over @window, which closes once the book is printed. Pages are scaled to
 * the paper that is chosen there. */
static void
print_book (GtkWindow *window, UcBook *book, const UcBookOptions *options)
{
  const Printout printout = { uc_book_layout_new (book, options), uc_page_layout_new () };
  GtkPaperSize *paper =
    gtk_paper_size_new (options->paper == UC_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  g_autofree char *name = uc_make_file_name (options->title, "");
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPrintOperation) operation = NULL;

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_paper_size_free (paper);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", name, "n-pages",
                            printout.book->n_pages, "default-page-setup", setup, "print-settings",
                            settings, "use-full-page", TRUE, "allow-async", TRUE, NULL);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (on_draw_page),
                         g_memdup2 (&printout, sizeof printout), printout_free, 0);
  g_signal_connect_object (operation, "begin-print", G_CALLBACK (on_begin_print), window, 0);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), window, 0);
  /* GTK uses the window for a preview, even after it has closed. */
  g_object_set_data_full (G_OBJECT (operation), "uc-parent", g_object_ref (window), g_object_unref);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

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
  UcBook *book = uc_export_job_get_result (self->load)->book;
  g_autoptr (GError) refusal = NULL;

  if (error == NULL && format == UC_BOOK_WEB && !uc_web_book_check (book, &refusal))
    error = refusal;
  if (error != NULL) {
    uc_status_page_explain (self->failure, error->message);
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
    g_auto (GStrv) notes = uc_export_report_list_notes (uc_export_job_get_result (job)->report);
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
  self->load =
    uc_export_job_new_for_puzzles (&self->sources[gtk_drop_down_get_selected (self->scope)]);
  g_signal_connect_swapped (self->load, "finished", G_CALLBACK (on_loaded), self);
  uc_workspace_run (self->workspace, g_object_ref (self->load), (UcJobInfo){ NULL });
  g_object_set (self->title, "placeholder-text", title, NULL);
  uc_label_show_or_hide (self->notes, "");
  update (self);
}

static void
send_book (GtkWidget *widget, const char *action, GVariant *parameter)
{
  UcBookWindow *self = UC_BOOK_WINDOW (widget);
  const UcBookOptions options = get_options (self);
  UcBook *book = uc_export_job_get_result (self->load)->book;
  const UcBookFormat format = gtk_drop_down_get_selected (self->format);
  g_autofree char *name = uc_make_file_name (options.title, uc_book_format_get_ending (format));

  uc_state_set_number (UC_STATE_GLOBAL, "paper", options.paper);
  if (g_str_equal (action, "book.print"))
    print_book (GTK_WINDOW (self), book, &options);
  else
    uc_export_ask (widget, uc_export_job_new_for_book (book, &options, format), _ ("Save Book"),
                   name, _ ("Could Not Export the Book"));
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
uc_book_window_show (UcWorkspace *workspace, const UcBookSubject subjects[UC_N_BOOK_SCOPES],
                     UcBookScope scope, gboolean to_print)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  UcBookWindow *self =
    g_object_new (UC_TYPE_BOOK_WINDOW, "title", to_print ? _ ("Print Book") : _ ("Export Book"),
                  "transient-for", uc_workspace_get_window (workspace), NULL);
  GtkWidget *button = to_print ? self->print_button : self->export_button;
  const gint64 paper = uc_state_get_number (UC_STATE_GLOBAL, "paper", uc_paper_get_default ());
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  self->workspace = workspace;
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
