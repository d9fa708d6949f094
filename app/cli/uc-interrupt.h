/* Catches Ctrl+C and similar signals, for commands that must remove half-written files. */

#pragma once

#include <gio/gio.h>

/* From now on SIGINT, SIGTERM and SIGHUP cancel the returned cancellable, which also becomes the
 * thread's current cancellable. A second signal ends the program at once. */
GCancellable *uc_interrupt_catch (void);

gboolean uc_interrupt_is_caught (void);

/* If a signal was caught, ends the program with that signal, as a shell expects. */
void uc_interrupt_pass_on (void);
