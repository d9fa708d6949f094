#include "uc-workspace-window.h"

#include "uc-path.h"

#define WINDOW_KEY "uc-window"
#define WORKSPACE_KEY "uc-workspace"

void
uc_workspace_set_window (UcWorkspace *workspace, GtkWindow *window)
{
  g_object_set_data (G_OBJECT (workspace), WINDOW_KEY, window);
  g_object_set_data_full (G_OBJECT (window), WORKSPACE_KEY, g_object_ref (workspace),
                          g_object_unref);
}

GtkWidget *
uc_workspace_get_window (UcWorkspace *workspace)
{
  return g_object_get_data (G_OBJECT (workspace), WINDOW_KEY);
}

UcWorkspace *
uc_window_get_workspace (GtkWindow *window)
{
  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  return g_object_get_data (G_OBJECT (window), WORKSPACE_KEY);
}

GtkWindow *
uc_find_archive_window (GtkApplication *application, const char *path)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next) {
    UcWorkspace *workspace = g_object_get_data (link->data, WORKSPACE_KEY);

    if (workspace != NULL && (g_str_equal (uc_workspace_get_path (workspace), path) ||
                              uc_is_same_file (uc_workspace_get_path (workspace), path)))
      return link->data;
  }
  return NULL;
}
