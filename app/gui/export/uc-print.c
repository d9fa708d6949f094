#include "uc-print.h"

#include "uc-draw-book.h"
#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-file-guard.h"
#include "uc-path.h"

#include <glib/gi18n.h>

typedef struct {
  UcBookLayout *book;
  PangoLayout *layout;
} Printout;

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

/* The dialog takes an empty list of pages, and pages that the book does not have. */
static gboolean
check_pages (GtkPrintOperation *operation, GError **error)
{
  GtkPrintSettings *settings = gtk_print_operation_get_print_settings (operation);
  int n_ranges = 0;
  g_autofree GtkPageRange *ranges = gtk_print_settings_get_page_ranges (settings, &n_ranges);
  int n_pages;

  if (gtk_print_settings_get_print_pages (settings) != GTK_PRINT_PAGES_RANGES)
    return TRUE;
  g_object_get (operation, "n-pages", &n_pages, NULL);
  for (int i = 0; i < n_ranges; i++)
    if (ranges[i].start < n_pages)
      return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("choose some of the pages from 1 to %d"),
               n_pages);
  return FALSE;
}

/* Print to File could name an archive. */
static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, GtkWidget *window)
{
  const char *uri = gtk_print_settings_get (gtk_print_operation_get_print_settings (operation),
                                            GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  g_autoptr (GError) error = NULL;

  if (check_pages (operation, &error) && uc_file_check_overwrite (file, &error))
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
uc_print_book (GtkWindow *window, UcBook *book, const UcBookOptions *options)
{
  PangoLayout *font = uc_page_layout_new ();
  const Printout printout = { uc_book_layout_new (book, options, font), font };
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
