/* The ways of searching that a lesson shows. */

#pragma once

#include "uc-geometry.h"

/* The last two are what beginners write. They are right, but enter a cell many times. */
typedef enum {
  UC_BREADTH_FIRST,
  UC_BIDIRECTIONAL,
  UC_DEPTH_FIRST,
  UC_BACKTRACKING, /* Unmarks each cell as it backs out, and so tries every way. */
  UC_LATE_MARKING, /* Breadth-first, but marks a cell only when that leaves the queue. */
} UcMethod;

enum { UC_N_METHODS = UC_LATE_MARKING + 1 };

#define UC_TYPE_METHOD (uc_method_get_type ())
GType uc_method_get_type (void);

/* The order in which a search tries a cell's neighbours. */
typedef struct {
  UcDirection directions[UC_N_DIRECTIONS];
} UcOrder;

#define UC_ORDER_DEFAULT ((UcOrder){ { UC_NORTH, UC_SOUTH, UC_EAST, UC_WEST, UC_UP, UC_DOWN } })

/* In the user's language. */
const char *uc_method_get_name (UcMethod method);

/* "NSEWUD". Free it. */
char *uc_order_to_letters (UcOrder order);

/* The default, unless @letters, which may be NULL, are those six in some order. */
UcOrder uc_order_from_letters (const char *letters);

/* "Neighbors are tried north, south, east, west", and up and down if @size has them. Free it. */
char *uc_order_describe (UcOrder order, UcSize size);

static inline gboolean
uc_method_has_layers (UcMethod method)
{
  return method == UC_BREADTH_FIRST || method == UC_BIDIRECTIONAL;
}

/* Otherwise it has a queue, or two. */
static inline gboolean
uc_method_has_stack (UcMethod method)
{
  return method == UC_DEPTH_FIRST || method == UC_BACKTRACKING;
}

/* Whether it may enter a cell more than once. */
static inline gboolean
uc_method_repeats (UcMethod method)
{
  return method == UC_BACKTRACKING || method == UC_LATE_MARKING;
}
