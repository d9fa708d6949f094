/* Dungeons are sorted by a fingerprint that turning does not change. Only those that share one are
 * then compared cell by cell. */

#include "uc-duplicates.h"

#include "uc-sql.h"
#include "uc-symmetry.h"

#include <glib/gi18n-lib.h>

/* Cells to read in one transaction. A dungeon counts for at least CELLS_PER_ROW. */
enum { CELLS_PER_LOCK = 1 << 24, CELLS_PER_ROW = 1 << 12 };

#define FINGERPRINT_SHARE 0.8

typedef struct {
  UcId id; /* 0 once it is in a group. */
  UcId grid;
  guint64 fingerprint;
} Candidate;

typedef struct {
  UcArchive *archive;
  GCancellable *cancellable;
  gint64 n_cells_read;
  GError *error;
} Search;

void
uc_duplicates_free (UcDuplicates *self)
{
  g_ptr_array_unref (self->groups);
  g_free (self);
}

static GArray *
list_candidates (UcArchive *archive, UcShow show)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (archive,
                   "SELECT id, coalesce(r.grid_id, d.grid_id) FROM dungeons d"
                   " LEFT JOIN drafts r ON ? AND dungeon_id = id WHERE trashed IS NULL ORDER BY 2",
                   UC_VALUES (uc_integer (show == UC_SHOW_CURRENT)));
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  while (uc_sql_next (archive, row))
    g_array_append_vals (
      candidates, &(Candidate){ sqlite3_column_int64 (row, 0), sqlite3_column_int64 (row, 1) }, 1);
  return candidates;
}

/* Fills a cleared @packed. FALSE if the grid is damaged or gone, or the search has failed. */
static gboolean
read_grid (Search *search, UcId grid, UcPacked *packed)
{
  g_autoptr (UcCursor) row = NULL;

  if (search->error == NULL && search->n_cells_read > CELLS_PER_LOCK) {
    search->n_cells_read = 0;
    if (uc_sql_end (search->archive, &search->error))
      g_cancellable_set_error_if_cancelled (search->cancellable, &search->error);
  }
  if (search->error != NULL)
    return FALSE;

  row = uc_sql_select (search->archive,
                       "SELECT levels, rows, columns, start, exit, bits"
                       " FROM grids JOIN grid_cells ON grid_id = id WHERE id = ?",
                       UC_VALUES (uc_integer (grid)));
  if (!uc_sql_next (search->archive, row))
    return FALSE;
  *packed = (UcPacked){
    { sqlite3_column_int (row, 0), sqlite3_column_int (row, 1), sqlite3_column_int (row, 2) },
    sqlite3_column_int (row, 3),
    sqlite3_column_int (row, 4),
    uc_cursor_dup_bytes (row, 5),
  };
  search->n_cells_read += CELLS_PER_ROW + 8 * (gint64) g_bytes_get_size (packed->cells);
  return uc_packed_is_valid (packed);
}

/* Drops the candidates that cannot be read, and gives their number. */
static int
take_fingerprints (Search *search, GArray *candidates)
{
  const guint n_listed = candidates->len;
  Candidate *all = (Candidate *) candidates->data;
  guint n_kept = 0;

  for (guint i = 0; i < n_listed; i++) {
    g_auto (UcPacked) packed = { 0 };

    if (n_kept > 0 && all[n_kept - 1].grid == all[i].grid)
      all[i].fingerprint = all[n_kept - 1].fingerprint;
    else if (read_grid (search, all[i].grid, &packed))
      all[i].fingerprint = uc_symmetry_fingerprint (&packed);
    else
      continue;
    all[n_kept++] = all[i];
    uc_sql_report_progress (search->archive, 0, FINGERPRINT_SHARE, i, n_listed);
  }
  g_array_set_size (candidates, n_kept);
  return (int) (n_listed - n_kept);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (*(const UcId *) a > *(const UcId *) b) - (*(const UcId *) a < *(const UcId *) b);
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return compare_ids ((*(GArray *const *) a)->data, (*(GArray *const *) b)->data);
}

static int
compare_fingerprints (gconstpointer a, gconstpointer b)
{
  const guint64 first = ((const Candidate *) a)->fingerprint;
  const guint64 second = ((const Candidate *) b)->fingerprint;

  return (first > second) - (first < second);
}

/* Takes from the candidates in [@first, @end) those that match the first. Candidates of one grid
 * are neighbours, since the sort is stable. */
static GArray *
take_group (Search *search, Candidate *first, const Candidate *end)
{
  GArray *group = g_array_new (FALSE, FALSE, sizeof (UcId));
  g_auto (UcPacked) model = { 0 };
  gboolean matches = TRUE;

  if (!read_grid (search, first->grid, &model))
    return group;
  for (Candidate *other = first; other < end && other->fingerprint == first->fingerprint; other++) {
    g_auto (UcPacked) packed = { 0 };

    if (other != first && other->grid != other[-1].grid)
      matches = other->id != 0 && read_grid (search, other->grid, &packed) &&
                uc_symmetry_match (&model, &packed);
    if (matches) {
      g_array_append_val (group, other->id);
      other->id = 0;
    }
  }
  g_array_sort (group, compare_ids);
  return group;
}

UcDuplicates *
uc_archive_find_duplicates (UcArchive *self, UcShow show, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (UcDuplicates) result = g_new0 (UcDuplicates, 1);
  g_autoptr (GArray) candidates = list_candidates (self, show);
  Search search = { self, cancellable };
  Candidate *all;

  result->groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  result->n_damaged = take_fingerprints (&search, candidates);
  g_array_sort (candidates, compare_fingerprints);

  all = (Candidate *) candidates->data;
  for (guint i = 0; i + 1 < candidates->len; i++)
    if (all[i].id != 0 && all[i].fingerprint == all[i + 1].fingerprint) {
      g_autoptr (GArray) group = take_group (&search, &all[i], all + candidates->len);

      if (group->len > 1)
        g_ptr_array_add (result->groups, g_steal_pointer (&group));
      uc_sql_report_progress (self, FINGERPRINT_SHARE, 1, i, candidates->len);
    }
  g_ptr_array_sort (result->groups, compare_groups);

  if (search.error != NULL) {
    g_propagate_error (error, search.error);
    return NULL;
  }
  return uc_sql_end (self, error) ? g_steal_pointer (&result) : NULL;
}

char *
uc_duplicates_describe_damage (const UcDuplicates *self)
{
  if (self->n_damaged == 0)
    return NULL;
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d damaged dungeon could not be compared",
                                       "%d damaged dungeons could not be compared",
                                       self->n_damaged),
                          self->n_damaged);
}
