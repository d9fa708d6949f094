/* A cell in words. */

#pragma once

#include "uc-document.h"

/* "Level 2, row 3, column 4". Free it. */
char *uc_describe_position (UcCell cell);

/* The position, followed by what is there: "floor, open above, on the route". Free it. */
char *uc_describe_cell (UcDocument *document, UcCell cell);
