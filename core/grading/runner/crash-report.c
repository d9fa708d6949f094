/* This is compiled into the checked build of a student's program, as any C or C++. When that
 * crashes, it names the source lines of the calls. uc-findings.c reads what it prints. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { N_ARGUMENTS = 5, MAX_FRAMES = 32, N_OWN_FRAMES = 2, NEAR_STACK = 1 << 30 };

static const char *stack_base;

static void
report (int number, siginfo_t *details, void *context)
{
  static const char *command[N_ARGUMENTS + MAX_FRAMES + 1] = { "addr2line", "-s", "-i", "-e",
                                                               "program" };
  static char addresses[MAX_FRAMES][24];
  static void *frames[MAX_FRAMES];
  const int n_frames = backtrace (frames, MAX_FRAMES);
  const size_t depth = (size_t) stack_base - (size_t) details->si_addr;
  int i;

  /* The frames of callers point just past their calls. */
  for (i = N_OWN_FRAMES; i < n_frames; i++) {
    snprintf (addresses[i], sizeof addresses[i], "%p",
              (void *) ((char *) frames[i] - (i > N_OWN_FRAMES)));
    command[N_ARGUMENTS + i - N_OWN_FRAMES] = addresses[i];
  }
  /* Up to GCC 10, the library's assertions print to stdout, and abort without flushing it. */
  dup2 (STDERR_FILENO, STDOUT_FILENO);
  if (number == SIGABRT)
    fflush (stdout);
  dprintf (STDERR_FILENO, "\ncrash: %s\n",
           number == SIGFPE     ? "division"
           : number == SIGABRT  ? "abort"
           : depth < NEAR_STACK ? "stack"
                                : "memory");
  execvp (command[0], (char **) command);
  _exit (1);
}

/* The handler has a stack of its own, since the program's may be full. */
__attribute__ ((constructor)) static void
watch_for_crashes (void)
{
  static char room[1 << 18];
  static stack_t stack;
  static struct sigaction action;

  stack_base = (const char *) __builtin_frame_address (0);
  stack.ss_sp = room;
  stack.ss_size = sizeof room;
  action.sa_sigaction = report;
  action.sa_flags = SA_ONSTACK | SA_SIGINFO;
  sigaltstack (&stack, NULL);
  sigaction (SIGSEGV, &action, NULL);
  sigaction (SIGABRT, &action, NULL);
  sigaction (SIGFPE, &action, NULL);
}
