/* Measuring, for the benchmarks. */

#pragma once

#include <glib.h>

/* Milliseconds on a monotonic clock. */
double now_ms (void);

/* From now on, records how long the main loop works between two chances to take input. */
void stalls_begin (void);
double stalls_get_longest (void);

/* The value that @share of the doubles in @samples do not exceed. It sorts them. */
double percentile (GArray *samples, double share);

/* A field of /proc/PID/status such as VmRSS, in MB. @pid may be "self". */
double read_memory_mb (const char *pid, const char *field);

typedef struct {
  double wall_ms;
  double cpu_ms;
  double peak_mb;
} Usage;

/* Runs a program to its end, with its stdin and stdout on these files. */
Usage run_measured (const char *const *command, const char *input, const char *output);

/* A line of a report. A @limit of 0 is none. */
void report (const char *what, double value, const char *unit, double limit);

/* The exit status: whether every figure kept its limit. */
int conclude_report (void);
