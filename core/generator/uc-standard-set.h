/* The standard test set. It begins with a small readable test, and has every trait whatever its
 * seed. A seed gives the same set on every machine, and changing it needs an upgrade step. */

#pragma once

#include "uc-source.h"
#include "uc-traits.h"

enum { UC_STANDARD_SET_SIZE = 20 };

/* Its tests are called 1 to 20. */
UcSource *uc_standard_set_new (guint64 seed);

/* Only the tests that supply the @missing traits, each named after one of them. */
UcSource *uc_standard_set_new_for_traits (guint64 seed, UcTraits missing);
