#pragma once

#include "uc-browser.h"
#include "uc-query-bar.h"
#include "uc-selection.h"

#include <adwaita.h>

struct _UcBrowser {
  GtkBox parent_instance;

  UcQueryBar *query_bar;
  GtkStack *stack;
  GtkListView *list;
  AdwStatusPage *notice;
  GtkWidget *recover_button;
  GtkWidget *clear_button;
  GtkLabel *count;
  GtkPopover *row_menu;

  GSimpleActionGroup *actions;
  UcJobOverlay *job_overlay; /* It holds the browser. */
  UcSession *session;
  UcDungeonList *dungeon_list;
  UcSelection *selection;
  UcId followed;  /* The session's dungeon, as last seen. */
  UcId to_reveal; /* To scroll to, once it is listed. */
  guint n_selected;
};

void uc_browser_add_actions (UcBrowser *self);
void uc_browser_update_actions (UcBrowser *self);

/* Whether the list is one collection in its own order, so that its rows can be moved. */
gboolean uc_browser_can_reorder (UcBrowser *self);

/* Moves the selected dungeons to just before the one at @position, or to the end. */
void uc_browser_reorder (UcBrowser *self, guint position);

/* Lets rows be dragged to reorder them, and gives them their context menu. */
void uc_browser_attach_gestures (UcBrowser *self);
