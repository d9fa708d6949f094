#include "uc-source.h"

gpointer
uc_source_new (const UcSourceKind *kind, gsize size)
{
  UcSource *self;

  g_return_val_if_fail (size >= sizeof (UcSource), NULL);

  self = g_malloc0 (size);
  self->kind = kind;
  self->faults = uc_fault_list_new ();
  self->skipped = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
uc_source_free (UcSource *self)
{
  if (self->kind->clear != NULL)
    self->kind->clear (self);
  g_ptr_array_unref (self->faults);
  g_ptr_array_unref (self->skipped);
  g_free (self);
}

gboolean
uc_source_next (UcSource *self, UcContent **content, GError **error)
{
  *content = NULL;
  return self->kind->next (self, content, error);
}

void
uc_source_note_answer (UcSource *self, int minutes)
{
  if (self->kind->note_answer != NULL)
    self->kind->note_answer (self, minutes);
}
