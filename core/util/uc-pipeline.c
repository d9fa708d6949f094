#include "uc-pipeline.h"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>

enum {
  CELLS_IN_A_BATCH = 1 << 20,
  ITEMS_IN_A_BATCH = 256,
  MAX_CELLS_UNDER_WAY = 1 << 24, /* So a huge dungeon is worked on alone. */
  BATCHES_FOR_A_THREAD = 3,
  MAX_THREADS = 8, /* One thread could not read fast enough for more. */
};

typedef struct {
  GArray *items;
  gint64 n_cells;
  gboolean is_done; /* The mutex guards it. */
} Batch;

struct UcPipeline {
  const UcPipelineKind *kind;
  gpointer data;
  Batch *filling;   /* May be NULL. */
  GQueue under_way; /* Oldest first. */
  gint64 n_cells;   /* Of those. */
  GPtrArray *workers;
  guint max_workers;
  gboolean has_failed;

  /* ThreadSanitizer cannot see the locks of GLib. */
  pthread_mutex_t mutex;
  pthread_cond_t changed;
  GQueue waiting; /* Those under way that no thread has begun. */
  gboolean is_closing;
};

static void
batch_free (gpointer data)
{
  g_autofree Batch *batch = data;

  g_array_unref (batch->items);
}

static gpointer
get_item (const UcPipeline *self, const Batch *batch, guint index)
{
  return batch->items->data + index * self->kind->item_size;
}

/* With the mutex held: works on a batch, or waits for a change if none is waiting. */
static void
work_or_wait (UcPipeline *self)
{
  Batch *batch = g_queue_pop_head (&self->waiting);

  if (batch == NULL) {
    pthread_cond_wait (&self->changed, &self->mutex);
    return;
  }
  pthread_mutex_unlock (&self->mutex);
  for (guint i = 0; i < batch->items->len; i++)
    self->kind->work (get_item (self, batch, i), self->data);
  pthread_mutex_lock (&self->mutex);
  batch->is_done = TRUE;
  pthread_cond_broadcast (&self->changed);
}

static gpointer
run_worker (gpointer data)
{
  UcPipeline *self = data;

  pthread_mutex_lock (&self->mutex);
  while (!self->is_closing)
    work_or_wait (self);
  pthread_mutex_unlock (&self->mutex);
  return NULL;
}

/* A thread reserves about 70 MB of address space, which under a limit belongs to the dungeons. */
static guint
count_threads (void)
{
  struct rlimit limit;
  cpu_set_t cores;

  /* g_get_num_processors() ignores the affinity before GLib 2.80. */
  if (getrlimit (RLIMIT_AS, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY ||
      sched_getaffinity (0, sizeof cores, &cores) != 0)
    return 1;
  return MIN (CPU_COUNT (&cores), MAX_THREADS);
}

UcPipeline *
uc_pipeline_new (const UcPipelineKind *kind, gpointer data)
{
  UcPipeline *self = g_new0 (UcPipeline, 1);

  self->kind = kind;
  self->data = data;
  self->workers = g_ptr_array_new ();
  self->max_workers = count_threads () - 1;
  pthread_mutex_init (&self->mutex, NULL);
  pthread_cond_init (&self->changed, NULL);
  return self;
}

void
uc_pipeline_free (UcPipeline *self)
{
  pthread_mutex_lock (&self->mutex);
  self->is_closing = TRUE;
  pthread_cond_broadcast (&self->changed);
  pthread_mutex_unlock (&self->mutex);
  for (guint i = 0; i < self->workers->len; i++)
    g_thread_join (self->workers->pdata[i]);

  g_ptr_array_unref (self->workers);
  g_queue_clear (&self->waiting);
  g_queue_clear_full (&self->under_way, batch_free);
  g_clear_pointer (&self->filling, batch_free);
  pthread_cond_destroy (&self->changed);
  pthread_mutex_destroy (&self->mutex);
  g_free (self);
}

static void
submit (UcPipeline *self)
{
  GThread *worker = NULL;
  guint n_waiting;

  self->n_cells += self->filling->n_cells;
  g_queue_push_tail (&self->under_way, self->filling);
  pthread_mutex_lock (&self->mutex);
  g_queue_push_tail (&self->waiting, g_steal_pointer (&self->filling));
  n_waiting = self->waiting.length;
  /* This thread can do a lone batch itself, and all of them if no other thread starts. */
  if (self->under_way.length > 1)
    pthread_cond_broadcast (&self->changed);
  pthread_mutex_unlock (&self->mutex);

  if (n_waiting > 1 && self->workers->len < self->max_workers)
    worker = g_thread_try_new ("worker", run_worker, self, NULL);
  if (worker != NULL)
    g_ptr_array_add (self->workers, worker);
}

static void
deliver_oldest (UcPipeline *self)
{
  Batch *batch = g_queue_pop_head (&self->under_way);

  pthread_mutex_lock (&self->mutex);
  while (!batch->is_done)
    work_or_wait (self);
  pthread_mutex_unlock (&self->mutex);

  for (guint i = 0; i < batch->items->len && !self->has_failed; i++)
    self->has_failed = !self->kind->deliver (get_item (self, batch, i), self->data);
  self->n_cells -= batch->n_cells;
  batch_free (batch);
}

gboolean
uc_pipeline_add (UcPipeline *self, gconstpointer item, int n_cells)
{
  if (self->filling == NULL) {
    self->filling = g_new0 (Batch, 1);
    self->filling->items = g_array_new (FALSE, FALSE, self->kind->item_size);
    g_array_set_clear_func (self->filling->items, self->kind->clear);
  }
  g_array_append_vals (self->filling->items, item, 1);
  self->filling->n_cells += n_cells;
  if (self->max_workers == 0)
    return uc_pipeline_flush (self);
  if (self->filling->n_cells >= CELLS_IN_A_BATCH || self->filling->items->len == ITEMS_IN_A_BATCH)
    submit (self);

  while (!self->has_failed &&
         (self->under_way.length > BATCHES_FOR_A_THREAD * (self->max_workers + 1) ||
          self->n_cells >= MAX_CELLS_UNDER_WAY))
    deliver_oldest (self);
  return !self->has_failed;
}

gboolean
uc_pipeline_flush (UcPipeline *self)
{
  if (self->filling != NULL)
    submit (self);
  while (!self->has_failed && self->under_way.length > 0)
    deliver_oldest (self);
  return !self->has_failed;
}
