#pragma once

#include "uc-browser.h"

struct _UcBrowser {
  GObject parent_instance;

  GSimpleActionGroup *actions;
  UcJobOverlay *job_overlay;
  UcSession *session;
  UcDungeonList *dungeon_list;
  UcSelection *selection;
  UcId followed; /* The session's dungeon, as last seen. */
  guint n_selected;
  UcJob *rating;          /* NULL unless it is running. */
  gboolean rating_failed; /* Or was cancelled. It is tried again for another query. */
};

/* Drops the search and the filters. */
void uc_browser_clear_search (UcBrowser *self);

void uc_browser_add_actions (UcBrowser *self);
void uc_browser_update_actions (UcBrowser *self);
