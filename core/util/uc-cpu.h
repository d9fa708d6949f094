/* Which vector instructions may be used. Results never depend on it, only speed does. */

#pragma once

#include <glib.h>

typedef enum {
  UC_CPU_PORTABLE, /* Plain C, which the compiler vectorises as it can. */
  UC_CPU_SSE2,
  UC_CPU_AVX2,
} UcCpu;

/* The best instruction set that this processor has, up to the limit from uc_cpu_set_limit(). */
UcCpu uc_cpu_get (void);

/* For tests, which run every path. Call it while no other thread reads or solves. */
void uc_cpu_set_limit (UcCpu limit);
