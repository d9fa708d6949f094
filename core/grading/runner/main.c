/* Runs one command in a folder of its own, within limits, and reports how it ended. In the sandbox
 * it is process 1, since only that can measure and end all that runs there. It uses nothing but the
 * C library, so that it starts quickly and adds nothing to the command's peak memory. */

#include "uc-processes.h"
#include "uc-runner-protocol.h"

#include <err.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { CHECK_MS = 10, IDLE_MS = 1000, MAX_OPEN_FILES = 256, CANNOT_START = 127 };

/* What the command writes to a pipe. Past the capacity it is only counted. */
typedef struct {
  int pipe[2];
  char *bytes;
  int64_t capacity;
  int64_t size;
} Capture;

typedef struct {
  UcRunnerRequest request;
  UcRunnerReport report;
  Capture output;
  Capture messages;
  pid_t command;
  int64_t started_ms;
  int64_t worked_ms; /* When it was last seen to use the processor. */
} Run;

static char folder[] = "/tmp/undercroft-XXXXXX";

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  remove (path);
  return 0;
}

static void
remove_folder (void)
{
  nftw (folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static int64_t
now_ms (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static void
receive_file (void)
{
  UcRunnerFile header;
  char block[1 << 16];
  int file;

  if (read (STDIN_FILENO, &header, sizeof header) != sizeof header)
    errx (EXIT_FAILURE, "no file");
  file = open (header.name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700);
  for (ssize_t got; file >= 0 && header.size > 0; header.size -= got) {
    got = read (STDIN_FILENO, block, MIN (header.size, (int64_t) sizeof block));
    if (got <= 0 || write (file, block, got) != got)
      err (EXIT_FAILURE, "%s", header.name);
  }
  if (file < 0 || close (file) != 0)
    err (EXIT_FAILURE, "%s", header.name);
}

static void
open_capture (Capture *capture, int64_t capacity)
{
  *capture = (Capture){ .bytes = malloc (capacity), .capacity = capacity };
  if (capture->bytes == NULL || pipe2 (capture->pipe, O_CLOEXEC) != 0 ||
      fcntl (capture->pipe[0], F_SETFL, O_NONBLOCK) != 0)
    err (EXIT_FAILURE, "pipe");
}

/* Takes one block from @file, and tells whether there was one. */
static bool
capture_block (Capture *capture, int file)
{
  static char dropped[1 << 16];
  const int64_t room = capture->capacity - capture->size;
  const ssize_t got = room > 0 ? read (file, capture->bytes + capture->size, room)
                               : read (file, dropped, sizeof dropped);

  capture->size += MAX (got, 0);
  return got > 0;
}

static bool
capture_messages (Capture *capture)
{
  const int64_t half = capture->capacity / 2;

  if (capture->size == capture->capacity) {
    memcpy (capture->bytes, capture->bytes + half, half);
    capture->size = half;
  }
  return capture_block (capture, capture->pipe[0]);
}

/* A limit that is lower already stays. */
static void
limit (int resource, rlim_t most)
{
  struct rlimit old;

  getrlimit (resource, &old);
  setrlimit (resource, &(struct rlimit){ MIN (most, old.rlim_max), MIN (most, old.rlim_max) });
}

/* Address space is not limited: a JVM reserves gigabytes, and so do programs with huge arrays that
 * they hardly touch. */
static _Noreturn void
become_command (const Run *run, char *const *command, bool is_sandboxed)
{
  const UcRunnerRequest *request = &run->request;
  sigset_t none;

  dup2 (open (request->has_only_files ? "/dev/null" : request->input_name, O_RDONLY | O_CLOEXEC),
        STDIN_FILENO);
  dup2 ((request->is_compiler ? &run->messages : &run->output)->pipe[1], STDOUT_FILENO);
  dup2 (run->messages.pipe[1], STDERR_FILENO);
  /* Not closefrom(), which the bundle's oldest C library lacks. */
  for (int file = STDERR_FILENO + 1; file < MAX_OPEN_FILES; file++)
    close (file);
  limit (RLIMIT_CORE, 0);
  limit (RLIMIT_FSIZE, request->limits.output);
  limit (RLIMIT_STACK, request->limits.memory);
  limit (RLIMIT_NOFILE, MAX_OPEN_FILES);
  /* Outside, this would count all of the user's processes. */
  if (is_sandboxed)
    limit (RLIMIT_NPROC, UC_RUNNER_MAX_TASKS + 2);
  for (int number = 1; number < SIGRTMIN; number++)
    signal (number, SIG_DFL);
  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
  setenv ("HOME", folder, 1);
  setenv ("TMPDIR", folder, 1);
  execvp (command[0], command);
  warn ("%s", command[0]);
  _exit (CANNOT_START);
}

/* Notes @usage in the report, and tells whether the command has kept its limits. */
static bool
check_usage (Run *run, UcUsage usage)
{
  const UcLimits *limits = &run->request.limits;
  UcRunnerReport *report = &run->report;

  report->cpu_ms = MAX (report->cpu_ms, usage.cpu_ms);
  report->peak_memory = MAX (report->peak_memory, usage.memory);
  if (run->output.size > limits->output)
    report->end = UC_END_OUTPUT;
  else if (usage.n_tasks > UC_RUNNER_MAX_TASKS)
    report->end = UC_END_TASKS;
  else if (report->peak_memory > limits->memory)
    report->end = UC_END_MEMORY;
  else if (report->cpu_ms > limits->cpu_ms)
    report->end = UC_END_TIME;
  else
    return true;
  return false;
}

/* A busy machine slows a program down, so the clock ends only one that makes no progress, or far
 * too little. */
static bool
check_progress (Run *run)
{
  const int64_t allowed_ms = run->request.limits.cpu_ms;
  const UcUsage usage = uc_processes_measure ();

  if (usage.is_busy || usage.cpu_ms > run->report.cpu_ms)
    run->worked_ms = now_ms ();
  if (!check_usage (run, usage))
    return false;
  if (now_ms () - run->worked_ms <= (run->request.is_compiler ? allowed_ms : IDLE_MS) &&
      now_ms () - run->started_ms <= 10 * allowed_ms + 5000)
    return true;
  run->report.end = UC_END_WAITING;
  return false;
}

static bool
has_command_ended (Run *run)
{
  int status;

  for (pid_t pid; (pid = waitpid (-1, &status, WNOHANG)) > 0;) {
    if (pid != run->command)
      continue;
    run->report.end = WIFEXITED (status) ? UC_END_EXITED : UC_END_SIGNALLED;
    run->report.code = WIFEXITED (status) ? WEXITSTATUS (status) : WTERMSIG (status);
    if (WIFSIGNALED (status) && WTERMSIG (status) == SIGXFSZ)
      run->report.end = UC_END_OUTPUT;
    return true;
  }
  return false;
}

/* It also returns once nobody reads our stdout: Undercroft has cancelled, or was killed. */
static void
watch (Run *run, int child_signals)
{
  struct pollfd files[] = { { STDOUT_FILENO },
                            { child_signals, POLLIN },
                            { run->output.pipe[0], POLLIN },
                            { run->messages.pipe[0], POLLIN } };
  struct signalfd_siginfo child_signal;

  for (int64_t checked_ms = run->started_ms; !has_command_ended (run) && files[0].revents == 0;) {
    poll (files, sizeof files / sizeof *files, CHECK_MS);
    while (read (child_signals, &child_signal, sizeof child_signal) > 0)
      ;
    capture_block (&run->output, run->output.pipe[0]);
    capture_messages (&run->messages);
    if (now_ms () - checked_ms < CHECK_MS)
      continue;
    checked_ms = now_ms ();
    if (!check_progress (run))
      return;
  }
}

/* The command may have made it a link, or a pipe that would never end. */
static void
take_output_file (Run *run)
{
  const int file = open (run->request.output_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  struct stat status;

  if (run->request.has_only_files)
    run->output.size = 0;
  if (file < 0 || fstat (file, &status) != 0 || !S_ISREG (status.st_mode) || status.st_size == 0)
    return;
  run->output.size = 0;
  while (capture_block (&run->output, file))
    ;
}

static void
send_report (Run *run)
{
  run->report.output_size = MIN (run->output.size, run->output.capacity);
  run->report.messages_size = run->messages.size;
  fwrite (&run->report, sizeof run->report, 1, stdout);
  fwrite (run->output.bytes, 1, run->report.output_size, stdout);
  fwrite (run->messages.bytes, 1, run->report.messages_size, stdout);
}

int
main (int argc, char **argv)
{
  static Run run = { .report.magic = UC_RUNNER_MAGIC };
  const bool is_sandboxed = getpid () == 1;
  sigset_t child_signal;

  /* The command is the same user, and could otherwise trace us or write to our descriptors. */
  prctl (PR_SET_DUMPABLE, 0);
  signal (SIGPIPE, SIG_IGN);
  uc_processes_adopt ();
  if (argc < 2 || read (STDIN_FILENO, &run.request, sizeof run.request) != sizeof run.request)
    errx (EXIT_FAILURE, "no request");
  if (mkdtemp (folder) == NULL || atexit (remove_folder) != 0 || chdir (folder) != 0)
    err (EXIT_FAILURE, "%s", folder);
  for (int i = 0; i < run.request.n_files; i++)
    receive_file ();
  open_capture (&run.output, run.request.limits.output);
  open_capture (&run.messages, UC_RUNNER_MAX_MESSAGES);

  sigemptyset (&child_signal);
  sigaddset (&child_signal, SIGCHLD);
  sigprocmask (SIG_BLOCK, &child_signal, NULL);
  run.started_ms = run.worked_ms = now_ms ();
  run.command = fork ();
  if (run.command < 0)
    err (EXIT_FAILURE, "fork");
  if (run.command == 0)
    become_command (&run, argv + 1, is_sandboxed);

  watch (&run, signalfd (-1, &child_signal, SFD_NONBLOCK));
  const UcUsage usage = uc_processes_end ();
  while (capture_block (&run.output, run.output.pipe[0]) || capture_messages (&run.messages))
    ;
  check_usage (&run, usage);
  take_output_file (&run);
  send_report (&run);
  return EXIT_SUCCESS;
}
