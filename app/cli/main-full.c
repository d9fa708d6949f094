/* Every command, and the help. */

#include "uc-commands.h"
#include "uc-dispatch.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const UcCommand *const commands[] = {
  &uc_solve_command,      &uc_import_command,   &uc_list_command,    &uc_export_command,
  &uc_edit_command,       &uc_trash_command,    &uc_restore_command, &uc_history_command,
  &uc_duplicates_command, &uc_verify_command,   &uc_backup_command,  &uc_recover_command,
  &uc_validate_command,   &uc_generate_command, &uc_analyze_command, &uc_render_command,
  &uc_testset_command,    &uc_coverage_command, &uc_judge_command,   &uc_grades_command,
  &uc_book_command,       &uc_problems_command, &uc_package_command, NULL,
};

static UcStatus
print_help (void)
{
  printf ("%s\n  undercroft-cli %s\n\n%s\n", _ ("Usage:"), _ ("COMMAND [OPTION…] [ARGUMENT…]"),
          _ ("Commands:"));
  for (gsize i = 0; commands[i] != NULL; i++)
    printf ("  %-12s%s\n", commands[i]->name, _ (commands[i]->summary));
  printf ("\n%s\n", _ ("Each command has --help, with an example. --version prints the version."));
  return UC_STATUS_SUCCESS;
}

static UcStatus
dispatch (const char *const *arguments)
{
  const char *name = arguments[0];
  const UcCommand *command = uc_dispatch_find_command (commands, name);

  if (name == NULL)
    return uc_cli_misuse (_ ("a command is needed"));
  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    return print_help ();
  if (g_str_equal (name, "--version")) {
    puts ("undercroft-cli " UC_VERSION);
    return UC_STATUS_SUCCESS;
  }

  return command != NULL ? uc_dispatch_command (command, arguments)
                         : uc_cli_misuse (_ ("unknown command “%s”"), name);
}

int
main (int argc, char **argv)
{
  return uc_dispatch_main (argv, dispatch);
}
