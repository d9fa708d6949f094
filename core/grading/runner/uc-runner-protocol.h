/* What passes between Undercroft and the runner, the small program that starts, limits and measures
 * somebody else's. Both sides come from one build, so the structs go as they are. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
  UC_RUNNER_MAGIC = 0x55435231,
  UC_RUNNER_NAME_SIZE = 256,
  UC_RUNNER_MAX_MESSAGES = 1 << 20, /* Earlier bytes are dropped, since an error comes last. */
  UC_RUNNER_MAX_TASKS = 64,         /* Processes and threads together. */
};

typedef struct {
  int64_t cpu_ms;
  int64_t memory; /* Resident, in bytes. */
  int64_t output; /* In bytes. No file may be larger either. */
} UcLimits;

/* It comes on stdin, followed by the files. The arguments are the command. */
typedef struct {
  UcLimits limits;
  int n_files;
  bool is_compiler;                      /* Its stdout goes to the messages. */
  bool has_only_files;                   /* Its stdin is empty, and its stdout does not count. */
  char input_name[UC_RUNNER_NAME_SIZE];  /* The file that is also the command's stdin. */
  char output_name[UC_RUNNER_NAME_SIZE]; /* If this plain file is not empty, it replaces stdout. */
} UcRunnerRequest;

/* It is followed by the content. */
typedef struct {
  char name[UC_RUNNER_NAME_SIZE];
  int64_t size;
} UcRunnerFile;

typedef enum {
  UC_END_EXITED,
  UC_END_SIGNALLED,
  UC_END_TIME,
  UC_END_WAITING, /* It slept or waited for too long. */
  UC_END_MEMORY,
  UC_END_OUTPUT,
  UC_END_TASKS,
  UC_END_ARRAYS, /* Its static arrays are above the limit. Undercroft finds that, not the runner. */
} UcEnd;

/* It goes to stdout, followed by the output and then the messages. */
typedef struct {
  int32_t magic;
  UcEnd end;
  int code; /* The exit status or the signal. */
  int64_t cpu_ms;
  int64_t peak_memory;
  int64_t output_size;
  int64_t messages_size;
} UcRunnerReport;
