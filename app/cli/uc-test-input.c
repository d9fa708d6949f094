#include "uc-test-input.h"

#include "uc-catalog.h"
#include "uc-export.h"
#include "uc-inputs.h"
#include "uc-problem-option.h"
#include "uc-source-input.h"
#include "uc-test-set.h"
#include "uc-transfer.h"

/* Adds the number of indices that its tests take to @n_indices. */
static UcStatus
read_path (const char *path, UcSink *sink, int *n_indices, GCancellable *cancellable)
{
  g_autofree char *name = uc_cli_name_input (path);
  g_autofree char *test = uc_test_name_from_input (name);
  const UcTest whole = { test, *n_indices, *n_indices + 1 };
  g_autoptr (GError) error = NULL;
  g_autoptr (UcSource) source =
    uc_cli_open_source (path, sink->problem, sink->needs_text, cancellable, &error);

  if (source != NULL && sink->problem == NULL)
    sink->problem = source->notes.problem != NULL ? source->notes.problem : uc_cli_get_problem ();
  if (source == NULL || uc_transfer (source, sink, whole, cancellable, &error) < 0)
    return uc_cli_fail ("%s: %s", name, error->message);
  uc_cli_report_faults (name, source->faults, source->n_faults, source->notes);
  uc_cli_suggest_problem (name, source->notes.suggested);
  *n_indices += MAX (source->test.count, 1);
  return source->n_faults > 0 ? UC_STATUS_FAILURE : UC_STATUS_SUCCESS;
}

UcStatus
uc_cli_read_tests (const char *const *paths, UcSink *sink, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  UcStatus status = UC_STATUS_SUCCESS;
  int n_indices = 0;

  for (paths = uc_cli_default_to_stdin (paths); *paths != NULL; paths++)
    if (read_path (*paths, sink, &n_indices, cancellable) != UC_STATUS_SUCCESS)
      status = UC_STATUS_FAILURE;
  if (status == UC_STATUS_SUCCESS && !uc_sink_finish (sink, cancellable, &error))
    return uc_cli_fail ("%s", error->message);
  return status;
}

UcStatus
uc_cli_read_collection (const char *name, UcSink *sink, GCancellable *cancellable)
{
  g_autofree char *decoded = uc_cli_decode (name);
  g_autoptr (UcArchive) archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  g_autoptr (UcExportReport) report = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) notes = NULL;
  UcId collection;

  if (archive == NULL || (sink->problem = uc_cli_find_problem (archive, decoded)) == NULL)
    return UC_STATUS_FAILURE;
  collection = uc_archive_find_collection (archive, decoded, &error);
  if (collection != 0)
    report =
      uc_archive_export (archive, uc_select_collection, &collection, sink, cancellable, &error);
  if (report == NULL)
    return uc_cli_fail_with (error);

  notes = uc_export_report_list_notes (report);
  for (char **note = notes; *note != NULL; note++)
    uc_cli_say ("undercroft-cli: %s", *note);
  return UC_STATUS_SUCCESS;
}
