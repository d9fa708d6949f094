#include "uc-journal.h"

#include "uc-error.h"
#include "uc-path.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/xattr.h>
#include <unistd.h>

/* These two are as SQLite's file format describes them. Numbers are big-endian. */
typedef struct {
  guint8 magic[8];
  guint32 n_records;
  guint32 nonce;
  guint32 n_original_pages;
  guint32 sector_size; /* The first record begins there: a page number, a page and a checksum. */
  guint32 page_size;
} JournalHeader;

typedef struct {
  guint8 before[24];
  guint32 change_counter;
  guint8 between[64];
  guint32 valid_for_counter; /* The header's page count is trusted only if this is the same. */
  guint32 sqlite_version;
} DatabaseHeader;

/* Headers cannot tell a file from a copy of it that has had one more write, but inodes can. */
typedef struct {
  guint64 journal_inode;
  guint64 database_inode;
} Mark;

#define MARK_ATTRIBUTE "user.undercroft.owner"
#define JOURNAL_MAGIC "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7"

static gboolean
read_at (int descriptor, gpointer buffer, gsize length, off_t offset)
{
  return pread (descriptor, buffer, length, offset) == (gssize) length;
}

/* The database's header as it was before the interrupted write, if the journal has it. */
static gboolean
find_original (int journal, const JournalHeader *header, DatabaseHeader *original)
{
  const off_t record_size = GUINT32_FROM_BE (header->page_size) + 2 * sizeof (guint32);
  off_t offset = GUINT32_FROM_BE (header->sector_size);
  guint32 page;

  for (guint32 i = 0;
       i < GUINT32_FROM_BE (header->n_records) && read_at (journal, &page, sizeof page, offset);
       i++, offset += record_size)
    if (GUINT32_FROM_BE (page) == 1)
      return read_at (journal, original, sizeof *original, offset + (off_t) sizeof page);
  return FALSE;
}

/* The journal's own file has either the original header still, or the next change counter. */
static gboolean
has_other_header (int journal, int database)
{
  JournalHeader header;
  DatabaseHeader original;
  DatabaseHeader present;

  if (!read_at (journal, &header, sizeof header, 0) ||
      memcmp (header.magic, JOURNAL_MAGIC, sizeof header.magic) != 0)
    return FALSE;
  if (!read_at (database, &present, sizeof present, 0))
    return header.n_original_pages != 0;
  if (header.n_original_pages == 0)
    return GUINT32_FROM_BE (present.change_counter) > 1;
  return find_original (journal, &header, &original) &&
         memcmp (&original, &present, sizeof present) != 0 &&
         GUINT32_FROM_BE (present.change_counter) != GUINT32_FROM_BE (original.change_counter) + 1;
}

void
uc_journal_mark (const char *path, int database)
{
  GStatBuf journal;
  GStatBuf owner;

  if (g_stat (path, &journal) == 0 && fstat (database, &owner) == 0)
    setxattr (path, MARK_ATTRIBUTE, &(Mark){ journal.st_ino, owner.st_ino }, sizeof (Mark), 0);
}

/* A journal that was copied has another inode itself, and then its mark says nothing. */
static gboolean
is_marked_for_another (int journal, int database)
{
  GStatBuf own;
  GStatBuf owner;
  Mark mark;

  return fgetxattr (journal, MARK_ATTRIBUTE, &mark, sizeof mark) == sizeof mark &&
         fstat (journal, &own) == 0 && fstat (database, &owner) == 0 &&
         mark.journal_inode == own.st_ino && mark.database_inode != owner.st_ino;
}

gboolean
uc_journal_is_foreign (const char *path, int database)
{
  const int journal = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  gboolean foreign;

  if (journal < 0)
    return FALSE;
  foreign = is_marked_for_another (journal, database) || has_other_header (journal, database);
  close (journal);
  return foreign;
}

char *
uc_journal_describe_foreign (const char *journal)
{
  g_autofree char *name = g_filename_display_name (journal);

  return g_strdup_printf (
    _ ("%s is the journal of another file that had this name. Move it beside that file, under the "
       "same ending, or delete it if that file is no longer wanted"),
    name);
}

gboolean
uc_journal_check_absent (const char *path, GError **error)
{
  static const char *const endings[] = { "-journal", "-wal" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    g_autofree char *journal = g_strconcat (path, endings[i], NULL);
    g_autofree char *message = NULL;

    if (!g_file_test (journal, G_FILE_TEST_EXISTS))
      continue;
    message = uc_journal_describe_foreign (journal);
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, message);
    return FALSE;
  }
  return TRUE;
}

gboolean
uc_randomize_change_counter (const char *path, GError **error)
{
  const int database = g_open (path, O_RDWR | O_CLOEXEC, 0);
  DatabaseHeader header;
  gboolean is_written = read_at (database, &header, sizeof header, 0);

  header.change_counter = header.valid_for_counter =
    GUINT32_TO_BE (g_random_int_range (2, 1 << 30));
  is_written = is_written && pwrite (database, &header, sizeof header, 0) == sizeof header;
  if (!is_written)
    uc_set_error_from_errno (error, path);
  if (database >= 0)
    close (database);
  return is_written;
}
