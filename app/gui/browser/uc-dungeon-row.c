#include "uc-dungeon-row.h"

#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-solution.h"
#include "uc-thumbnail.h"

#include <glib/gi18n.h>

struct _UcDungeonRow {
  GtkBox parent_instance;

  UcThumbnail *thumbnail;
  GtkInscription *name;
  GtkInscription *size;
  GtkInscription *remark;
  GtkInscription *answer;

  UcItem *item;
};

enum { PROP_ITEM = 1 };

G_DEFINE_FINAL_TYPE (UcDungeonRow, uc_dungeon_row, GTK_TYPE_BOX)

static void
show_answer (UcDungeonRow *self, const char *text, gboolean is_good)
{
  gtk_inscription_set_text (self->answer, text);
  uc_widget_set_class (GTK_WIDGET (self->answer), "bad", !is_good);
}

static void
show_minutes (UcDungeonRow *self, int minutes)
{
  g_autofree char *text =
    minutes == UC_TRAPPED ? g_strdup (_("Trapped")) : g_strdup_printf (_("%d min"), minutes);

  show_answer (self, text, minutes != UC_TRAPPED);
}

/* Opening the dungeon gives the cause in full. */
static void
on_thumbnail_failed (UcDungeonRow *self, const GError *error)
{
  if (g_error_matches (error, UC_ERROR, UC_ERROR_DAMAGED))
    show_answer (self, _("Damaged"), FALSE);
}

static void
describe (UcDungeonRow *self, const UcEntry *entry, const char *size)
{
  g_autofree char *answer = entry->is_solved ? uc_judge_line (entry->minutes) : g_strdup ("");
  g_autofree char *label = g_strjoin (_(", "), entry->name, size, answer,
                                         entry->has_draft ? _("unsaved changes") : NULL, NULL);

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), entry->name);
  uc_widget_name_parent (GTK_WIDGET (self), label);
}

static void
show_entry (UcDungeonRow *self, const UcEntry *entry)
{
  g_autofree char *name = g_strconcat (entry->has_draft ? "• " : "", entry->name, NULL);
  g_autofree char *size = uc_size_to_string (entry->size);
  g_autofree char *remark =
    g_strconcat (entry->is_duplicate ? _("Duplicate") : "",
                                          entry->is_duplicate && *entry->tags != '\0' ? " · " : "",
                                          entry->tags, NULL);

  gtk_inscription_set_text (self->name, name);
  gtk_inscription_set_text (self->size, size);
  gtk_inscription_set_text (self->remark, remark);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), *remark != '\0');
  if (entry->is_solved)
    show_minutes (self, entry->minutes);
  else
    show_answer (self, "…", TRUE);
  uc_thumbnail_set_dungeon (self->thumbnail, entry->id, entry->grid);
  describe (self, entry, size);
}

static void
update (UcDungeonRow *self)
{
  const UcEntry *entry = self->item != NULL ? uc_item_get_entry (self->item) : NULL;

  gtk_widget_set_opacity (GTK_WIDGET (self), entry != NULL ? 1 : 0);
  if (entry != NULL)
    show_entry (self, entry);
  else
    uc_thumbnail_set_dungeon (self->thumbnail, 0, 0);
}

UcId
uc_dungeon_row_get_id (UcDungeonRow *self)
{
  return self->item != NULL ? uc_item_get_id (self->item) : 0;
}

static void
uc_dungeon_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UcDungeonRow *self = UC_DUNGEON_ROW (object);

  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_set_object (&self->item, g_value_get_object (value));
  if (self->item != NULL)
    g_signal_connect_object (self->item, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
uc_dungeon_row_finalize (GObject *object)
{
  g_clear_object (&UC_DUNGEON_ROW (object)->item);

  G_OBJECT_CLASS (uc_dungeon_row_parent_class)->finalize (object);
}

static void
uc_dungeon_row_class_init (UcDungeonRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = uc_dungeon_row_set_property;
  object_class->finalize = uc_dungeon_row_finalize;
  g_object_class_install_property (object_class, PROP_ITEM,
                                   g_param_spec_object ("item", NULL, NULL, UC_TYPE_ITEM,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (UC_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/dungeon-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcDungeonRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, UcDungeonRow, name);
  gtk_widget_class_bind_template_child (widget_class, UcDungeonRow, size);
  gtk_widget_class_bind_template_child (widget_class, UcDungeonRow, remark);
  gtk_widget_class_bind_template_child (widget_class, UcDungeonRow, answer);
  gtk_widget_class_bind_template_callback (widget_class, show_minutes);
  gtk_widget_class_bind_template_callback (widget_class, on_thumbnail_failed);
}

static void
uc_dungeon_row_init (UcDungeonRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
