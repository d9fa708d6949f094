#include "uc-package.h"

#include "uc-atomic-file.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-judge-exporter.h"
#include "uc-package-layouts.h"
#include "uc-path.h"
#include "uc-template.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

enum {
  FULL_SCORE = 100,
  MAX_TITLE = 120, /* QDUOJ takes 128 characters. */
  HYDRO_MAX_TESTS = 100,
  HYDRO_MAX_SECONDS = 60,
};

G_DEFINE_ENUM_TYPE (UcJudge, uc_judge, G_DEFINE_ENUM_VALUE (UC_JUDGE_HYDRO, "hydro"),
                    G_DEFINE_ENUM_VALUE (UC_JUDGE_FPS, "fps"),
                    G_DEFINE_ENUM_VALUE (UC_JUDGE_KATTIS, "kattis"),
                    G_DEFINE_ENUM_VALUE (UC_JUDGE_LEMON, "lemon"))

G_DEFINE_ENUM_TYPE (UcTongues, uc_tongues, G_DEFINE_ENUM_VALUE (UC_IN_BOTH_TONGUES, "both"),
                    G_DEFINE_ENUM_VALUE (UC_IN_CHINESE, "zh"),
                    G_DEFINE_ENUM_VALUE (UC_IN_ENGLISH, "en"))

typedef enum {
  FILES_NEVER,
  FILES_IF_NAMED,
  FILES_ALWAYS,
} FileUse;

/* One with no layout takes a single file. */
static const struct {
  const char *title;
  void (*lay_out) (const UcPackageParts *parts, UcFileTree *tree);
  FileUse file_use;
} judges[UC_N_JUDGES] = {
  [UC_JUDGE_HYDRO] = { "Hydro", uc_lay_out_for_hydro, FILES_IF_NAMED },
  [UC_JUDGE_FPS] = { "FPS (HUSTOJ, QDUOJ)" },
  [UC_JUDGE_KATTIS] = { "Kattis, DOMjudge", uc_lay_out_for_kattis },
  [UC_JUDGE_LEMON] = { "LemonLime", uc_lay_out_for_lemon, FILES_ALWAYS },
};

typedef struct {
  UcTestList list;
  UcPackageOptions options;
  GStringChunk *strings; /* Those of the options. */
  GFile *target;
  UcFileTree *tree; /* NULL for a single file. */
} Package;

const char *
uc_judge_get_title (UcJudge judge)
{
  return judges[judge].title;
}

const char *
uc_judge_get_ending (UcJudge judge)
{
  return judges[judge].lay_out != NULL ? "zip" : "xml";
}

gboolean
uc_package_check_options (const UcPackageOptions *options, GError **error)
{
  if (options->files != NULL && judges[options->judge].file_use == FILES_NEVER)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("only Hydro and LemonLime let programs use files"));
  else if (options->files != NULL &&
           !g_regex_match_simple (UC_FILES_PATTERN, options->files, G_REGEX_RAW, 0))
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("the name of the files has up to 60 letters, digits, “_” and “-”"));
  else
    return TRUE;
  return FALSE;
}

static const char *
get_files (const UcProblem *problem, const UcPackageOptions *options)
{
  const FileUse use = judges[options->judge].file_use;

  if (options->files != NULL || use == FILES_NEVER)
    return options->files;
  return use == FILES_ALWAYS ? uc_problem_get_files (problem) : problem->files;
}

static gboolean
wants (UcTongues tongues, UcTongue tongue)
{
  return tongues != (tongue == UC_CHINESE ? UC_IN_ENGLISH : UC_IN_CHINESE);
}

/* With a space for each character that XML or one line of YAML cannot hold. Free it. */
static char *
make_plain (const char *text)
{
  g_autoptr (GRegex) unfit =
    g_regex_new ("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{feff}\\x{fffe}\\x{ffff}]", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal (unfit, text, -1, 0, " ", 0, NULL);

  return uc_text_shorten (g_strstrip (plain), MAX_TITLE);
}

/* Free it. */
static char *
make_title (const UcProblem *problem, const char *chosen, UcTongues tongues)
{
  const char *const *titles = problem->titles;
  g_autofree char *own = make_plain (chosen != NULL ? chosen : "");
  g_autofree char *both = g_strconcat (titles[UC_CHINESE], " / ", titles[UC_ENGLISH], NULL);

  if (*own != '\0')
    return g_steal_pointer (&own);
  return make_plain (tongues == UC_IN_BOTH_TONGUES && titles[UC_CHINESE] != titles[UC_ENGLISH]
                       ? both
                       : titles[tongues == UC_IN_CHINESE ? UC_CHINESE : UC_ENGLISH]);
}

char *
uc_package_preview_statement (const UcProblem *problem, const UcPackageOptions *options)
{
  g_autofree char *title = make_title (problem, options->title, options->tongues);
  GString *text = g_string_append (g_string_new (title), "\n\n");

  for (int tongue = UC_CHINESE; tongue >= UC_ENGLISH; tongue--)
    if (wants (options->tongues, tongue)) {
      g_autoptr (UcStatement) statement =
        uc_statement_new (problem, tongue, get_files (problem, options));

      uc_statement_write (statement, text, UC_MARKUP_NONE);
    }
  return g_string_free (text, FALSE);
}

char *
uc_package_make_solution (const UcProblem *problem, const UcPackageOptions *options)
{
  g_autoptr (GHashTable) values =
    uc_template_values_new (problem, get_files (problem, options), TRUE);
  g_autofree char *pattern = uc_template_load ("solution.cpp.txt");
  const char *before = g_hash_table_lookup (values, "before");
  const char *after = g_hash_table_lookup (values, "after");
  GString *answer = g_string_new (NULL);

  if (before != NULL)
    g_string_printf (answer, "\"%s\" << ", before);
  g_string_append_printf (answer, "moves%s << \"%s\\n\"", problem->counts_cells ? " + 1" : "",
                          after != NULL ? after : "");
  g_hash_table_insert (values, (gpointer) "answer", g_string_free (answer, FALSE));
  g_hash_table_insert (
    values, (gpointer) "header",
    g_strdup (problem->has_levels ? "levels >> rows >> columns" : "rows >> columns"));
  if (options->tongues == UC_IN_CHINESE)
    g_hash_table_insert (values, (gpointer) "zh", g_strdup (""));
  return uc_template_fill (pattern, values);
}

/* What does not divide evenly goes to the last ones, which tend to be the hardest. */
static GArray *
share_scores (int n_tests)
{
  const int n_groups = MIN (n_tests, FULL_SCORE);
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (UcScoreGroup));

  for (gint64 i = 0; i < n_groups; i++) {
    const UcScoreGroup group = { (int) (i * n_tests / n_groups),
                                 (int) ((i + 1) * n_tests / n_groups),
                                 FULL_SCORE / n_groups + (i >= n_groups - FULL_SCORE % n_groups) };

    g_array_append_val (groups, group);
  }
  return groups;
}

/* A statement and its solution hold only within the limits, whatever else may be written. */
static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  const UcTestList *list = (UcTestList *) sink;
  g_autofree char *objection = NULL;

  if (!uc_test_list_add (sink, content, solution, cancellable, error))
    return FALSE;
  if (list->n_oversized == 0)
    return TRUE;
  objection = uc_problem_object_to_size (sink->problem, uc_dungeon_get_size (content->dungeon));
  return uc_refuse_content (content, list->n_added, objection, error);
}

/* Kattis takes a problem's name from its folder. Where the target cannot be that, the folder is
 * made inside it. Free it. */
static char *
choose_inner_folder (const Package *self)
{
  g_autofree char *name = g_file_get_basename (self->target);
  const char *path = g_file_peek_path (self->target);
  g_autoptr (GDir) children = path != NULL ? g_dir_open (path, 0, NULL) : NULL;
  gboolean suits = g_regex_match_simple ("^[a-z0-9]+\\z", name, G_REGEX_RAW, 0);

  for (const char *child; children != NULL && (child = g_dir_read_name (children)) != NULL;)
    suits &= *child == '.';
  return suits || uc_file_has_ending (self->target, ".zip")
           ? g_strdup ("")
           : g_strconcat (self->list.sink.problem->stem, "/", NULL);
}

static gboolean
write_parts (const Package *self, const UcPackageParts *parts, GCancellable *cancellable,
             GError **error)
{
  g_autoptr (GBytes) file = NULL;

  if (self->tree != NULL) {
    judges[self->options.judge].lay_out (parts, self->tree);
    return uc_file_tree_commit (self->tree, cancellable, error);
  }
  file = uc_lay_out_as_fps (parts);
  return uc_atomic_file_write (self->target, file, cancellable, error);
}

static void
warn_of_hydro (UcSink *sink)
{
  g_autofree char *earlier = sink->warning;

  sink->warning = g_strconcat (earlier != NULL ? earlier : "", earlier != NULL ? _ ("; ") : "",
                               _ ("unless it is set otherwise, Hydro judges at most 100 tests, "
                                  "whose time limits add up to 60 s"),
                               NULL);
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  const Package *self = (Package *) sink;
  const UcPackageOptions *options = &self->options;
  const UcProblem *problem = sink->problem;

  if (!uc_test_list_finish (sink, cancellable, error))
    return FALSE;

  g_autoptr (GArray) groups = share_scores (sink->n_tests);
  g_autofree char *title = make_title (problem, options->title, options->tongues);
  g_autofree char *english_title = make_title (problem, options->title, UC_IN_ENGLISH);
  g_autofree char *solution = uc_package_make_solution (problem, options);
  g_autofree char *folder = choose_inner_folder (self);
  const char *files = get_files (problem, options);
  g_autoptr (UcStatement) english =
    wants (options->tongues, UC_ENGLISH) ? uc_statement_new (problem, UC_ENGLISH, files) : NULL;
  g_autoptr (UcStatement) chinese =
    wants (options->tongues, UC_CHINESE) ? uc_statement_new (problem, UC_CHINESE, files) : NULL;

  if (options->judge == UC_JUDGE_HYDRO &&
      (sink->n_tests > HYDRO_MAX_TESTS || sink->n_tests * problem->seconds > HYDRO_MAX_SECONDS))
    warn_of_hydro (sink);
  return write_parts (self,
                      &(UcPackageParts){ problem,
                                         &self->list,
                                         groups,
                                         title,
                                         english_title,
                                         files,
                                         { [UC_ENGLISH] = english, [UC_CHINESE] = chinese },
                                         solution,
                                         folder },
                      cancellable, error);
}

static void
package_free (UcSink *sink)
{
  g_autofree Package *self = (Package *) sink;

  uc_test_list_clear (&self->list);
  g_string_chunk_free (self->strings);
  g_object_unref (self->target);
  g_clear_pointer (&self->tree, uc_file_tree_free);
}

static const char *
keep (const Package *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert (self->strings, text) : NULL;
}

UcSink *
uc_package_new (const UcProblem *problem, const UcPackageOptions *options, GFile *target,
                GError **error)
{
  static const UcSinkKind kind = { add, finish, package_free, uc_test_list_begin_test };
  Package *self = uc_test_list_new (&kind, sizeof *self, problem);
  g_autoptr (UcSink) sink = &self->list.sink;

  sink->needs_solutions = TRUE;
  self->strings = g_string_chunk_new (0);
  self->options = (UcPackageOptions){ options->judge, options->tongues, keep (self, options->title),
                                      keep (self, options->files) };
  self->target = g_object_ref (target);
  if (!uc_package_check_options (options, error))
    return NULL;
  if (judges[options->judge].lay_out == NULL)
    return uc_file_check_overwrite (target, error) ? g_steal_pointer (&sink) : NULL;
  self->tree = uc_file_tree_new (target, uc_file_has_ending (target, ".zip"), error);
  return self->tree != NULL ? g_steal_pointer (&sink) : NULL;
}
