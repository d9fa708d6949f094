/* The commands that need neither Pango nor libarchive. uc-dispatch.h says why they are apart. */

#include "uc-commands.h"
#include "uc-dispatch.h"

#include <errno.h>
#include <sys/auxv.h>
#include <unistd.h>

static const UcCommand *const commands[] = {
  &uc_solve_command,      &uc_list_command,
  &uc_edit_command,       &uc_trash_command,
  &uc_restore_command,    &uc_history_command,
  &uc_duplicates_command, &uc_verify_command,
  &uc_backup_command,     &uc_recover_command,
  &uc_generate_command,   &uc_analyze_command,
  &uc_problems_command,   NULL,
};

static UcStatus
become_full_program (const char *const *arguments)
{
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives the path as a number. */
  g_autofree char *self = realpath ((const char *) getauxval (AT_EXECFN), NULL);
  g_autofree char *folder = self != NULL ? g_path_get_dirname (self) : NULL;
  g_autofree char *full = g_build_filename (folder, "undercroft-cli-full", NULL);

  if (self == NULL)
    return uc_cli_fail ("%s: %s", arguments[-1], g_strerror (errno));
  /* The program's name comes just before its arguments. */
  execv (full, (char *const *) arguments - 1);
  return uc_cli_fail ("%s: %s", full, g_strerror (errno));
}

static UcStatus
dispatch (const char *const *arguments)
{
  const UcCommand *command = uc_dispatch_find_command (commands, arguments[0]);

  return command != NULL ? uc_dispatch_command (command, arguments)
                         : become_full_program (arguments);
}

int
main (int argc, char **argv)
{
  return uc_dispatch_main (argv, dispatch);
}
