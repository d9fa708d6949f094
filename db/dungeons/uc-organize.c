#include "uc-organize.h"

#include "uc-collection-rows.h"
#include "uc-rowset.h"
#include "uc-sql.h"
#include "uc-symmetry.h"
#include "uc-test-rows.h"
#include "uc-version-rows.h"

#include <glib/gi18n-lib.h>

/* Where a dungeon is. A collection or a date of 0 is none. */
typedef struct {
  UcId id;
  UcId collection;
  gint64 position;
  gint64 trashed;
} Placement;

/* Whether a dungeon has a tag. */
typedef struct {
  UcId id;
  const char *tag;
  gboolean present;
} Tagging;

/* How things were before. */
struct UcUndo {
  GArray *placements;
  GArray *taggings;
  GStrv tags; /* Which the taggings point into. */
  UcId collection;
  char *collection_name;    /* NULL if that collection did not exist. */
  const UcProblem *problem; /* That of the collection, or NULL if it need not be put back. */
  UcId divided;
  GArray *tests; /* The UcTestRows of the collection divided, or NULL if they did not change. */
};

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

/* Adds or removes one tag, inside the caller's transaction, as a new revision that a draft follows.
 * FALSE if that changes nothing. */
static gboolean
set_tag (UcArchive *archive, UcId id, const char *tag, gboolean present)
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

void
uc_undo_free (UcUndo *undo)
{
  g_array_unref (undo->placements);
  g_array_unref (undo->taggings);
  g_strfreev (undo->tags);
  g_free (undo->collection_name);
  g_clear_pointer (&undo->tests, g_array_unref);
  g_free (undo);
}

static void
put_placement (UcArchive *self, Placement place)
{
  uc_sql_run (self,
              "UPDATE dungeons SET collection_id = (SELECT id FROM collections WHERE id = ?),"
              " position = ?, trashed = ? WHERE id = ?",
              UC_VALUES (uc_integer (place.collection), uc_integer (place.position),
                         uc_optional (place.trashed), uc_integer (place.id)));
}

/* The dungeon's placement, which @undo keeps too. */
static Placement
remember (UcArchive *self, UcId id, UcUndo *undo)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self, "SELECT collection_id, position, trashed FROM dungeons WHERE id = ?",
                   UC_VALUES (uc_integer (id)));
  Placement place = { 0 };

  if (uc_sql_next (self, row)) {
    place = (Placement){ id, sqlite3_column_int64 (row, 0), sqlite3_column_int64 (row, 1),
                         sqlite3_column_int64 (row, 2) };
    g_array_append_val (undo->placements, place);
  }
  return place;
}

static void
set_trashed (UcArchive *self, const GArray *ids, gint64 date, UcUndo *undo)
{
  for (guint i = 0; i < ids->len; i++) {
    Placement place = remember (self, g_array_index (ids, UcId, i), undo);

    place.trashed = date;
    put_placement (self, place);
  }
}

/* Fills a cleared @grid with the draft's, or else the saved one. FALSE if the dungeon is in the
 * trash, gone or damaged. */
static gboolean
fetch_shown_grid (UcArchive *self, UcId id, UcGrid *grid)
{
  uc_grids_fetch (
    self,
    uc_sql_run (self,
                "SELECT coalesce(r.grid_id, d.grid_id) FROM dungeons d"
                " LEFT JOIN drafts r ON dungeon_id = id WHERE id = ? AND trashed IS NULL",
                UC_VALUES (uc_integer (id))),
    grid);
  return uc_grid_is_intact (grid) && uc_packed_is_valid (&grid->packed);
}

static void
check_duplicates (UcArchive *self, UcId kept, const GArray *ids)
{
  g_auto (UcGrid) model = { 0 };
  gboolean all_match = fetch_shown_grid (self, kept, &model);

  for (guint i = 0; i < ids->len && all_match; i++) {
    g_auto (UcGrid) grid = { 0 };

    all_match = fetch_shown_grid (self, g_array_index (ids, UcId, i), &grid) &&
                uc_symmetry_match (&model.packed, &grid.packed);
  }
  if (!all_match)
    uc_sql_fail (self, UC_ERROR_INVALID,
                 _ ("these dungeons were changed elsewhere; look for duplicates again"));
}

/* Puts @ids in @collection, at the positions from 1. */
static void
line_up (UcArchive *self, const GArray *ids, UcId collection, UcUndo *undo)
{
  for (guint i = 0; i < ids->len; i++) {
    Placement place = remember (self, g_array_index (ids, UcId, i), undo);

    place.collection = collection;
    place.position = i + 1;
    put_placement (self, place);
  }
}

static GArray *
list_members (UcArchive *self, UcId collection)
{
  return uc_sql_list_ids (self,
                          "SELECT id FROM dungeons WHERE collection_id = ? ORDER BY position, id",
                          UC_VALUES (uc_integer (collection)));
}

static void
remember_tests (UcArchive *self, UcId collection, UcUndo *undo)
{
  undo->divided = collection;
  undo->tests = uc_test_rows_fetch (self, collection);
}

static void
reorder (UcArchive *self, const UcChange *change, UcUndo *undo)
{
  g_autoptr (GArray) members = list_members (self, change->collection);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (UcId));
  g_autoptr (GHashTable) moving = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GArray) tests = NULL;
  guint gap = G_MAXUINT;
  UcId host = 0;

  for (guint i = 0; i < change->ids->len; i++)
    g_hash_table_add (moving, &g_array_index (change->ids, UcId, i));
  for (guint i = 0; i < members->len; i++) {
    const UcId id = g_array_index (members, UcId, i);

    host = gap == G_MAXUINT ? id : host;
    gap = id == change->before ? order->len : gap;
    if (!g_hash_table_contains (moving, &id))
      g_array_append_val (order, id);
  }
  g_array_insert_vals (order, MIN (gap, order->len), change->ids->data, change->ids->len);

  remember_tests (self, change->collection, undo);
  tests = uc_test_rows_renumber (self, undo->tests, order, moving,
                                 change->neighbor != 0 ? change->neighbor : host);
  uc_test_rows_replace (self, change->collection, tests);
  line_up (self, order, change->collection, undo);
}

static void
divide (UcArchive *self, const UcChange *change, UcUndo *undo)
{
  const UcId id = change->ids->len > 0 ? g_array_index (change->ids, UcId, 0) : 0;
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (UcId));
  const gint64 n_at_position = uc_sql_run (
    self,
    "SELECT count(*) FROM dungeons WHERE collection_id = ?1"
    " AND position = (SELECT position FROM dungeons WHERE id = ?2 AND collection_id = ?1)",
    UC_VALUES (uc_integer (change->collection), uc_integer (id)));

  if (n_at_position == 0)
    uc_sql_fail (self, UC_ERROR_INVALID, _ ("this dungeon was changed elsewhere"));
  /* A copy has its original's position, and no test could begin between the two. */
  if (n_at_position > 1)
    reorder (self, &(UcChange){ .ids = none, .collection = change->collection }, undo);
  else
    remember_tests (self, change->collection, undo);

  if (change->kind == UC_CHANGE_START_TEST)
    uc_test_rows_start (self, change->collection, id);
  else if (change->kind == UC_CHANGE_JOIN_TESTS)
    uc_test_rows_join (self, change->collection, id);
  else
    uc_test_rows_rename (self, change->collection, id, change->text);
}

static void
move (UcArchive *self, const UcChange *change, UcUndo *undo)
{
  uc_collection_check_name (self, change->text);
  if (change->text != NULL && uc_collection_find (self, change->text) == 0)
    undo->collection = uc_collection_ensure (self, change->text);
  for (guint i = 0; i < change->ids->len; i++)
    remember (self, g_array_index (change->ids, UcId, i), undo);
  uc_collection_append (self, change->text, change->ids);
}

/* The copy is of the draft if there is one, since that is what the list shows. */
static void
duplicate (UcArchive *self, UcId id, UcUndo *undo)
{
  g_auto (UcRowset) original = { 0 };
  Placement unmade;

  if (uc_sql_run (self, "SELECT 1 FROM dungeons WHERE id = ?", UC_VALUES (uc_integer (id))) == 0)
    return;
  uc_rowset_fetch (self, id, &original);
  unmade = (Placement){ uc_rowset_insert_copy (self, &original,
                                               original.draft.name != NULL ? &original.draft
                                                                           : &original.saved),
                        original.collection, original.position, uc_now () };
  g_array_append_val (undo->placements, unmade);
}

static void
set_tags (UcArchive *self, const UcChange *change, gboolean present, UcUndo *undo)
{
  g_autofree char *tags = uc_tags_normalize (change->text);

  undo->tags = uc_tags_split (tags);
  for (guint i = 0; i < change->ids->len; i++)
    for (char **tag = undo->tags; *tag != NULL; tag++) {
      const Tagging before = { g_array_index (change->ids, UcId, i), *tag, !present };

      if (set_tag (self, before.id, *tag, present))
        g_array_append_val (undo->taggings, before);
    }
}

/* Makes the collection if @id is 0 or no longer exists. */
static UcId
name_collection (UcArchive *self, UcId id, const char *name)
{
  const UcId holder = uc_collection_find (self, name);

  if (holder != 0 && holder != id)
    uc_sql_fail (self, UC_ERROR_INVALID, _ ("there is a collection “%s” already"), name);
  return uc_sql_run (self,
                     "INSERT INTO collections (id, name) VALUES (?1, ?2)"
                     " ON CONFLICT (id) DO UPDATE SET name = ?2 RETURNING id",
                     UC_VALUES (uc_optional (id), uc_text (name)));
}

static void
remember_collection (UcArchive *self, UcId id, UcUndo *undo)
{
  undo->collection = id;
  undo->collection_name = uc_collection_get_name (self, id);
  if (undo->collection_name == NULL)
    uc_sql_fail (self, UC_ERROR_INVALID, _ ("this collection was deleted elsewhere"));
}

static void
drop_collection (UcArchive *self, UcId id)
{
  uc_sql_run (self, "DELETE FROM collections WHERE id = ?", UC_VALUES (uc_integer (id)));
}

static void
delete_collection (UcArchive *self, UcId id, UcUndo *undo)
{
  g_autoptr (GArray) members = list_members (self, id);

  remember_collection (self, id, undo);
  undo->problem = uc_collection_get_problem (self, id);
  remember_tests (self, id, undo);
  line_up (self, members, 0, undo);
  drop_collection (self, id);
}

static void
empty_trash (UcArchive *self, gint64 trashed_by)
{
  uc_sql_run (self, "DELETE FROM dungeons WHERE trashed <= ?",
              UC_VALUES (uc_integer (trashed_by != 0 ? trashed_by : G_MAXINT64)));
  uc_version_rows_release_notes (self);
  uc_grids_release_all (self);
}

static void
apply (UcArchive *self, const UcChange *change, UcUndo *undo)
{
  switch (change->kind) {
  case UC_CHANGE_TRASH:
  case UC_CHANGE_RESTORE:
    set_trashed (self, change->ids, change->kind == UC_CHANGE_TRASH ? uc_now () : 0, undo);
    break;
  case UC_CHANGE_TRASH_DUPLICATES:
    check_duplicates (self, change->kept, change->ids);
    set_trashed (self, change->ids, uc_now (), undo);
    break;
  case UC_CHANGE_DUPLICATE:
    for (guint i = 0; i < change->ids->len; i++)
      duplicate (self, g_array_index (change->ids, UcId, i), undo);
    break;
  case UC_CHANGE_TAG:
  case UC_CHANGE_UNTAG:
    set_tags (self, change, change->kind == UC_CHANGE_TAG, undo);
    break;
  case UC_CHANGE_MOVE:
    move (self, change, undo);
    break;
  case UC_CHANGE_REORDER:
    reorder (self, change, undo);
    break;
  case UC_CHANGE_START_TEST:
  case UC_CHANGE_JOIN_TESTS:
  case UC_CHANGE_RENAME_TEST:
    divide (self, change, undo);
    break;
  case UC_CHANGE_CREATE_COLLECTION:
    uc_sql_check_text (self, UC_FIELD_NAME, change->text);
    undo->collection = name_collection (self, 0, change->text);
    break;
  case UC_CHANGE_RENAME_COLLECTION:
    uc_sql_check_text (self, UC_FIELD_NAME, change->text);
    remember_collection (self, change->collection, undo);
    name_collection (self, change->collection, change->text);
    break;
  case UC_CHANGE_SET_PROBLEM:
    remember_collection (self, change->collection, undo);
    undo->problem = uc_collection_get_problem (self, change->collection);
    uc_collection_set_problem (self, change->collection, change->problem);
    break;
  case UC_CHANGE_DELETE_COLLECTION:
    delete_collection (self, change->collection, undo);
    break;
  case UC_CHANGE_EMPTY_TRASH:
    empty_trash (self, change->trashed_by);
    break;
  }
}

UcUndo *
uc_archive_apply (UcArchive *self, const UcChange *change, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (UcUndo) undo = g_new0 (UcUndo, 1);

  undo->placements = g_array_new (FALSE, FALSE, sizeof (Placement));
  undo->taggings = g_array_new (FALSE, FALSE, sizeof (Tagging));
  uc_sql_begin_write (self);
  apply (self, change, undo);
  return uc_sql_end (self, error) ? g_steal_pointer (&undo) : NULL;
}

gboolean
uc_archive_undo (UcArchive *self, const UcUndo *undo, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  uc_sql_begin_write (self);
  if (undo->collection_name != NULL)
    name_collection (self, undo->collection, undo->collection_name);
  else
    drop_collection (self, undo->collection);
  if (undo->problem != NULL)
    uc_collection_set_problem (self, undo->collection, undo->problem);
  if (undo->tests != NULL)
    uc_test_rows_replace (self, undo->divided, undo->tests);

  for (guint i = 0; i < undo->placements->len; i++)
    put_placement (self, g_array_index (undo->placements, Placement, i));
  for (guint i = 0; i < undo->taggings->len; i++) {
    const Tagging tagging = g_array_index (undo->taggings, Tagging, i);

    set_tag (self, tagging.id, tagging.tag, tagging.present);
  }
  return uc_sql_end (self, error);
}
