/* The texts that people give a dungeon or a collection, and how long each may be.
 *
 * The limits apply to what comes in. An archive may hold longer texts, and those stay whole. */

#pragma once

#include <glib.h>

typedef enum {
  UC_FIELD_NAME, /* Of a dungeon or of a collection. */
  UC_FIELD_TAGS, /* All tags of a dungeon, with the commas between them. */
  UC_FIELD_NOTES,
} UcField;

enum { UC_N_FIELDS = UC_FIELD_NOTES + 1 };

/* In characters. */
int uc_field_get_limit (UcField field);

/* Fails with UC_ERROR_INVALID, and a message that states the limit, if @n_characters is past it. */
gboolean uc_field_check_length (UcField field, gint64 n_characters, GError **error);

/* The same for a text. */
gboolean uc_field_check (UcField field, const char *text, GError **error);
