#include "uc-level-tab.h"

#include "uc-feedback.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

typedef struct {
  int level;
  gboolean has_start;
  gboolean has_exit;
  gboolean has_route;
  gboolean has_rocks;
  gboolean route_is_current;
  gboolean is_floor;
} Facts;

struct _UcLevelTab {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *start;
  GtkWidget *exit;
  GtkWidget *route;

  Facts facts;
};

G_DEFINE_FINAL_TYPE (UcLevelTab, uc_level_tab, GTK_TYPE_BOX)

static Facts
gather (const UcScene *scene, int level)
{
  const UcCell exit = uc_dungeon_get_marker (scene->dungeon, UC_EXIT);
  Facts facts = { level, uc_dungeon_get_marker (scene->dungeon, UC_START).level == level,
                  exit.level == level && uc_scene_shows_cell (scene, exit),
                  .route_is_current = !scene->route_is_stale,
                  .is_floor = scene->lattice.has_floors };
  const int stride = uc_lattice_get_stride (scene->lattice, UC_UP);
  guint n_runs = 0;

  if (scene->route != NULL)
    uc_route_list_runs_on (scene->route, level, &n_runs);
  facts.has_route = n_runs > 0;
  for (guint i = 0; scene->trap != NULL && i < scene->trap->rocks->len; i++)
    facts.has_rocks |=
      g_array_index (scene->trap->rocks, UcCell, i).level / stride == level / stride;
  return facts;
}

static void
describe (UcLevelTab *self, const char *title)
{
  const char *context[5] = { title };
  g_autofree char *description = NULL;
  int n_parts = 1;

  if (self->facts.has_start)
    context[n_parts++] = _ ("start");
  if (self->facts.has_exit)
    context[n_parts++] = _ ("exit");
  if (self->facts.has_rocks)
    context[n_parts] = _ ("rocks to dig");
  else if (self->facts.has_route)
    context[n_parts] = _ ("on the route");
  description = g_strjoinv (_ (", "), (char **) context);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), description);
  uc_widget_name_parent (GTK_WIDGET (self), description);
}

void
uc_level_tab_show (UcLevelTab *self, const UcScene *scene, int level)
{
  g_return_if_fail (UC_IS_LEVEL_TAB (self));

  const Facts facts = gather (scene, level);
  g_autofree char *title = NULL;

  if (memcmp (&facts, &self->facts, sizeof facts) == 0)
    return;

  self->facts = facts;
  title = uc_lattice_name_level (scene->lattice, level);
  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (self->start, facts.has_start);
  gtk_widget_set_visible (self->exit, facts.has_exit);
  /* The dot keeps its room, or the tabs would jiggle during a stroke. */
  gtk_widget_set_opacity (self->route, (facts.has_route || facts.has_rocks ? 1 : 0) *
                                         (facts.route_is_current ? 1 : 0.3));
  uc_widget_set_class (self->route, "dig", facts.has_rocks);
  describe (self, title);
}

int
uc_level_tab_get_level (UcLevelTab *self)
{
  g_return_val_if_fail (UC_IS_LEVEL_TAB (self), 0);

  return self->facts.level;
}

static void
uc_level_tab_class_init (UcLevelTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/level-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcLevelTab, title);
  gtk_widget_class_bind_template_child (widget_class, UcLevelTab, start);
  gtk_widget_class_bind_template_child (widget_class, UcLevelTab, exit);
  gtk_widget_class_bind_template_child (widget_class, UcLevelTab, route);
}

static void
uc_level_tab_init (UcLevelTab *self)
{
  self->facts.level = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
uc_level_tab_new (void)
{
  return g_object_new (UC_TYPE_LEVEL_TAB, NULL);
}
