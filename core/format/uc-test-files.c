#include "uc-test-files.h"

#include "uc-path.h"

#include <glib/gi18n-lib.h>

#define SOURCE_ENDINGS \
  "c|cc|cp|cpp|cxx|c++|h|hh|hpp|py|java|pas|pp|dpr|cs|go|rs|js|ts|kt|rb|php|pl|sh|bat|hs|lua|" \
  "swift|scala"
#define DOCUMENT_ENDINGS "md|markdown|html|htm|tex|rst|xml|json|yaml|yml|pdf|doc|docx"

#define SEPARATORS "/._- "
#define DOCUMENT_NAMES "(?i)(^|/)(readme|statement|problem|题面|题目|说明)(\\.txt)?$"

/* The words of a path that tell an input from its answers. The first group has those of answers. */
#define WORD(words) "(?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z])))(?:" words ")(?![a-z])"
#define ROLE_WORDS \
  "(" WORD ("ou|out|outputs?|ans|answers?|expected|(?<=\\.)(?:a|ok|sol)$") "|输出|答案)|" WORD ( \
    "in|inputs?") "|输入|\\.(?:txt|dat)$"

/* In a judge's package, only one folder holds tests. The first row that fits counts. */
static const struct {
  const char *sign; /* A pattern for a path that begins beside that folder. */
  const char *tests;
} packages[] = {
  { "problem\\.yaml$", "testdata/" },    /* Hydro */
  { "problem\\.yaml$", "data/secret/" }, /* Kattis */
  { "sample/", "secret/" },              /* Its data alone */
  { "problem\\.xml$", "tests/" },        /* Polygon */
  { "[^/]*\\.cdf$|source/", "data/" },   /* Lemon */
};

static const char *
get_path (const GArray *members, guint index)
{
  return g_array_index (members, UcMember, index).path;
}

static UcPart
skip (const char *reason)
{
  return (UcPart){ UC_ROLE_NONE, reason };
}

gboolean
uc_member_is_problem (const UcMember *member)
{
  return member->obstacle == NULL && uc_name_has_ending (member->path, UC_PROBLEM_ENDING);
}

static UcPart
cast_by_ending (const UcMember *member)
{
  if (member->obstacle != NULL)
    return skip (member->obstacle);
  if (uc_member_is_problem (member))
    return skip (NULL);
  if (uc_name_has_ending (member->path, SOURCE_ENDINGS))
    return skip (_ ("a program’s source"));
  if (g_str_has_suffix (member->path, "~") || uc_name_has_ending (member->path, "bak|orig|old"))
    return skip (_ ("a backup copy"));
  if (uc_name_has_ending (member->path, UC_PACKED_ENDINGS))
    return skip (_ ("a packed file inside the set"));
  return (UcPart){ uc_name_has_ending (member->path, "in") ? UC_ROLE_INPUT : UC_ROLE_CANDIDATE };
}

/* Every folder of the set, with a slash at its end. */
static GHashTable *
list_folders (const GArray *members)
{
  GHashTable *folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < members->len; i++) {
    const char *path = get_path (members, i);

    for (const char *slash = path; (slash = strchr (slash, '/')) != NULL;)
      g_hash_table_add (folders, g_strndup (path, ++slash - path));
  }
  return folders;
}

/* Maps the folder of each package to the name of its folder of tests. */
static GHashTable *
find_packages (const GArray *members)
{
  g_autoptr (GHashTable) folders = list_folders (members);
  GHashTable *found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize row = 0; row < G_N_ELEMENTS (packages); row++) {
    g_autofree char *pattern = g_strdup_printf ("^(|.*?/)(?:%s)", packages[row].sign);
    g_autoptr (GRegex) sign = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);

    for (guint i = 0; i < members->len; i++) {
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *top = g_regex_match (sign, get_path (members, i), 0, &match)
                               ? g_match_info_fetch (match, 1)
                               : NULL;
      g_autofree char *tests = top != NULL ? g_strconcat (top, packages[row].tests, NULL) : NULL;

      if (tests != NULL && g_hash_table_contains (folders, tests) &&
          !g_hash_table_contains (found, top))
        g_hash_table_insert (found, g_steal_pointer (&top), (gpointer) packages[row].tests);
    }
  }
  return found;
}

static gboolean
lies_beside_tests (const char *path, GHashTable *tests_by_package)
{
  for (const char *rest = path;; rest++) {
    g_autofree char *top = g_strndup (path, rest - path);
    const char *tests = g_hash_table_lookup (tests_by_package, top);

    if (tests != NULL && !g_str_has_prefix (rest, tests))
      return TRUE;
    rest = strchr (rest, '/');
    if (rest == NULL)
      return FALSE;
  }
}

/* The last word decides the role. */
static gboolean
drop_role_word (const GMatchInfo *match, GString *key, gpointer is_answers)
{
  g_autofree char *word = g_match_info_fetch (match, 0);

  if (*word != '.')
    *(gboolean *) is_answers = g_match_info_get_match_count (match) > 1;
  return FALSE;
}

/* What @path has in common with its partner: the rest of its words, in any case. Free it. */
static char *
make_key (const GRegex *role_words, const char *path, gboolean *is_answers)
{
  g_autofree char *rest = NULL;
  GString *key = g_string_new (NULL);

  *is_answers = FALSE;
  rest = g_regex_replace_eval (role_words, path, -1, 0, 0, drop_role_word, is_answers, NULL);
  for (const char *at = rest + strspn (rest, SEPARATORS); *at != '\0';
       at += strspn (at, SEPARATORS)) {
    const gsize length = strcspn (at, SEPARATORS);

    g_string_append_c (g_string_append_len (key, at, (gssize) length), '/');
    at += length;
  }
  return g_string_free (g_string_ascii_down (key), FALSE);
}

/* @path without its ending. Free it. */
static char *
make_stem (const char *path)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && strchr (dot, '/') == NULL ? g_strndup (path, dot - path) : g_strdup (path);
}

/* Where 1.in and 1.txt are both there, 1.out belongs to the first. It takes over @name. */
static void
offer_input (GHashTable *inputs, char *name, UcPart *part)
{
  if (part->role == UC_ROLE_INPUT || !g_hash_table_contains (inputs, name))
    g_hash_table_insert (inputs, name, part);
  else
    g_free (name);
}

static void
pair_up (const GArray *members, UcPart *parts)
{
  g_autoptr (GRegex) role_words = g_regex_new (ROLE_WORDS, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GHashTable) by_stem = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean is_answers;

  for (guint i = 0; i < members->len; i++) {
    g_autofree char *key = make_key (role_words, get_path (members, i), &is_answers);

    if (parts[i].role != UC_ROLE_NONE && !is_answers) {
      offer_input (by_stem, make_stem (get_path (members, i)), &parts[i]);
      offer_input (by_key, g_steal_pointer (&key), &parts[i]);
    }
  }
  for (guint i = 0; i < members->len; i++) {
    g_autofree char *key = make_key (role_words, get_path (members, i), &is_answers);
    g_autofree char *stem = make_stem (get_path (members, i));
    const gboolean has_plain_ending = uc_name_has_ending (get_path (members, i), "out|ans");
    UcPart *input = has_plain_ending ? g_hash_table_lookup (by_stem, stem) : NULL;

    if (parts[i].role == UC_ROLE_NONE || !is_answers)
      continue;
    input = input != NULL ? input : g_hash_table_lookup (by_key, key);
    if (input != NULL) {
      input->role = UC_ROLE_INPUT;
      parts[i] = (UcPart){ UC_ROLE_ANSWERS, .input = (guint) (input - parts) };
    } else if (has_plain_ending) {
      parts[i] = skip (_ ("answers without an input"));
    }
  }
}

UcPart *
uc_cast_members (const GArray *members)
{
  g_autoptr (GHashTable) tests_by_package = find_packages (members);
  UcPart *parts = g_new (UcPart, members->len);
  gboolean has_tests = FALSE;

  for (guint i = 0; i < members->len; i++) {
    parts[i] = cast_by_ending (&g_array_index (members, UcMember, i));
    if (parts[i].role != UC_ROLE_NONE &&
        lies_beside_tests (get_path (members, i), tests_by_package))
      parts[i] = skip (_ ("outside the package’s folder of tests"));
  }
  pair_up (members, parts);
  for (guint i = 0; i < members->len; i++)
    has_tests |= parts[i].role == UC_ROLE_INPUT;
  /* Beside tests, a dungeon in a document is the sample of a statement. */
  for (guint i = 0; i < members->len && has_tests; i++)
    if (parts[i].role == UC_ROLE_CANDIDATE &&
        (uc_name_has_ending (get_path (members, i), DOCUMENT_ENDINGS) ||
         g_regex_match_simple (DOCUMENT_NAMES, get_path (members, i), G_REGEX_RAW, 0)))
      parts[i] = skip (_ ("a statement or another document"));
  return parts;
}
