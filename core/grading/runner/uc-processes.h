/* All the processes that the runner's command has started, at any depth. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  int64_t cpu_ms; /* That of ended processes too. */
  int64_t memory;
  int n_tasks;
  bool is_busy; /* Some process runs, or waits only for a processor or the disk. */
} UcUsage;

/* Call it before starting the command. */
void uc_processes_adopt (void);

UcUsage uc_processes_measure (void);

/* Returns once none is left, with the CPU time of all and the peak memory of the largest. */
UcUsage uc_processes_end (void);
