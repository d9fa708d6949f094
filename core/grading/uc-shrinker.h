/* Making the input that a program fails on as small as it gets, while the failure stays. */

#pragma once

#include "uc-route.h"
#include "uc-verdict.h"

/* Runs the program afresh on @test. NULL ends the shrinking, as when it is cancelled. */
typedef UcAttempt *(*UcAttemptFunc) (const UcTestFile *test, gpointer user_data);

/* Immutable and reference-counted. */
typedef struct {
  UcTestFile *test;   /* It has failed again on a fresh run. NULL if nothing did. */
  UcAttempt *attempt; /* That run. */
  GPtrArray *routes;  /* The right UcRoute of each of its dungeons. */
  gboolean is_intermittent;
  gboolean needs_another; /* Its last dungeon passes alone. */
} UcCounterexample;

/* @failure is that of @test. No new trial begins after @budget microseconds. */
UcCounterexample *uc_shrink (const UcTestFile *test, const UcAttempt *failure, gint64 budget,
                             UcAttemptFunc func, gpointer user_data);
UcCounterexample *uc_counterexample_ref (const UcCounterexample *self);
void uc_counterexample_unref (UcCounterexample *self);

/* What is evident about the failure, as translated sentences, or "". Free it. */
char *uc_counterexample_diagnose (const UcCounterexample *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcCounterexample, uc_counterexample_unref)
