/* A sink that finds out which tests of a set have which traits. */

#pragma once

#include "uc-sink.h"
#include "uc-traits.h"

/* It refuses a dungeon that @problem cannot express. */
UcSink *uc_coverage_new (const UcProblem *problem);

/* The names of the tests that have @trait, in order, once the sink is finished. There are none for
 * UC_TRAIT_THIN unless the set has a line along each axis. Free the array; the sink keeps the
 * names. */
GPtrArray *uc_coverage_list_tests (const UcSink *sink, UcTrait trait);

/* The traits that its problem can have, and no test has. */
UcTraits uc_coverage_find_missing (const UcSink *sink);

/* Such a list in short, for people: "Tests 2, 7 and 12 more", or "Missing". Free it. */
char *uc_coverage_describe_tests (const GPtrArray *tests);
