#include "uc-keeper.h"

#include "uc-assignments.h"
#include "uc-path.h"

#include <glib/gi18n.h>

static gboolean
report (const GError *error)
{
  if (error != NULL)
    uc_cli_fail_with (error);
  return error == NULL;
}

gboolean
uc_keeper_open (UcKeeper *self, const char *argument)
{
  g_autoptr (GError) error = NULL;
  const UcAssignmentSummary *found = NULL;

  self->name = uc_cli_decode (argument);
  if (!uc_path_is_taken (uc_archive_file_get_path (uc_cli_get_archive_file ())))
    return TRUE;
  self->archive = uc_cli_open_archive (UC_OPEN_OR_CREATE);
  if (self->archive == NULL)
    return FALSE;
  self->summaries = uc_archive_list_assignments (self->archive, &error);
  if (self->summaries != NULL)
    found = uc_assignment_summaries_find (self->summaries, self->name, NULL);
  if (found != NULL)
    self->stored = uc_archive_load_assignment (self->archive, found->uuid, &error);
  return report (error);
}

void
uc_keeper_clear (UcKeeper *self)
{
  g_free (self->name);
  g_clear_pointer (&self->archive, uc_archive_close);
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  g_clear_pointer (&self->stored, uc_assignment_free);
  g_clear_pointer (&self->assignment, uc_assignment_free);
}

static gboolean
store (UcKeeper *self, GError **error)
{
  if (self->stored != NULL && !uc_assignments_differ (self->assignment, self->stored))
    return TRUE;
  if (!uc_archive_store_assignment (self->archive, self->assignment, self->stored, error))
    return FALSE;
  g_clear_pointer (&self->stored, uc_assignment_free);
  self->stored = uc_assignment_copy (self->assignment);
  return TRUE;
}

gboolean
uc_keeper_begin (UcKeeper *self, const UcClass *class, const UcRules *rules, GPtrArray *tests,
                 const char *collection)
{
  int n_replaced;

  if (self->archive == NULL)
    self->archive = uc_cli_open_archive (UC_OPEN_OR_CREATE);
  if (self->archive == NULL)
    return FALSE;
  uc_archive_set_progress (self->archive, NULL, NULL);
  self->assignment = self->stored != NULL
                       ? uc_assignment_copy (self->stored)
                       : uc_assignment_new (self->name, rules, tests, collection);
  if (uc_assignment_set_rules (self->assignment, rules, tests, collection))
    uc_cli_say (_ ("%s: note: “%s” has other rules or tests now, so all of it is judged again"),
                "undercroft-cli", self->name);
  n_replaced = uc_assignment_take_class (self->assignment, class, (UcUptake){ 0 });
  if (n_replaced > 0)
    uc_cli_say (ngettext ("%s: note: this replaces %d earlier source",
                          "%s: note: this replaces %d earlier sources", n_replaced),
                "undercroft-cli", n_replaced);
  return uc_keeper_end (self);
}

void
uc_keeper_offer (UcKeeper *self, UcGrade *grade)
{
  if (uc_assignment_offer_grade (self->assignment, grade) && !self->has_failed)
    self->has_failed = !store (self, NULL);
}

gboolean
uc_keeper_end (UcKeeper *self)
{
  g_autoptr (GError) error = NULL;

  store (self, &error);
  return report (error);
}
