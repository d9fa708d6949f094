/* A stream to a file descriptor whose errors say “name: cause”, as a user can act on them. */

#pragma once

#include <gio/gio.h>

#define UC_TYPE_OUTPUT (uc_output_get_type ())
G_DECLARE_FINAL_TYPE (UcOutput, uc_output, UC, OUTPUT, GOutputStream)

/* It never closes @descriptor. @name is a path, or words for a file that has none. */
GOutputStream *uc_output_new (int descriptor, const char *name);
