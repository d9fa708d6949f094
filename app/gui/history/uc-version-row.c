#include "uc-version-row.h"

#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"
#include "uc-thumbnail.h"

#include <glib/gi18n.h>

struct _UcVersionRow {
  GtkBox parent_instance;

  GtkLabel *date;
  GtkLabel *name;
  GtkLabel *answer;

  GtkWidget *thumbnail;
  UcWorkspace *workspace; /* The thumbnail keeps it. */
};

G_DEFINE_FINAL_TYPE (UcVersionRow, uc_version_row, GTK_TYPE_BOX)

static int
get_day (GDateTime *date)
{
  return g_date_time_get_year (date) * 1000 + g_date_time_get_day_of_year (date);
}

/* "Today, 09:30:05", or the date in the user's locale. Free it. */
static char *
describe_date (const UcVersion *version)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (version->saved);
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();
  g_autoptr (GDateTime) yesterday = g_date_time_add_days (today, -1);

  if (date == NULL)
    return g_strdup ("?");
  if (get_day (date) == get_day (today))
    /* xgettext:no-c-format */
    return g_date_time_format (date, _ ("Today, %H:%M:%S"));
  if (get_day (date) == get_day (yesterday))
    /* xgettext:no-c-format */
    return g_date_time_format (date, _ ("Yesterday, %H:%M"));
  /* xgettext:no-c-format */
  return g_date_time_format (date, _ ("%-d %b %Y, %H:%M"));
}

static void
show_answer (UcVersionRow *self, const char *answer, gboolean is_bad)
{
  g_autofree char *name = g_strjoin (_ (", "), gtk_label_get_text (self->date),
                                     gtk_label_get_text (self->name), answer, NULL);

  gtk_label_set_text (self->answer, answer);
  uc_widget_set_class (GTK_WIDGET (self->answer), "error", is_bad);
  uc_widget_set_class (GTK_WIDGET (self->answer), "success", !is_bad);
  uc_widget_name_parent (GTK_WIDGET (self), name);
}

static void
show_minutes (UcVersionRow *self, int minutes)
{
  g_autofree char *answer = uc_describe_minutes (minutes);

  show_answer (self, uc_workspace_shows_answers (self->workspace) ? answer : "",
               minutes == UC_TRAPPED);
}

static void
on_loaded (UcVersionRow *self, const UcThumbnailResult *result)
{
  show_minutes (self, result->minutes);
}

static void
on_failed (UcVersionRow *self)
{
  show_answer (self, _ ("Damaged"), TRUE);
}

void
uc_version_row_set_version (UcVersionRow *self, UcId dungeon, const UcVersion *version)
{
  g_return_if_fail (UC_IS_VERSION_ROW (self));

  g_autofree char *date = describe_date (version);
  g_autofree char *name =
    uc_text_ellipsize (version->id == UC_PRESENT_VERSION ? _ ("Latest save") : version->name);

  gtk_label_set_text (self->date, date);
  gtk_label_set_text (self->name, name);
  if (version->is_solved)
    show_minutes (self, version->minutes);
  else
    show_answer (self, "…", FALSE);
  uc_thumbnail_set_dungeon (UC_THUMBNAIL (self->thumbnail), dungeon, version->id, version->grid);
}

static void
uc_version_row_class_init (UcVersionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/version-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcVersionRow, date);
  gtk_widget_class_bind_template_child (widget_class, UcVersionRow, name);
  gtk_widget_class_bind_template_child (widget_class, UcVersionRow, answer);
}

static void
uc_version_row_init (UcVersionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
uc_version_row_new (UcWorkspace *workspace)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (workspace), NULL);

  UcVersionRow *self = g_object_new (UC_TYPE_VERSION_ROW, NULL);

  self->workspace = workspace;
  self->thumbnail = uc_thumbnail_new (workspace, UC_THUMBNAIL_START_LEVEL);
  gtk_widget_set_size_request (self->thumbnail, UC_THUMBNAIL_WIDTH, UC_THUMBNAIL_HEIGHT);
  gtk_box_prepend (GTK_BOX (self), self->thumbnail);
  g_signal_connect_swapped (self->thumbnail, "loaded", G_CALLBACK (on_loaded), self);
  g_signal_connect_swapped (self->thumbnail, "failed", G_CALLBACK (on_failed), self);
  return GTK_WIDGET (self);
}
