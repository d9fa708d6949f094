/* Judge input as a source. It reads on past a fault, and past 0 0 0. */

#pragma once

#include "uc-source.h"

/* @size is the length of @stream in bytes, for progress, or 0 if it is unknown. */
UcSource *uc_judge_source_new (GInputStream *stream, goffset size, GCancellable *cancellable);

/* The same. The text of a fault is read a second time, so a short stream that cannot seek is first
 * taken into memory. Do not use it where someone is typing. With @keeps_text even a long
 * one is, and becomes the text of the source's test. */
UcSource *uc_judge_source_new_buffered (GInputStream *stream, goffset size, gboolean keeps_text,
                                        GCancellable *cancellable, GError **error);
