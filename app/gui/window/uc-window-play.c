#include "uc-game-job.h"
#include "uc-window-private.h"

#include "uc-toaster.h"
#include <glib/gi18n.h>

static UcViewState *
get_view_state (UcWindow *self)
{
  return uc_editor_pane_get_view_state (self->editor_pane);
}

static const UcGame *
get_game (UcWindow *self)
{
  return uc_play_controller_get_game (uc_view_state_get_play_controller (get_view_state (self)));
}

gboolean
uc_window_is_playing (UcWindow *self)
{
  return uc_view_state_get_mode (get_view_state (self)) == UC_MODE_PLAYING;
}

void
uc_window_leave_game (UcWindow *self)
{
  g_object_set (uc_view_state_get_play_controller (get_view_state (self)), "playing", FALSE, NULL);
}

static UcId
get_next (UcWindow *self)
{
  return uc_game_job_get_next (self->game_job, uc_session_get_id (self->session));
}

gboolean
uc_window_can_play_next (UcWindow *self)
{
  return self->game_job != NULL && (!self->game_job_is_done || get_next (self) != 0);
}

void
uc_window_play_next (UcWindow *self)
{
  self->wants_next_game = !self->game_job_is_done;
  if (self->game_job_is_done && get_next (self) != 0)
    uc_session_open (self->session, get_next (self), UC_INTENT_RESUME);
}

static void
on_game_recorded (UcWindow *self, UcJob *job)
{
  if (job != self->game_job)
    return;
  self->game_job_is_done = TRUE;
  uc_window_update_actions (self);
  if (self->wants_next_game)
    uc_window_play_next (self);
}

static void
on_game_finished (UcWindow *self)
{
  self->game_job =
    uc_game_job_new (self->queue, uc_session_get_id (self->session), get_game (self));
  self->game_job_is_done = self->wants_next_game = FALSE;
  g_signal_connect_object (self->game_job, "finished", G_CALLBACK (on_game_recorded), self,
                           G_CONNECT_SWAPPED);
  uc_job_overlay_run (self->job_overlay, self->game_job,
                      (UcJobInfo){ NULL, _ ("Could Not Record the Time") });
  uc_window_update_actions (self);
  if (uc_archive_queue_is_read_only (self->queue))
    uc_toast (GTK_WIDGET (self), "%s", _ ("The archive is read-only, so the time is not kept"));
}

static void
on_game_changed (UcWindow *self)
{
  if (get_game (self) == NULL || !uc_game_is_out (get_game (self)))
    g_clear_object (&self->game_job);
  if (get_game (self) != NULL)
    uc_window_withdraw_revert_undo (self);
  uc_window_update_actions (self);
}

static void
share_secrecy (UcWindow *self)
{
  UcViewState *view_state = get_view_state (self);
  UcSecrecy secrecy = uc_view_state_shows_answers (view_state) ? UC_HIDE_NOTHING : UC_HIDE_ANSWERS;

  if (uc_play_controller_get_seen (uc_view_state_get_play_controller (view_state)) != NULL)
    secrecy = UC_HIDE_MAPS;
  uc_session_set_secrecy (self->session, secrecy);
}

void
uc_window_init_play (UcWindow *self)
{
  UcPlayController *controller = uc_view_state_get_play_controller (get_view_state (self));

  g_signal_connect_object (controller, "notify::playing", G_CALLBACK (uc_window_update_controls),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "finished", G_CALLBACK (on_game_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_view_state (self), "scene-changed", G_CALLBACK (share_secrecy), self,
                           G_CONNECT_SWAPPED);
}
