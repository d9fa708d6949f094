#include "uc-commands.h"
#include "uc-duplicates.h"

#include <glib/gi18n.h>

static gboolean json_option;

static void
print_group (const GArray *ids)
{
  g_autoptr (GString) joined = g_string_new (NULL);

  for (guint i = 0; i < ids->len; i++) {
    if (i > 0)
      g_string_append_c (joined, json_option ? ',' : ' ');
    g_string_append_printf (joined, "%" G_GINT64_FORMAT, g_array_index (ids, UcId, i));
  }
  uc_cli_print (json_option ? "{\"ids\":[%s]}\n" : "%s\n", joined->str);
}

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (UcArchive) archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  g_autoptr (UcDuplicates) found = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *damage = NULL;

  if (archive == NULL)
    return UC_STATUS_FAILURE;
  found = uc_archive_find_duplicates (archive, UC_SHOW_SAVED, NULL, &error);
  if (found == NULL)
    return uc_cli_fail_with (error);

  for (guint i = 0; i < found->groups->len; i++)
    print_group (found->groups->pdata[i]);
  damage = uc_duplicates_describe_damage (found);
  if (damage == NULL)
    return UC_STATUS_SUCCESS;
  uc_cli_fail ("%s", damage);
  return uc_cli_offer_recovery ();
}

const UcCommand uc_duplicates_command = {
  .name = "duplicates",
  .summary = N_ ("Find dungeons that are equal but for rotation and mirroring"),
  .example = "duplicates --json",
  .uses_archive = TRUE,
  .options =
    (const GOptionEntry[]){
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
