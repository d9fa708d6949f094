#include "uc-method.h"

#include <glib/gi18n-lib.h>

G_DEFINE_ENUM_TYPE (UcMethod, uc_method, G_DEFINE_ENUM_VALUE (UC_BREADTH_FIRST, "breadth-first"),
                    G_DEFINE_ENUM_VALUE (UC_BIDIRECTIONAL, "bidirectional"),
                    G_DEFINE_ENUM_VALUE (UC_DEPTH_FIRST, "depth-first"),
                    G_DEFINE_ENUM_VALUE (UC_BACKTRACKING, "backtracking"),
                    G_DEFINE_ENUM_VALUE (UC_LATE_MARKING, "late-marking"))

const char *
uc_method_get_name (UcMethod method)
{
  static const char *const names[UC_N_METHODS] = { N_ ("BFS"), N_ ("Bidirectional BFS"), N_ ("DFS"),
                                                   N_ ("Backtracking"), N_ ("Late-Marking BFS") };

  return _ (names[method]);
}

char *
uc_order_to_letters (UcOrder order)
{
  char *letters = g_malloc0 (UC_N_DIRECTIONS + 1);

  for (int i = 0; i < UC_N_DIRECTIONS; i++)
    letters[i] = uc_direction_get_letter (order.directions[i]);
  return letters;
}

UcOrder
uc_order_from_letters (const char *letters)
{
  UcOrder order = UC_ORDER_DEFAULT;

  if (letters == NULL || strlen (letters) != UC_N_DIRECTIONS)
    return order;
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
    const char *found = strchr (letters, uc_direction_get_letter (direction));

    if (found == NULL)
      return UC_ORDER_DEFAULT;
    order.directions[found - letters] = direction;
  }
  return order;
}

char *
uc_order_describe (UcOrder order, UcSize size)
{
  static const char *const words[UC_N_DIRECTIONS] = { N_ ("north"), N_ ("south"), N_ ("east"),
                                                      N_ ("west"),  N_ ("up"),    N_ ("down") };
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = 0; i < UC_N_DIRECTIONS; i++)
    if (size.levels > 1 || !uc_direction_is_vertical (order.directions[i]))
      g_string_append_printf (list, "%s%s", list->len > 0 ? _ (", ") : "",
                              _ (words[order.directions[i]]));
  return g_strdup_printf (_ ("Neighbors are tried %s"), list->str);
}
