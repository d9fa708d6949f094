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

/* NULL if there is none. Free it. */
char *uc_state_get_text (const char *archive, const char *key);
void uc_state_set_text (const char *archive, const char *key, const char *value);

/* The URIs of archives, the latest first. Free it with g_strfreev(). */
GStrv uc_state_list_recent (void);
void uc_state_add_recent (const char *archive);
