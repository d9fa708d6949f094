#include "uc-language.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

#define ONLINE "-DONLINE_JUDGE"
#define GCC(name) name " -O2 -fmax-errors=1 -o program {source} {options} -lm"
/* The checks go on after a finding, so that a harmless one hides no other. In later versions of
 * DWARF, addr2line takes a line of a header for one of the source. */
#define GCC_CHECKS \
  "-Og -gdwarf-4 -g1 -w -no-pie -fsanitize=bounds-strict,return -D_GLIBCXX_ASSERTIONS " \
  "crash-report.c"
/* These keep a JVM small and quick to start. */
#define JVM_FLAGS(prefix) \
  " " prefix "-XX:+UseSerialGC " prefix "-XX:TieredStopAtLevel=1 " prefix "-XX:-UsePerfData"
#define JAVAC \
  "sh -c 'javac" JVM_FLAGS ("-J") " {options} -Xmaxerrs 1 -d classes {source} &&" \
                                  " jar" JVM_FLAGS ("-J") " -c0f program -C classes .'"

enum { MB = 1 << 20, JVM_OWN_MEGABYTES = 96 };

const UcLanguage uc_language_executable = { "", .run = "./program", .runs_source = TRUE,
                                            .time_factor = 1 };

const UcLanguage uc_language_other = {
  "", "txt", "go|rs|js|ts|kt|cs|rb|php|pl|hs|lua|swift|scala|jl|dart|r|vb|bas|dpr|sb[23]|py2|pypy2",
  .time_factor = 1
};

/* Hydro adds its own name for the language to an ending, as in .cc.cc14o2. */
static const UcLanguage languages[] = {
  { "C",
    "c",
    "c",
    "gcc",
    "gcc",
    GCC ("gcc"),
    "./program",
    { { "C17", "-std=gnu17" }, { "C89", "-std=gnu89" } },
    .online = ONLINE,
    .checks = GCC_CHECKS,
    .is_c = TRUE,
    .time_factor = 1 },
  /* Old programs call gets(), or give their variables names that the library has since taken. */
  { "C++",
    "cpp",
    "cpp|cxx|c\\+\\+|cc(\\.(cc|std)\\w*)?",
    "g++",
    "g++",
    GCC ("g++"),
    "./program",
    { { "C++17", "-std=gnu++17" },
      { "C++20", "-std=gnu++2a" },
      { "C++14", "-std=gnu++14" },
      { "C++11", "-std=gnu++11" },
      { "C++98", "-std=gnu++98" } },
    { "C++14", "-std=c++14" },
    .online = ONLINE,
    .checks = GCC_CHECKS,
    .is_c = TRUE,
    .time_factor = 1 },
  { "Pascal",
    "pas",
    "pas|pp",
    "fpc",
    "fp-compiler",
    "fpc -O2 -Sg -l- -v0e {options} -oprogram {source}",
    "./program",
    { { NULL, "" } },
    .online = "-dONLINE_JUDGE",
    .checks = "-O- -Cr -gl",
    .time_factor = 1 },
  { "Python",
    "py",
    "py|py3|pypy3",
    "python3",
    "python3",
    "python3 -I -m py_compile {source}",
    "python3 -I {source}",
    { { NULL, "" } },
    .runs_source = TRUE,
    .time_factor = 10,
    .extra_megabytes = 64 },
  /* The second try is for comments in some other encoding. */
  { "Java",
    "java",
    "java",
    "javac",
    "default-jdk-headless",
    JAVAC,
    "java" JVM_FLAGS ("") " -Xss64m -Xmx{heap}m {options} -cp program {main}",
    { { NULL, "-encoding UTF-8" }, { NULL, "-encoding ISO-8859-1" } },
    .online = ONLINE "=true",
    .time_factor = 3,
    .extra_megabytes = 192 },
};

static gboolean
has_ending (const UcLanguage *language, const char *path)
{
  g_autofree char *pattern = g_strdup_printf ("\\.(%s)\\z", language->endings);

  return g_regex_match_simple (pattern, path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

const UcLanguage *
uc_language_for_path (const char *path)
{
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (has_ending (&languages[i], path))
      return &languages[i];
  return has_ending (&uc_language_other, path) ? &uc_language_other : NULL;
}

gboolean
uc_language_check_tool (const UcLanguage *self, const char *folders, GError **error)
{
  g_auto (GStrv) all = g_strsplit (folders, ":", -1);
  gboolean is_found = self->tool == NULL;

  if (self == &uc_language_other) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_NO_COMPILER,
                         _ ("only C, C++, Pascal, Python 3 and Java can be judged"));
    return FALSE;
  }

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
 * before it. Only names of letters and digits are taken, since they go into a command. */
static char *
find_java_class (GBytes *source, gboolean wants_main)
{
  g_autoptr (GRegex) words =
    g_regex_new ("[{}]|\\bpackage\\s+([\\w.]+)|\\b(public\\s+(?:final\\s+|abstract\\s+)?)?class\\s+"
                 "(\\w{1,60})|\\bvoid\\s+main\\b",
                 0, 0, NULL);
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
  return g_strconcat (stem, ".", self->ending, NULL);
}

GStrv
uc_language_make_command (const UcLanguage *self, const char *pattern, GBytes *source,
                          const char *options, UcLimits limits)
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
  g_string_replace (line, "{options}", options, 0);
  g_shell_parse_argv (line->str, NULL, &command, NULL);
  return command;
}
