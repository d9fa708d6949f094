#include "uc-commands.h"
#include "uc-error.h"
#include "uc-text.h"
#include "uc-validator.h"

#include <glib/gi18n.h>

static UcStatus
validate_input (GInputStream *stream, const char *name)
{
  g_autoptr (GError) error = NULL;
  const gint64 n_dungeons = uc_validate (stream, name, &error);
  g_autofree char *escaped = uc_text_escape_controls (name);

  if (n_dungeons >= 0) {
    uc_cli_print (ngettext ("%s: valid, %lld dungeon\n", "%s: valid, %lld dungeons\n", n_dungeons),
                  escaped, (long long) n_dungeons);
    return UC_STATUS_SUCCESS;
  }
  if (!g_error_matches (error, UC_ERROR, UC_ERROR_INVALID))
    return uc_cli_fail ("%s: %s", name, error->message);
  uc_cli_say ("%s", error->message);
  return UC_STATUS_FAILURE;
}

/* One file at a time, so that a bad one does not hide the state of the rest. */
static UcStatus
run (const char *const *arguments)
{
  UcStatus status = UC_STATUS_SUCCESS;

  for (const char *const *path = uc_cli_default_to_stdin (arguments); *path != NULL; path++)
    if (uc_cli_read_inputs ((const char *const[]){ *path, NULL }, validate_input) !=
        UC_STATUS_SUCCESS)
      status = UC_STATUS_FAILURE;
  return status;
}

const UcCommand uc_validate_command = {
  .name = "validate",
  .arguments = N_ ("[FILE…]"),
  .summary = N_ ("Pass only what a judge would: canonical form, sides up to 30"),
  .example = "validate week3.in",
  .run = run,
};
