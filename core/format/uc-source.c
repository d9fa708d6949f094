#include "uc-source.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UcSource source;
  UcSeries series;
  GCancellable *cancellable;
} SeriesSource;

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

static gboolean
next (UcSource *source, UcContent **content, GError **error)
{
  const SeriesSource *self = (SeriesSource *) source;

  if (source->number == self->series.count)
    return TRUE;
  *content =
    self->series.make ((int) source->number++, self->series.data, self->cancellable, error);
  source->progress = (double) source->number / self->series.count;
  return *content != NULL;
}

UcSource *
uc_series_source_new (UcSeries series, GCancellable *cancellable)
{
  static const UcSourceKind kind = { next };
  SeriesSource *self = uc_source_new (&kind, sizeof *self);

  self->series = series;
  self->cancellable = cancellable;
  return &self->source;
}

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

UcContent *
uc_source_read_one (UcSource *self, const char *name, GError **error)
{
  g_autoptr (UcContent) first = NULL;
  g_autoptr (UcContent) second = NULL;

  if (!uc_source_next (self, &first, error) ||
      (first != NULL && !uc_source_next (self, &second, error))) {
    g_prefix_error (error, "%s: ", name);
  } else if (self->faults->len > 0) {
    const UcFault *fault = self->faults->pdata[0];
    g_autofree char *text =
      uc_fault_to_string (name, fault->place, fault->gap.number, fault->cause);

    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, text);
  } else if (first == NULL || second != NULL) {
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 first == NULL ? _ ("%s holds no dungeon")
                               : _ ("%s: found a second dungeon, expected only one"),
                 name);
  } else {
    return g_steal_pointer (&first);
  }
  return NULL;
}

void
uc_source_note_answer (UcSource *self, int minutes)
{
  if (self->kind->note_answer != NULL)
    self->kind->note_answer (self, minutes);
}
