#include "uc-samples.h"

#include "uc-judge-reader.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

/* In the order of samples.in. */
static const struct {
  const char *name;
  const char *notes;
} samples[] = {
  { N_ ("Sunken Library"),
    N_ ("The reading room is walled off on this level. Follow the route up and back down.") },
  { N_ ("First Steps"), N_ ("Paint rock across the route, and watch it find another way.") },
  { N_ ("Three Wells"), N_ ("Three shafts lead up, and only one of them leads out.") },
  { N_ ("The Coil"), N_ ("The exit is close to the start, but not for someone on foot.") },
  { N_ ("Sealed Vault"), N_ ("There is no way in. Removing one rock is enough: which?") },
  { N_ ("Labyrinth"),
    N_ ("A maze on five levels, with exactly one route. The All view shows it whole.") },
};

static UcContent *
load_sample (int index, gpointer data, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = g_resources_open_stream (UC_RESOURCE ("samples.in"), 0, NULL);
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, NULL);
  const UcReading *reading = uc_judge_reader_next (reader, NULL);

  while (reading->number <= index)
    reading = uc_judge_reader_next (reader, NULL);
  g_assert (reading->kind == UC_READ_DUNGEON);
  return uc_content_new (reading->dungeon, _ (samples[index].name), "", _ (samples[index].notes));
}

UcSeries
uc_samples_series (void)
{
  return (UcSeries){ G_N_ELEMENTS (samples), load_sample };
}
