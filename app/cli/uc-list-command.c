#include "uc-catalog.h"
#include "uc-commands.h"
#include "uc-dungeons.h"
#include "uc-export.h"
#include "uc-query.h"
#include "uc-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Entries are read a page at a time, so that a slow reader of the output holds no lock. */
enum { PAGE_SIZE = 256 };

static char *search_option;
static char *collection_option;
static char *tag_option;
static gboolean json_option;

static void
print_json (const UcEntry *entry)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_auto (GStrv) tags = uc_tags_split (entry->tags);

  json_builder_add_int_value (json_builder_set_member_name (json, "id"), entry->id);
  uc_cli_json_text (json, "name", entry->name);
  uc_cli_json_text (json, "collection", entry->collection);
  json_builder_begin_array (json_builder_set_member_name (json, "tags"));
  for (char **tag = tags; *tag != NULL; tag++)
    json_builder_add_string_value (json, *tag);
  json_builder_end_array (json);
  uc_cli_json_size (json, entry->size);
  uc_cli_json_minutes (json, entry->minutes);
  uc_cli_json_print (json);
}

static void
print_plain (const UcEntry *entry)
{
  g_autofree char *name = uc_text_escape_controls (entry->name);
  g_autofree char *collection =
    uc_text_escape_controls (entry->collection != NULL ? entry->collection : "");
  g_autofree char *answer = uc_judge_line (entry->minutes);

  printf ("%" G_GINT64_FORMAT "\t%s\t%s\t%dx%dx%d\t%s\n", entry->id, name, collection,
          entry->size.levels, entry->size.rows, entry->size.columns, answer);
}

static UcStatus
print_entry (UcArchive *archive, UcEntry *entry)
{
  if (!entry->is_solved) {
    g_autoptr (GError) error = NULL;
    g_autoptr (UcSolution) solution = NULL;
    g_autoptr (UcContent) content =
      uc_archive_load_saved (archive, entry->id, &solution, NULL, &error);

    if (content == NULL)
      return uc_cli_fail ("%s", error->message);
    entry->minutes = uc_solution_get_minutes (solution);
  }

  if (json_option)
    print_json (entry);
  else
    print_plain (entry);
  return UC_STATUS_SUCCESS;
}

static UcStatus
print_entries (UcArchive *archive, const GArray *ids)
{
  UcStatus status = UC_STATUS_SUCCESS;
  int n_drafts = 0;

  for (guint first = 0; first < ids->len; first += PAGE_SIZE) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) entries =
      uc_archive_describe (archive, &g_array_index (ids, UcId, first),
                           MIN (ids->len - first, PAGE_SIZE), UC_SHOW_SAVED, &error);

    if (entries == NULL)
      return uc_cli_fail_with (error);
    for (guint i = 0; i < entries->len; i++) {
      UcEntry *entry = entries->pdata[i];

      n_drafts += entry->has_draft;
      if (print_entry (archive, entry) != UC_STATUS_SUCCESS)
        status = UC_STATUS_FAILURE;
    }
  }

  if (n_drafts > 0) {
    g_autofree char *note = uc_describe_ignored_drafts (n_drafts);

    uc_cli_say ("undercroft-cli: %s", note);
  }
  return status;
}

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (UcArchive) archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  g_autofree char *collection = uc_cli_decode (collection_option);
  g_autoptr (UcQuery) query = g_new0 (UcQuery, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) ids = NULL;

  if (archive == NULL)
    return UC_STATUS_FAILURE;

  query->search = uc_cli_decode (search_option);
  query->tag = uc_cli_decode (tag_option);
  if (collection != NULL)
    query->collection = uc_archive_find_collection (archive, collection, &error);
  if (error == NULL)
    ids = uc_archive_find (archive, query, &error);
  return ids != NULL ? print_entries (archive, ids) : uc_cli_fail_with (error);
}

const UcCommand uc_list_command = {
  .name = "list",
  .summary = N_ ("List the saved dungeons, oldest first"),
  .example = "list --search vault --json",
  .uses_archive = TRUE,
  .options =
    (const GOptionEntry[]){
      { "search", 0, 0, G_OPTION_ARG_FILENAME, &search_option,
        N_ ("Only those with this text in their name, tags or notes"), N_ ("TEXT") },
      { "collection", 0, 0, G_OPTION_ARG_FILENAME, &collection_option,
        N_ ("Only those in this collection"), N_ ("NAME") },
      { "tag", 0, 0, G_OPTION_ARG_FILENAME, &tag_option, N_ ("Only those with this tag"),
        N_ ("TAG") },
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
