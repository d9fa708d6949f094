#pragma once

#include "uc-series-source.h"

/* The sample dungeons, in the user's language. */
UcSeries uc_samples_series (void);
