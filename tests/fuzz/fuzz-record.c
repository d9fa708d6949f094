/* The records of an assignment are refused, or give what can be packed again. */

#include "uc-fuzz.h"
#include "uc-records.h"

static void
check_tests (GBytes *record)
{
  g_autoptr (GPtrArray) tests = uc_record_unpack_tests (record);
  g_autoptr (GBytes) packed = tests != NULL ? uc_record_pack_tests (tests) : NULL;
  g_autoptr (GPtrArray) again = packed != NULL ? uc_record_unpack_tests (packed) : NULL;

  g_assert (tests == NULL || (again != NULL && again->len == tests->len));
}

static void
check_work (GBytes *record, const UcRules *rules)
{
  static GPtrArray *tests;
  g_autoptr (UcAssignment) assignment = NULL;
  UcStudent *student;

  if (tests == NULL)
    tests = uc_test_files_new_standard (uc_problem_get_default ());
  assignment = uc_assignment_new ("fuzzed", rules, tests, NULL);
  student = uc_assignment_ensure_student (assignment, "student");
  uc_record_unpack_work (record, assignment, student, TRUE);
  g_bytes_unref (uc_record_pack_work (student));
  uc_student_get_grade (student, rules);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  const UcRules usual = uc_rules_for_problem (uc_problem_get_default ());
  g_autoptr (GBytes) record = g_bytes_new (data, size);
  g_autofree char *collection = NULL;
  G_GNUC_UNUSED g_autoptr (UcRules) rules = uc_record_unpack_rules (record, &collection);

  check_tests (record);
  check_work (record, &usual);
  return 0;
}
