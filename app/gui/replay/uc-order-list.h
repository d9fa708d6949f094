/* The six directions in the order that a search tries them. A click moves one up.
 *
 * Properties: "order", as in UcReplayController. */

#pragma once

#include <gtk/gtk.h>

#define UC_TYPE_ORDER_LIST (uc_order_list_get_type ())
G_DECLARE_FINAL_TYPE (UcOrderList, uc_order_list, UC, ORDER_LIST, GtkBox)
