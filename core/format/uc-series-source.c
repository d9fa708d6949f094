#include "uc-series-source.h"

typedef struct {
  UcSource source;
  UcSeries series;
  GCancellable *cancellable;
} SeriesSource;

static gboolean
next (UcSource *source, UcContent **content, GError **error)
{
  const SeriesSource *self = (SeriesSource *) source;

  if (source->number == self->series.count)
    return TRUE;
  *content =
    self->series.make ((int) source->number++, self->series.data, self->cancellable, error);
  source->progress = (double) source->number / self->series.count;
  return *content != NULL;
}

UcSource *
uc_series_source_new (UcSeries series, GCancellable *cancellable)
{
  static const UcSourceKind kind = { next };
  SeriesSource *self = uc_source_new (&kind, sizeof *self);

  self->series = series;
  self->cancellable = cancellable;
  return &self->source;
}
