/* The folder that --shrink fills. A hidden list in it has the checksum of each file that was
 * written there, and no other file is ever replaced or removed, nor one that has been edited since.
 */

#pragma once

#include <gio/gio.h>

/* Makes @input the counterexample of the program called @program, or removes that for NULL. Gives
 * the file's path for people, or NULL if there is none or on failure. Free it. */
char *uc_shrink_folder_update (const char *folder, const char *program, GBytes *input,
                               GError **error);
