#include "uc-browser.h"

#include "uc-action-table.h"
#include "uc-archive-jobs.h"
#include "uc-change-flow.h"
#include "uc-coverage-window.h"
#include "uc-duplicates-window.h"
#include "uc-feedback.h"
#include "uc-problem-chooser.h"
#include "uc-prompt.h"
#include "uc-query.h"
#include "uc-state.h"
#include "uc-text.h"
#include "uc-toaster.h"
#include <glib/gi18n.h>

static const UcStateField query_fields[] = {
  { "in-trash", G_STRUCT_OFFSET (UcQuery, in_trash), TRUE },
  { "outcome", G_STRUCT_OFFSET (UcQuery, outcome), UC_OUTCOME_TRAPPED },
  { "least-minutes", G_STRUCT_OFFSET (UcQuery, minutes.least), UC_MAX_CELLS },
  { "most-minutes", G_STRUCT_OFFSET (UcQuery, minutes.most), UC_MAX_CELLS },
  { "least-side", G_STRUCT_OFFSET (UcQuery, longest_side.least), UC_MAX_SIDE },
  { "most-side", G_STRUCT_OFFSET (UcQuery, longest_side.most), UC_MAX_SIDE },
  { "only-drafts", G_STRUCT_OFFSET (UcQuery, only_drafts), TRUE },
  { "only-duplicates", G_STRUCT_OFFSET (UcQuery, only_duplicates), TRUE },
  { "played", G_STRUCT_OFFSET (UcQuery, played), UC_PLAYED_PERFECTLY },
  { "has-difficulty", G_STRUCT_OFFSET (UcQuery, has_difficulty), TRUE },
  { "difficulty", G_STRUCT_OFFSET (UcQuery, difficulty), UC_DIFFICULTY_HARD },
  { "sort", G_STRUCT_OFFSET (UcQuery, sort), UC_SORT_DIFFICULTY },
  { "reversed", G_STRUCT_OFFSET (UcQuery, reversed), TRUE },
  { NULL },
};

#define PENDING_KEY "uc-pending"

struct _UcBrowser {
  GObject parent_instance;

  GSimpleActionGroup *actions;
  UcWorkspace *workspace;
  UcDungeonList *dungeon_list;
  UcSelection *selection;
  UcId followed;    /* The workspace's dungeon, as last seen. */
  char *lost_scope; /* The collection that was listed before a reopening, until it is looked for. */
  guint n_selected;
  /* Held so that their entries are known even while no row shows them. Either may be NULL. */
  UcDungeonItem *followed_item;
  UcDungeonItem *first_selected;
  GSignalGroup *followed_signals;
  UcJob *rating;          /* NULL unless it is running. */
  gboolean rating_failed; /* Or was cancelled. It is tried again for another query. */
};

enum { CHANGED, REVEAL, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcBrowser, uc_browser, G_TYPE_OBJECT)

/* The list's query, remembered for each archive between runs. */
static UcQuery *
restore_query (const char *archive)
{
  UcQuery *query = g_new0 (UcQuery, 1);

  query->collection = uc_state_get_number (archive, "collection", 0);
  query->search = uc_state_get_text (archive, "search");
  query->tag = uc_state_get_text (archive, "tag");
  uc_state_get_fields (archive, query_fields, query);
  return query;
}

static void
remember_query (const char *archive, const UcQuery *query)
{
  uc_state_set_number (archive, "collection", query->collection);
  uc_state_set_text (archive, "search", query->search);
  uc_state_set_text (archive, "tag", query->tag);
  uc_state_set_fields (archive, query_fields, query);
}

static const UcQuery *
get_query (UcBrowser *self)
{
  return uc_dungeon_list_get_query (self->dungeon_list);
}

/* Drops the search and the filters. */
static void
clear_search (UcBrowser *self)
{
  g_autoptr (UcQuery) query = uc_query_copy (get_query (self));

  g_clear_pointer (&query->search, g_free);
  uc_query_clear_filters (query);
  uc_dungeon_list_set_query (self->dungeon_list, query);
}

void
uc_browser_apply (UcBrowser *self, UcChange change)
{
  g_return_if_fail (UC_IS_BROWSER (self));

  g_autoptr (GArray) ids = uc_selection_list_ids (self->selection);

  change.ids = ids;
  change.collection = get_query (self)->collection;
  uc_change_archive (self->workspace, uc_workspace_get_generation (self->workspace), &change);
}

/* What a dialog was opened for. The list may show other dungeons by the time it is answered. */
typedef struct {
  UcChange change;
  UcGeneration generation;
} Pending;

static void
pending_free (gpointer data)
{
  g_autofree Pending *pending = data;

  g_array_unref (pending->change.ids);
}

static void
on_answered (UcBrowser *self, const char *response, GObject *dialog)
{
  const Pending *pending = g_object_get_data (dialog, PENDING_KEY);
  g_autofree char *text = UC_IS_PROMPT (dialog) ? uc_prompt_get_text (UC_PROMPT (dialog)) : NULL;
  UcChange change = pending->change;

  change.text = text;
  if (change.kind == UC_CHANGE_SET_PROBLEM)
    change.problem = uc_problem_ask_get_answer (ADW_MESSAGE_DIALOG (dialog));
  uc_change_archive (self->workspace, pending->generation, &change);
}

/* Once @dialog is accepted, applies @change to what is selected and shown now. */
static void
apply_if_accepted (UcBrowser *self, UcChange change, gpointer dialog)
{
  Pending pending = { change, uc_workspace_get_generation (self->workspace) };

  pending.change.ids = uc_selection_list_ids (self->selection);
  if (change.collection == 0)
    pending.change.collection = get_query (self)->collection;
  g_object_set_data_full (dialog, PENDING_KEY, g_memdup2 (&pending, sizeof pending), pending_free);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_answered), self,
                           G_CONNECT_SWAPPED);
}

static void
ask (UcBrowser *self, UcChangeKind kind, const UcQuestion *question)
{
  apply_if_accepted (self, (UcChange){ kind },
                     uc_prompt_show (uc_workspace_get_window (self->workspace), question));
}

/* The open dungeon leaves with its row, and the nearest one that stays takes over. */
static void
open_neighbour (UcBrowser *self)
{
  const guint position =
    uc_dungeon_list_find (self->dungeon_list, uc_workspace_get_id (self->workspace));
  guint after = position;
  guint before = position;

  if (!uc_selection_contains (self->selection, uc_workspace_get_id (self->workspace)))
    return;
  while (
    uc_selection_contains (self->selection, uc_dungeon_list_get_id (self->dungeon_list, after)))
    after++;
  while (
    uc_selection_contains (self->selection, uc_dungeon_list_get_id (self->dungeon_list, before)))
    before--;
  uc_workspace_open (
    self->workspace,
    uc_dungeon_list_get_id (
      self->dungeon_list, uc_dungeon_list_get_id (self->dungeon_list, after) != 0 ? after : before),
    UC_INTENT_BROWSE);
}

void
uc_browser_trash (UcBrowser *self)
{
  g_return_if_fail (UC_IS_BROWSER (self));

  uc_browser_apply (self, (UcChange){ UC_CHANGE_TRASH });
  open_neighbour (self);
}

static void
apply (UcBrowser *self, UcChangeKind kind)
{
  uc_browser_apply (self, (UcChange){ kind });
}

static void
tag (UcBrowser *self)
{
  ask (self, UC_CHANGE_TAG,
       &(UcQuestion){ _ ("Add Tags"), _ ("Tags, with commas between"), _ ("_Add"),
                      .suggestions = uc_dungeon_list_get_catalog (self->dungeon_list)->tags });
}

static void
untag (UcBrowser *self)
{
  ask (self, UC_CHANGE_UNTAG,
       &(UcQuestion){ _ ("Remove Tags"), _ ("Tags, with commas between"), _ ("_Remove"),
                      .suggestions = uc_dungeon_list_get_catalog (self->dungeon_list)->tags });
}

static void
move (UcBrowser *self)
{
  g_autoptr (GPtrArray) names = uc_dungeon_list_list_collection_names (self->dungeon_list);

  ask (self, UC_CHANGE_MOVE,
       &(UcQuestion){ _ ("Move to Collection"), _ ("A collection, or a new name"), _ ("_Move"),
                      .suggestions = names });
}

void
uc_browser_reorder (UcBrowser *self, guint position, guint neighbor)
{
  uc_browser_apply (
    self,
    (UcChange){ UC_CHANGE_REORDER, .before = uc_dungeon_list_get_id (self->dungeon_list, position),
                .neighbor = uc_dungeon_list_get_id (self->dungeon_list, neighbor) });
}

/* At the edge of a test, a step crosses only its heading. */
static guint
count_passed (UcBrowser *self, guint position)
{
  const UcEntry *entry = uc_dungeon_list_peek_entry (
    self->dungeon_list, uc_dungeon_list_get_id (self->dungeon_list, position));

  return entry != NULL && entry->starts_test ? 0 : 1;
}

static void
move_earlier (UcBrowser *self)
{
  g_autoptr (GArray) ids = uc_selection_list_ids (self->selection);
  const guint first = uc_dungeon_list_find (self->dungeon_list, g_array_index (ids, UcId, 0));

  if (first > 0)
    uc_browser_reorder (self, first - count_passed (self, first), first - 1);
}

static void
move_later (UcBrowser *self)
{
  g_autoptr (GArray) ids = uc_selection_list_ids (self->selection);
  const guint last =
    uc_dungeon_list_find (self->dungeon_list, g_array_index (ids, UcId, ids->len - 1));

  uc_browser_reorder (self, last + 1 + count_passed (self, last + 1), last + 1);
}

UcExportSource
uc_browser_get_selected (UcBrowser *self)
{
  g_return_val_if_fail (UC_IS_BROWSER (self), (UcExportSource){ 0 });

  return (UcExportSource){ uc_workspace_get_generation (self->workspace),
                           uc_selection_list_ids (self->selection) };
}

static const UcEntry *
peek_first_selected (UcBrowser *self)
{
  return self->first_selected != NULL ? uc_dungeon_item_get_entry (self->first_selected) : NULL;
}

static void
rename_test (UcBrowser *self)
{
  const UcEntry *entry = peek_first_selected (self);

  ask (self, UC_CHANGE_RENAME_TEST,
       &(UcQuestion){ _ ("Rename Test"), _ ("Name"), _ ("_Rename"),
                      entry != NULL ? entry->test : NULL });
}

const UcCollection *
uc_browser_find_collection (UcBrowser *self)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (self->dungeon_list);
  const UcEntry *entry = peek_first_selected (self);
  const UcId listed = get_query (self)->collection;

  if (catalog == NULL || (listed == 0 && entry == NULL))
    return NULL;
  return uc_catalog_find_collection (catalog, listed != 0 ? listed : entry->collection_id);
}

static void
show_coverage (UcBrowser *self)
{
  const UcCollection *collection = uc_browser_find_collection (self);

  if (collection != NULL)
    uc_coverage_window_show (self->workspace, collection);
  else
    uc_toast (uc_workspace_get_window (self->workspace), "%s", _ ("Choose a collection first"));
}

static void
choose_problem (UcBrowser *self)
{
  GtkWidget *window = uc_workspace_get_window (self->workspace);
  const UcCollection *collection = uc_browser_find_collection (self);
  g_autofree char *name = collection != NULL ? uc_text_ellipsize (collection->name) : NULL;
  g_autofree char *body = NULL;

  if (collection == NULL) {
    uc_toast (window, "%s", _ ("Choose a collection first"));
    return;
  }
  body = g_strdup_printf (_ ("Importing, exporting and judging follow the problem of “%s”. Its "
                             "dungeons stay as they are."),
                          name);
  apply_if_accepted (self, (UcChange){ UC_CHANGE_SET_PROBLEM, .collection = collection->id },
                     uc_problem_ask (window, _ ("Problem of the Collection"), body, _ ("_Apply"),
                                     collection->problem));
}

static void
set_scope (UcBrowser *self, UcId collection)
{
  g_autoptr (UcQuery) query = uc_query_copy (get_query (self));

  uc_query_set_scope (query, collection, FALSE);
  uc_dungeon_list_set_query (self->dungeon_list, query);
}

static void
show_collection (UcBrowser *self, GVariant *id)
{
  clear_search (self);
  set_scope (self, g_variant_get_int64 (id));
}

static void
new_collection (UcBrowser *self)
{
  ask (self, UC_CHANGE_CREATE_COLLECTION,
       &(UcQuestion){ _ ("New Collection"), _ ("Name"), _ ("C_reate") });
}

static void
rename_collection (UcBrowser *self)
{
  ask (self, UC_CHANGE_RENAME_COLLECTION,
       &(UcQuestion){ _ ("Rename Collection"), _ ("Name"), _ ("_Rename"),
                      uc_dungeon_list_get_collection_name (self->dungeon_list) });
}

static void
empty_trash (UcBrowser *self)
{
  AdwMessageDialog *dialog =
    uc_alert (uc_workspace_get_window (self->workspace), _ ("Empty the Trash?"),
              _ ("Every dungeon in it will be gone for good."));

  adw_message_dialog_set_response_label (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_add_response (dialog, "accept", _ ("_Empty Trash"));
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  apply_if_accepted (
    self, (UcChange){ UC_CHANGE_EMPTY_TRASH, .trashed_by = g_get_real_time () / G_USEC_PER_SEC },
    dialog);
}

/* After a failure it only asks again. */
static void
list_again (UcBrowser *self)
{
  if (uc_dungeon_list_get_error (self->dungeon_list) != NULL)
    uc_dungeon_list_set_query (self->dungeon_list, get_query (self));
  else
    clear_search (self);
}

static void
find_duplicates (UcBrowser *self)
{
  uc_duplicates_find (self->workspace);
}

typedef enum {
  NEEDS_NOTHING,
  NEEDS_CATALOG,
  NEEDS_LIVE_SELECTION,
  NEEDS_TRASHED_SELECTION,
  NEEDS_ORDERED_SELECTION,
  NEEDS_COLLECTION,
  NEEDS_TRASH,
  N_NEEDS,
} Need;

static const UcAction actions[] = {
  { "trash", G_CALLBACK (uc_browser_trash), NEEDS_LIVE_SELECTION },
  { "restore", G_CALLBACK (apply), NEEDS_TRASHED_SELECTION, UC_CHANGE_RESTORE },
  { "duplicate", G_CALLBACK (apply), NEEDS_LIVE_SELECTION, UC_CHANGE_DUPLICATE },
  { "tag", G_CALLBACK (tag), NEEDS_LIVE_SELECTION },
  { "untag", G_CALLBACK (untag), NEEDS_LIVE_SELECTION },
  { "move", G_CALLBACK (move), NEEDS_LIVE_SELECTION },
  { "move-out", G_CALLBACK (apply), NEEDS_LIVE_SELECTION, UC_CHANGE_MOVE },
  { "move-earlier", G_CALLBACK (move_earlier), NEEDS_ORDERED_SELECTION },
  { "move-later", G_CALLBACK (move_later), NEEDS_ORDERED_SELECTION },
  { "start-test", G_CALLBACK (apply), NEEDS_ORDERED_SELECTION, UC_CHANGE_START_TEST },
  { "join-tests", G_CALLBACK (apply), NEEDS_ORDERED_SELECTION, UC_CHANGE_JOIN_TESTS },
  { "rename-test", G_CALLBACK (rename_test), NEEDS_ORDERED_SELECTION },
  { "show-coverage", G_CALLBACK (show_coverage), NEEDS_CATALOG },
  { "choose-problem", G_CALLBACK (choose_problem), NEEDS_CATALOG },
  { "list-again", G_CALLBACK (list_again), NEEDS_NOTHING },
  { "find-duplicates", G_CALLBACK (find_duplicates), NEEDS_CATALOG },
  { "new-collection", G_CALLBACK (new_collection), NEEDS_CATALOG },
  { "rename-collection", G_CALLBACK (rename_collection), NEEDS_COLLECTION },
  { "delete-collection", G_CALLBACK (apply), NEEDS_COLLECTION,
    .choice = UC_CHANGE_DELETE_COLLECTION },
  { "empty-trash", G_CALLBACK (empty_trash), NEEDS_TRASH },
  { NULL },
};

static void
update_actions (UcBrowser *self)
{
  gboolean met[N_NEEDS] = { [NEEDS_NOTHING] = TRUE };

  if (uc_dungeon_list_get_catalog (self->dungeon_list) != NULL) {
    const UcQuery *query = get_query (self);

    met[NEEDS_CATALOG] = TRUE;

    met[NEEDS_LIVE_SELECTION] = self->n_selected > 0 && !query->in_trash;
    met[NEEDS_TRASHED_SELECTION] = self->n_selected > 0 && query->in_trash;
    met[NEEDS_ORDERED_SELECTION] = self->n_selected > 0 && uc_query_is_in_own_order (query);
    met[NEEDS_COLLECTION] = query->collection != 0;
    met[NEEDS_TRASH] = query->in_trash && uc_dungeon_list_get_ids (self->dungeon_list)->len > 0;
  }
  uc_actions_update (actions, G_ACTION_MAP (self->actions), met);
}

static const UcProblem *
find_problem (UcBrowser *self, UcId collection_id)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (self->dungeon_list);
  const UcCollection *collection =
    catalog != NULL ? uc_catalog_find_collection (catalog, collection_id) : NULL;

  return collection != NULL ? collection->problem : NULL;
}

static void
share_problems (UcBrowser *self)
{
  const UcEntry *shown = uc_dungeon_list_peek_entry (self->dungeon_list, self->followed);

  uc_workspace_set_problems (self->workspace, find_problem (self, get_query (self)->collection),
                             shown != NULL ? find_problem (self, shown->collection_id) : NULL);
}

static void
hold_item (UcBrowser *self, UcDungeonItem **held, UcId id)
{
  g_autoptr (UcDungeonItem) item =
    id != 0 ? uc_dungeon_list_ref_item (self->dungeon_list, id) : NULL;

  g_set_object (held, item);
}

static void
update (UcBrowser *self)
{
  g_autoptr (GArray) selected = uc_selection_list_ids (self->selection);

  hold_item (self, &self->first_selected,
             selected->len > 0 ? g_array_index (selected, UcId, 0) : 0);
  hold_item (self, &self->followed_item, self->followed);
  g_signal_group_set_target (self->followed_signals, self->followed_item);
  share_problems (self);
  self->n_selected = selected->len;
  update_actions (self);
  g_signal_emit (self, signals[CHANGED], 0);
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
  self->rating = uc_rating_job_new (uc_workspace_get_generation (self->workspace), grids);
  g_signal_connect_object (self->rating, "finished", G_CALLBACK (on_rated), self,
                           G_CONNECT_SWAPPED);
  uc_workspace_run (self->workspace, g_object_ref (self->rating),
                    (UcJobInfo){ _ ("Rating…"), _ ("Could Not Rate the Dungeons") });
}

static void
find_lost_scope (UcBrowser *self, const UcCatalog *catalog)
{
  g_autofree char *name = g_steal_pointer (&self->lost_scope);

  for (guint i = 0; name != NULL && catalog != NULL && i < catalog->collections->len; i++)
    if (g_str_equal (((const UcCollection *) catalog->collections->pdata[i])->name, name))
      set_scope (self, ((const UcCollection *) catalog->collections->pdata[i])->id);
}

static void
on_refreshed (UcBrowser *self)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (self->dungeon_list);
  const UcId collection = uc_dungeon_list_get_query (self->dungeon_list)->collection;

  /* A catalog that is being read again may only be too old to know the collection. */
  if (catalog != NULL && collection != 0 && !uc_dungeon_list_is_refreshing (self->dungeon_list) &&
      uc_catalog_find_collection (catalog, collection) == NULL)
    set_scope (self, 0);
  if (uc_dungeon_list_get_generation (self->dungeon_list) ==
      uc_workspace_get_generation (self->workspace))
    find_lost_scope (self, catalog);
  rate_if_needed (self);
  update (self);
}

static void
on_query_changed (UcBrowser *self)
{
  self->rating_failed = FALSE;
  remember_query (uc_workspace_get_path (self->workspace),
                  uc_dungeon_list_get_query (self->dungeon_list));
}

static void
on_picked (UcBrowser *self)
{
  g_autoptr (GArray) selected = uc_selection_list_ids (self->selection);

  g_signal_emit (self, signals[REVEAL], 0, (UcId) 0);
  if (selected->len == 1 && g_array_index (selected, UcId, 0) != self->followed) {
    self->followed = g_array_index (selected, UcId, 0);
    uc_workspace_open (self->workspace, self->followed, UC_INTENT_BROWSE);
  }
  update (self);
}

static void
follow_workspace (UcBrowser *self)
{
  if (uc_workspace_get_id (self->workspace) == self->followed)
    return;
  self->followed = uc_workspace_get_id (self->workspace);
  uc_selection_set_only (self->selection, self->followed);
  update (self);
  g_signal_emit (self, signals[REVEAL], 0, self->followed);
}

/* What was just made or imported must not be hidden by an old search. */
static void
on_opened (UcBrowser *self, UcIntent intent)
{
  if (intent == UC_INTENT_NEW || intent == UC_INTENT_IMPORTED)
    clear_search (self);
  if (intent == UC_INTENT_IMPORTED ||
      (intent == UC_INTENT_NEW && uc_dungeon_list_get_query (self->dungeon_list)->in_trash))
    set_scope (self, 0);
}

/* The ids of the selection and of the listed collection may be others' now. */
static void
on_reopened (UcBrowser *self, UcReopening reopening)
{
  if (reopening != UC_REOPENED_BACK && get_query (self)->collection != 0) {
    g_free (self->lost_scope);
    self->lost_scope = g_strdup (uc_dungeon_list_get_collection_name (self->dungeon_list));
    set_scope (self, 0);
  }
  cancel_rating (self);
  self->rating_failed = FALSE;
  uc_selection_set_only (self->selection, self->followed);
  update (self);
}

GActionGroup *
uc_browser_get_actions (UcBrowser *self)
{
  g_return_val_if_fail (UC_IS_BROWSER (self), NULL);

  return G_ACTION_GROUP (self->actions);
}

UcWorkspace *
uc_browser_get_workspace (UcBrowser *self)
{
  g_return_val_if_fail (UC_IS_BROWSER (self), NULL);

  return self->workspace;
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
  const UcProblem *problem = uc_problem_or_default (uc_workspace_get_problem (self->workspace));
  g_autofree char *count = NULL;

  if (self->n_selected > 1)
    return g_strdup_printf (_ ("%u of %u selected"), self->n_selected, n_listed);
  count = g_strdup_printf (ngettext ("%u dungeon", "%u dungeons", n_listed), n_listed);
  return g_strjoin (" · ", count, problem != uc_problem_get_default () ? problem->name : NULL,
                    NULL);
}

static void
uc_browser_finalize (GObject *object)
{
  UcBrowser *self = UC_BROWSER (object);

  g_clear_object (&self->rating);
  g_free (self->lost_scope);
  g_clear_object (&self->actions);
  g_clear_object (&self->followed_signals);
  g_clear_object (&self->followed_item);
  g_clear_object (&self->first_selected);
  g_clear_object (&self->selection);
  g_clear_object (&self->dungeon_list);
  g_clear_object (&self->workspace);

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
  g_autoptr (GSimpleAction) show = g_simple_action_new ("show-collection", G_VARIANT_TYPE_INT64);

  self->followed_signals = g_signal_group_new (UC_TYPE_DUNGEON_ITEM);
  g_signal_group_connect_swapped (self->followed_signals, "changed", G_CALLBACK (share_problems),
                                  self);
  self->actions = g_simple_action_group_new ();
  g_signal_connect_object (show, "activate", G_CALLBACK (show_collection), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (show));
  uc_actions_add (actions, G_ACTION_MAP (self->actions), self);
}

UcBrowser *
uc_browser_new (UcWorkspace *workspace)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (workspace), NULL);

  UcBrowser *self = g_object_new (UC_TYPE_BROWSER, NULL);

  UcArchiveQueue *queue = uc_workspace_get_queue (workspace);
  g_autoptr (UcQuery) query = restore_query (uc_archive_queue_get_path (queue));

  self->workspace = g_object_ref (workspace);
  self->dungeon_list = uc_dungeon_list_new (queue);
  self->selection = uc_selection_new (self->dungeon_list);

  g_signal_connect_object (self->dungeon_list, "query-changed", G_CALLBACK (on_query_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->dungeon_list, "refreshed", G_CALLBACK (on_refreshed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "picked", G_CALLBACK (on_picked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (queue, "reopened", G_CALLBACK (on_reopened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "status-changed", G_CALLBACK (follow_workspace), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "opened", G_CALLBACK (on_opened), self, G_CONNECT_SWAPPED);
  uc_dungeon_list_set_query (self->dungeon_list, query);
  update_actions (self);
  return self;
}
