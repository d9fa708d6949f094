/* The texts that people give a dungeon or a collection, and how long each may be.
 *
 * The limits apply to new text. An archive may already hold longer texts, and those stay whole. */

#pragma once

#include <glib.h>

typedef enum {
  UC_FIELD_NAME, /* The name of a dungeon or of a collection. */
  UC_FIELD_TAGS, /* All tags of a dungeon, with the commas between them. */
  UC_FIELD_NOTES,
} UcField;

enum { UC_N_FIELDS = UC_FIELD_NOTES + 1 };

/* The longest that @field may be, in characters. */
int uc_field_get_limit (UcField field);

/* Fails with UC_ERROR_INVALID if @n_characters is past the field's limit. The message states the
 * limit. */
gboolean uc_field_check_length (UcField field, gint64 n_characters, GError **error);

/* Checks the length of @text with uc_field_check_length(). */
gboolean uc_field_check (UcField field, const char *text, GError **error);
