#include "uc-tiled.h"

#include "uc-atomic-file.h"
#include "uc-core-resources.h"
#include "uc-error.h"
#include "uc-map.h"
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

/* Stairs follow from floor above floor, so their tiles only illustrate. */
static const char tile_signs[] = "#....SE";

enum { N_TILES = G_N_ELEMENTS (tile_types) };

/* The top bits of a tile's number say how it is flipped or turned. */
#define NUMBER_BITS 0x0fffffffU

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
  static const UcSingleFormat format = { N_ ("a Tiled map takes exactly one dungeon"), check_size,
                                         encode };

  return uc_single_exporter_new (&format, stream, FALSE);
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

/* Maps the number of each tile that has a meaning to its sign. Tiled 1.9 calls the type "class". */
static GHashTable *
read_signs (JsonArray *tilesets)
{
  GHashTable *signs = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < uc_json_count (tilesets); i++) {
    JsonNode *tileset = json_array_get_element (tilesets, i);
    const guint first = (guint) uc_json_get_number (uc_json_get_member (tileset, "firstgid"));
    const char *source = uc_json_get_text (uc_json_get_member (tileset, "source"));
    JsonArray *tiles = uc_json_get_list (uc_json_get_member (tileset, "tiles"));

    /* Our tileset, once Tiled has moved it to a file of its own. */
    if (source != NULL &&
        g_regex_match_simple ("(^|/)undercroft\\.[a-z]+$", source, G_REGEX_RAW, 0))
      for (guint tile = 0; tile < N_TILES; tile++)
        g_hash_table_insert (signs, GUINT_TO_POINTER (first + tile), (gpointer) &tile_signs[tile]);
    for (guint j = 0; j < uc_json_count (tiles); j++) {
      JsonNode *entry = json_array_get_element (tiles, j);
      const guint number = first + (guint) uc_json_get_number (uc_json_get_member (entry, "id"));

      for (int tile = 0; tile < N_TILES; tile++)
        if (g_strcmp0 (uc_json_get_text (uc_json_get_member (entry, "type")), tile_types[tile]) ==
              0 ||
            g_strcmp0 (uc_json_get_text (uc_json_get_member (entry, "class")), tile_types[tile]) ==
              0)
          g_hash_table_insert (signs, GUINT_TO_POINTER (number), (gpointer) &tile_signs[tile]);
    }
  }
  return signs;
}

/* Adds the tile layers of a map or a group to @levels. */
static void
list_levels (JsonNode *group, GPtrArray *levels)
{
  JsonArray *layers = uc_json_get_list (uc_json_get_member (group, "layers"));

  for (guint i = 0; i < uc_json_count (layers); i++) {
    JsonNode *layer = json_array_get_element (layers, i);

    if (uc_json_get_member (layer, "data") != NULL)
      g_ptr_array_add (levels, layer);
    list_levels (layer, levels);
  }
}

static gboolean
decode_numbers (const char *base64, const char *compression, guint32 *numbers, gsize count)
{
  gsize length;
  guchar *bytes = g_base64_decode (base64, &length);
  g_autoptr (GInputStream) plain =
    g_memory_input_stream_new_from_data (bytes, (gssize) length, g_free);
  g_autoptr (GZlibDecompressor) zlib =
    g_zlib_decompressor_new (g_strcmp0 (compression, "gzip") == 0 ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                                  : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GInputStream) stream = compression != NULL && *compression != '\0'
                                      ? g_converter_input_stream_new (plain, G_CONVERTER (zlib))
                                      : g_object_ref (plain);

  g_input_stream_read_all (stream, numbers, count * sizeof *numbers, &length, NULL, NULL);
  for (gsize i = 0; i < count; i++)
    numbers[i] = GUINT32_FROM_LE (numbers[i]);
  return length == count * sizeof *numbers && g_input_stream_skip (stream, 1, NULL, NULL) == 0;
}

/* FALSE unless @layer has @count tiles. */
static gboolean
read_numbers (JsonNode *layer, guint32 *numbers, guint count)
{
  JsonNode *data = uc_json_get_member (layer, "data");
  JsonArray *list = uc_json_get_list (data);

  if (uc_json_get_text (data) != NULL)
    return decode_numbers (uc_json_get_text (data),
                           uc_json_get_text (uc_json_get_member (layer, "compression")), numbers,
                           count);
  for (guint i = 0; i < MIN (count, uc_json_count (list)); i++)
    numbers[i] = (guint32) uc_json_get_number (json_array_get_element (list, i));
  return uc_json_count (list) == count;
}

static gboolean
read_level (UcMap *map, JsonNode *layer, UcCell cell, UcSize size, GHashTable *signs,
            GError **error)
{
  const int count = size.rows * size.columns;
  g_autofree guint32 *numbers = g_new0 (guint32, count);

  if (g_strcmp0 (uc_json_get_text (uc_json_get_member (layer, "compression")), "zstd") == 0)
    return uc_map_refuse (error, _ ("found layers in Zstandard, expected another layer format; "
                                    "choose CSV in the map’s properties"));
  if (uc_json_get_number (uc_json_get_member (layer, "offsetx")) != 0 ||
      uc_json_get_number (uc_json_get_member (layer, "offsety")) != 0)
    return uc_map_refuse (
      error, _ ("level %d: found a layer with an offset, expected none; move its tiles instead"),
      cell.level + 1);
  if (!read_numbers (layer, numbers, count))
    return uc_map_refuse (error, _ ("level %d: found a layer of another size, expected %d tiles"),
                          cell.level + 1, count);
  for (int i = 0; i < count; i++) {
    const guint number = numbers[i] & NUMBER_BITS;
    const char *sign = g_hash_table_lookup (signs, GUINT_TO_POINTER (number));

    cell = (UcCell){ cell.level, i / size.columns, i % size.columns };
    if (number == 0)
      return uc_map_refuse_cell (error, cell,
                                 _ ("found no tile, expected rock, floor, stairs, S or E"));
    if (sign == NULL)
      return uc_map_refuse_cell (
        error, cell, _ ("found the unknown tile %u, expected rock, floor, stairs, S or E"), number);
    if (!uc_map_set (map, cell, *sign, error))
      return FALSE;
  }
  return TRUE;
}

static int
read_side (JsonNode *map, const char *member)
{
  const gint64 side = uc_json_get_number (uc_json_get_member (map, member));

  return (int) CLAMP (side, 0, G_MAXINT);
}

static const char *
read_name (JsonNode *map)
{
  JsonArray *properties = uc_json_get_list (uc_json_get_member (map, "properties"));

  for (guint i = 0; i < uc_json_count (properties); i++) {
    JsonNode *property = json_array_get_element (properties, i);

    if (g_strcmp0 (uc_json_get_text (uc_json_get_member (property, "name")), "name") == 0)
      return uc_json_get_text (uc_json_get_member (property, "value"));
  }
  return NULL;
}

UcContent *
uc_tiled_read (JsonNode *map, GError **error)
{
  g_autoptr (GHashTable) signs =
    read_signs (uc_json_get_list (uc_json_get_member (map, "tilesets")));
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_auto (UcMap) cells = { 0 };
  UcSize size;

  list_levels (map, levels);
  size = (UcSize){ (int) levels->len, read_side (map, "height"), read_side (map, "width") };
  if (levels->len == 0) {
    uc_map_refuse (
      error, _ ("found no tile layer of a fixed size; turn off Infinite in the map’s properties"));
    return NULL;
  }
  if (!uc_map_begin (&cells, size, UC_ROCK, error) || !check_size (size, error))
    return NULL;
  for (int level = 0; level < size.levels; level++)
    if (!read_level (&cells, levels->pdata[level], (UcCell){ level }, size, signs, error))
      return NULL;
  return uc_map_finish (&cells, read_name (map), NULL, NULL, error);
}
