#include "uc-standings.h"

#include "uc-csv.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static double
look_up_score (const UcAssignmentSummary *summary, const char *name)
{
  const double *score = summary != NULL ? g_hash_table_lookup (summary->scores, name) : NULL;

  return score != NULL ? *score : -1;
}

static int
compare_standings (gconstpointer a, gconstpointer b)
{
  return uc_text_compare (((const UcStanding *) a)->name, ((const UcStanding *) b)->name);
}

GArray *
uc_standings_list (const UcAssignment *assignment, const UcAssignmentSummary *earlier)
{
  GArray *standings = g_array_new (FALSE, FALSE, sizeof (UcStanding));
  g_autofree const char **names =
    earlier != NULL ? (const char **) g_hash_table_get_keys_as_array (earlier->scores, NULL) : NULL;

  for (guint i = 0; i < assignment->students->len; i++) {
    const UcStudent *student = assignment->students->pdata[i];
    const UcGrade *grade = uc_student_get_grade (student, assignment->rules);
    const UcStanding standing = { student->name, student, grade,
                                  grade != NULL ? uc_grade_get_score (grade) : -1,
                                  look_up_score (earlier, student->name) };

    g_array_append_val (standings, standing);
  }
  for (const char **name = names; name != NULL && *name != NULL; name++)
    if (uc_assignment_find_student (assignment, *name) == NULL)
      g_array_append_vals (standings,
                           &(UcStanding){ *name, .score = -1, look_up_score (earlier, *name) }, 1);
  if (standings->len > assignment->students->len)
    g_array_sort (standings, compare_standings);
  return standings;
}

const UcAssignmentSummary *
uc_standings_find_earlier (const UcAssignment *assignment, const GPtrArray *summaries)
{
  const UcAssignmentSummary *found = NULL;

  for (guint i = 0; i < summaries->len; i++) {
    const UcAssignmentSummary *summary = summaries->pdata[i];
    guint n_shared = 0;

    if (g_str_equal (summary->uuid, assignment->uuid))
      break;
    for (guint j = 0; j < assignment->students->len; j++)
      n_shared += g_hash_table_contains (
        summary->scores, ((const UcStudent *) assignment->students->pdata[j])->name);
    if (n_shared > 0 && 2 * n_shared >= assignment->students->len)
      found = summary;
  }
  return found;
}

const char *
uc_standing_get_code (const UcStanding *self)
{
  return self->score >= 0 ? uc_verdict_get_code (uc_grade_summarize (self->grade).verdict) : NULL;
}

UcCause
uc_standing_get_cause (const UcStanding *self)
{
  return self->grade != NULL && self->grade->reason != NULL ? self->grade->reason->cause
                                                            : UC_CAUSE_NONE;
}

const char *
uc_standing_get_title (const UcStanding *self)
{
  if (self->grade != NULL && self->grade->program->refusal != NULL && self->score < 0)
    return _ ("Source Refused");
  if (self->grade != NULL && uc_grade_is_stopped (self->grade) && self->score < 0)
    return _ ("Not Finished");
  if (self->grade != NULL)
    return self->score < 0 && self->grade->state == UC_GRADE_DONE
             ? _ ("Not Judged")
             : uc_grade_get_title (self->grade);
  if (self->student == NULL || *self->student->origin == '\0')
    return _ ("Nothing Handed In");
  return self->student->absence == UC_ABSENCE_ONLY_EXE      ? _ ("Only an .exe")
         : self->student->absence == UC_ABSENCE_ONLY_PACKED ? _ ("Only a Packed File")
                                                            : _ ("No Source");
}

char *
uc_standing_explain (const UcStanding *self)
{
  if (self->grade != NULL)
    return uc_grade_explain (self->grade);
  if (self->student == NULL || *self->student->origin == '\0')
    return g_strdup (_ ("No folder or file with this name was handed in for this assignment."));
  switch (self->student->absence) {
  case UC_ABSENCE_ONLY_EXE:
    return g_strdup (_ ("Only a program for Windows was handed in. Judging needs its source, such "
                        "as the .cpp file that it was made from."));
  case UC_ABSENCE_ONLY_PACKED:
    return g_strdup (
      _ ("Only a packed file was handed in. Its source can be judged once it is unpacked."));
  default:
    return g_strdup (_ ("No source in C, C++, Python, Java or Pascal was handed in."));
  }
}

gboolean
uc_standing_get_change (const UcStanding *self, double *change)
{
  *change = self->score - self->previous;
  return self->score >= 0 && self->previous >= 0;
}

/* Only a program that passes every test has 100. */
static double
round_score (double score)
{
  return score < 100 ? MIN (round (score), 99) : 100;
}

char *
uc_score_format (double score)
{
  return score >= 0 ? g_strdup_printf ("%.0f", round_score (score)) : g_strdup ("");
}

char *
uc_standing_format_change (const UcStanding *self)
{
  double change;

  if (!uc_standing_get_change (self, &change))
    return g_strdup ("");
  /* That of the two scores as they are shown. */
  change = round_score (self->score) - round_score (self->previous);
  return g_strdup_printf ("%s%.0f", change > 0 ? "+" : change < 0 ? "−" : "±", fabs (change));
}

static gsize
measure_example (const UcGrade *grade)
{
  const UcTestFile *smallest = uc_grade_get_smallest (grade);

  return smallest != NULL ? g_bytes_get_size (smallest->input) : G_MAXSIZE;
}

static int
compare_tallies (gconstpointer a, gconstpointer b)
{
  const UcTally *first = a;
  const UcTally *second = b;

  if ((first->cause == UC_CAUSE_NONE) != (second->cause == UC_CAUSE_NONE))
    return first->cause == UC_CAUSE_NONE ? 1 : -1;
  return second->count - first->count;
}

GArray *
uc_standings_tally (const GArray *standings)
{
  GArray *tallies = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (UcTally)), UC_N_CAUSES);

  for (guint i = 0; i < standings->len; i++) {
    const UcStanding *standing = &g_array_index (standings, UcStanding, i);
    UcTally *tally = &g_array_index (tallies, UcTally, uc_standing_get_cause (standing));

    if (standing->grade == NULL || standing->grade->reason == NULL)
      continue;
    tally->cause = uc_standing_get_cause (standing);
    if (tally->count++ == 0 || measure_example (standing->grade) < measure_example (tally->example))
      tally->example = standing->grade;
  }
  for (guint i = tallies->len; i-- > 0;)
    if (g_array_index (tallies, UcTally, i).count == 0)
      g_array_remove_index (tallies, i);
  g_array_sort (tallies, compare_tallies);
  return tallies;
}

char *
uc_tally_describe (const UcTally *self)
{
  /* Translators: a number of students, and what they did, such as "did not compile". */
  return g_strdup_printf (C_ ("students and their mistake", "%d %s"), self->count,
                          uc_cause_describe (self->cause));
}

static void
add_row (GString *text, const UcStanding *standing, UcTableFlags flags)
{
  const UcCause cause = uc_standing_get_cause (standing);
  g_autofree char *explanation = uc_standing_explain (standing);
  g_autofree char *comment = g_strdup (standing->student != NULL ? standing->student->comment : "");
  double change;
  const gboolean has_change = uc_standing_get_change (standing, &change);

  uc_csv_add_name (text, standing->name);
  uc_csv_add_text (text, uc_standing_get_code (standing));
  uc_csv_add_number (text, "%.4g", standing->score, standing->score >= 0);
  if (flags & UC_TABLE_COMPARED) {
    uc_csv_add_number (text, "%.4g", standing->previous, standing->previous >= 0);
    uc_csv_add_number (text, "%.4g", change, has_change);
  }
  uc_csv_add_text (text, flags & UC_TABLE_TRANSLATED && cause != UC_CAUSE_NONE
                           ? uc_cause_describe (cause)
                           : uc_cause_get_id (cause));
  uc_csv_add_text (text, standing->grade != NULL ? standing->grade->program->name : NULL);
  uc_csv_add_text (text, explanation);
  uc_csv_add_text (text, g_strdelimit (comment, "\t\r\n", ' '));
  uc_csv_end_line (text);
}

char *
uc_standings_to_csv (const GArray *standings, UcTableFlags flags)
{
  static const char *const columns[] = {
    NC_ ("column", "student"),  NC_ ("column", "verdict"), NC_ ("column", "score"),
    NC_ ("column", "previous"), NC_ ("column", "change"),  NC_ ("column", "cause"),
    NC_ ("column", "program"),  NC_ ("column", "note"),    NC_ ("column", "comment"),
  };
  GString *text = g_string_new (UC_BYTE_ORDER_MARK);

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    if (flags & UC_TABLE_COMPARED ||
        !(g_str_equal (columns[i], "previous") || g_str_equal (columns[i], "change")))
      uc_csv_add_text (text, flags & UC_TABLE_TRANSLATED
                               ? g_dpgettext2 (GETTEXT_PACKAGE, "column", columns[i])
                               : columns[i]);
  uc_csv_end_line (text);
  for (guint i = 0; i < standings->len; i++)
    add_row (text, &g_array_index (standings, UcStanding, i), flags);
  return g_string_free (text, FALSE);
}
