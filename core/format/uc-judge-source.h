/* Judge input as a source. It reads on past a fault, and past 0 0 0. */

#pragma once

#include "uc-source.h"

/* @size is the length of @stream in bytes, for progress, or 0 if it is unknown. */
UcSource *uc_judge_source_new (GInputStream *stream, goffset size, GCancellable *cancellable);
