#include "uc-replay-text.h"

#include <glib/gi18n-lib.h>

/* When a line is the present one. */
typedef enum {
  NEVER,
  AT_BEGIN,
  AT_CHOOSE,
  AT_TAKE,
  AT_PUT,
  AT_MEETING,
  AT_TRAP,
} Occasion;

static const struct {
  Occasion occasion;
  UcPseudocodeLine line;
} pseudocode[UC_N_METHODS][UC_MAX_PSEUDOCODE_LINES] = {
  [UC_BIDIRECTIONAL] = {
    { AT_BEGIN, { 0, N_ ("put S and E in a queue each") } },
    { NEVER, { 0, N_ ("while neither is empty:") } },
    { AT_CHOOSE, { 1, N_ ("for each cell of the shorter:") } },
    { AT_TAKE, { 2, N_ ("take it out") } },
    { AT_MEETING, { 2, N_ ("if the sides touch, stop") } },
    { AT_PUT, { 2, N_ ("put in its new neighbors") } },
    { AT_TRAP, { 0, N_ ("there is no route") } },
  },
  [UC_BREADTH_FIRST] = {
    { AT_BEGIN, { 0, N_ ("put S in the queue") } },
    { NEVER, { 0, N_ ("while the queue is not empty:") } },
    { AT_TAKE, { 1, N_ ("take out the first cell") } },
    { AT_MEETING, { 1, N_ ("if it is E, stop") } },
    { AT_PUT, { 1, N_ ("put in its new neighbors") } },
    { AT_TRAP, { 0, N_ ("there is no route") } },
  },
  [UC_DEPTH_FIRST] = {
    { AT_BEGIN, { 0, N_ ("push S on the stack") } },
    { NEVER, { 0, N_ ("while the stack is not empty:") } },
    { AT_MEETING, { 1, N_ ("if the top is E, stop") } },
    { AT_PUT, { 1, N_ ("push a new neighbor of the top") } },
    { AT_TAKE, { 1, N_ ("if it has none, pop it") } },
    { AT_TRAP, { 0, N_ ("there is no route") } },
  },
};

const char *
uc_method_get_name (UcMethod method)
{
  static const char *const names[] = { N_ ("Bidirectional BFS"), N_ ("BFS"), N_ ("DFS") };

  return _ (names[method]);
}

gboolean
uc_method_get_line (UcMethod method, int index, UcPseudocodeLine *line)
{
  if (index >= UC_MAX_PSEUDOCODE_LINES || pseudocode[method][index].line.text == NULL)
    return FALSE;
  *line = pseudocode[method][index].line;
  line->text = _ (line->text);
  return TRUE;
}

int
uc_method_find_line (UcMethod method, const UcMoment *moment)
{
  static const Occasion occasions[UC_EVENT_END + 1] = {
    [UC_EVENT_BEGIN] = AT_BEGIN, [UC_EVENT_CHOOSE] = AT_CHOOSE, [UC_EVENT_TAKE] = AT_TAKE,
    [UC_EVENT_PUT] = AT_PUT,     [UC_EVENT_END] = AT_MEETING,
  };
  const Occasion occasion = moment->phase == UC_PHASE_TRAPPED ? AT_TRAP : occasions[moment->event];
  int index = 0;

  while (pseudocode[method][index].occasion != occasion)
    index++;
  return index;
}

char *
uc_replay_name_cell (const UcReplay *replay, UcCell cell)
{
  if (uc_replay_get_size (replay).levels == 1)
    return g_strdup_printf ("(%d, %d)", cell.row + 1, cell.column + 1);
  return g_strdup_printf ("(%d, %d, %d)", cell.level + 1, cell.row + 1, cell.column + 1);
}

static char *
narrate_depth_first (const UcReplay *replay, const UcMoment *moment)
{
  const int depth = moment->depths[UC_START];
  g_autofree char *cell = uc_replay_name_cell (replay, moment->cell);

  if (moment->phase == UC_PHASE_ROUTED)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d minute; the shortest is %d",
                   "%d minutes; the shortest is %d", depth),
      depth, uc_solution_get_minutes (uc_route_get_solution (uc_replay_get_shortest (replay))));
  if (moment->phase == UC_PHASE_MET)
    return g_strdup (_ ("E is on top, so the stack is a route"));
  if (moment->phase == UC_PHASE_TRAPPED)
    return g_strdup (_ ("The stack is empty, so there is no route"));
  return moment->event == UC_EVENT_PUT
           ? g_strdup_printf (_ ("Go on to %s, at depth %d"), cell, depth)
           : g_strdup_printf (_ ("%s has no new neighbor, so back out"), cell);
}

static char *
narrate_search (const UcReplay *replay, const UcMoment *moment)
{
  const char side = uc_marker_get_letter (moment->side);
  const int depth = moment->depths[moment->side];
  g_autofree char *cell = uc_replay_name_cell (replay, moment->cell);

  if (moment->event == UC_EVENT_GROW)
    /* Translators: %c is S or E. */
    return g_strdup_printf (_ ("%c visits the cells at distance %d"), side, depth);
  if (moment->event == UC_EVENT_CHOOSE)
    return g_strdup_printf (_ ("%c has the turn, for its cells at distance %d"), side, depth);
  if (moment->event == UC_EVENT_TAKE)
    return g_strdup_printf (_ ("Take out %s, at distance %d from %c"), cell, depth, side);
  if (moment->n_put == 0)
    return g_strdup_printf (_ ("%s has no new neighbor"), cell);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Put in %d new neighbor, at distance %d",
                                       "Put in %d new neighbors, at distance %d", moment->n_put),
                          moment->n_put, depth + 1);
}

char *
uc_replay_narrate (const UcReplay *replay, const UcMoment *moment)
{
  const gboolean has_sides = uc_replay_get_method (replay) == UC_BIDIRECTIONAL;
  const int from_start = moment->depths[UC_START];
  const int from_exit = moment->depths[UC_EXIT];

  if (moment->event == UC_EVENT_BEGIN)
    return g_strdup (has_sides ? _ ("The search starts from both S and E")
                               : _ ("The search starts from S"));
  if (uc_replay_get_method (replay) == UC_DEPTH_FIRST)
    return narrate_depth_first (replay, moment);

  switch (moment->phase) {
  case UC_PHASE_SEARCHING:
    return narrate_search (replay, moment);
  case UC_PHASE_TRAPPED:
    return g_strdup_printf (_ ("%c finds no new cell, so there is no route"),
                            uc_marker_get_letter (moment->side));
  case UC_PHASE_MET:
    return has_sides ? g_strdup_printf (_ ("The sides meet, %d from S and %d from E"), from_start,
                                        from_exit)
                     : g_strdup_printf (_ ("S comes to E at distance %d"), from_start);
  default:
    return has_sides ? g_strdup_printf (_ ("The route joins the halves: %d + %d = %d"), from_start,
                                        from_exit, from_start + from_exit)
                     : g_strdup_printf (_ ("The route follows the distances back from %d to 0"),
                                        from_start);
  }
}
