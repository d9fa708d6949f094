/* The division of collections into tests, inside the caller's transaction.
 *
 * A row marks the position at which a test begins, and the test runs until the next row. So a
 * dungeon that is appended, copied or moved needs no row of its own. Whatever comes before the
 * first row is a test too, which has the collection's name. */

#pragma once

#include "uc-archive.h"

/* Selects @column of the test of the dungeon d, or NULL for a test that has no row. */
#define UC_SQL_TEST_OF_DUNGEON(column) \
  "(SELECT t." column " FROM tests t WHERE t.collection_id = d.collection_id" \
  " AND t.position <= d.position ORDER BY t.position DESC LIMIT 1)"

typedef struct {
  gint64 position;
  char *name;
} UcTestRow;

/* The UcTestRows of @collection, in order. Unref it. */
GArray *uc_test_rows_fetch (UcArchive *archive, UcId collection);

/* Makes @rows the only ones of @collection. */
void uc_test_rows_replace (UcArchive *archive, UcId collection, const GArray *rows);

/* Begins a test at @position, or renames the one that begins there. */
void uc_test_rows_put (UcArchive *archive, UcId collection, gint64 position, const char *name);

/* Whether the last test of @collection is called @name. */
gboolean uc_test_rows_end_with (UcArchive *archive, UcId collection, const char *name);

/* The tests of the dungeons in @order, once those are numbered from 1. The @moving ones join the
 * test of @host. The result borrows its names from @tests. */
GArray *uc_test_rows_renumber (UcArchive *self, const GArray *tests, const GArray *order,
                               GHashTable *moving, UcId host);

/* Each makes the change of the same name in uc-organize.h. @dungeon has a position of its own. */
void uc_test_rows_start (UcArchive *archive, UcId collection, UcId dungeon);
void uc_test_rows_join (UcArchive *archive, UcId collection, UcId dungeon);
void uc_test_rows_rename (UcArchive *archive, UcId collection, UcId dungeon, const char *name);
