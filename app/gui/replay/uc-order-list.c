#include "uc-order-list.h"

#include "uc-method.h"

#include <glib/gi18n.h>

struct _UcOrderList {
  GtkBox parent_instance;

  GtkWidget *buttons[UC_N_DIRECTIONS];
  UcOrder order;
};

enum { PROP_ORDER = 1 };

G_DEFINE_FINAL_TYPE (UcOrderList, uc_order_list, GTK_TYPE_BOX)

static void
show_order (UcOrderList *self)
{
  static const char *const names[UC_N_DIRECTIONS] = { N_ ("North"),       N_ ("South"),
                                                      N_ ("East"),        N_ ("West"),
                                                      N_ ("Level Above"), N_ ("Level Below") };

  for (int i = 0; i < UC_N_DIRECTIONS; i++) {
    g_autofree char *label =
      g_strdup_printf ("%d\u2003%s", i + 1, _ (names[self->order.directions[i]]));

    gtk_button_set_label (GTK_BUTTON (self->buttons[i]), label);
    gtk_widget_set_halign (gtk_button_get_child (GTK_BUTTON (self->buttons[i])), GTK_ALIGN_START);
  }
}

/* The first goes to the end. The focus follows, so that Enter moves the same direction again. */
static void
move_up (GtkWidget *widget, const char *action, GVariant *parameter)
{
  UcOrderList *self = UC_ORDER_LIST (widget);
  UcDirection *directions = self->order.directions;
  const int from = g_variant_get_int32 (parameter);
  const int to = (from + UC_N_DIRECTIONS - 1) % UC_N_DIRECTIONS;
  const UcDirection moved = directions[from];

  for (int i = from; i != to; i += to > from ? 1 : -1)
    directions[i] = directions[to > from ? i + 1 : i - 1];
  directions[to] = moved;
  show_order (self);
  gtk_widget_grab_focus (self->buttons[to]);
  g_object_notify (G_OBJECT (self), "order");
}

static void
uc_order_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_take_string (value, uc_order_to_letters (UC_ORDER_LIST (object)->order));
}

static void
uc_order_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UC_ORDER_LIST (object)->order = uc_order_from_letters (g_value_get_string (value));
  show_order (UC_ORDER_LIST (object));
}

static void
uc_order_list_class_init (UcOrderListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_order_list_get_property;
  object_class->set_property = uc_order_list_set_property;
  g_object_class_install_property (
    object_class, PROP_ORDER,
    g_param_spec_string ("order", NULL, NULL, "NSEWUD",
                         G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "order.move-up", "i", move_up);
}

static void
uc_order_list_init (UcOrderList *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Click a direction to try it sooner"),
                                "margin-bottom", 4, NULL));
  for (int i = 0; i < UC_N_DIRECTIONS; i++) {
    self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "action-name", "order.move-up",
                                     "action-target", g_variant_new_int32 (i), NULL);
    gtk_box_append (GTK_BOX (self), self->buttons[i]);
  }
  self->order = UC_ORDER_DEFAULT;
  show_order (self);
}
