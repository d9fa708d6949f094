#include "uc-commands.h"
#include "uc-interrupt.h"
#include "uc-locale.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const UcCommand *const commands[] = {
  &uc_solve_command,      &uc_import_command,   &uc_list_command,    &uc_export_command,
  &uc_edit_command,       &uc_trash_command,    &uc_restore_command, &uc_history_command,
  &uc_duplicates_command, &uc_verify_command,   &uc_backup_command,  &uc_recover_command,
  &uc_validate_command,   &uc_generate_command, &uc_analyze_command, &uc_render_command,
  &uc_testset_command,    &uc_coverage_command, &uc_judge_command,
};

static UcStatus
print_help (void)
{
  printf ("%s\n  undercroft-cli %s\n\n%s\n", _ ("Usage:"), _ ("COMMAND [OPTION…] [ARGUMENT…]"),
          _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-12s%s\n", commands[i]->name, _ (commands[i]->summary));
  printf ("\n%s\n", _ ("Each command has --help, with an example. --version prints the version."));
  return UC_STATUS_SUCCESS;
}

static UcStatus
dispatch (const char *const *arguments)
{
  const char *name = arguments[0];

  if (name == NULL)
    return uc_cli_misuse (_ ("a command is needed"));
  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    return print_help ();
  if (g_str_equal (name, "--version")) {
    puts ("undercroft-cli " UC_VERSION);
    return UC_STATUS_SUCCESS;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->name))
      return uc_cli_run (commands[i], arguments);
  return uc_cli_misuse (_ ("unknown command “%s”"), name);
}

int
main (int argc, char **argv)
{
  UcStatus status;

  uc_locale_init ();
  g_set_prgname ("undercroft-cli");
  status = dispatch ((const char *const *) argv + 1);

  if (fflush (stdout) != 0 || ferror (stdout))
    status = uc_cli_fail (_ ("cannot write the output: %s"), g_strerror (errno));
  uc_interrupt_pass_on ();
  return (int) status;
}
