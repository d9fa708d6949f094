/* Ctrl+C and its kin, for commands that have half-written files to take back. */

#pragma once

#include <gio/gio.h>

/* From now on SIGINT, SIGTERM and SIGHUP cancel the result, which is also the thread's current
 * cancellable. A second signal ends the program at once. */
GCancellable *uc_interrupt_catch (void);

gboolean uc_interrupt_is_caught (void);

/* If a signal was caught, ends the program by it, as a shell expects. */
void uc_interrupt_pass_on (void);
