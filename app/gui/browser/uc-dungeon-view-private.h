#pragma once

#include "uc-dungeon-view.h"

struct _UcDungeonView {
  GtkBox parent_instance;

  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkWidget *list; /* A GtkListView or a GtkGridView. */
  AdwStatusPage *notice;
  GtkWidget *recover_button;
  GtkWidget *clear_button;
  GtkPopover *row_menu;

  UcBrowser *browser;
  UcDungeonList *dungeon_list;
  UcId to_reveal; /* To scroll to, once it is listed. */
  UcId activated;
  guint activation_source;
};

/* Lets dungeons be dragged, and gives them their context menu. */
void uc_dungeon_view_attach_gestures (UcDungeonView *self);
