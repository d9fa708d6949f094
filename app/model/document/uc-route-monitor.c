#include "uc-route-monitor.h"

#include "uc-latest-task.h"

/* Any search of this many cells fits in a frame. */
enum { MAX_CELLS_SOLVED_AT_ONCE = 40 * 40 * 40 };

struct _UcRouteMonitor {
  GObject parent_instance;

  UcDungeon *dungeon;
  UcRoute *route;
  gboolean is_current;
  GError *error;
  UcLatestTask *search;
};

typedef struct {
  UcDungeon *dungeon;
  UcSolution *solution;
} Request;

static guint routed_signal;

G_DEFINE_FINAL_TYPE (UcRouteMonitor, uc_route_monitor, G_TYPE_OBJECT)

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  uc_dungeon_unref (request->dungeon);
  g_clear_pointer (&request->solution, uc_solution_unref);
}

static UcRoute *
find_route (const UcDungeon *dungeon, const UcSolution *known, GCancellable *cancellable,
            GError **error)
{
  return known != NULL ? uc_route_new (dungeon, known)
                       : uc_route_find (dungeon, cancellable, error);
}

static void
take_route (UcRouteMonitor *self, UcRoute *route)
{
  g_clear_pointer (&self->route, uc_route_unref);
  self->route = route;
  self->is_current = route != NULL;
}

static gpointer
search (gconstpointer input, GCancellable *cancellable, GError **error)
{
  const Request *request = input;

  return find_route (request->dungeon, request->solution, cancellable, error);
}

static void
on_searched (gpointer owner, gpointer route, GError *error)
{
  UcRouteMonitor *self = owner;

  take_route (self, route);
  self->error = error;
  g_signal_emit (self, routed_signal, 0);
}

void
uc_route_monitor_set_dungeon (UcRouteMonitor *self, const UcDungeon *dungeon,
                              const UcSolution *known)
{
  g_return_if_fail (UC_IS_ROUTE_MONITOR (self));

  const gboolean comparable =
    dungeon != NULL && self->dungeon != NULL &&
    uc_size_equal (uc_dungeon_get_size (dungeon), uc_dungeon_get_size (self->dungeon));
  const gboolean same = comparable && uc_dungeon_equal (dungeon, self->dungeon);

  uc_dungeon_assign (&self->dungeon, dungeon);
  if (same)
    return;

  uc_latest_task_cancel (self->search);
  g_clear_error (&self->error);

  self->is_current = FALSE;
  if (!comparable)
    take_route (self, NULL);
  if (dungeon == NULL)
    return;

  if (uc_size_count_cells (uc_dungeon_get_size (dungeon)) <= MAX_CELLS_SOLVED_AT_ONCE) {
    take_route (self, find_route (dungeon, known, NULL, &self->error));
  } else {
    const Request request = { uc_dungeon_ref (dungeon),
                              known != NULL ? uc_solution_ref (known) : NULL };

    uc_latest_task_run (self->search, g_memdup2 (&request, sizeof request));
  }
}

const UcRoute *
uc_route_monitor_get_route (UcRouteMonitor *self)
{
  g_return_val_if_fail (UC_IS_ROUTE_MONITOR (self), NULL);

  return self->route;
}

gboolean
uc_route_monitor_is_current (UcRouteMonitor *self)
{
  g_return_val_if_fail (UC_IS_ROUTE_MONITOR (self), FALSE);

  return self->is_current;
}

const GError *
uc_route_monitor_get_error (UcRouteMonitor *self)
{
  g_return_val_if_fail (UC_IS_ROUTE_MONITOR (self), NULL);

  return self->error;
}

const UcSolution *
uc_route_monitor_find_solution (UcRouteMonitor *self, const UcDungeon *dungeon)
{
  g_return_val_if_fail (UC_IS_ROUTE_MONITOR (self), NULL);

  return self->is_current && uc_dungeon_equal (dungeon, self->dungeon)
           ? uc_route_get_solution (self->route)
           : NULL;
}

static void
uc_route_monitor_finalize (GObject *object)
{
  uc_route_monitor_set_dungeon (UC_ROUTE_MONITOR (object), NULL, NULL);
  uc_latest_task_free (UC_ROUTE_MONITOR (object)->search);

  G_OBJECT_CLASS (uc_route_monitor_parent_class)->finalize (object);
}

static void
uc_route_monitor_class_init (UcRouteMonitorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_route_monitor_finalize;

  routed_signal = g_signal_new ("routed", UC_TYPE_ROUTE_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
uc_route_monitor_init (UcRouteMonitor *self)
{
  static const UcLatestTaskKind kind = { search, on_searched, request_free,
                                         (GDestroyNotify) uc_route_unref };

  self->search = uc_latest_task_new (&kind, self);
}

UcRouteMonitor *
uc_route_monitor_new (void)
{
  return g_object_new (UC_TYPE_ROUTE_MONITOR, NULL);
}
