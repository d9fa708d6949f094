/* What the grid and the facts show on screen. */

#pragma once

#include "uc-driver.h"
#include "uc-shade.h"

/* Beside the middle, where a sign or a number may be. */
UcColor read_cell (UcCell cell);
UcColor get_color (UcShade shade);
void wait_for_color (UcCell cell, UcColor color);
void wait_for_fact (const char *id, const char *text);
