#include "uc-backup.h"
#include "uc-commands.h"
#include "uc-dungeons.h"
#include "uc-export.h"
#include "uc-problems.h"
#include "uc-progress.h"
#include "uc-selection-options.h"
#include "uc-text.h"

#include <glib/gi18n.h>

/* A list shows one state of the archive, and a slow reader of it holds no lock. One page is read
 * under the lock and printed afterwards, and a longer list comes from a snapshot. */
enum { PAGE_SIZE = 4096 };

static gboolean trash_option;
static char *sort_option;
static gboolean json_option;

static void
add_json (GString *page, const UcEntry *entry, const char *notes, GHashTable *places)
{
  g_autoptr (JsonBuilder) json = uc_json_begin ();
  g_autofree char *line = NULL;

  uc_json_add_summary (json, &(UcSummary){ uc_entry_get_metadata (entry, places), entry->name,
                                           entry->tags, notes, entry->size, entry->minutes });
  json_builder_set_member_name (json, "difficulty");
  if (entry->difficulty != UC_UNRATED)
    json_builder_add_double_value (json, entry->difficulty);
  else
    json_builder_add_null_value (json);
  uc_json_add_text (json, "rating", uc_rating_get_name (entry->difficulty));
  line = uc_json_end (json);
  g_string_append_printf (page, "%s\n", line);
}

static void
add_plain (GString *page, const UcEntry *entry)
{
  g_autofree char *name = uc_text_escape_controls (entry->name);
  g_autofree char *collection =
    uc_text_escape_controls (entry->collection != NULL ? entry->collection : "");
  g_autofree char *answer = uc_judge_line (entry->minutes);

  g_string_append_printf (page, "%" G_GINT64_FORMAT "\t%s\t%s\t%dx%dx%d\t%s\n", entry->id, name,
                          collection, entry->size.levels, entry->size.rows, entry->size.columns,
                          answer);
}

/* @places is NULL for plain output. If the query @rates, so does this, where nothing was cached. */
static UcStatus
add_entry (GString *page, UcArchive *archive, UcEntry *entry, GHashTable *places, gboolean rates)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *notes = NULL;

  if (!entry->is_solved || (rates && entry->difficulty == UC_UNRATED)) {
    g_autoptr (UcSolution) solution = NULL;
    g_autoptr (UcContent) content =
      uc_archive_load_saved (archive, entry->id, &solution, NULL, &error);

    if (content == NULL)
      return uc_cli_fail ("%s", error->message);
    entry->minutes = uc_solution_get_minutes (solution);
    if (rates)
      uc_rate (content->dungeon, &entry->difficulty, NULL, NULL);
  }
  if (places == NULL) {
    add_plain (page, entry);
    return UC_STATUS_SUCCESS;
  }

  notes = entry->has_notes ? uc_archive_read_notes (archive, entry->id, &error) : g_strdup ("");
  if (notes == NULL)
    return uc_cli_fail_with (error);
  add_json (page, entry, notes, places);
  return UC_STATUS_SUCCESS;
}

static UcStatus
print_entries (UcArchive *archive, const GArray *ids, GHashTable *places, gboolean rates)
{
  UcStatus status = UC_STATUS_SUCCESS;
  int n_drafts = 0;

  for (guint first = 0; first < ids->len; first += PAGE_SIZE) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GString) page = g_string_new (NULL);
    g_autoptr (GPtrArray) entries =
      uc_archive_describe (archive, &g_array_index (ids, UcId, first),
                           MIN (ids->len - first, PAGE_SIZE), UC_SHOW_SAVED, &error);

    if (entries == NULL)
      return uc_cli_fail_with (error);
    uc_progress_set ((double) first / ids->len, NULL);
    for (guint i = 0; i < entries->len; i++) {
      UcEntry *entry = entries->pdata[i];

      n_drafts += entry->has_draft;
      if (add_entry (page, archive, entry, places, rates) != UC_STATUS_SUCCESS)
        status = UC_STATUS_FAILURE;
    }
    uc_archive_release (archive);
    uc_cli_print ("%s", page->str);
  }

  if (n_drafts > 0) {
    g_autofree char *note = uc_describe_ignored_drafts (n_drafts);

    uc_cli_say ("undercroft-cli: %s", note);
  }
  return status;
}

static gboolean
parse_sort (UcSort *sort)
{
  static const struct {
    const char *word;
    UcSort sort;
  } sorts[] = {
    { "name", UC_SORT_NAME },           { "date", UC_SORT_MODIFIED },
    { "size", UC_SORT_SIZE },           { "minutes", UC_SORT_MINUTES },
    { "position", UC_SORT_COLLECTION }, { "difficulty", UC_SORT_DIFFICULTY },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sorts); i++)
    if (g_ascii_strcasecmp (sort_option, sorts[i].word) == 0) {
      *sort = sorts[i].sort;
      return TRUE;
    }
  uc_cli_misuse (_ ("unknown sort “%s”; use name, date, size, minutes, position or difficulty"),
                 sort_option);
  return FALSE;
}

static UcStatus
run (const char *const *arguments)
{
  g_auto (UcSelectionRequest) selection = { 0 };
  g_autoptr (UcArchive) archive = NULL;
  g_autoptr (UcArchive) snapshot = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) ids = NULL;
  g_autoptr (GHashTable) places = NULL;

  if (!uc_selection_request_parse (&selection, arguments) ||
      (sort_option != NULL && !parse_sort (&selection.query->sort)))
    return UC_STATUS_USAGE;
  selection.query->in_trash = trash_option;
  archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  if (archive == NULL)
    return UC_STATUS_FAILURE;

  selection.order =
    selection.query->sort == UC_SORT_COLLECTION ? UC_ORDER_OF_EXPORT : UC_ORDER_OF_QUERY;
  uc_selection_request_rate (&selection, archive);
  if (uc_archive_hold (archive, &error))
    ids = uc_selection_request_find (archive, &selection, &error);
  if (ids != NULL && json_option)
    places = uc_archive_read_places (archive, &error);
  if (ids != NULL && error == NULL && ids->len > PAGE_SIZE) {
    snapshot = uc_archive_take_snapshot (archive, NULL, &error);
    uc_archive_release (archive);
  }
  if (ids == NULL || error != NULL)
    return uc_cli_fail_with (error);
  return print_entries (snapshot != NULL ? snapshot : archive, ids, places,
                        json_option && (selection.query->has_difficulty ||
                                        selection.query->sort == UC_SORT_DIFFICULTY));
}

const UcCommand uc_list_command = {
  .name = "list",
  .arguments = N_ ("[ID…]"),
  .summary = N_ ("List the saved dungeons, oldest first"),
  .example = "list --search vault --json",
  .uses_archive = TRUE,
  .takes_selection = TRUE,
  .options =
    (const GOptionEntry[]){
      { "trash", 0, 0, G_OPTION_ARG_NONE, &trash_option, N_ ("List the trash instead") },
      { "sort", 0, 0, G_OPTION_ARG_FILENAME, &sort_option,
        N_ ("Sort by name, date, size, minutes, position or difficulty"), N_ ("KEY") },
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
