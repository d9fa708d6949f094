#include "uc-json-source.h"

#include "uc-json.h"
#include "uc-map.h"
#include "uc-text.h"
#include "uc-tiled.h"

#include <glib/gi18n-lib.h>

/* The limits of one object leave room for the largest dungeon and the largest Tiled map. JSON-GLib
 * takes a node of memory for each value, and a frame of the stack for each depth. */
enum {
  MAX_BYTES = 200 * 1000 * 1000,
  MAX_VALUES = 2500 * 1000,
  MAX_DEPTH = 64,
  BLOCK_SIZE = 1 << 16,
};

typedef struct {
  UcSource source;
  GInputStream *stream;
  GCancellable *cancellable;
  gint64 line;
  gboolean has_ended;
  gssize next;
  gssize length;
  char block[BLOCK_SIZE];
} JsonSource;

/* The text of one object, as far as it has been read. */
typedef struct {
  GString *text;
  gint64 line;
  int depth;
  int n_values;
  gboolean in_string;
  gboolean after_backslash;
} Piece;

/* TRUE if @byte ends the object. */
static gboolean
add_byte (Piece *piece, char byte)
{
  g_string_append_c (piece->text, byte);
  if (piece->in_string) {
    piece->in_string = piece->after_backslash || byte != '"';
    piece->after_backslash = !piece->after_backslash && byte == '\\';
    /* No string spans lines, so a stray quote spoils only its own. */
    piece->depth = byte == '\n' ? 0 : piece->depth;
    return piece->depth == 0;
  }
  piece->in_string = byte == '"';
  piece->n_values += byte == ',';
  piece->depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
  return piece->depth == 0;
}

static gboolean
is_too_large (const Piece *piece)
{
  return piece->text->len > MAX_BYTES || piece->n_values > MAX_VALUES || piece->depth > MAX_DEPTH;
}

static void
add_fault (JsonSource *self, gint64 line, const char *cause)
{
  UcFault *fault = uc_fault_list_add (self->source.faults, cause);

  self->source.n_faults++;
  if (fault != NULL) {
    fault->place.line = line;
    fault->gap.number = self->source.number;
  }
}

/* The piece stays empty at the end. That is also where the next object could not be told for sure.
 */
static gboolean
read_piece (JsonSource *self, Piece *piece, GError **error)
{
  while (!self->has_ended) {
    char byte;

    if (self->next == self->length) {
      self->next = 0;
      self->length =
        g_input_stream_read (self->stream, self->block, BLOCK_SIZE, self->cancellable, error);
      if (self->length <= 0)
        break;
    }
    byte = self->block[self->next++];
    self->line += byte == '\n';
    if (piece->text->len == 0 && strchr (" \t\r\n[],\xef\xbb\xbf", byte) != NULL)
      continue;
    if (piece->text->len == 0)
      piece->line = self->line;
    if (add_byte (piece, byte) || is_too_large (piece)) {
      self->has_ended = piece->text->str[0] != '{' || is_too_large (piece);
      return TRUE;
    }
  }
  self->has_ended = TRUE;
  return self->length >= 0;
}

static gboolean
read_row (UcMap *map, const char *row, UcCell cell, int columns, GError **error)
{
  for (; cell.column < columns && row[cell.column] != '\0'; cell.column++) {
    const char sign = g_ascii_toupper (row[cell.column]);

    if (strchr ("#.SE", sign) == NULL) {
      g_autofree char *found = g_utf8_make_valid (row + cell.column, g_utf8_skip[(guchar) sign]);
      g_autofree char *shown = uc_text_escape_controls (found);

      return uc_map_refuse_cell (error, cell, _ ("found “%s”, expected a cell: #, ., S or E"),
                                 shown);
    }
    if (!uc_map_set (map, cell, sign, error))
      return FALSE;
  }
  return (cell.column == columns && row[columns] == '\0') ||
         uc_map_refuse (
           error,
           _ ("level %d, row %d: found a row of another length, expected %d cells as in the first"),
           cell.level + 1, cell.row + 1, columns);
}

static const char *
get_row (JsonArray *rows, guint row)
{
  const char *text =
    row < uc_json_count (rows) ? uc_json_get_text (json_array_get_element (rows, row)) : NULL;

  return text != NULL ? text : "";
}

static char *
join_tags (JsonNode *node)
{
  JsonArray *tags = uc_json_get_list (node);
  GString *joined = g_string_new (uc_json_get_text (node));

  for (guint i = 0; i < uc_json_count (tags); i++)
    g_string_append_printf (joined, "%s%s", i > 0 ? ", " : "", get_row (tags, i));
  return g_string_free (joined, FALSE);
}

/* The size, the minutes and the route follow from the cells, and are not read. */
static UcContent *
read_dungeon (JsonNode *object, JsonArray *levels, GError **error)
{
  JsonArray *first = uc_json_get_list (json_array_get_element (levels, 0));
  const UcSize size = { (int) uc_json_count (levels), (int) uc_json_count (first),
                        (int) g_utf8_strlen (get_row (first, 0), -1) };
  g_autofree char *tags = join_tags (uc_json_get_member (object, "tags"));
  g_auto (UcMap) map = { 0 };

  if (!uc_map_begin (&map, size, UC_ROCK, error))
    return NULL;
  for (int level = 0; level < size.levels; level++) {
    JsonArray *rows = uc_json_get_list (json_array_get_element (levels, level));

    if ((int) uc_json_count (rows) != size.rows) {
      uc_map_refuse (error,
                     _ ("level %d: found another number of rows, expected %d as in the first"),
                     level + 1, size.rows);
      return NULL;
    }
    for (int row = 0; row < size.rows; row++)
      if (!read_row (&map, get_row (rows, row), (UcCell){ level, row }, size.columns, error))
        return NULL;
  }
  return uc_map_finish (&map, uc_json_get_text (uc_json_get_member (object, "name")), tags,
                        uc_json_get_text (uc_json_get_member (object, "notes")), error);
}

static void
on_syntax_error (JsonParser *parser, const GError *error, gpointer piece)
{
  ((Piece *) piece)->line += MAX (json_parser_get_current_line (parser), 1) - 1;
}

static UcContent *
read_object (JsonSource *self, Piece *piece, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonArray *levels;
  JsonNode *root;

  g_signal_connect (parser, "error", G_CALLBACK (on_syntax_error), piece);
  if (is_too_large (piece)) {
    uc_map_refuse (error, _ ("found JSON that is larger or deeper than any dungeon"));
    return NULL;
  }
  if (piece->text->str[0] != '{' || piece->depth > 0 ||
      !json_parser_load_from_data (parser, piece->text->str, (gssize) piece->text->len, NULL)) {
    uc_map_refuse (error,
                   piece->depth > 0
                     ? _ ("found the end of the input, expected the rest of this JSON object")
                     : _ ("found text that is no valid JSON in UTF-8"));
    return NULL;
  }
  root = json_parser_get_root (parser);
  levels = uc_json_get_list (uc_json_get_member (root, "cells"));
  if (uc_json_count (levels) > 0)
    return read_dungeon (root, levels, error);
  if (uc_json_get_member (root, "tilesets") != NULL)
    return uc_tiled_read (root, error);
  /* Other JSON may have thousands of objects, and one message is enough. */
  self->has_ended |= self->source.number == 1;
  uc_map_refuse (error,
                 _ ("found JSON with no “cells”, expected an exported dungeon or a Tiled map"));
  return NULL;
}

static gboolean
next (UcSource *source, UcContent **content, GError **error)
{
  JsonSource *self = (JsonSource *) source;

  while (*content == NULL) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GError) fault = NULL;
    Piece piece = { text };

    if (!read_piece (self, &piece, error))
      return FALSE;
    if (text->len == 0)
      break;
    source->number++;
    *content = read_object (self, &piece, &fault);
    if (fault != NULL)
      add_fault (self, piece.line, fault->message);
  }
  return TRUE;
}

static void
clear (UcSource *source)
{
  g_object_unref (((JsonSource *) source)->stream);
  g_clear_object (&((JsonSource *) source)->cancellable);
}

UcSource *
uc_json_source_new (GInputStream *stream, GCancellable *cancellable)
{
  static const UcSourceKind kind = { next, clear };
  JsonSource *self = uc_source_new (&kind, sizeof *self);

  self->stream = g_object_ref (stream);
  g_set_object (&self->cancellable, cancellable);
  self->line = 1;
  return &self->source;
}
