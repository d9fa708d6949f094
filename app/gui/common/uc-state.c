#include "uc-state.h"

enum {
  MAX_RECENT = 8,
  SAVE_DELAY_MS = 500,
};

static GKeyFile *state;
static guint save_source;

static char *
get_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "undercroft", "state.ini", NULL);
}

/* A URI is valid as a group's name, whatever bytes the path has. */
static char *
name_group (const char *archive)
{
  return archive != NULL ? g_filename_to_uri (archive, NULL, NULL) : g_strdup ("Application");
}

void
uc_state_load (void)
{
  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  state = g_key_file_new ();
  g_mkdir_with_parents (folder, 0700);
  g_key_file_load_from_file (state, path, G_KEY_FILE_NONE, NULL);
}

void
uc_state_unload (void)
{
  g_autofree char *path = get_path ();

  g_clear_handle_id (&save_source, g_source_remove);
  g_key_file_save_to_file (state, path, NULL);
  g_clear_pointer (&state, g_key_file_unref);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GApplication) application = user_data;

  g_file_replace_contents_finish (G_FILE (file), result, NULL, NULL);
  g_application_release (application);
}

/* Saved as it changes, so that the window comes back after a crash too. */
static void
on_save_due (gpointer data)
{
  g_autofree char *path = get_path ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gsize length;
  char *text = g_key_file_to_data (state, &length, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, length);
  GApplication *application = g_application_get_default ();

  save_source = 0;
  g_application_hold (application);
  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL, on_saved,
                                       g_object_ref (application));
}

static void
queue_save (void)
{
  if (save_source == 0)
    save_source = g_timeout_add_once (SAVE_DELAY_MS, on_save_due, NULL);
}

void
uc_state_get_fields (const char *archive, const UcStateField *fields, gpointer record)
{
  for (const UcStateField *field = fields; field->key != NULL; field++) {
    const gint64 value = uc_state_get_number (archive, field->key, -1);

    if (value >= 0 && value <= field->most)
      G_STRUCT_MEMBER (int, record, field->offset) = (int) value;
  }
}

void
uc_state_set_fields (const char *archive, const UcStateField *fields, gconstpointer record)
{
  for (const UcStateField *field = fields; field->key != NULL; field++)
    uc_state_set_number (archive, field->key, G_STRUCT_MEMBER (const int, record, field->offset));
}

char *
uc_state_get_text (const char *archive, const char *key)
{
  g_autofree char *group = name_group (archive);

  return g_key_file_get_string (state, group, key, NULL);
}

void
uc_state_set_text (const char *archive, const char *key, const char *value)
{
  g_autofree char *group = name_group (archive);
  g_autofree char *previous = uc_state_get_text (archive, key);

  if (g_strcmp0 (previous, value) == 0)
    return;
  if (value != NULL)
    g_key_file_set_string (state, group, key, value);
  else
    g_key_file_remove_key (state, group, key, NULL);
  queue_save ();
}

gint64
uc_state_get_number (const char *archive, const char *key, gint64 fallback)
{
  g_autofree char *text = uc_state_get_text (archive, key);
  gint64 value;

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, &value, NULL)
           ? value
           : fallback;
}

void
uc_state_set_number (const char *archive, const char *key, gint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);

  uc_state_set_text (archive, key, text);
}

GStrv
uc_state_list_recent (void)
{
  g_autofree char *joined = uc_state_get_text (UC_STATE_GLOBAL, "recent");

  return g_strsplit (joined != NULL ? joined : "", " ", -1);
}

void
uc_state_add_recent (const char *archive)
{
  g_autofree char *uri = name_group (archive);
  g_auto (GStrv) recent = uc_state_list_recent ();
  g_autoptr (GString) joined = g_string_new (uri);

  for (int i = 0, n_kept = 1; recent[i] != NULL && n_kept < MAX_RECENT; i++)
    if (!g_str_equal (recent[i], uri)) {
      g_string_append_printf (joined, " %s", recent[i]);
      n_kept++;
    }
  uc_state_set_text (UC_STATE_GLOBAL, "recent", joined->str);
}
