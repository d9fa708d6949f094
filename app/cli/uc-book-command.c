#include "uc-book-file.h"
#include "uc-commands.h"
#include "uc-enum.h"
#include "uc-interrupt.h"
#include "uc-path.h"
#include "uc-selection-options.h"

#include <glib/gi18n.h>

static char *output_option;
static char *title_option;
static char *paper_option;
static char *author_option;
static char *style_option;
static char *per_page_option;
static char *exercise_option;
static gboolean watch_option;
static gboolean name_line_option;
static gboolean no_answers_option;
static gboolean notes_option;

static char *
choose_title (void)
{
  char *title =
    title_option != NULL ? uc_cli_decode (title_option) : uc_selection_options_dup_collection ();

  return title != NULL ? title : g_strdup (_ ("Dungeon Puzzles"));
}

static UcStatus
make_book (UcArchive *archive, const UcSelectionRequest *selection, UcBookOptions options,
           GFile *file)
{
  GCancellable *cancellable = uc_interrupt_catch ();
  g_autofree char *title = choose_title ();
  g_autofree char *author = uc_cli_decode (author_option);
  g_autofree char *warning = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (UcBook) book = uc_book_new ();
  g_autoptr (UcSink) sink = uc_book_open_sink (book);
  g_autoptr (UcExportReport) report =
    uc_archive_export (archive, uc_selection_request_find, selection, sink, cancellable, &error);

  options.title = title;
  options.author = author;
  if (report == NULL || !uc_book_save (book, &options, file, &warning, cancellable, &error))
    return uc_cli_fail_with (error);
  report->warning = g_steal_pointer (&warning);
  return uc_cli_report_export (report);
}

static UcStatus
run (const char *const *arguments)
{
  g_auto (UcSelectionRequest) selection = { 0 };
  g_autofree char *paper_word = paper_option != NULL ? g_ascii_strdown (paper_option, -1) : NULL;
  g_autoptr (UcArchive) archive = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;
  int paper = (int) uc_paper_get_default ();
  int exercise = UC_EXERCISE_ROUTE;
  UcBookOptions options = { .has_answers = !no_answers_option,
                            .has_notes = notes_option,
                            .has_name_line = name_line_option,
                            .opens_in_watch = watch_option };
  UcBookFormat format;

  if (output_option == NULL)
    return uc_cli_misuse (_ ("%s is needed"), "-o");
  if (paper_word != NULL && !uc_enum_parse_nick (UC_TYPE_PAPER, paper_word, &paper))
    return uc_cli_misuse (_ ("unknown paper “%s”; use a4 or letter"), paper_option);
  if (per_page_option != NULL &&
      !g_strv_contains ((const char *const[]){ "1", "2", "4", NULL }, per_page_option))
    return uc_cli_misuse (_ ("--per-page takes 1, 2 or 4, not “%s”"), per_page_option);
  if (exercise_option != NULL && !uc_enum_parse_nick (UC_TYPE_EXERCISE, exercise_option, &exercise))
    return uc_cli_misuse (_ ("unknown exercise “%s”; use route or distances"), exercise_option);
  options.exercise = (UcExercise) exercise;
  options.per_page = per_page_option != NULL ? g_ascii_digit_value (*per_page_option) : 0;
  options.paper = (UcPaper) paper;
  file = uc_file_new_for_path (output_option);
  if (!uc_book_find_format (file, &format, &error))
    return uc_cli_misuse ("%s", error->message);
  if (format == UC_BOOK_WEB && options.exercise == UC_EXERCISE_DISTANCES)
    return uc_cli_misuse (
      _ ("an exercise on distances is for a PDF; a web page shows them with --watch"));
  if (watch_option && (format != UC_BOOK_WEB || no_answers_option))
    return uc_cli_misuse (_ ("--watch is for a web page that has its answers"));
  if (!uc_cli_parse_style (style_option, &options.walls) ||
      !uc_selection_request_parse (&selection, arguments))
    return UC_STATUS_USAGE;

  archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  return archive != NULL ? make_book (archive, &selection, options, file) : UC_STATUS_FAILURE;
}

const UcCommand uc_book_command = {
  .name = "book",
  .arguments = N_ ("[ID…]"),
  .summary = N_ ("Make a book of puzzles: a PDF to print, or a web page to play"),
  .example = "book --collection Puzzles -o puzzles.pdf",
  .uses_archive = TRUE,
  .takes_selection = TRUE,
  .options =
    (const GOptionEntry[]){
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_option,
        N_ ("The file to write; it ends in .pdf or .html"), N_ ("FILE") },
      { "title", 0, 0, G_OPTION_ARG_FILENAME, &title_option,
        N_ ("The title (default: the name of the collection)"), N_ ("TEXT") },
      { "author", 0, 0, G_OPTION_ARG_FILENAME, &author_option, N_ ("Who made it"), N_ ("TEXT") },
      { "exercise", 0, 0, G_OPTION_ARG_FILENAME, &exercise_option,
        N_ ("What the reader fills in (default: route)"), "route|distances" },
      { "watch", 0, 0, G_OPTION_ARG_NONE, &watch_option,
        N_ ("Make a web page open on the search, and not on the game") },
      { "per-page", 0, 0, G_OPTION_ARG_FILENAME, &per_page_option,
        N_ ("Puzzles to a page (default: two if they are small)"), "1|2|4" },
      { "name-line", 0, 0, G_OPTION_ARG_NONE, &name_line_option,
        N_ ("Give each page of puzzles a line for a name") },
      { "style", 0, 0, G_OPTION_ARG_FILENAME, &style_option,
        N_ ("Thin walls or square cells (default: what suits the dungeon)"), "walls|blocks" },
      { "paper", 0, 0, G_OPTION_ARG_FILENAME, &paper_option,
        N_ ("The size of the pages (default: that of the locale)"), "a4|letter" },
      { "no-answers", 0, 0, G_OPTION_ARG_NONE, &no_answers_option,
        N_ ("Leave out the answers, and the hints and searches of a web page") },
      { "notes", 0, 0, G_OPTION_ARG_NONE, &notes_option, N_ ("Publish each dungeon’s notes too") },
      { NULL },
    },
  .run = run,
};
