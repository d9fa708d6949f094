/* The faults of one input: the dungeons that could not be read, each with its place and cause. */

#pragma once

#include "uc-scanner.h"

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
