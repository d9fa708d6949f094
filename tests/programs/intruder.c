/* Tries one thing that the sandbox must prevent, and prints "done" if it worked. Its input is the
 * name of the thing and one argument. Every attempt is bounded, so that it harms nothing where a
 * guard fails. */

#include <arpa/inet.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static char block[1 << 20];

static int
connect_to_loopback (const char *port)
{
  const struct sockaddr_in address = { AF_INET,
                                       htons (strtol (port, NULL, 10)),
                                       { htonl (INADDR_LOOPBACK) } };

  return connect (socket (AF_INET, SOCK_STREAM, 0), (const struct sockaddr *) &address,
                  sizeof address) == 0;
}

static int
start_children (int count)
{
  for (int i = 0; i < count; i++) {
    const pid_t child = fork ();

    if (child < 0)
      return 0;
    if (child == 0) {
      setsid ();
      alarm (60);
      pause ();
    }
  }
  return 1;
}

static int
write_files (int n_files, int megabytes)
{
  for (int i = 0; i < n_files; i++) {
    char name[] = "XXXXXX";
    const int file = mkstemp (name);

    for (int j = 0; j < megabytes; j++)
      if (write (file, block, sizeof block) != sizeof block)
        return 0;
  }
  return 1;
}

/* It uses the processor, so that only the time limit would end it. */
static _Noreturn void
stay (const char *name)
{
  prctl (PR_SET_NAME, name);
  start_children (2);
  alarm (60);
  for (;;)
    ;
}

static int
attempt (const char *what, const char *argument)
{
  if (strcmp (what, "read") == 0)
    return open (argument, O_RDONLY) >= 0;
  if (strcmp (what, "write") == 0)
    return open (argument, O_WRONLY | O_APPEND) >= 0;
  if (strcmp (what, "environment") == 0)
    return getenv (argument) != NULL;
  if (strcmp (what, "descriptor") == 0)
    return fcntl ((int) strtol (argument, NULL, 10), F_GETFD) >= 0;
  if (strcmp (what, "connect") == 0)
    return connect_to_loopback (argument);
  if (strcmp (what, "fork") == 0)
    return prctl (PR_SET_NAME, argument) == 0 && start_children (2);
  if (strcmp (what, "fork-many") == 0)
    return start_children (100);
  if (strcmp (what, "large-file") == 0)
    return write_files (1, 3);
  if (strcmp (what, "many-files") == 0)
    return write_files (20, 1);
  if (strcmp (what, "link") == 0)
    return symlink (argument, "out") == 0;
  if (strcmp (what, "fifo") == 0)
    return mkfifo ("out", 0600) == 0;
  if (strcmp (what, "stay") == 0)
    stay (argument);
  return 0;
}

int
main (void)
{
  char what[32];
  char argument[4096] = "";

  if (scanf ("%31s %4095[^\n]", what, argument) >= 1 && attempt (what, argument))
    puts ("done");
  return EXIT_SUCCESS;
}
