#include "uc-dungeon-list.h"

struct _UcDungeonItem {
  GObject parent_instance;

  UcId id;
  UcEntry *entry;
};

static guint item_changed_signal;

G_DEFINE_FINAL_TYPE (UcDungeonItem, uc_dungeon_item, G_TYPE_OBJECT)

UcId
uc_dungeon_item_get_id (UcDungeonItem *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_ITEM (self), 0);

  return self->id;
}

const UcEntry *
uc_dungeon_item_get_entry (UcDungeonItem *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_ITEM (self), NULL);

  return self->entry;
}

static gboolean
entries_look_alike (const UcEntry *a, const UcEntry *b)
{
  return a->grid == b->grid && a->is_solved == b->is_solved && a->minutes == b->minutes &&
         a->has_draft == b->has_draft && a->is_duplicate == b->is_duplicate &&
         g_str_equal (a->name, b->name) && g_str_equal (a->tags, b->tags) &&
         g_strcmp0 (a->collection, b->collection) == 0 && g_strcmp0 (a->test, b->test) == 0 &&
         a->starts_test == b->starts_test && a->best_minutes == b->best_minutes &&
         a->difficulty == b->difficulty && a->collection_id == b->collection_id;
}

static void
take_entry (UcDungeonItem *self, UcEntry *entry)
{
  const gboolean changed = self->entry == NULL || !entries_look_alike (self->entry, entry);

  g_clear_pointer (&self->entry, uc_entry_free);
  self->entry = entry;
  if (changed)
    g_signal_emit (self, item_changed_signal, 0);
}

static void
uc_dungeon_item_finalize (GObject *object)
{
  g_clear_pointer (&UC_DUNGEON_ITEM (object)->entry, uc_entry_free);

  G_OBJECT_CLASS (uc_dungeon_item_parent_class)->finalize (object);
}

static void
uc_dungeon_item_class_init (UcDungeonItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_dungeon_item_finalize;

  item_changed_signal = g_signal_new ("changed", UC_TYPE_DUNGEON_ITEM, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_dungeon_item_init (UcDungeonItem *self)
{
}

static UcDungeonItem *
item_new (UcId id)
{
  UcDungeonItem *self = g_object_new (UC_TYPE_DUNGEON_ITEM, NULL);

  self->id = id;
  return self;
}

struct _UcDungeonList {
  GObject parent_instance;

  UcArchiveQueue *queue;
  UcQuery *query;
  GArray *ids;
  guint n_withheld;  /* Ids that are not announced yet, in the middle of an update, */
  guint withheld_at; /* and where they are. */
  GArray *unrated;
  UcCatalog *catalog;
  UcGeneration generation; /* The catalog's. */
  gboolean catalog_is_stale;
  GError *error;
  gboolean is_refreshing;
  gboolean refresh_again;

  GHashTable *items; /* An id to the UcDungeonItem that someone holds for it. */
  GArray *unread;    /* Ids whose items lack an entry. */
  guint read_source;
};

typedef struct {
  UcQuery *query;
  gboolean wants_catalog;
  UcGeneration generation;
  GArray *ids;
  GArray *unrated;
  UcCatalog *catalog;
} Refresh;

/* About as many as GTK makes widgets for, whatever it shows. */
enum { N_BOUND_ROWS = 210 };

static guint refreshed_signal;
static guint query_changed_signal;

static void list_model_init (GListModelInterface *iface);
static void refresh (UcDungeonList *self);

G_DEFINE_FINAL_TYPE_WITH_CODE (UcDungeonList, uc_dungeon_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static gpointer
describe (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  const GArray *ids = data;

  return uc_archive_describe (archive, (const UcId *) ids->data, ids->len, UC_SHOW_CURRENT, error);
}

static void
on_described (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcDungeonList *self = UC_DUNGEON_LIST (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = g_task_propagate_pointer (G_TASK (result), &error);

  if (entries == NULL) {
    g_clear_error (&self->error);
    self->error = g_steal_pointer (&error);
    g_signal_emit (self, refreshed_signal, 0);
    return;
  }

  for (guint i = entries->len; i-- > 0;) {
    UcDungeonItem *item = g_hash_table_lookup (self->items, &((UcEntry *) entries->pdata[i])->id);

    /* In any other order, the dungeons of a test are not together. */
    if (self->query == NULL || !uc_query_is_in_own_order (self->query))
      ((UcEntry *) entries->pdata[i])->starts_test = FALSE;
    if (item != NULL)
      take_entry (item, g_ptr_array_steal_index_fast (entries, i));
  }
}

static void
read_entries (UcDungeonList *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_described, NULL);

  g_clear_handle_id (&self->read_source, g_source_remove);
  g_task_set_task_data (task, self->unread, (GDestroyNotify) g_array_unref);
  self->unread = g_array_new (FALSE, FALSE, sizeof (UcId));
  uc_archive_queue_run (self->queue, UC_LANE_BROWSE, task, describe,
                        (GDestroyNotify) g_ptr_array_unref);
}

static gboolean
on_read_due (gpointer data)
{
  read_entries (data);
  return G_SOURCE_REMOVE;
}

/* A view asks for hundreds of items in a row, so they are read together. */
static void
queue_read (UcDungeonList *self, UcId id)
{
  g_array_append_val (self->unread, id);
  if (self->read_source == 0)
    self->read_source = g_idle_add_full (G_PRIORITY_HIGH, on_read_due, self, NULL);
}

static void
on_item_disposed (gpointer data, GObject *item)
{
  const UcId id = uc_dungeon_item_get_id ((UcDungeonItem *) item);

  g_hash_table_remove (UC_DUNGEON_LIST (data)->items, &id);
}

static void
release_item (gpointer id, gpointer item, gpointer self)
{
  g_object_weak_unref (item, on_item_disposed, self);
}

static guint
get_n_items (GListModel *model)
{
  const UcDungeonList *self = UC_DUNGEON_LIST (model);

  return self->ids->len - self->n_withheld;
}

UcDungeonItem *
uc_dungeon_list_ref_item (UcDungeonList *self, UcId id)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), NULL);

  UcDungeonItem *item = g_hash_table_lookup (self->items, &id);

  if (item != NULL)
    return g_object_ref (item);

  item = item_new (id);
  g_hash_table_insert (self->items, g_memdup2 (&id, sizeof id), item);
  g_object_weak_ref (G_OBJECT (item), on_item_disposed, self);
  queue_read (self, id);
  return item;
}

static gpointer
get_item (GListModel *model, guint position)
{
  UcDungeonList *self = UC_DUNGEON_LIST (model);

  return position < get_n_items (model)
           ? uc_dungeon_list_ref_item (self, uc_dungeon_list_get_id (self, position))
           : NULL;
}

static GType
get_item_type (GListModel *model)
{
  return UC_TYPE_DUNGEON_ITEM;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

/* The items that a view will ask for if it is at the top. They are read while it builds its rows.
 */
static GPtrArray *
read_first_items (UcDungeonList *self, const GArray *ids)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < MIN (ids->len, N_BOUND_ROWS); i++)
    g_ptr_array_add (items, uc_dungeon_list_ref_item (self, g_array_index (ids, UcId, i)));
  if (self->unread->len > 0)
    read_entries (self);
  return items;
}

/* Announces only the stretch that differs, so that a view keeps its place. The removal and the
 * addition come apart: given both at once, GtkListView fetches every added item. */
static void
replace_ids (UcDungeonList *self, GArray *ids)
{
  g_autoptr (GArray) old = self->ids;
  const guint shorter = MIN (old->len, ids->len);
  G_GNUC_UNUSED g_autoptr (GPtrArray) first_items = NULL;
  guint head = 0;
  guint tail = 0;

  while (head < shorter && g_array_index (old, UcId, head) == g_array_index (ids, UcId, head))
    head++;
  while (head + tail < shorter && g_array_index (old, UcId, old->len - 1 - tail) ==
                                    g_array_index (ids, UcId, ids->len - 1 - tail))
    tail++;

  if (head == 0)
    first_items = read_first_items (self, ids);
  self->ids = g_array_ref (ids);
  self->withheld_at = head;
  self->n_withheld = ids->len - head - tail;
  if (old->len > head + tail)
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail, 0);
  self->n_withheld = 0;
  if (ids->len > head + tail)
    g_list_model_items_changed (G_LIST_MODEL (self), head, 0, ids->len - head - tail);
}

static void
refresh_free (gpointer data)
{
  g_autofree Refresh *request = data;

  uc_query_free (request->query);
  g_clear_pointer (&request->ids, g_array_unref);
  g_clear_pointer (&request->unrated, g_array_unref);
  g_clear_pointer (&request->catalog, uc_catalog_free);
}

static gpointer
run_query (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Refresh *request = data;

  request->ids = uc_archive_find (archive, request->query, error);
  if (request->ids != NULL)
    request->unrated = uc_archive_find_unrated (archive, request->query, error);
  if (request->unrated != NULL && request->wants_catalog)
    request->catalog = uc_archive_read_catalog (archive, error);
  return NULL;
}

static void
reread_items (UcDungeonList *self)
{
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    queue_read (self, *(const UcId *) id);
}

static void
on_refreshed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcDungeonList *self = UC_DUNGEON_LIST (source);
  Refresh *request = g_task_get_task_data (G_TASK (result));

  g_clear_error (&self->error);
  g_task_propagate_pointer (G_TASK (result), &self->error);
  if (request->catalog != NULL) {
    g_clear_pointer (&self->catalog, uc_catalog_free);
    self->catalog = g_steal_pointer (&request->catalog);
    self->generation = request->generation;
    reread_items (self);
  }

  g_clear_pointer (&self->unrated, g_array_unref);
  self->unrated = g_steal_pointer (&request->unrated);
  self->catalog_is_stale |= self->error != NULL;
  self->is_refreshing = FALSE;
  if (self->refresh_again)
    refresh (self);

  /* Ids from before a reopening must not pass for present ones. */
  if (self->error == NULL && request->generation == uc_archive_queue_get_generation (self->queue))
    replace_ids (self, request->ids);
  g_signal_emit (self, refreshed_signal, 0);
}

/* One query runs at a time, so that fast typing leaves no backlog. */
static void
refresh (UcDungeonList *self)
{
  g_autoptr (GTask) task = NULL;
  Refresh *request;

  self->refresh_again = self->is_refreshing;
  if (self->is_refreshing || self->query == NULL)
    return;

  request = g_new (Refresh, 1);
  *request = (Refresh){ uc_query_copy (self->query), self->catalog_is_stale,
                        uc_archive_queue_get_generation (self->queue) };
  self->is_refreshing = TRUE;
  self->catalog_is_stale = FALSE;
  task = g_task_new (self, NULL, on_refreshed, NULL);
  g_task_set_task_data (task, request, refresh_free);
  uc_archive_queue_run (self->queue, UC_LANE_BROWSE, task, run_query, NULL);
}

static void
on_queue_changed (UcDungeonList *self)
{
  self->catalog_is_stale = TRUE;
  refresh (self);
  if (self->query == NULL)
    reread_items (self);
}

static void
on_queue_drafted (UcDungeonList *self, UcId id)
{
  if (g_hash_table_contains (self->items, &id))
    queue_read (self, id);
  if (self->query != NULL && uc_query_depends_on_content (self->query))
    refresh (self);
}

/* Rows and their pictures are known by ids, so none of them can stay. */
static void
on_queue_reopened (UcDungeonList *self)
{
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (UcId));

  replace_ids (self, none);
  g_hash_table_foreach (self->items, release_item, self);
  g_hash_table_remove_all (self->items);
}

void
uc_dungeon_list_set_query (UcDungeonList *self, const UcQuery *query)
{
  g_return_if_fail (UC_IS_DUNGEON_LIST (self));

  UcQuery *copy = uc_query_copy (query);

  /* The collection may be a new one, and the headings of tests come and go with the order. */
  self->catalog_is_stale |= self->query != NULL && (self->query->collection != copy->collection ||
                                                    uc_query_is_in_own_order (self->query) !=
                                                      uc_query_is_in_own_order (copy));
  g_clear_pointer (&self->query, uc_query_free);
  self->query = copy;
  self->query->show = UC_SHOW_CURRENT;
  /* Nothing can fill the caches of an archive that cannot be written. */
  self->query->solves_missing = uc_archive_queue_is_read_only (self->queue);
  refresh (self);
  g_signal_emit (self, query_changed_signal, 0);
}

void
uc_dungeon_list_refresh (UcDungeonList *self)
{
  g_return_if_fail (UC_IS_DUNGEON_LIST (self));

  on_queue_changed (self);
}

void
uc_dungeon_list_set_ids (UcDungeonList *self, GArray *ids)
{
  g_return_if_fail (UC_IS_DUNGEON_LIST (self));
  g_return_if_fail (self->query == NULL);

  replace_ids (self, ids);
}

gboolean
uc_dungeon_list_is_refreshing (UcDungeonList *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), FALSE);

  return self->is_refreshing;
}

const UcQuery *
uc_dungeon_list_get_query (UcDungeonList *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), NULL);

  return self->query;
}

UcId
uc_dungeon_list_get_id (UcDungeonList *self, guint position)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), 0);

  if (position >= get_n_items (G_LIST_MODEL (self)))
    return 0;
  return g_array_index (self->ids, UcId,
                        position < self->withheld_at ? position : position + self->n_withheld);
}

const UcEntry *
uc_dungeon_list_peek_entry (UcDungeonList *self, UcId id)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), NULL);

  UcDungeonItem *item = g_hash_table_lookup (self->items, &id);

  return item != NULL ? uc_dungeon_item_get_entry (item) : NULL;
}

guint
uc_dungeon_list_find (UcDungeonList *self, UcId id)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), 0);

  guint position = 0;

  while (position < self->ids->len && g_array_index (self->ids, UcId, position) != id)
    position++;
  return position;
}

const GArray *
uc_dungeon_list_get_ids (UcDungeonList *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), NULL);

  return self->ids;
}

GArray *
uc_dungeon_list_get_unrated (UcDungeonList *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), NULL);

  return self->unrated != NULL && self->unrated->len > 0 && !self->query->solves_missing
           ? self->unrated
           : NULL;
}

const UcCatalog *
uc_dungeon_list_get_catalog (UcDungeonList *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), NULL);

  return self->catalog;
}

UcGeneration
uc_dungeon_list_get_generation (UcDungeonList *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), 0);

  return self->generation;
}

const char *
uc_dungeon_list_get_collection_name (UcDungeonList *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), NULL);

  const UcCollection *collection =
    self->catalog != NULL ? uc_catalog_find_collection (self->catalog, self->query->collection)
                          : NULL;

  return collection != NULL ? collection->name : "";
}

GPtrArray *
uc_dungeon_list_list_collection_names (UcDungeonList *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), NULL);

  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; self->catalog != NULL && i < self->catalog->collections->len; i++)
    g_ptr_array_add (names, ((UcCollection *) self->catalog->collections->pdata[i])->name);
  return names;
}

const GError *
uc_dungeon_list_get_error (UcDungeonList *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_LIST (self), NULL);

  return self->error;
}

static void
uc_dungeon_list_finalize (GObject *object)
{
  UcDungeonList *self = UC_DUNGEON_LIST (object);

  g_clear_handle_id (&self->read_source, g_source_remove);
  g_hash_table_foreach (self->items, release_item, self);
  g_hash_table_unref (self->items);
  g_array_unref (self->unread);
  g_array_unref (self->ids);
  g_clear_pointer (&self->unrated, g_array_unref);
  g_clear_pointer (&self->query, uc_query_free);
  g_clear_pointer (&self->catalog, uc_catalog_free);
  g_clear_error (&self->error);
  g_clear_object (&self->queue);

  G_OBJECT_CLASS (uc_dungeon_list_parent_class)->finalize (object);
}

static void
uc_dungeon_list_class_init (UcDungeonListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_dungeon_list_finalize;

  query_changed_signal = g_signal_new ("query-changed", UC_TYPE_DUNGEON_LIST, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  refreshed_signal = g_signal_new ("refreshed", UC_TYPE_DUNGEON_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_dungeon_list_init (UcDungeonList *self)
{
  self->ids = g_array_new (FALSE, FALSE, sizeof (UcId));
  self->unread = g_array_new (FALSE, FALSE, sizeof (UcId));
  self->items = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->catalog_is_stale = TRUE;
}

UcDungeonList *
uc_dungeon_list_new (UcArchiveQueue *queue)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  UcDungeonList *self = g_object_new (UC_TYPE_DUNGEON_LIST, NULL);

  self->queue = g_object_ref (queue);
  g_signal_connect_object (queue, "changed", G_CALLBACK (on_queue_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (queue, "drafted", G_CALLBACK (on_queue_drafted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (queue, "reopened", G_CALLBACK (on_queue_reopened), self,
                           G_CONNECT_SWAPPED);
  return self;
}
