#include "uc-sql-functions.h"

#include "uc-difficulty.h"
#include "uc-packing.h"
#include "uc-solver.h"
#include "uc-sorted-ids.h"
#include "uc-text.h"

static void
fold_case (sqlite3_context *context, int n_arguments, sqlite3_value **arguments)
{
  const char *text = (const char *) sqlite3_value_text (arguments[0]);
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);

  sqlite3_result_text (context, uc_text_fold_case (valid), -1, g_free);
}

/* From the columns of a grid and its cells. NULL if they are damaged. */
static UcDungeon *
decode_grid (sqlite3_value **arguments)
{
  const void *bits = sqlite3_value_blob (arguments[5]);
  g_auto (UcPacked) packed = {
    { sqlite3_value_int (arguments[0]), sqlite3_value_int (arguments[1]),
      sqlite3_value_int (arguments[2]) },
    sqlite3_value_int (arguments[3]),
    sqlite3_value_int (arguments[4]),
    g_bytes_new_static (bits, bits != NULL ? sqlite3_value_bytes (arguments[5]) : 0),
  };

  return uc_packed_decode (&packed, NULL);
}

static void
solve (sqlite3_context *context, int n_arguments, sqlite3_value **arguments)
{
  g_autoptr (UcDungeon) dungeon = decode_grid (arguments);
  g_autoptr (GError) error = NULL;
  int minutes;

  if (dungeon == NULL)
    return;
  if (uc_solve_minutes (dungeon, &minutes, g_cancellable_get_current (), &error))
    sqlite3_result_int (context, minutes);
  else
    sqlite3_result_error (context, error->message, -1);
}

static void
rate (sqlite3_context *context, int n_arguments, sqlite3_value **arguments)
{
  g_autoptr (UcDungeon) dungeon = decode_grid (arguments);
  g_autoptr (GError) error = NULL;
  double turns = UC_UNRATED;

  if (dungeon != NULL && !uc_rate (dungeon, &turns, g_cancellable_get_current (), &error))
    sqlite3_result_error (context, error->message, -1);
  else if (turns != UC_UNRATED)
    sqlite3_result_double (context, turns);
}

void
uc_sql_add_functions (sqlite3 *connection)
{
  const int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY;

  sqlite3_create_function (connection, "fold_case", 1, flags, NULL, fold_case, NULL, NULL);
  sqlite3_create_function (connection, "solve", 6, flags, NULL, solve, NULL, NULL);
  sqlite3_create_function (connection, "rate", 6, flags, NULL, rate, NULL, NULL);
  sqlite3_create_function (connection, "sorted_ids", 3, flags, NULL, NULL, uc_sorted_ids_step,
                           uc_sorted_ids_finish);
}
