#include "uc-level-tab.h"

#include "uc-feedback.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

typedef struct {
  int level;
  gboolean has_start;
  gboolean has_exit;
  gboolean has_route;
  gboolean route_is_current;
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
gather (UcDocument *document, int level)
{
  const UcDungeon *dungeon = uc_document_get_dungeon (document);
  UcRouter *router = uc_document_get_router (document);
  guint n_runs = 0;

  if (uc_router_get_route (router) != NULL)
    uc_route_list_runs_on (uc_router_get_route (router), level, &n_runs);
  return (Facts){ level, uc_dungeon_get_marker (dungeon, UC_START).level == level,
                  uc_dungeon_get_marker (dungeon, UC_EXIT).level == level, n_runs > 0,
                  uc_router_is_current (router) };
}

static void
describe (UcLevelTab *self, const char *title)
{
  const char *parts[5] = { title };
  g_autofree char *description = NULL;
  int n_parts = 1;

  if (self->facts.has_start)
    parts[n_parts++] = _ ("start");
  if (self->facts.has_exit)
    parts[n_parts++] = _ ("exit");
  if (self->facts.has_route)
    parts[n_parts] = _ ("on the route");
  description = g_strjoinv (_ (", "), (char **) parts);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), description);
  uc_widget_name_parent (GTK_WIDGET (self), description);
}

void
uc_level_tab_show (UcLevelTab *self, UcDocument *document, int level)
{
  const Facts facts = gather (document, level);
  g_autofree char *title = NULL;

  if (memcmp (&facts, &self->facts, sizeof facts) == 0)
    return;

  self->facts = facts;
  title = g_strdup_printf (_ ("Level %d"), level + 1);
  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (self->start, facts.has_start);
  gtk_widget_set_visible (self->exit, facts.has_exit);
  /* The dot keeps its room, or the tabs would jiggle during a stroke. */
  gtk_widget_set_opacity (self->route,
                          (facts.has_route ? 1 : 0) * (facts.route_is_current ? 1 : 0.3));
  describe (self, title);
}

int
uc_level_tab_get_level (UcLevelTab *self)
{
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
