#include "uc-replay-controller.h"

#include "uc-facts-monitor.h"
#include "uc-latest-task.h"

#include <math.h>

G_DEFINE_ENUM_TYPE (UcMotion, uc_motion, G_DEFINE_ENUM_VALUE (UC_MOTION_BACKWARDS, "backwards"),
                    G_DEFINE_ENUM_VALUE (UC_MOTION_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (UC_MOTION_FORWARDS, "forwards"))

#define STEPS_PER_SECOND 3.0
#define LONGEST_SECONDS 30.0

enum { TICK_MS = 30, STEPS_WORTH_FOLLOWING = 3 };

typedef struct {
  UcReplay *replays[UC_N_METHODS];
} Recording;

struct _UcReplayController {
  GObject parent_instance;

  UcEditor *editor;
  UcLatestTask *task;
  UcDungeon *dungeon; /* Set while it is open. */
  Recording *recording;
  GError *error;

  UcMethod method;
  int step;
  UcMotion motion;
  double speed;
  guint ticker;
  gint64 last_tick;
  double steps_due;
};

enum { PROP_OPEN = 1, PROP_PLAIN };

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcReplayController, uc_replay_controller, G_TYPE_OBJECT)

static void
recording_free (gpointer data)
{
  g_autofree Recording *recording = data;

  for (int i = 0; i < UC_N_METHODS; i++)
    g_clear_pointer (&recording->replays[i], uc_replay_free);
}

static gpointer
record (gconstpointer dungeon, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcRoute) route = uc_route_find (dungeon, cancellable, error);
  Recording *recording = route != NULL ? g_new0 (Recording, 1) : NULL;

  for (UcMethod method = UC_BIDIRECTIONAL; method <= UC_PLAIN && recording != NULL; method++) {
    recording->replays[method] = uc_replay_new (dungeon, route, method, cancellable, error);
    if (recording->replays[method] == NULL)
      g_clear_pointer (&recording, recording_free);
  }
  return recording;
}

static int
get_last_step (UcReplayController *self)
{
  return self->recording != NULL ? uc_replay_get_last_step (uc_replay_controller_get_replay (self))
                                 : 0;
}

static void
pause_playing (UcReplayController *self)
{
  self->motion = UC_MOTION_PAUSED;
  g_clear_handle_id (&self->ticker, g_source_remove);
}

static gboolean
is_searching_on (UcMoment moment, int level)
{
  return (level >= moment.spans[UC_START].lowest && level <= moment.spans[UC_START].highest) ||
         (level >= moment.spans[UC_EXIT].lowest && level <= moment.spans[UC_EXIT].highest);
}

/* While the sides take turns, following each would make the view flicker. */
static gboolean
keeps_growing (const UcReplay *replay, int step)
{
  const int last = MIN (step + STEPS_WORTH_FOLLOWING - 1, uc_replay_get_last_step (replay));

  for (int later = step + 1; later <= last; later++)
    if (uc_replay_get_moment (replay, later).side != uc_replay_get_moment (replay, step).side)
      return FALSE;
  return step > 0;
}

/* The level of the meeting when that comes, and the search's own once nothing happens on the one
 * that was being watched. A user who looks at another level is left there. */
static int
choose_level (const UcReplay *replay, int earlier, int step, int level)
{
  const UcMoment before = uc_replay_get_moment (replay, earlier);
  const UcMoment now = uc_replay_get_moment (replay, step);
  const UcLevelSpan span = now.spans[now.side];

  if (now.phase == UC_PHASE_MET || now.phase == UC_PHASE_ROUTED)
    return before.phase == UC_PHASE_SEARCHING ? uc_replay_get_meeting (replay).level : level;
  if (now.phase == UC_PHASE_SEARCHING && is_searching_on (before, level) &&
      (!is_searching_on (now, level) || keeps_growing (replay, step)))
    return CLAMP (level, span.lowest, span.highest);
  return level;
}

static void
go_to_step (UcReplayController *self, int step)
{
  const int earlier = self->step;

  self->step = CLAMP (step, 0, get_last_step (self));
  if (self->recording != NULL && !uc_editor_is_gesturing (self->editor))
    uc_editor_set_level (self->editor,
                         choose_level (uc_replay_controller_get_replay (self), earlier, self->step,
                                       uc_editor_get_cursor (self->editor).level));
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
on_tick (gpointer data)
{
  UcReplayController *self = data;
  const gint64 now = g_get_monotonic_time ();
  const double rate = self->speed * fmax (STEPS_PER_SECOND, get_last_step (self) / LONGEST_SECONDS);
  double whole;
  int step;

  self->steps_due =
    modf (self->steps_due + rate * (double) (now - self->last_tick) / G_USEC_PER_SEC, &whole);
  self->last_tick = now;
  step = self->step + self->motion * (int) fmin (whole, get_last_step (self));
  if (step == self->step)
    return G_SOURCE_CONTINUE;

  if (step <= 0 || step >= get_last_step (self))
    pause_playing (self);
  go_to_step (self, step);
  return G_SOURCE_CONTINUE;
}

/* A finished replay stays at its end, so that an edit or the other method shows its result. */
static void
keep_place (UcReplayController *self, gboolean was_at_end)
{
  self->step = was_at_end ? get_last_step (self) : MIN (self->step, get_last_step (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_recorded (gpointer owner, gpointer recording, GError *error)
{
  UcReplayController *self = owner;
  const gboolean is_first = self->recording == NULL;
  const gboolean was_at_end = !is_first && self->step == get_last_step (self);

  g_clear_pointer (&self->recording, recording_free);
  g_clear_error (&self->error);
  self->recording = recording;
  self->error = error;
  keep_place (self, was_at_end);
  if (is_first || recording == NULL)
    uc_replay_controller_set_motion (self, UC_MOTION_FORWARDS);
}

static void
set_open (UcReplayController *self, gboolean is_open)
{
  if (is_open == uc_replay_controller_is_open (self))
    return;

  uc_dungeon_assign (&self->dungeon, is_open && uc_editor_get_document (self->editor) != NULL
                                       ? uc_editor_get_dungeon (self->editor)
                                       : NULL);
  g_clear_pointer (&self->recording, recording_free);
  g_clear_error (&self->error);
  if (self->dungeon != NULL)
    uc_latest_task_run (self->task, uc_dungeon_ref (self->dungeon));
  else
    uc_latest_task_cancel (self->task);
  uc_replay_controller_seek (self, 0);
}

static void
close_replay (UcReplayController *self)
{
  if (uc_replay_controller_is_open (self))
    g_object_set (self, "open", FALSE, NULL);
}

static void
on_content_changed (UcReplayController *self)
{
  const UcDungeon *dungeon = uc_editor_get_dungeon (self->editor);

  if (!uc_replay_controller_is_open (self) || uc_dungeon_equal (dungeon, self->dungeon))
    return;
  if (!uc_size_equal (uc_dungeon_get_size (dungeon), uc_dungeon_get_size (self->dungeon)) ||
      uc_size_count_cells (uc_dungeon_get_size (dungeon)) > UC_MAX_CELLS_ANALYZED_UNASKED) {
    close_replay (self);
    return;
  }
  uc_dungeon_assign (&self->dungeon, dungeon);
  uc_latest_task_run (self->task, uc_dungeon_ref (dungeon));
}

gboolean
uc_replay_controller_is_open (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), FALSE);

  return self->dungeon != NULL;
}

const UcReplay *
uc_replay_controller_get_replay_by (UcReplayController *self, UcMethod method)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), NULL);

  return self->recording != NULL ? self->recording->replays[method] : NULL;
}

const UcReplay *
uc_replay_controller_get_replay (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), NULL);

  return uc_replay_controller_get_replay_by (self, self->method);
}

gboolean
uc_replay_controller_is_recording (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), FALSE);

  return uc_latest_task_is_pending (self->task);
}

const GError *
uc_replay_controller_get_error (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), NULL);

  return self->error;
}

int
uc_replay_controller_get_step (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), 0);

  return self->step;
}

UcMotion
uc_replay_controller_get_motion (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), 0);

  return self->motion;
}

void
uc_replay_controller_seek (UcReplayController *self, int step)
{
  g_return_if_fail (UC_IS_REPLAY_CONTROLLER (self));

  pause_playing (self);
  go_to_step (self, step);
}

void
uc_replay_controller_set_motion (UcReplayController *self, UcMotion motion)
{
  g_return_if_fail (UC_IS_REPLAY_CONTROLLER (self));

  pause_playing (self);
  if (self->recording != NULL && motion != UC_MOTION_PAUSED) {
    const int beginning = motion == UC_MOTION_FORWARDS ? 0 : get_last_step (self);

    if (self->step == get_last_step (self) - beginning)
      go_to_step (self, beginning);
    self->motion = motion;
    self->steps_due = 0;
    self->last_tick = g_get_monotonic_time ();
    self->ticker = g_timeout_add (TICK_MS, on_tick, self);
  }
  g_signal_emit (self, changed_signal, 0);
}

void
uc_replay_controller_set_speed (UcReplayController *self, double speed)
{
  g_return_if_fail (UC_IS_REPLAY_CONTROLLER (self));

  self->speed = speed;
}

static void
uc_replay_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  UcReplayController *self = UC_REPLAY_CONTROLLER (object);

  g_value_set_boolean (value, id == PROP_OPEN ? uc_replay_controller_is_open (self)
                                              : self->method == UC_PLAIN);
}

static void
uc_replay_controller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UcReplayController *self = UC_REPLAY_CONTROLLER (object);
  const gboolean was_at_end = self->step == get_last_step (self);

  if (id == PROP_OPEN) {
    set_open (self, g_value_get_boolean (value));
  } else {
    self->method = g_value_get_boolean (value) ? UC_PLAIN : UC_BIDIRECTIONAL;
    keep_place (self, was_at_end);
  }
}

static void
uc_replay_controller_finalize (GObject *object)
{
  UcReplayController *self = UC_REPLAY_CONTROLLER (object);

  pause_playing (self);
  uc_latest_task_free (self->task);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->dungeon, uc_dungeon_unref);
  g_clear_pointer (&self->recording, recording_free);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (uc_replay_controller_parent_class)->finalize (object);
}

static void
uc_replay_controller_class_init (UcReplayControllerClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_replay_controller_get_property;
  object_class->set_property = uc_replay_controller_set_property;
  object_class->finalize = uc_replay_controller_finalize;

  g_object_class_install_property (object_class, PROP_OPEN,
                                   g_param_spec_boolean ("open", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_PLAIN,
                                   g_param_spec_boolean ("plain", NULL, NULL, FALSE, flags));
  changed_signal = g_signal_new ("changed", UC_TYPE_REPLAY_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_replay_controller_init (UcReplayController *self)
{
  static const UcLatestTaskKind kind = { record, on_recorded, (GDestroyNotify) uc_dungeon_unref,
                                         recording_free };

  self->task = uc_latest_task_new (&kind, self);
  self->speed = 1;
}

UcReplayController *
uc_replay_controller_new (UcEditor *editor)
{
  g_return_val_if_fail (UC_IS_EDITOR (editor), NULL);

  UcReplayController *self = g_object_new (UC_TYPE_REPLAY_CONTROLLER, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "notify::document", G_CALLBACK (close_replay), self,
                           G_CONNECT_SWAPPED);
  uc_editor_connect_document (editor, "content-changed", G_CALLBACK (on_content_changed), self);
  return self;
}
