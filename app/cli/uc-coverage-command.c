#include "uc-commands.h"
#include "uc-coverage.h"
#include "uc-test-input.h"
#include "uc-text.h"

#include <glib/gi18n.h>

static char *collection_option;
static gboolean json_option;

static void
print_json (UcTrait trait, const GPtrArray *tests)
{
  g_autoptr (JsonBuilder) json = uc_json_begin ();

  uc_json_add_text (json, "trait", uc_trait_get_name (trait));
  json_builder_begin_array (json_builder_set_member_name (json, "tests"));
  for (guint i = 0; i < tests->len; i++)
    json_builder_add_string_value (json, tests->pdata[i]);
  json_builder_end_array (json);
  uc_cli_print_json (json);
}

static void
print_plain (UcTrait trait, const GPtrArray *tests)
{
  g_autofree char *names = uc_coverage_describe_tests (tests);
  g_autofree char *escaped = uc_text_escape_controls (names);

  uc_cli_print ("%-18s%s\n%-18s%s\n", uc_trait_get_name (trait), escaped, "",
                uc_trait_get_purpose (trait));
}

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (UcSink) coverage = uc_coverage_new (NULL);
  UcStatus status;

  if (collection_option != NULL && arguments[0] != NULL)
    return uc_cli_misuse (_ ("give either --collection or paths"));
  status = collection_option != NULL ? uc_cli_read_collection (collection_option, coverage, NULL)
                                     : uc_cli_read_tests (arguments, coverage, NULL);

  for (int trait = 0; trait < UC_N_TRAITS && status == UC_STATUS_SUCCESS; trait++) {
    g_autoptr (GPtrArray) tests = uc_coverage_list_tests (coverage, trait);

    if (uc_traits_contain (uc_traits_get_possible (coverage->problem), trait))
      (json_option ? print_json : print_plain) (trait, tests);
  }
  return status;
}

const UcCommand uc_coverage_command = {
  .name = "coverage",
  .arguments = N_ ("[PATH…]"),
  .summary = N_ ("Say which traits of a strong test set the tests have, and which they lack"),
  .example = "coverage tests.zip",
  .uses_archive = TRUE,
  .reads_input = TRUE,
  .takes_problem = TRUE,
  .options =
    (const GOptionEntry[]){
      { "collection", 0, 0, G_OPTION_ARG_FILENAME, &collection_option,
        N_ ("Take the tests of this collection"), N_ ("NAME") },
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
