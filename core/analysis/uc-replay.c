#include "uc-error.h"
#include "uc-replay-private.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

gboolean
uc_replay_check_size (UcSize size, UcPace pace, GError **error)
{
  const int limit = pace == UC_BY_LAYER ? UC_MAX_CELLS_BY_LAYER : UC_MAX_CELLS_BY_CELL;
  g_autofree char *count = uc_text_format_count (limit);

  if (uc_size_count_cells (size) <= limit)
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               pace == UC_BY_LAYER ? _ ("a replay takes at most %s cells")
                                   : _ ("steps by cell take at most %s cells"),
               count);
  return FALSE;
}

UcReplay *
uc_replay_new (const UcDungeon *dungeon, const UcRoute *shortest, UcSearchPlan plan,
               GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (uc_method_has_layers (plan.method) || plan.pace == UC_BY_CELL, NULL);

  g_autoptr (UcReplay) self = g_new0 (UcReplay, 1);

  self->size = uc_dungeon_get_size (dungeon);
  self->plan = plan;
  self->shortest = shortest != NULL ? uc_route_ref (shortest) : NULL;
  if (!uc_replay_check_size (self->size, plan.pace, error) ||
      !(plan.pace == UC_BY_LAYER ? uc_layer_search_record
                                 : uc_cell_search_record) (self, dungeon, cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

UcReplay *
uc_replay_new_exhaustive (const UcDungeon *dungeon, GCancellable *cancellable, GError **error)
{
  return uc_replay_new (dungeon, NULL, (UcSearchPlan){ UC_BREADTH_FIRST, UC_BY_LAYER }, cancellable,
                        error);
}

void
uc_replay_free (UcReplay *self)
{
  g_clear_pointer (&self->by_layer, uc_layer_search_free);
  g_clear_pointer (&self->by_cell, uc_cell_search_free);
  g_clear_pointer (&self->route, uc_route_unref);
  g_clear_pointer (&self->shortest, uc_route_unref);
  g_free (self);
}

UcSize
uc_replay_get_size (const UcReplay *self)
{
  return self->size;
}

UcSearchPlan
uc_replay_get_plan (const UcReplay *self)
{
  return self->plan;
}

UcMethod
uc_replay_get_method (const UcReplay *self)
{
  return self->plan.method;
}

UcPace
uc_replay_get_pace (const UcReplay *self)
{
  return self->plan.pace;
}

int
uc_replay_get_last_step (const UcReplay *self)
{
  return self->n_steps - (self->ending == UC_PHASE_MET ? 0 : 1);
}

UcMoment
uc_replay_get_moment (const UcReplay *self, int step)
{
  g_return_val_if_fail (step >= 0, (UcMoment){ 0 });

  UcMoment moment;

  (self->by_cell != NULL ? uc_cell_search_describe
                         : uc_layer_search_describe) (self, MIN (step, self->n_steps - 1), &moment);
  moment.step = MIN (step, uc_replay_get_last_step (self));
  if (moment.step == self->n_steps)
    moment.phase = UC_PHASE_ROUTED;
  else if (moment.step == self->n_steps - 1)
    moment.phase = self->ending;
  return moment;
}

gboolean
uc_replay_find_visit (const UcReplay *self, const UcMoment *moment, UcCell cell, UcVisit *visit)
{
  return (self->by_cell != NULL ? uc_cell_search_find_visit
                                : uc_layer_search_find_visit) (self, moment, cell, visit);
}

UcCell
uc_replay_get_meeting (const UcReplay *self)
{
  return self->meeting;
}

const UcRoute *
uc_replay_get_route (const UcReplay *self)
{
  return self->route;
}

const UcRoute *
uc_replay_get_shortest (const UcReplay *self)
{
  return self->shortest;
}
