#include "uc-web-messages.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *key;
  const char *text;
} messages[] = {
  { "task", N_ ("Find the quickest way from S to E.") },
  { "rules", N_ ("Each step takes a minute, and so does each climb. A triangle marks stairs, and "
                 "points up or down.") },
  { "beware", N_ ("Beware: not every dungeon has a way out.") },
  { "contents", N_ ("All Puzzles") },
  { "levels", N_ ("Levels") },
  { "level", N_ ("Level %d") },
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

void
uc_web_messages_add (JsonBuilder *json)
{
  for (gsize i = 0; i < G_N_ELEMENTS (messages); i++)
    uc_json_add_text (json, messages[i].key, _ (messages[i].text));
  add_plurals (json, "", 1);
  add_plurals (json, "Plural", 2);
}
