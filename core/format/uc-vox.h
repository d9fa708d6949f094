/* One dungeon as a MagicaVoxel model, with a voxel for each rock, for S and E, and perhaps for each
 * cell of the route. X is east, Y is north and Z is up.
 *
 * Editors crop a model to its voxels and number its colours anew. So two marks lie just outside
 * opposite corners of the dungeon, and a voxel is known by its colour. */

#pragma once

#include "uc-sink.h"

/* For uc_bytes_begin_with(). */
#define UC_VOX_START "VOX ....MAIN"

UcSink *uc_vox_exporter_new (GOutputStream *stream, gboolean has_route);

UcSource *uc_vox_source_new (GInputStream *stream, GCancellable *cancellable);
