#include "uc-source-input.h"

#include "uc-format.h"
#include "uc-inputs.h"
#include "uc-path.h"
#include "uc-problem-option.h"
#include "uc-stream-source.h"

UcSource *
uc_cli_open_source (const char *path, const UcProblem *usual, gboolean keeps_text,
                    GCancellable *cancellable, GError **error)
{
  const UcReadOptions options = { uc_cli_get_encoding (), NULL, keeps_text,
                                  uc_cli_get_chosen_problem (), usual };
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_str_equal (path, "-")) {
    stream = uc_cli_open_stdin ();
    return uc_stream_source_new (stream, &options, 0, cancellable, error);
  }
  file = uc_file_new_for_path (path);
  return uc_format_open_source (file, &options, cancellable, error);
}
