/* The rollback journal that a crash leaves beside an archive. SQLite applies it to whatever file
 * has that name by then, which ruins a backup that was put there. */

#pragma once

#include <glib.h>

/* Whether the journal at @path plainly belongs to another file than the open @database. */
gboolean uc_journal_is_foreign (const char *path, int database);

/* Refuses @path as the name of a new archive if a journal lies beside it. */
gboolean uc_journal_check_absent (const char *path, GError **error);

/* What to tell the user about such a journal. Free it. */
char *uc_journal_describe_foreign (const char *journal);
