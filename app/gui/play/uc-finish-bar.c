#include "uc-finish-bar.h"

#include "uc-dungeon-jobs.h"
#include "uc-resources.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

struct _UcFinishBar {
  AdwBin parent_instance;

  GtkLabel *verdict;

  UcWorkspace *workspace;
  GSimpleAction *next_action;
  UcJob *job; /* That of the finished game that is shown. */
  gboolean job_is_done;
  gboolean wants_next; /* As soon as the job has found it. */
};

G_DEFINE_FINAL_TYPE (UcFinishBar, uc_finish_bar, ADW_TYPE_BIN)

static const char *
choose_verdict (const UcGame *game)
{
  if (game->is_hinted)
    return _ ("With hints, so no best time");
  return uc_game_get_minutes (game) == uc_game_get_best_possible (game)
           ? _ ("★ Perfect")
           : _ ("There is a shorter way");
}

static UcId
get_next (UcFinishBar *self)
{
  return uc_job_get_generation (self->job) == uc_workspace_get_generation (self->workspace)
           ? uc_game_job_get_next (self->job, uc_workspace_get_id (self->workspace))
           : 0;
}

static void
update (UcFinishBar *self)
{
  const UcGame *game =
    uc_play_controller_get_game (uc_workspace_get_play_controller (self->workspace));
  const gboolean is_out = game != NULL && uc_game_is_out (game);

  gtk_widget_set_visible (GTK_WIDGET (self), is_out);
  if (is_out)
    gtk_label_set_text (self->verdict, choose_verdict (game));
  else
    g_clear_object (&self->job);
  g_simple_action_set_enabled (self->next_action,
                               self->job != NULL && (!self->job_is_done || get_next (self) != 0));
}

static void
play_next (UcFinishBar *self)
{
  self->wants_next = !self->job_is_done;
  if (self->job_is_done && get_next (self) != 0)
    uc_workspace_open (self->workspace, get_next (self), UC_INTENT_RESUME);
}

static void
on_recorded (UcFinishBar *self, UcJob *job)
{
  if (job != self->job)
    return;
  self->job_is_done = TRUE;
  update (self);
  if (self->wants_next)
    play_next (self);
}

static void
on_finished (UcFinishBar *self, UcPlayController *controller)
{
  const UcGame *game = uc_play_controller_get_game (controller);
  const gboolean is_read_only =
    uc_archive_queue_is_read_only (uc_workspace_get_queue (self->workspace));

  self->job = uc_game_job_new (uc_workspace_get_generation (self->workspace),
                               uc_workspace_get_id (self->workspace), game,
                               !game->is_hinted && !is_read_only);
  self->job_is_done = self->wants_next = FALSE;
  g_signal_connect_object (self->job, "finished", G_CALLBACK (on_recorded), self,
                           G_CONNECT_SWAPPED);
  uc_workspace_run (self->workspace, g_object_ref (self->job),
                    (UcJobInfo){ NULL, _ ("Could Not Record the Time") });
  update (self);
  if (is_read_only)
    uc_toast (GTK_WIDGET (self), "%s", _ ("The archive is read-only, so the time is not kept"));
}

void
uc_finish_bar_start (UcFinishBar *self, UcWorkspace *workspace, GActionMap *map)
{
  g_return_if_fail (UC_IS_FINISH_BAR (self));

  UcPlayController *controller = uc_workspace_get_play_controller (workspace);

  self->workspace = workspace;
  self->next_action = g_simple_action_new ("next", NULL);
  g_action_map_add_action (map, G_ACTION (self->next_action));
  g_signal_connect_object (self->next_action, "activate", G_CALLBACK (play_next), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
uc_finish_bar_finalize (GObject *object)
{
  g_clear_object (&UC_FINISH_BAR (object)->next_action);
  g_clear_object (&UC_FINISH_BAR (object)->job);

  G_OBJECT_CLASS (uc_finish_bar_parent_class)->finalize (object);
}

static void
uc_finish_bar_class_init (UcFinishBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_finish_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/finish-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcFinishBar, verdict);
}

static void
uc_finish_bar_init (UcFinishBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
