#include "uc-undo-stack.h"

enum { MAX_DEPTH = 100 };

struct _UcUndoStack {
  GObject parent_instance;
  GQueue offers; /* The latest first. */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcUndoStack, uc_undo_stack, G_TYPE_OBJECT)

static void
emit_changed (UcUndoStack *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
uc_undo_stack_push (UcUndoStack *self, UcOffer *undo)
{
  g_return_if_fail (UC_IS_UNDO_STACK (self));

  g_queue_push_head (&self->offers, g_object_ref (undo));
  if (self->offers.length > MAX_DEPTH)
    g_object_unref (g_queue_pop_tail (&self->offers));
  g_signal_connect_object (undo, "notify::available", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  emit_changed (self);
}

UcOffer *
uc_undo_stack_peek (UcUndoStack *self)
{
  g_return_val_if_fail (UC_IS_UNDO_STACK (self), NULL);

  for (const GList *link = self->offers.head; link != NULL; link = link->next)
    if (uc_offer_is_available (link->data))
      return link->data;
  return NULL;
}

void
uc_undo_stack_clear (UcUndoStack *self)
{
  g_return_if_fail (UC_IS_UNDO_STACK (self));

  if (g_queue_is_empty (&self->offers))
    return;
  g_queue_clear_full (&self->offers, g_object_unref);
  emit_changed (self);
}

static void
uc_undo_stack_finalize (GObject *object)
{
  g_queue_clear_full (&UC_UNDO_STACK (object)->offers, g_object_unref);
  G_OBJECT_CLASS (uc_undo_stack_parent_class)->finalize (object);
}

static void
uc_undo_stack_class_init (UcUndoStackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_undo_stack_finalize;
  changed_signal = g_signal_new ("changed", UC_TYPE_UNDO_STACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
uc_undo_stack_init (UcUndoStack *self)
{
}

UcUndoStack *
uc_undo_stack_new (void)
{
  return g_object_new (UC_TYPE_UNDO_STACK, NULL);
}
