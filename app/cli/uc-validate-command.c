#include "uc-commands.h"
#include "uc-encoding.h"
#include "uc-error.h"
#include "uc-inputs.h"
#include "uc-path.h"
#include "uc-problem-option.h"
#include "uc-suggestion.h"
#include "uc-test-set.h"
#include "uc-text.h"
#include "uc-transfer.h"
#include "uc-unpacker.h"
#include "uc-validator.h"

#include <glib/gi18n.h>

static UcStatus
validate_input (GInputStream *stream, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new (stream);
  g_autoptr (GBytes) whole = uc_stream_peek_whole (G_BUFFERED_INPUT_STREAM (buffered), NULL);
  g_autoptr (GInputStream) input =
    whole != NULL ? g_memory_input_stream_new_from_bytes (whole) : g_object_ref (buffered);
  const gint64 n_dungeons = uc_validate (input, uc_cli_get_problem (), name, &error);
  g_autofree char *escaped = uc_text_escape_controls (name);

  if (n_dungeons >= 0) {
    uc_cli_print (ngettext ("%s: valid, %lld dungeon\n", "%s: valid, %lld dungeons\n", n_dungeons),
                  escaped, (long long) n_dungeons);
    return UC_STATUS_SUCCESS;
  }
  if (!g_error_matches (error, UC_ERROR, UC_ERROR_INVALID))
    return uc_cli_fail ("%s: %s", name, error->message);
  uc_cli_say ("%s", error->message);
  uc_cli_suggest_problem (name,
                          uc_suggest_problem (whole, uc_cli_get_problem (), UC_MATCH_CANONICAL));
  return UC_STATUS_FAILURE;
}

static UcStatus
validate_set (GFile *file, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcSource) source = uc_test_set_open (
    file,
    &(UcReadOptions){ uc_cli_get_encoding (), .chosen_problem = uc_cli_get_chosen_problem () },
    UC_TEST_SET_STRICT, NULL, &error);
  g_autofree char *escaped = uc_text_escape_controls (name);
  int n_tests = source != NULL ? uc_transfer (source, NULL, (UcTest){ 0 }, NULL, &error) : -1;

  if (n_tests < 0)
    return uc_cli_fail ("%s: %s", name, error->message);
  uc_cli_report_skipped (name, source->skipped);
  uc_cli_report_faults (name, source->faults, source->n_faults, source->notes);
  uc_cli_suggest_problem (name, source->notes.suggested);
  if (source->n_faults > 0)
    return UC_STATUS_FAILURE;
  uc_cli_print (ngettext ("%s: valid, %d test\n", "%s: valid, %d tests\n", n_tests), escaped,
                n_tests);
  return UC_STATUS_SUCCESS;
}

static UcStatus
validate_compressed (GFile *file, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = uc_file_read_unpacked (file, NULL, &error);
  g_autoptr (GInputStream) decoded =
    stream != NULL ? uc_encoding_decode (uc_cli_get_encoding (), stream) : NULL;

  return decoded != NULL ? validate_input (decoded, name)
                         : uc_cli_fail ("%s: %s", name, error->message);
}

static UcStatus
validate_path (const char *path)
{
  g_autoptr (GFile) file = uc_file_new_for_path (path);
  g_autofree char *name = uc_cli_name_input (path);

  if (!g_str_equal (path, "-") && uc_file_is_set (file))
    return validate_set (file, name);
  if (!g_str_equal (path, "-") && uc_file_is_only_compressed (file))
    return validate_compressed (file, name);
  return uc_cli_read_inputs ((const char *const[]){ path, NULL }, validate_input);
}

/* One file at a time, so that a bad one does not hide the state of the rest. */
static UcStatus
run (const char *const *arguments)
{
  UcStatus status = UC_STATUS_SUCCESS;

  for (const char *const *path = uc_cli_default_to_stdin (arguments); *path != NULL; path++)
    if (validate_path (*path) != UC_STATUS_SUCCESS)
      status = UC_STATUS_FAILURE;
  return status;
}

const UcCommand uc_validate_command = {
  .name = "validate",
  .arguments = N_ ("[PATH…]"),
  .summary = N_ ("Pass only what a judge would: canonical form, the limits, right answers"),
  .example = "validate week3.in",
  .reads_input = TRUE,
  .takes_problem = TRUE,
  .run = run,
};
