/* A source of dungeons that are made one at a time, such as generated ones. */

#pragma once

#include "uc-source.h"

typedef struct {
  int count;
  /* Gives a new reference to the dungeon with this index, which counts from 0. */
  UcContent *(*make) (int index, gpointer data, GCancellable *cancellable, GError **error);
  gpointer data;
} UcSeries;

/* The series' data and @cancellable must outlive the source. */
UcSource *uc_series_source_new (UcSeries series, GCancellable *cancellable);
