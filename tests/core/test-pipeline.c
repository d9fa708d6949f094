#include "uc-fixtures.h"
#include "uc-pipeline.h"

typedef struct {
  int n_added;
  int n_delivered;
  int n_cleared;
  int refused; /* The number of the item whose delivery fails, or -1. */
} Counts;

typedef struct {
  Counts *counts;
  int number;
  int square;
} Item;

static void
work (gpointer data, gpointer unused)
{
  Item *item = data;

  item->square += item->number * item->number;
}

static gboolean
deliver (gpointer data, gpointer unused)
{
  const Item *item = data;

  g_assert_cmpint (item->number, ==, item->counts->n_delivered++);
  g_assert_cmpint (item->square, ==, item->number * item->number);
  return item->number != item->counts->refused;
}

static void
clear (gpointer data)
{
  ((Item *) data)->counts->n_cleared++;
}

static const UcPipelineKind kind = { sizeof (Item), work, deliver, clear };

/* Each item is worked on once, delivered in order up to a failure, and cleared. */
static void
test_order (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 60; round++) {
    Counts counts = { .refused = round % 2 == 0 ? -1 : g_rand_int_range (random, 0, 3000) };
    UcPipeline *pipeline = uc_pipeline_new (&kind, NULL);
    gboolean goes_on = TRUE;

    while (goes_on && counts.n_added < 3000)
      goes_on = uc_pipeline_add (pipeline, &(Item){ &counts, counts.n_added++ },
                                 1 << g_rand_int_range (random, 0, 1 + round / 3));
    g_assert_cmpint (uc_pipeline_flush (pipeline), ==, counts.refused < 0);
    uc_pipeline_free (pipeline);
    g_assert_cmpint (counts.n_delivered, ==, counts.refused < 0 ? 3000 : counts.refused + 1);
    g_assert_cmpint (counts.n_cleared, ==, counts.n_added);
  }
}

static void
test_memory_is_bounded (void)
{
  for (int n_cells = 2; n_cells <= 1 << 27; n_cells *= 4) {
    Counts counts = { .refused = -1 };
    g_autoptr (UcPipeline) pipeline = uc_pipeline_new (&kind, NULL);

    while (counts.n_added < 10000) {
      uc_pipeline_add (pipeline, &(Item){ &counts, counts.n_added++ }, n_cells);
      g_assert_cmpint (counts.n_added - counts.n_cleared, <=, MIN (6400, (17 << 20) / n_cells));
    }
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pipeline/order", test_order);
  g_test_add_func ("/pipeline/memory-is-bounded", test_memory_is_bounded);
  return g_test_run ();
}
