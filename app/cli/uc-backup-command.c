#include "uc-backup.h"
#include "uc-commands.h"
#include "uc-interrupt.h"

#include <glib/gi18n.h>

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (UcArchive) archive = NULL;
  g_autoptr (GError) error = NULL;

  if (arguments[0] == NULL || arguments[1] != NULL || g_str_equal (arguments[0], "-"))
    return uc_cli_misuse (_ ("backup takes the name of one file"));
  archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  if (archive == NULL)
    return UC_STATUS_FAILURE;
  return uc_archive_back_up (archive, arguments[0], FALSE, uc_interrupt_catch (), &error)
           ? UC_STATUS_SUCCESS
           : uc_cli_fail_with (error);
}

const UcCommand uc_backup_command = {
  .name = "backup",
  .arguments = N_ ("FILE"),
  .summary = N_ ("Copy the archive to a new file, safely even while it is in use"),
  .example = "backup friday.undercroft",
  .uses_archive = TRUE,
  .run = run,
};
