/* One dungeon as a Tiled map in JSON, with a tile layer for each level. */

#pragma once

#include "uc-json.h"

/* The picture of the tiles, which a map looks for in its own folder. */
#define UC_TILED_PICTURE "undercroft-tiles.png"

UcSink *uc_tiled_exporter_new (GOutputStream *stream);

/* Puts the picture beside @map. One that is there already stays, since it may have been repainted.
 */
gboolean uc_tiled_write_picture (GFile *map, GCancellable *cancellable, GError **error);

/* The dungeon of a @map, also as Tiled has saved it. Layers in groups count in their order, and
 * layers of objects or pictures not at all. The error is the cause of a fault. */
UcContent *uc_tiled_read (JsonNode *map, GError **error);
