#include "uc-cpu.h"

static UcCpu allowed = UC_CPU_AVX2;

UcCpu
uc_cpu_get (void)
{
#ifdef __x86_64__
  return MIN (allowed, __builtin_cpu_supports ("avx2") ? UC_CPU_AVX2 : UC_CPU_SSE2);
#else
  return MIN (allowed, UC_CPU_PORTABLE);
#endif
}

void
uc_cpu_set_limit (UcCpu limit)
{
  allowed = limit;
}
