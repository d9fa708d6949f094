#include "uc-browser-private.h"
#include "uc-query-state.h"

#include "uc-rating-job.h"
#include <glib/gi18n.h>

enum { CHANGED, REVEAL, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcBrowser, uc_browser, G_TYPE_OBJECT)

static void
update (UcBrowser *self)
{
  g_autoptr (GArray) selected = uc_selection_list_ids (self->selection);

  self->n_selected = selected->len;
  uc_browser_update_actions (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
uc_browser_clear_search (UcBrowser *self)
{
  g_autoptr (UcQuery) query = uc_query_copy (uc_dungeon_list_get_query (self->dungeon_list));

  g_clear_pointer (&query->search, g_free);
  uc_query_clear_filters (query);
  uc_dungeon_list_set_query (self->dungeon_list, query);
}

static void
show_all (UcBrowser *self)
{
  g_autoptr (UcQuery) query = uc_query_copy (uc_dungeon_list_get_query (self->dungeon_list));

  uc_query_set_scope (query, 0, FALSE);
  uc_dungeon_list_set_query (self->dungeon_list, query);
}

static void
on_rated (UcBrowser *self, UcJob *job)
{
  g_signal_handlers_disconnect_by_data (job, self);
  self->rating_failed = uc_job_get_error (job) != NULL;
  g_clear_object (&self->rating);
  /* The list may have gained other grids meanwhile. */
  uc_dungeon_list_refresh (self->dungeon_list);
}

static void
cancel_rating (UcBrowser *self)
{
  if (self->rating == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->rating, self);
  uc_job_cancel (self->rating);
  g_clear_object (&self->rating);
}

void
uc_browser_stop_rating (UcBrowser *self)
{
  g_return_if_fail (UC_IS_BROWSER (self));

  cancel_rating (self);
  self->rating_failed = TRUE;
}

static void
rate_if_needed (UcBrowser *self)
{
  GArray *grids = uc_dungeon_list_get_unrated (self->dungeon_list);

  if (uc_dungeon_list_is_refreshing (self->dungeon_list))
    return;
  if (grids == NULL)
    cancel_rating (self);
  if (grids == NULL || self->rating != NULL || self->rating_failed)
    return;
  self->rating = uc_rating_job_new (uc_session_get_queue (self->session), grids);
  g_signal_connect_object (self->rating, "finished", G_CALLBACK (on_rated), self,
                           G_CONNECT_SWAPPED);
  uc_job_overlay_run (self->job_overlay, self->rating,
                      (UcJobInfo){ _ ("Rating…"), _ ("Could Not Rate the Dungeons") });
}

static void
on_refreshed (UcBrowser *self)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (self->dungeon_list);
  const UcId collection = uc_dungeon_list_get_query (self->dungeon_list)->collection;

  /* A catalog that is being read again may only be too old to know the collection. */
  if (catalog != NULL && collection != 0 && !uc_dungeon_list_is_refreshing (self->dungeon_list) &&
      uc_catalog_find_collection (catalog, collection) == NULL)
    show_all (self);
  rate_if_needed (self);
  update (self);
}

static void
on_query_changed (UcBrowser *self)
{
  self->rating_failed = FALSE;
  uc_query_remember (uc_archive_queue_get_path (uc_session_get_queue (self->session)),
                     uc_dungeon_list_get_query (self->dungeon_list));
}

static void
on_picked (UcBrowser *self)
{
  g_autoptr (GArray) selected = uc_selection_list_ids (self->selection);

  g_signal_emit (self, signals[REVEAL], 0, (UcId) 0);
  if (selected->len == 1 && g_array_index (selected, UcId, 0) != self->followed) {
    self->followed = g_array_index (selected, UcId, 0);
    uc_session_open (self->session, self->followed, UC_INTENT_BROWSE);
  }
  update (self);
}

static void
follow_session (UcBrowser *self)
{
  if (uc_session_get_id (self->session) == self->followed)
    return;
  self->followed = uc_session_get_id (self->session);
  uc_selection_set_only (self->selection, self->followed);
  update (self);
  g_signal_emit (self, signals[REVEAL], 0, self->followed);
}

/* What was just made or imported must not be hidden by an old search. */
static void
on_opened (UcBrowser *self, UcIntent intent)
{
  if (intent == UC_INTENT_NEW || intent == UC_INTENT_IMPORTED)
    uc_browser_clear_search (self);
  if (intent == UC_INTENT_IMPORTED ||
      (intent == UC_INTENT_NEW && uc_dungeon_list_get_query (self->dungeon_list)->in_trash))
    show_all (self);
}

/* The selected ids may be those of other dungeons now. */
static void
on_reopened (UcBrowser *self)
{
  uc_selection_set_only (self->selection, self->followed);
  update (self);
}

GActionGroup *
uc_browser_get_actions (UcBrowser *self)
{
  g_return_val_if_fail (UC_IS_BROWSER (self), NULL);

  return G_ACTION_GROUP (self->actions);
}

UcSession *
uc_browser_get_session (UcBrowser *self)
{
  g_return_val_if_fail (UC_IS_BROWSER (self), NULL);

  return self->session;
}

UcDungeonList *
uc_browser_get_dungeon_list (UcBrowser *self)
{
  g_return_val_if_fail (UC_IS_BROWSER (self), NULL);

  return self->dungeon_list;
}

UcSelection *
uc_browser_get_selection (UcBrowser *self)
{
  g_return_val_if_fail (UC_IS_BROWSER (self), NULL);

  return self->selection;
}

char *
uc_browser_describe_count (UcBrowser *self)
{
  g_return_val_if_fail (UC_IS_BROWSER (self), NULL);

  const guint n_listed = uc_dungeon_list_get_ids (self->dungeon_list)->len;

  if (self->n_selected > 1)
    return g_strdup_printf (_ ("%u of %u selected"), self->n_selected, n_listed);
  return g_strdup_printf (ngettext ("%u dungeon", "%u dungeons", n_listed), n_listed);
}

static void
uc_browser_finalize (GObject *object)
{
  UcBrowser *self = UC_BROWSER (object);

  g_clear_object (&self->rating);
  g_clear_object (&self->actions);
  g_clear_object (&self->selection);
  g_clear_object (&self->dungeon_list);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (uc_browser_parent_class)->finalize (object);
}

static void
uc_browser_class_init (UcBrowserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_browser_finalize;

  signals[CHANGED] = g_signal_new ("changed", UC_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[REVEAL] = g_signal_new ("reveal", UC_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
uc_browser_init (UcBrowser *self)
{
  uc_browser_add_actions (self);
}

UcBrowser *
uc_browser_new (UcJobOverlay *job_overlay)
{
  g_return_val_if_fail (UC_IS_JOB_OVERLAY (job_overlay), NULL);

  UcBrowser *self = g_object_new (UC_TYPE_BROWSER, NULL);
  UcSession *session = uc_job_overlay_get_session (job_overlay);
  UcArchiveQueue *queue = uc_session_get_queue (session);
  g_autoptr (UcQuery) query = uc_query_restore (uc_archive_queue_get_path (queue));

  self->job_overlay = job_overlay;
  self->session = g_object_ref (session);
  self->dungeon_list = uc_dungeon_list_new (queue);
  self->selection = uc_selection_new (self->dungeon_list);

  g_signal_connect_object (self->dungeon_list, "query-changed", G_CALLBACK (on_query_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->dungeon_list, "refreshed", G_CALLBACK (on_refreshed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "picked", G_CALLBACK (on_picked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (queue, "reopened", G_CALLBACK (on_reopened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "status-changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "opened", G_CALLBACK (on_opened), self, G_CONNECT_SWAPPED);
  uc_dungeon_list_set_query (self->dungeon_list, query);
  uc_browser_update_actions (self);
  return self;
}
