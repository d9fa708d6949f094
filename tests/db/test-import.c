#include "uc-staging.h"
#include "uc-test-archive.h"
#include "uc-vfs.h"

#define NAMES "SELECT d.name FROM dungeons d ORDER BY collection_id, position, id"
#define DAMAGED "1 2 3\nS#.\n#xE\n\n"

static void
test_collections (Fixture *fixture)
{
  uc_import_report_free (
    import_text (fixture, CORRIDOR "0 0 0\n" TRAPPED, &(UcImportOptions){ "1.in" }, NULL));
  uc_import_report_free (import_text (fixture, TWO_LEVELS, &(UcImportOptions){ "1.in" }, NULL));
  uc_import_report_free (
    import_text (fixture, TWO_LEVELS, &(UcImportOptions){ "2.in", "1.in" }, NULL));
  uc_import_report_free (import_text (fixture, "0 0 0\n", &(UcImportOptions){ "none.in" }, NULL));

  assert_rows (fixture->path, "SELECT name FROM collections", "1.in\n1.in (2)");
  assert_rows (fixture->path, NAMES, "1.in #1\n1.in #2\n2.in #1\n1.in (2) #1");
  assert_rows (fixture->path, "SELECT minutes FROM solutions", "4\nNULL\n8");
}

static void
test_faults_and_mending (Fixture *fixture)
{
  g_autoptr (UcImportReport) report =
    import_text (fixture, CORRIDOR DAMAGED CORRIDOR "1 1", &(UcImportOptions){ "a.in" }, NULL);
  const UcFault *fault = report->faults->pdata[0];

  g_assert_cmpint (report->n_faults, ==, 2);
  g_assert_cmpint (report->n_duplicates, ==, 1);
  g_assert_cmpint (fault->place.line, ==, 6);
  g_assert_cmpstr (fault->text, ==, DAMAGED);
  g_assert_cmpstr (((UcFault *) report->faults->pdata[1])->text, ==, "1 1");
  assert_rows (fixture->path, NAMES, "a.in #1\na.in #3");

  uc_import_report_free (import_text (
    fixture, TRAPPED, &(UcImportOptions){ "a.in", report->collection, fault->gap }, NULL));
  assert_rows (fixture->path, NAMES, "a.in #1\na.in #2\na.in #3");
}

static void
test_fault_text_in_one_line (Fixture *fixture)
{
  g_autoptr (UcImportReport) report =
    import_text (fixture, "1 1 2 SE 1 1 2 Sx 1 1 2 ES", &(UcImportOptions){ "a.in" }, NULL);

  g_assert_cmpstr (((UcFault *) report->faults->pdata[0])->text, ==, "1 1 2 Sx ");
}

static void
cancel (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (Fixture *fixture)
{
  g_autofree char *path = write_scratch ("a.in", CORRIDOR TRAPPED);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  uc_archive_set_progress (fixture->archive, cancel, cancellable);
  g_assert_null (
    uc_archive_import_file (fixture->archive, file, &(UcImportOptions){ 0 }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_rows (fixture->path, "SELECT count(*) FROM dungeons; SELECT count(*) FROM collections",
               "0\n0");
}

static void
write_meanwhile (double fraction, gpointer data)
{
  const Fixture *fixture = data;

  query (fixture->path, "PRAGMA busy_timeout = 0; BEGIN EXCLUSIVE;"
                        " INSERT INTO collections (name) VALUES (random()); COMMIT");
  /* The next reports come from the commit, which does hold the lock. */
  if (query_number (fixture->path, "SELECT count(*) FROM collections") == 2)
    uc_archive_set_progress (fixture->archive, NULL, NULL);
}

static void
test_reading_holds_no_lock (Fixture *fixture)
{
  uc_archive_set_progress (fixture->archive, write_meanwhile, fixture);
  uc_import_report_free (
    import_text (fixture, CORRIDOR TRAPPED, &(UcImportOptions){ "a.in" }, NULL));
  assert_rows (fixture->path, "SELECT count(*) FROM collections", "3");
}

static void
cancel_in_commit (double fraction, gpointer cancellable)
{
  if (fraction > 0.99)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel_in_commit (Fixture *fixture)
{
  g_autofree char *path = write_scratch ("a.in", CORRIDOR TRAPPED);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  uc_archive_set_progress (fixture->archive, cancel_in_commit, cancellable);
  g_assert_null (
    uc_archive_import_file (fixture->archive, file, &(UcImportOptions){ 0 }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_rows (fixture->path, "SELECT count(*) FROM grids; SELECT count(*) FROM dungeons", "0\n0");
}

static gboolean
is_holder_at_work (const char *path)
{
  g_autoptr (UcArchive) observer = uc_sql_connect (path, SQLITE_OPEN_READWRITE, NULL);

  return uc_vfs_is_holder_at_work (observer->connection);
}

typedef struct {
  const Fixture *fixture;
  GSubprocess *editor;
} Meanwhile;

/* Holds the commit up until the other program has said why it waits. */
static void
edit_in_commit (double fraction, gpointer data)
{
  Meanwhile *meanwhile = data;
  const char *path = meanwhile->fixture->path;
  g_autoptr (GDataInputStream) messages = NULL;
  g_autofree char *message = NULL;

  if (fraction <= UC_STAGING_SHARE || meanwhile->editor != NULL)
    return;
  g_free (run_tool (ARGUMENTS ("touch", "-d", "1 hour ago", path)));
  g_assert_true (is_holder_at_work (path));
  meanwhile->editor = spawn_cli (ARGUMENTS ("edit", "--archive", path, "1", "--name", "new"), NULL);
  messages = g_data_input_stream_new (g_subprocess_get_stderr_pipe (meanwhile->editor));
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (messages), FALSE);
  message = g_data_input_stream_read_line (messages, NULL, NULL, NULL);
  assert_matches (message, "waiting for another program to finish with .*undercroft$");
}

static void
test_others_wait (Fixture *fixture)
{
  Meanwhile meanwhile = { fixture };

  add_dungeon (fixture, TWO_LEVELS, "old");
  uc_archive_set_progress (fixture->archive, edit_in_commit, &meanwhile);
  uc_import_report_free (import_text (fixture, CORRIDOR, &(UcImportOptions){ "a.in" }, NULL));
  g_assert_cmpint (finish_cli (meanwhile.editor, "")->status, ==, 0);
  assert_rows (fixture->path, "SELECT name FROM dungeons", "new\na.in #1");
  g_object_unref (meanwhile.editor);
}

static void
test_open_transaction_is_no_work (Fixture *fixture)
{
  GSubprocess *holder = hold_transaction (fixture->path, "BEGIN IMMEDIATE");

  g_free (run_tool (ARGUMENTS ("touch", "-d", "1 hour ago", fixture->path)));
  g_assert_false (is_holder_at_work (fixture->path));
  end_transaction (holder);
  g_assert_false (is_holder_at_work (fixture->path));
}

/* Its grids are partly known, partly new, and partly repeated. */
static void
test_twins (Fixture *fixture)
{
  g_autoptr (UcImportReport) report = NULL;

  add_dungeon (fixture, TRAPPED, "old");
  report =
    import_text (fixture, CORRIDOR TRAPPED TWO_LEVELS CORRIDOR, &(UcImportOptions){ "a" }, NULL);
  g_assert_cmpint (report->n_duplicates, ==, 2);
  assert_rows (fixture->path, "SELECT count(*) FROM grids; SELECT count(*) FROM solutions", "3\n3");
  g_assert_cmpstr (ON_ARCHIVE ("export", "--collection", "a")->out, ==,
                   CORRIDOR TRAPPED TWO_LEVELS CORRIDOR "0 0 0\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/import/collections", test_collections);
  add_archive_test ("/import/faults-and-mending", test_faults_and_mending);
  add_archive_test ("/import/fault-text-in-one-line", test_fault_text_in_one_line);
  add_archive_test ("/import/cancel", test_cancel);
  add_archive_test ("/import/cancel-in-commit", test_cancel_in_commit);
  add_archive_test ("/import/twins", test_twins);
  add_archive_test ("/import/others-wait", test_others_wait);
  add_archive_test ("/import/open-transaction-is-no-work", test_open_transaction_is_no_work);
  add_archive_test ("/import/reading-holds-no-lock", test_reading_holds_no_lock);
  return g_test_run ();
}
