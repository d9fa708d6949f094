#include "uc-test-desk.h"

#include "uc-fixtures.h"

static void
on_opened (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  uc_store_open_finish (UC_STORE (store), result, &error);
  g_assert_no_error (error);
}

UcDesk *
open_desk (const char *path)
{
  g_autoptr (UcStore) store = uc_store_new (path, UC_OPEN_EXISTING);

  uc_store_open_async (store, on_opened, NULL);
  wait_until (!uc_store_is_busy (store));
  return uc_desk_new (store);
}

UcDocument *
open_document (UcDesk *desk, UcId id)
{
  uc_desk_open (desk, id, UC_INTENT_BROWSE);
  wait_for_writes (desk);
  g_assert_no_error ((GError *) uc_desk_get_error (desk));
  return uc_desk_get_document (desk);
}

void
edit_to (UcDocument *document, const char *text)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon (text);

  uc_document_edit (document, dungeon, (UcFocus){ 0 });
}

void
wait_for_writes (UcDesk *desk)
{
  wait_until (!uc_store_is_busy (uc_desk_get_store (desk)));
}

void
close_desk (UcDesk *desk)
{
  static UcStore *store;

  g_set_weak_pointer (&store, uc_desk_get_store (desk));
  g_object_unref (desk);
  wait_until (store == NULL);
}
