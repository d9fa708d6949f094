/* The entry point that libFuzzer calls with each input, and what the targets share. */

#pragma once

#include "uc-source.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* Reads @source to its end or its failure. Whatever it says must be valid text. */
static inline void
drain_source (UcSource *source)
{
  g_autoptr (GError) error = NULL;

  for (UcContent *content = NULL; uc_source_next (source, &content, &error) && content != NULL;
       uc_content_unref (content)) {
    g_assert (g_utf8_validate (content->name, -1, NULL));
    uc_source_note_answer (source, 1);
  }
  g_assert (error == NULL || g_utf8_validate (error->message, -1, NULL));
  for (guint i = 0; i < source->faults->len; i++)
    g_assert (g_utf8_validate (((const UcFault *) source->faults->pdata[i])->cause, -1, NULL));
}
