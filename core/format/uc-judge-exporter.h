/* Writes a series of dungeons as judge input, as the judge's answers, or as both. */

#pragma once

#include "uc-dungeon.h"

#include <gio/gio.h>

typedef struct UcJudgeExporter UcJudgeExporter;

/* Either stream may be NULL. */
UcJudgeExporter *uc_judge_exporter_new_for_streams (GOutputStream *input, GOutputStream *answers);

/* Either file may be NULL. Neither changes before uc_judge_exporter_finish(). */
UcJudgeExporter *uc_judge_exporter_new_for_files (GFile *input, GFile *answers, GError **error);

/* 001.in, 001.ans, 002.in… in @folder, which is made if need be and must hold no such files. */
UcJudgeExporter *uc_judge_exporter_new_for_pairs (GFile *folder, GError **error);

/* Takes back whatever went to files, unless the export was finished. */
void uc_judge_exporter_free (UcJudgeExporter *self);

/* If not, uc_judge_exporter_add() ignores its minutes. */
gboolean uc_judge_exporter_needs_answers (const UcJudgeExporter *self);

gboolean uc_judge_exporter_add (UcJudgeExporter *self, const UcDungeon *dungeon, int minutes,
                                GCancellable *cancellable, GError **error);
gboolean uc_judge_exporter_finish (UcJudgeExporter *self, GCancellable *cancellable,
                                   GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcJudgeExporter, uc_judge_exporter_free)
