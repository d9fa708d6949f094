#include "uc-dungeon-jobs.h"

#include "uc-dungeons.h"
#include "uc-games.h"
#include "uc-versions.h"

/* Each kind uses the members that it needs. */
typedef struct {
  UcId id;
  UcId version;
  UcChange change;
  UcContent *content;
  UcDungeon *played;
  int minutes; /* 0 if they do not count. */

  UcId found;
  UcUndo *undo; /* An undo job reads it on the same lane, even before this job has finished. */
} Request;

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  g_clear_pointer (&request->change.ids, g_array_unref);
  g_free (request->change.text);
  g_clear_pointer (&request->content, uc_content_unref);
  g_clear_pointer (&request->played, uc_dungeon_unref);
  g_clear_pointer (&request->undo, uc_undo_free);
}

static UcJob *
job_new (const UcJobKind *kind, UcGeneration generation, Request request)
{
  g_warn_if_fail (generation != 0);

  return uc_job_new (kind, UC_LANE_EDIT, generation, g_memdup2 (&request, sizeof request));
}

/* The document that opens it caches its solution, so a large one appears without a wait. */
static gpointer
add (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Request *request = data;

  request->found =
    request->content != NULL
      ? uc_archive_add (archive, request->content, NULL, request->change.collection, error)
      : uc_archive_copy_version (archive, request->id, request->version, error);
  return NULL;
}

static const UcJobKind adding = { add, request_free };

UcJob *
uc_add_job_new (UcGeneration generation, const UcContent *content, UcId collection)
{
  return job_new (
    &adding, generation,
    (Request){ .content = uc_content_ref (content), .change.collection = collection });
}

UcJob *
uc_add_job_new_for_version (UcGeneration generation, UcId dungeon, UcId version)
{
  return job_new (&adding, generation, (Request){ dungeon, version });
}

UcId
uc_add_job_get_id (UcJob *job)
{
  return ((const Request *) uc_job_get_request (job, &adding))->found;
}

static gpointer
delete_versions (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  const Request *request = data;

  uc_archive_delete_versions (archive, request->id, request->change.ids, error);
  return NULL;
}

UcJob *
uc_delete_versions_job_new (UcGeneration generation, UcId dungeon, GArray *versions)
{
  static const UcJobKind kind = { delete_versions, request_free };

  return job_new (&kind, generation, (Request){ dungeon, .change.ids = g_array_ref (versions) });
}

static gpointer
apply (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Request *request = data;

  request->undo = uc_archive_apply (archive, &request->change, error);
  return NULL;
}

static const UcJobKind changing = { apply, request_free };

UcJob *
uc_change_job_new (UcGeneration generation, const UcChange *change)
{
  Request request = { .change = *change };

  request.change.ids = change->ids != NULL ? g_array_copy (change->ids) : NULL;
  request.change.text = g_strdup (change->text);
  return job_new (&changing, generation, request);
}

const UcChange *
uc_change_job_get_change (UcJob *job)
{
  return &((const Request *) uc_job_get_request (job, &changing))->change;
}

static gpointer
undo (UcArchive *archive, gpointer change_job, GCancellable *cancellable, GError **error)
{
  const Request *request = uc_job_get_request (change_job, &changing);

  if (request->undo != NULL)
    uc_archive_undo (archive, request->undo, error);
  return NULL;
}

static const UcJobKind undoing = { undo, g_object_unref };

UcJob *
uc_undo_job_new (UcJob *change_job)
{
  return uc_job_new (&undoing, UC_LANE_EDIT, uc_job_get_generation (change_job),
                     g_object_ref (change_job));
}

const UcChange *
uc_undo_job_get_change (UcJob *job)
{
  return uc_change_job_get_change (uc_job_get_request (job, &undoing));
}

static gpointer
end_game (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Request *request = data;

  if (uc_archive_find_next (archive, request->id, &request->found, error) && request->minutes > 0)
    uc_archive_record_time (archive, request->played, request->minutes, error);
  return NULL;
}

static const UcJobKind ending_game = { end_game, request_free };

UcJob *
uc_game_job_new (UcGeneration generation, UcId id, const UcGame *game, gboolean counts)
{
  return job_new (&ending_game, generation,
                  (Request){ id, .played = uc_dungeon_ref (game->dungeon),
                             .minutes = counts ? uc_game_get_minutes (game) : 0 });
}

UcId
uc_game_job_get_next (UcJob *job, UcId id)
{
  const Request *request = uc_job_get_request (job, &ending_game);

  return request->id == id ? request->found : 0;
}
