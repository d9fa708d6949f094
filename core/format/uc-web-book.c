#include "uc-web-book.h"

#include "uc-core-resources.h"
#include "uc-json.h"
#include "uc-judge-writer.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

/* The page draws in units of which a square with its wall takes so many. */
enum { PITCH = 10, WALL = 1 };

static const struct {
  const char *key;
  const char *text;
} messages[] = {
  { "task", N_ ("Find the quickest way from S to E.") },
  { "rules", N_ ("Stairs point the way that they lead. A step or a climb takes a minute, unless "
                 "the puzzle says otherwise.") },
  { "beware", N_ ("Beware: a dungeon may have no way out.") },
  { "contents", N_ ("All Puzzles") },
  { "levels", N_ ("Levels") },
  { "level", N_ ("Level %d") },
  { "floor", N_ ("Floor %d") },
  { "square", N_ ("Floor %d, row %d, column %d") },
  { "north", N_ ("North") },
  { "south", N_ ("South") },
  { "east", N_ ("East") },
  { "west", N_ ("West") },
  { "up", N_ ("▲ Climb Up") },
  { "down", N_ ("▼ Climb Down") },
  { "takeBack", N_ ("Take Back") },
  { "restart", N_ ("Restart") },
  { "hint", N_ ("Hint") },
  { "torch", N_ ("Torch") },
  { "again", N_ ("Play Again") },
  { "next", N_ ("Next Puzzle") },
  { "yourWay", N_ ("Your way") },
  { "shortestWay", N_ ("A shortest way") },
  { "perfect", N_ ("★ Perfect") },
  { "longer", N_ ("There is a shorter way") },
  { "hinted", N_ ("With hints, so no best time") },
  { "solvedWithHints", N_ ("Solved with hints") },
  { "begun", N_ ("Begun") },
  { "trapped", N_ ("There is no way out of this dungeon") },
  { "hintN", N_ ("Hint: go north") },
  { "hintS", N_ ("Hint: go south") },
  { "hintE", N_ ("Hint: go east") },
  { "hintW", N_ ("Hint: go west") },
  { "hintU", N_ ("Hint: climb up (U)") },
  { "hintD", N_ ("Hint: climb down (D)") },
  { "stairsU", N_ ("Stairs up (U)") },
  { "stairsD", N_ ("Stairs down (D)") },
  { "stairsUD", N_ ("Stairs up (U) and down (D)") },
  { "place", N_ ("Level %d, row %d, column %d") },
  { "comma", N_ (", ") },
  { "openN", N_ ("open north") },
  { "openS", N_ ("open south") },
  { "openE", N_ ("open east") },
  { "openW", N_ ("open west") },
  { "openU", N_ ("open above") },
  { "openD", N_ ("open below") },
  { "unsaved", N_ ("This browser does not let the page remember your progress.") },
  { "keys", N_ ("Arrows walk. U and D climb.\nBackspace takes back. Home starts again.\n[ and ] "
                "look at other levels. Esc leaves.") },
};

/* The page has one form for 1, and one for all other numbers. */
static void
add_plurals (JsonBuilder *json, const char *suffix, unsigned long n)
{
  const char *const plurals[][2] = {
    { "minutes", g_dngettext (GETTEXT_PACKAGE, "%d minute", "%d minutes", n) },
    { "best", g_dngettext (GETTEXT_PACKAGE, "Solved in %d minute", "Solved in %d minutes", n) },
    { "out", g_dngettext (GETTEXT_PACKAGE, "Out in %d minute. The best possible is %d.",
                          "Out in %d minutes. The best possible is %d.", n) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (plurals); i++) {
    g_autofree char *key = g_strconcat (plurals[i][0], suffix, NULL);

    uc_json_add_text (json, key, plurals[i][1]);
  }
}

/* Adds the translated messages, by the keys that the scripts use, as members of an open object. */
static void
add_messages (JsonBuilder *json)
{
  for (gsize i = 0; i < G_N_ELEMENTS (messages); i++)
    uc_json_add_text (json, messages[i].key, _ (messages[i].text));
  add_plurals (json, "", 1);
  add_plurals (json, "Plural", 2);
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
  g_autofree char *heading = uc_book_get_heading (book, index);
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
  json_builder_add_int_value (json_builder_set_member_name (json, "wall"),
                              lattice.has_walls ? WALL : 0);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "hasFloors"),
                                  lattice.has_floors);
  add_letters (json, entry);
  json_builder_end_object (json);
}

static char *
write_json (const UcBook *book, const UcBookOptions *options)
{
  g_autoptr (JsonBuilder) json = uc_json_begin ();
  const gboolean rated = options->has_answers || !uc_book_has_trap (book);
  g_autofree char *summary = uc_book_describe (book);
  g_autofree char *text = NULL;
  g_auto (GStrv) pieces = NULL;

  uc_json_add_text (json, "summary", summary);
  uc_json_add_text (json, "author", options->author != NULL ? options->author : "");
  json_builder_add_boolean_value (json_builder_set_member_name (json, "hasAnswers"),
                                  options->has_answers);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "hasTrap"),
                                  uc_book_has_trap (book));
  json_builder_begin_object (json_builder_set_member_name (json, "messages"));
  add_messages (json);
  json_builder_end_object (json);
  json_builder_begin_array (json_builder_set_member_name (json, "puzzles"));
  for (guint i = 0; i < book->entries->len; i++)
    add_puzzle (json, book, (int) i, rated, options);
  json_builder_end_array (json);

  /* Without a "<", no text can end the script element or open a comment in it. */
  text = uc_json_end (json);
  pieces = g_strsplit (text, "<", -1);
  return g_strjoinv ("\\u003c", pieces);
}

static GBytes *
get_file (const char *name)
{
  g_autofree char *path = g_strconcat ("/app/undercroft/core/web/", name, NULL);

  return g_resource_lookup_data (uc_core_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

/* A placeholder names one of @values, or else a file. */
static gboolean
fill_placeholder (const GMatchInfo *match, GString *page, gpointer values)
{
  g_autofree char *name = g_match_info_fetch (match, 1);
  const char *value = g_hash_table_lookup (values, name);
  g_autoptr (GBytes) file = value == NULL ? get_file (name) : NULL;

  g_string_append (page, value != NULL ? value : g_bytes_get_data (file, NULL));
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
  g_hash_table_insert (values, (gpointer) "book", write_json (book, options));
  /* In one pass, so that a name which looks like a placeholder stays as it is. */
  page = g_regex_replace_eval (placeholder, g_bytes_get_data (template, NULL), -1, 0, 0,
                               fill_placeholder, values, error);
  return page != NULL &&
         g_output_stream_write_all (stream, page, strlen (page), NULL, cancellable, error);
}
