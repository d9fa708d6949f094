/* The languages that programs are judged in: how each is compiled and run, and what it is allowed
 * beyond the limits. */

#pragma once

#include "uc-runner-protocol.h"

#include <glib.h>

enum { UC_MAX_STANDARDS = 5 };

typedef struct {
  const char *name; /* NULL if it is not worth telling. */
  const char *options;
} UcStandard;

/* In commands, {source} is the source file, {main} the class with main(), {heap} the megabytes that
 * a JVM may fill, and {options} those of one build. */
typedef struct {
  const char *name;
  const char *ending;  /* That of the source file in the sandbox. */
  const char *endings; /* A pattern for all that it is known by. */
  const char *tool;    /* What has to be installed, and its Debian package. */
  const char *package;
  const char *compile; /* It leaves a file "program", unless the source itself is run. */
  const char *run;
  UcStandard
    standards[UC_MAX_STANDARDS]; /* Tried in turn: the usual one, and then from the newest down. */
  UcStandard contest;            /* The only one at an olympiad, if it has options. */
  const char *online;            /* Options that an online judge adds, and an olympiad does not. */
  const char *checks;            /* Those of a checked build. NULL where every run is checked. */
  gboolean is_c;                 /* It has headers, and takes the coach's flags. */
  gboolean runs_source;
  int time_factor;
  int extra_megabytes;
} UcLanguage;

/* That of a file that runs as it is. */
extern const UcLanguage uc_language_executable;

/* That of a source that cannot be judged. */
extern const UcLanguage uc_language_other;

/* By the ending of @path, in either case. NULL if that is no source's. */
const UcLanguage *uc_language_for_path (const char *path);

/* Fails with UC_ERROR_NO_COMPILER unless it can be judged, and the tool is in one of @folders, a
 * list as in $PATH. */
gboolean uc_language_check_tool (const UcLanguage *self, const char *folders, GError **error);

UcLimits uc_language_extend_limits (const UcLanguage *self, UcLimits limits);

/* "Python gets 10 s and 128 MB", or NULL if it gets just @limits. Free it. */
char *uc_language_describe_allowance (const UcLanguage *self, UcLimits limits);

/* The name that a file with this @source must have. Free it. */
char *uc_language_name_source (const UcLanguage *self, GBytes *source);

/* One of the language's commands, for @source. @options are shell words. Free it with g_strfreev().
 */
GStrv uc_language_make_command (const UcLanguage *self, const char *pattern, GBytes *source,
                                const char *options, UcLimits limits);
