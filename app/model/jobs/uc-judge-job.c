#include "uc-judge-job.h"

#include "uc-error.h"
#include "uc-export.h"
#include "uc-program.h"
#include "uc-sandbox.h"
#include "uc-test-file.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GPtrArray *files;
  UcId collection;
  UcJudgeMaterial material;
} Search;

static void
material_clear (UcJudgeMaterial *material)
{
  g_clear_pointer (&material->programs, g_ptr_array_unref);
  g_clear_pointer (&material->skipped, g_ptr_array_unref);
  g_clear_pointer (&material->tests, g_ptr_array_unref);
  g_clear_error (&material->sandbox_error);
}

static void
search_free (gpointer data)
{
  g_autofree Search *search = data;

  g_ptr_array_unref (search->files);
  material_clear (&search->material);
}

/* The first folder's name says nothing about its programs. */
static gboolean
find_programs (Search *search, GCancellable *cancellable, GError **error)
{
  UcJudgeMaterial *material = &search->material;

  material->programs = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_program_unref);
  material->skipped = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < search->files->len; i++) {
    const char *path = g_file_peek_path (search->files->pdata[i]);
    g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;

    if (path == NULL)
      g_ptr_array_add (material->skipped, g_file_get_parse_name (search->files->pdata[i]));
    else if (!uc_programs_find (path,
                                i == 0 && g_file_test (path, G_FILE_TEST_IS_DIR) ? NULL : name,
                                material->programs, material->skipped, cancellable, error))
      return FALSE;
  }
  if (material->programs->len == 0)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("Found no C, C++, Python, Java or Pascal source, and no executable."));
  return material->programs->len > 0;
}

static GPtrArray *
read_tests (UcArchive *archive, UcId collection, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcSink) collector = uc_test_collector_new ();
  g_autoptr (UcExportReport) report =
    uc_archive_export (archive, uc_select_collection, &collection, collector, cancellable, error);

  return report != NULL ? uc_test_collector_ref_tests (collector) : NULL;
}

static void
run (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Search *search = data;
  GCancellable *cancellable = uc_job_get_cancellable (job);

  material_clear (&search->material);
  if (!find_programs (search, cancellable, error))
    return;
  uc_sandbox_check (&search->material.sandbox_error);
  search->material.tests = search->collection != 0
                             ? read_tests (archive, search->collection, cancellable, error)
                             : uc_test_files_new_standard ();
}

UcJob *
uc_judge_job_new (UcArchiveQueue *queue, GListModel *files, UcId collection)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind with_archive = { UC_LANE_TRANSFER, run, search_free };
  static const UcJobKind without_archive = { UC_LANE_FILES, run, search_free };
  const Search search = { g_ptr_array_new_with_free_func (g_object_unref), collection };

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (search.files, g_list_model_get_item (files, i));
  return uc_job_new (queue, collection != 0 ? &with_archive : &without_archive,
                     g_memdup2 (&search, sizeof search));
}

const UcJudgeMaterial *
uc_judge_job_get_material (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  const Search *search = uc_job_get_data (job);

  return search->material.tests != NULL ? &search->material : NULL;
}
