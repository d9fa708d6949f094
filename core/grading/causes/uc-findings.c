#include "uc-findings.h"

#include "uc-text.h"

#include <glib/gi18n-lib.h>

enum { MAX_QUOTED = 160, MAX_FINDINGS = 50 };

/* A {word} in the sentence stands for the group of that name. The first row that matches counts. */
typedef struct {
  const char *pattern;
  const char *sentence;
  UcCause cause;
  gboolean is_often_harmless;
} Report;

#define AT \
  "(?:main\\.c(?:pp)?:(?<line>\\d{1,9}):(?<column>\\d{1,9})|[^\\s:]+:\\d+:\\d+): runtime error: "
#define NOT_UTF8 \
  "(?:Non-UTF-8 code|can't decode byte|unmappable character|null (?:character|bytes))"
/* Of the C++ library, which up to GCC 10 wraps its conditions. */
#define ASSERTION "Assertion '(?:__builtin_expect\\()?"
#define NAME_ENCODING \
  N_ ("The source is not saved as UTF-8. Judge it again with its encoding: under Rules in the " \
      "window, or with --encoding GBK.")

static const Report run_reports[] = {
  { AT "index (?<index>-?\\d+) out of bounds for type '[^'[]*\\[(?<size>\\d+)\\]|"
       "IndexOutOfBoundsException: [Ii]ndex (?<index>-?\\d+)(?: out of bounds for|,) ?length "
       "(?<size>[1-9]\\d*)",
    N_ ("It uses position {index} of {array}, which only has the positions 0 to {last}."),
    UC_CAUSE_OUT_OF_BOUNDS, TRUE },
  { ASSERTION "!(?:this->)?empty\\(\\)|^IndexError: pop from",
    N_ ("It takes something from a queue or a list that is empty."), UC_CAUSE_OUT_OF_BOUNDS },
  { AT "index |" ASSERTION "__(?:n|pos) <|instance of "
       "'std::out_of_range'|^IndexError|IndexOutOfBoundsException",
    N_ ("It uses a position that lies outside its array, list or string."), UC_CAUSE_OUT_OF_BOUNDS,
    TRUE },
  { "^Runtime error 201|^ERangeError",
    N_ ("It uses a position outside an array, or a number that is too large for its type."),
    UC_CAUSE_OUT_OF_BOUNDS, TRUE },
  { "^crash: memory|^Runtime error 216",
    N_ ("It uses memory that is not its own. Look for a position far outside an array, a bad "
        "pointer, or a scanf without “&”."),
    UC_CAUSE_OUT_OF_BOUNDS },
  { AT "execution reached the end of a value-returning function",
    N_ ("This function can reach its end without a “return”. In C++ anything may happen then, so "
        "return a value on every path, or make it void."),
    UC_CAUSE_NO_RETURN },
  { "^crash: stack|^RecursionError|java\\.lang\\.StackOverflowError|^Runtime error 202",
    N_ ("It runs out of stack: a function calls itself too deeply, or has too large an array "
        "inside.") },
  { "^crash: division|^ZeroDivisionError|ArithmeticException: / by zero|^Runtime error 200",
    N_ ("It divides by zero.") },
  { "^EOFError|NoSuchElementException(?=.*\\s+at \\S*Scanner)",
    N_ ("It tries to read input, but finds none left.") },
  { "^SyntaxError: .*" NOT_UTF8, NAME_ENCODING },
  { "^(?<what>\\w+Error\\b.*)|Exception in thread \".*?\" (?<what>.+)|throwing an instance of "
    "'(?<what>.+)'|^(?<what>Runtime error \\d+)",
    N_ ("It stops with an error: {what}") },
};

static const Report compile_reports[] = {
  { NOT_UTF8, NAME_ENCODING },
  { "error: (?<name>(?i:windows|conio|stdafx|pch|tchar)\\.h): No such",
    N_ ("“{name}” exists only on Windows, and judges run Linux. Take out this line, and what needs "
        "it.") },
  { "error: (?<name>.+): No such file",
    N_ ("There is no header “{name}”. Check its spelling, or put it beside the source.") },
  { "error: stray ‘\\\\[23]\\d\\d’|illegal character.*(?:\\\\u00[a-f]|\\$[A-F])",
    N_ ("There is a Chinese character or punctuation mark in the code. Type it with the keyboard "
        "set to English.") },
  { "(?:(?<name>\\w+)(?: \\[.*)?’ redeclared as different kind|reference to ‘(?<name>\\w+)’ is "
    "ambiguous)[\\s\\S]*/usr/include/",
    N_ ("The library already uses the name “{name}”. Give yours another name.") },
  { "‘gets’ was not declared", N_ ("C++14 has no gets(). Read with cin or scanf instead.") },
  { "did you mean ‘std::(?<name>\\w+)’",
    N_ ("“{name}” needs “std::” before it, or “using namespace std;” at the top.") },
  { "note: .*include ‘?<(?<name>[\\w./+]+)>|error: "
    "‘(?<name>queue|deque|vector|stack|map|set|string)’ does not name a type",
    N_ ("“#include <{name}>” is missing at the top.") },
  { "error: (?:expected (?:‘,’ or )?‘;’|';' expected)|\";\" expected",
    N_ ("A semicolon is missing here, or at the end of the line before.") },
  { "error: ‘(?<name>\\w+)’ (?:was not declared|undeclared)|Identifier not found \"(?<name>\\w+)\"",
    N_ ("“{name}” is used here, but has not been declared. Check its spelling.") },
  { "undefined reference to .main'", N_ ("It has no function called main.") },
  { "relocation truncated|size of array .* (?:too large|exceeds)",
    N_ ("Its arrays are far too large.") },
  { "(?:[Ee]rror|Fatal): (?<what>.+)", N_ ("The compiler stops with this error: {what}") },
  { "(?<what>.+)", N_ ("The compiler stops with this error: {what}") },
};

static GRegex *
compile_pattern (const Report *report)
{
  return g_regex_new (report->pattern, G_REGEX_MULTILINE | G_REGEX_DUPNAMES, 0, NULL);
}

/* 0 if the pattern has no such group. */
static gint64
fetch_number (const GMatchInfo *match, const char *group)
{
  g_autofree char *digits = g_match_info_fetch_named (match, group);

  return digits != NULL ? g_ascii_strtoll (digits, NULL, 10) : 0;
}

/* A checked build points to a bracket of the index. */
static char *
name_array (const GMatchInfo *match, const char *source)
{
  g_autofree char *line = uc_source_text_get_line (source, (int) fetch_number (match, "line"));
  g_autofree char *before =
    g_utf8_make_valid (line, (gssize) strnlen (line, fetch_number (match, "column")));
  g_autoptr (GRegex) subscript =
    g_regex_new ("(\\w+)\\s*(\\[(?:[^][]|(?2))*+\\])*\\[?(?<=[][])$", 0, 0, NULL);
  g_autoptr (GMatchInfo) found = NULL;
  g_autofree char *name =
    g_regex_match (subscript, before, 0, &found) ? g_match_info_fetch (found, 1) : NULL;

  return name != NULL ? g_strdup_printf (_ ("the array “%s”"), name) : g_strdup (_ ("an array"));
}

static char *
fill_in (const Report *report, const GMatchInfo *match, const char *source)
{
  static const char *const groups[] = { "index", "name", "what" };
  GString *sentence = g_string_new (_ (report->sentence));
  g_autofree char *array = name_array (match, source);
  g_autofree char *last = g_strdup_printf ("%" G_GINT64_FORMAT, fetch_number (match, "size") - 1);

  g_string_replace (sentence, "{array}", array, 0);
  g_string_replace (sentence, "{last}", last, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++) {
    g_autofree char *word = g_strdup_printf ("{%s}", groups[i]);
    g_autofree char *text = g_match_info_fetch_named (match, groups[i]);
    g_autofree char *shown = uc_text_shorten (text != NULL ? text : "", MAX_QUOTED);

    g_string_replace (sentence, word, shown, 1);
  }
  return g_string_free (sentence, FALSE);
}

/* Python lists the calls before its error, the innermost last. The others list them after it. */
static int
find_line (const UcSubmission *submission, const char *messages, const char *report)
{
  const gboolean is_before = submission->language->runs_source;
  g_autoptr (GRegex) place = g_regex_new ("\\bat (?:java|jdk)\\.\\S+(*SKIP)(*FAIL)|" UC_SOURCE_LINE
                                          "|line (\\d{1,9}) of main\\.pas",
                                          0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int line = 0;

  g_regex_match_full (place, is_before ? messages : report, is_before ? report - messages : -1, 0,
                      0, &match, NULL);
  for (; g_match_info_matches (match) && (is_before || line == 0);
       g_match_info_next (match, NULL)) {
    g_autofree char *digits = g_match_info_fetch (match, g_match_info_get_match_count (match) - 1);

    line = (int) g_ascii_strtoll (digits, NULL, 10);
  }
  return submission->sources->text != NULL ? line : 0;
}

/* The place that @report begins with, if that is in a header of the author's. Takes over @sentence.
 */
static char *
add_header (char *sentence, const char *report)
{
  g_autoptr (GRegex) place =
    g_regex_new ("^([^\\s/:]+\\.(?i:" UC_HEADER_ENDINGS ")):(\\d+):", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) parts =
    g_regex_match (place, report, 0, &match) ? g_match_info_fetch_all (match) : NULL;
  g_autofree char *owned = sentence;

  return parts != NULL
           ? g_strdup_printf (_ ("In the header “%s”, line %s: %s"), parts[1], parts[2], sentence)
           : g_steal_pointer (&owned);
}

static void
finding_clear (gpointer data)
{
  g_free (((UcFinding *) data)->sentence);
}

/* Reads the first report from @from on, and gives the end of its line, or NULL if there is none. */
static const char *
read_finding (GArray *findings, const UcSubmission *submission, const char *messages,
              const char *from)
{
  g_autoptr (GMatchInfo) first = NULL;
  const Report *report = NULL;
  const char *first_line = NULL;
  UcFinding finding;

  for (gsize i = 0; i < G_N_ELEMENTS (run_reports); i++) {
    g_autoptr (GRegex) regex = compile_pattern (&run_reports[i]);
    g_autoptr (GMatchInfo) match = NULL;
    int begin;

    if (!g_regex_match (regex, from, 0, &match) || !g_match_info_fetch_pos (match, 0, &begin, NULL))
      continue;
    while (begin > 0 && from[begin - 1] != '\n')
      begin--;
    if (first == NULL || from + begin < first_line) {
      g_clear_pointer (&first, g_match_info_unref);
      first = g_steal_pointer (&match);
      first_line = from + begin;
      report = &run_reports[i];
    }
  }
  if (report == NULL)
    return NULL;
  finding =
    (UcFinding){ report->cause, (int) fetch_number (first, "line"),
                 add_header (fill_in (report, first, submission->sources->text), first_line),
                 report->is_often_harmless,
                 ABS (fetch_number (first, "index") - fetch_number (first, "size")) <= 1
                   ? fetch_number (first, "size")
                   : 0 };
  if (!g_regex_match_simple ("^.*: runtime error: ", first_line, 0, 0))
    finding.line = find_line (submission, messages, first_line);
  g_array_append_val (findings, finding);
  return first_line + strcspn (first_line, "\n");
}

GArray *
uc_findings_read (const UcSubmission *submission, const char *messages)
{
  GArray *findings = g_array_new (FALSE, FALSE, sizeof (UcFinding));

  g_array_set_clear_func (findings, finding_clear);
  for (const char *from = messages; from != NULL && findings->len < MAX_FINDINGS;)
    from = read_finding (findings, submission, messages, from);
  return findings;
}

gboolean
uc_explain_finding (UcReason *reason, const UcFinding *finding)
{
  if (reason->line == 0)
    reason->line = finding->line;
  return uc_reason_add (reason, finding->cause, "%s", finding->sentence);
}

/* A compiler takes most of them for letters, and so reports something else. */
static char *
find_full_width_mark (const char *line)
{
  g_autoptr (GRegex) regex =
    g_regex_new ("(?:\"(?:\\\\.|[^\"])*+\"|'(?:\\\\.|[^'])*+'|//.*|/"
                 "\\*.*|\\s#.*)(*SKIP)(*FAIL)|[\\x{3000}-\\x{3011}\\x{ff01}-\\x{ff5e}“”‘’]",
                 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, line, 0, &match) ? g_match_info_fetch (match, 0) : NULL;
}

void
uc_explain_compile_error (UcReason *reason, const UcSubmission *submission)
{
  g_autofree char *line =
    uc_source_text_get_line (submission->sources->text, submission->error_line);
  g_autofree char *mark = find_full_width_mark (line);

  reason->cause = UC_CAUSE_COMPILE;
  reason->line = submission->error_line;
  if (submission->is_too_new)
    uc_reason_add (reason, UC_CAUSE_NONE,
                   _ ("It uses something that a contest’s %s does not have."),
                   submission->standard->name);
  else if (mark != NULL)
    uc_reason_add (
      reason, UC_CAUSE_NONE,
      _ ("“%s” is a full-width, Chinese character. Type it with the keyboard set to English."),
      mark);
  for (gsize i = submission->sources->is_undecoded ? 0 : 1;
       i < G_N_ELEMENTS (compile_reports) && reason->explanation == NULL; i++) {
    g_autoptr (GRegex) regex = compile_pattern (&compile_reports[i]);
    g_autoptr (GMatchInfo) match = NULL;

    if (g_regex_match (regex, submission->messages, 0, &match))
      reason->explanation =
        add_header (fill_in (&compile_reports[i], match, NULL), submission->messages);
  }
}
