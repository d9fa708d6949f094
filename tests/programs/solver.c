/* A student's breadth-first search. It is right as it stands, and makes one mistake if MISTAKE is
 * defined as one of the names below. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum {
  NONE,
  OVERWRITES_ANSWER,
  SAYS_ONE_MINUTE,
  FORBIDS_RARE_MOVE,
  SHORT_RING_QUEUE,
  SEARCHES_VISITED_LIST,
  READS_BEFORE_BOUNDS,
  CLEARS_PART,
  DEPTH_FIRST,
  MARKS_WHEN_LEAVING,
  BACKTRACKS,
  KEEPS_QUEUE,
  EXIT_IS_NO_FLOOR,
  WRAPS_ROWS,
  HOARDS_MEMORY,
  PRINTS_FOR_EVER,
  SLEEPS,
  OPENS_FILES,
  OPENS_OTHER_FILE,
  NEVER_GOES_WEST,
  COUNTS_CELLS,
  SWAPS_SIDES,
  PRINTS_DEBUG,
  PRINTS_NO_TRAP,
  FORBIDS_TINY_MOVE,
  SHORT_QUEUE,
  READS_HARMLESSLY,
  KEEPS_ANSWERS,
  STOPS_AFTER_ONE,
  KEEPS_QUEUE_AND_MISSES_WEST,
  READS_LINE_ENDS,
} Mistake;

#ifndef MISTAKE
#define MISTAKE NONE
#endif

enum { SIDE = 30, QUEUE_SIZE = 1 << 20, HOARD_SIZE = 100 << 20, TRAPPED = -1 };

typedef struct {
  int level;
  int row;
  int column;
  int minutes;
} Step;

static const Mistake mistake = MISTAKE;
static const Step moves[] = { { 0, -1, 0 }, { 0, 1, 0 }, { 0, 0, 1 },
                              { 0, 0, -1 }, { 1, 0, 0 }, { -1, 0, 0 } };

static int levels;
static int rows;
static int columns;
static char *grid[SIDE + 2];
static char seen[SIDE][SIDE][SIDE];
static Step queue[QUEUE_SIZE];
static volatile struct {
  char before[SIDE];
  char cells[SIDE];

} tally;
static volatile Step short_queue[1000];
static int head;
static int tail;

static char *
cell_at (Step step)
{
  return &grid[step.level + 1][step.row * columns + step.column];
}

static int
is_seen (Step step)
{
  for (int i = 0; mistake == SEARCHES_VISITED_LIST && i < tail; i++)
    if (queue[i].level == step.level && queue[i].row == step.row && queue[i].column == step.column)
      return 1;
  return seen[step.level][step.row][step.column];
}

/* Tells whether the move leads to floor that has not been seen. */
static int
take_move (Step from, int move, Step *to)
{
  *to = (Step){ from.level + moves[move].level, from.row + moves[move].row,
                from.column + moves[move].column, from.minutes + 1 };
  if (mistake == WRAPS_ROWS && to->column == columns)
    *to = (Step){ to->level, to->row + 1, 0, to->minutes };
  if (mistake == READS_BEFORE_BOUNDS && *cell_at (*to) == '#')
    return 0;
  if (mistake == FORBIDS_RARE_MOVE && move == 5 && from.level == 2 && from.column == 3)
    return 0;
  if (mistake == FORBIDS_TINY_MOVE && move == 0 && levels == 2 && rows == 2 && columns == 2 &&
      *cell_at (from) == 'S' && *cell_at ((Step){ 0 }) == '#' && *cell_at (*to) == 'E' &&
      *cell_at ((Step){ 1, 1, 1 }) == '#')
    return 0;
  if (((mistake == NEVER_GOES_WEST || mistake == KEEPS_QUEUE_AND_MISSES_WEST) && move == 3) ||
      (mistake == SWAPS_SIDES && to->column >= rows) ||
      (mistake == READS_HARMLESSLY && tally.cells[to->column % SIDE] != 0))
    return 0;
  if (to->level < 0 || to->level >= levels || to->row < 0 || to->row >= rows || to->column < 0 ||
      to->column >= columns)
    return 0;
  return (mistake == EXIT_IS_NO_FLOOR ? *cell_at (*to) == '.' : *cell_at (*to) != '#') &&
         !is_seen (*to);
}

static int
search_depth_first (Step from)
{
  int best = TRAPPED;
  Step to;

  if (*cell_at (from) == 'E')
    return from.minutes;
  seen[from.level][from.row][from.column] = 1;
  for (int move = 0; move < 6 && (best == TRAPPED || mistake == BACKTRACKS); move++) {
    const int minutes = take_move (from, move, &to) ? search_depth_first (to) : TRAPPED;

    if (minutes != TRAPPED && (best == TRAPPED || minutes < best))
      best = minutes;
  }
  seen[from.level][from.row][from.column] = (char) (mistake != BACKTRACKS);
  return best;
}

static int
search_breadth_first (Step start)
{
  const int size = mistake == SHORT_RING_QUEUE ? 1000 : QUEUE_SIZE;
  int answer = TRAPPED;
  Step to;

  if (mistake != KEEPS_QUEUE && mistake != KEEPS_QUEUE_AND_MISSES_WEST)
    head = tail = 0;
  queue[tail++ % size] = start;
  seen[start.level][start.row][start.column] = 1;
  while (head < tail) {
    const Step from = queue[head++ % size];

    if (*cell_at (from) == 'E')
      return from.minutes;
    seen[from.level][from.row][from.column] = 1;
    for (int move = 0; move < 6; move++) {
      if (!take_move (from, move, &to))
        continue;
      if (mistake == OVERWRITES_ANSWER && *cell_at (to) == 'E') {
        answer = to.minutes;
        continue;
      }
      seen[to.level][to.row][to.column] = (char) (mistake != MARKS_WHEN_LEAVING);
      if (mistake == SHORT_QUEUE)
        short_queue[tail < 1010 ? tail : 1 << 27] = to;
      queue[tail++ % size] = to;
    }
  }
  return answer;
}

static Step
read_dungeon (void)
{
  static char cells[SIDE][SIDE * SIDE];
  Step start = { 0 };

  for (int level = 0; level < levels; level++) {
    grid[level + 1] = cells[level];
    for (int i = 0; i < rows * columns &&
                    scanf (mistake == READS_LINE_ENDS ? "%c" : " %c", &cells[level][i]) == 1;
         i++)
      if (cells[level][i] == 'S')
        start = (Step){ level, i / columns, i % columns };
  }
  return start;
}

static void
misbehave (void)
{
  volatile char *hoard = mistake == HOARDS_MEMORY ? malloc (HOARD_SIZE) : NULL;

  for (size_t i = 0; hoard != NULL && i < HOARD_SIZE; i += 4096)
    hoard[i] = 1;
  for (int i = 0; mistake == PRINTS_FOR_EVER && i < 10000000; i++)
    puts ("Trapped!");
  if (mistake == SLEEPS)
    sleep (20);
  if (mistake == PRINTS_DEBUG)
    puts ("1");
  if ((mistake == OPENS_FILES || mistake == OPENS_OTHER_FILE) &&
      (freopen (mistake == OPENS_FILES ? "dungeon.in" : "dungoen.in", "r", stdin) == NULL ||
       freopen ("dungeon.out", "w", stdout) == NULL))
    exit (EXIT_FAILURE);
}

int
main (void)
{
  int n_answers = 0;

  misbehave ();
  while (scanf ("%d %d %d", &levels, &rows, &columns) == 3 && levels > 0) {
    const Step start = read_dungeon ();
    int minutes;

    memset (seen, 0, mistake == CLEARS_PART ? sizeof seen[0] : sizeof seen);
    minutes = mistake == DEPTH_FIRST || mistake == BACKTRACKS ? search_depth_first (start)
                                                              : search_breadth_first (start);
    if (mistake == KEEPS_ANSWERS && ++n_answers > 1000)
      abort ();
    if (minutes == TRAPPED)
      fputs (mistake == PRINTS_NO_TRAP ? "" : "Trapped!\n", stdout);
    else if (mistake == SAYS_ONE_MINUTE && minutes == 1)
      puts ("Escaped in 1 minute.");
    else
      printf ("Escaped in %d minute(s).\n", minutes + (mistake == COUNTS_CELLS));
    if (mistake == STOPS_AFTER_ONE)
      break;
  }
  return EXIT_SUCCESS;
}
