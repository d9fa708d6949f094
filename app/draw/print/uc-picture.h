/* What a picture of a dungeon shows. */

#pragma once

#include "uc-page-writer.h"
#include "uc-projection.h"

typedef enum {
  UC_NUMBERS_NONE,
  UC_NUMBERS_BLANK,     /* An exercise, in which the reader writes the distances. */
  UC_NUMBERS_DISTANCES, /* Its key. */
  UC_NUMBERS_STEP,      /* A step of a replay, which has its route only at the end. */
} UcNumbers;

typedef struct {
  UcDungeon *dungeon;
  char *title;
  gboolean is_3d;
  UcCamera camera;
  gboolean shows_answer; /* Shows the judge's line, and the route or why there is none. */
  gboolean is_dark;
  UcNumbers numbers;
  UcWalls walls; /* The 3D view and numbers always have blocks. */

  int preview_side; /* Unless it is 0, any format gives a PNG of its first page, within these
                       pixels. */

  /* For UC_NUMBERS_STEP. */
  UcSearchPlan plan;
  int step;
} UcPicture;
