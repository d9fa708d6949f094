/* Sinks that write dungeons as judge input, as the judge's answers, or as both. They warn of sides
 * that the judge does not allow. */

#pragma once

#include "uc-sink.h"

/* Either stream may be NULL. */
UcSink *uc_judge_exporter_new_for_streams (GOutputStream *input, GOutputStream *answers);

/* Either file may be NULL, and neither may be an archive. The files do not change before
 * uc_sink_finish(). */
UcSink *uc_judge_exporter_new_for_files (GFile *input, GFile *answers, GError **error);

/* Writes 001.in, 001.ans, 002.in… in @folder. The folder is made if need be, and must not hold such
 * files already. */
UcSink *uc_judge_exporter_new_for_pairs (GFile *folder, GError **error);

/* That warning, for @count dungeons. NULL for none. Free it. */
char *uc_describe_oversized (int count);
