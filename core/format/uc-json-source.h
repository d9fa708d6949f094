/* JSON as a source: the objects that an export writes, or a Tiled map. The objects may be on any
 * number of lines, and in a list. Only one at a time is in memory. */

#pragma once

#include "uc-source.h"

/* For uc_bytes_begin_with(). */
#define UC_JSON_START "(\\xef\\xbb\\xbf)?\\s*\\[?\\s*\\{\\s*\"[^\"]*\"\\s*:"

UcSource *uc_json_source_new (GInputStream *stream, GCancellable *cancellable);
