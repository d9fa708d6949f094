#include "uc-run-list.h"

struct _UcRunList {
  GObject parent_instance;

  UcRoute *route;
  UcLattice lattice;
};

static guint rerouted_signal;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (UcRunList, uc_run_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  const UcRoute *route = UC_RUN_LIST (model)->route;

  return route != NULL ? uc_route_count_runs (route) : 0;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

/* Only the length changes, so that a view keeps its rows and its place from stroke to stroke. */
void
uc_run_list_set_route (UcRunList *self, const UcRoute *route, UcLattice lattice)
{
  g_return_if_fail (UC_IS_RUN_LIST (self));

  const guint before = get_n_items (G_LIST_MODEL (self));
  g_autoptr (UcRoute) last = NULL;
  guint after;
  guint kept;

  if (route == self->route && uc_lattice_equal (lattice, self->lattice))
    return;

  self->lattice = lattice;

  last = self->route;
  self->route = route != NULL ? uc_route_ref (route) : NULL;
  after = get_n_items (G_LIST_MODEL (self));
  kept = MIN (before, after);
  if (before != after)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, after - kept);
  g_signal_emit (self, rerouted_signal, 0);
}

UcLattice
uc_run_list_get_lattice (UcRunList *self)
{
  g_return_val_if_fail (UC_IS_RUN_LIST (self), UC_LATTICE_OF_BLOCKS);

  return self->lattice;
}

gboolean
uc_run_list_get_run (UcRunList *self, guint position, UcRun *run)
{
  g_return_val_if_fail (UC_IS_RUN_LIST (self), FALSE);

  if (position >= get_n_items (G_LIST_MODEL (self)))
    return FALSE;
  *run = uc_route_get_run (self->route, position);
  return TRUE;
}

static void
uc_run_list_finalize (GObject *object)
{
  g_clear_pointer (&UC_RUN_LIST (object)->route, uc_route_unref);

  G_OBJECT_CLASS (uc_run_list_parent_class)->finalize (object);
}

static void
uc_run_list_class_init (UcRunListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_run_list_finalize;

  rerouted_signal = g_signal_new ("rerouted", UC_TYPE_RUN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
uc_run_list_init (UcRunList *self)
{
}
