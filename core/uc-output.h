/* A file that gets all of its new content or keeps what it had. A symbolic link is followed. */

#pragma once

#include <gio/gio.h>

typedef struct UcOutput UcOutput;

UcOutput *uc_output_new (GFile *file, GCancellable *cancellable, GError **error);

/* Discards what was written, unless it was committed. */
void uc_output_free (UcOutput *self);

/* A buffered stream, which the output keeps. */
GOutputStream *uc_output_get_stream (const UcOutput *self);

gboolean uc_output_commit (UcOutput *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcOutput, uc_output_free)
