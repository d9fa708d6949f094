/* Statements and transactions on an archive's connection. A statement outside a transaction begins
 * one that reads.
 *
 * Errors are sticky: after the first one, statements do nothing and yield no rows, and
 * uc_sql_end() rolls back and reports it. So a transaction reads as a plain list of statements. */

#pragma once

#ifndef UC_INSIDE_DB
#error "Only db deals in SQL."
#endif

#include "uc-archive.h"
#include "uc-error.h"
#include "uc-field.h"

#include <sqlite3.h>

typedef enum {
  UC_ACCESS_READ,
  UC_ACCESS_CACHE, /* Writes only solutions. Those are the same in every format. */
  UC_ACCESS_WRITE,
} UcAccess;

/* What a connection to one of the user's files does around its transactions. */
typedef struct {
  void (*begin) (UcArchive *archive, UcAccess access); /* In place of uc_sql_lock(). */
  void (*committed) (UcArchive *archive);
  void (*waiting) (UcArchive *archive, gboolean begins);
  GDestroyNotify free;
} UcFollowerKind;

struct UcArchive {
  sqlite3 *connection; /* NULL while the path holds nothing to connect to. */
  char *path;
  char *name;             /* For messages. */
  GHashTable *statements; /* SQL to its prepared statement. */
  GError *error;
  gboolean is_configured;
  gboolean is_in_transaction;
  gboolean is_held;
  gboolean never_waits;
  gint64 wait_began;
  gint64 wait_ends;
  gboolean has_reported_wait;
  gboolean has_given_up; /* On a wait, in this transaction. */
  guint n_commits;

  int format;           /* The file's, as last seen. */
  int stand_ins_format; /* The format that the connection has stand-in tables for, or 0. */
  UcGeneration generation;
  UcGeneration expected_generation;

  UcProgressFunc progress;
  gpointer progress_data;

  const UcFollowerKind *follower_kind; /* NULL for a file that only we touch. */
  gpointer follower;
};

typedef enum {
  UC_VALUE_END,
  UC_VALUE_NULL,
  UC_VALUE_INTEGER,
  UC_VALUE_TEXT,
  UC_VALUE_BLOB,
} UcValueKind;

/* A parameter. It borrows its text or bytes, which must outlive the statement's rows. */
typedef struct {
  UcValueKind kind;
  gint64 integer;
  const char *text;
  GBytes *blob;
} UcValue;

#define UC_VALUES(...) ((const UcValue[]){ __VA_ARGS__, { UC_VALUE_END } })

typedef sqlite3_stmt UcCursor;

/* An archive that is not connected yet. An empty @path is a temporary database. */
UcArchive *uc_sql_new (const char *path);

/* Opens and hardens its connection. With SQLITE_OPEN_URI among the @flags, the file is read just
 * as it lies, with no lock and no regard for a journal. */
void uc_sql_open (UcArchive *self, int flags);
void uc_sql_disconnect (UcArchive *self);

/* uc_sql_new() and uc_sql_open() in one. */
UcArchive *uc_sql_connect (const char *path, int flags, GError **error);

/* Waits for the file's exclusive lock. Only then is a journal that lies beside it rolled back, by
 * the next transaction. The lock ends with that. */
void uc_sql_seize (UcArchive *self);

/* Begins a transaction, whatever the file is. */
void uc_sql_lock (UcArchive *self, UcAccess access);

void uc_sql_begin_read (UcArchive *self);

/* It upgrades an older format, as part of the same transaction. */
void uc_sql_begin_write (UcArchive *self);

/* For a write to the solutions alone. Those are the same in every format, so it does not upgrade.
 */
void uc_sql_begin_caching (UcArchive *self);

/* Reports that step @done of @total is reached, in a phase that takes the work from the share @from
 * to the share @to. */
void uc_sql_report_progress (UcArchive *self, double from, double to, double done, double total);

/* Commits if a transaction is open, or rolls back and gives the first error. */
gboolean uc_sql_end (UcArchive *self, GError **error);

/* Undoes the transaction, and keeps any error. */
void uc_sql_roll_back (UcArchive *self);

gboolean uc_sql_ok (const UcArchive *self);

/* Fails the transaction if @status, from SQLite, is a failure. */
void uc_sql_check (UcArchive *self, int status);

/* Fails it if @text, which the user has just given, is too long for @field. */
void uc_sql_check_text (UcArchive *self, UcField field, const char *text);

/* If the transaction has failed with @code, lets it go on and gives TRUE. */
gboolean uc_sql_forgive (UcArchive *self, UcError code);

/* Fails the transaction for a reason of the caller's. */
G_GNUC_PRINTF (3, 4)
void uc_sql_fail (UcArchive *self, UcError code, const char *format, ...);

/* Runs statements that have no parameters. It begins no transaction. */
void uc_sql_script (UcArchive *self, const char *script);

/* Runs a statement, and gives the first column of its first row, or 0. @values may be NULL. */
gint64 uc_sql_run (UcArchive *self, const char *sql, const UcValue *values);

/* Runs an INSERT, and gives the id of its row, or 0 if it made none. */
gint64 uc_sql_insert (UcArchive *self, const char *sql, const UcValue *values);

/* Runs @insert with the columns of @row as its parameters. A row that breaks a constraint is left
 * out, which gives FALSE and is no failure. */
gboolean uc_sql_insert_row (UcArchive *self, const char *insert, UcCursor *row);

/* The first column of every row, as UcId. Unref it. */
GArray *uc_sql_list_ids (UcArchive *self, const char *sql, const UcValue *values);

/* Starts a query. Release the cursor before the transaction ends: it holds a lock. */
UcCursor *uc_sql_select (UcArchive *self, const char *sql, const UcValue *values);
/* The same, with its parameters left for the caller to bind. */
UcCursor *uc_sql_prepare (UcArchive *self, const char *sql);
gboolean uc_sql_next (UcArchive *self, UcCursor *cursor);
void uc_cursor_release (UcCursor *cursor);

/* A copy as valid UTF-8, whatever the file holds. NULL gives an empty string. */
char *uc_cursor_dup_text (UcCursor *cursor, int column);
GBytes *uc_cursor_dup_bytes (UcCursor *cursor, int column);
UcUuid uc_cursor_get_uuid (UcCursor *cursor, int column);

static inline UcValue
uc_integer (gint64 integer)
{
  return (UcValue){ UC_VALUE_INTEGER, .integer = integer };
}

/* NULL for 0. */
static inline UcValue
uc_optional (gint64 integer)
{
  return (UcValue){ integer != 0 ? UC_VALUE_INTEGER : UC_VALUE_NULL, .integer = integer };
}

static inline UcValue
uc_text (const char *text)
{
  return (UcValue){ UC_VALUE_TEXT, .text = text };
}

static inline UcValue
uc_blob (GBytes *blob)
{
  return (UcValue){ UC_VALUE_BLOB, .blob = blob };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcCursor, uc_cursor_release)
