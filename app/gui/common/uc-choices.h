#pragma once

#include <gtk/gtk.h>

/* Gives a drop-down these strings and selects one. It keeps its model if that holds the same
 * strings already, so that an open list is not disturbed. */
void uc_drop_down_set_choices (GtkDropDown *drop_down, const GPtrArray *labels, guint selected);

/* A model of an array of strings. */
GtkStringList *uc_string_list_new (const GPtrArray *strings);

/* Removes the rows after the first @count. If one has the keyboard, the last that stays gets it. */
void uc_list_box_truncate (GtkListBox *list, int count);
