#include "uc-format-page.h"

#include "uc-dungeon-picture.h"
#include "uc-feedback.h"
#include "uc-latest-task.h"
#include "uc-path.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"

#include <glib/gi18n.h>

enum { EXCERPT_SIZE = 2000, N_FILES = 2 };

typedef struct {
  UcContent *content;
  UcFormat format;
} Request;

typedef struct {
  UcRoute *route;
  char excerpts[N_FILES][EXCERPT_SIZE + 1]; /* Of the dungeons, and of their answers. */
} Preview;

struct _UcFormatPage {
  UcExportPage parent_instance;

  GtkBox *choices;
  GtkWidget *test_options;
  GtkToggleButton *kattis_button;
  GtkEditable *prefix;
  GtkLabel *risks;
  GtkCheckButton *route;
  GtkWidget *return_note;
  GtkLabel *description;
  GtkStack *previews;
  GtkBox *files;
  UcDungeonPicture *picture;

  const char *state_key;
  GtkCheckButton *buttons[UC_N_FORMATS]; /* NULL for the formats of the other page. */
  UcLatestTask *task;
};

enum { PROP_IS_FOR_JUDGE = 1 };

G_DEFINE_FINAL_TYPE (UcFormatPage, uc_format_page, UC_TYPE_EXPORT_PAGE)

static UcFormatOptions
get_options (UcFormatPage *self)
{
  UcFormatOptions options = {
    0, gtk_toggle_button_get_active (self->kattis_button) ? UC_LAYOUT_KATTIS : UC_LAYOUT_PLAIN,
    gtk_editable_get_text (self->prefix), !gtk_check_button_get_active (self->route)
  };

  for (int format = 0; format < UC_N_FORMATS; format++)
    if (self->buttons[format] != NULL && gtk_check_button_get_active (self->buttons[format]))
      options.format = (UcFormat) format;
  return options;
}

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  uc_content_unref (request->content);
}

static void
preview_free (Preview *preview)
{
  uc_route_unref (preview->route);
  g_free (preview);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Preview, preview_free)

/* It ends where @excerpt is full. */
static gboolean
write_excerpt (char *excerpt, UcFormat format, const Request *request, const UcRoute *route,
               GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (excerpt, EXCERPT_SIZE, NULL, NULL);
  g_autoptr (UcSink) sink = uc_format_open_stream (&(UcFormatOptions){ format }, stream);
  g_autoptr (GError) failure = NULL;

  if (uc_sink_add (sink, request->content, uc_route_get_solution (route), NULL, &failure) ||
      g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

/* A map or a model is shown as a picture, but is written too, since that tells if it is too large.
 */
static gpointer
make_preview (gconstpointer input, GCancellable *cancellable, GError **error)
{
  const Request *request = input;
  const gboolean is_for_judge = uc_format_get_info (request->format)->flags & UC_FORMAT_FOR_JUDGE;
  UcRoute *route = uc_route_find (request->content->dungeon, cancellable, error);
  g_autoptr (Preview) preview =
    route != NULL ? g_memdup2 (&(Preview){ route }, sizeof (Preview)) : NULL;

  return preview != NULL &&
             write_excerpt (preview->excerpts[0], is_for_judge ? UC_FORMAT_INPUT : request->format,
                            request, route, error) &&
             write_excerpt (preview->excerpts[1], UC_FORMAT_ANSWERS, request, route, error)
           ? g_steal_pointer (&preview)
           : NULL;
}

static void
add_file (UcFormatPage *self, const char *name, const char *excerpt, gboolean wraps)
{
  static const char *const card_style[] = { "card", "excerpt", NULL };
  static const char *const name_style[] = { "heading", NULL };
  static const char *const text_style[] = { "monospace", NULL };
  g_autofree char *text = g_utf8_make_valid (excerpt, -1);
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                               "css-classes", card_style, NULL);
  GtkWidget *lines =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0, "wrap", wraps,
                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes", text_style, NULL);

  gtk_box_append (card, g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize",
                                      PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, "css-classes",
                                      name_style, NULL));
  gtk_box_append (card, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", lines, "vexpand", TRUE,
                                      "hscrollbar-policy",
                                      wraps ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC, NULL));
  gtk_box_append (self->files, GTK_WIDGET (card));
}

static void
on_previewed (gpointer owner, gpointer result, GError *failure)
{
  UcFormatPage *self = owner;
  g_autoptr (Preview) preview = result;
  g_autoptr (GError) error = failure;
  const UcExportSubject *subject = uc_export_page_get_subject (owner);
  const UcFormatOptions options = get_options (self);
  const UcFormatFlags flags = uc_format_get_info (options.format)->flags;
  const gboolean may_tell = uc_workspace_shows_answers (uc_export_page_get_workspace (owner));

  if (subject == NULL || subject->first == NULL)
    return;
  if (error != NULL) {
    uc_export_page_show_failure (owner, error->message);
    return;
  }
  while (gtk_widget_get_first_child (GTK_WIDGET (self->files)) != NULL)
    gtk_box_remove (self->files, gtk_widget_get_first_child (GTK_WIDGET (self->files)));
  for (int i = 0; i < N_FILES && !(flags & UC_FORMAT_TAKES_ONE); i++) {
    g_autofree char *name = uc_format_name_example (&options, subject->name, i == 1);
    const gboolean has_answer = i == 1 || !(flags & UC_FORMAT_FOR_JUDGE);

    if (name != NULL)
      add_file (self, name,
                has_answer && !may_tell ? _ ("The answers are hidden.") : preview->excerpts[i],
                has_answer);
  }
  uc_dungeon_picture_show (
    self->picture, subject->first->dungeon,
    may_tell && flags & UC_FORMAT_MAY_OMIT_ROUTE && !options.omits_route ? preview->route : NULL);
  gtk_stack_set_visible_child_name (self->previews,
                                    flags & UC_FORMAT_TAKES_ONE ? "picture" : "files");
  uc_export_page_show_preview (owner);
}

static void
update (UcExportPage *page)
{
  UcFormatPage *self = UC_FORMAT_PAGE (page);
  const UcExportSubject *subject = uc_export_page_get_subject (page);
  const UcFormatOptions options = get_options (self);
  const UcFormatInfo *info = uc_format_get_info (options.format);
  g_autofree char *risks = uc_pack_describe_prefix (options.prefix, options.layout);
  g_autofree char *sentence = uc_text_capitalize (risks != NULL ? risks : "");
  g_autoptr (GError) error = NULL;

  gtk_widget_set_visible (self->test_options, (info->flags & UC_FORMAT_TAKES_TESTS) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->route), (info->flags & UC_FORMAT_MAY_OMIT_ROUTE) != 0);
  gtk_label_set_text (self->description, _ (info->description));
  uc_label_show_or_hide (self->risks, sentence);
  uc_latest_task_cancel (self->task);

  if (info->flags & UC_FORMAT_TAKES_TESTS && !uc_pack_check_prefix (options.prefix, &error)) {
    uc_export_page_show_failure (page, error->message);
  } else if (info->flags & UC_FORMAT_TAKES_ONE && subject->count > 1) {
    uc_export_page_show_failure (
      page, _ ("A map or a model holds only one dungeon. Open one, and choose it below."));
  } else {
    uc_export_page_show_loading (page, TRUE);
    if (subject->first != NULL)
      uc_latest_task_run (self->task,
                          g_memdup2 (&(Request){ uc_content_ref (subject->first), options.format },
                                     sizeof (Request)));
  }
}

static UcWish
get_wish (UcExportPage *page)
{
  const UcFormatInfo *info = uc_format_get_info (get_options (UC_FORMAT_PAGE (page)).format);

  if (info->flags & UC_FORMAT_TAKES_ONE)
    return UC_WISH_ONE;
  if (info->flags & UC_FORMAT_TAKES_TESTS)
    return UC_WISH_COLLECTION;
  return info->ending == NULL ? UC_WISH_LIST : UC_WISH_AT_HAND;
}

/* NULL for a folder. A collection that came from a zip is named after it, and that should stay. */
static char *
propose_name (const char *title, const char *ending)
{
  g_autofree char *stem = uc_make_file_name (title, "");

  if (ending == NULL)
    return NULL;
  if (!uc_name_has_ending (stem, ending))
    return g_strconcat (stem, ".", ending, NULL);
  *strrchr (stem, '.') = '\0';
  return g_strconcat (stem, "-new.", ending, NULL);
}

static void
export_dungeons (UcExportPage *page)
{
  UcFormatPage *self = UC_FORMAT_PAGE (page);
  const UcExportSubject *subject = uc_export_page_get_subject (page);
  const UcFormatOptions options = get_options (self);
  g_autofree char *name = propose_name (subject->name, uc_format_get_info (options.format)->ending);

  uc_state_set_number (UC_STATE_GLOBAL, self->state_key, options.format);
  uc_state_set_number (UC_STATE_GLOBAL, "pack-layout", options.layout);
  uc_export_page_ask (page, uc_export_job_new (&subject->source, &options), name);
}

static void
uc_format_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  UcFormatPage *self = UC_FORMAT_PAGE (object);
  const gboolean is_for_judge = g_value_get_boolean (value);
  GtkCheckButton *first = NULL;

  self->state_key = is_for_judge ? "judge-format" : "program-format";
  gtk_widget_set_visible (self->return_note, !is_for_judge);
  for (int format = 0; format < UC_N_FORMATS; format++) {
    const UcFormatInfo *info = uc_format_get_info (format);
    GtkCheckButton *button;

    if (((info->flags & UC_FORMAT_FOR_JUDGE) != 0) != is_for_judge)
      continue;
    button = self->buttons[format] =
      GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ (info->title)));
    gtk_check_button_set_group (button, first);
    if (first == NULL || uc_state_get_number (UC_STATE_GLOBAL, self->state_key, -1) == format)
      gtk_check_button_set_active (button, TRUE);
    first = first != NULL ? first : button;
    g_signal_connect_swapped (button, "toggled", G_CALLBACK (uc_export_page_choose), self);
    gtk_box_append (self->choices, GTK_WIDGET (button));
  }
}

static void
uc_format_page_dispose (GObject *object)
{
  g_clear_pointer (&UC_FORMAT_PAGE (object)->task, uc_latest_task_free);

  G_OBJECT_CLASS (uc_format_page_parent_class)->dispose (object);
}

static void
uc_format_page_class_init (UcFormatPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  UcExportPageClass *page_class = UC_EXPORT_PAGE_CLASS (klass);

  object_class->set_property = uc_format_page_set_property;
  object_class->dispose = uc_format_page_dispose;
  page_class->get_wish = get_wish;
  page_class->update = update;
  page_class->export = export_dungeons;
  g_object_class_install_property (
    object_class, PROP_IS_FOR_JUDGE,
    g_param_spec_boolean ("is-for-judge", NULL, NULL, FALSE,
                          G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (UC_TYPE_DUNGEON_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/format-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, choices);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, test_options);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, kattis_button);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, prefix);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, risks);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, route);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, return_note);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, description);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, previews);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, files);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, picture);
  gtk_widget_class_bind_template_callback (widget_class, uc_export_page_update);
  gtk_widget_class_bind_template_callback (widget_class, uc_export_page_choose);
}

static void
uc_format_page_init (UcFormatPage *self)
{
  static const UcLatestTaskKind kind = { make_preview, on_previewed, request_free,
                                         (GDestroyNotify) preview_free };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->task = uc_latest_task_new (&kind, self);
  if (uc_state_get_number (UC_STATE_GLOBAL, "pack-layout", UC_LAYOUT_PLAIN) == UC_LAYOUT_KATTIS)
    gtk_toggle_button_set_active (self->kattis_button, TRUE);
}
