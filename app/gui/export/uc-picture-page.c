#include "uc-picture-page.h"

#include "uc-latest-task.h"
#include "uc-resources.h"
#include "uc-state.h"

enum { PREVIEW_SIDE = 1000 };

typedef struct {
  UcPicture *picture;
  UcPictureFormat format;
} Request;

struct _UcPicturePage {
  UcExportPage parent_instance;

  GtkToggleButton *stack_button;
  GtkCheckButton *route_button;
  GtkCheckButton *distances_button;
  GtkCheckButton *step_button;
  GtkCheckButton *answer;
  GtkCheckButton *dark;
  GtkDropDown *style;
  GtkDropDown *format;
  GtkWidget *remark;
  GtkPicture *picture;

  UcPicture model;
  UcLatestTask *task;
};

G_DEFINE_FINAL_TYPE (UcPicturePage, uc_picture_page, UC_TYPE_EXPORT_PAGE)

/* It borrows from the first dungeon of the subject, which must be loaded. */
static UcPicture
get_picture (UcPicturePage *self)
{
  const UcContent *first = uc_export_page_get_subject (UC_EXPORT_PAGE (self))->first;
  UcPicture picture = self->model;

  picture.dungeon = first->dungeon;
  picture.title = first->name;
  picture.is_3d = gtk_toggle_button_get_active (self->stack_button);
  picture.shows_answer = gtk_check_button_get_active (self->answer);
  picture.is_dark = gtk_check_button_get_active (self->dark);
  picture.walls = gtk_drop_down_get_selected (self->style);
  picture.numbers =
    gtk_check_button_get_active (self->step_button) ? UC_NUMBERS_STEP : UC_NUMBERS_NONE;
  if (gtk_check_button_get_active (self->distances_button))
    picture.numbers = picture.shows_answer ? UC_NUMBERS_DISTANCES : UC_NUMBERS_BLANK;
  return picture;
}

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  uc_picture_free (request->picture);
}

static gpointer
draw_preview (gconstpointer input, GCancellable *cancellable, GError **error)
{
  const Request *request = input;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GBytes) png = NULL;

  if (!uc_picture_write (request->picture, request->format, stream, cancellable, error))
    return NULL;
  g_output_stream_close (stream, NULL, NULL);
  png = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  return gdk_texture_new_from_bytes (png, error);
}

static void
on_drawn (gpointer owner, gpointer result, GError *failure)
{
  g_autoptr (GdkPaintable) texture = result;
  g_autoptr (GError) error = failure;

  gtk_picture_set_paintable (UC_PICTURE_PAGE (owner)->picture, texture);
  if (error != NULL)
    uc_export_page_show_failure (owner, error->message);
  else
    uc_export_page_show_preview (owner);
}

static void
update (UcExportPage *page)
{
  UcPicturePage *self = UC_PICTURE_PAGE (page);
  const UcExportSubject *subject = uc_export_page_get_subject (page);
  const gboolean has_step =
    self->model.numbers == UC_NUMBERS_STEP && subject->source.content != NULL;
  UcPicture picture;

  gtk_widget_set_visible (self->remark, subject->count > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->step_button), has_step);
  if (!has_step && gtk_check_button_get_active (self->step_button))
    gtk_check_button_set_active (self->route_button, TRUE);
  uc_latest_task_cancel (self->task);
  uc_export_page_show_loading (page, subject->first != NULL);
  if (subject->first == NULL)
    return;
  picture = get_picture (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->style),
                            !picture.is_3d && picture.numbers == UC_NUMBERS_NONE);
  picture.preview_side = PREVIEW_SIDE;
  uc_latest_task_run (
    self->task,
    g_memdup2 (&(Request){ uc_picture_copy (&picture), gtk_drop_down_get_selected (self->format) },
               sizeof (Request)));
}

static UcWish
get_wish (UcExportPage *page)
{
  return UC_WISH_AT_HAND;
}

static void
export_pictures (UcExportPage *page)
{
  UcPicturePage *self = UC_PICTURE_PAGE (page);
  const UcExportSubject *subject = uc_export_page_get_subject (page);
  const UcPicture picture = get_picture (self);
  const UcPictureFormat format = gtk_drop_down_get_selected (self->format);
  g_autofree char *name = subject->count == 1 ? uc_picture_propose_name (&picture, format) : NULL;

  uc_state_set_number (UC_STATE_GLOBAL, "picture-format", format);
  uc_export_page_ask (
    page, uc_export_job_new_for_pictures (name == NULL ? &subject->source : NULL, &picture, format),
    name);
}

void
uc_picture_page_imitate (UcPicturePage *self, const UcPicture *model)
{
  g_return_if_fail (UC_IS_PICTURE_PAGE (self));

  self->model = *model;
  gtk_check_button_set_active (self->answer, model->shows_answer);
  gtk_drop_down_set_selected (self->style, model->walls);
  if (model->is_3d)
    gtk_toggle_button_set_active (self->stack_button, TRUE);
  if (model->numbers == UC_NUMBERS_STEP)
    gtk_check_button_set_active (self->step_button, TRUE);
}

static void
uc_picture_page_dispose (GObject *object)
{
  g_clear_pointer (&UC_PICTURE_PAGE (object)->task, uc_latest_task_free);

  G_OBJECT_CLASS (uc_picture_page_parent_class)->dispose (object);
}

static void
uc_picture_page_class_init (UcPicturePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  UcExportPageClass *page_class = UC_EXPORT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_picture_page_dispose;
  page_class->get_wish = get_wish;
  page_class->update = update;
  page_class->export = export_pictures;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/picture-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcPicturePage, stack_button);
  gtk_widget_class_bind_template_child (widget_class, UcPicturePage, route_button);
  gtk_widget_class_bind_template_child (widget_class, UcPicturePage, distances_button);
  gtk_widget_class_bind_template_child (widget_class, UcPicturePage, step_button);
  gtk_widget_class_bind_template_child (widget_class, UcPicturePage, answer);
  gtk_widget_class_bind_template_child (widget_class, UcPicturePage, dark);
  gtk_widget_class_bind_template_child (widget_class, UcPicturePage, style);
  gtk_widget_class_bind_template_child (widget_class, UcPicturePage, format);
  gtk_widget_class_bind_template_child (widget_class, UcPicturePage, remark);
  gtk_widget_class_bind_template_child (widget_class, UcPicturePage, picture);
  gtk_widget_class_bind_template_callback (widget_class, uc_export_page_update);
  gtk_widget_class_bind_template_callback (widget_class, uc_export_page_choose);
}

static void
uc_picture_page_init (UcPicturePage *self)
{
  static const UcLatestTaskKind kind = { draw_preview, on_drawn, request_free, g_object_unref };
  const gint64 format = uc_state_get_number (UC_STATE_GLOBAL, "picture-format", UC_PICTURE_PNG);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->task = uc_latest_task_new (&kind, self);
  gtk_drop_down_set_selected (self->format, CLAMP (format, UC_PICTURE_PNG, UC_PICTURE_PDF));
}
