/* A test set as a coach inherits it. */

#pragma once

/* Makes the folder "messy" in the test's folder, and gives its path. Its tests are a/2 (CRLF, two
 * dungeons, a wrong second answer), a/10, and b/cases.txt (a typo in the first of two dungeons).
 * Three other files are no inputs. */
char *make_messy_set (void);
