/* The puzzles of a book, with all that its pages and its web page show of them. A sink fills it.
 * After that it is immutable, and any thread may read it. */

#pragma once

#include "uc-facts.h"
#include "uc-lattice.h"
#include "uc-route.h"
#include "uc-sink.h"
#include "uc-stair-letters.h"

enum {
  UC_BOOK_MAX_PUZZLES = 1000,
  UC_BOOK_MAX_SIDE = 100,
  UC_BOOK_MAX_CELLS = 5000000, /* Of all puzzles together. */
};

typedef enum {
  UC_PAPER_A4,
  UC_PAPER_LETTER,
} UcPaper;

#define UC_TYPE_PAPER (uc_paper_get_type ())
GType uc_paper_get_type (void);

/* The paper of the user's locale. */
UcPaper uc_paper_get_default (void);

/* How much of a book is printed. */
typedef enum {
  UC_BOOK_WHOLE,
  UC_BOOK_WORKSHEETS, /* Only the puzzles. */
  UC_BOOK_KEY,        /* Only the answers. */
} UcBookPart;

/* What the reader of a printed book fills in. */
typedef enum {
  UC_EXERCISE_ROUTE,
  UC_EXERCISE_DISTANCES, /* And the queue of a breadth-first search. It always has square cells. */
} UcExercise;

#define UC_TYPE_EXERCISE (uc_exercise_get_type ())
GType uc_exercise_get_type (void);

typedef struct {
  const char *title;
  UcPaper paper;
  gboolean has_answers;
  gboolean has_notes;
  UcBookPart part;
  const char *author; /* NULL or empty for none. */
  UcWalls walls;
  int per_page; /* 1, 2 or 4 puzzles, as far as they stay legible. With 0, two small ones share a
                   page. */
  gboolean has_name_line;
  UcExercise exercise;
  gboolean opens_in_watch; /* For a web page that has answers. */
} UcBookOptions;

typedef struct {
  UcContent *content;
  UcRoute *route;
  UcFacts *trap;           /* NULL unless it is trapped. */
  double difficulty;       /* The wrong turns that uc_rate() gives. */
  UcStairLetters *letters; /* NULL if its stairs are too many. */
} UcBookEntry;

typedef struct {
  GPtrArray *entries; /* UcBookEntry */
  int n_cells;
} UcBook;

UcBook *uc_book_new (void);
UcBook *uc_book_ref (UcBook *self);
void uc_book_unref (UcBook *self);

/* A sink that adds to @self. It refuses what is past the limits, and cannot be finished empty. */
UcSink *uc_book_open_sink (UcBook *self);

/* Whether any of its puzzles has no way out. */
gboolean uc_book_has_trap (const UcBook *self);

/* "12 puzzles". Free it. */
char *uc_book_describe (const UcBook *self);

/* The number of a puzzle and its name, or only a name that ends in that number. Free it. */
char *uc_book_get_heading (const UcBook *self, int index);

/* "Medium · 3 levels", or only what uc_lattice_describe() says. A trapped puzzle has no rating, so
 * where that must stay a secret, no puzzle of the book is @rated. Free it. */
char *uc_book_entry_describe (const UcBookEntry *entry, UcLattice lattice, gboolean rated);

/* Fails, naming the dungeon and the limit, if a side of @content is above @max_side. */
gboolean uc_book_check_sides (const UcContent *content, int max_side, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcBook, uc_book_unref)
