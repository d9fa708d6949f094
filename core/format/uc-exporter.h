/* Writes a series of dungeons as judge input, as the judge's answers, or as both. */

#pragma once

#include "uc-dungeon.h"

#include <gio/gio.h>

typedef struct UcExporter UcExporter;

/* Either stream may be NULL. */
UcExporter *uc_exporter_new_for_streams (GOutputStream *input, GOutputStream *answers);

/* Either file may be NULL. Neither changes before uc_exporter_finish(). */
UcExporter *uc_exporter_new_for_files (GFile *input, GFile *answers, GError **error);

/* 001.in, 001.ans, 002.in… in @folder, which is made if need be and must hold no such files. */
UcExporter *uc_exporter_new_for_pairs (GFile *folder, GError **error);

/* Takes back whatever went to files, unless the export was finished. */
void uc_exporter_free (UcExporter *self);

/* If not, uc_exporter_add() ignores its minutes. */
gboolean uc_exporter_needs_answers (const UcExporter *self);

gboolean uc_exporter_add (UcExporter *self, const UcDungeon *dungeon, int minutes,
                          GCancellable *cancellable, GError **error);
gboolean uc_exporter_finish (UcExporter *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcExporter, uc_exporter_free)
