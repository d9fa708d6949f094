#include "uc-grading-jobs.h"

#include "uc-assignments.h"
#include "uc-catalog.h"
#include "uc-class-reader.h"
#include "uc-dungeons.h"
#include "uc-error.h"
#include "uc-export.h"
#include "uc-import.h"
#include "uc-judge-source.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UcRules *rules;
  GStrv paths;
  GStrv origins;
  gboolean needs_tests;
  UcId collection;
  GPtrArray *summaries;
} Order;

typedef struct {
  char *uuid;
  char *name;
} Target;

typedef struct {
  UcAttempt *attempt;
  char *name;
  char *collection;
  UcId id;
} Example;

static void
material_free (UcGradingMaterial *material)
{
  g_clear_pointer (&material->added, uc_class_free);
  g_ptr_array_unref (material->read_again);
  g_clear_pointer (&material->tests, g_ptr_array_unref);
  g_clear_error (&material->sandbox_error);
  g_free (material);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcGradingMaterial, material_free)

static void
order_free (gpointer data)
{
  g_autofree Order *order = data;

  uc_rules_free (order->rules);
  g_strfreev (order->paths);
  g_strfreev (order->origins);
  g_clear_pointer (&order->summaries, g_ptr_array_unref);
}

static UcClass *
read_class (const Order *order, GStrv paths, GCancellable *cancellable, GError **error)
{
  return uc_class_read ((const char *const *) paths,
                        (UcClassOptions){ order->rules->encoding, uc_rules_get_files (order->rules),
                                          .summaries = order->summaries },
                        cancellable, error);
}

/* A folder that has been emptied, like one that is gone, must not take the kept sources with it. */
static gboolean
read_classes (const Order *order, UcGradingMaterial *material, GCancellable *cancellable,
              GError **error)
{
  for (char **origin = order->origins; origin != NULL && *origin != NULL; origin++) {
    g_auto (GStrv) paths = uc_origin_find_paths (*origin);
    g_autoptr (UcClass) class =
      paths != NULL ? read_class (order, paths, cancellable, error) : NULL;

    if (paths != NULL && class == NULL)
      return FALSE;
    if (class != NULL && class->programs->len > 0)
      g_ptr_array_add (material->read_again, g_steal_pointer (&class));
  }
  if (order->paths == NULL)
    return TRUE;
  material->added = read_class (order, order->paths, cancellable, error);
  if (material->added != NULL && material->added->programs->len == 0)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("Found no C, C++, Python, Java or Pascal source, and no executable."));
  return material->added != NULL && material->added->programs->len > 0;
}

static GPtrArray *
read_tests (UcArchive *archive, const Order *order, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcSink) collector = uc_test_collector_new (order->rules->problem);
  g_autoptr (UcExportReport) report = uc_archive_export (
    archive, uc_select_collection, &order->collection, collector, cancellable, error);

  return report != NULL ? uc_test_collector_ref_tests (collector) : NULL;
}

static gpointer
run_order (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  const Order *order = data;
  g_autoptr (UcGradingMaterial) material = g_new0 (UcGradingMaterial, 1);

  material->read_again = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_class_free);
  if (!read_classes (order, material, cancellable, error))
    return NULL;
  uc_sandbox_check (&material->sandbox_error);
  if (order->needs_tests)
    material->tests = archive != NULL ? read_tests (archive, order, cancellable, error)
                                      : uc_test_files_new_standard (order->rules->problem);
  return material->tests != NULL || !order->needs_tests ? g_steal_pointer (&material) : NULL;
}

static const UcJobKind ordering = { run_order, order_free, (GDestroyNotify) material_free };

UcJob *
uc_grading_job_new (const UcGradingOrder *order)
{
  const gboolean uses_archive = order->needs_tests && !order->rules->has_standard_set;
  const Order copy = { uc_rules_copy (order->rules),
                       g_strdupv ((GStrv) order->paths),
                       g_strdupv ((GStrv) order->origins),
                       order->needs_tests,
                       order->collection,
                       order->summaries != NULL ? g_ptr_array_ref ((GPtrArray *) order->summaries)
                                                : NULL };

  return uc_job_new (&ordering, uses_archive ? UC_LANE_TRANSFER : UC_LANE_FILES, order->generation,
                     g_memdup2 (&copy, sizeof copy));
}

const UcGradingMaterial *
uc_grading_job_get_material (UcJob *job)
{
  return uc_job_get_result (job, &ordering);
}

static void
target_free (gpointer data)
{
  g_autofree Target *target = data;

  g_free (target->uuid);
  g_free (target->name);
}

static gpointer
run_rename (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  const Target *target = data;

  uc_archive_rename_assignment (archive, target->uuid, target->name, error);
  return NULL;
}

static gpointer
run_delete (UcArchive *archive, gpointer uuid, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcAssignment) assignment = uc_archive_load_assignment (archive, uuid, error);

  return assignment != NULL && uc_archive_delete_assignment (archive, uuid, error)
           ? g_steal_pointer (&assignment)
           : NULL;
}

static gpointer
run_restore (UcArchive *archive, gpointer assignment, GCancellable *cancellable, GError **error)
{
  uc_archive_store_assignment (archive, assignment, NULL, error);
  return NULL;
}

static const UcJobKind renaming = { run_rename, target_free };
static const UcJobKind deleting = { run_delete, g_free, (GDestroyNotify) uc_assignment_free };
static const UcJobKind restoring = { run_restore, (GDestroyNotify) uc_assignment_free };

UcJob *
uc_rename_assignment_job_new (const char *uuid, const char *name)
{
  return uc_job_new (&renaming, UC_LANE_EDIT, 0,
                     g_memdup2 (&(Target){ g_strdup (uuid), g_strdup (name) }, sizeof (Target)));
}

UcJob *
uc_delete_assignment_job_new (const char *uuid)
{
  return uc_job_new (&deleting, UC_LANE_EDIT, 0, g_strdup (uuid));
}

UcJob *
uc_restore_assignment_job_new (UcJob *delete_job)
{
  return uc_job_new (&restoring, UC_LANE_EDIT, 0,
                     uc_assignment_copy (uc_job_get_result (delete_job, &deleting)));
}

static void
example_free (gpointer data)
{
  g_autofree Example *example = data;

  uc_attempt_unref (example->attempt);
  g_free (example->name);
  g_free (example->collection);
}

/* The index of the last of @dungeons that lie in a row among @ids, or -1. */
static int
find_in_row (UcArchive *archive, const GArray *ids, const GPtrArray *dungeons)
{
  guint n_matched = 0;

  for (guint i = 0; ids != NULL && i < ids->len; i++) {
    g_autoptr (UcRecord) record = uc_archive_load (archive, g_array_index (ids, UcId, i), NULL);

    if (record != NULL && uc_dungeon_equal (record->current->dungeon, dungeons->pdata[n_matched]))
      n_matched++;
    else
      n_matched = record != NULL && uc_dungeon_equal (record->current->dungeon, dungeons->pdata[0]);
    if (n_matched == dungeons->len)
      return (int) i;
  }
  return -1;
}

static gpointer
run_example (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Example *example = data;
  const UcTestFile *test = example->attempt->test;
  const guint n_after =
    example->attempt->number > 0 ? test->dungeons->len - example->attempt->number : 0;
  const UcId collection = uc_archive_find_collection (archive, example->collection, NULL);
  g_autoptr (GArray) ids =
    collection != 0 ? uc_select_collection (archive, &collection, NULL) : NULL;
  const int last = find_in_row (archive, ids, test->dungeons);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (test->input);
  g_autoptr (UcSource) source = NULL;
  g_autoptr (UcImportReport) report = NULL;

  if (last >= 0) {
    example->id = g_array_index (ids, UcId, last - n_after);
    return NULL;
  }
  source = uc_judge_source_new (stream, test->problem, (goffset) g_bytes_get_size (test->input), 0,
                                cancellable);
  report = uc_archive_import (
    archive, source, &(UcImportOptions){ example->name, example->collection }, cancellable, error);
  if (report != NULL && report->ids->len > n_after)
    example->id = g_array_index (report->ids, UcId, report->ids->len - 1 - n_after);
  return NULL;
}

static const UcJobKind finding = { run_example, example_free };

UcJob *
uc_example_job_new (const UcAttempt *example, const char *name, const char *collection)
{
  return uc_job_new (
    &finding, UC_LANE_TRANSFER, 0,
    g_memdup2 (&(Example){ uc_attempt_ref (example), g_strdup (name), g_strdup (collection) },
               sizeof (Example)));
}

UcId
uc_example_job_get_id (UcJob *job)
{
  return ((const Example *) uc_job_get_request (job, &finding))->id;
}
