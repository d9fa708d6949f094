#include "uc-driver.h"

#include "uc-application.h"
#include "uc-dungeon-row.h"
#include "uc-judge-writer.h"
#include "uc-state.h"
#include "uc-window.h"
#include "uc-workspace-window.h"

#include <gdk/x11/gdkx.h>

typedef gboolean (*Match) (GtkWidget *widget, const char *wanted);

typedef struct {
  const char *judge_input;
  void (*run) (Fixture *fixture);
} WindowTest;

static UcApplication *application;
static UcWindow *window;            /* Weak. */
static UcArchiveQueue *queue;       /* Weak. */
static UcDungeonList *dungeon_list; /* Weak. */
static GHashTable *living_widgets;

static void
on_finalized (gpointer unused, GObject *gone)
{
  g_hash_table_remove (living_widgets, gone);
}

static gboolean
on_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (g_hash_table_add (living_widgets, widget))
    g_object_weak_ref (widget, on_finalized, NULL);
  return TRUE;
}

/* The type of a closed window that is still in memory, or of a widget that has outlived its parent,
 * or NULL. GTK keeps some popovers and labels of its own making. */
static const char *
find_leak (void)
{
  g_autoptr (GList) living = g_hash_table_get_keys (living_widgets);
  g_autoptr (GList) open = gtk_window_list_toplevels ();

  for (const GList *link = living; link != NULL; link = link->next)
    if (gtk_widget_get_parent (link->data) == NULL && g_list_find (open, link->data) == NULL &&
        (GTK_IS_WINDOW (link->data) || !g_str_has_prefix (G_OBJECT_TYPE_NAME (link->data), "Gtk")))
      return G_OBJECT_TYPE_NAME (link->data);
  return NULL;
}

/* Only the browser's list has a query. */
static gboolean
on_query_changed (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                  gpointer unused)
{
  g_set_weak_pointer (&dungeon_list, g_value_get_object (&values[0]));
  return TRUE;
}

void
driver_init (void)
{
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  living_widgets = g_hash_table_new (NULL, NULL);
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realized, NULL,
                              NULL);
  g_type_class_ref (UC_TYPE_DUNGEON_LIST);
  g_signal_add_emission_hook (g_signal_lookup ("query-changed", UC_TYPE_DUNGEON_LIST), 0,
                              on_query_changed, NULL, NULL);
  application = uc_application_new ();
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  /* A test is so quick that it would double-click by accident. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE,
                "gtk-recent-files-enabled", FALSE, "gtk-double-click-time", 0, "gtk-print-backends",
                "file", "gtk-print-preview-command", "rm %f %s", NULL);
}

void
driver_init_tests (int *argc, char ***argv)
{
  test_init (argc, argv);
  driver_init ();
}

static void
run_window_test (gconstpointer data)
{
  static int n_archives;
  const WindowTest *test = data;
  g_autofree char *name = g_strdup_printf ("%d.undercroft", ++n_archives);
  g_autofree char *path = scratch_path (name);
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_OR_CREATE, NULL);
  Fixture fixture = { path, archive };

  if (test->judge_input != NULL)
    uc_import_report_free (
      import_text (&fixture, test->judge_input, &(UcImportOptions){ "set" }, NULL));
  for (const char *const *key =
         ARGUMENTS ("replay-method", "replay-by-cell", "replay-cpp", "replay-order");
       *key != NULL; key++)
    uc_state_set_text (UC_STATE_GLOBAL, *key, NULL);
  open_window (path);
  if (test->judge_input != NULL) {
    click_text ("set #1", 1);
    wait_until (find_id ("canvas") != NULL);
    press ("Return");
    wait_until (gtk_widget_has_focus (find_id ("canvas")));
  }
  test->run (&fixture);
  if (window != NULL)
    close_window ();
  wait_naming (find_leak (), find_leak () == NULL);
  assert_sound (&fixture);
}

void
add_window_test (const char *name, const char *judge_input, void (*test) (Fixture *fixture))
{
  g_test_add_data_func_full (name,
                             g_memdup2 (&(WindowTest){ judge_input, test }, sizeof (WindowTest)),
                             run_window_test, g_free);
}

void
open_window (const char *archive)
{
  g_set_weak_pointer (&window,
                      uc_window_new (GTK_APPLICATION (application), archive, UC_OPEN_OR_CREATE));
  g_set_weak_pointer (&queue, uc_workspace_get_queue (get_workspace ()));
  gtk_window_present (GTK_WINDOW (window));
  wait_until (!uc_archive_queue_is_busy (queue));
  wait_for_window (NULL);
}

void
wait_until_closed (void)
{
  wait_until (window == NULL && queue == NULL);
}

void
close_window (void)
{
  wait_for_window (NULL);
  press ("ctrl+w");
  wait_until_closed ();
  wait_naming (find_leak (), find_leak () == NULL);
}

GtkWidget *
get_window (void)
{
  return GTK_WIDGET (window);
}

static gboolean has_text (GtkWidget *widget, const char *text);

/* The title repeats a name from the list, which is the one to click. */
static GtkWidget *
find_below (GtkWidget *widget, Match match, const char *wanted)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_opacity (widget) == 0 ||
      (match == has_text && ADW_IS_WINDOW_TITLE (widget)))
    return NULL;
  if (match (widget, wanted))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_below (child, match, wanted);
  return found;
}

/* The newest window first, since it is on top. */
static GtkWidget *
find (Match match, const char *wanted)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  GtkWidget *found = NULL;

  for (guint i = g_list_model_get_n_items (toplevels); i-- > 0 && found == NULL;) {
    g_autoptr (GtkWidget) toplevel = g_list_model_get_item (toplevels, i);

    found = find_below (toplevel, match, wanted);
  }
  return found;
}

static const char *
get_text (GtkWidget *widget)
{
  static char *description;

  if (UC_IS_DUNGEON_ROW (widget)) {
    g_free (description);
    return description = uc_dungeon_row_describe (UC_DUNGEON_ROW (widget));
  }
  if (GTK_IS_LABEL (widget))
    return gtk_label_get_text (GTK_LABEL (widget));
  return GTK_IS_INSCRIPTION (widget) ? gtk_inscription_get_text (GTK_INSCRIPTION (widget)) : NULL;
}

static gboolean
has_id (GtkWidget *widget, const char *id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0;
}

static gboolean
has_text (GtkWidget *widget, const char *text)
{
  g_auto (GStrv) parts =
    UC_IS_DUNGEON_ROW (widget) ? g_regex_split_simple (", | · ", get_text (widget), 0, 0) : NULL;

  if (parts != NULL)
    return g_strv_contains ((const char *const *) parts, text);
  return g_strcmp0 (get_text (widget), text) == 0 ||
         (get_text (widget) == NULL && g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0);
}

static gboolean
matches (GtkWidget *widget, const char *pattern)
{
  return get_text (widget) != NULL && g_regex_match_simple (pattern, get_text (widget), 0, 0);
}

static gboolean
is_active_window (GtkWidget *widget, const char *title)
{
  if (!GTK_IS_WINDOW (widget) || !gtk_window_is_active (GTK_WINDOW (widget)))
    return FALSE;
  if (title == NULL)
    return widget == get_window ();
  return g_strcmp0 (ADW_IS_MESSAGE_DIALOG (widget)
                      ? adw_message_dialog_get_heading (ADW_MESSAGE_DIALOG (widget))
                      : gtk_window_get_title (GTK_WINDOW (widget)),
                    title) == 0;
}

GtkWidget *
find_id (const char *id)
{
  return find (has_id, id);
}

GtkWidget *
find_text (const char *text)
{
  return find (has_text, text);
}

gboolean
shows (const char *pattern)
{
  return find (matches, pattern) != NULL;
}

static void
append_accessible (GString *tree, GtkWidget *widget)
{
  /* The check gives the value that it found instead. */
  g_autofree char *name =
    gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL)
      ? gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                            "?")
      : NULL;
  const char *const texts[] = { name, get_text (widget), gtk_widget_get_tooltip_text (widget) };

  if (!gtk_widget_get_visible (widget))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL)
      g_string_append_printf (tree, "%s\n", texts[i]);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    append_accessible (tree, child);
}

char *
read_accessible_tree (void)
{
  GString *tree = g_string_new (NULL);

  append_accessible (tree, get_window ());
  return g_string_free (tree, FALSE);
}

GtkWidget *
get_dungeon_view (void)
{
  wait_until (find_id ("scroller") != NULL);
  return gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (find_id ("scroller")));
}

UcWorkspace *
get_workspace (void)
{
  return uc_window_get_workspace (GTK_WINDOW (window));
}

UcDungeonList *
get_dungeon_list (void)
{
  return dungeon_list;
}

UcCanvas *
get_canvas (void)
{
  wait_until (find_id ("canvas") != NULL);
  return UC_CANVAS (find_id ("canvas"));
}

UcEditor *
get_editor (void)
{
  return uc_workspace_get_editor (get_workspace ());
}

/* The window manager sees each click first, and keys could overtake it there on a busy machine. It
 * answers in order, so by its answer to this it has passed the click on. */
static void
wait_for_window_manager (void)
{
  Display *display = XOpenDisplay (NULL);
  const Window root = DefaultRootWindow (display);
  const Window asker = XCreateSimpleWindow (display, root, 0, 0, 1, 1, 0, 0, 0);
  XEvent event = { .xclient = { ClientMessage, .window = asker, .format = 32,
                                .message_type =
                                  XInternAtom (display, "_NET_REQUEST_FRAME_EXTENTS", False) } };

  XSelectInput (display, asker, PropertyChangeMask);
  XSendEvent (display, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
  XWindowEvent (display, asker, PropertyChangeMask, &event);
  XCloseDisplay (display);
}

static void
run_xdotool (const char *const *arguments)
{
  g_autoptr (GSubprocess) process = g_subprocess_newv (arguments, WITHOUT_FORK, NULL);

  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  wait_for_window_manager ();
  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

void
xdo (const char *format, ...)
{
  g_autoptr (GString) line = g_string_new ("xdotool ");
  g_auto (GStrv) words = NULL;
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (line, format, arguments);
  va_end (arguments);
  words = g_strsplit (line->str, " ", -1);
  run_xdotool ((const char *const *) words);
}

void
press (const char *keys)
{
  xdo ("key --delay 1 %s", keys);
}

void
type_text (const char *text)
{
  g_autofree char *keys = g_strdelimit (g_strdup (text), "\n", '\r');

  /* xdotool types a carriage return as Enter, and a line feed as a key that no keyboard has. */
  run_xdotool (ARGUMENTS ("xdotool", "type", "--delay", "1", "--", keys));
}

static void
wait_for_frame_of (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  wait_until (gdk_frame_clock_get_frame_counter (clock) > frame);
}

void
wait_for_frame (void)
{
  wait_for_frame_of (get_window ());
}

/* Until the archive has answered, and the answer is on screen. */
void
wait_until_settled (void)
{
  do {
    wait_until (uc_archive_queue_is_idle (queue));
    wait_for_frame ();
  } while (!uc_archive_queue_is_idle (queue));
}

UcPoint
to_screen (GtkWidget *widget, UcPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  UcPoint shadow;
  Window child;
  int x;
  int y;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), point.x, point.y, &point.x,
                                    &point.y);
  gtk_native_get_surface_transform (native, &shadow.x, &shadow.y);
  XTranslateCoordinates (display, gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                         DefaultRootWindow (display), 0, 0, &x, &y, &child);
  return (UcPoint){ x + shadow.x + point.x, y + shadow.y + point.y };
}

UcPoint
locate_widget (GtkWidget *widget)
{
  g_assert_nonnull (widget);
  wait_for_frame_of (widget);
  return to_screen (
    widget, (UcPoint){ gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0 });
}

UcPoint
locate_cell (UcCell cell)
{
  UcCanvas *canvas = get_canvas ();

  wait_for_frame ();
  return to_screen (GTK_WIDGET (canvas), uc_canvas_locate (canvas, cell));
}

void
point_at (UcPoint point)
{
  xdo ("mousemove %d %d", (int) point.x, (int) point.y);
}

/* A hand takes more than one move. After a single one, GTK may still aim at a menu that just
 * closed. */
static void
approach (UcPoint point)
{
  point_at ((UcPoint){ point.x + 2, point.y });
  wait_for_frame ();
  wait_for_frame ();
  point_at (point);
}

void
click (GtkWidget *widget, int button)
{
  approach (locate_widget (widget));
  xdo ("mousedown %d mouseup %d", button, button);
}

GtkWidget *
wait_for_text (const char *text)
{
  wait_until_settled ();
  wait_naming (text, find_text (text) != NULL);
  wait_until_settled ();
  return find_text (text);
}

void
click_text (const char *text, int button)
{
  click (wait_for_text (text), button);
}

void
drag_between (UcPoint from, UcPoint to, int button)
{
  point_at (from);
  xdo ("mousedown %d", button);
  point_at ((UcPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 });
  wait_for_frame ();
  point_at (to);
  wait_for_frame ();
  xdo ("mouseup %d", button);
}

GtkDragSource *
find_drag_source (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_DRAG_SOURCE (controller))
      return GTK_DRAG_SOURCE (controller);
  }
  return find_drag_source (gtk_widget_get_parent (widget));
}

/* GTK starts a drag only on a move some time after the press, so the hand keeps moving. */
void
drag_and_drop (GtkWidget *dragged, UcPoint to, GtkWidget *target)
{
  GtkDragSource *source = find_drag_source (dragged);

  approach (locate_widget (dragged));
  xdo ("mousedown 1");
  for (int i = 0; !(gtk_widget_get_state_flags (target) & GTK_STATE_FLAG_DROP_ACTIVE); i++) {
    g_assert_cmpint (i, <, 500);
    point_at ((UcPoint){ to.x + i % 2, to.y });
    wait_for_frame ();
  }
  xdo ("mouseup 1");
  wait_until (gtk_drag_source_get_drag (source) == NULL);
  gdk_display_sync (gdk_display_get_default ());
}

void
wait_for_window (const char *title)
{
  wait_naming (title != NULL ? title : "the main window", find (is_active_window, title) != NULL);
  wait_for_frame_of (find (is_active_window, title));
}

void
choose_file (const char *title, const char *path)
{
  GtkWidget *chooser;

  wait_for_window (title);
  chooser = find (is_active_window, title);
  press (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) == GTK_FILE_CHOOSER_ACTION_SAVE
           ? "ctrl+a"
           : "ctrl+l");
  /* All at once: typed faster than it lists each folder, GTK 4.22's completion corrupts its queue.
   */
  wait_until (GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (chooser))));
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (chooser))), path);
  wait_until (gtk_widget_get_sensitive (
    gtk_dialog_get_widget_for_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT)));
  press ("Return");
  wait_until (find (is_active_window, title) == NULL);
}

void
open_export (const char *keys, const char *choice)
{
  wait_for_window (NULL);
  press (keys);
  wait_for_window ("Export");
  if (choice != NULL)
    click_text (choice, 1);
  wait_until (gtk_widget_is_sensitive (find_id ("export_button")));
}

void
wait_for_status (const char *text)
{
  wait_naming (text, find_id ("status") != NULL && has_text (find_id ("status"), text));
}

static gboolean
is_showing (const char *text)
{
  g_autofree char *shown = uc_editor_get_document (get_editor ()) != NULL
                             ? uc_dungeon_to_text (uc_editor_get_dungeon (get_editor ()))
                             : NULL;

  return g_strcmp0 (shown, text) == 0;
}

void
wait_for_dungeon (const char *text)
{
  wait_naming (text, is_showing (text));
}
