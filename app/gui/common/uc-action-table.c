#include "uc-action-table.h"

#include "uc-enum.h"

#define ROW_KEY "uc-action"

static void
on_activate (GSimpleAction *action, GVariant *parameter, gpointer owner)
{
  const UcAction *row = g_object_get_data (G_OBJECT (action), ROW_KEY);
  int choice = row->choice;

  if (row->choices == NULL ||
      uc_enum_parse_nick (row->choices (), g_variant_get_string (parameter, NULL), &choice))
    ((void (*) (gpointer, int)) row->activate) (owner, choice);
  else
    g_critical ("%s has no choice %s", row->name, g_variant_get_string (parameter, NULL));
}

void
uc_actions_add (const UcAction *table, GActionMap *map, gpointer owner)
{
  g_return_if_fail (G_IS_ACTION_MAP (map));

  for (const UcAction *row = table; row->name != NULL; row++) {
    g_autoptr (GSimpleAction) action =
      g_simple_action_new (row->name, row->choices != NULL ? G_VARIANT_TYPE_STRING : NULL);

    g_object_set_data (G_OBJECT (action), ROW_KEY, (gpointer) row);
    g_signal_connect (action, "activate", G_CALLBACK (on_activate), owner);
    g_action_map_add_action (map, G_ACTION (action));
  }
}

void
uc_actions_update (const UcAction *table, GActionMap *map, const gboolean *met)
{
  g_return_if_fail (G_IS_ACTION_MAP (map));

  for (const UcAction *row = table; row->name != NULL; row++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, row->name)),
                                 met[row->need]);
}

void
uc_actions_add_property (GActionMap *map, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (map, G_ACTION (action));
}
