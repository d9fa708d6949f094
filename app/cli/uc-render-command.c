#include "uc-commands.h"
#include "uc-inputs.h"
#include "uc-interrupt.h"
#include "uc-path.h"
#include "uc-picture-file.h"

#include <glib/gi18n.h>

static char *case_option;
static char *view_option;
static char *output_option;
static char *title_option;
static char *style_option;
static gboolean distances_option;
static gboolean no_route_option;
static gboolean dark_option;

static guint64 wanted_case = 1;
static UcWalls walls;

static gboolean
is_view (const char *name)
{
  return view_option != NULL && g_ascii_strcasecmp (view_option, name) == 0;
}

static char *
choose_title (const char *name, long long number)
{
  g_autofree char *basename = g_path_get_basename (name);

  if (title_option != NULL)
    return uc_cli_decode (title_option);
  return g_str_equal (name, "<stdin>") ? g_strdup_printf (_ ("Dungeon %lld"), number)
                                       : g_strdup_printf ("%s #%lld", basename, number);
}

static UcStatus
render (const char *name, const UcReading *reading)
{
  g_autoptr (GFile) file = uc_file_new_for_path (output_option);
  g_autofree char *title = choose_title (name, reading->number);
  const UcNumbers distances = no_route_option ? UC_NUMBERS_BLANK : UC_NUMBERS_DISTANCES;
  const UcPicture picture = { reading->dungeon,
                              title,
                              is_view ("3d"),
                              UC_CAMERA_DEFAULT,
                              !no_route_option,
                              dark_option,
                              distances_option ? distances : UC_NUMBERS_NONE,
                              walls };
  g_autoptr (GError) error = NULL;

  uc_picture_save (&picture, file, uc_interrupt_catch (), &error);
  return error == NULL ? UC_STATUS_SUCCESS : uc_cli_fail ("%s", error->message);
}

/* Cases are numbered as import numbers them: faulty ones count, and 0 0 0 does not stop it. */
static UcStatus
render_input (GInputStream *stream, const char *name)
{
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, uc_problem_get_default (), NULL);
  g_autoptr (GError) error = NULL;
  const UcReading *reading;
  g_autofree char *fault = NULL;
  gint64 n_cases = 0;

  /* Stray cells are a fault under the number of the sound dungeon that follows them. */
  while ((reading = uc_judge_reader_next (reader, &error)) != NULL &&
         reading->kind != UC_READ_END && reading->number <= (gint64) wanted_case) {
    if (reading->kind == UC_READ_TERMINATOR)
      continue;
    n_cases = reading->number;
    if (n_cases == (gint64) wanted_case && reading->kind == UC_READ_DUNGEON)
      return render (name, reading);
    if (n_cases == (gint64) wanted_case && fault == NULL)
      fault = uc_fault_to_string (name, reading->place, n_cases, reading->cause);
  }
  if (fault != NULL) {
    uc_cli_say ("%s", fault);
    return UC_STATUS_FAILURE;
  }
  if (reading == NULL)
    return uc_cli_fail ("%s: %s", name, error->message);
  return uc_cli_fail (_ ("%s has no dungeon %lld; it holds %lld"), name, (long long) wanted_case,
                      (long long) n_cases);
}

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;
  UcPictureFormat format;

  if (arguments[0] != NULL && arguments[1] != NULL)
    return uc_cli_misuse (_ ("unexpected argument “%s”"), arguments[1]);
  if (output_option == NULL)
    return uc_cli_misuse (_ ("%s is needed"), "-o");
  if (view_option != NULL && !is_view ("levels") && !is_view ("3d"))
    return uc_cli_misuse (_ ("unknown view “%s”; use levels or 3d"), view_option);
  if (!uc_cli_parse_number ("--case", case_option, 1, G_MAXINT64, &wanted_case) ||
      !uc_cli_parse_style (style_option, &walls))
    return UC_STATUS_USAGE;
  if (walls == UC_WALLS_THIN && (distances_option || is_view ("3d")))
    uc_cli_say ("undercroft-cli: %s", _ ("distances and the 3D view always have square cells"));

  file = uc_file_new_for_path (output_option);
  if (!uc_picture_find_format (file, &format, &error))
    return uc_cli_misuse ("%s", error->message);
  return uc_cli_read_inputs (arguments, render_input);
}

const UcCommand uc_render_command = {
  .name = "render",
  .arguments = N_ ("[FILE]"),
  .summary = N_ ("Draw a dungeon as PNG, SVG or PDF"),
  .example = "render --case 2 --view 3d -o key.pdf week3.in",
  .reads_input = TRUE,
  .options =
    (const GOptionEntry[]){
      { "case", 0, 0, G_OPTION_ARG_FILENAME, &case_option,
        N_ ("Which dungeon of the file (default: 1)"), "N" },
      { "view", 0, 0, G_OPTION_ARG_FILENAME, &view_option,
        N_ ("The levels side by side, or their stack (default: levels)"), "levels|3d" },
      { "style", 0, 0, G_OPTION_ARG_FILENAME, &style_option,
        N_ ("Thin walls or square cells (default: what suits the dungeon)"), "walls|blocks" },
      { "no-route", 0, 0, G_OPTION_ARG_NONE, &no_route_option,
        N_ ("Leave out the answer, for a worksheet") },
      { "distances", 0, 0, G_OPTION_ARG_NONE, &distances_option,
        N_ ("Write each cell’s distance from S; with --no-route, leave room for it") },
      { "title", 0, 0, G_OPTION_ARG_FILENAME, &title_option,
        N_ ("The heading (default: the name of the file)"), N_ ("TEXT") },
      { "dark", 0, 0, G_OPTION_ARG_NONE, &dark_option, N_ ("Draw on a dark background") },
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_option,
        N_ ("The file to write; its ending picks the format"), N_ ("PICTURE") },
      { NULL },
    },
  .run = run,
};
