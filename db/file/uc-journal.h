/* The rollback journal that a crash leaves beside an archive. SQLite would apply it to whatever
 * file has that name by then. That mends the journal's own file and ruins any other, and nothing
 * tells reliably which this is. So both ways are tried, on a copy. */

#pragma once

#include "uc-sql.h"

/* Rolls the journal back, or takes it away if the file is sound only without it. Unless that loses
 * nothing, both files are first kept aside, and the result says so to the user. Free it.
 *
 * Call it outside a transaction. A failure is that of @archive, and leaves the files as they were.
 */
char *uc_journal_settle (UcArchive *archive);
