/* What the application remembers between runs, in a key file in the user's state folder. Nothing
 * that the user made is kept here, so a file that is missing or broken just means defaults. */

#pragma once

#include <gio/gio.h>

/* The group for values that belong to no archive. An archive's group is its path. */
#define UC_STATE_GLOBAL NULL

/* Reads the file. */
void uc_state_load (void);

/* Writes the file, and frees the state in memory. */
void uc_state_unload (void);

gint64 uc_state_get_number (const char *archive, const char *key, gint64 fallback);
void uc_state_set_number (const char *archive, const char *key, gint64 value);

/* A member of a struct that is an int, a gboolean or an enum. */
typedef struct {
  const char *key;
  glong offset;
  int most;
} UcStateField;

/* @fields ends with one that has no key. A member whose value is missing or too large is left as it
 * is. */
void uc_state_get_fields (const char *archive, const UcStateField *fields, gpointer record);
void uc_state_set_fields (const char *archive, const UcStateField *fields, gconstpointer record);

/* NULL if there is none. Free it. */
char *uc_state_get_text (const char *archive, const char *key);
void uc_state_set_text (const char *archive, const char *key, const char *value);

/* The URIs of archives, the latest first. Free it with g_strfreev(). */
GStrv uc_state_list_recent (void);
void uc_state_add_recent (const char *archive);
