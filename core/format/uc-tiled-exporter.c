#include "uc-tiled-exporter.h"

#include "uc-atomic-file.h"
#include "uc-core-resources.h"
#include "uc-error.h"
#include "uc-json.h"
#include "uc-single-exporter.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

enum { TILE_SIDE = 32, MAX_CELLS = 128 * 128 * 128 };

/* In the order of the picture. A floor tile is TILE_FLOOR plus its UcStairs. */
typedef enum {
  TILE_ROCK,
  TILE_FLOOR,
  TILE_START = TILE_FLOOR + UC_STAIRS_BOTH + 1,
  TILE_EXIT,
} Tile;

static const char *const tile_types[] = {
  "rock", "floor", "up", "down", "up-down", "start", "exit"
};

enum { N_TILES = G_N_ELEMENTS (tile_types) };

static gboolean
check_size (UcSize size, GError **error)
{
  g_autofree char *cells = uc_text_format_count (uc_size_count_cells (size));
  g_autofree char *limit = uc_text_format_count (MAX_CELLS);

  if (uc_size_count_cells (size) <= MAX_CELLS)
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("a Tiled map holds at most %s cells, and this dungeon has %s"), limit, cells);
  return FALSE;
}

static int
find_tile (const UcDungeon *dungeon, UcCell cell)
{
  UcMarker marker;

  if (uc_dungeon_find_marker (dungeon, cell, &marker))
    return marker == UC_START ? TILE_START : TILE_EXIT;
  return uc_dungeon_is_floor (dungeon, cell)
           ? TILE_FLOOR + (int) uc_dungeon_get_stairs (dungeon, cell)
           : TILE_ROCK;
}

static void
write_tileset (GString *map)
{
  g_string_append_printf (
    map,
    "{\"firstgid\":1,\"name\":\"undercroft\",\"image\":\"" UC_TILED_PICTURE "\",\n"
    "\"imagewidth\":%d,\"imageheight\":%d,\"tilewidth\":%d,\"tileheight\":%d,\n"
    "\"tilecount\":%d,\"columns\":%d,\"margin\":0,\"spacing\":0,\"tiles\":[",
    N_TILES * TILE_SIDE, TILE_SIDE, TILE_SIDE, TILE_SIDE, N_TILES, N_TILES);
  for (int tile = 0; tile < N_TILES; tile++)
    g_string_append_printf (map, "%s\n{\"id\":%d,\"type\":\"%s\"}", tile > 0 ? "," : "", tile,
                            tile_types[tile]);
  g_string_append (map, "]}");
}

/* A layer hides those below it, so only the level of S is visible at first. */
static void
write_layer (GString *map, const UcDungeon *dungeon, int level)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autofree char *caption = g_strdup_printf (_ ("Level %d"), level + 1);
  g_autofree char *name = uc_json_quote (caption);

  g_string_append_printf (
    map,
    "\n{\"id\":%d,\"type\":\"tilelayer\",\"name\":%s,\"visible\":%s,\"opacity\":1,\n"
    "\"x\":0,\"y\":0,\"width\":%d,\"height\":%d,\"data\":[",
    level + 1, name, level == uc_dungeon_get_marker (dungeon, UC_START).level ? "true" : "false",
    size.columns, size.rows);
  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      g_string_append_printf (map, "%s%d,", column == 0 ? "\n" : "",
                              1 + find_tile (dungeon, (UcCell){ level, row, column }));
  g_string_truncate (map, map->len - 1);
  g_string_append (map, "]}");
}

/* Not through JSON-GLib, which would take a node of memory for each cell. */
static GBytes *
encode (const UcContent *content, const UcSolution *solution)
{
  const UcSize size = uc_dungeon_get_size (content->dungeon);
  g_autofree char *name = uc_json_quote (content->name);
  GString *map = g_string_new (NULL);

  g_string_append_printf (
    map,
    "{\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"orthogonal\",\n"
    "\"renderorder\":\"right-down\",\"infinite\":false,\"width\":%d,\"height\":%d,\n"
    "\"tilewidth\":%d,\"tileheight\":%d,\"nextlayerid\":%d,\"nextobjectid\":1,\n"
    "\"properties\":[{\"name\":\"name\",\"type\":\"string\",\"value\":%s}],\n\"tilesets\":[",
    size.columns, size.rows, TILE_SIDE, TILE_SIDE, size.levels + 1, name);
  write_tileset (map);
  g_string_append (map, "],\n\"layers\":[");
  for (int level = 0; level < size.levels; level++) {
    write_layer (map, content->dungeon, level);
    g_string_append (map, level + 1 < size.levels ? "," : "]}\n");
  }
  return g_string_free_to_bytes (map);
}

UcSink *
uc_tiled_exporter_new (GOutputStream *stream)
{
  static const UcSingleFormat format = { N_ ("a Tiled map takes exactly one dungeon"), FALSE,
                                         check_size, encode };

  return uc_single_exporter_new (&format, stream);
}

gboolean
uc_tiled_write_picture (GFile *map, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (map), FALSE);

  g_autoptr (GFile) file = g_file_resolve_relative_path (map, "../" UC_TILED_PICTURE);
  g_autoptr (GBytes) picture = g_resource_lookup_data (
    uc_core_get_resource (), "/app/undercroft/core/tiled/" UC_TILED_PICTURE, 0, NULL);

  return g_file_query_exists (file, NULL) ||
         uc_atomic_file_write (file, picture, cancellable, error);
}
