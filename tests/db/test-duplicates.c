#include "uc-duplicates.h"
#include "uc-judge-writer.h"
#include "uc-symmetry.h"
#include "uc-test-archive.h"

enum { N_FORMS = 48 };

static UcCell
turn_cell (UcCell cell, UcSize size, int form)
{
  static const int orders[6][3] = { { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 2 },
                                    { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 } };
  const int *order = orders[form / 8];
  const int at[] = { form & 1 ? size.levels - 1 - cell.level : cell.level,
                     form & 2 ? size.rows - 1 - cell.row : cell.row,
                     form & 4 ? size.columns - 1 - cell.column : cell.column };

  return (UcCell){ at[order[0]], at[order[1]], at[order[2]] };
}

/* One of the 48 forms, cell by cell. */
static UcDungeon *
turn (const UcDungeon *dungeon, int form)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const UcCell sides =
    turn_cell ((UcCell){ size.levels, size.rows, size.columns }, size, form / 8 * 8);
  UcBuilder *builder = uc_builder_new ((UcSize){ sides.level, sides.row, sides.column }, UC_ROCK);

  for (int i = 0; i < uc_size_count_cells (size); i++)
    if (uc_dungeon_is_floor (dungeon, uc_size_cell_at (size, i)))
      uc_builder_set_cell (builder, turn_cell (uc_size_cell_at (size, i), size, form), UC_FLOOR);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    uc_builder_set_marker (builder, marker,
                           turn_cell (uc_dungeon_get_marker (dungeon, marker), size, form));
  return uc_builder_finish (builder);
}

/* The first of its forms in the order of text. */
static char *
make_canonical_text (const UcDungeon *dungeon)
{
  char *least = NULL;

  for (int form = 0; form < N_FORMS; form++) {
    g_autoptr (UcDungeon) turned = turn (dungeon, form);
    g_autofree char *text = uc_dungeon_to_text (turned);

    if (least == NULL || strcmp (text, least) < 0) {
      g_free (least);
      least = g_steal_pointer (&text);
    }
  }
  return least;
}

static void
test_every_form (void)
{
  static const UcSize sizes[] = {
    { 1, 1, 2 }, { 3, 3, 3 }, { 2, 9, 17 }, { 8, 1, 33 }, { 5, 16, 5 }
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, sizes[i], 40);
    g_auto (UcPacked) original = { 0 };

    uc_packed_init (&original, dungeon);
    for (int form = 0; form < N_FORMS; form++) {
      g_autoptr (UcDungeon) turned = turn (dungeon, form);
      g_auto (UcPacked) packed = { 0 };

      uc_packed_init (&packed, turned);
      g_assert_cmpuint (uc_symmetry_fingerprint (&packed), ==, uc_symmetry_fingerprint (&original));
      g_assert_true (uc_symmetry_match (&original, &packed));
    }
  }
}

/* So small that many are equal, and many more differ in one cell or only in their markers. */
static void
test_against_brute_force (Fixture *fixture)
{
  enum { N_DUNGEONS = 500 };
  static const UcSize sizes[] = { { 2, 2, 2 }, { 1, 2, 3 }, { 3, 1, 2 }, { 1, 3, 3 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (GString) input = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  char *canonical[N_DUNGEONS];

  for (int i = 0; i < N_DUNGEONS; i++) {
    g_autoptr (UcDungeon) dungeon =
      make_random_dungeon (random, sizes[i % G_N_ELEMENTS (sizes)], 30);
    g_autofree char *text = uc_dungeon_to_text (dungeon);

    g_string_append (input, text);
    canonical[i] = make_canonical_text (dungeon);
  }
  for (int first = 0; first < N_DUNGEONS; first++) {
    g_autofree char *text = canonical[first];
    g_autoptr (GString) others = g_string_new (NULL);

    for (int i = first + 1; i < N_DUNGEONS && text != NULL; i++)
      if (g_strcmp0 (canonical[i], text) == 0) {
        g_string_append_printf (others, " %d", i + 1);
        g_clear_pointer (&canonical[i], g_free);
      }
    if (others->len > 0)
      g_string_append_printf (expected, "%d%s\n", first + 1, others->str);
  }
  uc_import_report_free (import_text (fixture, input->str, &(UcImportOptions){ "a" }, NULL));
  g_assert_cmpuint (expected->len, >, 1000);
  g_assert_cmpstr (ON_ARCHIVE ("duplicates")->out, ==, expected->str);
}

/* These two have the same fingerprint, so only the cells can tell them apart. */
static void
test_same_fingerprint (Fixture *fixture)
{
  static const char *const texts[] = { "1 4 4\nS.#.\n#...\n....\n...E\n",
                                       "1 4 4\nS##.\n....\n....\n...E\n" };
  guint64 fingerprints[2];

  for (int i = 0; i < 2; i++) {
    g_autoptr (UcDungeon) dungeon = parse_dungeon (texts[i]);
    g_auto (UcPacked) packed = { 0 };

    uc_packed_init (&packed, dungeon);
    fingerprints[i] = uc_symmetry_fingerprint (&packed);
    add_dungeon (fixture, texts[i], "a");
    add_dungeon (fixture, texts[i], "b");
  }
  g_assert_cmpuint (fingerprints[0], ==, fingerprints[1]);
  g_assert_cmpstr (ON_ARCHIVE ("duplicates", "--json")->out, ==,
                   "{\"ids\":[1,2]}\n{\"ids\":[3,4]}\n");
}

static void
test_trash_drafts_and_damage (Fixture *fixture)
{
  g_autoptr (UcDuplicates) found = NULL;
  const Outcome *outcome;

  add_dungeon (fixture, CORRIDOR, "a");
  add_dungeon (fixture, "5 1 1\nE\n.\n.\n.\nS\n", "upright");
  add_dungeon (fixture, CORRIDOR, "trashed");
  draft_text (fixture, add_dungeon (fixture, TRAPPED, "drafted"), CORRIDOR, "drafted");
  uc_undo_free (change_archive (fixture, "3", (UcChange){ UC_CHANGE_TRASH }));
  found = uc_archive_find_duplicates (fixture->archive, UC_SHOW_CURRENT, NULL, NULL);
  g_assert_cmpuint (((GArray *) found->groups->pdata[0])->len, ==, 3);

  query (
    fixture->path,
    "UPDATE grid_cells SET bits = x'' WHERE grid_id = (SELECT grid_id FROM dungeons WHERE id = 4)");
  outcome = ON_ARCHIVE ("duplicates");
  g_assert_cmpstr (outcome->out, ==, "1 2\n");
  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->err, "1 damaged dungeon could not be compared");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/duplicates/every-form", test_every_form);
  add_archive_test ("/duplicates/against-brute-force", test_against_brute_force);
  add_archive_test ("/duplicates/same-fingerprint", test_same_fingerprint);
  add_archive_test ("/duplicates/trash-drafts-and-damage", test_trash_drafts_and_damage);
  return g_test_run ();
}
