#include "uc-application.h"

#include "uc-dialog-buttons.h"
#include "uc-file-guard.h"
#include "uc-input-methods.h"
#include "uc-locale.h"
#include "uc-path.h"
#include "uc-state.h"
#include "uc-window.h"
#include "uc-workspace-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>

static const int closing_signals[] = { SIGINT, SIGTERM, SIGHUP };

struct _UcApplication {
  AdwApplication parent_instance;

  guint signal_sources[G_N_ELEMENTS (closing_signals)];
};

G_DEFINE_FINAL_TYPE (UcApplication, uc_application, ADW_TYPE_APPLICATION)

static UcWindow *
show_archive (UcApplication *self, const char *path, UcOpenMode mode)
{
  UcWindow *window = UC_WINDOW (uc_find_archive_window (GTK_APPLICATION (self), path));

  if (window == NULL)
    window = uc_window_new (GTK_APPLICATION (self), path, mode);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
open_archive (GSimpleAction *action, GVariant *uri, gpointer user_data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  const gboolean creates = g_str_equal (g_action_get_name (G_ACTION (action)), "create-archive");

  /* SQLite needs a path. Without one the window says that there is no archive at this address. */
  show_archive (user_data,
                g_file_peek_path (file) != NULL ? g_file_peek_path (file)
                                                : g_variant_get_string (uri, NULL),
                creates && g_file_peek_path (file) != NULL ? UC_OPEN_OR_CREATE : UC_OPEN_EXISTING);
}

/* Each window closes as if by hand, so each waits for its writes. */
static gboolean
close_windows (gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
  return G_SOURCE_CONTINUE;
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  close_windows (user_data);
}

/* A desktop may pass a URI, but a colon alone, as in week3:a.in, does not make one. */
static GFile *
parse_argument (const char *argument)
{
  const gboolean is_uri =
    g_regex_match_simple ("^[a-z][a-z0-9+.-]*:/", argument, G_REGEX_RAW | G_REGEX_CASELESS, 0) &&
    !g_file_test (argument, G_FILE_TEST_EXISTS);

  return is_uri ? g_file_new_for_uri (argument) : uc_file_new_for_path (argument);
}

/* Sorts the arguments into archives and judge files, here in the launching process, which knows the
 * right folder and environment. The files go to the first archive. */
static int
uc_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GPtrArray) archives = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autofree const char **arguments = NULL;
  g_autofree char *fallback = uc_archive_get_default_path ();
  const char *named = NULL;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("undercroft %s\n", UC_VERSION);
    return EXIT_SUCCESS;
  }

  if (g_variant_dict_lookup (options, "archive", "^&ay", &named))
    g_ptr_array_add (archives, uc_path_resolve (named));
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments);
  for (int i = 0; arguments != NULL && arguments[i] != NULL; i++) {
    g_autoptr (GFile) file = parse_argument (arguments[i]);

    if (uc_file_is_database (file))
      g_ptr_array_add (archives, g_file_get_path (file));
    else
      g_ptr_array_add (files, g_file_get_uri (file));
  }
  if (archives->len == 0)
    g_ptr_array_add (archives, uc_path_resolve (fallback));

  g_variant_dict_insert_value (
    options, "archives",
    g_variant_new_bytestring_array ((const char *const *) archives->pdata, archives->len));
  g_variant_dict_insert_value (options, "files",
                               g_variant_new_strv ((const char *const *) files->pdata, files->len));
  return -1;
}

static int
uc_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_autofree const char **archives = NULL;
  g_autofree const char **uris = NULL;

  if (!g_variant_dict_lookup (options, "archives", "^a&ay", &archives) ||
      !g_variant_dict_lookup (options, "files", "^a&s", &uris))
    return EXIT_FAILURE;

  for (int i = 0; uris[i] != NULL; i++) {
    g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);

    g_list_store_append (files, file);
  }
  for (int i = 0; archives[i] != NULL; i++) {
    uc_window_import (show_archive (UC_APPLICATION (application), archives[i], UC_OPEN_OR_CREATE),
                      G_LIST_MODEL (files));
    g_list_store_remove_all (files);
  }
  return EXIT_SUCCESS;
}

/* Under nohup, SIGHUP stays ignored. */
static void
catch_signals (UcApplication *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (closing_signals); i++) {
    struct sigaction present;

    if (closing_signals[i] != SIGHUP ||
        (sigaction (SIGHUP, NULL, &present) == 0 && present.sa_handler != SIG_IGN))
      self->signal_sources[i] = g_unix_signal_add (closing_signals[i], close_windows, self);
  }
}

static void
uc_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "open-archive", open_archive, "s" },
    { "create-archive", open_archive, "s" },
    { "quit", quit },
  };
  UcApplication *self = UC_APPLICATION (application);

  G_APPLICATION_CLASS (uc_application_parent_class)->startup (application);

  uc_locale_bind_libraries ();
  uc_state_load ();
  g_set_application_name (_ ("Undercroft"));
  gtk_window_set_default_icon_name (UC_APPLICATION_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  uc_dialog_buttons_init ();
  uc_input_methods_init ();
  catch_signals (self);
}

static void
uc_application_shutdown (GApplication *application)
{
  UcApplication *self = UC_APPLICATION (application);

  for (gsize i = 0; i < G_N_ELEMENTS (self->signal_sources); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  uc_state_unload ();

  G_APPLICATION_CLASS (uc_application_parent_class)->shutdown (application);
}

static void
uc_application_class_init (UcApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = uc_application_handle_local_options;
  application_class->command_line = uc_application_command_line;
  application_class->startup = uc_application_startup;
  application_class->shutdown = uc_application_shutdown;
}

static void
uc_application_init (UcApplication *self)
{
  static const GOptionEntry options[] = {
    { "archive", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Open this archive, making it if need be"),
      N_ ("FILE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE…]") },
    { NULL },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
    G_APPLICATION (self),
    _ ("Design and solve 3D dungeons. Judge files are imported, and archives are opened."));
}

UcApplication *
uc_application_new (void)
{
  return g_object_new (UC_TYPE_APPLICATION, "application-id", UC_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
