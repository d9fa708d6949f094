#include "uc-replay-controller.h"

#include "uc-facts-monitor.h"
#include "uc-latest-task.h"

#include <math.h>

enum { STEPS_WORTH_FOLLOWING = 3 };

G_DEFINE_ENUM_TYPE (UcMotion, uc_motion, G_DEFINE_ENUM_VALUE (UC_MOTION_BACKWARDS, "backwards"),
                    G_DEFINE_ENUM_VALUE (UC_MOTION_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (UC_MOTION_FORWARDS, "forwards"))

#define STEPS_PER_SECOND 3.0
#define LONGEST_SECONDS 30.0
#define SECONDS_TO_GATHER_SPEED 4.0
#define FASTEST_FOLLOWED 8.0

enum { TICK_MS = 30 };

typedef struct {
  UcDungeon *dungeon;
  UcOrder order;
} Request;

typedef struct {
  UcReplay *replays[UC_N_PACES][UC_N_METHODS];
} Recording;

struct _UcReplayController {
  GObject parent_instance;

  UcEditor *editor;
  UcLatestTask *task;
  UcDungeon *dungeon; /* Set while it is open. */
  Recording *recording;
  GError *error;
  GError *refusal; /* Of steps by cell. */

  UcMethod method;
  const GEnumValue *comparison; /* NULL for none. */
  gboolean is_by_cell;
  gboolean shows_cpp;
  UcOrder order;
  gboolean plays_when_recorded;
  int step;
  UcMotion motion;
  double speed;
  guint ticker;
  gint64 last_tick;
  double steps_due;
};

enum { PROP_OPEN = 1, PROP_METHOD, PROP_BY_CELL, PROP_COMPARISON, PROP_ORDER, PROP_CPP };

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcReplayController, uc_replay_controller, G_TYPE_OBJECT)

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

int
uc_replay_choose_level (const UcReplay *replay, int earlier, int step, int level)
{
  const UcMoment before = uc_replay_get_moment (replay, earlier);
  const UcMoment now = uc_replay_get_moment (replay, step);
  const UcLevelSpan span = now.spans[now.side];

  if (uc_replay_get_pace (replay) == UC_BY_CELL)
    return now.step != before.step ? now.cell.level : level;
  if (now.phase == UC_PHASE_MET || now.phase == UC_PHASE_ROUTED)
    return before.phase == UC_PHASE_SEARCHING ? uc_replay_get_meeting (replay).level : level;
  if (now.phase == UC_PHASE_SEARCHING && is_searching_on (before, level) &&
      (!is_searching_on (now, level) || keeps_growing (replay, step)))
    return CLAMP (level, span.lowest, span.highest);
  return level;
}

static void
recording_free (gpointer data)
{
  g_autofree Recording *recording = data;

  for (int i = 0; i < UC_N_PACES * UC_N_METHODS; i++)
    g_clear_pointer (&recording->replays[i / UC_N_METHODS][i % UC_N_METHODS], uc_replay_free);
}

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  uc_dungeon_unref (request->dungeon);
}

static gpointer
record (gconstpointer data, GCancellable *cancellable, GError **error)
{
  const Request *request = data;
  const UcDungeon *dungeon = request->dungeon;
  g_autoptr (UcRoute) route = uc_route_find (dungeon, cancellable, error);
  Recording *recording = route != NULL ? g_new0 (Recording, 1) : NULL;

  for (int i = 0; i < UC_N_PACES * UC_N_METHODS && recording != NULL; i++) {
    const UcPace pace = i / UC_N_METHODS;
    const UcMethod method = i % UC_N_METHODS;

    if ((pace == UC_BY_LAYER && !uc_method_has_layers (method)) ||
        !uc_replay_check_size (uc_dungeon_get_size (dungeon), pace, NULL))
      continue;
    recording->replays[pace][method] = uc_replay_new (
      dungeon, route, (UcSearchPlan){ method, pace, request->order }, cancellable, error);
    if (recording->replays[pace][method] == NULL)
      g_clear_pointer (&recording, recording_free);
  }
  return recording;
}

static void
start_recording (UcReplayController *self)
{
  const Request request = { uc_dungeon_ref (self->dungeon), self->order };

  uc_latest_task_run (self->task, g_memdup2 (&request, sizeof request));
}

static void
pause_playing (UcReplayController *self)
{
  self->motion = UC_MOTION_PAUSED;
  self->plays_when_recorded = FALSE;
  g_clear_handle_id (&self->ticker, g_source_remove);
}

/* In steps a second. A long search starts slowly, for the sake of a short one beside it. */
static double
get_rate (UcReplayController *self)
{
  return self->speed * fmax (STEPS_PER_SECOND,
                             fmin (self->step / SECONDS_TO_GATHER_SPEED,
                                   uc_replay_controller_get_last_step (self) / LONGEST_SECONDS));
}

gboolean
uc_replay_controller_can_be_followed (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), FALSE);

  return self->motion == UC_MOTION_PAUSED || uc_replay_controller_get_pace (self) == UC_BY_LAYER ||
         get_rate (self) <= FASTEST_FOLLOWED;
}

static void
go_to_step (UcReplayController *self, int step)
{
  const int earlier = self->step;

  self->step = CLAMP (step, 0, uc_replay_controller_get_last_step (self));
  if (uc_replay_controller_get_replay (self) != NULL && !uc_editor_is_gesturing (self->editor) &&
      uc_replay_controller_can_be_followed (self))
    uc_editor_set_level (
      self->editor, uc_replay_choose_level (uc_replay_controller_get_replay (self), earlier,
                                            self->step, uc_editor_get_cursor (self->editor).level));
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
on_tick (gpointer data)
{
  UcReplayController *self = data;
  const gint64 now = g_get_monotonic_time ();
  const int last = uc_replay_controller_get_last_step (self);
  const double rate = get_rate (self);
  double whole;
  int step;

  self->steps_due =
    modf (self->steps_due + rate * (double) (now - self->last_tick) / G_USEC_PER_SEC, &whole);
  self->last_tick = now;
  step = self->step + self->motion * (int) fmin (whole, last);
  if (step == self->step)
    return G_SOURCE_CONTINUE;

  if (step <= 0 || step >= last)
    pause_playing (self);
  go_to_step (self, step);
  return G_SOURCE_CONTINUE;
}

static gboolean
is_at_end (UcReplayController *self)
{
  return self->step > 0 && self->step == uc_replay_controller_get_last_step (self);
}

/* A finished replay stays at its end, so that an edit or the other method shows its result. */
static void
keep_place (UcReplayController *self, gboolean was_at_end)
{
  self->step = was_at_end ? uc_replay_controller_get_last_step (self)
                          : MIN (self->step, uc_replay_controller_get_last_step (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_recorded (gpointer owner, gpointer recording, GError *error)
{
  UcReplayController *self = owner;
  const gboolean was_at_end = is_at_end (self);

  g_clear_pointer (&self->recording, recording_free);
  g_clear_error (&self->error);
  self->recording = recording;
  self->error = error;
  keep_place (self, was_at_end);
  if (recording == NULL)
    uc_replay_controller_set_motion (self, UC_MOTION_PAUSED);
  else if (self->plays_when_recorded)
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
  g_clear_error (&self->refusal);
  if (self->dungeon != NULL &&
      uc_replay_check_size (uc_dungeon_get_size (self->dungeon), UC_BY_LAYER, &self->error)) {
    uc_replay_check_size (uc_dungeon_get_size (self->dungeon), UC_BY_CELL, &self->refusal);
    start_recording (self);
  } else {
    uc_latest_task_cancel (self->task);
  }
  uc_replay_controller_seek (self, 0);
  self->plays_when_recorded = TRUE;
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
  start_recording (self);
}

gboolean
uc_replay_controller_is_open (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), FALSE);

  return self->dungeon != NULL;
}

int
uc_replay_controller_list_methods (UcReplayController *self, UcMethod methods[2])
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), 0);

  methods[0] = self->method;
  methods[1] = self->comparison != NULL ? (UcMethod) self->comparison->value : self->method;
  return self->comparison != NULL ? 2 : 1;
}

UcPace
uc_replay_controller_get_pace (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), UC_BY_LAYER);

  UcMethod methods[2];

  uc_replay_controller_list_methods (self, methods);
  return self->is_by_cell || !uc_method_has_layers (methods[0]) ||
             !uc_method_has_layers (methods[1])
           ? UC_BY_CELL
           : UC_BY_LAYER;
}

UcNotation
uc_replay_controller_get_notation (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), UC_PSEUDOCODE);

  return self->shows_cpp ? UC_CPP : UC_PSEUDOCODE;
}

const UcReplay *
uc_replay_controller_get_replay_by (UcReplayController *self, UcMethod method)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), NULL);

  const UcPace pace =
    uc_method_has_layers (method) ? uc_replay_controller_get_pace (self) : UC_BY_CELL;

  return self->recording != NULL ? self->recording->replays[pace][method] : NULL;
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

  return self->error == NULL && uc_replay_controller_get_pace (self) == UC_BY_CELL ? self->refusal
                                                                                   : self->error;
}

int
uc_replay_controller_get_step (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), 0);

  return self->step;
}

int
uc_replay_controller_get_last_step (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), 0);

  UcMethod methods[2];
  int last = 0;

  for (int i = uc_replay_controller_list_methods (self, methods); i-- > 0;) {
    const UcReplay *replay = uc_replay_controller_get_replay_by (self, methods[i]);

    last = MAX (last, replay != NULL ? uc_replay_get_last_step (replay) : 0);
  }
  return last;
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
  if (uc_replay_controller_get_replay (self) != NULL && motion != UC_MOTION_PAUSED) {
    const int beginning =
      motion == UC_MOTION_FORWARDS ? 0 : uc_replay_controller_get_last_step (self);

    if (self->step == uc_replay_controller_get_last_step (self) - beginning)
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
  g_signal_emit (self, changed_signal, 0);
}

double
uc_replay_controller_get_speed (UcReplayController *self)
{
  g_return_val_if_fail (UC_IS_REPLAY_CONTROLLER (self), 1);

  return self->speed;
}

static void
uc_replay_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  UcReplayController *self = UC_REPLAY_CONTROLLER (object);

  if (id == PROP_OPEN)
    g_value_set_boolean (value, uc_replay_controller_is_open (self));
  else if (id == PROP_METHOD)
    g_value_set_enum (value, (int) self->method);
  else if (id == PROP_BY_CELL)
    g_value_set_boolean (value, self->is_by_cell);
  else if (id == PROP_CPP)
    g_value_set_boolean (value, self->shows_cpp);
  else if (id == PROP_ORDER)
    g_value_take_string (value, uc_order_to_letters (self->order));
  else
    g_value_set_string (value, self->comparison != NULL ? self->comparison->value_nick : "");
}

/* A method is never beside itself: choosing the one on either side swaps the two. */
static void
choose_methods (UcReplayController *self, guint id, const GValue *value)
{
  GEnumClass *all = g_type_class_peek (UC_TYPE_METHOD);
  UcMethod before[2];

  uc_replay_controller_list_methods (self, before);
  if (id == PROP_METHOD)
    self->method = g_value_get_enum (value);
  else
    self->comparison = g_enum_get_value_by_nick (all, g_value_get_string (value));
  if (self->comparison == NULL || (UcMethod) self->comparison->value != self->method)
    return;
  if (id == PROP_METHOD)
    self->comparison = g_enum_get_value (all, (int) before[0]);
  else
    self->method = before[1] != before[0] ? before[1] : (before[0] + 1) % UC_N_METHODS;
}

static void
choose_order (UcReplayController *self, const char *letters)
{
  self->order = uc_order_from_letters (letters);
  if (self->recording != NULL || uc_replay_controller_is_recording (self))
    start_recording (self);
}

static void
uc_replay_controller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UcReplayController *self = UC_REPLAY_CONTROLLER (object);
  const gboolean was_at_end = is_at_end (self);
  const UcPace pace = uc_replay_controller_get_pace (self);

  if (id == PROP_OPEN) {
    set_open (self, g_value_get_boolean (value));
    return;
  }
  if (id == PROP_BY_CELL)
    self->is_by_cell = g_value_get_boolean (value);
  else if (id == PROP_CPP)
    self->shows_cpp = g_value_get_boolean (value);
  else if (id == PROP_ORDER)
    choose_order (self, g_value_get_string (value));
  else
    choose_methods (self, id, value);
  /* The steps of one pace mean nothing at the other. */
  if (pace != uc_replay_controller_get_pace (self)) {
    pause_playing (self);
    self->step = 0;
  }
  g_object_notify (object, "method");
  g_object_notify (object, "comparison");
  keep_place (self, was_at_end);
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
  g_clear_error (&self->refusal);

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
  g_object_class_install_property (
    object_class, PROP_METHOD,
    g_param_spec_enum ("method", NULL, NULL, UC_TYPE_METHOD, UC_BREADTH_FIRST, flags));
  g_object_class_install_property (object_class, PROP_BY_CELL,
                                   g_param_spec_boolean ("by-cell", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_COMPARISON,
                                   g_param_spec_string ("comparison", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_ORDER,
                                   g_param_spec_string ("order", NULL, NULL, "NSEWUD", flags));
  g_object_class_install_property (object_class, PROP_CPP,
                                   g_param_spec_boolean ("cpp", NULL, NULL, FALSE, flags));
  changed_signal = g_signal_new ("changed", UC_TYPE_REPLAY_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_replay_controller_init (UcReplayController *self)
{
  static const UcLatestTaskKind kind = { record, on_recorded, request_free, recording_free };

  self->task = uc_latest_task_new (&kind, self);
  self->speed = 1;
  self->order = UC_ORDER_DEFAULT;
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
