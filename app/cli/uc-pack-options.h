/* The options by which a command writes a test set for a judge. */

#pragma once

#include "uc-cli.h"
#include "uc-pack.h"

extern const UcOptionGroup uc_pack_options;

gboolean uc_pack_options_are_given (void);

/* The sink that the checked options ask for. */
UcSink *uc_pack_options_open_sink (const UcProblem *problem, GError **error);
