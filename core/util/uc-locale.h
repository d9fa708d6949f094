#pragma once

#include <locale.h>

/* Sets up the user's locale and the translations. Each program calls it first. */
void uc_locale_init (void);

/* In the bundle, points the libraries to the catalogues that came with them. GTK and libadwaita
 * undo that when they start, so call it again then. */
void uc_locale_bind_libraries (void);

/* Lets this thread's C library take text as UTF-8, as libarchive needs for names even in the plain
 * C locale. Gives the locale to go back to. */
locale_t uc_locale_use_utf8 (void);
