#include "uc-batch.h"

typedef struct {
  UcRecipe recipe;
  double moves;
} Member;

static int
compare_members (gconstpointer a, gconstpointer b)
{
  const double difference = ((const Member *) a)->moves - ((const Member *) b)->moves;

  return (difference > 0) - (difference < 0);
}

static gboolean
rate_member (Member *member, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcDungeon) dungeon = uc_generate (&member->recipe, cancellable, error);

  return dungeon != NULL && uc_rate (dungeon, &member->moves, cancellable, error);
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
      if (!rate_member (&member, cancellable, error))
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
