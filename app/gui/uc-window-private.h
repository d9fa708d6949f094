#pragma once

#include "uc-browser.h"
#include "uc-details.h"
#include "uc-editor-pane.h"
#include "uc-trouble-bar.h"
#include "uc-window.h"
#include "uc-workshop.h"

typedef enum {
  UC_CLOSING_NOT,
  UC_CLOSING_WAITING,   /* For pending writes. */
  UC_CLOSING_CONFIRMED, /* The user has given up the work that cannot be written. */
} UcClosing;

struct _UcWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *save_button;
  GtkMenuButton *menu_button;
  GMenu *recent_menu;
  UcWorkshop *workshop;
  UcTroubleBar *trouble_bar;
  GtkStack *archive_stack;
  AdwStatusPage *broken_page;
  AdwFlap *browser_flap;
  UcBrowser *browser;
  GtkStack *document_stack;
  AdwStatusPage *idle_page;
  AdwFlap *details_flap;
  UcEditorPane *editor_pane;
  UcDetails *details;

  UcStore *store;
  UcDesk *desk;
  gboolean is_open;
  GListStore *waiting_files;
  UcClosing closing;
};

/* uc-window-actions.c */
void uc_window_install_actions (GtkWidgetClass *widget_class);
void uc_window_update_actions (UcWindow *self);

/* uc-window-archives.c */
void uc_window_install_archive_actions (GtkWidgetClass *widget_class);
void uc_window_list_recent (UcWindow *self);

/* uc-window-intake.c: what is dropped on the window, or pasted into it. */
void uc_window_accept_drops (UcWindow *self);
void uc_window_paste (UcWindow *self);

/* uc-window-layout.c */
void uc_window_restore_layout (UcWindow *self);
void uc_window_remember_layout (UcWindow *self);

/* uc-window-closing.c */
gboolean uc_window_on_close_request (GtkWindow *window);
void uc_window_on_store_idle (UcWindow *self);
