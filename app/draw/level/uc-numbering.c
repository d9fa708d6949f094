#include "uc-numbering.h"

#include "uc-draw-text.h"

#define TEXT_SCALE 0.7
#define DIGIT_WIDTH 6.5
#define LINE_HEIGHT 14.0
#define PADDING 4.0

static int
choose_step (double cell, double least_distance)
{
  static const int factors[] = { 1, 2, 5 };

  for (int scale = 1;; scale *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (factors); i++)
      if (scale * factors[i] * cell >= least_distance)
        return scale * factors[i];
}

UcNumberSteps
uc_numbering_choose_steps (int columns, double cell)
{
  return (UcNumberSteps){ choose_step (cell, 16), choose_step (cell, columns < 100 ? 19 : 36) };
}

UcPoint
uc_numbering_measure (UcSize size)
{
  const double n_digits = floor (log10 (size.rows)) + 1;

  return (UcPoint){ ceil (n_digits * DIGIT_WIDTH) + PADDING, LINE_HEIGHT };
}

static void
draw_number (cairo_t *cr, PangoLayout *layout, int number, UcPoint place, UcPoint anchor)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);

  uc_draw_text (cr, layout, digits, place, (UcTextStyle){ TEXT_SCALE, FALSE, anchor });
}

void
uc_numbering_draw (cairo_t *cr, const UcScene *scene, PangoLayout *layout, double cell)
{
  const UcSize size =
    uc_lattice_count_squares (scene->lattice, uc_dungeon_get_size (scene->dungeon));
  const double shift = (uc_measure_wall (scene->lattice, cell) - cell) / 2;
  const UcNumberSteps steps = uc_numbering_choose_steps (size.columns, cell);

  uc_set_color (cr, scene->palette->text, 1);
  for (int column = steps.columns; column <= size.columns; column += steps.columns)
    draw_number (cr, layout, column, (UcPoint){ column * cell + shift, -2 }, (UcPoint){ 0.5, 1 });
  for (int row = steps.rows; row <= size.rows; row += steps.rows)
    draw_number (cr, layout, row, (UcPoint){ -PADDING, row * cell + shift }, (UcPoint){ 1, 0.5 });
}
