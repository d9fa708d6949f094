#include "uc-standard-set.h"

#include "uc-classic-set.h"

typedef struct {
  UcSource source;
  guint64 seed;
  UcTraits missing; /* 0 for the whole set. */
  int next_test;
  GPtrArray *dungeons;
  char *test_name;
} StandardSet;

/* A test that the set leaves out has no dungeons. */
static void
make_test (StandardSet *self, int index)
{
  const UcProblem *problem = self->source.notes.problem;
  const gboolean is_classic = uc_classic_set_suits (problem);
  const guint64 seed = self->seed * UC_STANDARD_SET_SIZE + (guint) index;
  const UcTraits supplied =
    self->missing & (is_classic ? uc_classic_set_get_supplies (index)
                                : uc_scaled_set_get_supplies (problem, index));

  g_ptr_array_set_size (self->dungeons, 0);
  self->source.number = 0;
  if (self->missing != 0 && supplied == 0)
    return;

  g_ptr_array_unref (self->dungeons);
  self->dungeons = is_classic ? uc_classic_set_make_test (index, seed)
                              : uc_scaled_set_make_test (problem, index, seed);
  g_free (self->test_name);
  self->test_name = supplied != 0 ? g_strdup (uc_trait_get_name (g_bit_nth_lsf (supplied, -1)))
                                  : g_strdup_printf ("%d", index + 1);
  self->source.test = (UcTest){ self->test_name, index, UC_STANDARD_SET_SIZE };
}

static gboolean
next (UcSource *source, UcContent **content, GError **error)
{
  StandardSet *self = (StandardSet *) source;
  g_autofree char *name = NULL;

  while (source->number == self->dungeons->len && self->next_test < UC_STANDARD_SET_SIZE)
    make_test (self, self->next_test++);
  if (source->number == self->dungeons->len)
    return TRUE;

  source->progress = (double) self->next_test / UC_STANDARD_SET_SIZE;
  name = g_strdup_printf ("%s.in #%" G_GINT64_FORMAT, self->test_name, source->number + 1);
  *content = uc_content_new (self->dungeons->pdata[source->number++], name, "", "");
  return TRUE;
}

static void
clear (UcSource *source)
{
  g_ptr_array_unref (((StandardSet *) source)->dungeons);
  g_free (((StandardSet *) source)->test_name);
}

UcSource *
uc_standard_set_new_for_traits (const UcProblem *problem, guint64 seed, UcTraits missing)
{
  static const UcSourceKind kind = { next, clear };
  StandardSet *self = uc_source_new (&kind, sizeof *self);

  self->source.notes.problem = problem;
  self->seed = seed;
  self->missing = missing;
  self->dungeons = g_ptr_array_new ();
  return &self->source;
}

UcSource *
uc_standard_set_new (const UcProblem *problem, guint64 seed)
{
  return uc_standard_set_new_for_traits (problem, seed, 0);
}
