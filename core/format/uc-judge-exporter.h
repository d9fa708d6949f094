/* Sinks that write dungeons as judge input, as the judge's answers, or as both. They write nothing
 * if the problem cannot express one of the dungeons. */

#pragma once

#include "uc-sink.h"

/* Either stream may be NULL. */
UcSink *uc_judge_exporter_new_for_streams (const UcProblem *problem, GOutputStream *input,
                                           GOutputStream *answers);

/* Either file may be NULL, and neither may be an archive. The files do not change before
 * uc_sink_finish(). */
UcSink *uc_judge_exporter_new_for_files (const UcProblem *problem, GFile *input, GFile *answers,
                                         GError **error);

/* Writes 001.in, 001.ans, 002.in… in @folder. The folder is made if need be, and must not hold such
 * files already. */
UcSink *uc_judge_exporter_new_for_pairs (const UcProblem *problem, GFile *folder, GError **error);

/* Fails if that is more than one input may have. */
gboolean uc_check_one_input (const UcProblem *problem, gint64 n_dungeons, GError **error);

/* Refuses @content by its name, or else by its @number, if @problem objects to it. */
gboolean uc_check_expressible (const UcProblem *problem, const UcContent *content, gint64 number,
                               GError **error);

/* Sets that error for an @objection, and gives FALSE. */
gboolean uc_refuse_content (const UcContent *content, gint64 number, const char *objection,
                            GError **error);

/* The warning for @count dungeons that are larger than the statement allows. NULL for none. Free
 * it. */
char *uc_describe_oversized (const UcProblem *problem, int count);
