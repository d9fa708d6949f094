#include "uc-facts-monitor.h"

#include "uc-false-ways.h"
#include "uc-latest-task.h"
#include "uc-loops.h"
#include "uc-text.h"
#include "uc-tunnel.h"

#include <glib/gi18n-lib.h>

struct _UcFactsMonitor {
  GObject parent_instance;

  UcEditor *editor;
  UcLatestTask *task;
  UcDungeon *dungeon;
  UcFacts *facts;
  gboolean is_current;
  GError *error;
  /* An edit that was asked for before its facts had come. */
  void (*deferred) (UcFactsMonitor *self);

  UcLatestTask *editing;
  UcDungeon *drawing;  /* What the maze was last finished from, */
  GPtrArray *finished; /* and all that came of it, since undo can bring any of them back. */
  gboolean is_finishing;
};

typedef struct {
  UcDungeon *dungeon;
  UcLattice lattice;
  gboolean finishes;
  guint64 seed;
} Edit;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcFactsMonitor, uc_facts_monitor, G_TYPE_OBJECT)

static gpointer
analyze (gconstpointer dungeon, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcFacts) facts = uc_facts_new (dungeon, NULL, cancellable, error);

  return facts != NULL && uc_facts_add_routes (facts, cancellable, error) ? g_steal_pointer (&facts)
                                                                          : NULL;
}

static void
on_analyzed (gpointer owner, gpointer facts, GError *error)
{
  UcFactsMonitor *self = owner;

  g_clear_pointer (&self->facts, uc_facts_free);
  self->facts = facts;
  self->is_current = facts != NULL;
  self->error = error;
  g_signal_emit (self, changed_signal, 0);
  if (self->deferred != NULL && self->is_current)
    self->deferred (self);
}

static gboolean
is_large (const UcDungeon *dungeon)
{
  return uc_size_count_cells (uc_dungeon_get_size (dungeon)) > UC_MAX_CELLS_ANALYZED_UNASKED;
}

static void
on_content_changed (UcFactsMonitor *self)
{
  UcDocument *document = uc_editor_get_document (self->editor);
  const UcDungeon *dungeon = document != NULL ? uc_document_get_dungeon (document) : NULL;
  const gboolean is_comparable =
    dungeon != NULL && self->dungeon != NULL &&
    uc_size_equal (uc_dungeon_get_size (dungeon), uc_dungeon_get_size (self->dungeon));
  const gboolean is_small = dungeon != NULL && !is_large (dungeon);

  if (is_comparable && uc_dungeon_equal (dungeon, self->dungeon))
    return;

  uc_dungeon_assign (&self->dungeon, dungeon);
  self->is_current = FALSE;
  uc_facts_monitor_drop_edits (self);
  if (!is_comparable || !is_small)
    g_clear_pointer (&self->facts, uc_facts_free);
  if (is_small)
    uc_facts_monitor_request (self);
  else
    uc_facts_monitor_cancel (self);
}

static void
on_document_changed (UcFactsMonitor *self)
{
  g_clear_pointer (&self->dungeon, uc_dungeon_unref);
  g_ptr_array_set_size (self->finished, 0);
  on_content_changed (self);
}

void
uc_facts_monitor_request (UcFactsMonitor *self)
{
  g_return_if_fail (UC_IS_FACTS_MONITOR (self));

  g_clear_error (&self->error);
  uc_latest_task_run (self->task, uc_dungeon_ref (self->dungeon));
  g_signal_emit (self, changed_signal, 0);
}

void
uc_facts_monitor_cancel (UcFactsMonitor *self)
{
  g_return_if_fail (UC_IS_FACTS_MONITOR (self));

  g_clear_error (&self->error);
  uc_latest_task_cancel (self->task);
  g_signal_emit (self, changed_signal, 0);
}

const UcFacts *
uc_facts_monitor_get_facts (UcFactsMonitor *self)
{
  g_return_val_if_fail (UC_IS_FACTS_MONITOR (self), NULL);

  return self->facts;
}

gboolean
uc_facts_monitor_is_current (UcFactsMonitor *self)
{
  g_return_val_if_fail (UC_IS_FACTS_MONITOR (self), FALSE);

  return self->is_current;
}

gboolean
uc_facts_monitor_is_working (UcFactsMonitor *self)
{
  g_return_val_if_fail (UC_IS_FACTS_MONITOR (self), FALSE);

  return uc_latest_task_is_pending (self->task);
}

gboolean
uc_facts_monitor_needs_request (UcFactsMonitor *self)
{
  g_return_val_if_fail (UC_IS_FACTS_MONITOR (self), FALSE);

  return self->dungeon != NULL && !self->is_current &&
         (self->error != NULL || is_large (self->dungeon));
}

const GError *
uc_facts_monitor_get_error (UcFactsMonitor *self)
{
  g_return_val_if_fail (UC_IS_FACTS_MONITOR (self), NULL);

  return self->error;
}

/* The index of the rock under the cursor, or -1. */
static int
find_cursor_rock (UcFactsMonitor *self)
{
  const GArray *rocks = self->facts->rocks;

  for (guint i = rocks->len; i-- > 0;) {
    UcCell rock = g_array_index (rocks, UcCell, i);

    /* A ceiling is marked on the floor below it. */
    rock.level -= rock.level % uc_lattice_get_stride (uc_editor_get_lattice (self->editor), UC_UP);
    if (uc_cell_equal (rock, uc_editor_get_cursor (self->editor)))
      return (int) i;
  }
  return -1;
}

void
uc_facts_monitor_show_next_rock (UcFactsMonitor *self)
{
  g_return_if_fail (UC_IS_FACTS_MONITOR (self));

  const GArray *rocks = self->facts->rocks;

  uc_editor_move_cursor (
    self->editor, g_array_index (rocks, UcCell, (find_cursor_rock (self) + 1) % rocks->len), FALSE);
}

void
uc_facts_monitor_dig (UcFactsMonitor *self)
{
  g_return_if_fail (UC_IS_FACTS_MONITOR (self));

  const GArray *rocks = self->facts->rocks;
  g_autoptr (UcDungeon) dungeon = NULL;

  self->deferred = self->is_current ? NULL : uc_facts_monitor_dig;
  if (!self->is_current || rocks->len == 0)
    return;
  dungeon = uc_tunnel_dig (self->dungeon, rocks);
  uc_editor_replace (self->editor, dungeon,
                     g_array_index (rocks, UcCell, MAX (find_cursor_rock (self), 0)));
}

void
uc_facts_monitor_fill_unreachable (UcFactsMonitor *self)
{
  g_return_if_fail (UC_IS_FACTS_MONITOR (self));

  g_autoptr (UcDungeon) dungeon = NULL;

  self->deferred = self->is_current ? NULL : uc_facts_monitor_fill_unreachable;
  if (!self->is_current)
    return;
  dungeon = uc_facts_fill_unreachable (self->facts);
  uc_editor_replace (self->editor, dungeon, uc_editor_get_cursor (self->editor));
}

void
uc_facts_monitor_make_unique (UcFactsMonitor *self)
{
  g_return_if_fail (UC_IS_FACTS_MONITOR (self));

  const UcShortestRoutes *routes = self->facts->routes;
  g_autofree char *notice = NULL;

  self->deferred = self->is_current ? NULL : uc_facts_monitor_make_unique;
  if (!self->is_current || routes == NULL || routes->n_rocks == 0)
    return;
  notice = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Added %d rock", "Added %d rocks", routes->n_rocks),
    routes->n_rocks);
  uc_editor_replace (self->editor, routes->unique, uc_editor_get_cursor (self->editor));
  uc_editor_notify (self->editor, notice);
}

static gpointer
edit (gconstpointer input, GCancellable *cancellable, GError **error)
{
  const Edit *self = input;

  return self->finishes
           ? uc_finish_maze (self->dungeon, self->lattice, self->seed, cancellable, error)
           : uc_loops_remove (self->dungeon, self->lattice, cancellable, error);
}

static void
edit_free (gpointer data)
{
  g_autofree Edit *self = data;

  uc_dungeon_unref (self->dungeon);
}

static void
on_edited (gpointer owner, gpointer result, GError *failure)
{
  UcFactsMonitor *self = owner;
  g_autoptr (UcDungeon) dungeon = result;
  g_autoptr (GError) error = failure;
  g_autofree char *refusal = error != NULL ? uc_text_capitalize (error->message) : NULL;

  if (dungeon == NULL) {
    uc_editor_notify (self->editor, refusal);
  } else if (!uc_editor_is_gesturing (self->editor)) {
    if (self->is_finishing)
      g_ptr_array_add (self->finished, uc_dungeon_ref (dungeon));
    uc_editor_replace (self->editor, dungeon, uc_editor_get_cursor (self->editor));
  }
}

/* A maze of thin walls stays one, even while it is shown as blocks. */
static void
start_editing (UcFactsMonitor *self, const UcDungeon *dungeon, gboolean finishes)
{
  const UcLattice shown = uc_editor_get_own_lattice (self->editor);
  const Edit request = { uc_dungeon_ref (dungeon),
                         uc_lattice_fits (shown, dungeon)
                           ? shown
                           : uc_lattice_choose (dungeon, UC_WALLS_AS_SUITS),
                         finishes, g_random_int () };

  self->is_finishing = finishes;
  uc_latest_task_run (self->editing, g_memdup2 (&request, sizeof request));
}

void
uc_facts_monitor_remove_loops (UcFactsMonitor *self)
{
  g_return_if_fail (UC_IS_FACTS_MONITOR (self));

  uc_editor_end (self->editor);
  start_editing (self, self->dungeon, FALSE);
}

void
uc_facts_monitor_finish_maze (UcFactsMonitor *self)
{
  g_return_if_fail (UC_IS_FACTS_MONITOR (self));

  uc_editor_end (self->editor);
  if (!g_ptr_array_find_with_equal_func (self->finished, self->dungeon,
                                         (GEqualFunc) uc_dungeon_equal, NULL)) {
    uc_dungeon_assign (&self->drawing, self->dungeon);
    g_ptr_array_set_size (self->finished, 0);
  }
  start_editing (self, self->drawing, TRUE);
}

void
uc_facts_monitor_drop_edits (UcFactsMonitor *self)
{
  g_return_if_fail (UC_IS_FACTS_MONITOR (self));

  if (uc_latest_task_is_pending (self->editing))
    uc_editor_notify (self->editor, self->is_finishing ? _ ("Stopped finishing the maze")
                                                       : _ ("Stopped removing the loops"));
  self->deferred = NULL;
  uc_latest_task_cancel (self->editing);
}

static void
uc_facts_monitor_finalize (GObject *object)
{
  UcFactsMonitor *self = UC_FACTS_MONITOR (object);

  uc_latest_task_free (self->task);
  uc_latest_task_free (self->editing);
  g_clear_pointer (&self->drawing, uc_dungeon_unref);
  g_ptr_array_unref (self->finished);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->dungeon, uc_dungeon_unref);
  g_clear_pointer (&self->facts, uc_facts_free);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (uc_facts_monitor_parent_class)->finalize (object);
}

static void
uc_facts_monitor_class_init (UcFactsMonitorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_facts_monitor_finalize;

  changed_signal = g_signal_new ("changed", UC_TYPE_FACTS_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
uc_facts_monitor_init (UcFactsMonitor *self)
{
  static const UcLatestTaskKind kind = { analyze, on_analyzed, (GDestroyNotify) uc_dungeon_unref,
                                         (GDestroyNotify) uc_facts_free };
  static const UcLatestTaskKind editing = { edit, on_edited, edit_free,
                                            (GDestroyNotify) uc_dungeon_unref };

  self->task = uc_latest_task_new (&kind, self);
  self->editing = uc_latest_task_new (&editing, self);
  self->finished = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_dungeon_unref);
}

UcFactsMonitor *
uc_facts_monitor_new (UcEditor *editor)
{
  g_return_val_if_fail (UC_IS_EDITOR (editor), NULL);

  UcFactsMonitor *self = g_object_new (UC_TYPE_FACTS_MONITOR, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "notify::document", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  uc_editor_connect_document (editor, "content-changed", G_CALLBACK (on_content_changed), self);
  on_document_changed (self);
  return self;
}
