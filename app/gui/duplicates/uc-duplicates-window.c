#include "uc-duplicates-window.h"

#include "uc-action-table.h"
#include "uc-archive-jobs.h"
#include "uc-change-flow.h"
#include "uc-dungeon-list.h"
#include "uc-dungeon-row.h"
#include "uc-job-bar.h"
#include "uc-resources.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

/* A use of Keep One. */
typedef struct {
  UcOffer *undo;
  GArray *group;
  guint index; /* Where the group was. */
} Step;

struct _UcDuplicatesWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkStack *stack;
  GtkGridView *cards;
  GtkSingleSelection *selection;
  GtkLabel *hint;

  UcWorkspace *workspace; /* Of the window that this one is destroyed with. */
  GSimpleActionGroup *actions;
  UcDungeonList *dungeon_list;
  GPtrArray *groups; /* Those that are still to be dealt with. */
  UcGeneration generation;
  guint index;
  GArray *steps;
  char *warning; /* In place of the hint, or NULL. */
};

G_DEFINE_FINAL_TYPE (UcDuplicatesWindow, uc_duplicates_window, ADW_TYPE_WINDOW)

static void update (UcDuplicatesWindow *self);

static void
clear_step (gpointer data)
{
  g_object_unref (((Step *) data)->undo);
  g_array_unref (((Step *) data)->group);
}

/* An offer ends when it is taken, and when its change has failed. Either way the group is back. */
static void
on_offer_ended (UcDuplicatesWindow *self, GParamSpec *spec, UcOffer *offer)
{
  for (guint i = self->steps->len; i-- > 0;) {
    const Step *step = &g_array_index (self->steps, Step, i);

    if (step->undo == offer) {
      self->index = MIN (step->index, self->groups->len);
      g_ptr_array_insert (self->groups, (int) self->index, g_array_ref (step->group));
      g_array_remove_index (self->steps, i);
      update (self);
      return;
    }
  }
}

static void
keep_one (UcDuplicatesWindow *self)
{
  const guint kept = gtk_single_selection_get_selected (self->selection);
  g_autoptr (GArray) others = NULL;
  Step step = { .index = self->index };

  if (kept == GTK_INVALID_LIST_POSITION)
    return;
  step.group = g_ptr_array_steal_index (self->groups, self->index);
  others = g_array_remove_index (g_array_copy (step.group), kept);
  uc_change_archive (self->workspace, self->generation,
                     &(UcChange){ UC_CHANGE_TRASH_DUPLICATES, others,
                                  .kept = g_array_index (step.group, UcId, kept) });
  step.undo = g_object_ref (uc_workspace_peek_undo (self->workspace));
  g_signal_connect_object (step.undo, "notify::enabled", G_CALLBACK (on_offer_ended), self,
                           G_CONNECT_SWAPPED);
  g_array_append_val (self->steps, step);
  self->index -= self->index > 0 && self->index == self->groups->len;
  update (self);
}

static void
undo (UcDuplicatesWindow *self)
{
  uc_offer_take (g_array_index (self->steps, Step, self->steps->len - 1).undo);
}

static void
show_previous (UcDuplicatesWindow *self)
{
  self->index--;
  update (self);
}

static void
show_next (UcDuplicatesWindow *self)
{
  self->index++;
  update (self);
}

typedef enum { NEEDS_GROUP, NEEDS_PREVIOUS, NEEDS_NEXT, NEEDS_STEP, N_NEEDS } Need;

static const UcAction actions[] = {
  { "keep-one", G_CALLBACK (keep_one), NEEDS_GROUP },
  { "undo", G_CALLBACK (undo), NEEDS_STEP },
  { "previous", G_CALLBACK (show_previous), NEEDS_PREVIOUS },
  { "next", G_CALLBACK (show_next), NEEDS_NEXT },
  { NULL },
};

static void
update (UcDuplicatesWindow *self)
{
  const guint n_groups = self->groups->len;
  const gboolean met[N_NEEDS] = {
    [NEEDS_GROUP] = n_groups > 0,
    [NEEDS_PREVIOUS] = self->index > 0,
    [NEEDS_NEXT] = self->index + 1 < n_groups,
    [NEEDS_STEP] = self->steps->len > 0,
  };
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (UcId));
  g_autofree char *place = g_strdup_printf (_ ("Group %u of %u"), self->index + 1, n_groups);
  const char *hint =
    n_groups > 0 ? _ ("These are equal but for rotation and mirroring. Choose the one to keep.")
                 : "";

  /* GTK would leave the focus in a removed card, where keys go nowhere. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  uc_dungeon_list_set_ids (self->dungeon_list,
                           n_groups > 0 ? self->groups->pdata[self->index] : none);
  gtk_single_selection_set_selected (self->selection, 0);
  gtk_stack_set_visible_child_name (self->stack, n_groups > 0 ? "group" : "done");
  adw_window_title_set_subtitle (self->title, n_groups > 0 ? place : "");
  gtk_label_set_text (self->hint, self->warning != NULL ? self->warning : hint);
  uc_actions_update (actions, G_ACTION_MAP (self->actions), met);
  if (n_groups > 0)
    gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->cards)));
}

/* The ids may be those of other dungeons now. */
static void
on_reopened (UcDuplicatesWindow *self)
{
  g_ptr_array_set_size (self->groups, 0);
  g_array_set_size (self->steps, 0);
  g_free (self->warning);
  self->warning = g_strdup (_ ("The archive’s file was replaced. Look for duplicates again."));
  self->index = 0;
  update (self);
  gtk_stack_set_visible_child_name (self->stack, "group");
}

static void
uc_duplicates_window_dispose (GObject *object)
{
  UcDuplicatesWindow *self = UC_DUPLICATES_WINDOW (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "duplicates", NULL);
  g_clear_object (&self->actions);
  g_clear_object (&self->dungeon_list);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  g_clear_pointer (&self->steps, g_array_unref);
  g_clear_pointer (&self->warning, g_free);

  G_OBJECT_CLASS (uc_duplicates_window_parent_class)->dispose (object);
}

static void
uc_duplicates_window_class_init (UcDuplicatesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_duplicates_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               UC_RESOURCE ("ui/duplicates-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcDuplicatesWindow, title);
  gtk_widget_class_bind_template_child (widget_class, UcDuplicatesWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, UcDuplicatesWindow, cards);
  gtk_widget_class_bind_template_child (widget_class, UcDuplicatesWindow, selection);
  gtk_widget_class_bind_template_child (widget_class, UcDuplicatesWindow, hint);
  gtk_widget_class_bind_template_callback (widget_class, keep_one);
}

static void
uc_duplicates_window_init (UcDuplicatesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
  self->actions = g_simple_action_group_new ();
  uc_actions_add (actions, G_ACTION_MAP (self->actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "duplicates", G_ACTION_GROUP (self->actions));
}

static GtkWindow *
duplicates_window_new (UcWorkspace *workspace, UcJob *job)
{
  const UcDuplicates *found = uc_duplicates_job_get_result (job);
  UcDuplicatesWindow *self = g_object_new (UC_TYPE_DUPLICATES_WINDOW, "transient-for",
                                           uc_workspace_get_window (workspace), NULL);
  UcArchiveQueue *queue = uc_workspace_get_queue (workspace);
  g_autoptr (GtkListItemFactory) factory =
    uc_dungeon_row_factory_new (workspace, UC_STYLE_CARD_WITH_COLLECTION);

  self->workspace = workspace;
  self->generation = uc_job_get_generation (job);
  self->groups = g_ptr_array_ref (found->groups);
  self->warning = uc_duplicates_describe_damage (found);
  self->dungeon_list = uc_dungeon_list_new (queue);
  gtk_grid_view_set_factory (self->cards, factory);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->dungeon_list));
  g_signal_connect_object (queue, "reopened", G_CALLBACK (on_reopened), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WINDOW (self);
}

static void
on_found (UcWorkspace *workspace, UcJob *job)
{
  const UcDuplicates *found = uc_duplicates_job_get_result (job);
  g_autofree char *text = NULL;

  if (found->groups->len == 0) {
    text = uc_duplicates_describe_damage (found);
    uc_toast (uc_workspace_get_window (workspace), "%s",
              text != NULL ? text : _ ("There are no duplicates"));
    return;
  }
  text = g_strdup_printf (
    ngettext ("Found %u group of duplicates", "Found %u groups of duplicates", found->groups->len),
    found->groups->len);
  uc_result_present (workspace, job, duplicates_window_new (workspace, job), text);
}

void
uc_duplicates_find (UcWorkspace *workspace)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  uc_workspace_run (
    workspace, uc_duplicates_job_new (),
    (UcJobInfo){ _ ("Looking for duplicates…"), _ ("Could Not Look for Duplicates"), on_found });
}
