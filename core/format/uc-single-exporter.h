/* A sink for a format that holds exactly one dungeon. It writes nothing until it is finished. */

#pragma once

#include "uc-sink.h"

typedef struct {
  const char *wrong_count; /* The untranslated message for no dungeon, or for several. */

  gboolean (*check_size) (UcSize size, GError **error);
  GBytes *(*encode) (const UcContent *content, const UcSolution *solution);
} UcSingleFormat;

/* @format must be static. Unless it @needs_solution, it is given NULL for that. */
UcSink *uc_single_exporter_new (const UcSingleFormat *format, GOutputStream *stream,
                                gboolean needs_solution);
