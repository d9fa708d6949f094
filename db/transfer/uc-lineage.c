#include "uc-lineage.h"

#include "uc-sql.h"

#include "uc-version-rows.h"

#include <glib/gi18n-lib.h>

/* Whether @name ended in @suffix, which may be NULL. */
static gboolean
strip_suffix (char *name, const char *suffix)
{
  if (suffix == NULL || *suffix == '\0' || !g_str_has_suffix (name, suffix))
    return FALSE;
  name[strlen (name) - strlen (suffix)] = '\0';
  return TRUE;
}

/* Whether they are the same but for what merges have added to their names, however often. */
static gboolean
states_match (const UcStoredState *a, const char *a_suffix, const UcStoredState *b,
              const char *b_suffix)
{
  g_autofree char *a_name = g_strdup (a->name);
  g_autofree char *b_name = g_strdup (b->name);
  UcStoredState stripped[] = { *a, *b };

  stripped[0].name = a_name;
  stripped[1].name = b_name;
  for (int i = 0; i < 2; i++)
    while (stripped[i].name != NULL &&
           (strip_suffix (stripped[i].name, a_suffix) || strip_suffix (stripped[i].name, b_suffix)))
      continue;
  return uc_stored_state_equal (&stripped[0], &stripped[1]);
}

/* Whether @state of @theirs is one of the earlier saves of dungeon @id. */
static gboolean
is_in_history (UcArchive *archive, UcId id, const UcRowset *theirs, const UcStoredState *state)
{
  g_autofree char *name = g_strdup (state->name);
  UcStoredState stripped = *state;

  stripped.name = name;
  while (!uc_version_rows_supersede (archive, id, &stripped))
    if (!strip_suffix (name, theirs->origin_suffix))
      return FALSE;
  return TRUE;
}

/* Tagging from the list keeps no version. Whether @ours is @theirs with more tags, given later. */
static gboolean
was_tagged_since (const UcRowset *theirs, const UcRowset *ours)
{
  g_autofree char *joined = g_strconcat (ours->saved.tags, ",", theirs->saved.tags, NULL);
  g_autofree char *all_tags = uc_tags_normalize (joined);
  UcStoredState retagged = theirs->saved;

  retagged.tags = all_tags;
  return theirs->saved.revision < ours->saved.revision &&
         states_match (&retagged, theirs->origin_suffix, &ours->saved, ours->origin_suffix);
}

/* Whether @theirs holds nothing that @ours lacks, its own earlier saves aside. */
static gboolean
is_covered (UcArchive *archive, const UcRowset *theirs, const UcRowset *ours)
{
  const UcId id = uc_rowset_find_uuid (archive, ours->uuid);
  const char *their_suffix = theirs->origin_suffix;
  const char *our_suffix = ours->origin_suffix;

  return (states_match (&theirs->saved, their_suffix, &ours->saved, our_suffix) ||
          is_in_history (archive, id, theirs, &theirs->saved) || was_tagged_since (theirs, ours)) &&
         (theirs->draft.name == NULL ||
          states_match (&theirs->draft, their_suffix, &ours->draft, our_suffix) ||
          states_match (&theirs->draft, their_suffix, &ours->saved, our_suffix) ||
          is_in_history (archive, id, theirs, &theirs->draft));
}

static void
digest_state (GChecksum *checksum, const UcStoredState *state)
{
  const char *const texts[] = { state->name, state->tags, state->notes };

  if (state->name == NULL)
    return;
  g_checksum_update (checksum, g_bytes_get_data (state->grid.hash, NULL),
                     (gssize) g_bytes_get_size (state->grid.hash));
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_checksum_update (checksum, (const guchar *) texts[i], (gssize) strlen (texts[i]) + 1);
}

/* A copy's UUID follows from what it copies, so that a second merge finds it here. */
static char *
derive_uuid (const UcRowset *rowset)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  const char *hex;

  g_checksum_update (checksum, (const guchar *) rowset->uuid, -1);
  digest_state (checksum, &rowset->saved);
  digest_state (checksum, &rowset->draft);
  hex = g_checksum_get_string (checksum);
  return g_strdup_printf ("%.8s-%.4s-8%.3s-8%.3s-%.12s", hex, hex + 8, hex + 12, hex + 15,
                          hex + 18);
}

/* Derived UUIDs are of version 8, and random ones of version 4. */
static gboolean
is_derived (const char *uuid)
{
  return g_uuid_string_is_valid (uuid) && uuid[strlen ("xxxxxxxx-xxxx-")] == '8';
}

static void
append (char **text, const char *suffix)
{
  g_autofree char *old = *text;

  *text = g_strconcat (old, suffix, NULL);
}

static void
make_other_version (UcRowset *rowset)
{
  /* Translators: the name must come first. */
  g_autofree char *suffix = g_strdup_printf (_ ("%s (other version)"), "");
  char *uuid = derive_uuid (rowset);

  if (rowset->origin == NULL)
    rowset->origin = g_steal_pointer (&rowset->uuid);
  g_free (rowset->uuid);
  rowset->uuid = uuid;
  g_free (rowset->origin_suffix);
  rowset->origin_suffix = g_strdup (suffix);
  append (&rowset->saved.name, suffix);
  if (rowset->draft.name != NULL)
    append (&rowset->draft.name, suffix);
}

/* The ids of the dungeon with the UUID @origin, and of its other versions. */
static GArray *
list_family (UcArchive *archive, const char *origin)
{
  return uc_sql_list_ids (
    archive,
    "SELECT id FROM dungeons WHERE uuid = ?1 UNION SELECT dungeon_id FROM origins WHERE uuid = ?1",
    UC_VALUES (uc_text (origin)));
}

/* The UUID of a dungeon of the same origin that covers @theirs, or NULL. */
static char *
find_relative (UcArchive *archive, const UcRowset *theirs)
{
  g_autoptr (GArray) relatives =
    list_family (archive, theirs->origin != NULL ? theirs->origin : theirs->uuid);

  for (guint i = 0; i < relatives->len; i++) {
    g_auto (UcRowset) ours = { 0 };

    uc_rowset_fetch_with_origin (archive, g_array_index (relatives, UcId, i), &ours);
    if (uc_sql_ok (archive) && is_covered (archive, theirs, &ours))
      return g_steal_pointer (&ours.uuid);
  }
  return NULL;
}

/* A copy that was made in format 1 has no origin. This finds the UUID of the dungeon of ours that
 * would make the same copy again, or gives NULL. */
static char *
find_original (UcArchive *archive, const UcRowset *theirs)
{
  g_autoptr (GArray) namesakes =
    uc_sql_list_ids (archive,
                     "SELECT d.id FROM grids g JOIN dungeons d ON d.grid_id = g.id"
                     " WHERE g.hash = ?1 AND d.name != ?2 AND instr(?2, d.name)",
                     UC_VALUES (uc_blob (theirs->saved.grid.hash), uc_text (theirs->saved.name)));

  for (guint i = 0; i < namesakes->len; i++) {
    g_auto (UcRowset) ours = { 0 };

    uc_rowset_fetch (archive, g_array_index (namesakes, UcId, i), &ours);
    if (!uc_sql_ok (archive) || (ours.draft.name != NULL && ours.draft.grid.hash == NULL))
      continue;
    make_other_version (&ours);
    if (g_str_equal (ours.uuid, theirs->uuid) && is_covered (archive, theirs, &ours))
      return g_steal_pointer (&ours.origin);
  }
  return NULL;
}

char *
uc_lineage_find (UcArchive *archive, const UcStaging *staging, UcRowset *theirs)
{
  for (;;) {
    g_auto (UcRowset) ours = { 0 };
    const gboolean is_taken = uc_rowset_fetch_by_uuid (archive, theirs->uuid, &ours) ||
                              uc_staging_fetch_by_uuid (staging, theirs->uuid, &ours);
    char *relative;

    if (is_taken && is_covered (archive, theirs, &ours))
      return g_strdup (theirs->uuid);
    relative = find_relative (archive, theirs);
    if (relative != NULL)
      return relative;
    if (!is_taken)
      return theirs->origin == NULL && is_derived (theirs->uuid) ? find_original (archive, theirs)
                                                                 : NULL;

    make_other_version (theirs);
    if (uc_rowset_find_uuid (archive, theirs->uuid) != 0)
      return g_strdup (theirs->uuid);
  }
}

gboolean
uc_lineage_has_version (UcArchive *archive, const char *uuid, const UcStoredState *state)
{
  g_autoptr (UcCursor) row = uc_sql_select (archive,
                                            "SELECT coalesce(o.uuid, d.uuid) FROM dungeons d LEFT "
                                            "JOIN origins o ON dungeon_id = id WHERE d.uuid = ?",
                                            UC_VALUES (uc_text (uuid)));
  g_autoptr (GArray) family = uc_sql_next (archive, row)
                                ? list_family (archive, (const char *) sqlite3_column_text (row, 0))
                                : NULL;

  for (guint i = 0; family != NULL && i < family->len; i++)
    if (uc_version_rows_contain (archive, g_array_index (family, UcId, i), state))
      return TRUE;
  return FALSE;
}
