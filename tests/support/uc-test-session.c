#include "uc-test-session.h"

#include "uc-fixtures.h"

static void
on_opened (GObject *queue, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  uc_archive_queue_open_finish (UC_ARCHIVE_QUEUE (queue), result, &error);
  g_assert_no_error (error);
}

UcSession *
open_session (const char *path)
{
  g_autoptr (UcArchiveQueue) queue = uc_archive_queue_new (path, UC_OPEN_EXISTING);

  uc_archive_queue_open_async (queue, on_opened, NULL);
  wait_until (!uc_archive_queue_is_busy (queue));
  return uc_session_new (queue);
}

UcDocument *
open_document (UcSession *session, UcId id)
{
  uc_session_open (session, id, UC_INTENT_BROWSE);
  wait_for_writes (session);
  g_assert_no_error ((GError *) uc_session_get_error (session));
  return uc_session_get_document (session);
}

void
edit_to (UcDocument *document, const char *text)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon (text);

  uc_document_edit (document, dungeon, (UcFocus){ 0 });
}

void
wait_for_writes (UcSession *session)
{
  wait_until (!uc_archive_queue_is_busy (uc_session_get_queue (session)));
}

void
close_session (UcSession *session)
{
  static UcArchiveQueue *queue;

  g_set_weak_pointer (&queue, uc_session_get_queue (session));
  g_object_unref (session);
  wait_until (queue == NULL);
}
