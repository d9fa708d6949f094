/* Running somebody else's code. In the sandbox, which is bubblewrap's, it sees the system's
 * programs and a small folder of its own, and has no network. Files go in and come out as bytes, so
 * nothing is ever on the disk. Any thread may call these. */

#pragma once

#include "uc-runner-protocol.h"

#include <gio/gio.h>

/* Where commands are looked for. */
#define UC_SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"

typedef enum {
  UC_ISOLATION_SANDBOX,
  UC_ISOLATION_NONE, /* The limits hold, but the code can do all that the user can. */
} UcIsolation;

typedef struct {
  char *name;
  GBytes *content;
} UcSandboxFile;

typedef struct {
  const char *const *command;
  UcLimits limits;
  const UcSandboxFile *files; /* What its folder holds. */
  int n_files;
  const char *input_name;  /* The file that is also its stdin, or NULL. */
  const char *output_name; /* If the command writes such a file, that is its output. Or NULL. */
  gboolean is_compiler;
  gboolean has_only_files; /* Its stdin is empty, and its stdout does not count. */
  const char *encoding;    /* Of its messages, or NULL. */
} UcExecution;

typedef struct {
  UcEnd end;
  int code; /* The exit status or the signal. */
  gint64 cpu_ms;
  gint64 peak_memory;
  GBytes *output;
  char *messages; /* The last megabyte of its stderr, as valid UTF-8. */
} UcExecutionResult;

/* A file of core/grading/runner that is built in. Unref it. */
GBytes *uc_sandbox_load_resource (const char *name);

/* Fails with UC_ERROR_NO_SANDBOX, and the reason, if the sandbox cannot start. */
gboolean uc_sandbox_check (GError **error);

/* Runs the command to its end, after which nothing that it started is left. It fails only if it is
 * cancelled, or the fault is not the command's. */
UcExecutionResult *uc_execute (const UcExecution *execution, UcIsolation isolation,
                               GCancellable *cancellable, GError **error);
void uc_execution_result_free (UcExecutionResult *result);

static inline gboolean
uc_execution_result_is_success (const UcExecutionResult *result)
{
  return result->end == UC_END_EXITED && result->code == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcExecutionResult, uc_execution_result_free)
