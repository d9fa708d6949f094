#include "uc-replay-following.h"

enum { STEPS_WORTH_FOLLOWING = 3 };

static gboolean
is_searching_on (UcMoment moment, int level)
{
  return (level >= moment.spans[UC_START].lowest && level <= moment.spans[UC_START].highest) ||
         (level >= moment.spans[UC_EXIT].lowest && level <= moment.spans[UC_EXIT].highest);
}

/* While the sides take turns, following each would make the view flicker. */
static gboolean
keeps_growing (const UcReplay *replay, int step)
{
  const int last = MIN (step + STEPS_WORTH_FOLLOWING - 1, uc_replay_get_last_step (replay));

  for (int later = step + 1; later <= last; later++)
    if (uc_replay_get_moment (replay, later).side != uc_replay_get_moment (replay, step).side)
      return FALSE;
  return step > 0;
}

int
uc_replay_choose_level (const UcReplay *replay, int earlier, int step, int level)
{
  const UcMoment before = uc_replay_get_moment (replay, earlier);
  const UcMoment now = uc_replay_get_moment (replay, step);
  const UcLevelSpan span = now.spans[now.side];

  if (uc_replay_get_pace (replay) == UC_BY_CELL)
    return now.step != before.step ? now.cell.level : level;
  if (now.phase == UC_PHASE_MET || now.phase == UC_PHASE_ROUTED)
    return before.phase == UC_PHASE_SEARCHING ? uc_replay_get_meeting (replay).level : level;
  if (now.phase == UC_PHASE_SEARCHING && is_searching_on (before, level) &&
      (!is_searching_on (now, level) || keeps_growing (replay, step)))
    return CLAMP (level, span.lowest, span.highest);
  return level;
}
