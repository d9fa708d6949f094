#include "uc-locale.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>

void
uc_locale_init (void)
{
  /* Set by ./dev and the tests, whose catalogues are in the build folder. */
  const char *folder = g_getenv ("UNDERCROFT_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : UC_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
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
