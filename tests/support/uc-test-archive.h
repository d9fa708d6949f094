/* A fresh archive for each test, with short ways to fill and read it. */

#pragma once

#include "uc-backup.h"
#include "uc-connection.h"
#include "uc-dungeons.h"
#include "uc-fixtures.h"
#include "uc-import.h"
#include "uc-organize.h"
#include "uc-outsider.h"
#include "uc-query.h"
#include "uc-recover.h"

typedef struct {
  char *path;
  UcArchive *archive;
} Fixture;

/* uc_archive_open() and uc_recover(), by path. */
UcArchive *open_archive (const char *path, UcOpenMode mode, GError **error);
UcRecovery *recover_archive (const char *path, const char *target, gboolean replace,
                             GCancellable *cancellable, GError **error);

void add_archive_test (const char *name, void (*test) (Fixture *fixture));

/* Stores a solved dungeon. */
UcId add_dungeon (Fixture *fixture, const char *text, const char *name);

/* Another archive in the test's folder. Gives its path. */
char *make_archive (const char *name, const char *judge_input);

/* Imports @count seeded random dungeons as the collection @name. */
void import_random (Fixture *fixture, const char *name, int count, UcSize size);

/* The dungeon's present revision, with no contents. */
UcBase read_base (Fixture *fixture, UcId id);
void save_text (Fixture *fixture, UcId id, const char *text, const char *name);
void draft_text (Fixture *fixture, UcId id, const char *text, const char *name);
UcImportReport *import_text (Fixture *fixture, const char *text, const UcImportOptions *options,
                             GError **error);

/* Applies @change to the dungeons whose ids are the digits of @ids. */
UcUndo *change_archive (Fixture *fixture, const char *ids, UcChange change);

/* The ids that @query finds, as digits. */
void assert_finds (Fixture *fixture, UcQuery query, const char *ids);
void assert_sound (Fixture *fixture);

/* A backup in the test's folder, opened. close_copy() verifies and closes it. */
Fixture copy_archive (Fixture *fixture, const char *name);
void close_copy (Fixture *fixture);

/* Merges the archive at @path, and checks the numbers of new dungeons and of faults. */
void assert_merge (Fixture *fixture, const char *path, guint n_added, int n_faults);

/* All that a user could tell about the archive, as text. Free it. */
char *dump_archive (const char *path);

#define ON_ARCHIVE(command, ...) CLI (command, "--archive", fixture->path, ##__VA_ARGS__)

#define assert_rows(path, sql, expected) g_assert_cmpstr (query (path, sql), ==, expected)

/* Opens and verifies the archive at @path. */
void assert_file_is_sound (const char *path);
