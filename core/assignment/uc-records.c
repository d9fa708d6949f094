#include "uc-records.h"

#include "uc-encoding.h"
#include "uc-error.h"
#include "uc-packing.h"
#include "uc-problems.h"
#include "uc-sources.h"

#include <glib/gi18n-lib.h>

/* The name and key file. A shipped problem has only its name, as it has in a collection. */
#define PROBLEM "(ss)"
/* The size, start, exit and cells, as in UcPacked. */
#define DUNGEON "((iii)iiay)"
/* The name, spacing and dungeons, and the input unless it follows from those. */
#define TEST "(s(iiii)a" DUNGEON "ay)"
#define TESTS "(" PROBLEM "a" TEST ")"
/* As in UcRules, and then the collection. */
#define RULES "(" PROBLEM "dimsmsmsbbms)"
/* The verdict, number, expected, got, ending, output, messages, time and memory. */
#define ATTEMPT "(simsmsmsaymsxx)"
#define RUN "(" TEST ATTEMPT ")"
/* The minutes and pieces of the route, whether each cell is unreached, and the missing move. */
#define OWN_SEARCH "(iayay((iii)ii))"
/* The cause, line, explanation, remark, whether it is intermittent, the example and its search. */
#define REASON "(msismsbm" RUN "m" OWN_SEARCH ")"
/* The name, whether it is an executable, the content or else the refusal, and the headers. */
#define PROGRAM \
  "(sbayms" \
  "a(say))"
/* Whether it was stopped, any other error, and the rest as in UcGrade. */
#define RESULTS "(bmsmsbmsa" ATTEMPT "im" RUN "bm" REASON ")"
/* The absence, origin and chosen program, and each program with its results. */
#define WORK \
  "(isms" \
  "a(" PROGRAM RESULTS "))"

enum { MAX_RECORD = 512 * 1024 * 1024 };

/* Packing. Each function gives a floating value. */

static GVariant *
pack_bytes (GBytes *bytes)
{
  return bytes != NULL ? g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE)
                       : g_variant_new_array (G_VARIANT_TYPE_BYTE, NULL, 0);
}

static GVariant *
pack_problem (const UcProblem *problem)
{
  return g_variant_new (PROBLEM, problem->name, problem->is_shipped ? "" : problem->text);
}

static GVariant *
pack_test (const UcTestFile *test)
{
  GVariantBuilder dungeons = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" DUNGEON));
  g_autoptr (GBytes) usual = uc_write_input (test->problem, test->spacing, test->dungeons);
  const UcSpacing spacing = test->spacing;

  for (guint i = 0; i < test->dungeons->len; i++) {
    g_auto (UcPacked) packed = { 0 };

    uc_packed_init (&packed, test->dungeons->pdata[i]);
    g_variant_builder_add (&dungeons, "((iii)ii@ay)", packed.size.levels, packed.size.rows,
                           packed.size.columns, packed.start, packed.exit,
                           pack_bytes (packed.cells));
  }
  return g_variant_new ("(s(iiii)a" DUNGEON "@ay)", test->name != NULL ? test->name : "",
                        spacing.after_header, spacing.between_levels, spacing.between_dungeons,
                        spacing.before_end, &dungeons,
                        pack_bytes (g_bytes_equal (usual, test->input) ? NULL : test->input));
}

static GVariant *
pack_attempt (const UcAttempt *whole, gboolean has_output)
{
  g_autoptr (UcAttempt) attempt = uc_attempt_abridge (whole);

  return g_variant_new ("(simsmsms@aymsxx)", uc_verdict_get_code (attempt->verdict),
                        attempt->number, attempt->expected, attempt->got, attempt->ending,
                        pack_bytes (has_output ? attempt->output : NULL), attempt->messages,
                        attempt->cpu_ms, attempt->peak_memory);
}

static GVariant *
pack_run (const UcAttempt *attempt)
{
  return attempt != NULL ? g_variant_new ("(@" TEST "@" ATTEMPT ")", pack_test (attempt->test),
                                          pack_attempt (attempt, TRUE))
                         : NULL;
}

static GVariant *
pack_own_search (const UcOwnSearch *own)
{
  const UcSolution *solution = uc_route_get_solution (own->route);
  const int n_cells = own->unreached != NULL ? uc_size_count_cells (own->unreached->size) : 0;
  g_autoptr (GByteArray) unreached = g_byte_array_set_size (g_byte_array_new (), n_cells);
  const UcRun move = own->missing_move;

  for (int i = 0; i < n_cells; i++)
    unreached->data[i] =
      uc_region_contains (own->unreached, uc_size_cell_at (own->unreached->size, i));
  return g_variant_new (
    "(i@ay@ay((iii)ii))", uc_solution_get_minutes (solution),
    pack_bytes (uc_solution_get_pieces (solution)),
    g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, unreached->data, n_cells, 1), move.from.level,
    move.from.row, move.from.column, move.direction, move.length);
}

static GVariant *
pack_reason (const UcReason *reason)
{
  return g_variant_new ("(msismsbm@" RUN "m@" OWN_SEARCH ")", uc_cause_get_id (reason->cause),
                        reason->line, reason->explanation, reason->remark, reason->is_intermittent,
                        pack_run (reason->example),
                        reason->own.route != NULL ? pack_own_search (&reason->own) : NULL);
}

static GVariant *
pack_program (const UcProgram *program)
{
  const gboolean is_executable = program->language == &uc_language_executable;
  g_autoptr (GList) names =
    g_list_sort (g_hash_table_get_keys (program->headers), (GCompareFunc) strcmp);
  GVariantBuilder headers = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(say)"));

  for (const GList *name = names; name != NULL; name = name->next)
    g_variant_builder_add (&headers, "(s@ay)", name->data,
                           pack_bytes (g_hash_table_lookup (program->headers, name->data)));
  return g_variant_new ("(sb@aymsa(say))", program->name, is_executable,
                        pack_bytes (is_executable ? NULL : program->content),
                        is_executable ? NULL : program->refusal, &headers);
}

static GVariant *
pack_results (const UcGrade *grade)
{
  const gboolean is_stopped = grade->state != UC_GRADE_DONE || uc_grade_is_stopped (grade);
  GVariantBuilder attempts = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" ATTEMPT));
  g_autofree char *error =
    !is_stopped && grade->error != NULL ? g_utf8_make_valid (grade->error->message, -1) : NULL;

  for (guint i = 0; i < grade->attempts->len; i++)
    g_variant_builder_add_value (&attempts, pack_attempt (grade->attempts->pdata[i], FALSE));
  return g_variant_new ("(bmsmsbmsa" ATTEMPT "im@" RUN "bm@" REASON ")", is_stopped, error,
                        grade->standard, grade->needs_standard, grade->compiler_messages, &attempts,
                        grade->n_small, pack_run (grade->small_failure), grade->lacks_checked_build,
                        grade->reason != NULL ? pack_reason (grade->reason) : NULL);
}

static GVariant *
make_little_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (value) : g_variant_ref (value);
}

static GBytes *
to_record (GVariant *floating)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (floating);
  g_autoptr (GVariant) portable = make_little_endian (value);

  return g_variant_get_data_as_bytes (portable);
}

GBytes *
uc_record_pack_tests (const GPtrArray *tests)
{
  GVariantBuilder packed = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" TEST));

  for (guint i = 0; i < tests->len; i++)
    g_variant_builder_add_value (&packed, pack_test (tests->pdata[i]));
  return to_record (g_variant_new ("(@" PROBLEM "a" TEST ")",
                                   pack_problem (((const UcTestFile *) tests->pdata[0])->problem),
                                   &packed));
}

GBytes *
uc_record_pack_rules (const UcAssignment *assignment)
{
  const UcRules *rules = assignment->rules;
  g_autofree char *flags = rules->flags != NULL ? g_utf8_make_valid (rules->flags, -1) : NULL;

  return to_record (g_variant_new ("(@" PROBLEM "dimsmsmsbbms)", pack_problem (rules->problem),
                                   rules->seconds, rules->megabytes, rules->files, flags,
                                   rules->encoding, rules->is_contest, rules->has_standard_set,
                                   assignment->collection));
}

GBytes *
uc_record_pack_work (const UcStudent *student)
{
  GVariantBuilder grades = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(" PROGRAM RESULTS ")"));

  for (guint i = 0; i < student->grades->len; i++) {
    const UcGrade *grade = student->grades->pdata[i];

    g_variant_builder_add (&grades, "(@" PROGRAM "@" RESULTS ")", pack_program (grade->program),
                           pack_results (grade));
  }
  return to_record (
    g_variant_new (WORK, student->absence, student->origin, student->chosen, &grades));
}

/* Takes over @record. */
static void
add_to_digest (GChecksum *digest, GBytes *record)
{
  g_checksum_update (digest, g_bytes_get_data (record, NULL), (gssize) g_bytes_get_size (record));
  g_bytes_unref (record);
}

char *
uc_record_digest (const UcAssignment *assignment)
{
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);

  add_to_digest (digest, uc_record_pack_tests (assignment->tests));
  add_to_digest (digest, uc_record_pack_rules (assignment));
  for (guint i = 0; i < assignment->students->len; i++) {
    const UcStudent *student = assignment->students->pdata[i];

    add_to_digest (digest, to_record (g_variant_new ("(ss)", student->name, student->comment)));
    add_to_digest (digest, uc_record_pack_work (student));
  }
  return g_strdup (g_checksum_get_string (digest));
}

/* Takes over @converter. */
static GBytes *
convert (GBytes *bytes, gpointer converter)
{
  enum { BLOCK_SIZE = 1 << 14 };
  g_autoptr (GConverter) owned = converter;
  g_autoptr (GInputStream) raw = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (raw, owned);
  g_autoptr (GByteArray) result = g_byte_array_new ();
  guint8 block[BLOCK_SIZE];
  gssize got;

  while ((got = g_input_stream_read (stream, block, BLOCK_SIZE, NULL, NULL)) > 0 &&
         result->len < MAX_RECORD)
    g_byte_array_append (result, block, got);
  return got == 0 && result->len > 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&result))
                                     : NULL;
}

GBytes *
uc_record_compress (GBytes *record)
{
  return convert (record, g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1));
}

GBytes *
uc_record_expand (GBytes *stored)
{
  return convert (stored, g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB));
}

/* Unpacking. GVariant makes a value of the right type out of any bytes, so what is left to check is
 * what the types cannot say. */

static GVariant *
from_record (GBytes *record, const char *type)
{
  g_autoptr (GVariant) value =
    g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (type), record, FALSE));

  return make_little_endian (value);
}

static const UcProblem *
unpack_problem (GVariant *parent)
{
  g_autoptr (GBytes) key_file = NULL;
  const char *name;
  const char *text;

  g_variant_get_child (parent, 0, "(&s&s)", &name, &text);
  key_file = g_bytes_new (text, strlen (text));
  return *text != '\0' ? uc_problem_parse (name, key_file, name, NULL) : uc_problem_find (name);
}

static GBytes *
unpack_bytes (GVariant *parent, gsize index)
{
  g_autoptr (GVariant) child = g_variant_get_child_value (parent, index);

  return g_bytes_new (g_variant_get_data (child), g_variant_get_size (child));
}

static gboolean
is_sound_spacing (UcSpacing spacing)
{
  enum { MOST = 1000 * 1000 };

  return (guint) spacing.after_header < MOST && (guint) spacing.between_levels < MOST &&
         (guint) spacing.between_dungeons < MOST && (guint) spacing.before_end < MOST;
}

static UcTestFile *
unpack_test (GVariant *value, const UcProblem *problem)
{
  g_autoptr (GPtrArray) dungeons = uc_dungeon_array_new ();
  g_autoptr (GVariant) list = NULL;
  g_autoptr (GBytes) input = unpack_bytes (value, 3);
  UcTestFile *test;
  UcSpacing spacing;
  const char *name;

  g_variant_get (value, "(&s(iiii)@a" DUNGEON "ay)", &name, &spacing.after_header,
                 &spacing.between_levels, &spacing.between_dungeons, &spacing.before_end, &list,
                 NULL);
  for (gsize i = 0; i < g_variant_n_children (list); i++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (list, i);
    g_auto (UcPacked) packed = { .cells = unpack_bytes (child, 3) };
    UcDungeon *dungeon;

    g_variant_get (child, DUNGEON, &packed.size.levels, &packed.size.rows, &packed.size.columns,
                   &packed.start, &packed.exit, NULL);
    dungeon = uc_packed_decode (&packed, NULL);
    if (dungeon == NULL)
      return NULL;
    g_ptr_array_add (dungeons, dungeon);
  }
  test = dungeons->len > 0 && is_sound_spacing (spacing)
           ? uc_test_file_new (problem, name, dungeons, spacing, NULL, NULL)
           : NULL;
  if (test != NULL && g_bytes_get_size (input) > 0) {
    g_bytes_unref (test->input);
    test->input = g_steal_pointer (&input);
  }
  return test;
}

GPtrArray *
uc_record_unpack_tests (GBytes *record)
{
  g_autoptr (GVariant) value = from_record (record, TESTS);
  g_autoptr (GVariant) list = g_variant_get_child_value (value, 1);
  g_autoptr (GPtrArray) tests =
    g_ptr_array_new_with_free_func ((GDestroyNotify) uc_test_file_unref);
  const UcProblem *problem = unpack_problem (value);

  for (gsize i = 0; problem != NULL && i < g_variant_n_children (list); i++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (list, i);
    UcTestFile *test = unpack_test (child, problem);

    if (test == NULL)
      return NULL;
    g_ptr_array_add (tests, test);
  }
  return tests->len > 0 ? g_steal_pointer (&tests) : NULL;
}

UcRules *
uc_record_unpack_rules (GBytes *record, char **collection)
{
  g_autoptr (GVariant) value = from_record (record, RULES);
  g_autoptr (UcRules) rules = g_new0 (UcRules, 1);

  rules->problem = unpack_problem (value);
  g_variant_get (value, RULES, NULL, NULL, &rules->seconds, &rules->megabytes, &rules->files,
                 &rules->flags, &rules->encoding, &rules->is_contest, &rules->has_standard_set,
                 collection);
  if (rules->problem == NULL || !(rules->seconds > 0 && rules->seconds <= UC_MAX_JUDGE_SECONDS) ||
      rules->megabytes < 1 || rules->megabytes > UC_MAX_JUDGE_MEGABYTES ||
      !uc_rules_check_files (rules->files, NULL) || !uc_rules_check_flags (rules->flags, NULL) ||
      !uc_encoding_check (rules->encoding, NULL))
    return NULL;
  return g_steal_pointer (&rules);
}

static UcAttempt *
unpack_attempt (GVariant *value, const UcTestFile *test)
{
  g_autoptr (UcAttempt) attempt = g_atomic_rc_box_new0 (UcAttempt);
  const char *code;

  attempt->test = uc_test_file_ref (test);
  attempt->output = unpack_bytes (value, 5);
  g_variant_get (value, "(&simsmsmsaymsxx)", &code, &attempt->number, &attempt->expected,
                 &attempt->got, &attempt->ending, NULL, &attempt->messages, &attempt->cpu_ms,
                 &attempt->peak_memory);
  return uc_verdict_from_code (code, &attempt->verdict) &&
             (guint) attempt->number <= test->dungeons->len
           ? g_steal_pointer (&attempt)
           : NULL;
}

/* @value may be NULL. */
static UcAttempt *
unpack_run (GVariant *value, const UcProblem *problem)
{
  g_autoptr (GVariant) packed_test = value != NULL ? g_variant_get_child_value (value, 0) : NULL;
  g_autoptr (GVariant) packed_attempt = value != NULL ? g_variant_get_child_value (value, 1) : NULL;
  g_autoptr (UcTestFile) test = value != NULL ? unpack_test (packed_test, problem) : NULL;

  return test != NULL ? unpack_attempt (packed_attempt, test) : NULL;
}

static void
unpack_own_search (GVariant *value, const UcDungeon *dungeon, UcOwnSearch *own)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autoptr (GBytes) pieces = unpack_bytes (value, 1);
  g_autoptr (GBytes) unreached = unpack_bytes (value, 2);
  g_autoptr (UcSolution) solution = NULL;
  UcRun move;
  int minutes;

  g_variant_get (value, OWN_SEARCH, &minutes, NULL, NULL, &move.from.level, &move.from.row,
                 &move.from.column, &move.direction, &move.length);
  solution = uc_solution_decode (dungeon, minutes, pieces);
  if (solution == NULL)
    return;
  own->route = uc_route_new (dungeon, solution);
  if (move.length == 1 && (guint) move.direction <= UC_DOWN && uc_size_contains (size, move.from) &&
      uc_size_contains (size, uc_run_get_end (move)))
    own->missing_move = move;
  if (g_bytes_get_size (unreached) != (gsize) uc_size_count_cells (size))
    return;
  own->unreached = uc_region_new (size);
  for (int i = 0; i < uc_size_count_cells (size); i++)
    uc_region_set (own->unreached, uc_size_cell_at (size, i),
                   ((const guint8 *) g_bytes_get_data (unreached, NULL))[i] != 0);
}

static UcReason *
unpack_reason (GVariant *value, const UcProblem *problem)
{
  UcReason *reason = uc_reason_new ();
  g_autoptr (GVariant) example = NULL;
  g_autoptr (GVariant) own = NULL;
  const GPtrArray *dungeons;
  const char *cause;

  g_variant_get (value, "(m&sismsbm@" RUN "m@" OWN_SEARCH ")", &cause, &reason->line,
                 &reason->explanation, &reason->remark, &reason->is_intermittent, &example, &own);
  reason->cause = uc_cause_from_id (cause);
  reason->example = unpack_run (example, problem);
  if (reason->example == NULL)
    return reason;
  dungeons = reason->example->test->dungeons;
  for (guint i = 0; i < dungeons->len; i++)
    g_ptr_array_add (reason->routes, uc_route_find (dungeons->pdata[i], NULL, NULL));
  if (own != NULL)
    unpack_own_search (own, dungeons->pdata[0], &reason->own);
  return reason;
}

static UcProgram *
unpack_program (GVariant *value, const char *student)
{
  g_autoptr (GVariant) headers = NULL;
  const UcLanguage *language;
  UcProgram *program;
  gboolean is_executable;
  const char *name;
  const char *refusal;

  g_variant_get (value, "(&sbaym&s@a(say))", &name, &is_executable, NULL, &refusal, &headers);
  language = is_executable ? &uc_language_executable : uc_language_for_path (name);
  program = uc_program_new (name, student, language != NULL ? language : &uc_language_other);
  program->refusal = g_strdup (
    is_executable ? _ ("an executable is not kept in the archive; add it again") : refusal);
  program->content = program->refusal == NULL ? unpack_bytes (value, 2) : NULL;
  for (gsize i = 0; i < g_variant_n_children (headers); i++) {
    g_autoptr (GVariant) header = g_variant_get_child_value (headers, i);
    char *header_name;

    g_variant_get_child (header, 0, "s", &header_name);
    g_hash_table_insert (program->headers, header_name, unpack_bytes (header, 1));
  }
  return program;
}

static gboolean
unpack_results (GVariant *value, UcGrade *grade, const UcProblem *problem)
{
  g_autoptr (GVariant) attempts = NULL;
  g_autoptr (GVariant) small = NULL;
  g_autoptr (GVariant) reason = NULL;
  gboolean is_stopped;
  const char *error;
  const char *standard;

  g_variant_get (value, "(bm&sm&sbms@a" ATTEMPT "im@" RUN "bm@" REASON ")", &is_stopped, &error,
                 &standard, &grade->needs_standard, &grade->compiler_messages, &attempts,
                 &grade->n_small, &small, &grade->lacks_checked_build, &reason);
  grade->standard = g_intern_string (standard);
  for (gsize i = 0; i < g_variant_n_children (attempts); i++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (attempts, i);
    UcAttempt *attempt =
      i < grade->tests->len ? unpack_attempt (child, grade->tests->pdata[i]) : NULL;

    if (attempt == NULL)
      return FALSE;
    g_ptr_array_add (grade->attempts, attempt);
  }
  grade->small_failure = unpack_run (small, problem);
  grade->reason = reason != NULL ? unpack_reason (reason, problem) : NULL;
  grade->error = error != NULL ? g_error_new_literal (UC_ERROR, UC_ERROR_INVALID, error) : NULL;
  grade->state = is_stopped ? UC_GRADE_WAITING : UC_GRADE_DONE;
  return TRUE;
}

gboolean
uc_record_unpack_work (GBytes *record, const UcAssignment *assignment, UcStudent *student,
                       gboolean are_valid)
{
  g_autoptr (GVariant) value = from_record (record, WORK);
  g_autoptr (GVariant) grades = NULL;
  gboolean is_whole = TRUE;

  g_free (student->origin);
  g_variant_get (value, "(isms@a(" PROGRAM RESULTS "))", &student->absence, &student->origin,
                 &student->chosen, &grades);
  for (gsize i = 0; i < g_variant_n_children (grades); i++) {
    g_autoptr (GVariant) packed_program = NULL;
    g_autoptr (GVariant) results = NULL;
    g_autoptr (UcProgram) program = NULL;
    UcGrade *grade;

    g_variant_get_child (grades, i, "(@" PROGRAM "@" RESULTS ")", &packed_program, &results);
    program = unpack_program (packed_program, student->name);
    grade = uc_grade_new (program, assignment->tests);
    grade->counts_small = assignment->rules->has_standard_set;
    grade->source = uc_sources_make_text (program, assignment->rules->encoding);
    is_whole &= !are_valid || unpack_results (results, grade, assignment->rules->problem);
    if (grade->state != UC_GRADE_DONE)
      uc_grade_stop (grade);
    g_ptr_array_add (student->grades, grade);
  }
  return is_whole;
}
