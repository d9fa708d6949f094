/* A sink that writes each dungeon as one line of JSON: its summary, its route and its cells. */

#pragma once

#include "uc-sink.h"

UcSink *uc_json_exporter_new (GOutputStream *stream);
