/* Shows on a terminal's stderr that a command is still at work, and how far it is. A thread draws
 * the line, so that it also moves during one long step, such as a commit. Without a terminal these
 * functions do nothing. */

#pragma once

#include <glib.h>

/* The line appears once the command has been silent for half a second. */
void uc_progress_start (void);

/* Takes the line away for good. */
void uc_progress_stop (void);

/* Takes the line away for now. Call it before writing to stderr. */
void uc_progress_hide (void);

/* The same before writing to stdout, if that is a terminal too. */
void uc_progress_hide_for_output (void);

/* A UcProgressFunc. While the fraction is 0, the line shows only the seconds. */
void uc_progress_set (double fraction, gpointer unused);

/* Takes the fraction from the position in the open file @descriptor, until that is -1 again. */
void uc_progress_follow_file (int descriptor);
