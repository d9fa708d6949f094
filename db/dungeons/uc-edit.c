#include "uc-edit.h"

#include "uc-collection-rows.h"
#include "uc-solver.h"
#include "uc-text.h"
#include "uc-version-rows.h"

static void
replace_text (char **slot, const char *text)
{
  if (text != NULL) {
    g_free (*slot);
    *slot = g_strdup (text);
  }
}

/* Whether that changed @state. */
static gboolean
edit_tags (UcArchive *self, UcStoredState *state, const UcEdit *edit)
{
  g_autofree char *unwanted =
    uc_tags_normalize (edit->removed_tags != NULL ? edit->removed_tags : "");
  g_autofree char *folded = uc_text_fold_case (unwanted);
  g_auto (GStrv) removed = uc_tags_split (folded);
  g_auto (GStrv) singles = uc_tags_split (state->tags);
  g_autoptr (GString) joined = g_string_new (NULL);
  g_autofree char *before = state->tags;

  for (char **single = singles; *single != NULL; single++) {
    g_autofree char *key = uc_text_fold_case (*single);

    if (!g_strv_contains ((const char *const *) removed, key))
      g_string_append_printf (joined, "%s,", *single);
  }
  g_string_append (joined, edit->added_tags != NULL ? edit->added_tags : "");
  state->tags = uc_tags_normalize (joined->str);
  if (strlen (state->tags) > strlen (before))
    uc_sql_check_text (self, UC_FIELD_TAGS, state->tags);
  return !g_str_equal (state->tags, before);
}

static gboolean
changes_more_than_tags (const UcStoredState *state, const UcEdit *edit, const UcGrid *grid)
{
  return (edit->name != NULL && !g_str_equal (edit->name, state->name)) ||
         (edit->notes != NULL && !g_str_equal (edit->notes, state->notes)) ||
         (edit->dungeon != NULL &&
          !(uc_grid_is_intact (&state->grid) && g_bytes_equal (grid->hash, state->grid.hash)));
}

/* Whether it leaves a draft behind. */
static gboolean
edit_dungeon (UcArchive *self, UcId id, const UcEdit *edit, const UcGrid *grid)
{
  g_auto (UcRowset) rowset = { 0 };
  g_autoptr (UcContent) sound = NULL;
  gboolean changes_more;
  gboolean is_saved;
  UcStoredState state;

  uc_rowset_fetch (self, id, &rowset);
  if (!uc_sql_ok (self))
    return FALSE;

  changes_more = changes_more_than_tags (&rowset.saved, edit, grid);
  is_saved = edit_tags (self, &rowset.saved, edit) || changes_more;
  replace_text (&rowset.saved.name, edit->name);
  replace_text (&rowset.saved.notes, edit->notes);
  state = rowset.saved;
  state.grid = edit->dungeon != NULL ? *grid : state.grid;
  state.modified = uc_now ();
  sound = is_saved && uc_sql_ok (self) ? uc_stored_state_decode (&state, &self->error) : NULL;
  if (sound != NULL)
    uc_version_rows_save (self, id, &state);

  if (rowset.draft.name == NULL || !uc_grid_is_intact (&rowset.draft.grid))
    return FALSE;
  rowset.draft.revision += is_saved && !changes_more;
  if (edit_tags (self, &rowset.draft, edit) || is_saved)
    uc_rowset_put_draft (self, id, &rowset.draft);
  return changes_more;
}

gboolean
uc_archive_edit (UcArchive *self, const GArray *ids, const UcEdit *edit, int *n_drafts_behind,
                 GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (UcSolution) solution = NULL;
  g_auto (UcGrid) grid = { 0 };

  if ((edit->name != NULL && !uc_field_check (UC_FIELD_NAME, edit->name, error)) ||
      (edit->notes != NULL && !uc_field_check (UC_FIELD_NOTES, edit->notes, error)))
    return FALSE;
  if (edit->dungeon != NULL) {
    solution = uc_solve (edit->dungeon, NULL, error);
    if (solution == NULL)
      return FALSE;
    uc_grid_init (&grid, edit->dungeon, solution);
  }

  *n_drafts_behind = 0;
  uc_sql_begin_write (self);
  uc_collection_check_name (self, edit->collection);
  for (guint i = 0; i < ids->len && uc_sql_ok (self); i++) {
    *n_drafts_behind += edit_dungeon (self, g_array_index (ids, UcId, i), edit, &grid);
    uc_sql_report_progress (self, 0, 1, i, ids->len);
  }
  if (edit->collection != NULL)
    uc_collection_append (self, *edit->collection != '\0' ? edit->collection : NULL, ids);
  return uc_sql_end (self, error);
}
