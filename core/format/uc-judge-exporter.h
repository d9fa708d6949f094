/* Sinks that write dungeons as judge input, as the judge's answers, or as both. They warn of sides
 * that the judge does not allow. */

#pragma once

#include "uc-sink.h"

/* Either stream may be NULL. */
UcSink *uc_judge_exporter_new_for_streams (GOutputStream *input, GOutputStream *answers);

/* Either file may be NULL. Neither changes before uc_sink_finish(), and neither may be an archive.
 */
UcSink *uc_judge_exporter_new_for_files (GFile *input, GFile *answers, GError **error);

/* 001.in, 001.ans, 002.in… in @folder, which is made if need be and must hold no such files. */
UcSink *uc_judge_exporter_new_for_pairs (GFile *folder, GError **error);
