#include "uc-lineage.h"

#include "uc-sql.h"

#include <glib/gi18n-lib.h>

static gboolean
states_match (const UcStoredState *a, const UcStoredState *b)
{
  return a->name != NULL && b->name != NULL && g_str_equal (a->name, b->name) &&
         g_str_equal (a->tags, b->tags) && g_str_equal (a->notes, b->notes) &&
         b->grid.hash != NULL && g_bytes_equal (a->grid.hash, b->grid.hash);
}

/* Whether @theirs holds nothing that @ours lacks. */
static gboolean
is_covered (const UcRowset *theirs, const UcRowset *ours)
{
  return states_match (&theirs->saved, &ours->saved) &&
         (theirs->draft.name == NULL || states_match (&theirs->draft, &ours->draft));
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
mark_name (UcStoredState *state)
{
  g_autofree char *name = state->name;

  if (name != NULL)
    state->name = g_strdup_printf (_ ("%s (other version)"), name);
}

static void
make_other_version (UcRowset *rowset)
{
  char *uuid = derive_uuid (rowset);

  g_free (rowset->uuid);
  rowset->uuid = uuid;
  mark_name (&rowset->saved);
  mark_name (&rowset->draft);
}

/* Whether @theirs is what an earlier merge made there of one of ours. */
static gboolean
is_echo (UcArchive *archive, const UcRowset *theirs)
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
    if (g_str_equal (ours.uuid, theirs->uuid) && is_covered (theirs, &ours))
      return TRUE;
  }
  return FALSE;
}

gboolean
uc_lineage_is_known (UcArchive *archive, const UcStaging *staging, UcRowset *theirs)
{
  for (;;) {
    g_auto (UcRowset) ours = { 0 };

    if (!uc_rowset_fetch_by_uuid (archive, theirs->uuid, &ours) &&
        !uc_staging_fetch_by_uuid (staging, theirs->uuid, &ours))
      return is_derived (theirs->uuid) && is_echo (archive, theirs);
    if (is_covered (theirs, &ours))
      return TRUE;

    make_other_version (theirs);
    if (uc_rowset_find_uuid (archive, theirs->uuid) != 0)
      return TRUE;
  }
}
