#include "uc-batch.h"

#include "uc-error.h"

enum { LEAST_SIDE = 9, GROWTH_PERCENT = 25 };

typedef struct {
  UcRecipe recipe;
  double turns;
} Member;

static int
compare_members (gconstpointer first, gconstpointer second)
{
  const Member *a = first;
  const Member *b = second;
  const int harder =
    (int) uc_difficulty_for_turns (a->turns) - (int) uc_difficulty_for_turns (b->turns);
  const int larger = uc_size_count_cells (a->recipe.size) - uc_size_count_cells (b->recipe.size);

  if (harder != 0 || larger != 0)
    return harder != 0 ? harder : larger;
  return (a->turns > b->turns) - (a->turns < b->turns);
}

/* From about half of @side at 0 percent to all of it at 100, by steps of two cells. */
static int
grow_side (int side, int least, int percent)
{
  const int first = MIN (MAX (side / 2, least), side);

  return side - (side - first) * (100 - percent) / 200 * 2;
}

/* A member that its size cannot hold grows until it can. */
static gboolean
try_member (Member *member, int percent, GCancellable *cancellable, GError **error)
{
  const UcSize full = member->recipe.size;

  for (;; percent = MIN (percent + GROWTH_PERCENT, 100)) {
    g_autoptr (GError) failure = NULL;
    g_autoptr (UcDungeon) dungeon = NULL;

    member->recipe.size =
      (UcSize){ grow_side (full.levels, 1, percent), grow_side (full.rows, LEAST_SIDE, percent),
                grow_side (full.columns, LEAST_SIDE, percent) };
    dungeon = uc_generate (&member->recipe, cancellable, &failure);
    if (dungeon != NULL)
      return uc_rate (dungeon, &member->turns, cancellable, error);
    if (percent == 100 || !g_error_matches (failure, UC_ERROR, UC_ERROR_INVALID)) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  }
}

GArray *
uc_batch_list_recipes (const UcBatch *batch, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (Member));
  GArray *recipes;

  for (int i = 0; i < batch->count; i++) {
    Member member = { batch->recipe };

    member.recipe.seed += i;
    if (batch->rises) {
      member.recipe.difficulty = (2 * i + 1) * UC_N_DIFFICULTIES / (2 * batch->count);
      if (!try_member (&member, batch->count > 1 ? 100 * i / (batch->count - 1) : 100, cancellable,
                       error))
        return NULL;
    }
    g_array_append_val (members, member);
  }
  g_array_sort (members, compare_members);

  recipes = g_array_new (FALSE, FALSE, sizeof (UcRecipe));
  for (guint i = 0; i < members->len; i++)
    g_array_append_val (recipes, g_array_index (members, Member, i).recipe);
  return recipes;
}
