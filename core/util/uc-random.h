/* Random numbers that are the same on every machine, by SplitMix64. GRand will not do, since an
 * environment variable changes its sequence. */

#pragma once

#include <glib.h>

/* A number from 0 to @n - 1. *@state begins as the seed. */
static inline int
uc_random_draw (guint64 *state, int n)
{
  guint64 bits = *state += 0x9e3779b97f4a7c15;

  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (int) (((bits ^ bits >> 31) >> 32) * (guint64) n >> 32);
}
