/* GTK's module for ibus connects to a signal that the libibus of Ubuntu 20.04 and Debian 11 lacks,
 * which is a critical warning for each text field. This is loaded with the module, and declares the
 * signal. The module works without its ever being emitted. */

#include <glib-object.h>

/* The bundle is built without the headers of ibus. */
GType ibus_input_context_get_type (void);

__attribute__ ((constructor)) static void
declare_signal (void)
{
  static const char name[] = "require-surrounding-text";
  const GType type = ibus_input_context_get_type ();

  /* A class has its signals only once it is in use. */
  g_type_class_ref (type);
  if (g_signal_lookup (name, type) == 0)
    g_signal_new (name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}
