#include "uc-router.h"

#include "uc-solver.h"

/* Any search of this many cells fits in a frame. */
enum { MAX_CELLS_SOLVED_AT_ONCE = 40 * 40 * 40 };

struct _UcRouter {
  GObject parent_instance;

  UcDungeon *dungeon;
  UcRoute *route;
  gboolean is_current;
  GError *error;
  GCancellable *search; /* Set while a thread works, so that there is only ever one. */
  UcSolution *known;    /* For the dungeon, until a search takes it. */
};

typedef struct {
  UcDungeon *dungeon;
  UcSolution *solution;
} Request;

static guint routed_signal;

G_DEFINE_FINAL_TYPE (UcRouter, uc_router, G_TYPE_OBJECT)

static void start_search (UcRouter *self);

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
  g_autoptr (UcSolution) solution =
    known != NULL ? uc_solution_ref (known) : uc_solve (dungeon, cancellable, error);

  return solution != NULL ? uc_route_new (dungeon, solution) : NULL;
}

static void
take_route (UcRouter *self, UcRoute *route)
{
  g_clear_pointer (&self->route, uc_route_unref);
  self->route = route;
  self->is_current = route != NULL;
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  UcRoute *route = find_route (request->dungeon, request->solution, cancellable, &error);

  if (route != NULL)
    g_task_return_pointer (task, route, (GDestroyNotify) uc_route_unref);
  else
    g_task_return_error (task, error);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (UcRouter) self = user_data;
  const gboolean superseded = g_cancellable_is_cancelled (self->search);

  g_clear_object (&self->search);
  if (!superseded) {
    take_route (self, g_task_propagate_pointer (G_TASK (result), &self->error));
    g_signal_emit (self, routed_signal, 0);
  } else if (self->dungeon != NULL && !self->is_current) {
    start_search (self);
  }
}

static void
start_search (UcRouter *self)
{
  Request *request = g_new (Request, 1);
  g_autoptr (GTask) task = NULL;

  *request = (Request){ uc_dungeon_ref (self->dungeon), g_steal_pointer (&self->known) };
  self->search = g_cancellable_new ();
  task = g_task_new (NULL, self->search, on_searched, g_object_ref (self));
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, search_in_thread);
}

void
uc_router_set_dungeon (UcRouter *self, const UcDungeon *dungeon, const UcSolution *known)
{
  const gboolean comparable =
    dungeon != NULL && self->dungeon != NULL &&
    uc_size_equal (uc_dungeon_get_size (dungeon), uc_dungeon_get_size (self->dungeon));
  const gboolean same = comparable && uc_dungeon_equal (dungeon, self->dungeon);

  uc_dungeon_assign (&self->dungeon, dungeon);
  if (same)
    return;

  g_cancellable_cancel (self->search);
  g_clear_error (&self->error);
  g_clear_pointer (&self->known, uc_solution_unref);
  self->is_current = FALSE;
  if (!comparable)
    take_route (self, NULL);
  if (dungeon == NULL)
    return;

  if (uc_size_count_cells (uc_dungeon_get_size (dungeon)) <= MAX_CELLS_SOLVED_AT_ONCE) {
    take_route (self, find_route (dungeon, known, NULL, &self->error));
    return;
  }
  self->known = known != NULL ? uc_solution_ref (known) : NULL;
  if (self->search == NULL)
    start_search (self);
}

const UcRoute *
uc_router_get_route (UcRouter *self)
{
  return self->route;
}

gboolean
uc_router_is_current (UcRouter *self)
{
  return self->is_current;
}

const GError *
uc_router_get_error (UcRouter *self)
{
  return self->error;
}

const UcSolution *
uc_router_find_solution (UcRouter *self, const UcDungeon *dungeon)
{
  return self->is_current && uc_dungeon_equal (dungeon, self->dungeon)
           ? uc_route_get_solution (self->route)
           : NULL;
}

static void
uc_router_finalize (GObject *object)
{
  uc_router_set_dungeon (UC_ROUTER (object), NULL, NULL);

  G_OBJECT_CLASS (uc_router_parent_class)->finalize (object);
}

static void
uc_router_class_init (UcRouterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_router_finalize;

  routed_signal =
    g_signal_new ("routed", UC_TYPE_ROUTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_router_init (UcRouter *self)
{
}

UcRouter *
uc_router_new (void)
{
  return g_object_new (UC_TYPE_ROUTER, NULL);
}
