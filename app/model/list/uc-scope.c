#include "uc-scope.h"

#include "uc-text.h"

#include <glib/gi18n-lib.h>

struct _UcScope {
  GObject parent_instance;

  UcScopeKind kind;
  UcId collection;
  char *title;
  int count;
};

enum { PROP_COUNT = 1 };

static GParamSpec *count_property;

G_DEFINE_FINAL_TYPE (UcScope, uc_scope, G_TYPE_OBJECT)

UcScopeKind
uc_scope_get_kind (UcScope *self)
{
  g_return_val_if_fail (UC_IS_SCOPE (self), UC_SCOPE_ALL);

  return self->kind;
}

const char *
uc_scope_get_title (UcScope *self)
{
  g_return_val_if_fail (UC_IS_SCOPE (self), NULL);

  return self->title;
}

int
uc_scope_get_count (UcScope *self)
{
  g_return_val_if_fail (UC_IS_SCOPE (self), 0);

  return self->count;
}

void
uc_scope_apply (UcScope *self, UcQuery *query)
{
  g_return_if_fail (UC_IS_SCOPE (self));

  uc_query_set_scope (query, self->collection, self->kind == UC_SCOPE_TRASH);
  g_free (query->tag);
  query->tag = self->kind == UC_SCOPE_TAG ? g_strdup (self->title) : NULL;
}

gboolean
uc_scope_is_shown (UcScope *self, const UcQuery *query)
{
  g_return_val_if_fail (UC_IS_SCOPE (self), FALSE);

  g_autofree char *shown = NULL;
  g_autofree char *own = NULL;

  if (query->in_trash)
    return self->kind == UC_SCOPE_TRASH;
  if (query->collection != 0)
    return self->collection == query->collection;
  if (query->tag == NULL || self->kind != UC_SCOPE_TAG)
    return query->tag == NULL && self->kind == UC_SCOPE_ALL;
  shown = uc_text_fold_case (query->tag);
  own = uc_text_fold_case (self->title);
  return g_str_equal (shown, own);
}

static void
add (GPtrArray *scopes, UcScopeKind kind, UcId collection, const char *title, int count)
{
  UcScope *scope = g_object_new (UC_TYPE_SCOPE, NULL);

  scope->kind = kind;
  scope->collection = collection;
  scope->title = g_strdup (title);
  scope->count = count;
  g_ptr_array_add (scopes, scope);
}

static GPtrArray *
list_scopes (const UcCatalog *catalog)
{
  GPtrArray *scopes = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) tags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add (scopes, UC_SCOPE_ALL, 0, _ ("All Dungeons"), catalog->n_dungeons);
  add (scopes, UC_SCOPE_TRASH, 0, _ ("Trash"), catalog->n_trashed);
  if (catalog->collections->len > 0)
    add (scopes, UC_SCOPE_HEADING, 0, _ ("Collections"), 0);
  for (guint i = 0; i < catalog->collections->len; i++) {
    const UcCollection *collection = catalog->collections->pdata[i];

    add (scopes, UC_SCOPE_COLLECTION, collection->id, collection->name, collection->n_dungeons);
  }
  if (catalog->tags->len > 0)
    add (scopes, UC_SCOPE_HEADING, 0, _ ("Tags"), 0);
  /* The filter ignores case, so one spelling stands for all. */
  for (guint i = 0; i < catalog->tags->len; i++)
    if (g_hash_table_add (tags, uc_text_fold_case (catalog->tags->pdata[i])))
      add (scopes, UC_SCOPE_TAG, 0, catalog->tags->pdata[i],
           uc_catalog_count_tag (catalog, catalog->tags->pdata[i]));
  return scopes;
}

/* If the item at @position is the same line as @wanted, gives it the count of that and TRUE. */
static gboolean
keep (GListStore *scopes, guint position, const UcScope *wanted)
{
  g_autoptr (UcScope) scope = g_list_model_get_item (G_LIST_MODEL (scopes), position);

  if (scope->kind != wanted->kind || scope->collection != wanted->collection ||
      !g_str_equal (scope->title, wanted->title))
    return FALSE;
  if (scope->count != wanted->count) {
    scope->count = wanted->count;
    g_object_notify_by_pspec (G_OBJECT (scope), count_property);
  }
  return TRUE;
}

void
uc_scopes_update (GListStore *scopes, const UcCatalog *catalog)
{
  g_return_if_fail (G_IS_LIST_STORE (scopes));

  g_autoptr (GPtrArray) wanted = list_scopes (catalog);
  const guint n_old = g_list_model_get_n_items (G_LIST_MODEL (scopes));
  const guint shorter = MIN (n_old, wanted->len);
  guint head = 0;
  guint tail = 0;

  while (head < shorter && keep (scopes, head, wanted->pdata[head]))
    head++;
  while (head + tail < shorter &&
         keep (scopes, n_old - 1 - tail, wanted->pdata[wanted->len - 1 - tail]))
    tail++;
  if (head + tail < MAX (n_old, wanted->len))
    g_list_store_splice (scopes, head, n_old - head - tail, wanted->pdata + head,
                         wanted->len - head - tail);
}

static void
uc_scope_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_int (value, UC_SCOPE (object)->count);
}

static void
uc_scope_finalize (GObject *object)
{
  g_free (UC_SCOPE (object)->title);

  G_OBJECT_CLASS (uc_scope_parent_class)->finalize (object);
}

static void
uc_scope_class_init (UcScopeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_scope_get_property;
  object_class->finalize = uc_scope_finalize;
  count_property = g_param_spec_int ("count", NULL, NULL, 0, G_MAXINT, 0,
                                     G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_COUNT, count_property);
}

static void
uc_scope_init (UcScope *self)
{
}
