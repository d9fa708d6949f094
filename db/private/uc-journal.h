/* The rollback journal that a crash leaves beside an archive. SQLite applies it to whatever file
 * has that name by then, which ruins a backup that was put there. */

#pragma once

#include <glib.h>

/* Notes on a new journal which open @database it is for, where the file system can keep that. */
void uc_journal_mark (const char *path, int database);

/* For a new copy of an archive. Every copy would otherwise begin with the same header, and so pass
 * for the owner of another copy's journal. */
gboolean uc_randomize_change_counter (const char *path, GError **error);

/* Whether the journal at @path plainly belongs to another file than the open @database. */
gboolean uc_journal_is_foreign (const char *path, int database);

/* Refuses @path as the name of a new archive if a journal lies beside it. */
gboolean uc_journal_check_absent (const char *path, GError **error);

/* What to tell the user about such a journal. Free it. */
char *uc_journal_describe_foreign (const char *journal);
