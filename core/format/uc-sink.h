/* Where dungeons go: a judge file, a folder of tests. The archive exports to any sink, and knows no
 * file format. One thread at a time may use a sink. */

#pragma once

#include "uc-content.h"
#include "uc-solution.h"
#include "uc-source.h"

#include <gio/gio.h>

typedef struct UcSink UcSink;

/* A dungeon's place in an archive. Zeroes stand for what it does not have. */
typedef struct {
  gint64 id;
  const char *collection;
  const char *test;
  int position; /* In its collection, from 1. */
  int best_minutes;
} UcMetadata;

/* Each member implements the uc_sink_ function of the same name, below. */
typedef struct {
  gboolean (*add) (UcSink *self, const UcContent *content, const UcSolution *solution,
                   GCancellable *cancellable, GError **error);
  gboolean (*finish) (UcSink *self, GCancellable *cancellable, GError **error);
  void (*free) (UcSink *self);
  /* NULL for a sink that knows no tests. */
  gboolean (*begin_test) (UcSink *self, UcTest test, GError **error);
  /* NULL for a sink that writes nothing of the archive. */
  void (*describe) (UcSink *self, const UcMetadata *metadata);
} UcSinkKind;

/* An implementation's own struct begins with this. */
struct UcSink {
  const UcSinkKind *kind;
  gboolean needs_solutions;
  gboolean needs_text; /* That of each UcTest. */
  /* For a sink of judge input. Its owner may set it until the first dungeon is added. */
  const UcProblem *problem;
  int n_tests;   /* Set by uc_sink_finish(), if it has made its own tests of those that it got. */
  char *warning; /* Set by uc_sink_finish(): something that the user should know, or NULL. */
};

static inline gboolean
uc_sink_takes_tests (const UcSink *self)
{
  return self->kind->begin_test != NULL;
}

/* The dungeons that follow belong to @test. A sink that takes tests needs this before the first. */
static inline gboolean
uc_sink_begin_test (UcSink *self, UcTest test, GError **error)
{
  return !uc_sink_takes_tests (self) || self->kind->begin_test (self, test, error);
}

static inline gboolean
uc_sink_takes_metadata (const UcSink *self)
{
  return self->kind->describe != NULL;
}

/* The next dungeon has this place in an archive. @metadata must last until it has been added. */
static inline void
uc_sink_describe (UcSink *self, const UcMetadata *metadata)
{
  if (uc_sink_takes_metadata (self))
    self->kind->describe (self, metadata);
}

/* @solution may be NULL unless the sink needs solutions. */
static inline gboolean
uc_sink_add (UcSink *self, const UcContent *content, const UcSolution *solution,
             GCancellable *cancellable, GError **error)
{
  return self->kind->add (self, content, solution, cancellable, error);
}

/* Completes the output. Files get their new content only now. */
static inline gboolean
uc_sink_finish (UcSink *self, GCancellable *cancellable, GError **error)
{
  return self->kind->finish (self, cancellable, error);
}

/* Discards whatever was written to files, unless the sink was finished. */
static inline void
uc_sink_free (UcSink *self)
{
  g_free (self->warning);
  self->kind->free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcSink, uc_sink_free)
