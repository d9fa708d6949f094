/* The archive's format: a numbered list of migrations, of which a new archive runs all. */

#pragma once

#include "uc-archive.h"

enum { UC_LATEST_FORMAT = 3 };

/* Each step is a script, and the step at index N turns format N into format N + 1. */
extern const char *const uc_migrations[UC_LATEST_FORMAT];

/* Checks that the file is an archive, or makes an empty file one if @creates is set. It never
 * upgrades. */
gboolean uc_schema_prepare (UcArchive *archive, gboolean creates, GError **error);

/* The file's format. Fails the transaction unless it is a whole archive that this version can
 * use. */
int uc_schema_check (UcArchive *archive);

/* Gives the connection an empty temporary table for each table that @format lacks, so that every
 * query works on an older file. Call it outside a transaction. */
void uc_schema_add_stand_ins (UcArchive *archive, int format);

/* Brings the file from @format to the latest. The connection must have no stand-ins. */
void uc_schema_migrate (UcArchive *archive, int format);

/* How much longer the file is than its header says, inside a transaction. It is 0 in WAL mode,
 * which another program may have chosen, since the newest pages are then in another file. */
gint64 uc_schema_count_spare_bytes (UcArchive *archive);

/* Lets a new connection read, and only read, a damaged archive. It begins a transaction. */
void uc_schema_prepare_damaged (UcArchive *archive);

/* The names of the tables that @format has. Free them with g_strfreev(). */
GStrv uc_schema_list_tables (int format);

/* An empty archive in a temporary file, which vanishes when it is closed. */
UcArchive *uc_schema_open_scratch (GError **error);
