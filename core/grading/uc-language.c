#include "uc-language.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

#define JUDGE_FLAGS " -O2 -DONLINE_JUDGE -o program {source} -lm"
/* These keep a JVM small and quick to start. */
#define JVM_FLAGS(prefix) \
  " " prefix "-XX:+UseSerialGC " prefix "-XX:TieredStopAtLevel=1 " prefix "-XX:-UsePerfData"
#define JAVAC(encoding) \
  "sh -c 'javac" JVM_FLAGS ("-J") " -encoding " encoding " -d classes {source} &&" \
                                  " jar" JVM_FLAGS ("-J") " -cf program -C classes .'"

enum { MB = 1 << 20, JVM_OWN_MEGABYTES = 96 };

const UcLanguage uc_language_executable = { "", "", .run = "./program", .runs_source = TRUE,
                                            .time_factor = 1 };

static const UcLanguage languages[] = {
  { "C",
    "c",
    "gcc",
    "gcc",
    { "gcc" JUDGE_FLAGS, "gcc -std=gnu89" JUDGE_FLAGS },
    "./program",
    .time_factor = 1 },
  /* Old programs call gets(), or give their variables names that the library has since taken. */
  { "C++",
    "cpp|cc|cxx|c++",
    "g++",
    "g++",
    { "g++" JUDGE_FLAGS, "g++ -std=gnu++11" JUDGE_FLAGS, "g++ -std=gnu++98" JUDGE_FLAGS },
    "./program",
    .time_factor = 1 },
  { "Pascal",
    "pas|pp",
    "fpc",
    "fp-compiler",
    { "fpc -O2 -Sg -l- -v0ew -dONLINE_JUDGE -oprogram {source}" },
    "./program",
    .time_factor = 1 },
  { "Python",
    "py",
    "python3",
    "python3",
    { "python3 -I -m py_compile {source}" },
    "python3 -I {source}",
    TRUE,
    10,
    64 },
  /* The second try is for comments in some other encoding. */
  { "Java",
    "java",
    "javac",
    "default-jdk-headless",
    { JAVAC ("UTF-8"), JAVAC ("ISO-8859-1") },
    "java" JVM_FLAGS ("") " -Xss64m -Xmx{heap}m -DONLINE_JUDGE=true -cp program {main}",
    FALSE,
    3,
    192 },
};

const UcLanguage *
uc_language_for_path (const char *path)
{
  const char *dot = strrchr (path, '.');
  g_autofree char *ending = dot != NULL ? g_ascii_strdown (dot + 1, -1) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (languages) && ending != NULL; i++) {
    g_auto (GStrv) endings = g_strsplit (languages[i].endings, "|", -1);

    if (g_strv_contains ((const char *const *) endings, ending))
      return &languages[i];
  }
  return NULL;
}

gboolean
uc_language_check_tool (const UcLanguage *self, const char *folders, GError **error)
{
  g_auto (GStrv) all = g_strsplit (folders, ":", -1);
  gboolean is_found = self->tool == NULL;

  for (char **folder = all; *folder != NULL && !is_found; folder++) {
    g_autofree char *path = g_build_filename (*folder, self->tool, NULL);

    is_found = g_file_test (path, G_FILE_TEST_IS_EXECUTABLE);
  }
  if (!is_found)
    g_set_error (error, UC_ERROR, UC_ERROR_NO_COMPILER,
                 _ ("%s is not installed; it is in the package %s"), self->tool, self->package);
  return is_found;
}

UcLimits
uc_language_extend_limits (const UcLanguage *self, UcLimits limits)
{
  return (UcLimits){ limits.cpu_ms * self->time_factor,
                     limits.memory + (gint64) self->extra_megabytes * MB, limits.output };
}

char *
uc_language_describe_allowance (const UcLanguage *self, UcLimits limits)
{
  const UcLimits extended = uc_language_extend_limits (self, limits);

  if (self->time_factor == 1 && self->extra_megabytes == 0)
    return NULL;
  return g_strdup_printf (_ ("%s gets %g s and %d MB"), self->name, (double) extended.cpu_ms / 1000,
                          (int) (extended.memory / MB));
}

/* Java source with comments, strings and characters taken out. */
static char *
strip_java (GBytes *source)
{
  g_autoptr (GRegex) others =
    g_regex_new ("//[^\n]*+|/\\*.*?\\*/|\"(\\\\.|[^\"\\\\\n])*+\"|'(\\\\.|[^'\\\\\n])*+'",
                 G_REGEX_DOTALL, 0, NULL);
  g_autofree char *text =
    g_bytes_get_size (source) > 0
      ? g_utf8_make_valid (g_bytes_get_data (source, NULL), (gssize) g_bytes_get_size (source))
      : g_strdup ("");
  char *code = g_regex_replace_literal (others, text, -1, 0, " ", 0, NULL);

  return code != NULL ? code : g_steal_pointer (&text);
}

/* The top-level class that is public or, with @wants_main, that has main(). Then it has its package
 * before it. Only plain names are taken, since they go into a command. */
static char *
find_java_class (GBytes *source, gboolean wants_main)
{
  g_autoptr (GRegex) words =
    g_regex_new ("[{}]|\\bpackage\\s+([\\w.]+)|\\b(public\\s+(?:final\\s+|abstract\\s+)?)?class\\s+"
                 "(\\w{1,200})|\\bvoid\\s+main\\b",
                 G_REGEX_RAW, 0, NULL);
  g_autofree char *code = strip_java (source);
  g_autofree char *package = NULL;
  g_autofree char *class = g_strdup ("Main");
  g_autoptr (GMatchInfo) match = NULL;
  int depth = 0;

  for (g_regex_match (words, code, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_auto (GStrv) parts = g_match_info_fetch_all (match);

    depth += (*parts[0] == '{') - (*parts[0] == '}');
    if (g_strv_length (parts) == 2 && package == NULL)
      package = g_strconcat (parts[1], ".", NULL);
    if (g_strv_length (parts) == 4 && depth == 0) {
      g_free (class);
      class = g_strdup (parts[3]);
      if (!wants_main && *parts[2] != '\0')
        break;
    }
    if (wants_main && *parts[0] == 'v')
      break;
  }
  return g_strconcat (wants_main && package != NULL ? package : "", class, NULL);
}

char *
uc_language_name_source (const UcLanguage *self, GBytes *source)
{
  g_autofree char *stem =
    strstr (self->run, "{main}") != NULL ? find_java_class (source, FALSE) : g_strdup ("main");

  if (self == &uc_language_executable)
    return g_strdup ("program");
  return g_strdup_printf ("%s.%.*s", stem, (int) strcspn (self->endings, "|"), self->endings);
}

GStrv
uc_language_make_command (const UcLanguage *self, const char *pattern, GBytes *source,
                          UcLimits limits)
{
  g_autoptr (GString) line = g_string_new (pattern);
  g_autofree char *name = uc_language_name_source (self, source);
  g_autofree char *class =
    strstr (pattern, "{main}") != NULL ? find_java_class (source, TRUE) : g_strdup ("");
  g_autofree char *heap = g_strdup_printf ("%d", (int) (limits.memory / MB) - JVM_OWN_MEGABYTES);
  GStrv command = NULL;

  g_string_replace (line, "{source}", name, 0);
  g_string_replace (line, "{main}", class, 0);
  g_string_replace (line, "{heap}", heap, 0);
  g_shell_parse_argv (line->str, NULL, &command, NULL);
  return command;
}
