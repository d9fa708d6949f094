#include "uc-book-file.h"

#include "uc-atomic-file.h"
#include "uc-draw-book.h"
#include "uc-draw-text.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-path.h"
#include "uc-text.h"
#include "uc-web-book.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>

typedef struct {
  const UcBookLayout *book;
  PangoLayout *layout;
} Drawing;

const char *
uc_book_format_get_ending (UcBookFormat format)
{
  return format == UC_BOOK_PDF ? ".pdf" : ".html";
}

gboolean
uc_book_find_format (GFile *file, UcBookFormat *format, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  for (*format = UC_BOOK_PDF; *format <= UC_BOOK_WEB; ++*format)
    if (uc_file_has_ending (file, uc_book_format_get_ending (*format)))
      return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("%s must end in .pdf or .html"), name);
  return FALSE;
}

static void
add_bookmarks (cairo_t *cr, const UcBookLayout *book)
{
  int parent = CAIRO_PDF_OUTLINE_ROOT;

  if (book->has_cover)
    uc_add_bookmark (cr, parent, _ ("Rules"), 0, 0);
  for (guint i = 0; i < book->blocks->len; i++) {
    const UcBlock *block = &g_array_index (book->blocks, UcBlock, i);
    g_autofree char *heading = uc_book_get_heading (book->book, block->entry);

    if (block->is_answer && parent == CAIRO_PDF_OUTLINE_ROOT)
      parent = uc_add_bookmark (cr, parent, _ ("Answers"), block->page, 0);
    if (block->is_first)
      uc_add_bookmark (cr, parent, heading, block->page, block->box.corner.y - UC_BOOK_MARGIN / 2);
  }
}

static void
draw_page (gconstpointer data, cairo_t *cr, int page)
{
  const Drawing *drawing = data;

  uc_draw_book_page (cr, drawing->book, drawing->layout, page);
  /* A bookmark to a page that was never drawn, as after cancelling, is an error. */
  if (page == drawing->book->n_pages - 1)
    add_bookmarks (cr, drawing->book);
}

static char *
describe_missing_glyphs (const UcBookLayout *book, PangoLayout *layout)
{
  const GPtrArray *entries = book->book->entries;
  const char *const credits[] = { book->title, book->author };

  for (guint i = 0; i < entries->len + G_N_ELEMENTS (credits); i++) {
    g_autofree char *name =
      uc_text_ellipsize (i < entries->len ? ((const UcBookEntry *) entries->pdata[i])->content->name
                                          : credits[i - entries->len]);

    uc_lay_out_text (layout, name, (UcTextStyle){ 1, TRUE });
    if (pango_layout_get_unknown_glyphs_count (layout) > 0)
      return g_strdup_printf (_ ("no installed font has all the characters of “%s”"), name);
  }
  for (guint i = 0; i < book->notes->len; i++) {
    const UcNoteBlock *notes = &g_array_index (book->notes, UcNoteBlock, i);

    if (pango_layout_get_unknown_glyphs_count (notes->text) > 0)
      return g_strdup_printf (
        _ ("no installed font has all the characters in the notes of puzzle %d"), notes->entry + 1);
  }
  return NULL;
}

static gboolean
write_pdf (UcBook *book, const UcBookOptions *options, GOutputStream *stream, char **warning,
           GCancellable *cancellable, GError **error)
{
  g_autoptr (PangoLayout) layout = uc_page_layout_new ();
  g_autoptr (UcBookLayout) pages = uc_book_layout_new (book, options, layout);

  *warning = describe_missing_glyphs (pages, layout);
  return uc_write_pages (&(UcPageSet){ UC_PICTURE_PDF, options->title, pages->size,
                                       UC_POINTS_PER_UNIT, pages->n_pages, draw_page,
                                       &(Drawing){ pages, layout }, pages->author },
                         stream, cancellable, error);
}

gboolean
uc_book_save (UcBook *book, const UcBookOptions *options, GFile *file, char **warning,
              GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (book != NULL && warning != NULL, FALSE);

  g_autoptr (UcAtomicFile) output = NULL;
  GOutputStream *stream;
  UcBookFormat format;

  if (!uc_book_find_format (file, &format, error) || !uc_file_check_overwrite (file, error))
    return FALSE;
  output = uc_atomic_file_new (file, cancellable, error);
  if (output == NULL)
    return FALSE;
  stream = uc_atomic_file_get_stream (output);
  return (format == UC_BOOK_PDF ? write_pdf (book, options, stream, warning, cancellable, error)
                                : uc_web_book_write (book, options, stream, cancellable, error)) &&
         uc_atomic_file_commit (output, cancellable, error);
}
