#include "uc-fault.h"

static void
fault_free (gpointer data)
{
  g_autofree UcFault *fault = data;

  g_free (fault->cause);
  g_free (fault->file);
  g_free (fault->text);
}

GPtrArray *
uc_fault_list_new (void)
{
  return g_ptr_array_new_with_free_func (fault_free);
}

UcFault *
uc_fault_list_add (GPtrArray *list, const char *cause)
{
  UcFault *fault;

  if (list->len == UC_MAX_LISTED_FAULTS)
    return NULL;
  fault = g_new0 (UcFault, 1);
  fault->cause = g_strdup (cause);
  g_ptr_array_add (list, fault);
  return fault;
}
