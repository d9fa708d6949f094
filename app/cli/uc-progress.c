#include "uc-progress.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum { QUIET_MS = 500, REDRAW_MS = 100, LINE_WIDTH = 20 };

static GMutex mutex;
static GCond stopping;
static GThread *thread;
static gboolean shares_terminal;
static gint64 started;
static int percent; /* Atomic. */

/* The mutex guards these. */
static gboolean is_running;
static gboolean is_shown;
static gint64 last_output;
static int followed = -1;

static int
read_percent (void)
{
  GStatBuf status;

  if (followed >= 0 && fstat (followed, &status) == 0 && status.st_size > 0)
    return (int) (100 * lseek (followed, 0, SEEK_CUR) / status.st_size);
  return g_atomic_int_get (&percent);
}

/* A pager that has stopped reading owns the screen. */
static gboolean
is_output_flowing (void)
{
  struct pollfd output = { STDOUT_FILENO, POLLOUT };

  return poll (&output, 1, 0) > 0;
}

static void
draw (void)
{
  const int done = MIN (read_percent (), 99);
  g_autofree char *share = done > 0 ? g_strdup_printf ("%3d%%", done) : g_strdup ("   …");
  /* Translators: seconds. */
  g_autofree char *time =
    g_strdup_printf (_ ("%d s"), (int) ((g_get_monotonic_time () - started) / G_USEC_PER_SEC));

  fprintf (stderr, "%s  %s\r", share, time);
  is_shown = TRUE;
}

static gpointer
run (gpointer data)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  while (is_running) {
    const gint64 now = g_get_monotonic_time ();

    /* A job in the background must not write over the prompt. */
    if (now - last_output > QUIET_MS * G_TIME_SPAN_MILLISECOND && is_output_flowing () &&
        (tcgetpgrp (STDERR_FILENO) < 0 || tcgetpgrp (STDERR_FILENO) == getpgrp ()))
      draw ();
    g_cond_wait_until (&stopping, &mutex, now + REDRAW_MS * G_TIME_SPAN_MILLISECOND);
  }
  return NULL;
}

void
uc_progress_start (void)
{
  if (!isatty (STDERR_FILENO))
    return;
  shares_terminal = isatty (STDOUT_FILENO);
  started = last_output = g_get_monotonic_time ();
  is_running = TRUE;
  thread = g_thread_new ("progress", run, NULL);
}

void
uc_progress_stop (void)
{
  if (thread == NULL)
    return;
  g_mutex_lock (&mutex);
  is_running = FALSE;
  g_cond_signal (&stopping);
  g_mutex_unlock (&mutex);
  uc_progress_hide ();
  g_thread_join (g_steal_pointer (&thread));
}

void
uc_progress_hide (void)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (is_shown)
    fprintf (stderr, "%*s\r", LINE_WIDTH, "");
  is_shown = FALSE;
  last_output = g_get_monotonic_time ();
}

void
uc_progress_hide_for_output (void)
{
  if (shares_terminal)
    uc_progress_hide ();
}

void
uc_progress_set (double fraction, gpointer unused)
{
  g_atomic_int_set (&percent, (int) (fraction * 100));
}

void
uc_progress_follow_file (int descriptor)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  followed = descriptor;
}
