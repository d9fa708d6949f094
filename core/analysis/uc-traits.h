/* The traits that make a test set strong. docs/test-sets.md defines each. */

#pragma once

#include "uc-problem.h"

typedef enum {
  UC_TRAIT_ONE_MINUTE,
  UC_TRAIT_TRAPPED,
  UC_TRAIT_TRAPPED_LARGE,
  UC_TRAIT_NEEDS_NORTH, /* These six are in the order of UcDirection. */
  UC_TRAIT_NEEDS_SOUTH,
  UC_TRAIT_NEEDS_EAST,
  UC_TRAIT_NEEDS_WEST,
  UC_TRAIT_NEEDS_UP,
  UC_TRAIT_NEEDS_DOWN,
  UC_TRAIT_SMALLEST,
  UC_TRAIT_LARGEST,
  UC_TRAIT_THIN,
  UC_TRAIT_FLAT,
  UC_TRAIT_UNEQUAL_SIDES,
  UC_TRAIT_NO_WRAPPING,
  UC_TRAIT_LONG_ROUTE,
  UC_TRAIT_WIDE_FRONTIER,
  UC_TRAIT_MANY_ROUTES,
  UC_TRAIT_SEVERAL_DUNGEONS,
  UC_TRAIT_MANY_SMALL,
} UcTrait;

enum { UC_N_TRAITS = UC_TRAIT_MANY_SMALL + 1 };

/* A bit for each UcTrait. */
typedef guint32 UcTraits;

/* What is known of one test, whose dungeons are added in order. It begins as all zeroes, but for
 * its problem. */
typedef struct {
  const UcProblem *problem;
  UcTraits traits; /* It has UC_TRAIT_THIN and UC_TRAIT_FLAT once it has them along any axis. */
  guint thin_axes; /* A bit for each axis along which it has a line of the greatest length. */
  guint flat_axes; /* The same for a large plane that is one cell thick. */
  int n_dungeons;
  int n_small;
  int large_cells; /* The size of the last dungeon if that was large and left early, or else 0. */
} UcTestTraits;

/* Those that tests of @problem can have. */
UcTraits uc_traits_get_possible (const UcProblem *problem);

/* A bit for each axis of @problem. */
static inline guint
uc_problem_get_axes (const UcProblem *problem)
{
  return problem->has_levels ? 7 : 6;
}

/* A dungeon above 128³ cells adds no trait. */
void uc_test_traits_add (UcTestTraits *self, const UcDungeon *dungeon);

/* As the command line spells it. */
const char *uc_trait_get_name (UcTrait trait);

/* What a test of @problem with the trait has, translated. Free it. */
char *uc_trait_describe (UcTrait trait, const UcProblem *problem);

/* The mistakes that it catches, translated. */
const char *uc_trait_get_purpose (UcTrait trait);

static inline gboolean
uc_traits_contain (UcTraits traits, UcTrait trait)
{
  return (traits >> trait & 1U) != 0;
}
