#include "uc-book-flow.h"

#include "uc-book-job.h"
#include "uc-chooser.h"
#include "uc-draw-book.h"
#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-file-guard.h"
#include "uc-path.h"
#include "uc-text.h"

#include <glib/gi18n.h>

/* What was chosen, while the file chooser is open. */
typedef struct {
  UcJobOverlay *job_overlay;
  UcBook *book;
  UcBookOptions options;
  UcBookFormat format;
  char *title; /* That of the options. */
} Request;

typedef struct {
  UcBookLayout *book;
  PangoLayout *layout;
} Printout;

static void
on_saved (UcJobOverlay *job_overlay, UcJob *job)
{
  const char *warning = uc_book_save_job_get_warning (job);
  const char *heading = _ ("Exported the book, with characters missing");
  g_autofree char *body = NULL;

  if (uc_job_get_error (job) != NULL)
    return;
  if (warning == NULL) {
    uc_export_toast_file (job_overlay, uc_book_save_job_get_file (job));
    return;
  }
  body = uc_text_capitalize (warning);
  uc_job_overlay_present (
    job_overlay, job, GTK_WINDOW (uc_alert_new (GTK_WIDGET (job_overlay), heading, body)), heading);
}

static void
on_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autofree Request *request = user_data;
  g_autoptr (UcJobOverlay) job_overlay = request->job_overlay;
  g_autoptr (GFile) file = uc_choose_one_finish (result);

  if (file != NULL) {
    g_autoptr (UcJob) job =
      uc_book_save_job_new (uc_job_overlay_get_queue (job_overlay), request->book,
                            &request->options, file, request->format);

    gtk_window_destroy (GTK_WINDOW (window));
    /* The chooser closes at the same moment, and hands the keyboard to the window that is gone. */
    gtk_window_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (job_overlay))));
    uc_job_overlay_run (job_overlay, job,
                        (UcJobInfo){ _ ("Exporting…"), _ ("Could Not Export the Book"), on_saved });
  }
  uc_book_unref (request->book);
  g_free (request->title);
}

void
uc_book_export (GtkWindow *window, UcJobOverlay *job_overlay, UcBook *book,
                const UcBookOptions *options, UcBookFormat format)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  g_autofree char *name = uc_make_file_name (options->title, uc_book_format_get_ending (format));
  Request request = { g_object_ref (job_overlay), uc_book_ref (book), *options, format };

  request.options.title = request.title = g_strdup (options->title);
  uc_choose_async (
    GTK_WIDGET (window),
    &(UcChoice){ GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save Book"), _ ("_Export"), name }, on_chosen,
    g_memdup2 (&request, sizeof request));
}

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

void
uc_book_print (GtkWindow *window, UcBook *book, const UcBookOptions *options)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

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
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}
