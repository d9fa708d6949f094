/* The standard test set of a problem. It begins with a small readable test, and has every trait
 * that the problem can have, whatever its seed. A seed gives the same set on every machine, and
 * changing it needs an upgrade step. */

#pragma once

#include "uc-scaled-set.h"
#include "uc-source.h"

/* Its tests are called 1 to 20. */
UcSource *uc_standard_set_new (const UcProblem *problem, guint64 seed);

/* Only the tests that supply the @missing traits, each named after one of them. */
UcSource *uc_standard_set_new_for_traits (const UcProblem *problem, guint64 seed, UcTraits missing);
