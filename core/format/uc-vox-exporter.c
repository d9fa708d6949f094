#include "uc-vox-exporter.h"

#include "uc-error.h"
#include "uc-route.h"
#include "uc-single-exporter.h"

#include <glib/gi18n-lib.h>

enum {
  FORMAT_VERSION = 150,
  MAX_SIDE = 256, /* A coordinate is one byte. */
  N_COLORS = 256,
  CHUNK_HEADER_SIZE = 12,
};

/* A voxel names its colour by counting from 1. */
typedef enum {
  MATERIAL_ROCK = 1,
  MATERIAL_START,
  MATERIAL_EXIT,
  MATERIAL_ROUTE,
} Material;

static const guint8 palette[N_COLORS][4] = {
  [MATERIAL_ROCK - 1] = { 0x9a, 0x96, 0xa0, 0xff },
  [MATERIAL_START - 1] = { 0x2e, 0xc2, 0x7e, 0xff },
  [MATERIAL_EXIT - 1] = { 0xe6, 0x61, 0x00, 0xff },
  [MATERIAL_ROUTE - 1] = { 0x1c, 0x71, 0xd8, 0xff },
};

static gboolean
check_size (UcSize size, GError **error)
{
  g_autofree char *text = uc_size_to_string (size);

  if (MAX (size.levels, MAX (size.rows, size.columns)) <= MAX_SIDE)
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("a MagicaVoxel model has sides of at most %d, and this dungeon is %s"), MAX_SIDE,
               text);
  return FALSE;
}

static void
add_voxel (GByteArray *voxels, UcSize size, UcCell cell, Material material)
{
  const guint8 voxel[] = { cell.column, size.rows - 1 - cell.row, cell.level, material };

  g_byte_array_append (voxels, voxel, sizeof voxel);
}

static GByteArray *
list_voxels (const UcDungeon *dungeon, const UcSolution *solution)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autoptr (UcRoute) route = uc_route_new (dungeon, solution);
  GByteArray *voxels = g_byte_array_new ();

  for (int index = 0; index < uc_size_count_cells (size); index++)
    if (!uc_dungeon_is_floor (dungeon, uc_size_cell_at (size, index)))
      add_voxel (voxels, size, uc_size_cell_at (size, index), MATERIAL_ROCK);
  add_voxel (voxels, size, uc_dungeon_get_marker (dungeon, UC_START), MATERIAL_START);
  add_voxel (voxels, size, uc_dungeon_get_marker (dungeon, UC_EXIT), MATERIAL_EXIT);

  for (guint i = 0; i < uc_route_count_runs (route); i++) {
    const UcRun run = uc_route_get_run (route, i);

    for (int walked = i == 0 ? 1 : 0; walked < run.length; walked++)
      add_voxel (voxels, size, uc_cell_move (run.from, run.direction, walked), MATERIAL_ROUTE);
  }
  return voxels;
}

static void
add_number (GByteArray *file, guint32 number)
{
  const guint32 stored = GUINT32_TO_LE (number);

  g_byte_array_append (file, (const guint8 *) &stored, sizeof stored);
}

static void
begin_chunk (GByteArray *file, const char id[4], guint32 own_size, guint32 children_size)
{
  g_byte_array_append (file, (const guint8 *) id, 4);
  add_number (file, own_size);
  add_number (file, children_size);
}

static GBytes *
encode (const UcContent *content, const UcSolution *solution)
{
  const UcSize size = uc_dungeon_get_size (content->dungeon);
  g_autoptr (GByteArray) voxels = list_voxels (content->dungeon, solution);
  const guint32 size_bytes = 3 * sizeof (guint32);
  const guint32 voxel_bytes = sizeof (guint32) + voxels->len;
  GByteArray *file = g_byte_array_new ();

  g_byte_array_append (file, (const guint8 *) "VOX ", 4);
  add_number (file, FORMAT_VERSION);
  begin_chunk (file, "MAIN", 0, 3 * CHUNK_HEADER_SIZE + size_bytes + voxel_bytes + sizeof palette);

  begin_chunk (file, "SIZE", size_bytes, 0);
  add_number (file, size.columns);
  add_number (file, size.rows);
  add_number (file, size.levels);

  begin_chunk (file, "XYZI", voxel_bytes, 0);
  add_number (file, voxels->len / 4);
  g_byte_array_append (file, voxels->data, voxels->len);

  begin_chunk (file, "RGBA", sizeof palette, 0);
  g_byte_array_append (file, (const guint8 *) palette, sizeof palette);
  return g_byte_array_free_to_bytes (file);
}

UcSink *
uc_vox_exporter_new (GOutputStream *stream)
{
  static const UcSingleFormat format = { N_ ("a MagicaVoxel model takes exactly one dungeon"), TRUE,
                                         check_size, encode };

  return uc_single_exporter_new (&format, stream);
}
