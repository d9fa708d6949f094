#include "uc-dispatch.h"

#include "uc-encoding.h"
#include "uc-inputs.h"
#include "uc-interrupt.h"
#include "uc-locale.h"
#include "uc-problem-option.h"
#include "uc-progress.h"
#include "uc-selection-options.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

const UcCommand *
uc_dispatch_find_command (const UcCommand *const *commands, const char *name)
{
  while (*commands != NULL && g_strcmp0 (name, (*commands)->name) != 0)
    commands++;
  return *commands;
}

UcStatus
uc_dispatch_command (const UcCommand *command, const char *const *arguments)
{
  g_autofree char *program = g_strconcat ("undercroft-cli ", command->name, NULL);
  g_autofree char *example =
    g_strdup_printf ("%s\n  undercroft-cli %s\n", _ ("Example:"), command->example);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) unparsed = g_strdupv ((char **) arguments);
  g_auto (GStrv) rest = NULL;
  g_autoptr (GError) error = NULL;
  const GOptionEntry rest_options[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest, NULL, command->arguments },
    { NULL },
  };
  UcStatus status;

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, example);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command->shared_options != NULL)
    g_option_context_add_main_entries (context, command->shared_options->entries, GETTEXT_PACKAGE);
  if (command->takes_problem)
    g_option_context_add_main_entries (context, uc_problem_options, GETTEXT_PACKAGE);
  if (command->reads_input)
    g_option_context_add_main_entries (context, uc_input_options, GETTEXT_PACKAGE);
  if (command->takes_selection)
    g_option_context_add_main_entries (context, uc_selection_options, GETTEXT_PACKAGE);
  if (command->uses_archive)
    g_option_context_add_main_entries (context, uc_archive_options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, rest_options, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &unparsed, &error))
    return uc_cli_misuse ("%s", error->message);
  if (rest != NULL && command->arguments == NULL)
    return uc_cli_misuse (_ ("unexpected argument “%s”"), rest[0]);
  if (!uc_encoding_check (uc_cli_get_encoding (), &error))
    return uc_cli_misuse ("--encoding: %s", error->message);
  if (command->shared_options != NULL && !command->shared_options->check ())
    return UC_STATUS_USAGE;

  status = uc_problem_option_check ();
  if (status != UC_STATUS_SUCCESS)
    return status;

  uc_progress_start ();
  status = command->run (rest != NULL ? (const char *const *) rest : (const char *const[]){ NULL });
  uc_progress_stop ();
  uc_cli_report_crashes ();
  return status;
}

int
uc_dispatch_main (char **argv, UcStatus (*dispatch) (const char *const *arguments))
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
