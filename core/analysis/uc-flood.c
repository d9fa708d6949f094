/* Each layer is a sorted list of cells with the number of shortest routes to each. The next layer
 * is the merge of six shifted copies of it, so the counts need no room beside the frontier. */

#include "uc-flood.h"

#include "uc-frontier.h"

typedef struct {
  UcCellKey key;
  double n_routes;
} Entry;

typedef struct {
  Entry *entries;
  gsize length;
  gsize capacity;
} Layer;

static void
layer_clear (Layer *layer)
{
  g_free (layer->entries);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layer, layer_clear)

static void
empty_layer (Layer *layer, gsize capacity)
{
  layer->length = 0;
  if (capacity > layer->capacity) {
    layer->capacity = 2 * capacity;
    layer->entries = g_renew (Entry, layer->entries, layer->capacity);
  }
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
               const UcRegion *dry)
{
  gsize taken = 0;

  empty_layer (sum, next->length + layer->length);
  for (gsize i = 0; i < layer->length; i++) {
    const UcCell cell = uc_cell_move (uc_cell_from_key (layer->entries[i].key), direction, 1);
    Entry entry;

    if (!uc_region_contains (dry, cell))
      continue;
    entry = (Entry){ uc_cell_to_key (cell), layer->entries[i].n_routes };
    while (taken < next->length && next->entries[taken].key < entry.key)
      sum->entries[sum->length++] = next->entries[taken++];
    if (taken < next->length && next->entries[taken].key == entry.key)
      entry.n_routes += next->entries[taken++].n_routes;
    sum->entries[sum->length++] = entry;
  }
  while (taken < next->length)
    sum->entries[sum->length++] = next->entries[taken++];
}

gboolean
uc_flood (const UcDungeon *dungeon, UcMarker from, UcFlood *flood, GCancellable *cancellable,
          GError **error)
{
  const UcCellKey goal =
    uc_cell_to_key (uc_dungeon_get_marker (dungeon, uc_marker_get_other (from)));
  g_autoptr (UcRegion) dry = uc_region_new_floor (dungeon, NULL);
  g_auto (Layer) layer = { 0 };
  g_auto (Layer) next = { 0 };
  g_auto (Layer) sum = { 0 };
  double n_routes = 0;

  empty_layer (&layer, 1);
  layer.entries[layer.length++] =
    (Entry){ uc_cell_to_key (uc_dungeon_get_marker (dungeon, from)), 1 };

  while (layer.length > 0) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    for (gsize i = 0; i < layer.length; i++) {
      uc_region_set (dry, uc_cell_from_key (layer.entries[i].key), FALSE);
      if (layer.entries[i].key == goal)
        n_routes = layer.entries[i].n_routes;
    }
    next.length = 0;
    for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
      merge_shifted (&sum, &next, &layer, direction, dry);
      swap_layers (&sum, &next);
    }
    swap_layers (&layer, &next);
  }

  *flood = (UcFlood){ g_steal_pointer (&dry), n_routes };
  return TRUE;
}
