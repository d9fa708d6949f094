/* What the commands of undercroft-cli share: options, output and messages. */

#pragma once

#include "uc-connection.h"
#include "uc-difficulty.h"
#include "uc-export.h"
#include "uc-json.h"
#include "uc-lattice.h"

typedef enum {
  UC_STATUS_SUCCESS = 0,
  UC_STATUS_FAILURE = 1,
  UC_STATUS_USAGE = 2,
} UcStatus;

/* Options that several commands take. */
typedef struct {
  const GOptionEntry *entries;
  gboolean (*check) (void); /* On failure it prints why. */
} UcOptionGroup;

typedef struct UcCommand UcCommand;

struct UcCommand {
  const char *name;
  const char *arguments; /* As --help shows them, or NULL if it takes none. */
  const char *summary;   /* Untranslated. */
  const char *example;
  gboolean uses_archive;
  gboolean takes_selection;
  gboolean reads_input;
  gboolean takes_problem;
  const UcOptionGroup *shared_options; /* May be NULL. */
  const GOptionEntry *options;
  UcStatus (*run) (const char *const *arguments);
};

extern const GOptionEntry uc_archive_options[];

/* The archive that --archive or the environment names, or else the default one. */
UcArchiveFile *uc_cli_get_archive_file (void);

/* Says which copies of it have been kept after a crash. */
void uc_cli_report_crashes (void);

/* Opens that archive. On failure it prints why, and gives NULL. */
UcArchive *uc_cli_open_archive (UcOpenMode mode);

/* An option's bytes as UTF-8, or NULL for NULL. Free it. */
char *uc_cli_decode (const char *argument);

/* Parses @text, the decimal value of @option, into @number. A NULL @text leaves @number alone. On
 * failure it prints why. */
gboolean uc_cli_parse_number (const char *option, const char *text, guint64 least, guint64 most,
                              guint64 *number);

/* Reads "5-20", "5-", "-20" or "5". On failure it prints why. */
gboolean uc_cli_parse_minutes (const char *text, UcRange *range);

/* Reads "walls" or "blocks". A NULL @text leaves @walls alone. On failure it prints why. */
gboolean uc_cli_parse_style (const char *text, UcWalls *walls);

/* Reads "easy", "medium" or "hard". On failure it prints why. */
gboolean uc_cli_parse_difficulty (const char *text, UcDifficulty *difficulty);

/* The UcIds in @arguments, of which uc_cli_require_ids() needs at least one. On failure each prints
 * why, and gives NULL. Unref the result. */
GArray *uc_cli_parse_ids (const char *const *arguments);
GArray *uc_cli_require_ids (const char *const *arguments);

/* Unref it. That leaves the descriptor open. */
GOutputStream *uc_cli_open_stdout (void);

/* printf(), after taking the line of progress out of the way. */
G_GNUC_PRINTF (1, 2) void uc_cli_print (const char *format, ...);

/* Each prints a line on stderr, with control characters made visible. All but uc_cli_say() put the
 * program's name first. */
G_GNUC_PRINTF (1, 2) void uc_cli_say (const char *format, ...);
G_GNUC_PRINTF (1, 2) UcStatus uc_cli_fail (const char *format, ...);
G_GNUC_PRINTF (1, 2) UcStatus uc_cli_misuse (const char *format, ...);

/* Prints an error from the archive. If the archive is damaged, it also suggests "recover". */
UcStatus uc_cli_fail_with (const GError *error);
UcStatus uc_cli_offer_recovery (void);

/* Prints what the user should know of an export that was written. */
UcStatus uc_cli_report_export (const UcExportReport *report);

/* Closes the object and prints it on one line. */
void uc_cli_print_json (JsonBuilder *json);
