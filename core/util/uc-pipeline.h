/* Does the same work on many items on all cores, and hands the items back in their order.
 *
 * The caller's thread adds the items, gets them back, and works on them too. Items travel in
 * batches, since one may take only microseconds, and few batches are under way at a time, which
 * bounds the memory. */

#pragma once

#include <glib.h>

typedef struct {
  gsize item_size;
  /* On any thread. */
  void (*work) (gpointer item, gpointer data);
  /* On the caller's thread, in order. Once it has given FALSE, items are only cleared. */
  gboolean (*deliver) (gpointer item, gpointer data);
  void (*clear) (gpointer item);
} UcPipelineKind;

typedef struct UcPipeline UcPipeline;

UcPipeline *uc_pipeline_new (const UcPipelineKind *kind, gpointer data);

/* Waits for the threads, and clears what was not delivered. */
void uc_pipeline_free (UcPipeline *self);

/* Copies @item, and takes over what it holds. It may deliver earlier items. @n_cells tells the size
 * of the work. Both give FALSE once a delivery has. */
gboolean uc_pipeline_add (UcPipeline *self, gconstpointer item, int n_cells);

/* Delivers all that was added. */
gboolean uc_pipeline_flush (UcPipeline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcPipeline, uc_pipeline_free)
