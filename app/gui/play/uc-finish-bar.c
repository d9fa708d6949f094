#include "uc-finish-bar.h"

#include "uc-resources.h"

#include <glib/gi18n.h>

struct _UcFinishBar {
  AdwBin parent_instance;

  GtkLabel *verdict;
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

static void
update (UcFinishBar *self, UcPlayController *controller)
{
  const UcGame *game = uc_play_controller_get_game (controller);
  const gboolean is_out = game != NULL && uc_game_is_out (game);

  gtk_widget_set_visible (GTK_WIDGET (self), is_out);
  if (is_out)
    gtk_label_set_text (self->verdict, choose_verdict (game));
}

void
uc_finish_bar_set_play_controller (UcFinishBar *self, UcPlayController *controller)
{
  g_return_if_fail (UC_IS_FINISH_BAR (self));

  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
uc_finish_bar_class_init (UcFinishBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/finish-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcFinishBar, verdict);
}

static void
uc_finish_bar_init (UcFinishBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
