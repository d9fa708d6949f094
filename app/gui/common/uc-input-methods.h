/* Typing Chinese over selected text. GTK deletes the selection when a composition begins, and that
 * resets the input method, which under fcitx loses the first letter. */

#pragma once

/* From now on, in every window, a letter deletes the selection before the input method sees it. */
void uc_input_methods_init (void);
