#include "uc-document.h"

struct _UcDocument {
  GObject parent_instance;

  UcDocumentSync *sync;
  UcRouteMonitor *route_monitor;
  UcUndoStack *undo_stack;
  UcDungeon *preview;
  gboolean is_shown;
};

enum { CONTENT_CHANGED, STATUS_CHANGED, EDITED, DONE, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcDocument, uc_document, G_TYPE_OBJECT)

static void
emit_status_changed (UcDocument *self)
{
  g_signal_emit (self, signals[STATUS_CHANGED], 0);
}

static void
on_request_done (UcDocument *self, const UcSyncRequest *request)
{
  g_signal_emit (self, signals[DONE], 0, request);
}

static void
on_routed (UcDocument *self)
{
  const UcSolution *solution =
    uc_route_monitor_find_solution (self->route_monitor, uc_document_get_content (self)->dungeon);

  if (solution != NULL)
    uc_document_sync_set_solution (self->sync, solution);
  g_signal_emit (self, signals[CONTENT_CHANGED], 0);
}

static void
reroute (UcDocument *self)
{
  uc_route_monitor_set_dungeon (
    self->route_monitor, self->is_shown ? uc_document_get_dungeon (self) : NULL,
    self->preview == NULL ? uc_document_sync_get_solution (self->sync) : NULL);
  on_routed (self);
}

/* For an edit that has no place of its own. */
static UcFocus
focus_on_start (const UcContent *before, const UcContent *after)
{
  return (UcFocus){ uc_dungeon_get_marker (before->dungeon, UC_START),
                    uc_dungeon_get_marker (after->dungeon, UC_START) };
}

/* Tagging from the list has its own undo, and a copy's new name is no edit. */
static void
on_replaced (UcDocument *self, const UcContent *previous)
{
  const UcContent *content = uc_document_get_content (self);
  g_autoptr (UcContent) regridded = uc_content_with_dungeon (content, previous->dungeon);
  g_autoptr (UcContent) before = uc_content_with_text (regridded, UC_FIELD_NOTES, previous->notes);

  uc_undo_stack_record (self->undo_stack, before, content, focus_on_start (before, content));
  /* A stroke that is being drawn goes on, unless the grid under it is another. */
  if (self->preview == NULL || !uc_dungeon_equal (previous->dungeon, content->dungeon))
    uc_document_preview (self, NULL);
  else
    g_signal_emit (self, signals[CONTENT_CHANGED], 0);
}

static void
commit (UcDocument *self, const UcContent *content)
{
  if (!uc_content_equal (content, uc_document_get_content (self))) {
    uc_document_sync_set_content (self->sync, content);
    g_signal_emit (self, signals[EDITED], 0);
  }
  uc_document_preview (self, NULL);
  emit_status_changed (self);
}

void
uc_document_preview (UcDocument *self, const UcDungeon *dungeon)
{
  g_return_if_fail (UC_IS_DOCUMENT (self));

  uc_dungeon_assign (&self->preview, dungeon);
  if (dungeon != NULL)
    g_signal_emit (self, signals[EDITED], 0);
  reroute (self);
}

void
uc_document_edit (UcDocument *self, const UcDungeon *dungeon, UcFocus focus)
{
  g_return_if_fail (UC_IS_DOCUMENT (self));

  const UcContent *current = uc_document_get_content (self);
  g_autoptr (UcContent) content = uc_content_with_dungeon (current, dungeon);

  uc_undo_stack_record (self->undo_stack, current, content, focus);
  commit (self, content);
}

void
uc_document_set_content (UcDocument *self, const UcContent *content)
{
  g_return_if_fail (UC_IS_DOCUMENT (self));

  const UcContent *current = uc_document_get_content (self);

  uc_undo_stack_record (self->undo_stack, current, content, focus_on_start (current, content));
  commit (self, content);
}

gboolean
uc_document_can_undo (UcDocument *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT (self), FALSE);

  return uc_undo_stack_can_undo (self->undo_stack);
}

gboolean
uc_document_can_redo (UcDocument *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT (self), FALSE);

  return uc_undo_stack_can_redo (self->undo_stack);
}

UcStepScope
uc_document_undo (UcDocument *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT (self), (UcStepScope){ 0 });

  UcStepScope scope;
  g_autoptr (UcContent) content =
    uc_undo_stack_undo (self->undo_stack, uc_document_get_content (self), &scope);

  commit (self, content);
  return scope;
}

UcStepScope
uc_document_redo (UcDocument *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT (self), (UcStepScope){ 0 });

  UcStepScope scope;
  g_autoptr (UcContent) content =
    uc_undo_stack_redo (self->undo_stack, uc_document_get_content (self), &scope);

  commit (self, content);
  return scope;
}

void
uc_document_set_shown (UcDocument *self, gboolean shown)
{
  self->is_shown = shown;
  uc_document_preview (self, NULL);
  if (shown)
    uc_document_sync_check (self->sync);
  else
    uc_document_sync_flush (self->sync);
}

UcDocumentSync *
uc_document_get_sync (UcDocument *self)
{
  return self->sync;
}

UcRouteMonitor *
uc_document_get_route_monitor (UcDocument *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT (self), NULL);

  return self->route_monitor;
}

const UcContent *
uc_document_get_content (UcDocument *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT (self), NULL);

  return uc_document_sync_get_content (self->sync);
}

const UcDungeon *
uc_document_get_dungeon (UcDocument *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT (self), NULL);

  return self->preview != NULL ? self->preview : uc_document_get_content (self)->dungeon;
}

gboolean
uc_document_is_previewing (UcDocument *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT (self), FALSE);

  return self->preview != NULL;
}

static void
uc_document_finalize (GObject *object)
{
  UcDocument *self = UC_DOCUMENT (object);

  uc_route_monitor_set_dungeon (self->route_monitor, NULL, NULL);
  g_clear_object (&self->route_monitor);
  g_clear_object (&self->sync);
  g_clear_pointer (&self->undo_stack, uc_undo_stack_free);
  g_clear_pointer (&self->preview, uc_dungeon_unref);

  G_OBJECT_CLASS (uc_document_parent_class)->finalize (object);
}

static void
uc_document_class_init (UcDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_document_finalize;

  signals[CONTENT_CHANGED] = g_signal_new ("content-changed", UC_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[STATUS_CHANGED] = g_signal_new ("status-changed", UC_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[DONE] = g_signal_new ("done", UC_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[EDITED] = g_signal_new ("edited", UC_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
uc_document_init (UcDocument *self)
{
  self->route_monitor = uc_route_monitor_new ();
  g_signal_connect_object (self->route_monitor, "routed", G_CALLBACK (on_routed), self,
                           G_CONNECT_SWAPPED);
}

UcDocument *
uc_document_new (UcArchiveQueue *queue, UcBudget *budget, const UcRecord *record)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  UcDocument *self = g_object_new (UC_TYPE_DOCUMENT, NULL);

  self->undo_stack = uc_undo_stack_new (budget);
  self->sync = uc_document_sync_new (queue, record);
  g_signal_connect_object (self->sync, "changed", G_CALLBACK (emit_status_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->sync, "done", G_CALLBACK (on_request_done), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->sync, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  return self;
}
