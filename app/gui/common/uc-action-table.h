/* Actions as a table, in which each row names what it needs to be enabled. */

#pragma once

#include <gio/gio.h>

typedef struct {
  const char *name;
  /* Called with the owner that was given to uc_actions_add(), and then the choice, which it may
   * ignore. */
  GCallback activate;
  int need;   /* An index into the array that uc_actions_update() gets. */
  int choice; /* For an action that takes no parameter. */
  /* NULL, or gives an enum type. The action then takes one of that type's nicks as a string
   * parameter. */
  GType (*choices) (void);
} UcAction;

/* A table ends with a row that has no name. @owner must outlive the use of the actions. */
void uc_actions_add (const UcAction *table, GActionMap *map, gpointer owner);

/* @met tells for each need whether it is met. */
void uc_actions_update (const UcAction *table, GActionMap *map, const gboolean *met);

/* Adds an action that stands for a property of @object. */
void uc_actions_add_property (GActionMap *map, const char *name, gpointer object,
                              const char *property);
