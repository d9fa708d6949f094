/* What the two programs of the command line share.
 *
 * Loading Pango and libarchive would take most of a short run. So undercroft-cli has only the
 * commands that need neither, and for anything else becomes undercroft-cli-full, which lies beside
 * it. */

#pragma once

#include "uc-cli.h"

/* NULL if none of @commands, which end with NULL, has @name. That may be NULL too. */
const UcCommand *uc_dispatch_find_command (const UcCommand *const *commands, const char *name);

/* Parses the command's options from @arguments, which begin with its name, and runs it. */
UcStatus uc_dispatch_command (const UcCommand *command, const char *const *arguments);

/* All of main(), around @dispatch. That gets the arguments after the program's name. */
int uc_dispatch_main (char **argv, UcStatus (*dispatch) (const char *const *arguments));
