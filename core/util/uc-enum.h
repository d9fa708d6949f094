/* Enum values and their nicks, which are the words that actions and the command line use. */

#pragma once

#include <glib-object.h>

/* A static string. @value must be one of @type. */
const char *uc_enum_get_nick (GType type, int value);

/* FALSE if no value of @type has @nick. */
gboolean uc_enum_parse_nick (GType type, const char *nick, int *value);
