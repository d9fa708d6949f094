#include "uc-change-flow.h"

#include "uc-job-bar.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

#define OFFER_KEY "uc-offer"

static char *
describe (const UcChange *change)
{
  const guint n = change->ids != NULL ? change->ids->len : 0;

  switch (change->kind) {
  case UC_CHANGE_TRASH:
  case UC_CHANGE_TRASH_DUPLICATES:
    return g_strdup_printf (
      ngettext ("Moved %u dungeon to the trash", "Moved %u dungeons to the trash", n), n);
  case UC_CHANGE_RESTORE:
    return g_strdup_printf (ngettext ("Restored %u dungeon", "Restored %u dungeons", n), n);
  case UC_CHANGE_DUPLICATE:
    return g_strdup_printf (ngettext ("Duplicated %u dungeon", "Duplicated %u dungeons", n), n);
  case UC_CHANGE_TAG:
  case UC_CHANGE_UNTAG:
    return g_strdup_printf (
      ngettext ("Changed the tags of %u dungeon", "Changed the tags of %u dungeons", n), n);
  case UC_CHANGE_MOVE:
  case UC_CHANGE_REORDER:
    return g_strdup_printf (ngettext ("Moved %u dungeon", "Moved %u dungeons", n), n);
  case UC_CHANGE_START_TEST:
    return g_strdup (_ ("Started a test"));
  case UC_CHANGE_JOIN_TESTS:
    return g_strdup (_ ("Joined two tests"));
  case UC_CHANGE_RENAME_TEST:
    return g_strdup_printf (_ ("Renamed the test to “%s”"), change->text);
  case UC_CHANGE_CREATE_COLLECTION:
    return g_strdup_printf (_ ("Created the collection “%s”"), change->text);
  case UC_CHANGE_RENAME_COLLECTION:
    return g_strdup_printf (_ ("Renamed the collection to “%s”"), change->text);
  case UC_CHANGE_SET_PROBLEM:
    return g_strdup_printf (_ ("Set the collection’s problem to %s"), change->problem->name);
  case UC_CHANGE_DELETE_COLLECTION:
    return g_strdup (_ ("Deleted the collection, and kept its dungeons"));
  default:
    return g_strdup (_ ("Emptied the trash"));
  }
}

static void
on_undone (UcWorkspace *workspace, UcJob *job)
{
  g_autofree char *text = describe (uc_undo_job_get_change (job));

  uc_toast (uc_workspace_get_window (workspace), _ ("Undone: %s"), text);
}

static void
undo (gpointer workspace, gpointer change_job)
{
  uc_workspace_run (workspace, uc_undo_job_new (change_job),
                    (UcJobInfo){ NULL, _ ("Could Not Undo"), on_undone });
}

static UcOffer *
offer_undo (UcWorkspace *workspace, UcJob *job)
{
  return uc_offer_new (_ ("Undo"), undo, workspace, g_object_ref (job), g_object_unref);
}

static void
on_changed (UcWorkspace *workspace, UcJob *job)
{
  const UcChange *change = uc_change_job_get_change (job);
  g_autoptr (UcOffer) offer = g_object_steal_data (G_OBJECT (job), OFFER_KEY);
  g_autofree char *text = describe (change);

  if (offer == NULL && change->kind != UC_CHANGE_EMPTY_TRASH)
    offer = offer_undo (workspace, job);
  if (uc_job_get_error (job) != NULL && offer != NULL)
    uc_offer_withdraw (offer);
  if (uc_job_get_error (job) == NULL && (offer == NULL || g_action_get_enabled (G_ACTION (offer))))
    uc_toast_with_offers (uc_workspace_get_window (workspace), text, offer, NULL);
}

UcJob *
uc_change_archive_as_undo (UcWorkspace *workspace, UcGeneration generation, const UcChange *change)
{
  UcJob *job = uc_workspace_run (workspace, uc_change_job_new (generation, change),
                                 (UcJobInfo){ NULL, _ ("Could Not Change the Archive") });

  g_signal_connect_object (job, "finished", G_CALLBACK (on_changed), workspace, G_CONNECT_SWAPPED);
  return job;
}

void
uc_change_archive (UcWorkspace *workspace, UcGeneration generation, const UcChange *change)
{
  UcJob *job = uc_change_archive_as_undo (workspace, generation, change);

  if (change->kind == UC_CHANGE_EMPTY_TRASH) {
    uc_workspace_clear_undo (workspace);
  } else {
    /* Before the job ends, so that a quick Ctrl+Z already means this change. */
    g_object_set_data_full (G_OBJECT (job), OFFER_KEY, offer_undo (workspace, job), g_object_unref);
    uc_workspace_push_undo (workspace, g_object_get_data (G_OBJECT (job), OFFER_KEY));
  }
}

static void
show_added (gpointer workspace, gpointer job)
{
  uc_workspace_open (workspace, uc_add_job_get_id (job), UC_INTENT_NEW);
}

static void
on_added (UcWorkspace *workspace, UcJob *job)
{
  g_autoptr (UcOffer) offer =
    uc_offer_new (_ ("Show"), show_added, workspace, g_object_ref (job), g_object_unref);

  uc_workspace_clear_undo (workspace);
  if (uc_user_has_gone_on (workspace, job))
    uc_toast_with_offers (uc_workspace_get_window (workspace), _ ("Created the dungeon"), offer,
                          NULL);
  else
    uc_offer_take (offer);
}

void
uc_add_dungeon (UcWorkspace *workspace, UcJob *add_job)
{
  uc_workspace_run (workspace, add_job,
                    (UcJobInfo){ NULL, _ ("Could Not Create the Dungeon"), on_added });
}
