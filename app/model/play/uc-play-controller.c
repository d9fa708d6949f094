#include "uc-play-controller.h"

#include "uc-text.h"

#include <glib/gi18n-lib.h>

struct _UcPlayController {
  GObject parent_instance;

  UcEditor *editor;
  UcGame *game;
  gboolean has_torch;
};

enum { PROP_PLAYING = 1, PROP_TORCH, N_PROPERTIES };
enum { CHANGED, FINISHED, N_SIGNALS };

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcPlayController, uc_play_controller, G_TYPE_OBJECT)

/* Even a move into rock brings the view back to the player. */
static void
show_player (UcPlayController *self, gboolean has_moved)
{
  uc_editor_move_cursor (self->editor, uc_game_get_cell (self->game), FALSE);
  g_signal_emit (self, signals[CHANGED], 0);
  if (has_moved && uc_game_is_out (self->game))
    g_signal_emit (self, signals[FINISHED], 0);
}

static UcGame *
start_game (UcPlayController *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *notice = NULL;
  UcGame *game = uc_game_new (uc_editor_get_dungeon (self->editor),
                              uc_editor_get_own_lattice (self->editor), &error);

  if (game == NULL) {
    notice = uc_text_capitalize (error->message);
    uc_editor_notify (self->editor, notice);
  }
  return game;
}

static void
replace_game (UcPlayController *self, gboolean plays)
{
  g_autoptr (UcGame) last = self->game;

  self->game = plays && uc_editor_get_document (self->editor) != NULL ? start_game (self) : NULL;
  if ((last != NULL) != (self->game != NULL))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
  if (self->game != NULL)
    show_player (self, FALSE);
  else
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_document_changed (UcPlayController *self)
{
  if (self->game != NULL)
    replace_game (self, TRUE);
}

static void
on_content_changed (UcPlayController *self)
{
  if (self->game != NULL &&
      !uc_dungeon_equal (self->game->dungeon, uc_editor_get_dungeon (self->editor)))
    replace_game (self, TRUE);
}

const UcGame *
uc_play_controller_get_game (UcPlayController *self)
{
  g_return_val_if_fail (UC_IS_PLAY_CONTROLLER (self), NULL);

  return self->game;
}

const UcRegion *
uc_play_controller_get_seen (UcPlayController *self)
{
  g_return_val_if_fail (UC_IS_PLAY_CONTROLLER (self), NULL);

  return self->game != NULL && self->has_torch && !uc_game_is_out (self->game) ? self->game->seen
                                                                               : NULL;
}

void
uc_play_controller_move (UcPlayController *self, UcDirection direction)
{
  g_return_if_fail (UC_IS_PLAY_CONTROLLER (self) && self->game != NULL);

  show_player (self, uc_game_move (self->game, direction));
}

void
uc_play_controller_walk_to (UcPlayController *self, UcCell cell)
{
  g_return_if_fail (UC_IS_PLAY_CONTROLLER (self) && self->game != NULL);

  const UcRegion *seen = uc_play_controller_get_seen (self);
  const UcStairs stairs = uc_game_get_stairs (self->game);
  const UcCell player = uc_game_get_cell (self->game);

  if (uc_cell_equal (cell, player) && (stairs == UC_STAIRS_UP || stairs == UC_STAIRS_DOWN))
    uc_play_controller_move (self, stairs == UC_STAIRS_UP ? UC_UP : UC_DOWN);
  else if ((seen == NULL || uc_region_contains (seen, cell) ||
            uc_cell_measure_distance (cell, player) <=
              uc_lattice_get_stride (self->game->lattice, UC_UP)) &&
           uc_game_walk_to (self->game, cell))
    show_player (self, TRUE);
}

void
uc_play_controller_take_back (UcPlayController *self)
{
  g_return_if_fail (UC_IS_PLAY_CONTROLLER (self) && self->game != NULL);

  show_player (self, uc_game_take_back (self->game));
}

void
uc_play_controller_restart (UcPlayController *self)
{
  g_return_if_fail (UC_IS_PLAY_CONTROLLER (self) && self->game != NULL);

  uc_game_restart (self->game);
  show_player (self, FALSE);
}

void
uc_play_controller_ask_hint (UcPlayController *self)
{
  g_return_if_fail (UC_IS_PLAY_CONTROLLER (self) && self->game != NULL);

  if (!uc_game_ask_hint (self->game) && !uc_game_is_out (self->game))
    uc_editor_notify (self->editor, _ ("There is no way out of this dungeon"));
  show_player (self, FALSE);
}

static void
uc_play_controller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UcPlayController *self = UC_PLAY_CONTROLLER (object);

  if (id == PROP_TORCH) {
    self->has_torch = g_value_get_boolean (value);
    g_signal_emit (self, signals[CHANGED], 0);
  } else if (g_value_get_boolean (value) != (self->game != NULL)) {
    uc_editor_end (self->editor);
    replace_game (self, g_value_get_boolean (value));
  }
}

static void
uc_play_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const UcPlayController *self = UC_PLAY_CONTROLLER (object);

  g_value_set_boolean (value, id == PROP_TORCH ? self->has_torch : self->game != NULL);
}

static void
uc_play_controller_finalize (GObject *object)
{
  UcPlayController *self = UC_PLAY_CONTROLLER (object);

  g_clear_pointer (&self->game, uc_game_free);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (uc_play_controller_parent_class)->finalize (object);
}

static void
uc_play_controller_class_init (UcPlayControllerClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_play_controller_get_property;
  object_class->set_property = uc_play_controller_set_property;
  object_class->finalize = uc_play_controller_finalize;

  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  properties[PROP_TORCH] = g_param_spec_boolean ("torch", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  signals[CHANGED] = g_signal_new ("changed", UC_TYPE_PLAY_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[FINISHED] = g_signal_new ("finished", UC_TYPE_PLAY_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_play_controller_init (UcPlayController *self)
{
}

UcPlayController *
uc_play_controller_new (UcEditor *editor)
{
  g_return_val_if_fail (UC_IS_EDITOR (editor), NULL);

  UcPlayController *self = g_object_new (UC_TYPE_PLAY_CONTROLLER, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "notify::document", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  uc_editor_connect_document (editor, "content-changed", G_CALLBACK (on_content_changed), self);
  return self;
}
