#include "uc-edit.h"
#include "uc-recover.h"
#include "uc-test-archive.h"
#include "uc-versions.h"

#include <glib/gstdio.h>

enum { N_DUNGEONS = 3, N_STEPS = 400 };

/* The plain model of one dungeon. */
typedef struct {
  UcId id;           /* 0 once it has gone with the trash. */
  GPtrArray *states; /* UcContent, oldest first. The last is the saved state. */
  UcContent *draft;
  gboolean is_trashed;
} Model;

typedef struct {
  Fixture *fixture;
  GRand *random;
  Model models[N_DUNGEONS];
  char *backup; /* One that holds nothing that the archive lacks, or NULL. */
} Run;

/* From so few parts that states, grids and notes all come again. */
static UcContent *
make_content (GRand *random)
{
  static const char *const grids[] = { CORRIDOR, TRAPPED, TWO_LEVELS };
  static const char *const texts[] = { "", "a" };
  g_autoptr (UcDungeon) dungeon = parse_dungeon (grids[g_rand_int_range (random, 0, 3)]);
  const char *name = g_rand_boolean (random) ? "one" : "two";

  return uc_content_new (dungeon, name, "", texts[g_rand_boolean (random)]);
}

static void
push_state (Model *model, const UcContent *content)
{
  if (model->states->len == 0 ||
      !uc_content_equal (model->states->pdata[model->states->len - 1], content))
    g_ptr_array_add (model->states, uc_content_ref (content));
}

static void
check_model (Fixture *fixture, const Model *model)
{
  g_autoptr (GPtrArray) versions = uc_archive_list_versions (fixture->archive, model->id, NULL);
  g_autoptr (UcRecord) record = uc_archive_load (fixture->archive, model->id, NULL);

  g_assert_cmpuint (versions->len, ==, model->states->len);
  for (guint i = 0; i < versions->len; i++) {
    const UcVersion *version = versions->pdata[i];
    g_autoptr (UcContent) content =
      uc_archive_load_version (fixture->archive, model->id, version->id, NULL, NULL, NULL);

    g_assert_true (uc_content_equal (content, model->states->pdata[i]));
    g_assert_cmpstr (version->name, ==, content->name);
  }
  g_assert_true (
    uc_content_equal (record->current, model->draft != NULL ? model->draft : record->saved));
  g_assert_cmpint (record->status.is_trashed, ==, model->is_trashed);
}

static void
write_content (Run *run, Model *model, gboolean as_draft)
{
  g_autoptr (UcContent) content = make_content (run->random);
  g_autoptr (UcRecord) record = uc_archive_load (run->fixture->archive, model->id, NULL);

  g_assert_true ((as_draft ? uc_archive_write_draft : uc_archive_save) (
    run->fixture->archive, record->base, content, NULL, NULL));
  uc_content_assign (&model->draft, as_draft ? content : NULL);
  if (!as_draft) {
    push_state (model, content);
    model->is_trashed = FALSE;
  }
}

static void
restore_or_delete (Run *run, Model *model, gboolean deletes)
{
  UcArchive *archive = run->fixture->archive;
  g_autoptr (GPtrArray) versions = uc_archive_list_versions (archive, model->id, NULL);
  const guint index = g_rand_int_range (run->random, 0, (int) versions->len);
  const UcVersion *version = versions->pdata[index];
  g_autoptr (UcContent) content = uc_content_ref (model->states->pdata[index]);
  g_autoptr (GArray) ids =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (UcId)), &version->id, 1);

  if (deletes) {
    g_assert_true (uc_archive_delete_versions (archive, model->id, ids, NULL));
    if (version->id != UC_PRESENT_VERSION)
      g_ptr_array_remove_index (model->states, index);
    g_clear_pointer (&run->backup, g_free);
    return;
  }
  g_assert_true (uc_archive_restore_version (archive, model->id, NULL, version->id, NULL));
  if (model->draft != NULL)
    push_state (model, model->draft);
  push_state (model, content);
  g_clear_pointer (&model->draft, uc_content_unref);
  model->is_trashed = FALSE;
}

static void
toggle_trash (Run *run, Model *model)
{
  g_autoptr (GArray) ids =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (UcId)), &model->id, 1);

  uc_undo_free (uc_archive_apply (
    run->fixture->archive,
    &(UcChange){ model->is_trashed ? UC_CHANGE_RESTORE : UC_CHANGE_TRASH, ids }, NULL));
  model->is_trashed = !model->is_trashed;
}

static void
empty_trash (Run *run)
{
  uc_undo_free (change_archive (run->fixture, "", (UcChange){ UC_CHANGE_EMPTY_TRASH }));
  g_clear_pointer (&run->backup, g_free);
  for (Model *model = run->models; model < run->models + N_DUNGEONS; model++)
    if (model->is_trashed) {
      g_ptr_array_set_size (model->states, 0);
      g_clear_pointer (&model->draft, uc_content_unref);
      *model = (Model){ .states = model->states };
    }
}

/* Merged into an empty archive, or recovered, every history is the same again. */
static void
check_copies (Run *run)
{
  g_autofree char *recovered = scratch_path ("recovered.undercroft");
  Fixture merged = { scratch_path ("merged.undercroft") };
  Fixture copy = { recovered };
  g_autoptr (UcRecovery) recovery =
    recover_archive (run->fixture->path, recovered, TRUE, NULL, NULL);

  g_assert_cmpuint (recovery->losses->len, ==, 0);
  copy.archive = open_archive (recovered, UC_OPEN_EXISTING, NULL);
  g_remove (merged.path);
  merged.archive = open_archive (merged.path, UC_OPEN_OR_CREATE, NULL);
  assert_merge (&merged, run->fixture->path, recovery->n_dungeons, 0);
  assert_merge (run->fixture, merged.path, 0, 0);

  for (const Model *model = run->models; model < run->models + N_DUNGEONS; model++) {
    Model renumbered = *model;

    if (model->id == 0)
      continue;
    renumbered.id = 1;
    for (const Model *other = run->models; other < run->models + N_DUNGEONS; other++)
      renumbered.id += other->id != 0 && other->id < model->id;
    check_model (&copy, model);
    check_model (&merged, &renumbered);
  }
  uc_archive_close (copy.archive);
  close_copy (&merged);
}

/* An old backup is all in the history, unless it has a draft. */
static void
merge_or_take_backup (Run *run)
{
  if (run->backup != NULL) {
    assert_merge (run->fixture, run->backup, 0, 0);
  } else if (query_number (run->fixture->path, "SELECT count(*) FROM drafts") == 0) {
    run->backup = scratch_path ("backup.undercroft");
    g_assert_true (uc_archive_back_up (run->fixture->archive, run->backup, TRUE, NULL, NULL));
  }
}

static void
take_step (Run *run)
{
  Model *model = &run->models[g_rand_int_range (run->random, 0, N_DUNGEONS)];
  const int choice = g_rand_int_range (run->random, 0, 30);

  if (model->id == 0) {
    UcContent *content = make_content (run->random);

    g_ptr_array_add (model->states, content);
    model->id = uc_archive_add (run->fixture->archive, content, NULL, 0, NULL);
  } else if (choice < 14) {
    write_content (run, model, choice < 3);
  } else if (choice < 20) {
    restore_or_delete (run, model, choice == 14);
  } else if (choice < 22) {
    toggle_trash (run, model);
  } else if (choice == 22) {
    empty_trash (run);
  } else if (choice == 23) {
    check_copies (run);
  } else {
    merge_or_take_backup (run);
  }
}

static void
test_against_list (Fixture *fixture)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  Run run = { fixture, random };

  for (int i = 0; i < N_DUNGEONS; i++)
    run.models[i].states = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_content_unref);
  for (int step = 0; step < N_STEPS; step++) {
    gint64 n_versions = 0;

    take_step (&run);
    for (const Model *model = run.models; model < run.models + N_DUNGEONS; model++)
      if (model->id != 0) {
        check_model (fixture, model);
        n_versions += model->states->len - 1;
      }
    g_assert_cmpint (query_number (fixture->path, "SELECT count(*) FROM versions"), ==, n_versions);
    assert_rows (fixture->path,
                 "SELECT id FROM grids EXCEPT SELECT grid_id FROM dungeons"
                 " EXCEPT SELECT grid_id FROM drafts EXCEPT SELECT grid_id FROM versions;"
                 " SELECT id FROM version_notes EXCEPT SELECT notes_id FROM versions",
                 "");
  }
  assert_sound (fixture);
  for (int i = 0; i < N_DUNGEONS; i++) {
    g_ptr_array_unref (run.models[i].states);
    uc_content_assign (&run.models[i].draft, NULL);
  }
  g_free (run.backup);
}

/* Adds the notes of every saved state and version to @notes. */
static void
collect_notes (const Fixture *fixture, GHashTable *notes)
{
  g_auto (GStrv) all = g_strsplit (
    query (fixture->path, "SELECT notes FROM dungeons UNION SELECT notes FROM version_notes"), "\n",
    -1);

  for (char **text = all; *text != NULL; text++)
    g_hash_table_add (notes, g_strdup (*text));
}

static void
merge (Fixture *into, const Fixture *from)
{
  g_autoptr (GFile) file = g_file_new_for_path (from->path);
  g_autoptr (UcImportReport) report =
    uc_archive_import_file (into->archive, file, &(UcImportOptions){ 0 }, NULL, NULL);

  g_assert_cmpint (report->n_faults, ==, 0);
}

/* Every save has notes of its own, by which it can be found again. */
static void
test_two_archives (Fixture *fixture)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  const UcId first = add_dungeon (fixture, CORRIDOR, "one");
  Fixture other = copy_archive (fixture, "other.undercroft");
  Fixture *sides[] = { fixture, &other };
  g_autoptr (GArray) ids = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (UcId)), first);
  enum { N_SAVES = 40 };

  for (int i = 0; i < N_SAVES; i++) {
    const int side = g_rand_boolean (random);
    g_autofree char *notes = g_strdup_printf ("save %d", i);
    int n_behind;

    g_array_index (ids, UcId, 0) = g_rand_int_range (
      random, 1, 1 + (int) query_number (sides[side]->path, "SELECT count(*) FROM dungeons"));
    g_assert_true (
      uc_archive_edit (sides[side]->archive, ids, &(UcEdit){ .notes = notes }, &n_behind, NULL));
    if (i % 4 != 3)
      continue;
    merge (sides[side], sides[!side]);
    merge (sides[!side], sides[side]);
    assert_merge (sides[side], sides[!side]->path, 0, 0);
    assert_merge (sides[!side], sides[side]->path, 0, 0);
  }
  for (int side = 0; side < 2; side++) {
    g_autoptr (GHashTable) notes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    collect_notes (sides[side], notes);
    g_hash_table_remove (notes, "");
    g_assert_cmpuint (g_hash_table_size (notes), ==, N_SAVES);
  }
  close_copy (&other);
}

static void
test_copy_knows_its_origin (Fixture *fixture)
{
  const UcId id = add_dungeon (fixture, CORRIDOR, "one");
  Fixture other = copy_archive (fixture, "other.undercroft");

  save_text (fixture, id, TRAPPED, "one");
  assert_merge (&other, fixture->path, 1, 0);
  /* As if that merge had been made in Chinese. */
  query (other.path, "UPDATE dungeons SET name = 'one（其他版本）' WHERE id = 2;"
                     " UPDATE origins SET suffix = '（其他版本）'");
  assert_merge (fixture, other.path, 0, 0);
  save_text (fixture, id, TWO_LEVELS, "one");
  assert_merge (fixture, other.path, 0, 0);
  assert_rows (fixture->path, "SELECT count(*) FROM versions", "2");
  close_copy (&other);
}

static void
test_merging_back_what_was_passed (Fixture *fixture)
{
  const UcId drafted = add_dungeon (fixture, CORRIDOR, "drafted");
  Fixture other;

  add_dungeon (fixture, TRAPPED, "tagged");
  other = copy_archive (fixture, "other.undercroft");
  draft_text (fixture, drafted, TRAPPED, "drafted");
  uc_undo_free (
    change_archive (fixture, "2", (UcChange){ UC_CHANGE_TAG, .text = (char *) "hard" }));
  assert_merge (&other, fixture->path, 2, 0);
  save_text (fixture, drafted, TRAPPED, "drafted");
  save_text (fixture, drafted, TWO_LEVELS, "drafted");
  assert_merge (fixture, other.path, 0, 0);
  close_copy (&other);
}

static void
test_size (Fixture *fixture)
{
  enum { N_SAVES = 100, BYTES_PER_SAVE = 6000 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *notes = g_strnfill (20000, 'n');
  const UcId id = add_dungeon (fixture, CORRIDOR, "one");
  gint64 n_pages = 0;

  for (int i = -2; i < N_SAVES; i++) {
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, (UcSize){ 30, 30, 30 }, 35);
    g_autoptr (UcContent) content = uc_content_new (dungeon, "one", "", notes);
    g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);

    n_pages = i == 0 ? query_number (fixture->path, "PRAGMA page_count") : n_pages;
    g_assert_true (
      uc_archive_save (fixture->archive, read_base (fixture, id), content, solution, NULL));
  }
  g_assert_cmpint ((query_number (fixture->path, "PRAGMA page_count") - n_pages) *
                     ARCHIVE_PAGE_SIZE,
                   <, (gint64) N_SAVES * BYTES_PER_SAVE);
}

static void
test_damaged_version (Fixture *fixture)
{
  const UcId id = add_dungeon (fixture, CORRIDOR, "old");
  Fixture backup;

  save_text (fixture, id, TRAPPED, "new");
  backup = copy_archive (fixture, "backup.undercroft");
  query (fixture->path, "UPDATE grid_cells SET bits = x'00' WHERE grid_id = 1");
  assert_matches (ON_ARCHIVE ("verify")->err,
                  "an earlier version of dungeon 1, “old”: its grid is damaged");
  assert_matches (ON_ARCHIVE ("history", "1", "--restore", "1")->err, "damaged");
  assert_rows (fixture->path, "SELECT name FROM dungeons", "new");
  assert_matches (ON_ARCHIVE ("recover", "-o", "new")->err,
                  "some of its earlier versions are lost");
  assert_merge (fixture, backup.path, 0, 0);
  assert_sound (fixture);

  query (fixture->path,
         "UPDATE grid_cells SET bits = x'00' WHERE grid_id = (SELECT grid_id FROM dungeons)");
  assert_matches (ON_ARCHIVE ("recover", "-o", "newer")->err, "latest version took its place");
  g_assert_cmpstr (CLI ("export", "--archive", "newer")->out, ==, CORRIDOR "0 0 0\n");
  close_copy (&backup);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/history/against-list", test_against_list);
  add_archive_test ("/history/two-archives", test_two_archives);
  add_archive_test ("/history/copy-knows-its-origin", test_copy_knows_its_origin);
  add_archive_test ("/history/merging-back-what-was-passed", test_merging_back_what_was_passed);
  add_archive_test ("/history/size", test_size);
  add_archive_test ("/history/damaged-version", test_damaged_version);
  return g_test_run ();
}
