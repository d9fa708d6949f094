#include "uc-source-input.h"

#include "uc-encoding.h"
#include "uc-format.h"
#include "uc-inputs.h"
#include "uc-judge-source.h"
#include "uc-path.h"

UcSource *
uc_cli_open_source (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GInputStream) decoded = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_str_equal (path, "-")) {
    stream = uc_cli_open_stdin ();
    decoded = uc_encoding_decode (uc_cli_get_encoding (), stream);
    return uc_judge_source_new (decoded, 0, cancellable);
  }
  file = uc_file_new_for_path (path);
  return uc_format_open_source (file, &(UcReadOptions){ uc_cli_get_encoding () }, cancellable,
                                error);
}
