#include "uc-selection.h"

struct _UcSelection {
  GObject parent_instance;

  UcDungeonList *dungeon_list;
  GHashTable *ids;
};

static guint picked_signal;

static void list_model_init (GListModelInterface *iface);
static void selection_model_init (GtkSelectionModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (UcSelection, uc_selection, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static GType
get_item_type (GListModel *model)
{
  return UC_TYPE_DUNGEON_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (UC_SELECTION (model)->dungeon_list));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (UC_SELECTION (model)->dungeon_list), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
add (UcSelection *self, UcId id)
{
  g_hash_table_add (self->ids, g_memdup2 (&id, sizeof id));
}

static void
announce (UcSelection *self)
{
  const guint n_items = get_n_items (G_LIST_MODEL (self));

  if (n_items > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), 0, n_items);
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  UcSelection *self = UC_SELECTION (model);

  return uc_selection_contains (self, uc_dungeon_list_get_id (self->dungeon_list, position));
}

static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  UcSelection *self = UC_SELECTION (model);
  const GArray *listed = uc_dungeon_list_get_ids (self->dungeon_list);
  g_autoptr (GHashTable) before = self->ids;

  self->ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  for (guint i = 0; i < listed->len; i++) {
    const UcId id = g_array_index (listed, UcId, i);

    if (gtk_bitset_contains (mask, i) ? gtk_bitset_contains (selected, i)
                                      : g_hash_table_contains (before, &id))
      add (self, id);
  }
  announce (self);
  g_signal_emit (self, picked_signal, 0);
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->set_selection = set_selection;
}

void
uc_selection_set_only (UcSelection *self, UcId id)
{
  g_return_if_fail (UC_IS_SELECTION (self));

  g_hash_table_remove_all (self->ids);
  if (id != 0)
    add (self, id);
  announce (self);
}

gboolean
uc_selection_contains (UcSelection *self, UcId id)
{
  g_return_val_if_fail (UC_IS_SELECTION (self), FALSE);

  return g_hash_table_contains (self->ids, &id);
}

GArray *
uc_selection_list_ids (UcSelection *self)
{
  g_return_val_if_fail (UC_IS_SELECTION (self), NULL);

  const GArray *listed = uc_dungeon_list_get_ids (self->dungeon_list);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (UcId));

  for (guint i = 0; i < listed->len && ids->len < g_hash_table_size (self->ids); i++)
    if (uc_selection_contains (self, g_array_index (listed, UcId, i)))
      g_array_append_val (ids, g_array_index (listed, UcId, i));
  return ids;
}

static void
uc_selection_finalize (GObject *object)
{
  UcSelection *self = UC_SELECTION (object);

  g_clear_object (&self->dungeon_list);
  g_hash_table_unref (self->ids);

  G_OBJECT_CLASS (uc_selection_parent_class)->finalize (object);
}

static void
uc_selection_class_init (UcSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_selection_finalize;

  picked_signal = g_signal_new ("picked", UC_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
uc_selection_init (UcSelection *self)
{
  self->ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

UcSelection *
uc_selection_new (UcDungeonList *dungeon_list)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (dungeon_list), NULL);

  UcSelection *self = g_object_new (UC_TYPE_SELECTION, NULL);

  self->dungeon_list = g_object_ref (dungeon_list);
  g_signal_connect_object (dungeon_list, "items-changed", G_CALLBACK (g_list_model_items_changed),
                           self, G_CONNECT_SWAPPED);
  return self;
}
