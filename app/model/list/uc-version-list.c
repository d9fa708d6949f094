#include "uc-version-list.h"

struct _UcVersionItem {
  GObject parent_instance;

  UcVersion *version;
};

struct _UcVersionList {
  GObject parent_instance;

  UcArchiveQueue *queue;
  UcId dungeon;
  GListStore *items;
  GError *error;
};

static guint refreshed_signal;

G_DEFINE_FINAL_TYPE (UcVersionItem, uc_version_item, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (UcVersionList, uc_version_list, G_TYPE_OBJECT)

const UcVersion *
uc_version_item_get_version (UcVersionItem *self)
{
  g_return_val_if_fail (UC_IS_VERSION_ITEM (self), NULL);

  return self->version;
}

static void
uc_version_item_finalize (GObject *object)
{
  uc_version_free (UC_VERSION_ITEM (object)->version);

  G_OBJECT_CLASS (uc_version_item_parent_class)->finalize (object);
}

static void
uc_version_item_class_init (UcVersionItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_version_item_finalize;
}

static void
uc_version_item_init (UcVersionItem *self)
{
}

static guint
count (UcVersionList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->items));
}

static const UcVersion *
get_version (UcVersionList *self, guint position)
{
  g_autoptr (UcVersionItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  return item->version;
}

static gboolean
is_same (const UcVersion *a, const UcVersion *b)
{
  return a->id == b->id && a->grid == b->grid && a->saved == b->saved && a->n_bytes == b->n_bytes &&
         g_str_equal (a->name, b->name);
}

/* Replaces only the stretch that differs, so that a view keeps its place and its selection. */
static void
take_versions (UcVersionList *self, GPtrArray *versions)
{
  const guint n_old = count (self);
  const guint n_new = versions->len;
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint head = 0;
  guint tail = 0;

  while (head < MIN (n_old, n_new) &&
         is_same (get_version (self, head), versions->pdata[n_new - 1 - head]))
    head++;
  while (head + tail < MIN (n_old, n_new) &&
         is_same (get_version (self, n_old - 1 - tail), versions->pdata[tail]))
    tail++;
  for (guint i = n_new - head; i-- > tail;) {
    UcVersionItem *item = g_object_new (UC_TYPE_VERSION_ITEM, NULL);

    item->version = g_ptr_array_steal_index_fast (versions, i);
    g_ptr_array_add (added, item);
  }
  if (head + tail < MAX (n_old, n_new))
    g_list_store_splice (self->items, head, n_old - head - tail, added->pdata, added->len);
}

static gpointer
list_versions (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  return uc_archive_list_versions (archive, *(const UcId *) data, error);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcVersionList *self = UC_VERSION_LIST (source);
  g_autoptr (GPtrArray) versions = NULL;

  g_clear_error (&self->error);
  versions = g_task_propagate_pointer (G_TASK (result), &self->error);
  if (versions != NULL)
    take_versions (self, versions);
  else
    g_list_store_remove_all (self->items);
  g_signal_emit (self, refreshed_signal, 0);
}

static void
refresh (UcVersionList *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_listed, NULL);

  g_task_set_task_data (task, g_memdup2 (&self->dungeon, sizeof self->dungeon), g_free);
  uc_archive_queue_run (self->queue, UC_LANE_BROWSE, task, list_versions,
                        (GDestroyNotify) g_ptr_array_unref);
}

GListModel *
uc_version_list_get_items (UcVersionList *self)
{
  g_return_val_if_fail (UC_IS_VERSION_LIST (self), NULL);

  return G_LIST_MODEL (self->items);
}

const GError *
uc_version_list_get_error (UcVersionList *self)
{
  g_return_val_if_fail (UC_IS_VERSION_LIST (self), NULL);

  return self->error;
}

gint64
uc_version_list_count_bytes (UcVersionList *self)
{
  g_return_val_if_fail (UC_IS_VERSION_LIST (self), 0);

  gint64 n_bytes = 0;

  for (guint i = 1; i < count (self); i++)
    n_bytes += get_version (self, i)->n_bytes;
  return n_bytes;
}

GArray *
uc_version_list_list_oldest (UcVersionList *self)
{
  g_return_val_if_fail (UC_IS_VERSION_LIST (self), NULL);

  GArray *ids = g_array_new (FALSE, FALSE, sizeof (UcId));
  gint64 n_bytes = 0;

  for (guint i = 1; i < count (self); i++) {
    n_bytes += get_version (self, i)->n_bytes;
    if (i > 1 && n_bytes > UC_LARGE_HISTORY_BYTES / 2)
      g_array_append_vals (ids, &get_version (self, i)->id, 1);
  }
  return ids;
}

static void
uc_version_list_finalize (GObject *object)
{
  UcVersionList *self = UC_VERSION_LIST (object);

  g_clear_object (&self->queue);
  g_clear_object (&self->items);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (uc_version_list_parent_class)->finalize (object);
}

static void
uc_version_list_class_init (UcVersionListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_version_list_finalize;

  refreshed_signal = g_signal_new ("refreshed", UC_TYPE_VERSION_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_version_list_init (UcVersionList *self)
{
  self->items = g_list_store_new (UC_TYPE_VERSION_ITEM);
}

UcVersionList *
uc_version_list_new (UcArchiveQueue *queue, UcId dungeon)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  UcVersionList *self = g_object_new (UC_TYPE_VERSION_LIST, NULL);

  self->queue = g_object_ref (queue);
  self->dungeon = dungeon;
  g_signal_connect_object (queue, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}
