/* A sink that writes one dungeon as a MagicaVoxel model, with a voxel for each rock, for S and E
 * and for each cell of the route. X is east, Y is north and Z is up. */

#pragma once

#include "uc-sink.h"

UcSink *uc_vox_exporter_new (GOutputStream *stream);
