#include "uc-game-job.h"

#include "uc-games.h"

typedef struct {
  UcId id;
  UcDungeon *dungeon;
  int minutes; /* 0 if they do not count. */
  UcId next;
} Result;

static void
result_free (gpointer data)
{
  g_autofree Result *result = data;

  uc_dungeon_unref (result->dungeon);
}

static void
run (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Result *result = data;

  if (uc_archive_find_next (archive, result->id, &result->next, error) && result->minutes > 0)
    uc_archive_record_time (archive, result->dungeon, result->minutes, error);
}

UcJob *
uc_game_job_new (UcArchiveQueue *queue, UcId id, const UcGame *game)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);
  g_return_val_if_fail (uc_game_is_out (game), NULL);

  static const UcJobKind kind = { UC_LANE_EDIT, run, result_free };
  const gboolean counts = !game->is_hinted && !uc_archive_queue_is_read_only (queue);
  const Result result = { id, uc_dungeon_ref (game->dungeon),
                          counts ? uc_game_get_minutes (game) : 0 };

  return uc_job_new (queue, &kind, g_memdup2 (&result, sizeof result));
}

UcId
uc_game_job_get_next (UcJob *job, UcId id)
{
  g_return_val_if_fail (UC_IS_JOB (job), 0);

  const Result *result = uc_job_get_data (job);

  return result->id == id ? result->next : 0;
}
