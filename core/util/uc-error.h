/* The errors that are particular to Undercroft. Their messages are written for the user. */

#pragma once

#include <glib.h>

#define UC_ERROR (uc_error_quark ())

typedef enum {
  UC_ERROR_INVALID,   /* Input that breaks a rule or a limit. */
  UC_ERROR_DAMAGED,   /* Stored data that does not decode. */
  UC_ERROR_FOREIGN,   /* A file that is not an archive that this version can use. */
  UC_ERROR_NOT_FOUND, /* No such archive, dungeon or collection. */
  UC_ERROR_CONFLICT,  /* The dungeon changed or vanished elsewhere. */
  UC_ERROR_STORAGE,   /* The archive could not be read or written. Trying again may work. */
  UC_ERROR_LOCKED,    /* Another program has kept the archive locked for too long. */
  UC_ERROR_DISPLACED, /* The open archive is no longer at its path. */
  UC_ERROR_STALE,     /* The work is for an archive whose place another has taken. */
  UC_ERROR_JOURNAL,   /* A crash has left a journal beside the archive. */
  UC_ERROR_NO_MEMORY,
  UC_ERROR_NO_SANDBOX,  /* The sandbox cannot start on this system. */
  UC_ERROR_NO_COMPILER, /* That of a program's language is not installed. */
} UcError;

GQuark uc_error_quark (void);
