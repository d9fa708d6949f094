#pragma once

#include "uc-import.h"

/* The sample dungeons, in the user's language. */
UcSupply uc_samples_supply (void);
