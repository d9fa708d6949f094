#include "uc-difficulty.h"

#include "uc-distances.h"
#include "uc-enum.h"
#include "uc-frontier.h"
#include "uc-padded-floor.h"
#include "uc-random.h"

#include <glib/gi18n-lib.h>

enum {
  FREE_TURNS = 2,
  NEARER_ODDS = 2,           /* For a way towards the goal, against 1 for any other. */
  CELLS_FOR_WALKS = 1 << 20, /* The walks from one end see about as many, if they are over one. */
  NONE = -1,
};

/* A cell that the explorer has seen. It comes after the one that it was seen from. */
typedef struct {
  UcCellKey key;
  int from;
  union {
    int next;    /* During the walk: the next that waits at the same distance from the goal. */
    int n_turns; /* Afterwards: those since the false way began. */
  };
  guint8 direction;
  guint8 is_turn; /* The move to it went around a corner of rock. */
  guint8 is_entered;
  guint8 is_on_way;
} Sight;

typedef struct {
  UcPaddedFloor *floor;
  UcPaddedFloor *unseen;
  guint steps[UC_N_DIRECTIONS];
  UcCell goal;
  Sight *sights;
  int n_sights;
  int *waiting; /* For each distance from the goal, the latest sight that waits there. */
  int n_distances;
  int nearest; /* Nothing waits at a lower distance. */
  guint64 random_state;
} Explorer;

G_DEFINE_ENUM_TYPE (UcDifficulty, uc_difficulty, G_DEFINE_ENUM_VALUE (UC_DIFFICULTY_EASY, "easy"),
                    G_DEFINE_ENUM_VALUE (UC_DIFFICULTY_MEDIUM, "medium"),
                    G_DEFINE_ENUM_VALUE (UC_DIFFICULTY_HARD, "hard"))

static inline gboolean
contains (const UcPaddedFloor *floor, guint bit)
{
  return uc_bits_get (floor->bits, (int) bit);
}

static inline int
measure (const Explorer *self, int sight)
{
  return uc_cell_measure_distance (uc_cell_from_key (self->sights[sight].key), self->goal);
}

/* Whether rock hides the cells that lie from @bit in two directions from each other. A lone rock,
 * with floor all around it, hides nothing. */
static inline gboolean
has_corner (const Explorer *self, guint bit, UcDirection first, UcDirection second)
{
  const UcPaddedFloor *floor = self->floor;
  const guint a = self->steps[first];
  const guint b = self->steps[second];
  const guint corner = bit + a + b;

  return !contains (floor, corner) &&
         !(contains (floor, corner + a) && contains (floor, corner + b) &&
           contains (floor, corner + a + b) && contains (floor, corner + a - b) &&
           contains (floor, corner - a + b));
}

/* Whether one of the sights from @first on, all seen from @bit, has no corner between it and
 * another way. */
static gboolean
is_in_the_open (const Explorer *self, guint bit, int first)
{
  for (int a = first; a < self->n_sights; a++)
    for (UcDirection b = UC_NORTH; b <= UC_DOWN; b++)
      if (b / 2 != self->sights[a].direction / 2U && contains (self->floor, bit + self->steps[b]) &&
          !has_corner (self, bit, self->sights[a].direction, b))
        return TRUE;
  return FALSE;
}

/* Adds the unseen neighbours of a sight. */
static inline void
look_around (Explorer *self, int here, UcCell cell, guint bit)
{
  const UcDirection came = self->sights[here].direction;

#pragma GCC unroll 6
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
    const guint next = bit + self->steps[direction];

    if (!contains (self->unseen, next))
      continue;
    uc_bits_set (self->unseen->bits, (int) next, FALSE);
    self->sights[self->n_sights++] =
      (Sight){ uc_cell_to_key (uc_cell_move (cell, direction, 1)), here, .direction = direction,
               .is_turn = here > 0 && direction != came &&
                          has_corner (self, bit, direction, uc_direction_reverse (came)) };
  }
}

static int
guess (Explorer *self, int here, int first)
{
  int chosen = first;

  for (int i = first, total = 0; self->n_sights - first > 1 && i < self->n_sights; i++) {
    const int odds = measure (self, i) < measure (self, here) ? NEARER_ODDS : 1;

    total += odds;
    if (uc_random_draw (&self->random_state, total) < odds)
      chosen = i;
  }
  return chosen;
}

static int
take_nearest (Explorer *self)
{
  int sight;

  while (self->nearest < self->n_distances && self->waiting[self->nearest] == NONE)
    self->nearest++;
  if (self->nearest == self->n_distances)
    return NONE;
  sight = self->waiting[self->nearest];
  self->waiting[self->nearest] = self->sights[sight].next;
  return sight;
}

/* Enters a sight, and gives the one to enter next: the goal if it is there, and NONE if no way is
 * left. */
static int
go_on (Explorer *self, int here)
{
  const UcCell cell = uc_cell_from_key (self->sights[here].key);
  const guint bit = uc_padded_floor_locate (self->floor, cell);
  const int first = self->n_sights;
  int chosen = NONE;

  self->sights[here].is_entered = TRUE;
  look_around (self, here, cell, bit);
  if (self->n_sights > first && uc_cell_measure_distance (cell, self->goal) > 1 &&
      !is_in_the_open (self, bit, first))
    chosen = guess (self, here, first);
  for (int i = first; i < self->n_sights; i++) {
    if (i != chosen) {
      const int distance = measure (self, i);

      self->sights[i].next = self->waiting[distance];
      self->waiting[distance] = i;
      self->nearest = MIN (self->nearest, distance);
    }
  }
  return chosen != NONE ? chosen : take_nearest (self);
}

/* @end is the goal's sight, or NONE. It also makes all cells unseen again. */
static int
count_wrong_turns (Explorer *self, int end)
{
  int n_wrong = 0;

  for (int i = end; i != NONE; i = self->sights[i].from)
    self->sights[i].is_on_way = TRUE;
  for (int i = 0; i < self->n_sights; i++) {
    Sight *sight = &self->sights[i];

    sight->n_turns =
      i == 0 || sight->is_on_way ? 0 : self->sights[sight->from].n_turns + sight->is_turn;
    n_wrong += sight->is_entered && sight->is_turn && sight->n_turns > FREE_TURNS;
    uc_bits_set (self->unseen->bits,
                 (int) uc_padded_floor_locate (self->floor, uc_cell_from_key (sight->key)), TRUE);
  }
  return n_wrong;
}

/* Adds to @n_wrong. FALSE if there is no way to the goal. */
static gboolean
walk (Explorer *self, UcCell start, gint64 *n_wrong)
{
  const UcCellKey goal = uc_cell_to_key (self->goal);
  int here = 0;

  for (self->nearest = 0; self->nearest < self->n_distances; self->nearest++)
    self->waiting[self->nearest] = NONE;
  self->sights[0] = (Sight){ uc_cell_to_key (start), NONE };
  self->n_sights = 1;
  uc_bits_set (self->unseen->bits, (int) uc_padded_floor_locate (self->floor, start), FALSE);
  while (here != NONE && self->sights[here].key != goal)
    here = go_on (self, here);
  *n_wrong += count_wrong_turns (self, here);
  return here != NONE;
}

/* The mean of the walks from one marker, or UC_UNRATED if it is trapped and that @tells. */
static double
explore (Explorer *self, const UcDungeon *dungeon, UcMarker from, gboolean tells,
         GCancellable *cancellable)
{
  gint64 n_seen = 0;
  gint64 n_wrong = 0;
  int n_walks = 0;

  self->goal = uc_dungeon_get_marker (dungeon, uc_marker_get_other (from));
  self->random_state = 0;
  /* Their number doubles, so that it divides UC_MOST_WALKS. */
  for (int wanted = 1; wanted <= UC_MOST_WALKS && 2 * n_seen < CELLS_FOR_WALKS; wanted *= 2) {
    for (; n_walks < wanted && !g_cancellable_is_cancelled (cancellable); n_walks++) {
      if (!walk (self, uc_dungeon_get_marker (dungeon, from), &n_wrong))
        return tells ? UC_UNRATED : (double) n_wrong;
      n_seen += self->n_sights;
    }
  }
  return (double) n_wrong / MAX (n_walks, 1);
}

static double
rate (const UcDungeon *dungeon, gboolean tells_trap, GCancellable *cancellable)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const int n_distances = size.levels + size.rows + size.columns;
  g_autoptr (UcPaddedFloor) floor = NULL;
  g_autoptr (UcPaddedFloor) unseen = NULL;
  g_autofree Sight *sights = NULL;
  g_autofree int *waiting = NULL;
  Explorer self = { .n_distances = n_distances };
  double from_start;
  double from_exit;

  if (uc_size_count_cells (size) > UC_MAX_CELLS_MEASURED)
    return UC_UNRATED;
  self.floor = floor = uc_padded_floor_new (dungeon);
  self.unseen = unseen = uc_padded_floor_new (dungeon);
  self.sights = sights = g_new (Sight, uc_size_count_cells (size));
  self.waiting = waiting = g_new (int, n_distances);
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++)
    self.steps[direction] = uc_padded_floor_get_step (floor, direction);

  from_start = explore (&self, dungeon, UC_START, tells_trap, cancellable);
  from_exit = from_start > 0 ? explore (&self, dungeon, UC_EXIT, tells_trap, cancellable) : 0;
  return MIN (from_start, from_exit);
}

gboolean
uc_rate (const UcDungeon *dungeon, double *turns, GCancellable *cancellable, GError **error)
{
  *turns = rate (dungeon, TRUE, cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

gboolean
uc_rate_blindly (const UcDungeon *dungeon, double *turns, GCancellable *cancellable, GError **error)
{
  *turns = rate (dungeon, FALSE, cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

int
uc_difficulty_get_least_turns (int difficulty)
{
  static const int least[UC_N_DIFFICULTIES + 1] = { 0, 6, 18, G_MAXINT };

  return least[difficulty];
}

UcDifficulty
uc_difficulty_for_turns (double turns)
{
  UcDifficulty difficulty = UC_DIFFICULTY_EASY;

  while (difficulty < UC_DIFFICULTY_HARD &&
         turns >= uc_difficulty_get_least_turns ((int) difficulty + 1))
    difficulty++;
  return difficulty;
}

const char *
uc_rating_get_title (double turns)
{
  static const char *const titles[UC_N_DIFFICULTIES] = { N_ ("Easy"), N_ ("Medium"), N_ ("Hard") };

  return turns != UC_UNRATED ? _ (titles[uc_difficulty_for_turns (turns)]) : NULL;
}

const char *
uc_rating_get_name (double turns)
{
  return turns != UC_UNRATED
           ? uc_enum_get_nick (UC_TYPE_DIFFICULTY, (int) uc_difficulty_for_turns (turns))
           : NULL;
}
