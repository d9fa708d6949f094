#include "uc-class.h"

#include "uc-fixtures.h"
#include "uc-language.h"
#include "uc-outsider.h"

char *
write_program (const char *name, const char *source)
{
  char *path = g_build_filename (scratch_folder (), "class", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, source, -1, NULL));
  return path;
}

char *
write_solver (const char *name, const char *mistake)
{
  g_autofree char *solver = read_file (TEST_SOURCE_ROOT "/tests/programs/solver.c");
  g_autofree char *source = g_strdup_printf ("#define MISTAKE %s\n%s", mistake, solver);

  return write_program (name, source);
}

char *
write_flat_solver (const char *name, const char *problem, const char *mistake)
{
  g_autofree char *solver = read_file (TEST_SOURCE_ROOT "/tests/programs/flat-solver.c");
  g_autofree char *source =
    g_strdup_printf ("#define PROBLEM %s\n#define MISTAKE %s\n%s", problem, mistake, solver);

  return write_program (name, source);
}

char *
copy_program (const char *name)
{
  g_autofree char *path = g_build_filename (TEST_SOURCE_ROOT, "tests", "programs", name, NULL);
  g_autofree char *source = read_file (path);

  return write_program (name, source);
}

static gboolean
check_sandbox (gboolean skips)
{
  g_autoptr (GError) error = NULL;

  if (uc_sandbox_check (&error))
    return TRUE;
  if (g_getenv ("CI") != NULL)
    g_assert_no_error (error);
  if (skips)
    g_test_skip (error->message);
  return FALSE;
}

gboolean
has_sandbox (void)
{
  return check_sandbox (FALSE);
}

gboolean
require_sandbox (void)
{
  return check_sandbox (TRUE);
}

gboolean
require_compiler (const char *name)
{
  g_autoptr (GError) error = NULL;

  if (uc_language_check_tool (uc_language_for_path (name), UC_SYSTEM_PATH, &error) ||
      g_getenv ("CI") != NULL)
    return TRUE;
  g_test_skip (error->message);
  return FALSE;
}

void
copy_sample (const char *name)
{
  g_autofree char *sample = data_path ("format-3.undercroft");
  g_autofree char *path = scratch_path (name);

  copy_file (sample, path);
}
