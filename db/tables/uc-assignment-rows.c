#include "uc-assignment-rows.h"

#include "uc-packing.h"
#include "uc-problems.h"
#include "uc-records.h"
#include "uc-sql.h"

#include <math.h>

UcId
uc_assignment_rows_find (UcArchive *archive, const char *uuid)
{
  return uc_sql_run (archive, "SELECT id FROM assignments WHERE uuid = ?",
                     UC_VALUES (uc_text (uuid)));
}

UcId
uc_assignment_rows_find_name (UcArchive *archive, const char *name)
{
  return uc_sql_run (archive, "SELECT id FROM assignments WHERE name = ?",
                     UC_VALUES (uc_text (name)));
}

static GBytes *
hash_tests (const GPtrArray *tests)
{
  g_autoptr (GBytes) record = uc_record_pack_tests (tests);

  return uc_hash_record (NULL, 0, record);
}

/* NULL if it is damaged. */
static GBytes *
read_record (UcCursor *row, int column)
{
  g_autoptr (GBytes) stored = uc_cursor_dup_bytes (row, column);

  return uc_record_expand (stored);
}

static GPtrArray *
fetch_tests (UcArchive *archive, GBytes *hash)
{
  g_autoptr (UcCursor) row = uc_sql_select (archive, "SELECT record FROM test_sets WHERE hash = ?",
                                            UC_VALUES (uc_blob (hash)));
  g_autoptr (GBytes) record = uc_sql_next (archive, row) ? read_record (row, 0) : NULL;

  return record != NULL ? uc_record_unpack_tests (record) : NULL;
}

/* @hash is that of its tests. */
static void
fetch_students (UcArchive *archive, UcId id, UcAssignment *assignment, GBytes *hash)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    archive, "SELECT name, comment, record, tests = ?2 FROM students WHERE assignment_id = ?1",
    UC_VALUES (uc_integer (id), uc_blob (hash)));

  while (uc_sql_next (archive, row)) {
    g_autofree char *name = uc_cursor_dup_text (row, 0);
    g_autoptr (GBytes) record = read_record (row, 2);
    const gboolean is_new = uc_assignment_find_student (assignment, name) == NULL;
    UcStudent *student = uc_assignment_ensure_student (assignment, name);

    g_free (student->comment);
    student->comment = uc_cursor_dup_text (row, 1);
    assignment->is_damaged |=
      !is_new || record == NULL ||
      !uc_record_unpack_work (record, assignment, student, sqlite3_column_int (row, 3));
  }
}

UcAssignment *
uc_assignment_rows_fetch (UcArchive *archive, UcId id)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    archive,
    "SELECT uuid, lineage, name, created, revision, tests, rules FROM assignments WHERE id = ?",
    UC_VALUES (uc_integer (id)));

  if (!uc_sql_next (archive, row))
    return NULL;

  g_autoptr (GBytes) hash = uc_cursor_dup_bytes (row, 5);
  g_autoptr (GBytes) packed_rules = read_record (row, 6);
  g_autoptr (GPtrArray) tests = fetch_tests (archive, hash);
  const UcProblem *problem = tests != NULL ? ((const UcTestFile *) tests->pdata[0])->problem : NULL;
  g_autofree char *collection = NULL;
  g_autoptr (UcRules) rules =
    packed_rules != NULL ? uc_record_unpack_rules (packed_rules, &collection) : NULL;
  const gboolean is_damaged = rules == NULL || rules->problem != problem;
  g_autofree char *name = uc_cursor_dup_text (row, 2);
  UcAssignment *self;

  if (rules == NULL) {
    const UcRules usual = uc_rules_for_problem (uc_problem_or_default (problem));

    rules = uc_rules_copy (&usual);
  }
  if (is_damaged) {
    g_autoptr (GPtrArray) standard = NULL;
    g_autoptr (GBytes) standard_hash = NULL;

    rules->problem = problem != NULL ? problem : rules->problem;
    standard = uc_test_files_new_standard (rules->problem);
    standard_hash = hash_tests (standard);
    rules->has_standard_set = tests == NULL || g_bytes_equal (hash, standard_hash);
    if (tests == NULL) {
      tests = g_steal_pointer (&standard);
      g_bytes_unref (hash);
      hash = g_steal_pointer (&standard_hash);
    }
  }
  self = uc_assignment_new (name, rules, tests, rules->has_standard_set ? NULL : collection);
  g_free (self->uuid);
  g_free (self->lineage);
  self->uuid = uc_cursor_dup_text (row, 0);
  self->lineage = uc_cursor_dup_text (row, 1);
  self->created = sqlite3_column_int64 (row, 3);
  self->revision = sqlite3_column_int64 (row, 4);
  self->is_damaged = is_damaged;
  fetch_students (archive, id, self, hash);
  return self;
}

static void
release_tests (UcArchive *archive)
{
  uc_sql_run (archive, "DELETE FROM test_sets WHERE hash NOT IN (SELECT tests FROM assignments)",
              NULL);
}

static char *
make_free_name (UcArchive *archive, const char *wanted)
{
  char *name = g_strdup (wanted);

  for (int number = 2; uc_assignment_rows_find_name (archive, name) != 0; number++) {
    g_free (name);
    name = g_strdup_printf ("%s (%d)", wanted, number);
  }
  return name;
}

static UcId
insert (UcArchive *archive, const UcAssignment *assignment)
{
  g_autofree char *name = make_free_name (archive, assignment->name);

  return uc_sql_insert (
    archive,
    "INSERT INTO assignments (uuid, lineage, name, created, revision, tests, rules)"
    " VALUES (?, ?, ?, ?, ?, x'', x'')",
    UC_VALUES (uc_text (assignment->uuid), uc_text (assignment->lineage), uc_text (name),
               uc_integer (assignment->created), uc_integer (assignment->revision)));
}

/* Tells whether the row had others, and then all results have to be written again. Storing the
 * tests again also mends them. */
static gboolean
put_rules (UcArchive *archive, UcId id, const UcAssignment *assignment, GBytes *hash,
           gboolean mends)
{
  g_autoptr (GBytes) rules = uc_record_pack_rules (assignment);
  g_autoptr (GBytes) stored_rules = uc_record_compress (rules);
  g_autoptr (GBytes) tests = NULL;
  g_autoptr (GBytes) stored_tests = NULL;

  if (!uc_sql_run (archive,
                   "UPDATE assignments SET (tests, rules) = (?2, ?3)"
                   " WHERE id = ?1 AND (tests, rules) != (?2, ?3) RETURNING 1",
                   UC_VALUES (uc_integer (id), uc_blob (hash), uc_blob (stored_rules))) &&
      !mends)
    return FALSE;
  tests = uc_record_pack_tests (assignment->tests);
  stored_tests = uc_record_compress (tests);
  uc_sql_run (archive,
              "INSERT INTO test_sets (hash, record) VALUES (?1, ?2)"
              " ON CONFLICT DO UPDATE SET record = ?2 WHERE record != ?2",
              UC_VALUES (uc_blob (hash), uc_blob (stored_tests)));
  release_tests (archive);
  /* Results under other rules, even if those were another writer's, must not mix with these. */
  uc_sql_run (archive, "UPDATE students SET (verdict, tests) = (NULL, x'') WHERE assignment_id = ?",
              UC_VALUES (uc_integer (id)));
  return TRUE;
}

static void
put_work (UcArchive *archive, UcId id, const UcAssignment *assignment, const UcStudent *student,
          GBytes *hash)
{
  const UcGrade *grade = uc_student_get_grade (student, assignment->rules);
  const double score = grade != NULL ? uc_grade_get_score (grade) : -1;
  const guint n_tests = assignment->tests->len;
  g_autoptr (GBytes) record = uc_record_pack_work (student);
  g_autoptr (GBytes) stored = uc_record_compress (record);

  uc_sql_run (
    archive,
    "INSERT INTO students (assignment_id, name, verdict, points, n_tests, comment, tests, record)"
    " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)"
    " ON CONFLICT DO UPDATE SET (verdict, points, n_tests, tests, record) = (?3, ?4, ?5, ?7, ?8)",
    UC_VALUES (
      uc_integer (id), uc_text (student->name),
      uc_text (score >= 0 ? uc_verdict_get_code (uc_grade_summarize (grade).verdict) : NULL),
      uc_integer (lround (MAX (score, 0) * n_tests / 100)), uc_integer (n_tests),
      uc_text (student->comment), uc_blob (hash), uc_blob (stored)));
}

static gboolean
has_student (UcArchive *archive, UcId id, const UcStudent *student)
{
  return uc_sql_run (archive, "SELECT 1 FROM students WHERE assignment_id = ? AND name = ?",
                     UC_VALUES (uc_integer (id), uc_text (student->name))) != 0;
}

void
uc_assignment_rows_put (UcArchive *archive, const UcAssignment *assignment,
                        const UcAssignment *base)
{
  const UcId found = uc_assignment_rows_find (archive, assignment->uuid);
  const UcId id = found != 0 ? found : insert (archive, assignment);
  g_autoptr (GBytes) hash = hash_tests (assignment->tests);
  const gboolean is_whole = put_rules (archive, id, assignment, hash, base == NULL);

  for (guint i = 0; i < assignment->students->len; i++) {
    const UcStudent *student = assignment->students->pdata[i];
    const UcStudent *old = base != NULL ? uc_assignment_find_student (base, student->name) : NULL;

    if (is_whole || old == NULL || uc_students_differ_in_work (student, old) ||
        !has_student (archive, id, student))
      put_work (archive, id, assignment, student, hash);
    if (!g_str_equal (student->comment, old != NULL ? old->comment : ""))
      uc_sql_run (archive, "UPDATE students SET comment = ? WHERE assignment_id = ? AND name = ?",
                  UC_VALUES (uc_text (student->comment), uc_integer (id), uc_text (student->name)));
  }
  for (guint i = 0; base != NULL && i < base->students->len; i++) {
    const UcStudent *old = base->students->pdata[i];

    if (uc_assignment_find_student (assignment, old->name) == NULL)
      uc_sql_run (archive,
                  "DELETE FROM students WHERE assignment_id = ? AND name = ? AND comment = ?",
                  UC_VALUES (uc_integer (id), uc_text (old->name), uc_text (old->comment)));
  }
  uc_sql_run (archive, "UPDATE assignments SET revision = revision + 1 WHERE id = ?",
              UC_VALUES (uc_integer (id)));
}

void
uc_assignment_rows_delete (UcArchive *archive, UcId id)
{
  uc_sql_run (archive, "DELETE FROM students WHERE assignment_id = ?", UC_VALUES (uc_integer (id)));
  uc_sql_run (archive, "DELETE FROM assignments WHERE id = ?", UC_VALUES (uc_integer (id)));
  release_tests (archive);
}

gboolean
uc_assignment_rows_contain (UcArchive *archive, const UcAssignment *assignment)
{
  g_autoptr (GArray) ids = uc_sql_list_ids (archive, "SELECT id FROM assignments WHERE lineage = ?",
                                            UC_VALUES (uc_text (assignment->lineage)));
  g_autofree char *digest = uc_record_digest (assignment);

  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (UcAssignment) ours =
      uc_assignment_rows_fetch (archive, g_array_index (ids, UcId, i));
    g_autofree char *our_digest = ours != NULL ? uc_record_digest (ours) : NULL;

    if (g_strcmp0 (digest, our_digest) == 0)
      return TRUE;
  }
  return FALSE;
}
