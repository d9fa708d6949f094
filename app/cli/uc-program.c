#include "uc-program.h"

#include "uc-interrupt.h"
#include "uc-locale.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

const UcCommand *
uc_program_find_command (const UcCommand *const *commands, const char *name)
{
  while (*commands != NULL && g_strcmp0 (name, (*commands)->name) != 0)
    commands++;
  return *commands;
}

int
uc_program_run (char **argv, UcStatus (*dispatch) (const char *const *arguments))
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
