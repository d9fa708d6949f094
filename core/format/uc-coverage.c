#include "uc-coverage.h"

#include "uc-judge-exporter.h"

#include <glib/gi18n-lib.h>

typedef struct {
  int index;
  char *name;
  UcTestTraits found;
} Test;

typedef struct {
  UcSink sink;
  GArray *tests;
  guint thin_axes;
  guint flat_axes;
} Coverage;

static gboolean
begin_test (UcSink *sink, UcTest test, GError **error)
{
  g_array_append_vals (((Coverage *) sink)->tests,
                       &(Test){ test.index, g_strdup (test.name), { sink->problem } }, 1);
  return TRUE;
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Coverage *self = (Coverage *) sink;
  UcTestTraits *found = &g_array_index (self->tests, Test, self->tests->len - 1).found;

  if (!uc_check_expressible (sink->problem, content, found->n_dungeons + 1, error))
    return FALSE;
  uc_test_traits_add (found, content->dungeon);
  self->thin_axes |= found->thin_axes;
  self->flat_axes |= found->flat_axes;
  return TRUE;
}

static int
compare_tests (gconstpointer a, gconstpointer b)
{
  return ((const Test *) a)->index - ((const Test *) b)->index;
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  g_array_sort (((Coverage *) sink)->tests, compare_tests);
  return TRUE;
}

static void
coverage_free (UcSink *sink)
{
  g_autofree Coverage *self = (Coverage *) sink;

  for (guint i = 0; i < self->tests->len; i++)
    g_free (g_array_index (self->tests, Test, i).name);
  g_array_unref (self->tests);
}

UcSink *
uc_coverage_new (const UcProblem *problem)
{
  static const UcSinkKind kind = { add, finish, coverage_free, begin_test };
  const Coverage coverage = { { &kind, .problem = problem },
                              g_array_new (FALSE, FALSE, sizeof (Test)) };

  return g_memdup2 (&coverage, sizeof coverage);
}

GPtrArray *
uc_coverage_list_tests (const UcSink *sink, UcTrait trait)
{
  const Coverage *self = (const Coverage *) sink;
  GPtrArray *names = g_ptr_array_new ();

  if ((trait == UC_TRAIT_THIN && self->thin_axes != uc_problem_get_axes (sink->problem)) ||
      (trait == UC_TRAIT_FLAT && self->flat_axes != uc_problem_get_axes (sink->problem)))
    return names;
  for (guint i = 0; i < self->tests->len; i++)
    if (uc_traits_contain (g_array_index (self->tests, Test, i).found.traits, trait))
      g_ptr_array_add (names, g_array_index (self->tests, Test, i).name);
  return names;
}

UcTraits
uc_coverage_find_missing (const UcSink *sink)
{
  UcTraits missing = 0;

  for (UcTrait trait = UC_TRAIT_ONE_MINUTE; trait <= UC_TRAIT_MANY_SMALL; trait++) {
    g_autoptr (GPtrArray) names = uc_coverage_list_tests (sink, trait);

    missing |= (UcTraits) (names->len == 0) << trait;
  }
  return missing & uc_traits_get_possible (sink->problem);
}

char *
uc_coverage_describe_tests (const GPtrArray *tests)
{
  enum { MAX_NAMED = 6 };
  g_autoptr (GString) names = g_string_new (NULL);

  if (tests->len == 0)
    return g_strdup (_ ("Missing"));
  for (guint i = 0; i < MIN (tests->len, MAX_NAMED); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? _ (", ") : "", (const char *) tests->pdata[i]);
  if (tests->len > MAX_NAMED)
    return g_strdup_printf (_ ("Tests %s and %u more"), names->str, tests->len - MAX_NAMED);
  return g_strdup_printf (tests->len == 1 ? _ ("Test %s") : _ ("Tests %s"), names->str);
}
