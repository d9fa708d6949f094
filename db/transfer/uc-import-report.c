#include "uc-import-report.h"

UcImportReport *
uc_import_report_new (const char *name)
{
  UcImportReport *report = g_new0 (UcImportReport, 1);

  report->name = g_strdup (name);
  report->ids = g_array_new (FALSE, FALSE, sizeof (UcId));
  report->faults = uc_fault_list_new ();
  report->skipped = g_ptr_array_new_with_free_func (g_free);
  report->remarks = g_ptr_array_new_with_free_func (g_free);
  return report;
}

void
uc_import_report_free (UcImportReport *report)
{
  g_free (report->name);
  g_free (report->collection);
  g_array_unref (report->ids);
  g_ptr_array_unref (report->faults);
  g_ptr_array_unref (report->skipped);
  g_ptr_array_unref (report->remarks);
  g_free (report);
}
