#include "uc-dungeon-item.h"

struct _UcDungeonItem {
  GObject parent_instance;

  UcId id;
  UcEntry *entry;
};

static guint changed_signal;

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
         a->difficulty == b->difficulty;
}

void
uc_dungeon_item_take_entry (UcDungeonItem *self, UcEntry *entry)
{
  g_return_if_fail (UC_IS_DUNGEON_ITEM (self));

  const gboolean changed = self->entry == NULL || !entries_look_alike (self->entry, entry);

  g_clear_pointer (&self->entry, uc_entry_free);
  self->entry = entry;
  if (changed)
    g_signal_emit (self, changed_signal, 0);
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

  changed_signal = g_signal_new ("changed", UC_TYPE_DUNGEON_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
uc_dungeon_item_init (UcDungeonItem *self)
{
}

UcDungeonItem *
uc_dungeon_item_new (UcId id)
{
  UcDungeonItem *self = g_object_new (UC_TYPE_DUNGEON_ITEM, NULL);

  self->id = id;
  return self;
}
