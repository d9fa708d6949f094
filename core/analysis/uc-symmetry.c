/* The fingerprint gives each coordinate of each axis a weight, and sums, over all floor cells, the
 * product of a cell's three weights. A weight depends only on distances, which mirroring keeps, and
 * a product does not depend on the order of the axes. */

#include "uc-symmetry.h"

enum { N_AXES = 3, N_AXIS_ORDERS = 6, N_MIRRORINGS = 1 << N_AXES, BYTE_VALUES = 256 };

typedef struct {
  int side;
  int start;
  int exit;
} Axis;

/* Where the cells of one grid lie in another: at origin, plus a step for each move along an axis.
 */
typedef struct {
  int origin;
  int steps[N_AXES];
} Mapping;

static void
read_axes (const UcPacked *packed, Axis axes[N_AXES])
{
  const UcCell start = uc_size_cell_at (packed->size, packed->start);
  const UcCell exit = uc_size_cell_at (packed->size, packed->exit);

  axes[0] = (Axis){ packed->size.levels, start.level, exit.level };
  axes[1] = (Axis){ packed->size.rows, start.row, exit.row };
  axes[2] = (Axis){ packed->size.columns, start.column, exit.column };
}

/* It is odd, so that a product of weights is never 0. */
static guint64
weigh (Axis axis, int at)
{
  const int numbers[] = { axis.side, MIN (at, axis.side - 1 - at), ABS (at - axis.start),
                          ABS (at - axis.exit) };
  guint64 weight = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++) {
    weight = (weight + (guint) numbers[i] + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
    weight ^= weight >> 29;
  }
  return weight | 1;
}

/* For each eight columns and each pattern of floor in them, the sum of the floor's weights. */
static guint64 *
tabulate_columns (Axis axis)
{
  guint64 *sums = g_new0 (guint64, (gsize) (axis.side + 7) / 8 * BYTE_VALUES);

  for (int column = 0; column < axis.side; column++) {
    guint64 *table = sums + (gsize) column / 8 * BYTE_VALUES;
    const guint64 weight = weigh (axis, column);
    const int bit = 1 << column % 8;

    for (int pattern = 0; pattern < bit; pattern++)
      table[bit + pattern] = table[pattern] + weight;
  }
  return sums;
}

/* The @count bits from @first on, for up to eight. */
static guint
read_bits (const guint8 *cells, guint first, guint count)
{
  const guint pair = cells[first / 8] | (guint) cells[(first + count - 1) / 8] << 8;

  return pair >> first % 8 & ((1U << count) - 1);
}

guint64
uc_symmetry_fingerprint (const UcPacked *packed)
{
  const guint8 *cells = g_bytes_get_data (packed->cells, NULL);
  const UcSize size = packed->size;
  g_autofree guint64 *row_weights = g_new (guint64, size.rows);
  g_autofree guint64 *column_sums = NULL;
  Axis axes[N_AXES];
  guint64 total = 0;
  guint first = 0;

  read_axes (packed, axes);
  column_sums = tabulate_columns (axes[2]);
  for (int row = 0; row < size.rows; row++)
    row_weights[row] = weigh (axes[1], row);

  for (int level = 0; level < size.levels; level++) {
    guint64 level_sum = 0;

    for (int row = 0; row < size.rows; row++, first += size.columns) {
      guint64 row_sum = 0;

      for (int column = 0; column < size.columns; column += 8)
        row_sum += column_sums[column / 8 * BYTE_VALUES +
                               read_bits (cells, first + column, MIN (size.columns - column, 8))];
      level_sum += row_sum * row_weights[row];
    }
    total += level_sum * weigh (axes[0], level);
  }
  return total;
}

/* Lays axis i of @from along axis @order[i] of @to, backwards if bit i of @mirrored is set. FALSE
 * unless the sides and the markers then agree. */
static gboolean
map_axes (const Axis from[N_AXES], const Axis to[N_AXES], const int order[N_AXES], guint mirrored,
          Mapping *mapping)
{
  const int strides[N_AXES] = { to[1].side * to[2].side, to[2].side, 1 };

  *mapping = (Mapping){ 0 };
  for (int i = 0; i < N_AXES; i++) {
    const Axis target = to[order[i]];
    const int sign = mirrored >> i & 1 ? -1 : 1;
    const int origin = sign < 0 ? target.side - 1 : 0;

    if (from[i].side != target.side || origin + sign * from[i].start != target.start ||
        origin + sign * from[i].exit != target.exit)
      return FALSE;
    mapping->origin += origin * strides[order[i]];
    mapping->steps[i] = sign * strides[order[i]];
  }
  return TRUE;
}

static gboolean
cells_match (const UcPacked *a, const UcPacked *b, const Mapping *mapping)
{
  const guint8 *a_cells = g_bytes_get_data (a->cells, NULL);
  const guint8 *b_cells = g_bytes_get_data (b->cells, NULL);
  guint a_index = 0;

  for (int level = 0; level < a->size.levels; level++)
    for (int row = 0; row < a->size.rows; row++) {
      guint b_index = mapping->origin + level * mapping->steps[0] + row * mapping->steps[1];
      guint differences = 0;

      for (int column = 0; column < a->size.columns;
           column++, a_index++, b_index += mapping->steps[2])
        differences |= a_cells[a_index / 8] >> a_index % 8 ^ b_cells[b_index / 8] >> b_index % 8;
      if (differences & 1)
        return FALSE;
    }
  return TRUE;
}

gboolean
uc_symmetry_match (const UcPacked *a, const UcPacked *b)
{
  static const int orders[N_AXIS_ORDERS][N_AXES] = { { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 2 },
                                                     { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 } };
  Axis a_axes[N_AXES];
  Axis b_axes[N_AXES];
  Mapping mapping;

  read_axes (a, a_axes);
  read_axes (b, b_axes);
  for (int order = 0; order < N_AXIS_ORDERS; order++)
    for (guint mirrored = 0; mirrored < N_MIRRORINGS; mirrored++)
      if (map_axes (a_axes, b_axes, orders[order], mirrored, &mapping) &&
          cells_match (a, b, &mapping))
        return TRUE;
  return FALSE;
}
