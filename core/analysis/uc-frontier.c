#include "uc-frontier.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

GArray *
uc_frontier_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (UcCellKey));
}

void
uc_set_out_of_memory (GError **error, gsize bytes)
{
  g_autofree char *amount = g_format_size (bytes);

  g_set_error (error, UC_ERROR, UC_ERROR_NO_MEMORY, _ ("not enough memory: this needs %s"), amount);
}

gpointer
uc_allocate_for_cells (UcSize size, gsize bytes, GError **error)
{
  const gsize total = bytes * uc_size_count_cells (size);
  gpointer memory = g_try_malloc0 (total);

  if (memory == NULL)
    uc_set_out_of_memory (error, total);
  return memory;
}
