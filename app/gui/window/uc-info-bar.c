#include "uc-info-bar.h"

#include "uc-change-flow.h"
#include "uc-error.h"
#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcInfoBar {
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkWidget *box;
  GtkLabel *message;
  GtkWidget *recover_button;
  GtkWidget *retry_button;
  GtkWidget *copy_button;
  GtkWidget *export_button;
  GtkWidget *restore_button;

  UcWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (UcInfoBar, uc_info_bar, ADW_TYPE_BIN)

char *
uc_describe_unsaved (UcDocumentSync *sync)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (sync), NULL);

  g_autofree char *name = uc_text_ellipsize (uc_document_sync_get_content (sync)->name);

  return g_strdup_printf (_ ("“%s” is not saved: %s"), name,
                          uc_document_sync_get_failure (sync)->message);
}

/* While the file is away, the file bar tells why nothing is written. */
static void
update (UcInfoBar *self)
{
  const gboolean is_away = uc_archive_queue_get_path_state (
                             uc_workspace_get_queue (self->workspace)) != UC_PATH_SAME_ARCHIVE;
  UcDocumentSync *failed = is_away ? NULL : uc_workspace_find_failed (self->workspace);
  UcDocument *shown = uc_workspace_get_document (self->workspace);
  const GError *failure = failed != NULL ? uc_document_sync_get_failure (failed) : NULL;
  const gboolean is_conflict = g_error_matches (failure, UC_ERROR, UC_ERROR_CONFLICT);
  const gboolean is_trashed =
    shown != NULL && uc_document_sync_is_trashed (uc_document_get_sync (shown));
  g_autofree char *text = NULL;

  gtk_revealer_set_reveal_child (self->revealer, failure != NULL || is_trashed);
  if (failure == NULL && !is_trashed)
    return;

  if (failure != NULL)
    text = uc_describe_unsaved (failed);
  gtk_label_set_text (self->message, failure != NULL ? text : _ ("This dungeon is in the trash."));
  uc_widget_set_class (self->box, "failed", failure != NULL);
  gtk_widget_set_visible (self->recover_button,
                          g_error_matches (failure, UC_ERROR, UC_ERROR_DAMAGED));
  gtk_widget_set_visible (self->retry_button, failure != NULL && !is_conflict);
  gtk_widget_set_visible (self->copy_button, is_conflict);
  gtk_widget_set_visible (self->export_button, failure != NULL);
  gtk_widget_set_visible (self->restore_button, failure == NULL);
}

/* The bar can still be clicked while it slides away, when there is nothing left to do. */
static void
on_button_clicked (UcInfoBar *self, GtkWidget *button)
{
  UcDocumentSync *failed = uc_workspace_find_failed (self->workspace);

  if (failed == NULL)
    return;
  if (button == self->retry_button)
    uc_document_sync_retry (failed);
  else if (button == self->copy_button)
    uc_document_sync_save_copy (failed);
  else
    uc_export_unsaved (self->workspace, failed);
}

static void
on_restore_clicked (UcInfoBar *self)
{
  const UcId id = uc_workspace_get_id (self->workspace);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof id);

  g_array_append_val (ids, id);
  uc_change_archive (self->workspace, uc_workspace_get_generation (self->workspace),
                     &(UcChange){ UC_CHANGE_RESTORE, ids });
}

void
uc_info_bar_start (UcInfoBar *self, UcWorkspace *workspace)
{
  g_return_if_fail (UC_IS_INFO_BAR (self));

  self->workspace = workspace;

  g_signal_connect_object (workspace, "status-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (uc_workspace_get_queue (workspace), "displaced", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
}

static void
uc_info_bar_class_init (UcInfoBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/info-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcInfoBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, UcInfoBar, box);
  gtk_widget_class_bind_template_child (widget_class, UcInfoBar, message);
  gtk_widget_class_bind_template_child (widget_class, UcInfoBar, recover_button);
  gtk_widget_class_bind_template_child (widget_class, UcInfoBar, retry_button);
  gtk_widget_class_bind_template_child (widget_class, UcInfoBar, copy_button);
  gtk_widget_class_bind_template_child (widget_class, UcInfoBar, export_button);
  gtk_widget_class_bind_template_child (widget_class, UcInfoBar, restore_button);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_restore_clicked);
}

static void
uc_info_bar_init (UcInfoBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
