#include "uc-commands.h"
#include "uc-interrupt.h"
#include "uc-recover.h"
#include "uc-text.h"

#include <glib/gi18n.h>

static char *output_option;

static void
print_summary (const UcRecovery *recovery)
{
  g_autofree char *name = uc_cli_decode (output_option);
  g_autofree char *escaped = uc_text_escape_controls (name);

  uc_cli_print (ngettext ("Recovered %lld dungeon into %s\n", "Recovered %lld dungeons into %s\n",
                          recovery->n_dungeons),
                (long long) recovery->n_dungeons, escaped);
}

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (UcRecovery) recovery = NULL;
  g_autoptr (GError) error = NULL;

  if (output_option == NULL || g_str_equal (output_option, "-"))
    return uc_cli_misuse (_ ("%s is needed"), "-o FILE");
  recovery =
    uc_recover (uc_cli_get_archive_file (), output_option, FALSE, uc_interrupt_catch (), &error);
  if (recovery == NULL)
    return uc_cli_fail ("%s", error->message);

  for (guint i = 0; i < recovery->losses->len; i++)
    uc_cli_say ("%s", (const char *) recovery->losses->pdata[i]);
  print_summary (recovery);
  return recovery->losses->len > 0 ? UC_STATUS_FAILURE : UC_STATUS_SUCCESS;
}

const UcCommand uc_recover_command = {
  .name = "recover",
  .summary = N_ ("Copy all that can be read of a damaged archive to a new one"),
  .example = "recover --archive contest.undercroft -o recovered.undercroft",
  .uses_archive = TRUE,
  .options =
    (const GOptionEntry[]){
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_option,
        N_ ("The new archive, which must not exist yet"), N_ ("FILE") },
      { NULL },
    },
  .run = run,
};
