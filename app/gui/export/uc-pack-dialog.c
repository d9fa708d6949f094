#include "uc-pack-dialog.h"

#include "uc-feedback.h"
#include "uc-path.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcPackDialog {
  AdwMessageDialog parent_instance;

  GtkToggleButton *zip_button;
  GtkToggleButton *folder_button;
  GtkToggleButton *plain_button;
  GtkToggleButton *kattis_button;
  GtkEditable *prefix;
  GtkLabel *remark;

  UcWorkspace *workspace; /* Of the window that this one is destroyed with. */
  UcExportSource source;
  char *zip_name;
};

G_DEFINE_FINAL_TYPE (UcPackDialog, uc_pack_dialog, ADW_TYPE_MESSAGE_DIALOG)

static UcLayout
get_layout (UcPackDialog *self)
{
  return gtk_toggle_button_get_active (self->plain_button) ? UC_LAYOUT_PLAIN : UC_LAYOUT_KATTIS;
}

static void
on_accepted (UcPackDialog *self)
{
  const gboolean is_zip = gtk_toggle_button_get_active (self->zip_button);

  uc_state_set_number (UC_STATE_GLOBAL, "pack-zip", is_zip);
  uc_state_set_number (UC_STATE_GLOBAL, "pack-layout", get_layout (self));
  uc_export_ask (uc_workspace_get_window (self->workspace),
                 uc_export_job_new_for_pack (&self->source, get_layout (self),
                                             gtk_editable_get_text (self->prefix)),
                 _ ("Save Test Set"), is_zip ? self->zip_name : NULL, NULL);
}

static void
update (UcPackDialog *self)
{
  const char *prefix = gtk_editable_get_text (self->prefix);
  g_autoptr (GError) error = NULL;
  g_autofree char *remark = NULL;

  if (!uc_pack_check_prefix (prefix, &error))
    remark = uc_text_capitalize (error->message);
  else if (get_layout (self) == UC_LAYOUT_PLAIN)
    remark = g_strdup_printf ("%s1.in, %s1.out, …", prefix, prefix);
  else
    remark = g_strdup_printf ("%s01.in, %s01.ans, …", prefix, prefix);
  gtk_label_set_text (self->remark, remark);
  uc_widget_set_class (GTK_WIDGET (self->remark), "error", error != NULL);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "accept", error == NULL);
}

static char *
describe_source (const UcExportSource *source, const char *name)
{
  g_autofree char *shown = name != NULL ? uc_text_ellipsize (name) : NULL;

  if (name != NULL)
    return g_strdup_printf (_ ("An input and its answers for each test of “%s”."), shown);
  return g_strdup_printf (ngettext ("The selected dungeon as a test, with its answer.",
                                    "The %u selected dungeons in their tests, with answers.",
                                    source->ids->len),
                          source->ids->len);
}

void
uc_pack_dialog_show (UcWorkspace *workspace, const UcExportSource *source, const char *name)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  g_autofree char *body = describe_source (source, name);
  UcPackDialog *self = g_object_new (UC_TYPE_PACK_DIALOG, "body", body, "transient-for",
                                     uc_workspace_get_window (workspace), NULL);
  g_autofree char *stem = uc_make_file_name (name != NULL ? name : _ ("tests"), "");

  self->workspace = workspace;
  self->source = uc_export_source_copy (source);
  /* A collection that came from a zip is named after it, and that zip should not be replaced. */
  self->zip_name = g_str_has_suffix (stem, ".zip")
                     ? g_strdup_printf ("%.*s-new.zip", (int) (strrchr (stem, '.') - stem), stem)
                     : g_strconcat (stem, ".zip", NULL);

  if (!uc_state_get_number (UC_STATE_GLOBAL, "pack-zip", TRUE))
    gtk_toggle_button_set_active (self->folder_button, TRUE);
  if (uc_state_get_number (UC_STATE_GLOBAL, "pack-layout", UC_LAYOUT_PLAIN) == UC_LAYOUT_KATTIS)
    gtk_toggle_button_set_active (self->kattis_button, TRUE);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
  /* On the first choice, Enter would change it. */
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

static void
uc_pack_dialog_finalize (GObject *object)
{
  uc_export_source_clear (&UC_PACK_DIALOG (object)->source);
  g_free (UC_PACK_DIALOG (object)->zip_name);

  G_OBJECT_CLASS (uc_pack_dialog_parent_class)->finalize (object);
}

static void
uc_pack_dialog_class_init (UcPackDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_pack_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/pack-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcPackDialog, zip_button);
  gtk_widget_class_bind_template_child (widget_class, UcPackDialog, folder_button);
  gtk_widget_class_bind_template_child (widget_class, UcPackDialog, plain_button);
  gtk_widget_class_bind_template_child (widget_class, UcPackDialog, kattis_button);
  gtk_widget_class_bind_template_child (widget_class, UcPackDialog, prefix);
  gtk_widget_class_bind_template_child (widget_class, UcPackDialog, remark);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
uc_pack_dialog_init (UcPackDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
