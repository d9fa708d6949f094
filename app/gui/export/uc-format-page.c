#include "uc-format-page.h"

#include "uc-dungeon-picture.h"
#include "uc-feedback.h"
#include "uc-judge-exporter.h"
#include "uc-latest-task.h"
#include "uc-path.h"
#include "uc-problem-chooser.h"
#include "uc-resources.h"
#include "uc-standard-set.h"
#include "uc-state.h"
#include "uc-text.h"

#include <glib/gi18n.h>

enum { EXCERPT_SIZE = 2000, N_FILES = 2 };

/* The choice that follows the formats. */
enum { WHOLE_PROBLEM = UC_N_FORMATS };

typedef struct {
  UcContent *content; /* NULL for the first of the standard set. */
  UcFormat format;
  const UcProblem *problem;
} Request;

typedef struct {
  UcRoute *route;
  char excerpts[N_FILES][EXCERPT_SIZE + 1]; /* Of the dungeons, and of their answers. */
} Preview;

struct _UcFormatPage {
  UcExportPage parent_instance;

  GtkWidget *problem_options;
  UcProblemChooser *problem;
  GtkBox *choices;
  GtkWidget *package_options;
  GtkDropDown *judge;
  GtkDropDown *tongues;
  GtkEditable *title;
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
  GtkCheckButton *buttons[WHOLE_PROBLEM + 1]; /* NULL for the formats of the other page. */
  gboolean has_own_problem; /* The user has chosen one, and it no longer follows the dungeons. */
  UcLatestTask *task;
};

enum { PROP_IS_FOR_JUDGE = 1 };

G_DEFINE_FINAL_TYPE (UcFormatPage, uc_format_page, UC_TYPE_EXPORT_PAGE)

static gboolean
wants_package (UcFormatPage *self)
{
  return self->buttons[WHOLE_PROBLEM] != NULL &&
         gtk_check_button_get_active (self->buttons[WHOLE_PROBLEM]);
}

static UcPackageOptions
get_package_options (UcFormatPage *self)
{
  return (UcPackageOptions){ (UcJudge) gtk_drop_down_get_selected (self->judge),
                             (UcTongues) gtk_drop_down_get_selected (self->tongues),
                             gtk_editable_get_text (self->title) };
}

/* A whole problem takes its dungeons as a zip of tests does. */
static UcFormatOptions
get_options (UcFormatPage *self)
{
  UcFormatOptions options = { UC_FORMAT_ZIP,
                              gtk_toggle_button_get_active (self->kattis_button) ? UC_LAYOUT_KATTIS
                                                                                 : UC_LAYOUT_PLAIN,
                              gtk_editable_get_text (self->prefix),
                              !gtk_check_button_get_active (self->route),
                              uc_problem_chooser_get_problem (self->problem) };

  for (int format = 0; format < UC_N_FORMATS; format++)
    if (self->buttons[format] != NULL && gtk_check_button_get_active (self->buttons[format]))
      options.format = (UcFormat) format;
  return options;
}

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  g_clear_pointer (&request->content, uc_content_unref);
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
write_excerpt (char *excerpt, UcFormatOptions options, const UcContent *content,
               const UcRoute *route, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (excerpt, EXCERPT_SIZE, NULL, NULL);
  g_autoptr (UcSink) sink = uc_format_open_stream (&options, stream);
  g_autoptr (GError) failure = NULL;
  const gboolean is_for_judge = uc_format_get_info (options.format)->flags & UC_FORMAT_FOR_JUDGE;

  if ((uc_sink_add (sink, content, uc_route_get_solution (route), NULL, &failure) &&
       (!is_for_judge || uc_sink_finish (sink, NULL, &failure))) ||
      g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static UcContent *
get_first (const Request *request)
{
  g_autoptr (UcSource) source =
    request->content == NULL ? uc_standard_set_new (request->problem, 1) : NULL;
  UcContent *content = NULL;

  if (source == NULL)
    return uc_content_ref (request->content);
  uc_source_next (source, &content, NULL);
  return content;
}

/* A map or a model is shown as a picture, but is written too, since that tells if it is too large.
 */
static gpointer
make_preview (gconstpointer input, GCancellable *cancellable, GError **error)
{
  const Request *request = input;
  const gboolean is_for_judge = uc_format_get_info (request->format)->flags & UC_FORMAT_FOR_JUDGE;
  g_autoptr (UcContent) content = get_first (request);
  UcRoute *route = uc_route_find (content->dungeon, cancellable, error);
  g_autoptr (Preview) preview =
    route != NULL ? g_memdup2 (&(Preview){ route }, sizeof (Preview)) : NULL;

  return preview != NULL &&
             write_excerpt (preview->excerpts[0],
                            (UcFormatOptions){ is_for_judge ? UC_FORMAT_INPUT : request->format,
                                               .problem = request->problem },
                            content, route, error) &&
             (!is_for_judge ||
              write_excerpt (preview->excerpts[1],
                             (UcFormatOptions){ UC_FORMAT_ANSWERS, .problem = request->problem },
                             content, route, error))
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
add_package_files (UcFormatPage *self)
{
  const UcProblem *problem = uc_problem_chooser_get_problem (self->problem);
  const UcPackageOptions options = get_package_options (self);
  g_autofree char *statement = uc_package_preview_statement (problem, &options);
  g_autofree char *solution = uc_package_make_solution (problem, &options);

  add_file (self, _ ("Statement"), statement, TRUE);
  add_file (self, _ ("Solution"), solution, FALSE);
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
  if (wants_package (self))
    add_package_files (self);
  for (int i = 0; i < N_FILES && !wants_package (self) && !(flags & UC_FORMAT_TAKES_ONE); i++) {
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

  if (!self->has_own_problem)
    uc_problem_chooser_set_problem (self->problem, subject->problem);

  const UcFormatOptions options = get_options (self);
  const UcFormatInfo *info = uc_format_get_info (options.format);
  const gboolean is_pack = info->flags & UC_FORMAT_TAKES_TESTS && !wants_package (self);
  const gboolean is_one_input = info->flags == UC_FORMAT_FOR_JUDGE && info->ending != NULL;
  g_autofree char *risks = uc_pack_describe_prefix (options.prefix, options.layout);
  g_autofree char *sentence = uc_text_capitalize (risks != NULL ? risks : "");
  g_autoptr (GError) error = NULL;

  gtk_widget_set_visible (self->test_options, is_pack);
  gtk_widget_set_visible (self->package_options, wants_package (self));
  gtk_widget_set_visible (GTK_WIDGET (self->route), (info->flags & UC_FORMAT_MAY_OMIT_ROUTE) != 0);
  gtk_label_set_text (
    self->description,
    wants_package (self)
      ? _ ("The statement, the limits, the tests with their scores, and a solution")
      : _ (info->description));
  uc_label_show_or_hide (self->risks, sentence);
  uc_latest_task_cancel (self->task);

  if ((is_pack && !uc_pack_check_prefix (options.prefix, &error)) ||
      (is_one_input && !uc_check_one_input (options.problem, subject->count, &error))) {
    uc_export_page_show_failure (page, error->message);
  } else if (info->flags & UC_FORMAT_TAKES_ONE && subject->count > 1) {
    uc_export_page_show_failure (
      page, _ ("A map or a model holds only one dungeon. Open one, and choose it below."));
  } else {
    uc_export_page_show_loading (page, TRUE);
    if (subject->first != NULL)
      uc_latest_task_run (self->task, g_memdup2 (&(Request){ subject->source.is_standard_set
                                                               ? NULL
                                                               : uc_content_ref (subject->first),
                                                             options.format, options.problem },
                                                 sizeof (Request)));
  }
}

static void
on_problem_chosen (UcFormatPage *self)
{
  self->has_own_problem = TRUE;
  uc_export_page_update (UC_EXPORT_PAGE (self));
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
  const UcPackageOptions package = get_package_options (self);
  /* DOMjudge names a problem after its zip. */
  g_autofree char *name =
    wants_package (self)
      ? g_strjoin (".", options.problem->stem, uc_judge_get_ending (package.judge), NULL)
      : propose_name (subject->name, uc_format_get_info (options.format)->ending);

  uc_state_set_number (UC_STATE_GLOBAL, self->state_key,
                       wants_package (self) ? WHOLE_PROBLEM : (int) options.format);
  uc_state_set_number (UC_STATE_GLOBAL, "pack-layout", options.layout);
  uc_state_set_number (UC_STATE_GLOBAL, "package-judge", package.judge);
  uc_export_page_ask (page,
                      wants_package (self) ? uc_export_job_new_for_package (
                                               &subject->source, options.problem, &package)
                                           : uc_export_job_new (&subject->source, &options),
                      name);
}

static void
uc_format_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  UcFormatPage *self = UC_FORMAT_PAGE (object);
  const gboolean is_for_judge = g_value_get_boolean (value);
  GtkCheckButton *first = NULL;

  self->state_key = is_for_judge ? "judge-format" : "program-format";
  gtk_widget_set_visible (self->return_note, !is_for_judge);
  gtk_widget_set_visible (self->problem_options, is_for_judge);
  for (int format = 0; format <= WHOLE_PROBLEM; format++) {
    static const UcFormatInfo whole = { N_ ("Whole Problem"), .flags = UC_FORMAT_FOR_JUDGE };
    const UcFormatInfo *info = format == WHOLE_PROBLEM ? &whole : uc_format_get_info (format);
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
  g_type_ensure (UC_TYPE_PROBLEM_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/format-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, problem_options);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, problem);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, choices);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, package_options);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, judge);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, tongues);
  gtk_widget_class_bind_template_child (widget_class, UcFormatPage, title);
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
  gtk_widget_class_bind_template_callback (widget_class, on_problem_chosen);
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
  for (int judge = 0; judge < UC_N_JUDGES; judge++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->judge)),
                            uc_judge_get_title (judge));
  gtk_drop_down_set_selected (
    self->judge, (guint) uc_state_get_number (UC_STATE_GLOBAL, "package-judge", 0) % UC_N_JUDGES);
  gtk_drop_down_set_selected (self->tongues,
                              uc_tongue_get_own () == UC_CHINESE ? UC_IN_CHINESE : UC_IN_ENGLISH);
  if (uc_state_get_number (UC_STATE_GLOBAL, "pack-layout", UC_LAYOUT_PLAIN) == UC_LAYOUT_KATTIS)
    gtk_toggle_button_set_active (self->kattis_button, TRUE);
}
