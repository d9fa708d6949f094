/* Input that may be a zip, which only the full program can read. */

#pragma once

#include "uc-source.h"

/* The judge file, folder or zip at @path, or stdin for "-". @usual is as in UcReadOptions. */
UcSource *uc_cli_open_source (const char *path, const UcProblem *usual, gboolean keeps_text,
                              GCancellable *cancellable, GError **error);
