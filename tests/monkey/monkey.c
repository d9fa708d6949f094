/* monkey SECONDS SEED: uses the window at random, while imports and file operations go on beside
 * it. A slow machine takes longer, and not fewer steps than STEPS_PER_SECOND promises. Any warning,
 * crash or damaged archive fails it. The seed fixes the choices but not the timing, so the log of
 * what it did is part of a failure's report. */

#include "uc-class.h"
#include "uc-grading-window.h"
#include "uc-monkey.h"

#include <glib/gstdio.h>

enum {
  STEPS_PER_DISTURBANCE = 40,
  STEPS_PER_CLIPBOARD = 25,
  MAX_DIALOG_STEPS = 25,
  STEPS_PER_SECOND = 20
};

static guint64 n_seconds;
static guint64 seed;

static gboolean
takes_a_path (GtkWindow *chooser)
{
  GtkWidget *focus = gtk_window_get_focus (chooser);

  return gtk_window_is_active (chooser) && GTK_IS_TEXT (focus) &&
         !GTK_IS_SEARCH_ENTRY (gtk_widget_get_parent (focus));
}

/* Stray keys may have left the chooser in any state, or behind another window, so this can give up.
 */
static void
try_choosing (GtkFileChooser *chooser, const char *path)
{
  const gint64 end = g_get_monotonic_time () + 3 * G_TIME_SPAN_SECOND;
  GtkWindow *window = GTK_WINDOW (chooser);
  GtkWidget *accept =
    gtk_dialog_get_widget_for_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);

  wait_until (gtk_window_is_active (window) || g_get_monotonic_time () > end);
  if (gtk_window_is_active (window) && !takes_a_path (window))
    press ("ctrl+l");
  wait_until (takes_a_path (window) || g_get_monotonic_time () > end);
  if (!takes_a_path (window))
    return;
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (window)), path);
  wait_until (gtk_widget_get_sensitive (accept) || g_get_monotonic_time () > end);
  press ("Return");
  wait_until (!gtk_widget_get_visible (GTK_WIDGET (window)) || g_get_monotonic_time () > end);
}

/* Random keys in a file chooser could write anywhere, so it gets a file in the test's folder. */
static void
answer_chooser (GRand *random, GtkFileChooser *chooser)
{
  static const char *const names[] = { "out.in", "out.png", "out.pdf", "out.svg" };
  static int n_saved;
  const gboolean saves = gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;
  g_autofree char *title = g_strdup (gtk_window_get_title (GTK_WINDOW (chooser)));
  g_autofree char *text = make_random_input (random);
  g_autofree char *name = g_strdup_printf ("%d-%s", n_saved++, PICK (random, names));
  g_autofree char *path = saves ? scratch_path (name) : write_scratch (name, text);

  g_test_message ("Chooser %s", title);
  if (strstr (title, "Programs") != NULL) {
    g_autofree char *program = write_solver ("wrong.c", "DEPTH_FIRST");
    g_autofree char *class = g_path_get_dirname (program);

    g_free (write_program ("several/a.c", text));
    g_free (write_program ("several/b.go", ""));
    g_free (write_program ("absent/a.exe", ""));
    try_choosing (chooser, strstr (title, "Folder") != NULL ? class : program);
  } else if (g_rand_boolean (random) &&
             gtk_file_chooser_get_action (chooser) != GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
    try_choosing (chooser, path);
  if (gtk_widget_get_visible (GTK_WIDGET (chooser)))
    gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_CANCEL);
}

/* Gives up whatever stands in the way of closing @window. */
static void
dismiss (GtkWindow *window)
{
  if (ADW_IS_MESSAGE_DIALOG (window) && find_text ("Discard") != NULL)
    gtk_widget_activate (gtk_widget_get_ancestor (find_text ("Discard"), GTK_TYPE_BUTTON));
  else
    gtk_window_close (window);
  /* A window may put its closing off until its work has stopped, which it learns in the main loop.
   */
  g_main_context_iteration (NULL, FALSE);
}

static void
step (GRand *random, const char *path)
{
  static int n_dialog_steps;
  /* Other seeds seldom stay in that window for long enough to reach its depths. */
  const gboolean keeps_judging = seed % 10 == 0;
  g_autoptr (GtkWindow) front = NULL;

  if (find_front_window () == NULL) {
    wait_until_closed ();
    open_window (path);
  }
  front = g_object_ref (find_front_window ());
  n_dialog_steps =
    GTK_WIDGET (front) == get_window () || (keeps_judging && UC_IS_GRADING_WINDOW (front))
      ? 0
      : n_dialog_steps + 1;
  if (GTK_IS_FILE_CHOOSER (front))
    answer_chooser (random, GTK_FILE_CHOOSER (front));
  else if (ADW_IS_ABOUT_WINDOW (front) || n_dialog_steps > MAX_DIALOG_STEPS)
    dismiss (front); /* The first has links, which would start a browser. */
  else if (get_window () != NULL && g_rand_int_range (random, 0, STEPS_PER_DISTURBANCE) == 0)
    disturb_archive (random, uc_workspace_get_path (get_workspace ()));
  else if (keeps_judging && GTK_WIDGET (front) == get_window () && g_rand_boolean (random))
    press ("Escape ctrl+j");
  else
    give_random_input (random);
}

/* One step towards a closed window. TRUE once there is none. */
static gboolean
close_everything (void)
{
  GtkWindow *front = find_front_window ();

  if (front == NULL)
    return TRUE;
  if (shows ("ing…$") && find_text ("Cancel") != NULL)
    g_signal_emit_by_name (gtk_widget_get_ancestor (find_text ("Cancel"), GTK_TYPE_BUTTON),
                           "clicked");
  if (find_front_window () == front)
    dismiss (front);
  return FALSE;
}

static void
run_monkey (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autofree char *path = make_archive ("monkey.undercroft", CORRIDOR TRAPPED TWO_LEVELS);
  g_autofree char *assignments = data_path ("format-3.undercroft");
  const gint64 end = g_get_monotonic_time () + (gint64) n_seconds * G_TIME_SPAN_SECOND;
  int n_steps = 0;

  g_assert_no_errno (g_chdir (scratch_folder ()));
  g_assert_cmpint (CLI ("import", "--archive", path, assignments)->status, ==, 0);
  open_window (path);
  click_text ("other #3", 1);
  for (; g_get_monotonic_time () < end || n_steps < (gint64) n_seconds * STEPS_PER_SECOND;
       n_steps++) {
    if (n_steps % STEPS_PER_CLIPBOARD == 0) {
      g_autofree char *text = make_random_input (random);

      gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), text);
    }
    step (random, path);
  }
  wait_until (close_everything ());
  wait_until_closed ();
  verify_archives ();
  g_test_message ("Seed %d took %d steps", (int) seed, n_steps);
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  if (argc != 3 || !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXINT, &n_seconds, NULL) ||
      !g_ascii_string_to_unsigned (argv[2], 10, 0, G_MAXINT, &seed, NULL)) {
    g_printerr ("Usage: monkey SECONDS SEED\n");
    return EXIT_FAILURE;
  }
  g_test_add_func ("/monkey", run_monkey);
  return g_test_run ();
}
