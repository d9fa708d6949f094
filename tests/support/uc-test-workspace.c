#include "uc-test-workspace.h"

#include "uc-fixtures.h"

static void
on_opened (GObject *queue, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  uc_archive_queue_open_finish (UC_ARCHIVE_QUEUE (queue), result, &error);
  g_assert_no_error (error);
}

UcWorkspace *
open_workspace (const char *path)
{
  UcWorkspace *workspace = uc_workspace_new (path, UC_OPEN_EXISTING);

  uc_archive_queue_open_async (uc_workspace_get_queue (workspace), NULL, on_opened, NULL);
  wait_for_writes (workspace);
  return workspace;
}

UcDocument *
open_document (UcWorkspace *workspace, UcId id)
{
  uc_workspace_open (workspace, id, UC_INTENT_BROWSE);
  wait_for_writes (workspace);
  g_assert_no_error ((GError *) uc_workspace_get_error (workspace));
  return uc_workspace_get_document (workspace);
}

void
edit_to (UcDocument *document, const char *text)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon (text);

  uc_document_edit (document, dungeon, (UcFocus){ 0 });
}

void
wait_for_writes (UcWorkspace *workspace)
{
  wait_until (!uc_archive_queue_is_busy (uc_workspace_get_queue (workspace)));
}

void
close_workspace (UcWorkspace *workspace)
{
  static UcArchiveQueue *queue;

  g_set_weak_pointer (&queue, uc_workspace_get_queue (workspace));
  g_object_unref (workspace);
  wait_until (queue == NULL);
}
