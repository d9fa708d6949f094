/* A disk that fails on demand, for SQLite in this process. */

#pragma once

#include <glib.h>
#include <sqlite3.h>

/* In place of a status: the process is killed. */
enum { DIE_INSTEAD = -1 };

/* Call it before any archive is opened. */
void install_faulty_disk (void);

/* Makes every write and sync fail with @status, once @n_allowed have
 * passed. A negative number ends that. Tells whether any failed since the last call. */
gboolean fail_writes_after (int n_allowed, int status);
