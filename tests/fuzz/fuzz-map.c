/* JSON, Tiled maps and voxel models give dungeons, or faults in valid text. */

#include "uc-fuzz.h"
#include "uc-stream-source.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (UcSource) source = uc_stream_source_new (stream, &(UcReadOptions){ 0 }, 0, NULL, NULL);

  if (source != NULL)
    drain_source (source);
  return 0;
}
