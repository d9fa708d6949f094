#include "uc-web-book.h"

#include "uc-core-resources.h"
#include "uc-enum.h"
#include "uc-json.h"
#include "uc-judge-writer.h"
#include "uc-listing.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

#define FOLDER "/app/undercroft/core/web/"

/* The page draws in units of which a square with its wall takes so many. */
enum { PITCH = 10, WALL = 1 };

static GBytes *
get_file (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);

  return g_resource_lookup_data (uc_core_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static void
add_translation (JsonBuilder *json, const char *message, const char *translation)
{
  if (!g_str_equal (message, translation))
    uc_json_add_text (json, message, translation);
}

/* Of the messages that the scripts give to _() and ngettext(), where xgettext finds them too. */
static void
add_translations (JsonBuilder *json)
{
  g_autoptr (GRegex) call =
    g_regex_new ("\\b(?:_|ngettext)\\(\"([^\"]+)\"(?:, \"([^\"]+)\")?", 0, 0, NULL);
  g_auto (GStrv) names = g_resource_enumerate_children (uc_core_get_resource (), FOLDER,
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  json_builder_begin_object (json_builder_set_member_name (json, "translations"));
  for (char **name = names; *name != NULL; name++) {
    g_autoptr (GBytes) file = get_file (*name);
    g_autoptr (GMatchInfo) match = NULL;

    for (g_regex_match (call, g_bytes_get_data (file, NULL), 0, &match);
         g_match_info_matches (match); g_match_info_next (match, NULL)) {
      g_auto (GStrv) forms = g_match_info_fetch_all (match);

      add_translation (json, forms[1], _ (forms[1]));
      if (forms[2] != NULL)
        add_translation (json, forms[2], g_dngettext (GETTEXT_PACKAGE, forms[1], forms[2], 2));
    }
  }
  json_builder_end_object (json);
}

static void
add_flag (JsonBuilder *json, const char *name, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, name), value);
}

static void
add_number (JsonBuilder *json, const char *name, int value)
{
  json_builder_add_int_value (json_builder_set_member_name (json, name), value);
}

static void
add_listing (JsonBuilder *json, const char *name, UcMethod method, UcNotation notation)
{
  UcListingLine line;

  json_builder_begin_array (json_builder_set_member_name (json, name));
  for (int i = 0; uc_listing_get_line (method, notation, i, &line); i++) {
    json_builder_begin_object (json);
    uc_json_add_text (json, "occasion", uc_enum_get_nick (UC_TYPE_OCCASION, (int) line.occasion));
    add_number (json, "indent", line.indent);
    uc_json_add_text (json, "text", line.text);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

static void
add_methods (JsonBuilder *json)
{
  json_builder_begin_array (json_builder_set_member_name (json, "methods"));
  for (UcMethod method = UC_BREADTH_FIRST; method <= UC_LATE_MARKING; method++) {
    json_builder_begin_object (json);
    uc_json_add_text (json, "nick", uc_enum_get_nick (UC_TYPE_METHOD, (int) method));
    uc_json_add_text (json, "name", uc_method_get_name (method));
    add_flag (json, "hasLayers", uc_method_has_layers (method));
    add_flag (json, "hasStack", uc_method_has_stack (method));
    add_flag (json, "repeats", uc_method_repeats (method));
    add_listing (json, "pseudocode", method, UC_PSEUDOCODE);
    add_listing (json, "cpp", method, UC_CPP);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

/* Where each of @n_lines rows or columns begins, and where the last ends. */
static void
add_edges (JsonBuilder *json, const char *name, UcLattice lattice, int n_lines)
{
  json_builder_begin_array (json_builder_set_member_name (json, name));
  for (int i = 0; i <= n_lines; i++)
    json_builder_add_int_value (json, (gint64) uc_lattice_locate (lattice, i, PITCH, WALL));
  json_builder_end_array (json);
}

/* By the index of each cell that has one. */
static void
add_letters (JsonBuilder *json, const UcBookEntry *entry)
{
  const UcSize size = uc_dungeon_get_size (entry->content->dungeon);

  json_builder_begin_object (json_builder_set_member_name (json, "letters"));
  for (int i = 0; entry->letters != NULL && i < uc_size_count_cells (size); i++) {
    const char letter[] = { uc_stair_letters_get (entry->letters, uc_size_cell_at (size, i)),
                            '\0' };
    char index[12];

    if (*letter != '\0' && g_snprintf (index, sizeof index, "%d", i) > 0)
      uc_json_add_text (json, index, letter);
  }
  json_builder_end_object (json);
}

static void
add_puzzle (JsonBuilder *json, const UcBook *book, int index, gboolean rated,
            const UcBookOptions *options)
{
  const UcBookEntry *entry = book->entries->pdata[index];
  const UcContent *content = entry->content;
  const UcSize size = uc_dungeon_get_size (content->dungeon);
  const UcLattice lattice = uc_lattice_choose (content->dungeon, options->walls);
  g_autofree char *heading =
    book->entries->len > 1 ? uc_book_get_heading (book, index) : uc_text_ellipsize (content->name);
  g_autofree char *about = uc_book_entry_describe (entry, lattice, rated);
  g_autofree char *text = uc_dungeon_to_text (content->dungeon);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  g_autoptr (GString) cells = g_string_new (NULL);

  for (const char *c = strchr (text, '\n'); *c != '\0'; c++)
    if (*c != '\n')
      g_string_append_c (cells, *c);
  json_builder_begin_object (json);
  uc_json_add_text (json, "heading", heading);
  uc_json_add_text (json, "about", about);
  uc_json_add_text (json, "notes", options->has_notes ? content->notes : "");
  uc_json_add_text (json, "hash", hash);
  uc_json_add_size (json, size);
  uc_json_add_text (json, "cells", cells->str);
  add_edges (json, "across", lattice, size.columns);
  add_edges (json, "down", lattice, size.rows);
  add_number (json, "wall", lattice.has_walls ? WALL : 0);
  add_flag (json, "hasFloors", lattice.has_floors);
  add_letters (json, entry);
  json_builder_end_object (json);
}

static char *
write_json (const UcBook *book, const UcBookOptions *options, const char *title)
{
  g_autoptr (JsonBuilder) json = uc_json_begin ();
  const gboolean rated = !uc_book_has_trap (book);
  g_autofree char *summary = uc_book_describe (book);
  g_autofree char *text = NULL;
  g_auto (GStrv) pieces = NULL;

  uc_json_add_text (json, "title", title);
  uc_json_add_text (json, "summary", summary);
  uc_json_add_text (json, "author", options->author != NULL ? options->author : "");
  add_flag (json, "hasAnswers", options->has_answers);
  add_flag (json, "hasTrap", uc_book_has_trap (book));
  add_flag (json, "opensInWatch", options->opens_in_watch);
  add_number (json, "maxSide", UC_WEB_BOOK_MAX_SIDE);
  add_number (json, "maxRepeatingSteps", UC_MAX_REPEATING_STEPS);
  add_methods (json);
  add_translations (json);
  json_builder_begin_array (json_builder_set_member_name (json, "puzzles"));
  for (guint i = 0; i < book->entries->len; i++)
    add_puzzle (json, book, (int) i, rated, options);
  json_builder_end_array (json);

  /* Without a "<", no text can end the script element or open a comment in it. */
  text = uc_json_end (json);
  pieces = g_strsplit (text, "<", -1);
  return g_strjoinv ("\\u003c", pieces);
}

/* Without the comments that have lines of their own, which are a quarter of it. */
static char *
get_code (const char *name)
{
  g_autoptr (GRegex) comment =
    g_regex_new ("^ */\\*(?>(?s).*?\\*/)\\n", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GBytes) file = get_file (name);

  return g_regex_replace_literal (comment, g_bytes_get_data (file, NULL), -1, 0, "", 0, NULL);
}

/* A placeholder names one of @values, or else a file. */
static gboolean
fill_placeholder (const GMatchInfo *match, GString *page, gpointer values)
{
  g_autofree char *name = g_match_info_fetch (match, 1);
  const char *value = g_hash_table_lookup (values, name);
  g_autofree char *code = value == NULL ? get_code (name) : NULL;

  g_string_append (page, value != NULL ? value : code);
  return FALSE;
}

gboolean
uc_web_book_check (const UcBook *book, GError **error)
{
  for (guint i = 0; i < book->entries->len; i++)
    if (!uc_book_check_sides (((const UcBookEntry *) book->entries->pdata[i])->content,
                              UC_WEB_BOOK_MAX_SIDE, error))
      return FALSE;
  return TRUE;
}

gboolean
uc_web_book_write (const UcBook *book, const UcBookOptions *options, GOutputStream *stream,
                   GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (book != NULL && options != NULL, FALSE);

  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GRegex) placeholder = g_regex_new ("\\{\\{([a-z.-]+)\\}\\}", 0, 0, NULL);
  g_autoptr (GBytes) template = get_file ("page.html");
  g_autofree char *title = uc_text_ellipsize (options->title);
  g_autofree char *page = NULL;

  if (!uc_web_book_check (book, error))
    return FALSE;

  /* Translators: the tag of your language on the web, such as "zh-CN". */
  g_hash_table_insert (values, (gpointer) "language",
                       g_markup_escape_text (C_ ("language tag", "en"), -1));
  g_hash_table_insert (values, (gpointer) "no-script",
                       g_markup_escape_text (_ ("These puzzles need JavaScript."), -1));
  g_hash_table_insert (values, (gpointer) "title", g_markup_escape_text (title, -1));
  g_hash_table_insert (values, (gpointer) "book", write_json (book, options, title));
  /* In one pass, so that a name which looks like a placeholder stays as it is. */
  page = g_regex_replace_eval (placeholder, g_bytes_get_data (template, NULL), -1, 0, 0,
                               fill_placeholder, values, error);
  return page != NULL &&
         g_output_stream_write_all (stream, page, strlen (page), NULL, cancellable, error);
}
