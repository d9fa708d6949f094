#include "uc-export-window.h"

#include "uc-book-page.h"
#include "uc-choices.h"
#include "uc-enum.h"
#include "uc-feedback.h"
#include "uc-format-page.h"
#include "uc-menus.h"
#include "uc-picture-page.h"
#include "uc-resources.h"
#include "uc-standard-set.h"
#include "uc-state.h"
#include "uc-text.h"

#include <glib/gi18n.h>

enum { MAX_NAME_SHOWN = 40, WIDTH = 780, MIN_HEIGHT = 560, MAX_HEIGHT = 720 };

struct _UcExportWindow {
  AdwWindow parent_instance;

  GtkWidget *export_button;
  GtkWidget *print_button;
  AdwViewStack *pages;
  UcPicturePage *picture_page;
  GtkDropDown *scope;

  UcWorkspace *workspace; /* Outlives us, since we are destroyed with its window. */
  UcExportOffer offer;
  UcExportScope listed[UC_N_EXPORT_SCOPES]; /* In the order of the drop-down. */
  int chosen;                               /* The scope that the user has picked, or -1. */
  gboolean to_print;
  UcExportPage *page; /* The one that has a subject, or NULL. */
  UcExportSubject *subject;
  UcJob *loads[UC_N_EXPORT_SCOPES]; /* Of the first dungeons. */
};

G_DEFINE_FINAL_TYPE (UcExportWindow, uc_export_window, ADW_TYPE_WINDOW)

G_DEFINE_ENUM_TYPE (UcPurpose, uc_purpose, G_DEFINE_ENUM_VALUE (UC_FOR_PRINT, "print"),
                    G_DEFINE_ENUM_VALUE (UC_FOR_WEB, "web"),
                    G_DEFINE_ENUM_VALUE (UC_FOR_PICTURE, "picture"),
                    G_DEFINE_ENUM_VALUE (UC_FOR_JUDGE, "judge"),
                    G_DEFINE_ENUM_VALUE (UC_FOR_PROGRAMS, "programs"),
                    G_DEFINE_ENUM_VALUE (UC_FOR_THE_SAME, "the-same"))

static gboolean
is_for (UcExportWindow *self, UcPurpose purpose)
{
  return g_str_equal (adw_view_stack_get_visible_child_name (self->pages),
                      uc_enum_get_nick (UC_TYPE_PURPOSE, purpose));
}

static gboolean
offers (UcExportWindow *self, UcExportScope scope)
{
  return self->offer.subjects[scope].name != NULL &&
         (scope != UC_SCOPE_STANDARD_SET || is_for (self, UC_FOR_JUDGE));
}

static UcExportScope
choose_scope (UcExportWindow *self, UcWish wish)
{
  static const UcExportScope orders[][UC_SCOPE_STANDARD_SET] = {
    [UC_WISH_AT_HAND] = { UC_SCOPE_SELECTED, UC_SCOPE_OPEN, UC_SCOPE_LIST, UC_SCOPE_COLLECTION },
    [UC_WISH_ONE] = { UC_SCOPE_OPEN, UC_SCOPE_SELECTED, UC_SCOPE_LIST, UC_SCOPE_COLLECTION },
    [UC_WISH_LIST] = { UC_SCOPE_SELECTED, UC_SCOPE_LIST, UC_SCOPE_COLLECTION, UC_SCOPE_OPEN },
    [UC_WISH_COLLECTION] = { UC_SCOPE_SELECTED, UC_SCOPE_COLLECTION, UC_SCOPE_LIST, UC_SCOPE_OPEN },
  };

  if (self->chosen >= 0 && offers (self, self->chosen))
    return self->chosen;
  if (wish == UC_WISH_BOOK)
    wish = self->offer.lists_collection ? UC_WISH_LIST : UC_WISH_AT_HAND;
  for (gsize i = 0; i < G_N_ELEMENTS (orders[wish]); i++)
    if (self->offer.subjects[orders[wish][i]].count > 0)
      return orders[wish][i];
  if (offers (self, UC_SCOPE_STANDARD_SET))
    return UC_SCOPE_STANDARD_SET;
  return offers (self, UC_SCOPE_LIST) ? UC_SCOPE_LIST : UC_SCOPE_COLLECTION;
}

static char *
describe_scope (UcExportScope scope, const UcExportSubject *subject)
{
  const guint n = subject->count;
  g_autofree char *name = uc_text_shorten (subject->name, MAX_NAME_SHOWN);

  switch (scope) {
  case UC_SCOPE_OPEN:
    return g_strdup_printf (_ ("This one, “%s”"), name);
  case UC_SCOPE_SELECTED:
    return g_strdup_printf (ngettext ("%u selected", "%u selected", n), n);
  case UC_SCOPE_COLLECTION:
    return g_strdup_printf (
      ngettext ("%u in the collection “%s”", "All %u in the collection “%s”", n), n, name);
  case UC_SCOPE_LIST:
    return g_strdup_printf (ngettext ("%u in the list", "All %u in the list", n), n);
  default:
    return g_strdup_printf (_ ("The standard test set, of %d tests"), UC_STANDARD_SET_SIZE);
  }
}

static void
update_actions (UcExportWindow *self)
{
  const gboolean prints = is_for (self, UC_FOR_PRINT);
  GtkWidget *button = prints && self->to_print ? self->print_button : self->export_button;
  gboolean is_ready;

  g_object_get (self->page, "ready", &is_ready, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.save", is_ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.print", is_ready && prints);
  gtk_widget_set_visible (self->print_button, prints);
  uc_widget_set_class (self->print_button, "suggested-action", button == self->print_button);
  uc_widget_set_class (self->export_button, "suggested-action", button == self->export_button);
  gtk_window_set_default_widget (GTK_WINDOW (self), button);
}

static void
on_loaded (UcExportWindow *self, UcJob *job)
{
  for (int scope = 0; scope < UC_N_EXPORT_SCOPES && self->page != NULL; scope++) {
    UcExportSubject *subject = &self->offer.subjects[scope];

    if (self->loads[scope] != job)
      continue;
    uc_content_assign (&subject->first, uc_export_job_get_result (job)->first);
    if (subject->first == NULL)
      subject->obstacle = uc_job_get_error (job) != NULL
                            ? uc_job_get_error (job)->message
                            : _ ("These dungeons are damaged, or no longer here.");
    if (subject == self->subject)
      uc_export_page_update (self->page);
  }
}

static void
load_first (UcExportWindow *self, UcExportScope scope)
{
  UcExportSubject *subject = &self->offer.subjects[scope];

  if (subject->source.content != NULL) {
    uc_content_assign (&subject->first, subject->source.content);
  } else if (self->loads[scope] == NULL && subject->count > 0) {
    self->loads[scope] = uc_export_job_new_for_first (&subject->source);
    g_signal_connect_object (self->loads[scope], "finished", G_CALLBACK (on_loaded), self,
                             G_CONNECT_SWAPPED);
    uc_workspace_run (self->workspace, g_object_ref (self->loads[scope]), (UcJobInfo){ NULL });
  }
}

static void on_scope_picked (UcExportWindow *self);

static void
list_scopes (UcExportWindow *self, UcExportScope current)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  guint selected = 0;

  for (UcExportScope scope = UC_SCOPE_OPEN; scope <= UC_SCOPE_STANDARD_SET; scope++) {
    if (!offers (self, scope))
      continue;
    selected = scope == current ? labels->len : selected;
    self->listed[labels->len] = scope;
    g_ptr_array_add (labels, describe_scope (scope, &self->offer.subjects[scope]));
  }
  g_signal_handlers_block_by_func (self->scope, on_scope_picked, self);
  uc_drop_down_set_choices (self->scope, labels, selected);
  g_signal_handlers_unblock_by_func (self->scope, on_scope_picked, self);
}

static void
leave_page (UcExportWindow *self)
{
  if (self->page == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->page, self);
  uc_export_page_set_subject (g_steal_pointer (&self->page), NULL);
}

/* Gives the visible page the dungeons that it is to export. */
static void
update (UcExportWindow *self)
{
  UcExportScope scope;

  leave_page (self);
  self->page = UC_EXPORT_PAGE (adw_view_stack_get_visible_child (self->pages));
  g_signal_connect_swapped (self->page, "notify::ready", G_CALLBACK (update_actions), self);
  g_signal_connect_swapped (self->page, "wish-changed", G_CALLBACK (update), self);
  uc_state_set_text (UC_STATE_GLOBAL, "export-for",
                     adw_view_stack_get_visible_child_name (self->pages));

  scope = choose_scope (self, UC_EXPORT_PAGE_GET_CLASS (self->page)->get_wish (self->page));
  list_scopes (self, scope);
  load_first (self, scope);
  self->subject = &self->offer.subjects[scope];
  uc_export_page_set_subject (self->page, self->subject);
}

static void
on_scope_picked (UcExportWindow *self)
{
  self->chosen = (int) self->listed[gtk_drop_down_get_selected (self->scope)];
  update (self);
}

static void export(GtkWidget *widget, const char *action, GVariant *parameter)
{
  UcExportPage *page = UC_EXPORT_WINDOW (widget)->page;

  UC_EXPORT_PAGE_GET_CLASS (page)->export(page);
}

static void
print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  UcExportPage *page = UC_EXPORT_WINDOW (widget)->page;

  UC_EXPORT_PAGE_GET_CLASS (page)->print (page);
}

static void
focus_options (UcExportWindow *self)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_child_focus (GTK_WIDGET (self->page), GTK_DIR_TAB_FORWARD);
}

static void
show_page (GtkWidget *widget, const char *action, GVariant *name)
{
  adw_view_stack_set_visible_child_name (UC_EXPORT_WINDOW (widget)->pages,
                                         g_variant_get_string (name, NULL));
  focus_options (UC_EXPORT_WINDOW (widget));
}

void
uc_export_window_show (UcWorkspace *workspace, const UcExportOffer *offer, UcPurpose purpose,
                       gboolean to_print)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  UcExportWindow *self = g_object_new (UC_TYPE_EXPORT_WINDOW, "transient-for",
                                       uc_workspace_get_window (workspace), NULL);
  g_autofree char *last = uc_state_get_text (UC_STATE_GLOBAL, "export-for");
  const char *name =
    purpose == UC_FOR_THE_SAME ? last : uc_enum_get_nick (UC_TYPE_PURPOSE, purpose);

  self->workspace = workspace;
  self->offer = *offer;
  self->offer.subjects[UC_SCOPE_STANDARD_SET] =
    (UcExportSubject){ { .is_standard_set = TRUE },
                       g_strdup (_ ("tests")),
                       UC_STANDARD_SET_SIZE,
                       .problem = uc_workspace_get_problem (workspace) };
  self->to_print = to_print;
  uc_picture_page_imitate (self->picture_page, &offer->view);
  if (name != NULL && adw_view_stack_get_child_by_name (self->pages, name) != NULL)
    adw_view_stack_set_visible_child_name (self->pages, name);

  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->scope, "notify::selected", G_CALLBACK (on_scope_picked), self);
  update (self);
  gtk_window_set_default_size (
    GTK_WINDOW (self), WIDTH,
    CLAMP (gtk_widget_get_height (uc_workspace_get_window (workspace)), MIN_HEIGHT, MAX_HEIGHT));
  gtk_window_present (GTK_WINDOW (self));
  focus_options (self);
}

static void
uc_export_window_dispose (GObject *object)
{
  UcExportWindow *self = UC_EXPORT_WINDOW (object);

  if (self->page != NULL) {
    g_signal_handlers_disconnect_by_data (self->pages, self);
    g_signal_handlers_disconnect_by_data (self->scope, self);
  }
  leave_page (self);

  G_OBJECT_CLASS (uc_export_window_parent_class)->dispose (object);
}

static void
uc_export_window_finalize (GObject *object)
{
  UcExportWindow *self = UC_EXPORT_WINDOW (object);

  for (int scope = 0; scope < UC_N_EXPORT_SCOPES; scope++) {
    uc_export_source_clear (&self->offer.subjects[scope].source);
    uc_content_assign (&self->offer.subjects[scope].first, NULL);
    g_free (self->offer.subjects[scope].name);
    g_clear_object (&self->loads[scope]);
  }

  G_OBJECT_CLASS (uc_export_window_parent_class)->finalize (object);
}

static void
uc_export_window_class_init (UcExportWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_export_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = uc_export_window_finalize;

  g_type_ensure (UC_TYPE_BOOK_PAGE);
  g_type_ensure (UC_TYPE_FORMAT_PAGE);
  g_type_ensure (UC_TYPE_PICTURE_PAGE);
  gtk_widget_class_install_action (widget_class, "export.save", NULL, export);
  gtk_widget_class_install_action (widget_class, "export.print", NULL, print);
  gtk_widget_class_install_action (widget_class, "export.show", "s", show_page);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/export-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcExportWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, UcExportWindow, print_button);
  gtk_widget_class_bind_template_child (widget_class, UcExportWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, UcExportWindow, picture_page);
  gtk_widget_class_bind_template_child (widget_class, UcExportWindow, scope);
}

static void
uc_export_window_init (UcExportWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->chosen = -1;
  uc_widget_prepare_menus (GTK_WIDGET (self));
}
