/* What the commands of undercroft-cli share: options, output, messages and input files. */

#pragma once

#include "uc-archive.h"
#include "uc-judge-reader.h"

#include <json-glib/json-glib.h>

typedef enum {
  UC_STATUS_SUCCESS = 0,
  UC_STATUS_FAILURE = 1,
  UC_STATUS_USAGE = 2,
} UcStatus;

typedef struct UcCommand UcCommand;

struct UcCommand {
  const char *name;
  const char *arguments; /* As --help shows them, or NULL if it takes none. */
  const char *summary;   /* Untranslated. */
  const char *example;
  gboolean uses_archive;
  const GOptionEntry *options;
  UcStatus (*run) (const char *const *arguments);
};

/* One input of a command. */
typedef UcStatus (*UcInputFunc) (GInputStream *stream, const char *name);

/* Parses the command's options from @arguments, which begin with its name, and runs it. */
UcStatus uc_cli_run (const UcCommand *command, const char *const *arguments);

/* That of the archive which --archive or the environment names. Free it. */
char *uc_cli_get_archive_path (void);

/* That archive. Says why if it gives NULL. */
UcArchive *uc_cli_open_archive (UcOpenMode mode);

/* Calls @func for each file, or for stdin, until one fails. */
UcStatus uc_cli_read_inputs (const char *const *paths, UcInputFunc func);

/* @paths, or just "-" if it is empty. */
const char *const *uc_cli_default_to_stdin (const char *const *paths);

/* The name of an input in messages. Free it. */
char *uc_cli_name_input (const char *path);

/* An option's bytes as UTF-8, or NULL for NULL. Free it. */
char *uc_cli_decode (const char *argument);

/* Reads the decimal @text of @option, or leaves @number alone if that is NULL. Says why if it
 * fails. */
gboolean uc_cli_parse_number (const char *option, const char *text, guint64 least, guint64 most,
                              guint64 *number);

/* A line on stderr, with control characters made visible. uc_cli_say() adds no program name. */
G_GNUC_PRINTF (1, 2) void uc_cli_say (const char *format, ...);
G_GNUC_PRINTF (1, 2) UcStatus uc_cli_fail (const char *format, ...);
G_GNUC_PRINTF (1, 2) UcStatus uc_cli_misuse (const char *format, ...);

/* For an error from the archive. If that is damaged, it points to "recover". */
UcStatus uc_cli_fail_with (const GError *error);
UcStatus uc_cli_offer_recovery (void);

UcStatus uc_cli_report_fault (const char *name, const UcReading *reading);
void uc_cli_note_prose (const char *name, gint64 line);

/* Add members to an open JSON object. */
void uc_cli_json_size (JsonBuilder *json, UcSize size);
void uc_cli_json_minutes (JsonBuilder *json, int minutes);
void uc_cli_json_text (JsonBuilder *json, const char *member, const char *text);

/* Closes the object and prints it on one line. */
void uc_cli_json_print (JsonBuilder *json);
