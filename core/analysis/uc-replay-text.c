#include "uc-replay-text.h"

#include "uc-text.h"

#include <glib/gi18n-lib.h>

char *
uc_replay_name_cell (UcSize size, UcCell cell)
{
  if (size.levels == 1)
    return g_strdup_printf ("(%d, %d)", cell.row + 1, cell.column + 1);
  return g_strdup_printf ("(%d, %d, %d)", cell.level + 1, cell.row + 1, cell.column + 1);
}

static char *
narrate_stack (const UcReplay *replay, const UcMoment *moment, const char *cell)
{
  const int depth = moment->depths[UC_START];

  if (moment->event == UC_EVENT_PUT)
    /* Translators: "steps" is the variable of the pseudocode. */
    return g_strdup_printf (_ ("Mark %s and go there, with steps = %d"), cell, depth);
  if (moment->event == UC_EVENT_FIND)
    return moment->fewest == 0 || depth < moment->fewest
             ? g_strdup_printf (_ ("At E with steps = %d, the fewest so far"), depth)
             : g_strdup_printf (_ ("At E with steps = %d, no fewer than %d"), depth,
                                moment->fewest);
  return uc_replay_get_method (replay) == UC_BACKTRACKING
           ? g_strdup_printf (_ ("Go back, and unmark %s"), cell)
           : g_strdup_printf (_ ("%s has no unmarked neighbor, so go back"), cell);
}

static char *
narrate_queue (const UcReplay *replay, const UcMoment *moment, const char *cell)
{
  const gboolean is_late = uc_replay_get_method (replay) == UC_LATE_MARKING;
  const char side = uc_marker_get_letter (moment->side);
  const int depth = moment->depths[moment->side];
  const int n_put = moment->n_put;

  if (moment->event == UC_EVENT_GROW)
    /* Translators: %c is S or E. */
    return g_strdup_printf (_ ("%c visits the cells at distance %d"), side, depth);
  if (moment->event == UC_EVENT_CHOOSE)
    return g_strdup_printf (_ ("%c has the turn, for its cells with steps = %d"), side, depth);
  if (moment->event == UC_EVENT_TAKE)
    return is_late ? g_strdup_printf (_ ("Take out and mark %s, with steps = %d"), cell, depth)
                   : g_strdup_printf (_ ("Take out %s, with steps = %d"), cell, depth);
  if (n_put == 0)
    return g_strdup_printf (_ ("%s has no unmarked neighbor"), cell);
  return g_strdup_printf (
    is_late ? g_dngettext (GETTEXT_PACKAGE, "Put in %d neighbor unmarked, with steps = %d",
                           "Put in %d neighbors unmarked, with steps = %d", n_put)
            : g_dngettext (GETTEXT_PACKAGE, "Mark and put in %d neighbor, with steps = %d",
                           "Mark and put in %d neighbors, with steps = %d", n_put),
    n_put, depth + 1);
}

static char *
narrate_meeting (UcMethod method, int from_start, int from_exit)
{
  if (method == UC_BIDIRECTIONAL)
    return g_strdup_printf (_ ("The sides meet, %d from S and %d from E"), from_start, from_exit);
  if (method == UC_BACKTRACKING)
    return g_strdup_printf (_ ("Every way is tried, and the fewest steps are %d"), from_start);
  return method == UC_DEPTH_FIRST ? g_strdup (_ ("E is on top, so the stack is a route"))
                                  : g_strdup_printf (_ ("S comes to E at distance %d"), from_start);
}

static char *
narrate_route (const UcReplay *replay, int from_start, int from_exit)
{
  switch (uc_replay_get_method (replay)) {
  case UC_BIDIRECTIONAL:
    return g_strdup_printf (_ ("The route joins the halves: %d + %d = %d"), from_start, from_exit,
                            from_start + from_exit);
  case UC_BREADTH_FIRST:
    return g_strdup_printf (_ ("The route follows the distances back from %d to 0"), from_start);
  default:
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Its route has %d step; the shortest has %d",
                   "Its route has %d steps; the shortest has %d", from_start),
      from_start,
      uc_solution_get_minutes (uc_route_get_solution (uc_replay_get_shortest (replay))));
  }
}

char *
uc_replay_narrate (const UcReplay *replay, const UcMoment *moment)
{
  const UcMethod method = uc_replay_get_method (replay);
  g_autofree char *cell = uc_replay_name_cell (uc_replay_get_size (replay), moment->cell);
  g_autofree char *limit = uc_text_format_count (UC_MAX_REPEATING_STEPS);

  if (moment->event == UC_EVENT_BEGIN)
    return g_strdup (method == UC_BIDIRECTIONAL ? _ ("The search starts from both S and E")
                                                : _ ("The search starts from S"));

  switch (moment->phase) {
  case UC_PHASE_SEARCHING:
    return (uc_method_has_stack (method) ? narrate_stack : narrate_queue) (replay, moment, cell);
  case UC_PHASE_STOPPED:
    return g_strdup_printf (_ ("Stopped after %s steps, and still not done"), limit);
  case UC_PHASE_TRAPPED:
    return uc_method_has_stack (method)
             ? g_strdup (_ ("The stack is empty, so there is no route"))
             : g_strdup_printf (_ ("%c finds no new cell, so there is no route"),
                                uc_marker_get_letter (moment->side));
  case UC_PHASE_MET:
    return narrate_meeting (method, moment->depths[UC_START], moment->depths[UC_EXIT]);
  default:
    return narrate_route (replay, moment->depths[UC_START], moment->depths[UC_EXIT]);
  }
}

char *
uc_replay_describe_work (const UcReplay *replay, const UcMoment *moment)
{
  g_autofree char *count = uc_text_format_count (moment->n_entries);

  return g_strdup_printf (
    uc_method_repeats (uc_replay_get_method (replay))
      /* Translators: how many times a search has entered a cell. */
      ? g_dngettext (GETTEXT_PACKAGE, "%s · %s entry", "%s · %s entries", moment->n_entries)
      /* Translators: a method, such as BFS, and how many cells it has visited. */
      : g_dngettext (GETTEXT_PACKAGE, "%s · %s cell", "%s · %s cells", moment->n_entries),
    uc_method_get_name (uc_replay_get_method (replay)), count);
}
