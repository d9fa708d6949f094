#include "uc-draw-rules.h"

#include "uc-draw-marks.h"
#include "uc-draw-paper.h"

#include <glib/gi18n-lib.h>

#define SIGN_SIDE 28.0
#define SIGN_PITCH 32.0
#define SIGN_INDENT 38.0

static const UcTextStyle plain = { 0.95, FALSE, { 0, 0 } };
static const UcTextStyle beside_sign = { 0.95, FALSE, { 0, 0.5 } };

void
uc_draw_blank (cairo_t *cr, PangoLayout *layout, const char *label, double length, UcPoint place,
               UcTextStyle style)
{
  g_auto (GStrv) parts = g_strsplit (label, "_", 2);
  const char *after = parts[1] != NULL ? parts[1] : "";
  const UcPoint size = uc_lay_out_text (layout, parts[0], style);
  const double width = size.x + length + uc_lay_out_text (layout, after, style).x;
  const UcPoint start = { place.x - style.anchor.x * width, place.y };

  style.anchor = (UcPoint){ 0, 1 };
  uc_draw_text (cr, layout, parts[0], start, style);
  uc_draw_text (cr, layout, after, (UcPoint){ start.x + size.x + length, start.y }, style);
  cairo_rectangle (cr, start.x + size.x + 2, start.y - 2, length - 4, 0.7);
  cairo_fill (cr);
}

static double
explain_sign (cairo_t *cr, PangoLayout *layout, const char *text, UcPoint pen, double width)
{
  uc_set_color (cr, uc_palette_get_paper ()->text, 1);
  uc_draw_text_in (cr, layout, text, (UcPoint){ pen.x + SIGN_INDENT, pen.y + SIGN_SIDE / 2 },
                   beside_sign, (UcTextBox){ width - SIGN_INDENT, 2 });
  return SIGN_PITCH;
}

static double
explain_stairs (cairo_t *cr, PangoLayout *layout, gboolean has_letters, UcPoint pen, double width)
{
  static const char *const meanings[2][2] = {
    { N_ ("Climb up, to the same row and column"), N_ ("Climb down, to the same row and column") },
    { N_ ("Climb up to the same letter"), N_ ("Climb down to the same letter") },
  };

  for (int i = 0; i < 2; i++) {
    uc_draw_paper_stairs (cr, layout, i == 0 ? UC_STAIRS_UP : UC_STAIRS_DOWN,
                          has_letters ? 'A' : '\0',
                          (UcPoint){ pen.x + SIGN_SIDE / 2, pen.y + SIGN_SIDE / 2 }, SIGN_SIDE);
    pen.y += explain_sign (cr, layout, _ (meanings[has_letters][i]), pen, width);
  }
  return 2 * SIGN_PITCH;
}

static double
draw_task (cairo_t *cr, PangoLayout *layout, gboolean has_stairs, UcPoint pen, double width)
{
  const double height =
    4 + uc_draw_text_in (cr, layout, _ ("Find the quickest way from S to E."), pen,
                         (UcTextStyle){ 0.95, TRUE }, (UcTextBox){ width, 2 })
          .y;

  return height + uc_draw_text_in (cr, layout,
                                   has_stairs ? _ ("Each step or climb takes a minute.")
                                              : _ ("Each step takes a minute."),
                                   (UcPoint){ pen.x, pen.y + height }, plain,
                                   (UcTextBox){ width, 2 })
                    .y;
}

void
uc_draw_short_rules (cairo_t *cr, PangoLayout *layout, const UcScene *scene, double cell, UcBox box)
{
  const gboolean has_stairs = uc_dungeon_get_size (scene->dungeon).levels > 1;
  const gboolean is_strip = box.size.y < 4 * SIGN_PITCH;
  const double width = is_strip ? box.size.x / 2 : box.size.x;
  UcPoint pen = box.corner;

  uc_set_color (cr, scene->palette->text, 1);
  pen.y += draw_task (cr, layout, has_stairs, pen, width) + SIGN_PITCH / 2;
  if (has_stairs)
    explain_stairs (cr, layout, uc_scene_shows_letters (scene, cell),
                    is_strip ? (UcPoint){ box.corner.x + width, box.corner.y } : pen, width);
  /* Translators: the underscore becomes a line to write on. */
  uc_draw_blank (cr, layout, _ ("I escaped in _ minutes."), 70,
                 (UcPoint){ box.corner.x, box.corner.y + box.size.y }, plain);
}

void
uc_draw_rules (cairo_t *cr, PangoLayout *layout, const UcBook *book, UcBox box)
{
  const UcPalette *palette = uc_palette_get_paper ();
  const double width = box.size.x / 2;
  UcPoint pen = box.corner;

  uc_set_color (cr, palette->text, 1);
  pen.y += draw_task (cr, layout, TRUE, pen, box.size.x) + 4;
  pen.y += uc_draw_text_in (
             cr, layout,
             _ ("Step north, south, east or west on the white floor. The levels lie one above the "
                "other, with Level 1 at the bottom. You may walk past stairs without taking them."),
             pen, plain, (UcTextBox){ box.size.x, 4 })
             .y +
           4;
  if (uc_book_has_trap (book))
    pen.y += uc_draw_text_in (cr, layout, _ ("Beware: not every dungeon has a way out."), pen,
                              plain, (UcTextBox){ box.size.x, 1 })
               .y;
  pen.y += SIGN_PITCH / 3;

  explain_stairs (cr, layout, TRUE, (UcPoint){ pen.x + width, pen.y }, width);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    uc_draw_marker (cr, palette, marker, pen.x + SIGN_SIDE / 2, pen.y + SIGN_SIDE / 2, SIGN_SIDE);
    pen.y += explain_sign (cr, layout, marker == UC_START ? _ ("Start") : _ ("Exit"), pen, width);
  }
  cairo_rectangle (cr, pen.x + 2, pen.y + 2, SIGN_SIDE - 4, SIGN_SIDE - 4);
  uc_set_color (cr, UC_PAPER_ROCK, 1);
  cairo_fill (cr);
  explain_sign (cr, layout, _ ("Rock"), pen, width);
  pen.x += width;
  uc_draw_paper_stairs (cr, layout, UC_STAIRS_BOTH, 'A',
                        (UcPoint){ pen.x + SIGN_SIDE / 2, pen.y + SIGN_SIDE / 2 }, SIGN_SIDE);
  explain_sign (cr, layout, _ ("Climb either way"), pen, width);
}
