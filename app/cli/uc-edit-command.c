#include "uc-commands.h"
#include "uc-edit.h"
#include "uc-inputs.h"
#include "uc-query.h"
#include "uc-stream-source.h"

#include <glib/gi18n.h>

static char *name_option;
static char *notes_option;
static char **add_tag_option;
static char **remove_tag_option;
static char *move_option;
static char *grid_option;

static UcDungeon *grid;

static UcStatus
read_grid (GInputStream *stream, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcSource) source =
    uc_stream_source_new (stream, &(UcReadOptions){ NULL }, 0, NULL, &error);
  g_autoptr (UcContent) content = source != NULL ? uc_source_read_one (source, name, &error) : NULL;

  if (source == NULL)
    return uc_cli_fail ("%s: %s", name, error->message);
  if (content == NULL) {
    uc_cli_say ("%s", error->message);
    return UC_STATUS_FAILURE;
  }
  uc_cli_report_notes (name, source->notes);
  grid = uc_dungeon_ref (content->dungeon);
  return UC_STATUS_SUCCESS;
}

static char *
join_tags (char **tags)
{
  g_autofree char *joined = tags != NULL ? g_strjoinv (",", tags) : NULL;

  return uc_cli_decode (joined);
}

static UcStatus
edit (UcArchive *archive, const GArray *ids)
{
  g_autofree char *name = uc_cli_decode (name_option);
  g_autofree char *notes = uc_cli_decode (notes_option);
  g_autofree char *added = join_tags (add_tag_option);
  g_autofree char *removed = join_tags (remove_tag_option);
  g_autofree char *collection = uc_cli_decode (move_option);
  g_autoptr (GError) error = NULL;
  int n_behind;

  /* Asking first spares an older archive the backup for an upgrade that would be taken back. */
  if (!uc_archive_require (archive, ids, &error) ||
      !uc_archive_edit (archive, ids, &(UcEdit){ name, notes, grid, added, removed, collection },
                        &n_behind, &error))
    return uc_cli_fail_with (error);
  if (n_behind > 0)
    uc_cli_say (
      ngettext ("undercroft-cli: %d dungeon has unsaved changes, which were left as they are",
                "undercroft-cli: %d dungeons have unsaved changes, which were left as they are",
                n_behind),
      n_behind);
  return UC_STATUS_SUCCESS;
}

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (GArray) ids = uc_cli_require_ids (arguments);
  g_autoptr (UcArchive) archive = NULL;

  if (ids == NULL)
    return UC_STATUS_USAGE;
  if (name_option == NULL && notes_option == NULL && add_tag_option == NULL &&
      remove_tag_option == NULL && move_option == NULL && grid_option == NULL)
    return uc_cli_misuse (_ ("nothing to change was given"));
  if (name_option != NULL && *g_strstrip (name_option) == '\0')
    return uc_cli_misuse (_ ("a dungeon needs a name"));
  if (grid_option != NULL && uc_cli_read_inputs ((const char *const[]){ grid_option, NULL },
                                                 read_grid) != UC_STATUS_SUCCESS)
    return UC_STATUS_FAILURE;

  archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  return archive != NULL ? edit (archive, ids) : UC_STATUS_FAILURE;
}

const UcCommand uc_edit_command = {
  .name = "edit",
  .arguments = N_ ("ID…"),
  .summary = N_ ("Rename, tag, move or redraw dungeons"),
  .example = "edit 4 7 --add-tag hard --move-to 'Week 3'",
  .uses_archive = TRUE,
  .reads_input = TRUE,
  .options =
    (const GOptionEntry[]){
      { "name", 0, 0, G_OPTION_ARG_FILENAME, &name_option, N_ ("Give them this name"),
        N_ ("TEXT") },
      { "notes", 0, 0, G_OPTION_ARG_FILENAME, &notes_option, N_ ("Replace their notes"),
        N_ ("TEXT") },
      { "add-tag", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &add_tag_option,
        N_ ("Add this tag; may be repeated"), N_ ("TAG") },
      { "remove-tag", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &remove_tag_option,
        N_ ("Remove this tag; may be repeated"), N_ ("TAG") },
      { "move-to", 0, 0, G_OPTION_ARG_FILENAME, &move_option,
        N_ ("Append them to this collection; '' takes them out of theirs"), N_ ("COLLECTION") },
      { "grid", 0, 0, G_OPTION_ARG_FILENAME, &grid_option,
        N_ ("Replace their cells with the one dungeon of this file"), N_ ("FILE") },
      { NULL },
    },
  .run = run,
};
