#include "uc-locale.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>

void
uc_locale_init (void)
{
  /* Set by ./dev and the tests, whose catalogues are in the build folder, and by the bundle. */
  const char *folder = g_getenv ("UNDERCROFT_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : UC_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  uc_locale_bind_libraries ();
}

void
uc_locale_bind_libraries (void)
{
  static const char *const domains[] = { "glib20", "gtk40", "libadwaita" };
  const char *folder = g_getenv ("UNDERCROFT_LIBRARY_LOCALEDIR");

  if (folder == NULL)
    return;
  /* GLib binds its own domain when it first translates something. */
  g_free (g_format_size (0));
  for (gsize i = 0; i < G_N_ELEMENTS (domains); i++)
    bindtextdomain (domains[i], folder);
}

locale_t
uc_locale_use_utf8 (void)
{
  static locale_t utf8;

  if (g_once_init_enter (&utf8)) {
    locale_t made = newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL);

    g_once_init_leave (&utf8, made != NULL ? made : LC_GLOBAL_LOCALE);
  }
  return uselocale (utf8);
}
