/* "trash", and its inverse "restore". */

#include "uc-commands.h"
#include "uc-organize.h"
#include "uc-query.h"

#include <glib/gi18n.h>

static UcStatus
apply (UcChangeKind kind, const char *const *arguments)
{
  g_autoptr (GArray) ids = uc_cli_require_ids (arguments);
  g_autoptr (UcArchive) archive = ids != NULL ? uc_cli_open_archive (UC_OPEN_EXISTING) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (UcUndo) undo = NULL;

  if (archive == NULL)
    return ids == NULL ? UC_STATUS_USAGE : UC_STATUS_FAILURE;
  if (uc_archive_require (archive, ids, &error))
    undo = uc_archive_apply (archive, &(UcChange){ kind, ids }, &error);
  return undo != NULL ? UC_STATUS_SUCCESS : uc_cli_fail_with (error);
}

static UcStatus
run_trash (const char *const *arguments)
{
  return apply (UC_CHANGE_TRASH, arguments);
}

static UcStatus
run_restore (const char *const *arguments)
{
  return apply (UC_CHANGE_RESTORE, arguments);
}

const UcCommand uc_trash_command = {
  .name = "trash",
  .arguments = N_ ("ID…"),
  .summary = N_ ("Move dungeons to the trash"),
  .example = "trash 4 7",
  .uses_archive = TRUE,
  .run = run_trash,
};

const UcCommand uc_restore_command = {
  .name = "restore",
  .arguments = N_ ("ID…"),
  .summary = N_ ("Take dungeons out of the trash"),
  .example = "restore 4 7",
  .uses_archive = TRUE,
  .run = run_restore,
};
