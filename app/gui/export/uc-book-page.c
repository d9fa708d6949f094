#include "uc-book-page.h"

#include "uc-book-preview.h"
#include "uc-dungeon-picture.h"
#include "uc-feedback.h"
#include "uc-path.h"
#include "uc-print.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"
#include "uc-web-book.h"

#include <glib/gi18n.h>

struct _UcBookPage {
  UcExportPage parent_instance;

  GtkWidget *part_field;
  GtkCheckButton *sheets_button;
  GtkCheckButton *key_button;
  GtkEditable *title;
  GtkEditable *author;
  GtkDropDown *exercise;
  GtkCheckButton *watch;
  GtkDropDown *style;
  GtkDropDown *per_page;
  GtkCheckButton *name_line;
  GtkDropDown *paper;
  GtkCheckButton *answers;
  GtkCheckButton *notes;
  GtkLabel *remarks;
  GtkStack *previews;
  UcBookPreview *pages;
  GtkLabel *web_title;
  UcDungeonPicture *web_picture;

  gboolean is_web;
  const UcExportSubject *loaded; /* What the job is for. It is only compared. */
  UcJob *load;
  gboolean is_loading;
};

enum { PROP_IS_WEB = 1 };

/* In the order of the list. */
static const int puzzles_per_page[] = { 0, 1, 2, 4 };

G_DEFINE_FINAL_TYPE (UcBookPage, uc_book_page, UC_TYPE_EXPORT_PAGE)

static UcBookOptions
get_options (UcBookPage *self)
{
  const char *title = gtk_editable_get_text (self->title);
  const UcBookPart part =
    gtk_check_button_get_active (self->key_button) ? UC_BOOK_KEY : UC_BOOK_WHOLE;

  return (UcBookOptions){
    *title != '\0' ? title : uc_export_page_get_subject (UC_EXPORT_PAGE (self))->name,
    gtk_drop_down_get_selected (self->paper),
    gtk_check_button_get_active (self->answers),
    gtk_check_button_get_active (self->notes),
    gtk_check_button_get_active (self->sheets_button) ? UC_BOOK_WORKSHEETS : part,
    gtk_editable_get_text (self->author),
    gtk_drop_down_get_selected (self->style),
    puzzles_per_page[gtk_drop_down_get_selected (self->per_page)],
    gtk_check_button_get_active (self->name_line),
    gtk_drop_down_get_selected (self->exercise),
    gtk_check_button_get_active (self->watch) && gtk_check_button_get_active (self->answers)
  };
}

static void
on_loaded (UcBookPage *self, UcJob *job)
{
  if (uc_job_get_error (job) == NULL) {
    g_auto (GStrv) notes = uc_export_report_list_notes (uc_export_job_get_result (job)->report);
    g_autofree char *lines = g_strjoinv ("\n", notes);
    g_autofree char *text = uc_text_capitalize (lines);

    uc_label_show_or_hide (self->remarks, text);
  }
  self->is_loading = FALSE;
  uc_export_page_update (UC_EXPORT_PAGE (self));
}

static void
stop_loading (UcBookPage *self)
{
  if (self->load == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->load, self);
  uc_job_cancel (self->load);
  g_clear_object (&self->load);
}

static void
load (UcBookPage *self, const UcExportSubject *subject)
{
  g_autofree char *title = uc_text_ellipsize (subject->name);

  stop_loading (self);
  self->loaded = subject;
  self->is_loading = TRUE;
  self->load = uc_export_job_new_for_puzzles (&subject->source);
  g_signal_connect_swapped (self->load, "finished", G_CALLBACK (on_loaded), self);
  uc_workspace_run (uc_export_page_get_workspace (UC_EXPORT_PAGE (self)), g_object_ref (self->load),
                    (UcJobInfo){ NULL });
  g_object_set (self->title, "placeholder-text", title, NULL);
  uc_label_show_or_hide (self->remarks, "");
}

static void
show_book (UcBookPage *self, UcBook *book, const UcBookOptions *options)
{
  g_autofree char *title = uc_text_ellipsize (options->title);

  if (self->is_web) {
    gtk_label_set_text (self->web_title, title);
    uc_dungeon_picture_set_style (self->web_picture, options->walls, TRUE);
    uc_dungeon_picture_show (
      self->web_picture, ((const UcBookEntry *) book->entries->pdata[0])->content->dungeon, NULL);
  } else {
    uc_book_preview_show (self->pages, book, options);
  }
  uc_export_page_show_preview (UC_EXPORT_PAGE (self));
}

static void
update (UcExportPage *page)
{
  UcBookPage *self = UC_BOOK_PAGE (page);
  const UcBookOptions options = get_options (self);
  g_autoptr (GError) refusal = NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (self->answers), options.part == UC_BOOK_WHOLE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->notes), options.part != UC_BOOK_KEY);
  gtk_widget_set_sensitive (GTK_WIDGET (self->per_page), options.part != UC_BOOK_KEY);
  gtk_widget_set_sensitive (GTK_WIDGET (self->name_line), options.part != UC_BOOK_KEY);
  gtk_widget_set_sensitive (GTK_WIDGET (self->watch), options.has_answers);
  gtk_widget_set_sensitive (GTK_WIDGET (self->style), options.exercise == UC_EXERCISE_ROUTE);
  if (self->loaded != uc_export_page_get_subject (page))
    load (self, uc_export_page_get_subject (page));

  if (self->is_loading)
    uc_export_page_show_loading (page, FALSE);
  else if (uc_job_get_error (self->load) != NULL)
    uc_export_page_show_failure (page, uc_job_get_error (self->load)->message);
  else if (self->is_web &&
           !uc_web_book_check (uc_export_job_get_result (self->load)->book, &refusal))
    uc_export_page_show_failure (page, refusal->message);
  else
    show_book (self, uc_export_job_get_result (self->load)->book, &options);
}

static UcWish
get_wish (UcExportPage *page)
{
  return UC_WISH_BOOK;
}

static char *
propose_name (const UcBookOptions *options, UcBookFormat format)
{
  g_autofree char *stem = uc_make_file_name (options->title, "");
  g_autofree char *name =
    options->part == UC_BOOK_WHOLE
      ? g_strdup (stem)
      : g_strdup_printf (
          options->part == UC_BOOK_KEY ? _ ("%s (answer key)") : _ ("%s (worksheet)"), stem);

  return g_strconcat (name, uc_book_format_get_ending (format), NULL);
}

static void
remember (const UcBookOptions *options)
{
  uc_state_set_number (UC_STATE_GLOBAL, "per-page", options->per_page);
  uc_state_set_number (UC_STATE_GLOBAL, "name-line", options->has_name_line);
  uc_state_set_number (UC_STATE_GLOBAL, "paper", options->paper);
  uc_state_set_text (UC_STATE_GLOBAL, "author", options->author);
}

static void
export_book (UcExportPage *page)
{
  UcBookPage *self = UC_BOOK_PAGE (page);
  const UcBookOptions options = get_options (self);
  const UcBookFormat format = self->is_web ? UC_BOOK_WEB : UC_BOOK_PDF;
  g_autofree char *name = propose_name (&options, format);

  remember (&options);
  uc_export_page_ask (
    page,
    uc_export_job_new_for_book (uc_export_job_get_result (self->load)->book, &options, format),
    name);
}

static void
print_book (UcExportPage *page)
{
  UcBookPage *self = UC_BOOK_PAGE (page);
  const UcBookOptions options = get_options (self);

  remember (&options);
  uc_print_book (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                 uc_export_job_get_result (self->load)->book, &options);
}

/* Whoever has left the answers out must not find them back on the other page, or the next time. */
static void
on_answers_toggled (UcBookPage *self)
{
  uc_state_set_number (UC_STATE_GLOBAL, "book-answers",
                       gtk_check_button_get_active (self->answers));
}

static void
recall_answers (UcBookPage *self)
{
  gtk_check_button_set_active (self->answers,
                               uc_state_get_number (UC_STATE_GLOBAL, "book-answers", TRUE) != 0);
}

static void
uc_book_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  UcBookPage *self = UC_BOOK_PAGE (object);

  self->is_web = g_value_get_boolean (value);
  gtk_widget_set_visible (self->part_field, !self->is_web);
  gtk_widget_set_visible (GTK_WIDGET (self->paper), !self->is_web);
  gtk_widget_set_visible (GTK_WIDGET (self->per_page), !self->is_web);
  gtk_widget_set_visible (GTK_WIDGET (self->name_line), !self->is_web);
  gtk_widget_set_visible (GTK_WIDGET (self->exercise), !self->is_web);
  gtk_widget_set_visible (GTK_WIDGET (self->watch), self->is_web);
  gtk_stack_set_visible_child_name (self->previews, self->is_web ? "web" : "pages");
}

static void
uc_book_page_dispose (GObject *object)
{
  stop_loading (UC_BOOK_PAGE (object));

  G_OBJECT_CLASS (uc_book_page_parent_class)->dispose (object);
}

static void
uc_book_page_class_init (UcBookPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  UcExportPageClass *page_class = UC_EXPORT_PAGE_CLASS (klass);

  object_class->set_property = uc_book_page_set_property;
  object_class->dispose = uc_book_page_dispose;
  page_class->get_wish = get_wish;
  page_class->update = update;
  page_class->export = export_book;
  page_class->print = print_book;
  g_object_class_install_property (
    object_class, PROP_IS_WEB,
    g_param_spec_boolean ("is-web", NULL, NULL, FALSE,
                          G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (UC_TYPE_BOOK_PREVIEW);
  g_type_ensure (UC_TYPE_DUNGEON_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/book-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, part_field);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, sheets_button);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, key_button);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, title);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, author);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, exercise);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, watch);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, style);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, per_page);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, name_line);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, paper);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, answers);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, notes);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, remarks);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, previews);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, pages);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, web_title);
  gtk_widget_class_bind_template_child (widget_class, UcBookPage, web_picture);
  gtk_widget_class_bind_template_callback (widget_class, uc_export_page_update);
  gtk_widget_class_bind_template_callback (widget_class, uc_export_page_choose);
}

static void
uc_book_page_init (UcBookPage *self)
{
  const gint64 paper = uc_state_get_number (UC_STATE_GLOBAL, "paper", uc_paper_get_default ());
  g_autofree char *author = uc_state_get_text (UC_STATE_GLOBAL, "author");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_text (self->author, author != NULL ? author : "");
  gtk_drop_down_set_selected (self->paper, CLAMP (paper, UC_PAPER_A4, UC_PAPER_LETTER));
  for (guint i = 0; i < G_N_ELEMENTS (puzzles_per_page); i++)
    if (puzzles_per_page[i] == uc_state_get_number (UC_STATE_GLOBAL, "per-page", 0))
      gtk_drop_down_set_selected (self->per_page, i);
  gtk_check_button_set_active (self->name_line,
                               uc_state_get_number (UC_STATE_GLOBAL, "name-line", FALSE) != 0);
  recall_answers (self);
  g_signal_connect_swapped (self->answers, "toggled", G_CALLBACK (on_answers_toggled), self);
  g_signal_connect (self, "map", G_CALLBACK (recall_answers), NULL);
}
