#pragma once

#include "uc-action-table.h"
#include "uc-browser-pane.h"
#include "uc-details.h"
#include "uc-editor-pane.h"
#include "uc-file-bar.h"
#include "uc-gallery.h"
#include "uc-info-bar.h"
#include "uc-job-overlay.h"
#include "uc-window.h"

typedef enum {
  UC_CLOSING_NOT,
  UC_CLOSING_WAITING,   /* Waiting for pending writes. */
  UC_CLOSING_CONFIRMED, /* The user has given up the work that cannot be written. */
} UcClosing;

/* What an action needs in order to be enabled. */
typedef enum {
  NEEDS_NOTHING,
  NEEDS_ARCHIVE,
  NEEDS_DOCUMENT,
  NEEDS_EDITOR,
  NEEDS_NO_GAME,
  NEEDS_DOCUMENT_TO_EDIT,
  NEEDS_DETAILS,
  NEEDS_NEXT_GAME,
  NEEDS_STORED_DOCUMENT,
  NEEDS_UNDO,
  NEEDS_CHANGES,
  NEEDS_NO_SAVE_PENDING,
  NEEDS_SAVED_STATE,
  N_NEEDS,
} UcWindowNeed;

struct _UcWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *sidebar_button;
  GtkWidget *redo_button;
  GtkWidget *details_button;
  GtkWidget *save_button;
  GtkMenuButton *menu_button;
  GMenu *recent_menu;
  UcJobOverlay *job_overlay;
  UcFileBar *file_bar;
  UcInfoBar *info_bar;
  GtkStack *archive_stack;
  AdwStatusPage *broken_page;
  GtkWidget *recover_archive_button;
  AdwFlap *browser_flap;
  UcBrowserPane *browser_pane;
  AdwBin *gallery_bin;
  GtkStack *document_stack;
  AdwStatusPage *idle_page;
  GtkWidget *recover_dungeon_button;
  AdwFlap *details_flap;
  UcEditorPane *editor_pane;
  UcDetails *details;

  UcArchiveQueue *queue;
  UcSession *session;
  gboolean is_open;
  UcBrowser *browser; /* NULL until the archive is open. */
  UcGallery *gallery; /* NULL unless it is shown. */
  GBinding *sidebar_binding;
  GListStore *waiting_files;
  UcOffer *revert_undo;
  UcJob *game_job; /* That of the finished game that is shown. */
  gboolean game_job_is_done;
  gboolean wants_next_game;  /* As soon as that job has found it. */
  gboolean pointer_was_last; /* And not a key. */
  gint64 keys_ignored_until;
  UcClosing closing;
  guint n_results_seen; /* The number of results in the result bar when closing began. */
  gboolean inhibits_logout;
  guint inhibit_cookie;
};

/* uc-window-actions.c */
extern const UcAction uc_window_actions[];
void uc_window_update_actions (UcWindow *self);

/* The open document, with any gesture in it ended. */
UcDocument *uc_window_settle_document (UcWindow *self);

/* uc-window-export.c */
extern const UcAction uc_window_export_actions[];

/* uc-window-archives.c */
extern const UcAction uc_window_archive_actions[];
void uc_window_list_recent (UcWindow *self);

/* uc-window-file.c */
extern const UcAction uc_window_file_actions[];
void uc_window_on_reopened (UcWindow *self, UcReopening reopening);

/* uc-window.c */
void uc_window_update (UcWindow *self);
void uc_window_withdraw_revert_undo (UcWindow *self);

/* uc-window-gallery.c: the gallery takes the place of the list and the editor. */
void uc_window_init_gallery (UcWindow *self);
void uc_window_show_gallery (UcWindow *self, gboolean shows);

/* Shows the controls, and offers the actions, of the gallery or of the editor in its mode. */
void uc_window_update_controls (UcWindow *self);

/* The pane at the left, of the gallery or of the editor. */
AdwFlap *uc_window_get_sidebar_flap (UcWindow *self);

/* uc-window-play.c: what the window does around a game. */
void uc_window_init_play (UcWindow *self);
gboolean uc_window_is_playing (UcWindow *self);
void uc_window_leave_game (UcWindow *self);

/* Whether a finished game may have another after it. */
gboolean uc_window_can_play_next (UcWindow *self);
void uc_window_play_next (UcWindow *self);

/* uc-window-input.c */
void uc_window_watch_input (UcWindow *self);

/* Ignores keys while a new dungeon is about to be shown, so that keys meant for it do not edit the
 * previous one. Keys work again after a second at most. */
void uc_window_ignore_keys (UcWindow *self, gboolean ignores);

/* uc-window-paste.c: what is dropped on the window, or pasted into it. */
void uc_window_accept_drops (UcWindow *self);
void uc_window_paste (UcWindow *self);

/* uc-window-layout.c */
void uc_window_restore_layout (UcWindow *self);
void uc_window_remember_layout (UcWindow *self);

/* uc-window-closing.c */
gboolean uc_window_on_close_request (GtkWindow *window);
void uc_window_on_queue_idle (UcWindow *self);
void uc_window_inhibit_logout (UcWindow *self, gboolean inhibits);
