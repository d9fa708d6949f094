#include "uc-game-job.h"
#include "uc-window-private.h"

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

UcId
uc_window_find_next_game (UcWindow *self)
{
  if (self->game_job == NULL || get_game (self) == NULL || !uc_game_is_out (get_game (self)))
    return 0;
  return uc_game_job_get_next (self->game_job, uc_session_get_id (self->session));
}

static void
on_game_recorded (UcWindow *self, UcJob *job)
{
  g_set_object (&self->game_job, job);
  uc_window_update_actions (self);
}

static void
on_game_finished (UcWindow *self)
{
  g_autoptr (UcJob) job =
    uc_game_job_new (self->queue, uc_session_get_id (self->session), get_game (self));

  g_signal_connect_object (job, "finished", G_CALLBACK (on_game_recorded), self, G_CONNECT_SWAPPED);
  uc_job_overlay_run (self->job_overlay, job, (UcJobInfo){ NULL, _ ("Could Not Record the Time") });
}

static void
share_answers (UcWindow *self)
{
  uc_session_set_shows_answers (self->session, uc_view_state_shows_answers (get_view_state (self)));
}

void
uc_window_init_play (UcWindow *self)
{
  UcPlayController *controller = uc_view_state_get_play_controller (get_view_state (self));

  g_signal_connect_object (controller, "notify::playing", G_CALLBACK (uc_window_update_controls),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (uc_window_update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "finished", G_CALLBACK (on_game_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_view_state (self), "scene-changed", G_CALLBACK (share_answers), self,
                           G_CONNECT_SWAPPED);
}
