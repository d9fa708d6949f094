/* The tests of the standard set for a problem with any limits and guarantees. The first dungeon of
 * each test has what the test is for, since an input may have room for no other. */

#pragma once

#include "uc-traits.h"

enum { UC_STANDARD_SET_SIZE = 20 };

/* The dungeons of test @index. @seed is that test's own. Unref the array. */
GPtrArray *uc_scaled_set_make_test (const UcProblem *problem, int index, guint64 seed);

/* The traits that test @index has with every seed, as far as the problem can have them. */
UcTraits uc_scaled_set_get_supplies (const UcProblem *problem, int index);
