#include "uc-search-models.h"

#include "uc-fitting.h"
#include "uc-random.h"
#include "uc-solver.h"
#include "uc-symptom.h"

#include <glib/gi18n-lib.h>

enum {
  N_PROBES = 300,
  N_PROBES_ALONE = 100,
  MAX_PROBE_SIDE = 6,
  MAX_PROBE_CELLS = 24, /* Even backtracking is quick in so few. */
  LEAST_WRONG = 6,      /* Fewer could be right elsewhere by chance. */
  N_COMPARED = 30,
  MAX_ROUTE_STEPS = 2000000,
  MAX_ROUTE = 1000,
  N_NEIGHBORS = 27,
  N_PROBE_MAZES = 3, /* One in so many is a maze, where the corners make detours rare. */
};

/* A bit for each cell of a 3 × 3 × 3 cube that the program can reach from its centre. */
typedef guint32 Moves;

static const UcSize cube = { 3, 3, 3 };
static const UcCell centre = { 1, 1, 1 };

/* The program's answers on some dungeons. */
typedef struct {
  UcAttempt *attempt;
  UcAnswers *answers;
  gboolean is_whole; /* There is one for each. */
  guint n_wrong;
} Survey;

static void
survey_clear (Survey *survey)
{
  uc_attempt_unref (survey->attempt);
  uc_answers_free (survey->answers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Survey, survey_clear)

/* Takes over @dungeons. */
static Survey
take_survey (const UcExaminer *examiner, GPtrArray *dungeons)
{
  Survey survey = { uc_examine (examiner, dungeons, UC_AS_JUDGED) };

  survey.answers = uc_answers_new (survey.attempt);
  survey.is_whole = survey.attempt->ending == NULL && survey.answers->lines->len == dungeons->len;
  for (guint i = 0; i < dungeons->len; i++)
    survey.n_wrong += uc_answers_get (survey.answers, i) != survey.attempt->test->minutes[i];
  g_ptr_array_unref (dungeons);
  return survey;
}

/* The same ones each time. @first, unless it is NULL, gets the answer that it gets alone. */
static GPtrArray *
make_probes (const UcExaminer *examiner, const UcDungeon *first)
{
  const UcProblem *problem = examiner->problem;
  GPtrArray *dungeons = uc_dungeon_array_new ();
  guint64 state = 1;

  if (first != NULL)
    g_ptr_array_add (dungeons, uc_dungeon_ref (first));
  while (dungeons->len < (uc_examiner_count_per_run (examiner) == 1 ? N_PROBES_ALONE : N_PROBES)) {
    UcRecipe recipe = { UC_SHAPE_RANDOM, .seed = dungeons->len };

    recipe.size.levels = problem->has_levels ? 1 + uc_random_draw (&state, MAX_PROBE_SIDE) : 1;
    recipe.size.rows = 1 + uc_random_draw (&state, MAX_PROBE_SIDE);
    recipe.size.columns = 1 + uc_random_draw (&state, MAX_PROBE_SIDE);
    recipe.rock_percent = 5 + uc_random_draw (&state, 35);
    if (uc_size_count_cells (recipe.size) <= 3 ||
        uc_size_count_cells (recipe.size) > MAX_PROBE_CELLS)
      continue;
    if (uc_problem_fixes_a_marker (problem) && dungeons->len % N_PROBE_MAZES == 0)
      recipe = (UcRecipe){ UC_SHAPE_MAZE, { 3, 7, 7 }, recipe.seed };
    g_ptr_array_add (dungeons, uc_fit_recipe (problem, recipe));
  }
  return dungeons;
}

gboolean
uc_examiner_finds_routes (const UcExaminer *examiner)
{
  g_auto (Survey) survey = take_survey (examiner, make_probes (examiner, NULL));

  return survey.n_wrong < survey.attempt->test->dungeons->len / 4;
}

static UcCell
add_cells (UcCell cell, UcCell other, int less)
{
  return (UcCell){ cell.level + other.level - less, cell.row + other.row - less,
                   cell.column + other.column - less };
}

static Moves
get_bit (UcDirection direction)
{
  return 1U << uc_size_index_of (cube, uc_cell_move (centre, direction, 1));
}

/* It is shown S in the centre of solid rock, and E beside it in each place. */
static Moves
learn_moves (const UcExaminer *examiner)
{
  GPtrArray *dungeons = uc_dungeon_array_new ();
  Moves moves = 0;

  for (int i = 0; i < N_NEIGHBORS; i++) {
    UcBuilder *builder = uc_builder_new (cube, UC_ROCK);

    uc_builder_set_marker (builder, UC_START, centre);
    uc_builder_set_marker (builder, UC_EXIT, uc_size_cell_at (cube, i != N_NEIGHBORS / 2 ? i : 0));
    g_ptr_array_add (dungeons, uc_builder_finish (builder));
  }

  g_auto (Survey) survey = take_survey (examiner, dungeons);

  for (int i = 0; i < N_NEIGHBORS; i++)
    moves |= (Moves) (i != N_NEIGHBORS / 2 && uc_answers_get (survey.answers, i) == 1) << i;
  return moves;
}

/* The minutes from S to each cell with only @moves, or UC_TRAPPED. Free them. */
static int *
search_with (const UcDungeon *dungeon, Moves moves)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autofree int *queue = g_new (int, uc_size_count_cells (size));
  int *minutes = g_new (int, uc_size_count_cells (size));

  for (int i = 0; i < uc_size_count_cells (size); i++)
    minutes[i] = UC_TRAPPED;
  queue[0] = uc_size_index_of (size, uc_dungeon_get_marker (dungeon, UC_START));
  minutes[queue[0]] = 0;
  for (int head = 0, tail = 1; head < tail; head++)
    for (int i = 0; i < N_NEIGHBORS; i++) {
      const UcCell next =
        add_cells (uc_size_cell_at (size, queue[head]), uc_size_cell_at (cube, i), 1);

      if (moves >> i & 1U && uc_dungeon_is_floor (dungeon, next) &&
          minutes[uc_size_index_of (size, next)] == UC_TRAPPED) {
        queue[tail++] = uc_size_index_of (size, next);
        minutes[uc_size_index_of (size, next)] = minutes[queue[head]] + 1;
      }
    }
  return minutes;
}

/* Whether the program's answer @index is what a search that comes to @minutes would print. Where
 * there is always a way out, one that finds none may print anything. */
static gboolean
is_answer (const Survey *survey, guint index, int minutes)
{
  const int answer = uc_answers_get (survey->answers, index);

  return minutes == UC_TRAPPED && survey->answers->problem->trapped == NULL
           ? answer != survey->attempt->test->minutes[index]
           : answer == minutes;
}

static gboolean
gives_same_answers (const Survey *survey, Moves moves)
{
  const GPtrArray *dungeons = survey->attempt->test->dungeons;

  for (guint i = 0; i < dungeons->len; i++) {
    g_autofree int *minutes = search_with (dungeons->pdata[i], moves);
    const int exit = uc_size_index_of (uc_dungeon_get_size (dungeons->pdata[i]),
                                       uc_dungeon_get_marker (dungeons->pdata[i], UC_EXIT));

    if (!is_answer (survey, i, minutes[exit]))
      return FALSE;
  }
  return TRUE;
}

/* The moves that give its very answers, or 0. A cube has too many sets of them to try, so it is
 * asked, if the problem allows that. Otherwise the set nearest to the right one counts. */
static Moves
find_moves (const UcExaminer *examiner, const Survey *survey)
{
  const UcProblem *problem = examiner->problem;
  const Moves plane = 0x1efU << 9;
  Moves right = 0;
  Moves best = 0;

  if (problem->has_levels && problem->sides.least <= 3 && problem->trapped != NULL &&
      !uc_problem_fixes_a_marker (problem)) {
    best = learn_moves (examiner);
    return gives_same_answers (survey, best) ? best : 0;
  }
  for (UcDirection direction = UC_NORTH; direction <= uc_problem_get_last_direction (problem);
       direction++)
    right |= get_bit (direction);

  const Moves pool = problem->has_levels ? right : plane;

  for (Moves moves = pool; moves != 0; moves = (moves - 1) & pool)
    if ((best == 0 || __builtin_popcount (moves ^ right) < __builtin_popcount (best ^ right)) &&
        gives_same_answers (survey, moves))
      best = moves;
  return best;
}

typedef struct {
  const UcDungeon *dungeon;
  Moves moves;
  UcRegion *visited;
  guint8 pieces[MAX_ROUTE];
  int minutes;
  int n_steps;
} Walk;

static gboolean
walk_on (Walk *walk, UcCell cell, int taken)
{
  const int distance =
    uc_cell_measure_distance (cell, uc_dungeon_get_marker (walk->dungeon, UC_EXIT));
  gboolean is_found = FALSE;

  if (distance == 0 || taken + distance > walk->minutes || ++walk->n_steps > MAX_ROUTE_STEPS)
    return distance == 0 && taken == walk->minutes;
  uc_region_set (walk->visited, cell, TRUE);
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN && !is_found; direction++) {
    const UcCell next = uc_cell_move (cell, direction, 1);

    walk->pieces[taken] = uc_piece_new (direction, 1);
    is_found = walk->moves & get_bit (direction) && uc_dungeon_is_floor (walk->dungeon, next) &&
               !uc_region_contains (walk->visited, next) && walk_on (walk, next, taken + 1);
  }
  uc_region_set (walk->visited, cell, FALSE);
  return is_found;
}

/* One of exactly @minutes that enters no cell twice, or a trapped one for UC_TRAPPED. Or NULL. */
static UcRoute *
find_route (const UcDungeon *dungeon, Moves moves, int minutes)
{
  g_autoptr (UcRegion) visited = uc_region_new (uc_dungeon_get_size (dungeon));
  Walk walk = { dungeon, moves, visited, .minutes = minutes };
  g_autoptr (UcSolution) solution = NULL;

  if (minutes != UC_TRAPPED &&
      (minutes > MAX_ROUTE || !walk_on (&walk, uc_dungeon_get_marker (dungeon, UC_START), 0)))
    return NULL;
  solution = uc_solution_new_take (minutes, g_bytes_new (walk.pieces, MAX (minutes, 0)));
  return uc_route_new (dungeon, solution);
}

static void
trace_missing_move (UcOwnSearch *own, const UcDungeon *dungeon, Moves moves)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autofree int *minutes = search_with (dungeon, moves);
  g_autoptr (UcRoute) right = uc_route_find (dungeon, NULL, NULL);

  own->route = find_route (
    dungeon, moves, minutes[uc_size_index_of (size, uc_dungeon_get_marker (dungeon, UC_EXIT))]);
  own->unreached = uc_region_new_floor (dungeon, NULL);
  for (int i = 0; i < uc_size_count_cells (size); i++)
    if (minutes[i] != UC_TRAPPED)
      uc_region_set (own->unreached, uc_size_cell_at (size, i), FALSE);
  for (guint i = 0; i < uc_route_count_runs (right) && own->missing_move.length == 0; i++)
    if (!(moves & get_bit (uc_route_get_run (right, i).direction)))
      own->missing_move =
        (UcRun){ uc_route_get_run (right, i).from, uc_route_get_run (right, i).direction, 1 };
}

static gboolean
explain_moves (UcReason *reason, const UcExaminer *examiner, const Survey *survey)
{
  static const char *const names[UC_N_DIRECTIONS] = {
    [UC_NORTH] = N_ ("north (to the row before)"), [UC_SOUTH] = N_ ("south (to the next row)"),
    [UC_EAST] = N_ ("east (to the next column)"),  [UC_WEST] = N_ ("west (to the column before)"),
    [UC_UP] = N_ ("up (to the next level)"),       [UC_DOWN] = N_ ("down (to the level before)"),
  };
  const UcProblem *problem = examiner->problem;
  const GPtrArray *dungeons = survey->attempt->test->dungeons;
  g_autoptr (GString) missing = g_string_new (NULL);
  Moves moves;
  Moves diagonal;

  /* That it makes no move at all is only one of many ways to explain this. */
  if (gives_same_answers (survey, 0))
    return problem->trapped != NULL &&
           uc_reason_add (reason, UC_CAUSE_NONE,
                          _ ("It says “%s” for every dungeon, even when the exit is next to the "
                             "start. Follow it by hand on this dungeon: does it find the start, "
                             "step onto the exit, and notice that?"),
                          problem->trapped);
  diagonal = moves = find_moves (examiner, survey);
  if (moves == 0)
    return FALSE;
  for (UcDirection direction = UC_NORTH; direction <= uc_problem_get_last_direction (problem);
       direction++) {
    diagonal &= ~get_bit (direction);
    if (!(moves & get_bit (direction)))
      g_string_append_printf (missing, "%s%s", missing->len > 0 ? _ (" or ") : "",
                              _ (names[direction]));
  }
  if (missing->len > 0) {
    uc_reason_add (reason, UC_CAUSE_MISSING_MOVE, _ ("It answers as if it could never move %s."),
                   missing->str);
    trace_missing_move (&reason->own, dungeons->pdata[0], moves);
  }
  if (diagonal != 0)
    uc_reason_add (reason, UC_CAUSE_NONE, _ ("It moves diagonally, which is not allowed."));
  return uc_reason_add (
    reason, UC_CAUSE_NONE,
    _ ("Check its table of moves, and how it works out and marks the next cell."));
}

static gboolean
explain_offset (UcReason *reason, const Survey *survey)
{
  const UcTestFile *test = survey->attempt->test;
  const gboolean has_numbered_trap = g_strcmp0 (test->problem->trapped, "-1") == 0;
  int offset = 0;

  for (guint i = 0; i < test->dungeons->len; i++)
    if (test->minutes[i] > 2 && uc_answers_get (survey->answers, i) >= 0)
      offset = uc_answers_get (survey->answers, i) - test->minutes[i];
  /* A count that comes to 0 is often taken for no way out, and a -1 may be off with the rest. */
  for (guint i = 0; i < test->dungeons->len; i++)
    if (test->minutes[i] == UC_TRAPPED
          ? uc_answers_get (survey->answers, i) != UC_TRAPPED &&
              !(has_numbered_trap && uc_answers_get (survey->answers, i) == offset - 1)
          : test->minutes[i] + offset > 0 &&
              uc_answers_get (survey->answers, i) != test->minutes[i] + offset)
      return FALSE;
  return offset != 0 &&
         uc_reason_add (reason, UC_CAUSE_OFF_BY_ONE,
                        offset > 0 ? _ ("Every answer is too large by %d.")
                                   : _ ("Every answer is too small by %d."),
                        ABS (offset)) &&
         uc_reason_add (
           reason, UC_CAUSE_NONE, "%s",
           test->problem->counts_cells
             ? _ ("Count each cell of the route once, the first and the last too.")
           : offset > 0
             ? _ ("Count the moves, and not the cells: the start is 0 moves from itself.")
             : _ ("Count every move, also the last one onto the exit."));
}

static gboolean
explain_ignored_rock (UcReason *reason, const Survey *survey)
{
  const GPtrArray *dungeons = survey->attempt->test->dungeons;

  for (guint i = 0; i < dungeons->len; i++)
    if (uc_answers_get (survey->answers, i) !=
        uc_cell_measure_distance (uc_dungeon_get_marker (dungeons->pdata[i], UC_START),
                                  uc_dungeon_get_marker (dungeons->pdata[i], UC_EXIT)))
      return FALSE;
  return uc_reason_add (reason, UC_CAUSE_NONE,
                        _ ("It walks through rock. Check that it never enters a cell with “%c”."),
                        survey->answers->problem->letters.rock);
}

/* Each answer must be the length of some real route, and so is right where there is only one. */
static gboolean
explain_longer_routes (UcReason *reason, const Survey *survey)
{
  const UcTestFile *test = survey->attempt->test;

  for (guint i = test->dungeons->len; i-- > 0 && survey->n_wrong >= LEAST_WRONG;) {
    const int answer = uc_answers_get (survey->answers, i);
    g_autoptr (UcRoute) route = answer > test->minutes[i] && test->minutes[i] != UC_TRAPPED
                                  ? find_route (test->dungeons->pdata[i], G_MAXUINT32, answer)
                                  : NULL;

    if (answer != test->minutes[i] && route == NULL)
      return FALSE;
    if (i == 0)
      reason->own.route = g_steal_pointer (&route);
  }
  return reason->own.route != NULL &&
         uc_reason_add (
           reason, UC_CAUSE_NOT_SHORTEST,
           _ ("It finds a way out, but not always the shortest. Search with a queue, so that near "
              "cells come before far ones, and keep the first time that the exit is reached."));
}

gboolean
uc_explain_by_model (UcReason *reason, const UcExaminer *examiner, const UcAttempt *failure)
{
  g_auto (Survey) survey =
    take_survey (examiner, make_probes (examiner, failure->test->dungeons->pdata[0]));

  return survey.is_whole && uc_answers_get (survey.answers, 0) != failure->test->minutes[0] &&
         (explain_offset (reason, &survey) || explain_ignored_rock (reason, &survey) ||
          explain_moves (reason, examiner, &survey) || explain_longer_routes (reason, &survey));
}

/* @dungeon, moved by @shift inside a larger one of @terrain. */
static UcDungeon *
embed (const UcDungeon *dungeon, UcSize outer, UcCell shift, UcTerrain terrain)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  UcBuilder *builder = uc_builder_new (outer, terrain);

  for (int i = 0; i < uc_size_count_cells (size); i++)
    uc_builder_set_cell (builder, add_cells (uc_size_cell_at (size, i), shift, 0),
                         uc_dungeon_is_floor (dungeon, uc_size_cell_at (size, i)) ? UC_FLOOR
                                                                                  : UC_ROCK);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    uc_builder_set_marker (builder, marker,
                           add_cells (uc_dungeon_get_marker (dungeon, marker), shift, 0));
  return uc_builder_finish (builder);
}

/* Each of @dungeons, which it takes over, inside more rock: a shell of it, or enough to make its
 * sides equal. */
static GPtrArray *
add_rock (const UcProblem *problem, GPtrArray *dungeons, gboolean is_shell)
{
  const UcCell shift = { is_shell && problem->has_levels, is_shell, is_shell };

  for (guint i = 0; i < dungeons->len; i++) {
    g_autoptr (UcDungeon) old = dungeons->pdata[i];
    const UcSize size = uc_dungeon_get_size (old);
    const UcSize outer =
      is_shell ? (UcSize){ size.levels + 2 * shift.level, size.rows + 2, size.columns + 2 }
               : uc_problem_make_size (problem, MAX (size.levels, MAX (size.rows, size.columns)));

    dungeons->pdata[i] = uc_fit_dungeon (problem, embed (old, outer, shift, UC_ROCK));
  }
  return dungeons;
}

UcAttempt *
uc_find_left_over (const UcExaminer *examiner, gboolean *is_evident)
{
  UcExaminer one_by_one = *examiner;
  g_autoptr (GPtrArray) dungeons = add_rock (examiner->problem, make_probes (examiner, NULL), TRUE);

  one_by_one.runs_each_alone = TRUE;
  g_ptr_array_set_size (dungeons, N_COMPARED);

  g_auto (Survey) together = take_survey (examiner, g_ptr_array_ref (dungeons));
  g_auto (Survey) alone = take_survey (&one_by_one, g_ptr_array_ref (dungeons));

  *is_evident = FALSE;
  for (guint i = 1; together.is_whole && alone.is_whole && i < dungeons->len; i++) {
    const int answer = uc_answers_get (alone.answers, i);

    *is_evident |= uc_answers_get (together.answers, i) != answer;
    if (uc_answers_get (together.answers, i) != answer &&
        answer == alone.attempt->test->minutes[i]) {
      g_autoptr (UcAttempt) pair = uc_examine_some (examiner, dungeons, i - 1, 2, UC_AS_JUDGED);

      if (pair->number == 2 && uc_attempt_get_symptom (pair) == UC_SYMPTOM_WRONG_NUMBER)
        return g_steal_pointer (&pair);
    }
  }
  return NULL;
}

static gboolean
is_right_in_rock (const UcExaminer *examiner, const UcDungeon *first, gboolean is_shell)
{
  g_auto (Survey) survey =
    take_survey (examiner, add_rock (examiner->problem, make_probes (examiner, first), is_shell));

  return survey.is_whole && survey.n_wrong == 0;
}

/* Whether its answers are those with floor along some of the edges. No shell of rock can show that
 * where a marker stays in its corner, and few probes do where none is trapped. */
static gboolean
walks_outside (const Survey *survey)
{
  const GPtrArray *dungeons = survey->attempt->test->dungeons;
  const UcDirection last = uc_problem_get_last_direction (survey->answers->problem);

  for (guint edges = 1; edges < 2U << last && survey->is_whole; edges++) {
    guint n_same = 0;

    for (; n_same < dungeons->len; n_same++) {
      const UcSize size = uc_dungeon_get_size (dungeons->pdata[n_same]);
      const UcCell shift = { edges >> UC_DOWN & 1, edges >> UC_NORTH & 1, edges >> UC_WEST & 1 };
      const UcSize wider = { size.levels + shift.level + (edges >> UC_UP & 1),
                             size.rows + shift.row + (edges >> UC_SOUTH & 1),
                             size.columns + shift.column + (edges >> UC_EAST & 1) };
      g_autoptr (UcDungeon) open = embed (dungeons->pdata[n_same], wider, shift, UC_FLOOR);
      int minutes;

      if (!uc_solve_minutes (open, &minutes, NULL, NULL) || !is_answer (survey, n_same, minutes))
        break;
    }
    if (n_same == dungeons->len)
      return TRUE;
  }
  return FALSE;
}

gboolean
uc_explain_by_bounds (UcReason *reason, const UcExaminer *examiner, const UcAttempt *failure)
{
  const UcProblem *problem = examiner->problem;
  const UcDungeon *failed = failure->test->dungeons->pdata[MAX (failure->number, 1) - 1];
  const UcDungeon *first =
    uc_size_count_cells (uc_dungeon_get_size (failed)) <= MAX_PROBE_CELLS ? failed : NULL;
  g_auto (Survey) plain = take_survey (examiner, make_probes (examiner, first));

  if (first == NULL || plain.n_wrong == 0)
    return FALSE;
  if ((uc_problem_fixes_a_marker (problem) || problem->trapped == NULL) && walks_outside (&plain))
    return uc_reason_add (
      reason, UC_CAUSE_WRONG_BOUNDS,
      _ ("It takes short cuts outside the dungeon. Check how it tests that a cell is inside."));
  if (plain.n_wrong < LEAST_WRONG)
    return FALSE;
  if (!uc_problem_fixes_a_marker (problem) && is_right_in_rock (examiner, first, TRUE))
    return uc_reason_add (
      reason, UC_CAUSE_WRONG_BOUNDS,
      _ ("It goes wrong at the edges: with a wall of rock all round the dungeon, it is always "
         "right. Check where it puts the first and the last cell when it reads, and how it tests "
         "that a cell is inside."));

  return is_right_in_rock (examiner, first, FALSE) &&
         uc_reason_add (
           reason, UC_CAUSE_WRONG_BOUNDS, "%s",
           problem->has_levels
             ? _ ("It is right whenever the three sides are equally long, but not here. "
                  "Somewhere it mixes up levels, rows and columns.")
             : _ ("It is right whenever the dungeon is a square, but not here. Somewhere it mixes "
                  "up rows and columns."));
}
