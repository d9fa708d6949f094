#include "uc-book.h"

#include "uc-error.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>
#include <langinfo.h>

enum { LETTER_WIDTH_IN_MILLIMETRES = 216 };

typedef struct {
  UcSink sink;
  UcBook *book;
} BookSink;

G_DEFINE_ENUM_TYPE (UcPaper, uc_paper, G_DEFINE_ENUM_VALUE (UC_PAPER_A4, "a4"),
                    G_DEFINE_ENUM_VALUE (UC_PAPER_LETTER, "letter"))

G_DEFINE_ENUM_TYPE (UcExercise, uc_exercise, G_DEFINE_ENUM_VALUE (UC_EXERCISE_ROUTE, "route"),
                    G_DEFINE_ENUM_VALUE (UC_EXERCISE_DISTANCES, "distances"))

UcPaper
uc_paper_get_default (void)
{
  /* glibc returns the number in the place of the pointer. */
  const union {
    const char *pointer;
    unsigned int number;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  return width.number == LETTER_WIDTH_IN_MILLIMETRES ? UC_PAPER_LETTER : UC_PAPER_A4;
}

static void
entry_free (gpointer data)
{
  g_autofree UcBookEntry *entry = data;

  uc_content_unref (entry->content);
  uc_route_unref (entry->route);
  g_clear_pointer (&entry->trap, uc_facts_free);
  g_clear_pointer (&entry->letters, uc_stair_letters_free);
}

UcBook *
uc_book_new (void)
{
  UcBook *self = g_atomic_rc_box_new0 (UcBook);

  self->entries = g_ptr_array_new_with_free_func (entry_free);
  return self;
}

UcBook *
uc_book_ref (UcBook *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
book_clear (gpointer data)
{
  g_ptr_array_unref (((UcBook *) data)->entries);
}

void
uc_book_unref (UcBook *self)
{
  g_atomic_rc_box_release_full (self, book_clear);
}

gboolean
uc_book_check_sides (const UcContent *content, int max_side, GError **error)
{
  const UcSize size = uc_dungeon_get_size (content->dungeon);
  g_autofree char *name = uc_text_ellipsize (content->name);
  g_autofree char *sides = uc_size_to_string (size);

  if (MAX (size.levels, MAX (size.rows, size.columns)) <= max_side)
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("this kind of book takes sides of at most %d, and “%s” is %s"), max_side, name,
               sides);
  return FALSE;
}

static gboolean
check_room (const UcBook *self, int n_cells, GError **error)
{
  g_autofree char *puzzles = uc_text_format_count (UC_BOOK_MAX_PUZZLES);
  g_autofree char *cells = uc_text_format_count (UC_BOOK_MAX_CELLS);

  if (self->entries->len < UC_BOOK_MAX_PUZZLES && self->n_cells + n_cells <= UC_BOOK_MAX_CELLS)
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("a book holds at most %s dungeons, with %s cells in all"), puzzles, cells);
  return FALSE;
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  UcBook *book = ((BookSink *) sink)->book;
  const int n_cells = uc_size_count_cells (uc_dungeon_get_size (content->dungeon));
  UcBookEntry *entry;

  if (!uc_book_check_sides (content, UC_BOOK_MAX_SIDE, error) || !check_room (book, n_cells, error))
    return FALSE;
  entry = g_new0 (UcBookEntry, 1);
  entry->content = uc_content_ref (content);
  entry->difficulty = UC_UNRATED;
  entry->route = uc_route_new (content->dungeon, solution);
  g_ptr_array_add (book->entries, entry);
  book->n_cells += n_cells;
  return TRUE;
}

static gboolean
analyze (UcBookEntry *entry, GCancellable *cancellable, GError **error)
{
  const UcDungeon *dungeon = entry->content->dungeon;

  entry->letters = uc_stair_letters_new (dungeon);
  if (uc_route_count_runs (entry->route) > 0)
    return uc_rate (dungeon, &entry->difficulty, cancellable, error);
  entry->trap = uc_facts_new (dungeon, NULL, cancellable, error);
  return entry->trap != NULL;
}

/* The slow work waits until here, so that a book past the limits is refused quickly. */
static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  const GPtrArray *entries = ((BookSink *) sink)->book->entries;

  if (entries->len == 0) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("a book needs at least one dungeon"));
    return FALSE;
  }
  for (guint i = 0; i < entries->len; i++)
    if (!analyze (entries->pdata[i], cancellable, error))
      return FALSE;
  return TRUE;
}

static void
sink_free (UcSink *sink)
{
  g_autofree BookSink *self = (BookSink *) sink;

  uc_book_unref (self->book);
}

UcSink *
uc_book_open_sink (UcBook *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  static const UcSinkKind kind = { add, finish, sink_free };

  return g_memdup2 (&(BookSink){ { &kind, TRUE }, uc_book_ref (self) }, sizeof (BookSink));
}

gboolean
uc_book_has_trap (const UcBook *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (((const UcBookEntry *) self->entries->pdata[i])->trap != NULL)
      return TRUE;
  return FALSE;
}

char *
uc_book_describe (const UcBook *self)
{
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u puzzle", "%u puzzles", self->entries->len),
    self->entries->len);
}

char *
uc_book_get_heading (const UcBook *self, int index)
{
  const UcBookEntry *entry = self->entries->pdata[index];
  g_autofree char *name = uc_text_ellipsize (entry->content->name);
  g_autofree char *ending = g_strdup_printf (" %d", index + 1);

  return g_str_has_suffix (name, ending) ? g_steal_pointer (&name)
                                         : g_strdup_printf ("%d\u2002%s", index + 1, name);
}

char *
uc_book_entry_describe (const UcBookEntry *entry, UcLattice lattice, gboolean rated)
{
  const char *rating = rated ? uc_rating_get_title (entry->difficulty) : NULL;
  g_autofree char *levels =
    uc_lattice_describe (lattice, uc_dungeon_get_size (entry->content->dungeon));

  return rating != NULL ? g_strjoin (" · ", rating, levels, NULL) : g_steal_pointer (&levels);
}
