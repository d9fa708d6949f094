#include "uc-merge.h"

#include "uc-collection-rows.h"
#include "uc-solver.h"
#include "uc-sql.h"
#include "uc-staging.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UcArchive *archive;
  UcArchive *source;
  UcStaging *staging;
  GCancellable *cancellable;
} Merge;

static gboolean
versions_match (const UcVersion *a, const UcVersion *b)
{
  return a->name != NULL && b->name != NULL && g_str_equal (a->name, b->name) &&
         g_str_equal (a->tags, b->tags) && g_str_equal (a->notes, b->notes) &&
         b->grid.hash != NULL && g_bytes_equal (a->grid.hash, b->grid.hash);
}

/* Whether @theirs holds nothing that @ours lacks. */
static gboolean
is_covered (const UcRowset *theirs, const UcRowset *ours)
{
  return versions_match (&theirs->saved, &ours->saved) &&
         (theirs->draft.name == NULL || versions_match (&theirs->draft, &ours->draft));
}

static void
digest_version (GChecksum *checksum, const UcVersion *version)
{
  const char *const texts[] = { version->name, version->tags, version->notes };

  if (version->name == NULL)
    return;
  g_checksum_update (checksum, g_bytes_get_data (version->grid.hash, NULL),
                     (gssize) g_bytes_get_size (version->grid.hash));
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
  digest_version (checksum, &rowset->saved);
  digest_version (checksum, &rowset->draft);
  hex = g_checksum_get_string (checksum);
  return g_strdup_printf ("%.8s-%.4s-8%.3s-8%.3s-%.12s", hex, hex + 8, hex + 12, hex + 15,
                          hex + 18);
}

static UcId
find_uuid (UcArchive *archive, const char *uuid)
{
  return uc_sql_run (archive, "SELECT id FROM dungeons WHERE uuid = ?", UC_VALUES (uc_text (uuid)));
}

/* Whether @theirs is here already. If it is not, it is left with a UUID that is free, and a
 * name that says so if it is another version of one of ours. */
static gboolean
is_known (UcArchive *archive, UcRowset *theirs)
{
  const UcId id = find_uuid (archive, theirs->uuid);
  g_auto (UcRowset) ours = { 0 };
  g_autofree char *uuid = NULL;
  g_autofree char *name = NULL;

  if (id == 0)
    return FALSE;
  uc_rowset_fetch (archive, id, &ours);
  if (is_covered (theirs, &ours))
    return TRUE;

  uuid = theirs->uuid;
  theirs->uuid = derive_uuid (theirs);
  name = theirs->saved.name;
  theirs->saved.name = g_strdup_printf (_ ("%s (other version)"), name);
  return find_uuid (archive, theirs->uuid) != 0;
}

/* Makes sure of a sound grid and solution. A damaged state becomes a fault, and is cleared. */
static gboolean
vet (const Merge *merge, UcVersion *version, GError **error)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (UcContent) content =
    version->name != NULL ? uc_version_decode (version, &damage) : NULL;
  g_autoptr (UcSolution) solution = NULL;

  if (damage != NULL)
    uc_staging_add_fault (merge->staging, damage->message);
  if (content == NULL) {
    uc_version_clear (version);
    return TRUE;
  }

  solution = uc_grid_decode_solution (&version->grid, content->dungeon);
  if (solution != NULL)
    return TRUE;
  solution = uc_solve (content->dungeon, merge->cancellable, error);
  uc_grid_clear (&version->grid);
  uc_grid_init (&version->grid, content->dungeon, solution);
  return solution != NULL;
}

static gboolean
merge_dungeon (const Merge *merge, UcId id, GError **error)
{
  g_auto (UcRowset) rowset = { 0 };
  g_autofree char *collection = NULL;
  gboolean known;

  uc_sql_begin_read (merge->source);
  uc_rowset_fetch (merge->source, id, &rowset);
  collection = uc_collection_get_name (merge->source, rowset.collection);
  if (!uc_sql_end (merge->source, error) || !vet (merge, &rowset.saved, error) ||
      !vet (merge, &rowset.draft, error))
    return FALSE;

  if (rowset.saved.name == NULL) {
    rowset.saved = rowset.draft;
    rowset.draft = (UcVersion){ 0 };
  }
  if (rowset.saved.name == NULL)
    return TRUE;

  uc_sql_begin_read (merge->archive);
  known = is_known (merge->archive, &rowset);
  uc_staging_get_report (merge->staging)->n_known += known;
  return uc_sql_end (merge->archive, error) &&
         (known || uc_staging_add (merge->staging, &rowset, collection, error));
}

/* First and all together, so that empty ones arrive too. */
static void
stage_collections (UcArchive *source, UcStaging *staging)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (source, "SELECT name FROM collections ORDER BY id", NULL);

  while (uc_sql_next (source, row)) {
    g_autofree char *name = uc_cursor_dup_text (row, 0);

    uc_staging_add_collection (staging, name);
  }
}

UcImportReport *
uc_merge (UcArchive *archive, const char *path, const UcImportOptions *options,
          GCancellable *cancellable, GError **error)
{
  g_autoptr (UcArchive) source = uc_archive_open (path, UC_OPEN_EXISTING, error);
  g_autoptr (UcStaging) staging = source != NULL ? uc_staging_new (options->name, error) : NULL;
  const Merge merge = { archive, source, staging, cancellable };
  g_autoptr (GArray) ids = NULL;

  if (staging == NULL)
    return NULL;
  ids = uc_sql_list_ids (source, "SELECT id FROM dungeons ORDER BY id", NULL);
  stage_collections (source, staging);
  if (!uc_sql_end (source, error))
    return NULL;

  for (guint i = 0; i < ids->len; i++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !merge_dungeon (&merge, g_array_index (ids, UcId, i), error))
      return NULL;
    if (options->progress != NULL)
      options->progress ((double) i / ids->len, options->progress_data);
  }
  return uc_staging_commit (staging, archive, UC_ARRIVE_BEHIND, cancellable, error);
}
