/* Where dungeons come from: a file, the clipboard, a generator. The archive imports from any
 * source, and knows no file format. One thread at a time may use a source. */

#pragma once

#include "uc-content.h"
#include "uc-judge-reader.h"
#include "uc-scanner.h"

/* A test is one input file of a test set: the dungeons that a program gets in one run. */
typedef struct {
  const char *name; /* NULL where there are no tests. */
  int index; /* Its place in the set, from 0. Tests can come in any order, but each in one piece. */
  int count; /* Every index is below this. */
  GBytes *text; /* Its file as it was written, where that is asked for and known. */
} UcTest;

typedef struct UcSource UcSource;

typedef struct {
  /* Implements uc_source_next(). It also keeps the public members of the source up to date. */
  gboolean (*next) (UcSource *self, UcContent **content, GError **error);
  /* Frees what the implementation has added. It may be NULL. */
  void (*clear) (UcSource *self);
  /* Implements uc_source_note_answer(). It may be NULL. */
  void (*note_answer) (UcSource *self, int minutes);
} UcSourceKind;

/* An implementation's own struct begins with this. */
struct UcSource {
  const UcSourceKind *kind;
  gint64 number;      /* The latest dungeon's number, from 1. Faulty ones count too. */
  double progress;    /* The share of the input that has been read, or 0 if that is unknown. */
  gint64 n_faults;    /* Counts every fault, so it can exceed the length of the list. */
  GPtrArray *faults;  /* UcFault. Their texts are filled in when the input ends. */
  UcReadNotes notes;  /* They have their problem from the start. */
  UcTest test;        /* That of the latest dungeon, whose number then counts within the test. */
  GPtrArray *skipped; /* A line for each file of a test set that is no input and no answer. */
};

/* For implementations: allocates a zeroed struct of @size bytes that begins with a UcSource. */
gpointer uc_source_new (const UcSourceKind *kind, gsize size);
void uc_source_free (UcSource *self);

/* Sets @content to a new reference to the next sound dungeon, or to NULL at the end. Its name is
 * empty if the input has no names. A faulty dungeon is skipped, and does not make the call fail. */
gboolean uc_source_next (UcSource *self, UcContent **content, GError **error);

/* The only dungeon of @self. It fails if there is none, a second or a fault, since taking the first
 * could be taking the wrong one. The error begins with @name. */
UcContent *uc_source_read_one (UcSource *self, const char *name, GError **error);

/* Tells the source the answer of the latest dungeon, which it may have an answer file for. */
void uc_source_note_answer (UcSource *self, int minutes);

/* Whether it needs each answer before it is asked for the next dungeon. */
static inline gboolean
uc_source_awaits_answers (const UcSource *self)
{
  return self->kind->note_answer != NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcSource, uc_source_free)

/* A source of dungeons that are made one at a time, such as generated ones. */

typedef struct {
  int count;
  /* Gives a new reference to the dungeon with this index, which counts from 0. */
  UcContent *(*make) (int index, gpointer data, GCancellable *cancellable, GError **error);
  gpointer data;
} UcSeries;

/* The series' data and @cancellable must outlive the source. */
UcSource *uc_series_source_new (UcSeries series, GCancellable *cancellable);

enum {
  UC_MAX_LISTED_FAULTS = 1000,          /* Further ones are only counted. */
  UC_MAX_FAULT_TEXT = 16 * 1024 * 1024, /* In bytes, for all faults of an input together. */
};

/* Where a faulty dungeon would have gone, so that it can be put there once it is mended. */
typedef struct {
  gint64 number;   /* The dungeon's number in the input, from 1. 0 means that there is no gap. */
  gint64 position; /* Its position in the collection that the input was imported into. */
} UcGap;

typedef struct {
  UcPlace place; /* All zeroes if the input is not text. */
  char *cause;
  char *file;     /* In a test set: the file that is at fault. Otherwise NULL. */
  int test_index; /* In a test set: the index of its test. */
  gboolean is_mended;
  UcGap gap;
  UcPlace begin; /* Where the faulty dungeon's text begins. */
  goffset end;   /* Where that text ends. */
  /* The faulty dungeon's text. NULL if the input cannot be read twice, or if the texts have reached
   * UC_MAX_FAULT_TEXT. */
  char *text;
} UcFault;

/* An empty array that frees its UcFaults. */
GPtrArray *uc_fault_list_new (void);

/* Adds a fault to @list, which owns it, and returns it so that the caller can fill in its place.
 * NULL if the list is full. */
UcFault *uc_fault_list_add (GPtrArray *list, const char *cause);
