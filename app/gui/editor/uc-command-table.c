#include "uc-command-table.h"

static void
on_activate (GSimpleAction *action, GVariant *parameter, gpointer context)
{
  const UcEditorCommand *command = g_object_get_data (G_OBJECT (action), "uc-command");

  if (command->words == NULL)
    command->run (context, 0);
  for (int i = 0; command->words != NULL && command->words[i] != NULL; i++)
    if (g_str_equal (command->words[i], g_variant_get_string (parameter, NULL)))
      command->run (context, i);
  if (command->reveals)
    uc_editor_reveal_cursor (((const UcEditorContext *) context)->editor);
}

void
uc_commands_add (const UcEditorCommand *table, GActionMap *map, const UcEditorContext *context)
{
  for (const UcEditorCommand *command = table; command->name != NULL; command++) {
    g_autoptr (GSimpleAction) action =
      g_simple_action_new (command->name, command->words != NULL ? G_VARIANT_TYPE_STRING : NULL);

    g_object_set_data (G_OBJECT (action), "uc-command", (gpointer) command);
    g_signal_connect (action, "activate", G_CALLBACK (on_activate), (gpointer) context);
    g_action_map_add_action (map, G_ACTION (action));
  }
}

void
uc_commands_update (const UcEditorCommand *table, GActionMap *map, const gboolean *met)
{
  for (const UcEditorCommand *command = table; command->name != NULL; command++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, command->name)),
                                 met[command->need]);
}

void
uc_commands_add_property (GActionMap *map, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (map, G_ACTION (action));
}
