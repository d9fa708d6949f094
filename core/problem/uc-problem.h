/* A problem is one spelling of the shortest route: its letters, its framing, its answers and its
 * limits. docs/problems.md has the keys of its file.
 *
 * Problems are immutable and last as long as the process, and equal ones are the same pointer. */

#pragma once

#include "uc-solution.h"

typedef enum {
  UC_CASES_UNTIL_ZEROS,
  UC_CASES_COUNTED,
  UC_CASES_ONE,
} UcFraming;

/* A name of files that every judge takes. */
#define UC_FILES_PATTERN "^[A-Za-z0-9_][A-Za-z0-9_-]{0,59}\\z"

/* The languages of statements. */
typedef enum {
  UC_ENGLISH,
  UC_CHINESE,
} UcTongue;

enum {
  UC_N_TONGUES = UC_CHINESE + 1,
  UC_MAX_ANSWER_TEXT = 40, /* The bytes of an answer, beside its number. */
  UC_MAX_JUDGE_SECONDS = 60,
  UC_MAX_JUDGE_MEGABYTES = 4096,
};

/* Printable ASCII. A marker with the letter of floor is always in its corner: the start in the
 * first cell, and the exit in the last. */
typedef struct {
  char rock;
  char floor;
  char markers[UC_N_MARKERS];
} UcLetters;

typedef struct {
  const char *name;
  const char *stem; /* The name as small letters and digits, for the names of files. */
  const char *text; /* Its key file. */
  gboolean is_shipped;
  const char *titles[UC_N_TONGUES];
  const char *stories[UC_N_TONGUES]; /* They may be empty. */

  gboolean has_levels;
  UcRange sides;
  gboolean allows_larger; /* Longer sides are written too, with a warning. */
  gboolean has_blank_lines;
  UcFraming framing;
  int most_cases; /* In one input. G_MAXINT if there is no limit. */
  UcLetters letters;

  const char *before_number; /* These three make the answer. */
  gboolean counts_cells;
  const char *after_number;
  const char *trapped; /* NULL if every dungeon has a way out. */
  const char *files;   /* Programs may use FILES.in and FILES.out. NULL for its stem. */
  double seconds;
  int megabytes;
} UcProblem;

/* In the user's language. */
UcTongue uc_tongue_get_own (void);
const char *uc_problem_get_title (const UcProblem *self);

/* Its name and that title, for a list. Free it. */
char *uc_problem_make_label (const UcProblem *self);

/* The line for these @minutes. NULL if they are UC_TRAPPED, and it has none for that. Free it. */
char *uc_problem_make_answer (const UcProblem *self, int minutes);

/* Such as "0 0 0". NULL unless its cases end so. */
const char *uc_problem_get_terminator (const UcProblem *self);

/* The letters of its cells, as in "#, ., S or E". Free it. */
char *uc_problem_list_letters (const UcProblem *self);

/* The size that has every side as long as @side. */
UcSize uc_problem_make_size (const UcProblem *self, int side);

/* "3 × 5", with the sides that its header has. Free it. */
char *uc_problem_describe_size (const UcProblem *self, UcSize size);

/* Whether its statement allows each. */
gboolean uc_problem_allows_size (const UcProblem *self, UcSize size);
gboolean uc_problem_allows (const UcProblem *self, const UcDungeon *dungeon);

/* Why @dungeon cannot be written for it, as "it has …, but …", or NULL. Free it. */
char *uc_problem_find_objection (const UcProblem *self, const UcDungeon *dungeon);

/* The same, but for the way out, which takes a search. */
char *uc_problem_object_to_shape (const UcProblem *self, const UcDungeon *dungeon);

/* Two of those objections. */
char *uc_problem_object_to_size (const UcProblem *self, UcSize size);
char *uc_problem_object_to_trap (const UcProblem *self);

static inline const char *
uc_problem_get_files (const UcProblem *self)
{
  return self->files != NULL ? self->files : self->stem;
}

static inline gboolean
uc_problem_fixes_marker (const UcProblem *self, UcMarker marker)
{
  return self->letters.markers[marker] == self->letters.floor;
}

static inline gboolean
uc_problem_fixes_a_marker (const UcProblem *self)
{
  return uc_problem_fixes_marker (self, UC_START) || uc_problem_fixes_marker (self, UC_EXIT);
}

/* The last of its directions, which begin with UC_NORTH. */
static inline UcDirection
uc_problem_get_last_direction (const UcProblem *self)
{
  return self->has_levels ? UC_DOWN : UC_WEST;
}

/* Where a fixed @marker is. */
static inline UcCell
uc_size_get_corner (UcSize size, UcMarker marker)
{
  return marker == UC_START ? (UcCell){ 0 }
                            : (UcCell){ size.levels - 1, size.rows - 1, size.columns - 1 };
}
