/* The two halves of the monkey: what it does in the window, and what it does beside it. */

#pragma once

#include "uc-driver.h"

#define PICK(random, array) (array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))]

/* monkey-input.c: a few keys, a click or a drag, in whichever window is in front. */
void give_random_input (GRand *random);

/* The visible window that lies on top of the others, or NULL. */
GtkWindow *find_front_window (void);

/* monkey-files.c: runs a command on the archive at @path, or moves, replaces or deletes it. */
void disturb_archive (GRand *random, const char *path);

/* Waits for those commands, and checks every archive in the test's folder. */
void verify_archives (void);

/* Judge input, of which a part may be faulty. Free it. */
char *make_random_input (GRand *random);
