#include "uc-note-file.h"

#include "uc-atomic-file.h"
#include "uc-draw-text.h"
#include "uc-file-guard.h"
#include "uc-note.h"
#include "uc-page-writer.h"
#include "uc-path.h"
#include "uc-text.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>

/* A phone's screen is about this wide, in units of which body text takes 15. */
#define PHONE_WIDTH 400.0
#define PHONE_MARGIN 16.0
#define PHONE_PIXELS 1080.0
#define MAX_PIXELS 32000.0 /* Cairo's limit for a side. */
#define PAPER_MARGIN 64.0
#define PAPER_PIXEL_SCALE 4.0

/* A part of a note, or all of it. */
typedef struct {
  const UcNote *note;
  const char *student;
  guint first;
  guint end;
} Page;

typedef struct {
  const Page *pages;
  double margin;
  double pixel_scale;
} Drawing;

static gboolean
is_pdf (GFile *target)
{
  return uc_file_has_ending (target, ".pdf") &&
         g_file_query_file_type (target, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_DIRECTORY;
}

/* Notes travel to Windows and to phones, whose names cannot hold as much as ours. */
static char *
make_stem (const char *student)
{
  const gboolean is_device =
    g_regex_match_simple ("^(con|prn|aux|nul|com\\d|lpt\\d)\\z", student, G_REGEX_CASELESS, 0);

  return g_strdelimit (uc_make_file_name (student, is_device ? "_" : ""), "\\:*?\"<>|", '_');
}

static GPtrArray *
list_pictures (const GArray *standings, GFile *folder)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_set_size (files, (int) standings->len);
  /* Those whose names can stay as they are choose first. */
  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < standings->len; i++) {
      const char *student = g_array_index (standings, UcStanding, i).name;
      g_autofree char *stem = make_stem (student);

      for (int number = 1;
           files->pdata[i] == NULL && (pass > 0 || (number == 1 && g_str_equal (stem, student)));
           number++) {
        g_autofree char *name = number > 1 ? g_strdup_printf ("%s (%d).png", stem, number)
                                           : g_strconcat (stem, ".png", NULL);

        if (g_hash_table_add (taken, uc_text_fold_case (name)))
          files->pdata[i] = g_file_get_child (folder, name);
      }
    }
  return files;
}

GPtrArray *
uc_notes_list_files (const UcAssignment *assignment, const UcAssignmentSummary *earlier,
                     GFile *target)
{
  g_autoptr (GArray) standings = uc_standings_list (assignment, earlier);
  GPtrArray *files;

  if (!is_pdf (target))
    return list_pictures (standings, target);
  files = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (files, g_object_ref (target));
  return files;
}

static void
draw_page (gconstpointer data, cairo_t *cr, int index)
{
  const Drawing *drawing = data;
  const Page *page = &drawing->pages[index];
  g_autofree char *name = uc_text_ellipsize (page->student);

  cairo_save (cr);
  uc_set_color (cr, 0xffffff, 1);
  cairo_paint (cr);
  cairo_translate (cr, drawing->margin, drawing->margin);
  uc_set_color (cr, 0x5e5c64, 1);
  /* So that printed sheets do not go to the wrong student. */
  if (page->first > 0)
    uc_draw_text_in (cr, page->note->font, name, (UcPoint){ 0, -12 },
                     (UcTextStyle){ 0.9, FALSE, { 0, 1 } }, (UcTextBox){ page->note->width, 1 });
  else if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF)
    uc_add_bookmark (cr, CAIRO_PDF_OUTLINE_ROOT, name, index, 0);
  uc_note_draw (page->note, cr, page->first, page->end, drawing->pixel_scale);
  cairo_restore (cr);
}

static gboolean
save_pages (const UcPageSet *pages, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcAtomicFile) output =
    uc_file_check_overwrite (file, error) ? uc_atomic_file_new (file, cancellable, error) : NULL;

  return output != NULL &&
         uc_write_pages (pages, uc_atomic_file_get_stream (output), cancellable, error) &&
         uc_atomic_file_commit (output, cancellable, error);
}

static gboolean
save_picture (const UcNote *note, const char *student, GFile *file, GCancellable *cancellable,
              GError **error)
{
  const UcPoint size = { PHONE_WIDTH, note->height + 2 * PHONE_MARGIN };
  const double scale = fmin (PHONE_PIXELS / size.x, MAX_PIXELS / size.y);
  const Drawing drawing = { &(Page){ note, student, 0, note->strips->len }, PHONE_MARGIN, scale };

  return save_pages (&(UcPageSet){ UC_PICTURE_PNG, student, size, scale, 1, draw_page, &drawing },
                     file, cancellable, error);
}

static gboolean
make_folder (GFile *folder, GError **error)
{
  const char *path = g_file_peek_path (folder);

  return path == NULL || g_mkdir_with_parents (path, 0777) == 0 ||
         uc_set_error_from_errno (error, path);
}

gboolean
uc_notes_save (const UcAssignment *assignment, const UcAssignmentSummary *earlier, GFile *target,
               char **warning, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (assignment != NULL && warning != NULL, FALSE);

  const UcPoint paper = uc_paper_get_size (UC_PAPER_A4);
  g_autoptr (GArray) standings = uc_standings_list (assignment, earlier);
  g_autoptr (GPtrArray) pictures = is_pdf (target) ? NULL : list_pictures (standings, target);
  g_autoptr (PangoLayout) font = uc_page_layout_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_note_free);
  g_autoptr (GArray) pages = g_array_new (FALSE, FALSE, sizeof (Page));

  if (pictures != NULL && !make_folder (target, error))
    return FALSE;
  for (guint i = 0; i < standings->len; i++) {
    const UcStanding *standing = &g_array_index (standings, UcStanding, i);
    g_autoptr (UcNote) note =
      uc_note_new (assignment, earlier, standing, font,
                   pictures != NULL ? PHONE_WIDTH - 2 * PHONE_MARGIN : paper.x - 2 * PAPER_MARGIN);

    if (*warning == NULL && uc_note_lacks_glyphs (note))
      *warning = g_strdup_printf (
        _ ("no installed font has all the characters in the note for “%s”"), standing->name);
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        (pictures != NULL &&
         !save_picture (note, standing->name, pictures->pdata[i], cancellable, error)))
      return FALSE;
    if (pictures != NULL)
      continue;
    for (Page page = { note, standing->name }; page.first < note->strips->len;
         page.first = page.end) {
      page.end = uc_note_find_break (note, page.first, paper.y - 2 * PAPER_MARGIN);
      g_array_append_val (pages, page);
    }
    g_ptr_array_add (notes, g_steal_pointer (&note));
  }
  return pictures != NULL ||
         save_pages (&(UcPageSet){ UC_PICTURE_PDF, assignment->name, paper, UC_POINTS_PER_UNIT,
                                   (int) pages->len, draw_page,
                                   &(Drawing){ (const Page *) (gpointer) pages->data, PAPER_MARGIN,
                                               PAPER_PIXEL_SCALE } },
                     target, cancellable, error);
}
