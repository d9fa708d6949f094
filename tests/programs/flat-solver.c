/* A student's breadth-first search for the flat problem whose number is PROBLEM. It is right as it
 * stands, and makes one mistake if MISTAKE is defined as one of the names below. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
  NONE,
  NEVER_GOES_NORTH,
  NEVER_GOES_EAST,
  GOES_DIAGONALLY,
  DEPTH_FIRST,
  BACKTRACKS,
  MARKS_WHEN_LEAVING,
  NEVER_MARKS,
  KEEPS_MARKS,
  ONE_TOO_MANY,
  ALL_ONE_TOO_MANY,
  ONE_TOO_FEW,
  SWAPS_SIDES,
  WALKS_OUTSIDE,
  SHORT_QUEUE,
  RESCANS_GRID,
  OTHER_TRAPPED,
  NO_LINE_END,
  PRINTS_DEBUG,
  OPENS_OTHER_FILE,
  READS_LINE_ENDS,
} Mistake;

#ifndef PROBLEM
#define PROBLEM 1256
#endif
#ifndef MISTAKE
#define MISTAKE NONE
#endif

enum { SIDE = 202, QUEUE_SIZE = 1 << 24, TRAPPED = -1 };

typedef struct {
  int row;
  int column;
  int moves;
} Step;

static const int problem = PROBLEM;
static const Mistake mistake = MISTAKE;
static const Step moves[] = { { -1, 0 }, { 1, 0 }, { 0, 1 }, { 0, -1 } };

static int rows;
static int columns;
static Step goal;
static char grid[SIDE][SIDE];
static char seen[SIDE][SIDE];
static Step queue[QUEUE_SIZE];
static volatile Step short_queue[100];

/* Rows and columns count from 1. Tells whether the move leads to floor that has not been seen. */
static int
take_move (Step from, int move, Step *to)
{
  const int least = mistake == WALKS_OUTSIDE ? 0 : 1;

  *to = (Step){ from.row + moves[move].row, from.column + moves[move].column, from.moves + 1 };
  if (mistake == GOES_DIAGONALLY && move == 0)
    to->column--;
  if ((mistake == NEVER_GOES_NORTH && move == 0) || (mistake == NEVER_GOES_EAST && move == 2))
    return 0;
  return to->row >= least && to->row <= rows && to->column >= least &&
         to->column <= (mistake == SWAPS_SIDES ? rows : columns) &&
         grid[to->row][to->column] != '#' && !seen[to->row][to->column];
}

static int
search_depth_first (Step from)
{
  int best = TRAPPED;
  Step to;

  if (from.row == goal.row && from.column == goal.column)
    return from.moves;
  seen[from.row][from.column] = 1;
  for (int move = 0; move < 4 && (best == TRAPPED || mistake == BACKTRACKS); move++) {
    const int found = take_move (from, move, &to) ? search_depth_first (to) : TRAPPED;

    if (found != TRAPPED && (best == TRAPPED || found < best))
      best = found;
  }
  seen[from.row][from.column] = (char) (mistake != BACKTRACKS);
  return best;
}

static int
search_breadth_first (Step start)
{
  int tail = 0;
  Step to;

  queue[tail++] = start;
  for (int head = 0; head < tail; head++) {
    const Step from = queue[head];

    if (from.row == goal.row && from.column == goal.column)
      return from.moves;
    seen[from.row][from.column] = (char) (mistake != NEVER_MARKS);
    for (int i = 0; mistake == RESCANS_GRID && i < rows * columns; i++)
      short_queue[0].moves += seen[i / columns][i % columns];
    for (int move = 0; move < 4; move++) {
      if (!take_move (from, move, &to))
        continue;
      seen[to.row][to.column] = (char) (mistake != MARKS_WHEN_LEAVING && mistake != NEVER_MARKS);
      if (mistake == SHORT_QUEUE)
        short_queue[tail < 110 ? tail : 1 << 27] = to;
      queue[tail++] = to;
    }
  }
  return TRAPPED;
}

static Step
read_maze (void)
{
  Step start = { 1, 1 };

  goal = (Step){ rows, columns };
  memset (grid, 0, sizeof grid);
  for (int i = 0; i < rows * columns; i++) {
    const Step here = { 1 + i / columns, 1 + i % columns };
    char *cell = &grid[here.row][here.column];

    if (scanf (mistake == READS_LINE_ENDS ? "%c" : " %c", cell) == 1 &&
        strchr ("S@", *cell) != NULL)
      start = here;
    else if (strchr ("ET*", *cell) != NULL)
      goal = here;
  }
  return start;
}

static void
answer (Step start)
{
  const int found = mistake == DEPTH_FIRST || mistake == BACKTRACKS ? search_depth_first (start)
                                                                    : search_breadth_first (start);

  if (mistake == PRINTS_DEBUG)
    printf ("rows=%d\n", rows);
  if (mistake == ALL_ONE_TOO_MANY)
    printf ("%d", found + 1);
  else if (found != TRAPPED)
    printf ("%d", found + (problem == 1252) + (mistake == ONE_TOO_MANY) - (mistake == ONE_TOO_FEW));
  else if (problem == 1251 || problem == 1256)
    fputs ((problem == 1251) != (mistake == OTHER_TRAPPED) ? "-1" : "oop!", stdout);
  if (mistake != NO_LINE_END)
    putchar ('\n');
}

int
main (void)
{
  int n_cases = problem == 1251 ? -1 : 1;

  if (mistake == OPENS_OTHER_FILE && freopen ("maze.in", "r", stdin) == NULL)
    return EXIT_FAILURE;
  if (problem == 1256 && scanf ("%d", &n_cases) != 1)
    return EXIT_FAILURE;
  while (n_cases-- != 0 && scanf ("%d %d", &rows, &columns) == 2 && rows > 0) {
    if (mistake != KEEPS_MARKS)
      memset (seen, 0, sizeof seen);
    answer (read_maze ());
  }
  return EXIT_SUCCESS;
}
