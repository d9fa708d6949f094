#include "uc-tagging.h"

#include "uc-rowset.h"
#include "uc-sql.h"

static char *
edit_tags (const char *tags, const char *tag, gboolean present)
{
  g_auto (GStrv) singles = uc_tags_split (tags);
  g_autoptr (GString) edited = g_string_new (NULL);

  for (char **single = singles; *single != NULL; single++)
    if (present || !g_str_equal (*single, tag))
      g_string_append_printf (edited, "%s,", *single);
  if (present)
    g_string_append (edited, tag);
  return uc_tags_normalize (edited->str);
}

static gboolean
edit_row (UcArchive *archive, const char *select, const char *update, UcId id, const char *tag,
          gboolean present)
{
  g_autoptr (UcCursor) row = uc_sql_select (archive, select, UC_VALUES (uc_integer (id)));
  g_autofree char *name = NULL;
  g_autofree char *tags = NULL;
  g_autofree char *notes = NULL;
  g_autofree char *edited = NULL;
  g_autofree char *search_text = NULL;

  if (!uc_sql_next (archive, row))
    return FALSE;
  name = uc_cursor_dup_text (row, 0);
  tags = uc_cursor_dup_text (row, 1);
  notes = uc_cursor_dup_text (row, 2);
  edited = edit_tags (tags, tag, present);
  if (g_str_equal (edited, tags))
    return FALSE;

  if (present)
    uc_sql_check_text (archive, UC_FIELD_TAGS, edited);
  search_text = uc_make_search_text (name, edited, notes);
  uc_sql_run (archive, update,
              UC_VALUES (uc_text (edited), uc_text (search_text), uc_integer (id)));
  return TRUE;
}

gboolean
uc_set_tag (UcArchive *archive, UcId id, const char *tag, gboolean present)
{
  const gboolean saved_changed =
    edit_row (archive, "SELECT name, tags, notes FROM dungeons WHERE id = ?",
              "UPDATE dungeons SET tags = ?, search_text = ? WHERE id = ?", id, tag, present);
  const gboolean draft_changed =
    edit_row (archive, "SELECT name, tags, notes FROM drafts WHERE dungeon_id = ?",
              "UPDATE drafts SET tags = ?, search_text = ? WHERE dungeon_id = ?", id, tag, present);

  if (!saved_changed && !draft_changed)
    return FALSE;

  /* A draft that was behind stays behind. */
  uc_sql_run (archive, "UPDATE dungeons SET revision = revision + 1, modified = ? WHERE id = ?",
              UC_VALUES (uc_integer (uc_now ()), uc_integer (id)));
  uc_sql_run (archive, "UPDATE drafts SET base_revision = base_revision + 1 WHERE dungeon_id = ?",
              UC_VALUES (uc_integer (id)));
  return TRUE;
}
