#include "uc-processes.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Of /proc/PID/stat, numbered as in proc(5). */
enum {
  STATE = 3,
  PARENT = 4,
  SESSION = 6,
  USER_TICKS = 14,
  CHILDRENS_SYSTEM_TICKS = 17,
  THREADS = 20,
  PAGES = 24
};

void
uc_processes_adopt (void)
{
  /* In the sandbox we are process 1, and have all this already. */
  setsid ();
  prctl (PR_SET_CHILD_SUBREAPER, 1);
}

static bool
read_fields (int pid, long long *fields)
{
  char text[1024];
  FILE *file;
  char *at;

  snprintf (text, sizeof text, "/proc/%d/stat", pid);
  file = fopen (text, "re");
  if (file == NULL)
    return false;
  text[fread (text, 1, sizeof text - 1, file)] = '\0';
  fclose (file);

  /* The name before them is the program's to choose, and may hold anything. */
  at = strrchr (text, ')');
  if (at == NULL || strlen (at) < strlen (") R "))
    return false;
  fields[STATE] = (unsigned char) at[strlen (") ")];
  at += strlen (") R ");
  for (int i = PARENT; i <= PAGES; i++)
    fields[i] = strtoll (at, &at, 10);
  return true;
}

/* Sends each process @signal_number, unless that is 0. */
static UcUsage
visit (int signal_number)
{
  DIR *folder = opendir ("/proc");
  const int self = getpid ();
  UcUsage usage = { 0 };

  for (const struct dirent *entry; folder != NULL && (entry = readdir (folder)) != NULL;) {
    const int pid = (int) strtol (entry->d_name, NULL, 10);
    long long fields[PAGES + 1];

    if (pid <= 0 || pid == self || !read_fields (pid, fields) ||
        (self != 1 && fields[PARENT] != self && fields[SESSION] != self))
      continue;
    if (signal_number != 0)
      kill (pid, signal_number);
    for (int i = USER_TICKS; i <= CHILDRENS_SYSTEM_TICKS; i++)
      usage.cpu_ms += fields[i] * 1000 / sysconf (_SC_CLK_TCK);
    usage.memory += fields[PAGES] * sysconf (_SC_PAGESIZE);
    usage.n_tasks += (int) fields[THREADS];
    usage.is_busy |= fields[STATE] == 'R' || fields[STATE] == 'D';
  }
  if (folder != NULL)
    closedir (folder);
  return usage;
}

static UcUsage
measure_ended (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (UcUsage){ (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
                      (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000,
                    usage.ru_maxrss * 1024 };
}

UcUsage
uc_processes_measure (void)
{
  UcUsage usage = visit (0);

  usage.cpu_ms += measure_ended ().cpu_ms;
  return usage;
}

/* The children of a killed process become ours, so even one that left the session is found. */
UcUsage
uc_processes_end (void)
{
  while (waitpid (-1, NULL, WNOHANG | __WALL) >= 0 || errno != ECHILD) {
    if (getpid () == 1)
      kill (-1, SIGKILL);
    else
      visit (SIGKILL);
    waitpid (-1, NULL, __WALL);
  }
  return measure_ended ();
}
