#include "uc-router.h"

#include "uc-inquiry.h"

/* Any search of this many cells fits in a frame. */
enum { MAX_CELLS_SOLVED_AT_ONCE = 40 * 40 * 40 };

struct _UcRouter {
  GObject parent_instance;

  UcDungeon *dungeon;
  UcRoute *route;
  gboolean is_current;
  GError *error;
  UcInquiry *search;
};

typedef struct {
  UcDungeon *dungeon;
  UcSolution *solution;
} Request;

static guint routed_signal;

G_DEFINE_FINAL_TYPE (UcRouter, uc_router, G_TYPE_OBJECT)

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
take_route (UcRouter *self, UcRoute *route)
{
  g_clear_pointer (&self->route, uc_route_unref);
  self->route = route;
  self->is_current = route != NULL;
}

static gpointer
search (gconstpointer question, GCancellable *cancellable, GError **error)
{
  const Request *request = question;

  return find_route (request->dungeon, request->solution, cancellable, error);
}

static void
on_searched (gpointer owner, gpointer route, GError *error)
{
  UcRouter *self = owner;

  take_route (self, route);
  self->error = error;
  g_signal_emit (self, routed_signal, 0);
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

  uc_inquiry_cancel (self->search);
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

    uc_inquiry_ask (self->search, g_memdup2 (&request, sizeof request));
  }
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
  uc_inquiry_free (UC_ROUTER (object)->search);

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
  static const UcInquiryKind kind = { search, on_searched, request_free,
                                      (GDestroyNotify) uc_route_unref };

  self->search = uc_inquiry_new (&kind, self);
}

UcRouter *
uc_router_new (void)
{
  return g_object_new (UC_TYPE_ROUTER, NULL);
}
