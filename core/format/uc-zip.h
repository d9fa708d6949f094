/* Writes a zip as a stream. */

#pragma once

#include <gio/gio.h>

typedef struct UcZipWriter UcZipWriter;

/* The same files always give the same bytes. @stream must outlive the writer. */
UcZipWriter *uc_zip_writer_new (GOutputStream *stream);
void uc_zip_writer_free (UcZipWriter *self);
gboolean uc_zip_writer_add (UcZipWriter *self, const char *name, GBytes *content, GError **error);
gboolean uc_zip_writer_finish (UcZipWriter *self, GError **error);
