/* The options by which a command writes a test set for a judge. */

#pragma once

#include "uc-pack.h"

extern const GOptionEntry uc_pack_options[];

gboolean uc_pack_options_are_given (void);

/* On failure it prints why. */
gboolean uc_pack_options_check (void);

/* The sink that the checked options ask for. */
UcSink *uc_pack_options_open_sink (GError **error);
