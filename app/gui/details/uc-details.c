#include "uc-details.h"

#include "uc-facts-view.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-route-view.h"
#include "uc-text.h"
#include "uc-theme.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

struct _UcDetails {
  GtkBox parent_instance;

  GtkEditable *name;
  GtkEditable *tags;
  GtkTextBuffer *notes;
  GtkTextView *notes_view;
  GtkWidget *notes_hint;
  GtkWidget *notes_box;
  GtkWidget *overlong_box;
  UcFactsView *facts_view;
  UcRouteView *route_view;

  UcEditor *editor;
  UcContent *content; /* What the fields stand for. NULL without a document. */
  gboolean is_overlong[UC_N_FIELDS];
  gboolean is_updating;
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE (UcDetails, uc_details, GTK_TYPE_BOX)

static gboolean
is_overlong (const UcContent *content, UcField field)
{
  return !uc_field_check (field, uc_content_get_text (content, field), NULL);
}

static char *
read_field (UcDetails *self, UcField field)
{
  g_autofree char *text = NULL;

  if (field == UC_FIELD_NOTES)
    g_object_get (self->notes, "text", &text, NULL);
  else
    text = g_strstrip (
      g_strdup (gtk_editable_get_text (field == UC_FIELD_NAME ? self->name : self->tags)));
  return field == UC_FIELD_NAME && *text == '\0' ? g_strdup (_ ("Untitled"))
                                                 : g_steal_pointer (&text);
}

/* Editing the start of a text that is past its limit would lose the rest. */
static void
write_field (UcDetails *self, UcField field)
{
  const gboolean is_editable = !is_overlong (self->content, field);
  const char *whole = uc_content_get_text (self->content, field);
  g_autofree char *text = is_editable ? g_strdup (whole) : uc_text_ellipsize (whole);

  self->is_updating = TRUE;
  if (field == UC_FIELD_NOTES) {
    gtk_text_buffer_begin_irreversible_action (self->notes);
    gtk_text_buffer_set_text (self->notes, text, -1);
    gtk_text_buffer_end_irreversible_action (self->notes);
    gtk_text_view_set_editable (self->notes_view, is_editable);
  } else {
    g_object_set (field == UC_FIELD_NAME ? self->name : self->tags, "text", text, "editable",
                  is_editable, NULL);
  }
  self->is_updating = FALSE;
  self->is_overlong[field] = !is_editable;
}

static void
on_field_changed (UcDetails *self, gpointer source)
{
  const UcField field =
    source == self->name ? UC_FIELD_NAME : (source == self->tags ? UC_FIELD_TAGS : UC_FIELD_NOTES);
  g_autofree char *text = NULL;
  g_autoptr (UcContent) content = NULL;

  gtk_widget_set_visible (self->notes_hint, gtk_text_buffer_get_char_count (self->notes) == 0);
  if (self->is_updating || self->content == NULL || self->is_overlong[field])
    return;
  text = read_field (self, field);
  content = uc_content_with_text (uc_document_get_content (uc_editor_get_document (self->editor)),
                                  field, text);
  /* So that the field is left as typed: tidying it would take away a comma that was just typed. */
  uc_content_assign (&self->content, content);
  uc_document_set_content (uc_editor_get_document (self->editor), content);
}

static void
update (UcDetails *self)
{
  UcDocument *document = uc_editor_get_document (self->editor);
  g_autoptr (UcContent) last = g_steal_pointer (&self->content);

  gboolean has_overlong = FALSE;

  if (document == NULL)
    return;
  self->content = uc_content_ref (uc_document_get_content (document));
  for (UcField field = UC_FIELD_NAME; field <= UC_FIELD_NOTES; field++) {
    if (last == NULL || !uc_content_text_equal (last, self->content, field))
      write_field (self, field);
    has_overlong |= self->is_overlong[field];
  }
  gtk_widget_set_visible (self->overlong_box, has_overlong);
}

static void
on_document_changed (UcDetails *self)
{
  g_clear_pointer (&self->content, uc_content_unref);
  update (self);
}

/* Stops the emission of "insert-text" on @target if @n_characters is past the field's limit. */
static void
refuse_past_limit (UcDetails *self, gpointer target, UcField field, gint64 n_characters)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *sentence = NULL;

  if (self->is_updating || uc_field_check_length (field, n_characters, &error))
    return;
  g_signal_stop_emission_by_name (target, "insert-text");
  sentence = uc_text_capitalize (error->message);
  uc_toast (GTK_WIDGET (self), "%s", sentence);
}

static void
on_notes_inserting (UcDetails *self, GtkTextIter *place, const char *text, int length)
{
  refuse_past_limit (self, self->notes, UC_FIELD_NOTES,
                     gtk_text_buffer_get_char_count (self->notes) + g_utf8_strlen (text, length));
}

static void
on_entry_inserting (UcDetails *self, const char *text, int length, int *position, GtkText *target)
{
  const gboolean is_name = GTK_EDITABLE (target) == gtk_editable_get_delegate (self->name);

  refuse_past_limit (self, target, is_name ? UC_FIELD_NAME : UC_FIELD_TAGS,
                     gtk_text_get_text_length (target) + g_utf8_strlen (text, length));
}

static void
on_shorten_clicked (UcDetails *self)
{
  g_autoptr (UcContent) content = NULL;

  if (self->content == NULL)
    return;
  content = uc_content_ref (self->content);
  for (UcField field = UC_FIELD_NAME; field <= UC_FIELD_NOTES; field++)
    if (self->is_overlong[field]) {
      g_autoptr (UcContent) longer = content;
      g_autofree char *text =
        g_utf8_substring (uc_content_get_text (longer, field), 0, uc_field_get_limit (field));

      content = uc_content_with_text (longer, field, text);
    }
  uc_document_set_content (uc_editor_get_document (self->editor), content);
}

static void
on_field_entered (UcDetails *self)
{
  g_signal_emit (self, finished_signal, 0);
}

void
uc_details_edit_name (UcDetails *self)
{
  g_return_if_fail (UC_IS_DETAILS (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_editable_select_region (self->name, 0, -1);
}

static void
hide_telling_notes (UcDetails *self, UcViewState *view_state)
{
  UcDocument *document = uc_editor_get_document (self->editor);
  const gboolean tells = document != NULL && !uc_view_state_shows_answers (view_state) &&
                         uc_content_notes_tell_answer (uc_document_get_content (document));

  gtk_widget_set_visible (self->notes_box, !tells);
}

void
uc_details_set_view_state (UcDetails *self, UcViewState *view_state)
{
  g_return_if_fail (UC_IS_DETAILS (self));

  self->editor = g_object_ref (uc_view_state_get_editor (view_state));
  uc_facts_view_set_view_state (self->facts_view, view_state);
  uc_route_view_set_view_state (self->route_view, view_state);
  g_signal_connect_object (self->editor, "notify::document", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view_state, "scene-changed", G_CALLBACK (hide_telling_notes), self,
                           G_CONNECT_SWAPPED);
  uc_editor_connect_document (self->editor, "content-changed", G_CALLBACK (update), self);
}

static void
uc_details_finalize (GObject *object)
{
  g_clear_object (&UC_DETAILS (object)->editor);
  g_clear_pointer (&UC_DETAILS (object)->content, uc_content_unref);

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
  gtk_widget_class_bind_template_child (widget_class, UcDetails, notes_view);
  gtk_widget_class_bind_template_child (widget_class, UcDetails, notes_hint);
  gtk_widget_class_bind_template_child (widget_class, UcDetails, notes_box);
  gtk_widget_class_bind_template_child (widget_class, UcDetails, overlong_box);
  gtk_widget_class_bind_template_child (widget_class, UcDetails, facts_view);
  gtk_widget_class_bind_template_child (widget_class, UcDetails, route_view);
  gtk_widget_class_bind_template_callback (widget_class, on_field_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_field_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_inserting);
  gtk_widget_class_bind_template_callback (widget_class, on_shorten_clicked);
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
  g_signal_connect_swapped (gtk_editable_get_delegate (self->name), "insert-text",
                            G_CALLBACK (on_entry_inserting), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (self->tags), "insert-text",
                            G_CALLBACK (on_entry_inserting), self);
  uc_theme_watch (GTK_WIDGET (self), G_CALLBACK (follow_contrast));
  follow_contrast (self);
}
