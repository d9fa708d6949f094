#include "uc-facts.h"

#include "uc-flood.h"
#include "uc-text.h"
#include "uc-tunnel.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static gboolean
explain_trap (UcFacts *self, GCancellable *cancellable, GError **error)
{
  UcFlood flood;

  if (!uc_flood (self->dungeon, UC_EXIT, &flood, cancellable, error))
    return FALSE;
  self->exit_side = uc_region_new_floor (self->dungeon, flood.unreached);
  self->n_exit_side = uc_region_count (self->exit_side);
  g_free (flood.unreached);

  self->rocks = uc_tunnel_find (self->dungeon, cancellable, error);
  return self->rocks != NULL;
}

UcFacts *
uc_facts_new (const UcDungeon *dungeon, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcFacts) self = g_new0 (UcFacts, 1);
  g_autoptr (UcRegion) floor = uc_region_new_floor (dungeon, NULL);
  UcFlood flood;

  self->dungeon = uc_dungeon_ref (dungeon);
  if (!uc_flood (dungeon, UC_START, &flood, cancellable, error))
    return NULL;
  self->unreachable = flood.unreached;
  self->n_floor = uc_region_count (floor);
  self->n_reachable = self->n_floor - uc_region_count (self->unreachable);
  self->n_routes = fmin (flood.n_routes, G_MAXDOUBLE);

  if (!uc_facts_is_trapped (self))
    self->rocks = g_array_new (FALSE, FALSE, sizeof (UcCell));
  else if (!explain_trap (self, cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
uc_facts_free (UcFacts *self)
{
  uc_dungeon_unref (self->dungeon);
  g_free (self->unreachable);
  g_free (self->exit_side);
  g_clear_pointer (&self->rocks, g_array_unref);
  g_free (self);
}

UcDungeon *
uc_facts_fill_unreachable (const UcFacts *self)
{
  g_autoptr (UcRegion) reachable = uc_region_new_floor (self->dungeon, self->unreachable);

  if (self->exit_side != NULL)
    uc_region_add (reachable, self->exit_side);
  return uc_region_to_dungeon (reachable, uc_dungeon_get_marker (self->dungeon, UC_START),
                               uc_dungeon_get_marker (self->dungeon, UC_EXIT));
}

/* "3.05 × 10³⁹" */
static char *
format_power (double number)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *plain = g_strdup_printf ("%.2e", number);
  g_auto (GStrv) parts = g_strsplit (plain, "e+", 2);
  GString *text = g_string_append (g_string_new (parts[0]), " × 10");

  for (const char *digit = parts[1]; *digit != '\0'; digit++)
    g_string_append (text, raised[g_ascii_digit_value (*digit)]);
  return g_string_free (text, FALSE);
}

char *
uc_facts_describe_routes (const UcFacts *self)
{
  g_autofree char *power = NULL;

  if (self->n_routes == 1)
    return g_strdup (_ ("1 (unique)"));
  if (self->n_routes <= UC_MAX_EXACT_ROUTES)
    return uc_text_format_count ((gint64) self->n_routes);
  if (self->n_routes == G_MAXDOUBLE)
    return g_strdup (_ ("over 10³⁰⁸"));
  power = format_power (self->n_routes);
  return g_strdup_printf (_ ("about %s"), power);
}
