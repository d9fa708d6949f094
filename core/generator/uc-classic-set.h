/* The tests of the standard set for cubes of 30 with no further limit or guarantee. Its many
 * dungeons to a test could not be cut down for other problems, and its seeds are promised. */

#pragma once

#include "uc-scaled-set.h"

gboolean uc_classic_set_suits (const UcProblem *problem);

/* As in uc-scaled-set.h. */
GPtrArray *uc_classic_set_make_test (int index, guint64 seed);
UcTraits uc_classic_set_get_supplies (int index);
