#include "uc-interrupt.h"

#include <glib-unix.h>
#include <signal.h>

static GCancellable *cancellable;
static int caught_signal; /* Atomic. */

static gboolean
on_signal (gpointer number)
{
  if (!g_atomic_int_compare_and_exchange (&caught_signal, 0, GPOINTER_TO_INT (number)))
    uc_interrupt_pass_on ();
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

/* The command's own thread runs no main loop. */
static gpointer
watch (gpointer context)
{
  for (;;)
    g_main_context_iteration (context, TRUE);
  return NULL;
}

GCancellable *
uc_interrupt_catch (void)
{
  static const int numbers[] = { SIGINT, SIGTERM, SIGHUP };
  GMainContext *context;

  if (cancellable != NULL)
    return cancellable;

  cancellable = g_cancellable_new ();
  g_cancellable_push_current (cancellable);
  context = g_main_context_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++) {
    g_autoptr (GSource) source = NULL;
    struct sigaction present;

    /* As under nohup. */
    if (sigaction (numbers[i], NULL, &present) == 0 && present.sa_handler == SIG_IGN)
      continue;
    source = g_unix_signal_source_new (numbers[i]);
    g_source_set_callback (source, on_signal, GINT_TO_POINTER (numbers[i]), NULL);
    g_source_attach (source, context);
  }
  g_thread_unref (g_thread_new ("interrupt", watch, context));
  return cancellable;
}

gboolean
uc_interrupt_is_caught (void)
{
  return g_atomic_int_get (&caught_signal) != 0;
}

void
uc_interrupt_pass_on (void)
{
  if (uc_interrupt_is_caught ()) {
    signal (g_atomic_int_get (&caught_signal), SIG_DFL);
    raise (g_atomic_int_get (&caught_signal));
  }
}
