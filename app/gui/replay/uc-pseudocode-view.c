#include "uc-pseudocode-view.h"

#include "uc-feedback.h"
#include "uc-replay-text.h"

enum { INDENT = 20 };

struct _UcPseudocodeView {
  GtkBox parent_instance;

  GtkWidget *lines[UC_MAX_PSEUDOCODE_LINES];
};

G_DEFINE_FINAL_TYPE (UcPseudocodeView, uc_pseudocode_view, GTK_TYPE_BOX)

void
uc_pseudocode_view_show (UcPseudocodeView *self, const UcReplay *replay, int step)
{
  g_return_if_fail (UC_IS_PSEUDOCODE_VIEW (self));

  const gboolean is_shown = replay != NULL && uc_replay_get_pace (replay) == UC_BY_CELL;
  UcMoment moment;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  if (!is_shown)
    return;

  moment = uc_replay_get_moment (replay, step);
  for (int i = 0; i < UC_MAX_PSEUDOCODE_LINES; i++) {
    const UcMethod method = uc_replay_get_method (replay);
    UcPseudocodeLine line = { 0, "" };

    gtk_widget_set_visible (self->lines[i], uc_method_get_line (method, i, &line));
    gtk_label_set_text (GTK_LABEL (self->lines[i]), line.text);
    gtk_widget_set_margin_start (self->lines[i], line.indent * INDENT);
    uc_widget_set_class (self->lines[i], "present", i == uc_method_find_line (method, &moment));
  }
}

static void
uc_pseudocode_view_class_init (UcPseudocodeViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pseudocode");
}

static void
uc_pseudocode_view_init (UcPseudocodeView *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER,
                "visible", FALSE, NULL);
  for (int i = 0; i < UC_MAX_PSEUDOCODE_LINES; i++) {
    self->lines[i] =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, NULL);
    gtk_box_append (GTK_BOX (self), self->lines[i]);
  }
}
