#include "uc-details.h"

#include "uc-facts-view.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-route-view.h"
#include "uc-theme.h"

#include <glib/gi18n.h>

struct _UcDetails {
  GtkBox parent_instance;

  GtkEditable *name;
  GtkEditable *tags;
  GtkTextBuffer *notes;
  GtkWidget *notes_hint;
  UcFactsView *facts_view;
  UcRouteView *route_view;

  UcEditor *editor;
  UcDocument *shown; /* Only compared, to notice another document. */
  gboolean is_updating;
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE (UcDetails, uc_details, GTK_TYPE_BOX)

/* The document's dungeon, with what the fields say. */
static UcContent *
read_fields (UcDetails *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autofree char *notes = NULL;

  g_object_get (self->notes, "text", &notes, NULL);
  return uc_content_new (uc_document_get_content (self->shown)->dungeon,
                         *name != '\0' ? name : _ ("Untitled"), gtk_editable_get_text (self->tags),
                         notes);
}

static void
on_field_changed (UcDetails *self)
{
  g_autoptr (UcContent) content = NULL;

  gtk_widget_set_visible (self->notes_hint, gtk_text_buffer_get_char_count (self->notes) == 0);
  if (self->is_updating || self->shown == NULL)
    return;
  content = read_fields (self);
  uc_document_set_content (self->shown, content);
}

static void
write_fields (UcDetails *self, const UcContent *content)
{
  self->is_updating = TRUE;
  gtk_editable_set_text (self->name, content->name);
  gtk_editable_set_text (self->tags, content->tags);
  gtk_text_buffer_begin_irreversible_action (self->notes);
  gtk_text_buffer_set_text (self->notes, content->notes, -1);
  gtk_text_buffer_end_irreversible_action (self->notes);
  self->is_updating = FALSE;
}

/* Fields that already mean the content are left alone, or typing a comma would be undone. */
static void
update (UcDetails *self)
{
  UcDocument *document = uc_editor_get_document (self->editor);
  const gboolean is_new = document != self->shown;
  g_autoptr (UcContent) typed = NULL;

  self->shown = document;
  if (document == NULL)
    return;
  typed = read_fields (self);
  if (is_new || !uc_content_equal (typed, uc_document_get_content (document)))
    write_fields (self, uc_document_get_content (document));
}

static void
on_field_entered (UcDetails *self)
{
  g_signal_emit (self, finished_signal, 0);
}

void
uc_details_edit_name (UcDetails *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_editable_select_region (self->name, 0, -1);
}

void
uc_details_set_stage (UcDetails *self, UcStage *stage)
{
  self->editor = g_object_ref (uc_stage_get_editor (stage));
  uc_facts_view_set_stage (self->facts_view, stage);
  uc_route_view_set_stage (self->route_view, stage);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
uc_details_finalize (GObject *object)
{
  g_clear_object (&UC_DETAILS (object)->editor);

  G_OBJECT_CLASS (uc_details_parent_class)->finalize (object);
}

static void
uc_details_class_init (UcDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_details_finalize;
  finished_signal = g_signal_new ("finished", UC_TYPE_DETAILS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  g_type_ensure (UC_TYPE_FACTS_VIEW);
  g_type_ensure (UC_TYPE_ROUTE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/details.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcDetails, name);
  gtk_widget_class_bind_template_child (widget_class, UcDetails, tags);
  gtk_widget_class_bind_template_child (widget_class, UcDetails, notes);
  gtk_widget_class_bind_template_child (widget_class, UcDetails, notes_hint);
  gtk_widget_class_bind_template_child (widget_class, UcDetails, facts_view);
  gtk_widget_class_bind_template_child (widget_class, UcDetails, route_view);
  gtk_widget_class_bind_template_callback (widget_class, on_field_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_field_entered);
}

/* Entries get a border in high contrast, and the notes should look like one. */
static void
follow_contrast (UcDetails *self)
{
  uc_widget_set_class (GTK_WIDGET (self), "high-contrast",
                       adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

static void
uc_details_init (UcDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  uc_theme_watch (GTK_WIDGET (self), G_CALLBACK (follow_contrast));
  follow_contrast (self);
}
