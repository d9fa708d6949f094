/* A sink that writes one dungeon as a Tiled map in JSON, with a tile layer for each level. */

#pragma once

#include "uc-sink.h"

/* The picture of the tiles, which a map looks for in its own folder. */
#define UC_TILED_PICTURE "undercroft-tiles.png"

UcSink *uc_tiled_exporter_new (GOutputStream *stream);

/* Puts the picture beside @map. One that is there already stays, since it may have been repainted.
 */
gboolean uc_tiled_write_picture (GFile *map, GCancellable *cancellable, GError **error);
