/* Where everything goes in a printed book. The title page comes first, the puzzles follow, and the
 * answers come last. Pages count from 0. */

#pragma once

#include "uc-key.h"
#include "uc-page-writer.h"

#define UC_BOOK_MARGIN 48.0
#define UC_BOOK_GUTTER 36.0 /* Between puzzles side by side. */
#define UC_PUZZLE_HEADING_HEIGHT 54.0
#define UC_EXERCISE_HEADING_HEIGHT 28.0
#define UC_ANSWER_HEADING_HEIGHT 22.0
#define UC_BOOK_TASK_HEIGHT 22.0 /* Above the key of a page of puzzles. */
#define UC_BOOK_FOOTER_HEIGHT 12.0

/* The heading of an answer is followed by its minutes. */
#define UC_ANSWER_HEADING_STYLE ((UcTextStyle){ 1, TRUE, { 0, 0.5 } })
#define UC_ANSWER_STYLE ((UcTextStyle){ 0.95, FALSE, { 0, 0.5 } })
#define UC_ANSWER_GAP 12.0

/* A puzzle or an answer, or as many of its levels as fit on one page. */
typedef struct {
  int entry;
  gboolean is_answer;
  gboolean is_first; /* Of the blocks of its puzzle or answer. */
  int page;
  UcBox box; /* All of it, with its heading. */
  UcLevelLayout levels;
  UcPoint levels_corner;
  UcSigns signs;
  UcBox table; /* That of the queue, in the first block of an exercise on distances. */
} UcBlock;

/* The notes of a puzzle, or as many of their lines as fit on one page. */
typedef struct {
  int entry;
  int page;
  UcBox box;
  gboolean has_heading; /* They are long, and so have pages of their own. */
  PangoLayout *text;
} UcNoteBlock;

typedef struct {
  UcBook *book;
  char *title;
  char *author;
  UcPoint size; /* Of each page. */
  int n_pages;
  int first_answer_page; /* n_pages if there are no answers. */
  GArray *blocks;        /* UcBlock, in the order of pages. */
  GArray *notes;         /* UcNoteBlock. Each follows its puzzle. */
  gboolean has_cover;
  gboolean has_trap;
  gboolean has_name_line;
  gboolean asks_distances; /* Its answers are then set like its puzzles. */
} UcBookLayout;

/* @font is from uc_page_layout_new(). */
UcBookLayout *uc_book_layout_new (UcBook *book, const UcBookOptions *options, PangoLayout *font);
void uc_book_layout_free (UcBookLayout *self);

UcScene uc_book_layout_get_scene (const UcBookLayout *self, const UcBlock *block);

/* "114 steps · 228 minutes". Free it. */
char *uc_book_layout_describe_answer (const UcBookLayout *self, const UcBlock *block);

/* Those of the blocks from page @first to page @last. */
UcSigns uc_book_layout_find_signs (const UcBookLayout *self, int first, int last);

static inline const UcBookEntry *
uc_book_layout_get_entry (const UcBookLayout *self, const UcBlock *block)
{
  return self->book->entries->pdata[block->entry];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcBookLayout, uc_book_layout_free)
