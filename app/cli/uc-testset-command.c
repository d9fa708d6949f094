#include "uc-commands.h"
#include "uc-interrupt.h"
#include "uc-pack-options.h"
#include "uc-problem-option.h"
#include "uc-standard-set.h"
#include "uc-transfer.h"

#include <glib/gi18n.h>

static char *seed_option;

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcSource) source = NULL;
  g_autoptr (UcSink) sink = NULL;
  GCancellable *cancellable = uc_interrupt_catch ();
  guint64 seed = 1;

  if (!uc_pack_options_are_given ())
    return uc_cli_misuse (_ ("%s is needed"), "--pack");
  if (!uc_cli_parse_number ("--seed", seed_option, 0, G_MAXUINT64, &seed))
    return UC_STATUS_USAGE;

  source = uc_standard_set_new (uc_cli_get_problem (), seed);
  sink = uc_pack_options_open_sink (uc_cli_get_problem (), &error);
  if (sink == NULL || uc_transfer (source, sink, (UcTest){ 0 }, cancellable, &error) < 0 ||
      !uc_sink_finish (sink, cancellable, &error))
    return uc_cli_fail ("%s", error->message);
  return UC_STATUS_SUCCESS;
}

const UcCommand uc_testset_command = {
  .name = "testset",
  .summary = N_ ("Write the standard test set, which has every trait of a strong one"),
  .example = "testset --seed 7 --pack tests.zip",
  .takes_problem = TRUE,
  .shared_options = &uc_pack_options,
  .options =
    (const GOptionEntry[]){
      { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_option,
        N_ ("Another seed gives other dungeons (default: 1)"), "N" },
      { NULL },
    },
  .run = run,
};
