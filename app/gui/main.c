#include "uc-application.h"
#include "uc-locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (UcApplication) application = NULL;

  uc_locale_init ();
  application = uc_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
