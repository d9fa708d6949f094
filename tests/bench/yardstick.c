/* Yardstick: a tuned one-directional BFS. Streamed input, one byte a cell inside a rock border,
 * a ring queue, and the path walked back. Reads canonical judge input on stdin; checks nothing. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FLOOR = '.', ROCK = '#', CHUNK = 1 << 16, SLACK = 1 << 12 };

static char buffer[CHUNK + SLACK], *next = buffer, *end = buffer;

static inline void
fill (long wanted)
{
  if (end - next >= wanted)
    return;
  long kept = end - next, got;
  memmove (buffer, next, kept);
  next = buffer;
  end = buffer + kept;
  while (end - next < wanted && (got = read (0, end, CHUNK - (end - buffer))) > 0)
    end += got;
  *end = '\0';
}

static long
read_number (void)
{
  fill (32);
  return strtol (next, &next, 10);
}

/* Copies in 32-byte blocks, so the border after each row is rewritten behind the copy. */
static void
read_cells (char *grid, long levels, long rows, long columns)
{
  long row_step = columns + 1, level_step = row_step * (rows + 1);

  memset (grid, ROCK, level_step);
  grid += level_step;
  for (long level = 0; level < levels; level++) {
    for (long row = 0; row < rows; row++, grid += row_step) {
      fill (columns + 4);
      while (*next == '\n')
        next++;
      for (long column = 0; column < columns; column += 32)
        memcpy (grid + column, next + column, 32);
      grid[columns] = ROCK;
      next += columns;
    }
    memset (grid, ROCK, row_step);
    grid += row_step;
  }
  memset (grid, ROCK, level_step);
}

/* A visited cell holds the index of the move that reached it. */
static long
escape (char *restrict grid, uint32_t *restrict ring, size_t mask, const long moves[6], long start,
        long exit)
{
  size_t head = 0, tail = 0;
  long minutes = 0;

  grid[exit] = FLOOR;
  ring[tail++] = start;
  while (head < tail && grid[exit] == FLOOR) {
    long at = ring[head++ & mask];
#pragma GCC unroll 6
    for (int i = 0; i < 6; i++)
      if (grid[at + moves[i]] == FLOOR) {
        grid[at + moves[i]] = i;
        ring[tail++ & mask] = at + moves[i];
      }
    if (tail - head > mask)
      abort ();
  }
  if (grid[exit] == FLOOR)
    return -1;
  for (long at = exit; at != start; at -= moves[(int) grid[at]])
    minutes++;
  return minutes;
}

int
main (void)
{
  char *grid = malloc (1 << 28);
  uint32_t *ring = malloc (sizeof *ring << 20);

  for (long levels; (levels = read_number ()) > 0;) {
    long rows = read_number (), columns = read_number ();
    long row_step = columns + 1, level_step = row_step * (rows + 1),
         size = level_step * (levels + 2);
    const long moves[6] = { 1, -1, row_step, -row_step, level_step, -level_step };
    size_t mask = (size < 1 << 16 ? 1 << 13 : size < 1 << 25 ? 1 << 18 : 1 << 20) - 1;

    read_cells (grid, levels, rows, columns);
    long start = (char *) memchr (grid, 'S', size) - grid,
         exit = (char *) memchr (grid, 'E', size) - grid;
    long minutes = escape (grid, ring, mask, moves, start, exit);
    if (minutes < 0)
      puts ("Trapped!");
    else
      printf ("Escaped in %ld minute(s).\n", minutes);
  }
  return 0;
}
