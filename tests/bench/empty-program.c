/* The baseline for starting: it only loads GIO. */

#include <gio/gio.h>

int
main (int argc, char **argv)
{
  /* The call is never made, but keeps the library linked. */
  return argc > 1 ? (int) g_io_error_from_errno (argc) : 0;
}
