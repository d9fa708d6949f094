/* Each method as a short program, of which a replay by cell marks the lines that it carries out. */

#pragma once

#include "uc-replay.h"

typedef enum {
  UC_PSEUDOCODE,
  UC_CPP, /* As in a textbook. A cell is a number, and neighbors() gives the floor next to it. */
} UcNotation;

enum { UC_N_NOTATIONS = UC_CPP + 1, UC_MAX_LISTING_LINES = 19 };

/* When a line is carried out. */
typedef enum {
  UC_AT_NO_STEP,
  UC_AT_BEGIN,
  UC_AT_CHOOSE,
  UC_AT_TAKE,
  UC_AT_LOOK, /* The cell has no unmarked neighbour. */
  UC_AT_PUT,
  UC_AT_FIND,
  UC_AT_END, /* There is nothing left to try. */
} UcOccasion;

#define UC_TYPE_OCCASION (uc_occasion_get_type ())
GType uc_occasion_get_type (void);

typedef struct {
  UcOccasion occasion;
  int indent;
  const char *text;
} UcListingLine;

/* FALSE past the last line. Pseudocode is in the user's language. */
gboolean uc_listing_get_line (UcMethod method, UcNotation notation, int index, UcListingLine *line);

/* Whether the step that led to @moment has carried out @line. */
gboolean uc_listing_line_is_present (const UcListingLine *line, UcMethod method,
                                     const UcMoment *moment);
