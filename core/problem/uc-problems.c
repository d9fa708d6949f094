#include "uc-problems.h"

#include "uc-core-resources.h"
#include "uc-path.h"
#include "uc-problem-file.h"
#include "uc-text.h"

#define FOLDER "/app/undercroft/core/problems/"
#define DEFAULT_NAME "dungeon"

enum { MAX_NAME = 60 };

G_LOCK_DEFINE_STATIC (known);
static GPtrArray *known;
static GSList *kept_strings;

static GBytes *
load_shipped (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, "." UC_PROBLEM_ENDING, NULL);

  return g_resource_lookup_data (uc_core_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

/* Kattis allows no other characters, and Hydro wants a letter first. */
static const char *
make_stem (const char *name)
{
  g_autoptr (GString) stem = g_string_new (NULL);

  for (; *name != '\0'; name++)
    if (g_ascii_isalnum (*name))
      g_string_append_c (stem, g_ascii_tolower (*name));
  if (!g_ascii_isalpha (*stem->str))
    g_string_prepend (stem, "maze");
  return g_intern_string (stem->str);
}

/* Takes over its @strings if the problem is new. */
static const UcProblem *
intern (const UcProblem *problem, GStringChunk **strings)
{
  guint i = 0;

  G_LOCK (known);
  known = known != NULL ? known : g_ptr_array_new ();
  while (i < known->len && (((const UcProblem *) known->pdata[i])->name != problem->name ||
                            ((const UcProblem *) known->pdata[i])->text != problem->text))
    i++;
  if (i == known->len) {
    g_ptr_array_add (known, g_memdup2 (problem, sizeof *problem));
    kept_strings = g_slist_prepend (kept_strings, g_steal_pointer (strings));
  }
  problem = known->pdata[i];
  G_UNLOCK (known);
  return problem;
}

const UcProblem *
uc_problem_parse (const char *name, GBytes *text, const char *place, GError **error)
{
  g_autoptr (GBytes) shipped = load_shipped (name);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (0);
  g_autofree char *string = NULL;
  UcProblem problem = { g_intern_string (name), make_stem (name),
                        .is_shipped = shipped != NULL && g_bytes_equal (shipped, text) };

  if (!uc_problem_file_parse (&problem, strings, text, place, error))
    return NULL;
  string = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  problem.text = g_intern_string (string);
  return intern (&problem, &strings);
}

const UcProblem *
uc_problem_find (const char *name)
{
  g_autoptr (GBytes) text = load_shipped (name);

  return text != NULL ? uc_problem_parse (name, text, name, NULL) : NULL;
}

static gpointer
find_default (gpointer unused)
{
  return (gpointer) uc_problem_find (DEFAULT_NAME);
}

const UcProblem *
uc_problem_get_default (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, find_default, NULL);
}

static int
compare_problems (gconstpointer a, gconstpointer b)
{
  const UcProblem *first = *(const UcProblem *const *) a;
  const UcProblem *second = *(const UcProblem *const *) b;

  return first->is_shipped != second->is_shipped ? second->is_shipped - first->is_shipped
                                                 : strcmp (first->name, second->name);
}

GPtrArray *
uc_problems_list (void)
{
  g_auto (GStrv) files = g_resource_enumerate_children (uc_core_get_resource (), FOLDER,
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  GPtrArray *problems;

  for (char **file = files; *file != NULL; file++)
    uc_problem_find (g_strdelimit (*file, ".", '\0'));
  G_LOCK (known);
  problems = g_ptr_array_copy (known, NULL, NULL);
  G_UNLOCK (known);
  g_ptr_array_sort (problems, compare_problems);
  return problems;
}

/* Without its folder and its ending, and fit to be the name of a file again. Free it. */
static char *
name_after (const char *path)
{
  g_autofree char *base = g_path_get_basename (path);
  char *dot = strrchr (base, '.');
  g_autofree char *short_name = NULL;

  if (dot != NULL && dot > base)
    *dot = '\0';
  short_name = uc_text_shorten (base, MAX_NAME);
  return uc_make_file_name (short_name, "");
}

const UcProblem *
uc_problem_read (GInputStream *stream, const char *path, GError **error)
{
  g_autofree char *name = name_after (path);
  g_autofree char *bytes = g_malloc (UC_MAX_PROBLEM_FILE + 1);
  g_autoptr (GBytes) text = NULL;
  gsize size;

  if (!g_input_stream_read_all (stream, bytes, UC_MAX_PROBLEM_FILE + 1, &size, NULL, error)) {
    g_prefix_error (error, "%s: ", path);
    return NULL;
  }
  text = g_bytes_new (bytes, size);
  return uc_problem_parse (name, text, path, error);
}

const UcProblem *
uc_problem_load (GFile *file, GError **error)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autoptr (GInputStream) stream = uc_file_read (file, NULL, error);

  return stream != NULL ? uc_problem_read (stream, path, error) : NULL;
}
