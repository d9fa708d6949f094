/* Each layer is a sorted list of cells with the number of shortest routes to each. The next layer
 * is the merge of six shifted copies of it, so the counts need no room beside the frontier. */

#include "uc-route-count.h"

#include "uc-padded-floor.h"

/* An entry with this key ends each layer, so that a merge needs no other test. */
#define END_KEY G_MAXUINT

typedef struct {
  guint key;  /* The number of its bit in the padded floor. */
  guint ways; /* The directions that lead to dry floor, as bits. */
  double n_routes;
} Entry;

typedef struct {
  Entry *entries;
  gsize length;
  gsize capacity;
  guint ways; /* Those of any of its entries. */
} Layer;

static void
layer_clear (Layer *layer)
{
  g_free (layer->entries);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layer, layer_clear)

static void
reserve (Layer *layer, gsize length)
{
  if (length >= layer->capacity) {
    layer->capacity = 2 * length + 1;
    layer->entries = g_renew (Entry, layer->entries, layer->capacity);
  }
}

static void
end_layer (Layer *layer, gsize length)
{
  layer->length = length;
  layer->entries[length] = (Entry){ END_KEY };
}

static void
swap_layers (Layer *a, Layer *b)
{
  const Layer first = *a;

  *a = *b;
  *b = first;
}

/* Makes @sum of @next and of the dry cells that lie in @direction from those of @layer. */
static void
merge_shifted (Layer *sum, const Layer *next, const Layer *layer, UcDirection direction,
               const UcPaddedFloor *dry)
{
  const guint step = uc_padded_floor_get_step (dry, direction);
  const Entry *other = next->entries;
  Entry *end;

  reserve (sum, next->length + layer->length);
  end = sum->entries;
  for (const Entry *from = layer->entries; from->key != END_KEY; from++) {
    Entry entry = { from->key + step, 0, from->n_routes };

    if ((from->ways >> direction & 1) == 0)
      continue;
    while (other->key < entry.key)
      *end++ = *other++;
    if (other->key == entry.key)
      entry.n_routes += other++->n_routes;
    *end++ = entry;
  }
  while (other->key != END_KEY)
    *end++ = *other++;
  end_layer (sum, end - sum->entries);
}

/* Marks the layer as reached, and notes the ways on from each cell. It drops the cells that are too
 * far from @goal to be on a shortest route, since those add to the count of no cell that is on one.
 * This is the one pass that reads the floor, where nearly every read misses the cache. */
static void
settle (Layer *layer, UcPaddedFloor *dry, UcCell goal, int moves_left)
{
  guint steps[UC_N_DIRECTIONS];
  gsize length = 0;
  guint all_ways = 0;

  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    steps[direction] = uc_padded_floor_get_step (dry, direction);
  for (gsize i = 0; i < layer->length; i++) {
    Entry entry = layer->entries[i];
    const UcCell cell = uc_padded_floor_find_cell (dry, entry.key);

    entry.ways = 0;
#pragma GCC unroll 6
    for (int direction = 0; direction < UC_N_DIRECTIONS; direction++)
      entry.ways |= (guint) uc_bits_get (dry->bits, (int) (entry.key + steps[direction]))
                    << direction;
    uc_bits_set (dry->bits, (int) entry.key, FALSE);
    layer->entries[length] = entry;
    length += uc_cell_measure_distance (cell, goal) <= moves_left;
    all_ways |= entry.ways;
  }
  end_layer (layer, length);
  layer->ways = all_ways;
}

gboolean
uc_count_routes (const UcDungeon *dungeon, int minutes, double *count, GCancellable *cancellable,
                 GError **error)
{
  const UcCell start = uc_dungeon_get_marker (dungeon, UC_START);
  g_autoptr (UcPaddedFloor) dry = uc_padded_floor_new (dungeon);
  g_auto (Layer) layer = { 0 };
  g_auto (Layer) next = { 0 };
  g_auto (Layer) sum = { 0 };

  reserve (&layer, 1);
  reserve (&next, 1);
  layer.entries[0] = (Entry){ uc_padded_floor_locate (dry, start), 0, 1 };
  end_layer (&layer, 1);

  for (int moves_left = minutes;; moves_left--) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    settle (&layer, dry, uc_dungeon_get_marker (dungeon, UC_EXIT), moves_left);
    if (moves_left == 0)
      break;
    /* Always in this order, since sums of doubles depend on it. */
    end_layer (&next, 0);
    for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
      if (layer.ways >> direction & 1) {
        merge_shifted (&sum, &next, &layer, direction, dry);
        swap_layers (&sum, &next);
      }
    swap_layers (&layer, &next);
  }
  *count = layer.entries[0].n_routes;
  return TRUE;
}
