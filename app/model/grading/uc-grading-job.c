#include "uc-grading-job.h"

#include "uc-error.h"
#include "uc-export.h"
#include "uc-program.h"
#include "uc-sandbox.h"
#include "uc-test-file.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GPtrArray *files;
  UcId collection;
  char *encoding;
  const UcProblem *problem;
} Search;

static void
material_free (UcGradingMaterial *material)
{
  g_ptr_array_unref (material->programs);
  g_ptr_array_unref (material->skipped);
  g_clear_pointer (&material->tests, g_ptr_array_unref);
  g_clear_error (&material->sandbox_error);
  g_free (material);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcGradingMaterial, material_free)

static void
search_free (gpointer data)
{
  g_autofree Search *search = data;

  g_ptr_array_unref (search->files);
  g_free (search->encoding);
}

/* The first folder's name says nothing about its programs. */
static gboolean
find_programs (const Search *search, UcGradingMaterial *material, GCancellable *cancellable,
               GError **error)
{
  material->programs = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_program_unref);
  material->skipped = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < search->files->len; i++) {
    const char *path = g_file_peek_path (search->files->pdata[i]);
    g_autofree char *name = path != NULL ? g_path_get_basename (path) : NULL;

    if (path == NULL)
      g_ptr_array_add (material->skipped, g_file_get_parse_name (search->files->pdata[i]));
    else if (!uc_programs_find (&(UcProgramSearch){ material->programs, material->skipped,
                                                    search->encoding, cancellable },
                                path, i == 0 && g_file_test (path, G_FILE_TEST_IS_DIR) ? "" : name,
                                error))
      return FALSE;
  }
  if (material->programs->len == 0)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("Found no C, C++, Python, Java or Pascal source, and no executable."));
  return material->programs->len > 0;
}

static GPtrArray *
read_tests (UcArchive *archive, const Search *search, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcSink) collector = uc_test_collector_new (search->problem);
  g_autoptr (UcExportReport) report = uc_archive_export (
    archive, uc_select_collection, &search->collection, collector, cancellable, error);

  return report != NULL ? uc_test_collector_ref_tests (collector) : NULL;
}

static gpointer
run (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  const Search *search = data;
  g_autoptr (UcGradingMaterial) material = g_new0 (UcGradingMaterial, 1);

  if (!find_programs (search, material, cancellable, error))
    return NULL;
  uc_sandbox_check (&material->sandbox_error);
  material->is_standard_set = search->collection == 0;
  material->tests = search->collection != 0 ? read_tests (archive, search, cancellable, error)
                                            : uc_test_files_new_standard (search->problem);
  return material->tests != NULL ? g_steal_pointer (&material) : NULL;
}

static const UcJobKind searching = { run, search_free, (GDestroyNotify) material_free };

UcJob *
uc_grading_job_new (GListModel *files, const UcRules *rules, UcGeneration generation,
                    UcId collection)
{
  const Search search = { g_ptr_array_new_with_free_func (g_object_unref), collection,
                          g_strdup (rules->encoding), rules->problem };

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (search.files, g_list_model_get_item (files, i));
  return uc_job_new (&searching, collection != 0 ? UC_LANE_TRANSFER : UC_LANE_FILES, generation,
                     g_memdup2 (&search, sizeof search));
}

const UcGradingMaterial *
uc_grading_job_get_material (UcJob *job)
{
  return uc_job_get_result (job, &searching);
}
