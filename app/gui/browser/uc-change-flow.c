#include "uc-change-flow.h"

#include "uc-organize-job.h"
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
  case UC_CHANGE_DELETE_COLLECTION:
    return g_strdup (_ ("Deleted the collection, and kept its dungeons"));
  default:
    return g_strdup (_ ("Emptied the trash"));
  }
}

static void
on_undone (UcJobOverlay *job_overlay, UcJob *job)
{
  g_autofree char *text = describe (uc_change_job_get_change (uc_undo_job_get_change_job (job)));

  if (uc_job_get_error (job) == NULL)
    uc_toast (GTK_WIDGET (job_overlay), _ ("Undone: %s"), text);
}

static void
undo (GtkWidget *widget, gpointer change_job)
{
  UcJobOverlay *job_overlay = UC_JOB_OVERLAY (widget);
  g_autoptr (UcJob) job = uc_undo_job_new (uc_job_overlay_get_queue (job_overlay), change_job);

  uc_job_overlay_run (job_overlay, job, (UcJobInfo){ NULL, _ ("Could Not Undo"), on_undone });
}

static UcOffer *
offer_undo (UcJobOverlay *job_overlay, UcJob *job)
{
  return uc_offer_new (_ ("Undo"), undo, GTK_WIDGET (job_overlay), g_object_ref (job),
                       g_object_unref);
}

static void
on_changed (UcJobOverlay *job_overlay, UcJob *job)
{
  const UcChange *change = uc_change_job_get_change (job);
  g_autoptr (UcOffer) offer = g_object_steal_data (G_OBJECT (job), OFFER_KEY);
  g_autofree char *text = describe (change);

  if (offer == NULL && change->kind != UC_CHANGE_EMPTY_TRASH)
    offer = offer_undo (job_overlay, job);
  if (uc_job_get_error (job) != NULL && offer != NULL)
    uc_offer_withdraw (offer);
  if (uc_job_get_error (job) == NULL && (offer == NULL || uc_offer_is_available (offer)))
    uc_toast_with_offers (GTK_WIDGET (job_overlay), text, offer, NULL);
}

static void
run (UcJobOverlay *job_overlay, UcJob *job)
{
  uc_job_overlay_run (job_overlay, job,
                      (UcJobInfo){ NULL, _ ("Could Not Change the Archive"), on_changed });
}

void
uc_change_archive (UcJobOverlay *job_overlay, const UcChange *change)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_autoptr (UcJob) job = uc_change_job_new (uc_job_overlay_get_queue (job_overlay), change);
  UcUndoStack *stack = uc_job_overlay_get_undo_stack (job_overlay);

  if (change->kind == UC_CHANGE_EMPTY_TRASH) {
    uc_undo_stack_clear (stack);
  } else {
    /* Before the job ends, so that a quick Ctrl+Z already means this change. */
    g_object_set_data_full (G_OBJECT (job), OFFER_KEY, offer_undo (job_overlay, job),
                            g_object_unref);
    uc_undo_stack_push (stack, g_object_get_data (G_OBJECT (job), OFFER_KEY));
  }
  run (job_overlay, job);
}

void
uc_change_archive_as_undo (UcJobOverlay *job_overlay, const UcChange *change)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_autoptr (UcJob) job = uc_change_job_new (uc_job_overlay_get_queue (job_overlay), change);

  run (job_overlay, job);
}
