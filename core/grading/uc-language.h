/* The languages that programs are judged in: how each is compiled and run, and what it is allowed
 * beyond the limits. */

#pragma once

#include "uc-runner-protocol.h"

#include <glib.h>

enum { UC_MAX_COMPILE_ATTEMPTS = 3 };

/* In commands, {source} is the source file, {main} the class with main(), and {heap} the megabytes
 * that a JVM may fill. */
typedef struct {
  const char *name;
  const char *endings; /* With | between them. The source file gets the first. */
  const char *tool;    /* What has to be installed, and its Debian package. */
  const char *package;
  /* Tried in turn. Each leaves a file "program", unless the source itself is run. */
  const char *compile[UC_MAX_COMPILE_ATTEMPTS];
  const char *run;
  gboolean runs_source;
  int time_factor;
  int extra_megabytes;
} UcLanguage;

/* That of a file that runs as it is. */
extern const UcLanguage uc_language_executable;

/* By the ending of @path, in either case. NULL if there is none. */
const UcLanguage *uc_language_for_path (const char *path);

/* Fails with UC_ERROR_NO_COMPILER unless the tool is in one of @folders, a list as in $PATH. */
gboolean uc_language_check_tool (const UcLanguage *self, const char *folders, GError **error);

UcLimits uc_language_extend_limits (const UcLanguage *self, UcLimits limits);

/* "Python gets 10 s and 128 MB", or NULL if it gets just @limits. Free it. */
char *uc_language_describe_allowance (const UcLanguage *self, UcLimits limits);

/* The name that a file with this @source must have. Free it. */
char *uc_language_name_source (const UcLanguage *self, GBytes *source);

/* One of the language's commands, for @source. Free it with g_strfreev(). */
GStrv uc_language_make_command (const UcLanguage *self, const char *pattern, GBytes *source,
                                UcLimits limits);
