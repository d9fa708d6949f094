#include "uc-dungeon.h"

#include <string.h>

G_DEFINE_ENUM_TYPE (UcMarker, uc_marker, G_DEFINE_ENUM_VALUE (UC_START, "start"),
                    G_DEFINE_ENUM_VALUE (UC_EXIT, "exit"))

/* Levels that were allocated together follow one of these, and it goes with the last of them. */
typedef struct {
  int n_levels; /* Atomic. */
} Slab;

typedef struct {
  int references;    /* Atomic. */
  guint slab_offset; /* Back to its slab in bytes, or 0 if it has none. */
  UcBits bits[];
} Level;

struct UcDungeon {
  gatomicrefcount references;
  UcSize size;
  UcCell markers[UC_N_MARKERS];
  Level *levels[];
};

/* A builder is a dungeon that nobody else can see yet. */
struct UcBuilder {
  UcDungeon *dungeon;
};

static gsize
count_level_bytes (UcSize size)
{
  return sizeof (UcBits) * size.rows * uc_bits_count_words (size.columns);
}

static gsize
count_dungeon_bytes (UcSize size)
{
  return sizeof (UcDungeon) + sizeof (Level *) * size.levels;
}

static Level *
level_new (UcSize size)
{
  Level *level = g_malloc (sizeof (Level) + count_level_bytes (size));

  *level = (Level){ .references = 1 };
  return level;
}

static Level *
level_ref (Level *level)
{
  g_atomic_int_inc (&level->references);
  return level;
}

static void
level_unref (Level *level)
{
  Slab *slab = (Slab *) ((char *) level - level->slab_offset);

  if (g_atomic_int_dec_and_test (&level->references) &&
      (level->slab_offset == 0 || g_atomic_int_dec_and_test (&slab->n_levels)))
    g_free (slab);
}

static UcBits *
locate_row (const UcDungeon *self, int level, int row)
{
  return self->levels[level]->bits + (gsize) row * uc_bits_count_words (self->size.columns);
}

UcDungeon *
uc_dungeon_new (UcSize size, UcTerrain terrain)
{
  g_return_val_if_fail (uc_size_check (size, NULL), NULL);

  return uc_builder_finish (uc_builder_new (size, terrain));
}

UcDungeon *
uc_dungeon_ref (const UcDungeon *self)
{
  UcDungeon *shared = (UcDungeon *) self;

  g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
uc_dungeon_unref (UcDungeon *self)
{
  if (!g_atomic_ref_count_dec (&self->references))
    return;

  for (int level = 0; level < self->size.levels; level++)
    level_unref (self->levels[level]);
  g_free (self);
}

GPtrArray *
uc_dungeon_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) uc_dungeon_unref);
}

void
uc_dungeon_assign (UcDungeon **slot, const UcDungeon *dungeon)
{
  UcDungeon *previous = *slot;

  *slot = dungeon != NULL ? uc_dungeon_ref (dungeon) : NULL;
  g_clear_pointer (&previous, uc_dungeon_unref);
}

UcSize
uc_dungeon_get_size (const UcDungeon *self)
{
  return self->size;
}

UcCell
uc_dungeon_get_marker (const UcDungeon *self, UcMarker marker)
{
  return self->markers[marker];
}

gboolean
uc_dungeon_find_marker (const UcDungeon *self, UcCell cell, UcMarker *marker)
{
  const UcMarker candidate = uc_cell_equal (cell, self->markers[UC_START]) ? UC_START : UC_EXIT;

  if (marker != NULL)
    *marker = candidate;
  return uc_cell_equal (cell, self->markers[candidate]);
}

gboolean
uc_dungeon_is_floor (const UcDungeon *self, UcCell cell)
{
  return uc_size_contains (self->size, cell) &&
         uc_bits_get (locate_row (self, cell.level, cell.row), cell.column);
}

UcStairs
uc_dungeon_get_stairs (const UcDungeon *self, UcCell cell)
{
  if (!uc_dungeon_is_floor (self, cell))
    return UC_STAIRS_NONE;
  return (uc_dungeon_is_floor (self, uc_cell_move (cell, UC_UP, 1)) ? UC_STAIRS_UP
                                                                    : UC_STAIRS_NONE) |
         (uc_dungeon_is_floor (self, uc_cell_move (cell, UC_DOWN, 1)) ? UC_STAIRS_DOWN
                                                                      : UC_STAIRS_NONE);
}

const UcBits *
uc_dungeon_get_row (const UcDungeon *self, int level, int row)
{
  return locate_row (self, level, row);
}

gboolean
uc_dungeon_equal (const UcDungeon *a, const UcDungeon *b)
{
  if (!uc_size_equal (a->size, b->size) ||
      !uc_cell_equal (a->markers[UC_START], b->markers[UC_START]) ||
      !uc_cell_equal (a->markers[UC_EXIT], b->markers[UC_EXIT]))
    return FALSE;

  for (int level = 0; level < a->size.levels; level++)
    if (a->levels[level] != b->levels[level] &&
        memcmp (a->levels[level]->bits, b->levels[level]->bits, count_level_bytes (a->size)) != 0)
      return FALSE;
  return TRUE;
}

gsize
uc_dungeon_measure_beside (const UcDungeon *self, const UcDungeon *other)
{
  g_autoptr (GHashTable) counted = g_hash_table_new (NULL, NULL);
  gsize bytes = count_dungeon_bytes (self->size);

  for (int level = 0; level < other->size.levels; level++)
    g_hash_table_add (counted, other->levels[level]);
  for (int level = 0; level < self->size.levels; level++)
    if (g_hash_table_add (counted, self->levels[level]))
      bytes += sizeof (Level) + count_level_bytes (self->size);
  return bytes;
}

static UcBuilder *
builder_new_without_levels (UcSize size)
{
  UcBuilder *self = g_new (UcBuilder, 1);

  self->dungeon = g_malloc (count_dungeon_bytes (size));
  self->dungeon->size = size;
  self->dungeon->markers[UC_START] = (UcCell){ 0 };
  self->dungeon->markers[UC_EXIT] = (UcCell){ size.levels - 1, size.rows - 1, size.columns - 1 };
  g_atomic_ref_count_init (&self->dungeon->references);
  return self;
}

UcBuilder *
uc_builder_new (UcSize size, UcTerrain terrain)
{
  UcBuilder *self;
  UcDungeon *dungeon;

  g_assert (uc_size_check (size, NULL));

  self = builder_new_without_levels (size);
  dungeon = self->dungeon;
  dungeon->levels[0] = level_new (size);
  memset (dungeon->levels[0]->bits, 0, count_level_bytes (size));
  for (int row = 0; terrain == UC_FLOOR && row < size.rows; row++)
    uc_bits_fill (locate_row (dungeon, 0, row), 0, size.columns, TRUE);
  for (int level = 1; level < size.levels; level++)
    dungeon->levels[level] = level_ref (dungeon->levels[0]);
  return self;
}

UcBuilder *
uc_builder_try_new (UcSize size)
{
  const gsize level_bytes = sizeof (Level) + count_level_bytes (size);
  Slab *slab = g_try_malloc0 (sizeof (Slab) + level_bytes * size.levels);
  UcBuilder *self;

  if (slab == NULL)
    return NULL;

  slab->n_levels = size.levels;
  self = builder_new_without_levels (size);
  for (int level = 0; level < size.levels; level++) {
    const guint offset = sizeof (Slab) + level_bytes * level;

    self->dungeon->levels[level] = (Level *) ((char *) slab + offset);
    *self->dungeon->levels[level] = (Level){ 1, offset };
  }
  return self;
}

UcBuilder *
uc_builder_new_from (const UcDungeon *dungeon)
{
  UcBuilder *self = builder_new_without_levels (dungeon->size);

  memcpy (self->dungeon->markers, dungeon->markers, sizeof dungeon->markers);
  for (int level = 0; level < dungeon->size.levels; level++)
    self->dungeon->levels[level] = level_ref (dungeon->levels[level]);
  return self;
}

void
uc_builder_free (UcBuilder *self)
{
  g_clear_pointer (&self->dungeon, uc_dungeon_unref);
  g_free (self);
}

UcBits *
uc_builder_edit_row (UcBuilder *self, int level, int row)
{
  UcDungeon *dungeon = self->dungeon;
  Level *shared = dungeon->levels[level];

  if (g_atomic_int_get (&shared->references) > 1) {
    dungeon->levels[level] = level_new (dungeon->size);
    memcpy (dungeon->levels[level]->bits, shared->bits, count_level_bytes (dungeon->size));
    level_unref (shared);
  }
  return locate_row (dungeon, level, row);
}

void
uc_builder_set_cell (UcBuilder *self, UcCell cell, UcTerrain terrain)
{
  const gboolean floor = terrain == UC_FLOOR;

  g_assert (uc_size_contains (self->dungeon->size, cell));

  if (uc_dungeon_is_floor (self->dungeon, cell) != floor)
    uc_bits_set (uc_builder_edit_row (self, cell.level, cell.row), cell.column, floor);
}

void
uc_builder_set_marker (UcBuilder *self, UcMarker marker, UcCell cell)
{
  self->dungeon->markers[marker] = cell;
}

void
uc_builder_share_level (UcBuilder *self, int level, const UcDungeon *source, int source_level)
{
  Level *previous = self->dungeon->levels[level];

  g_assert (source->size.rows == self->dungeon->size.rows);
  g_assert (source->size.columns == self->dungeon->size.columns);

  self->dungeon->levels[level] = level_ref (source->levels[source_level]);
  level_unref (previous);
}

UcDungeon *
uc_builder_finish (UcBuilder *self)
{
  g_autoptr (UcBuilder) builder = self;
  const UcCell *markers = builder->dungeon->markers;

  g_assert (!uc_cell_equal (markers[UC_START], markers[UC_EXIT]));

  uc_builder_set_cell (builder, markers[UC_START], UC_FLOOR);
  uc_builder_set_cell (builder, markers[UC_EXIT], UC_FLOOR);
  return g_steal_pointer (&builder->dungeon);
}
