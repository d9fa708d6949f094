#include "uc-content.h"

#define TAG_SEPARATOR ", "

UcContent *
uc_content_new (const UcDungeon *dungeon, const char *name, const char *tags, const char *notes)
{
  g_return_val_if_fail (dungeon != NULL, NULL);
  g_return_val_if_fail (name != NULL && tags != NULL && notes != NULL, NULL);

  g_autofree char *normalized = uc_tags_normalize (tags);
  UcContent *self = g_atomic_rc_box_new (UcContent);

  *self = (UcContent){ uc_dungeon_ref (dungeon), g_ref_string_new (name),
                       g_ref_string_new (normalized), g_ref_string_new (notes) };
  return self;
}

UcContent *
uc_content_with_dungeon (const UcContent *self, const UcDungeon *dungeon)
{
  UcContent *copy = g_atomic_rc_box_new (UcContent);

  *copy = (UcContent){ uc_dungeon_ref (dungeon), g_ref_string_acquire (self->name),
                       g_ref_string_acquire (self->tags), g_ref_string_acquire (self->notes) };
  return copy;
}

static GRefString **
locate_text (UcContent *self, UcField field)
{
  GRefString **const texts[UC_N_FIELDS] = {
    [UC_FIELD_NAME] = &self->name,
    [UC_FIELD_TAGS] = &self->tags,
    [UC_FIELD_NOTES] = &self->notes,
  };

  return texts[field];
}

const char *
uc_content_get_text (const UcContent *self, UcField field)
{
  return *locate_text ((UcContent *) self, field);
}

UcContent *
uc_content_with_text (const UcContent *self, UcField field, const char *text)
{
  g_autofree char *normalized = field == UC_FIELD_TAGS ? uc_tags_normalize (text) : NULL;
  UcContent *copy = uc_content_with_dungeon (self, self->dungeon);
  GRefString **slot = locate_text (copy, field);

  g_ref_string_release (*slot);
  *slot = g_ref_string_new (normalized != NULL ? normalized : text);
  return copy;
}

UcContent *
uc_content_ref (const UcContent *self)
{
  return g_atomic_rc_box_acquire ((UcContent *) self);
}

static void
content_clear (gpointer data)
{
  const UcContent *self = data;

  uc_dungeon_unref (self->dungeon);
  g_ref_string_release (self->name);
  g_ref_string_release (self->tags);
  g_ref_string_release (self->notes);
}

void
uc_content_unref (UcContent *self)
{
  g_atomic_rc_box_release_full (self, content_clear);
}

void
uc_content_assign (UcContent **slot, const UcContent *content)
{
  UcContent *previous = *slot;

  *slot = content != NULL ? uc_content_ref (content) : NULL;
  g_clear_pointer (&previous, uc_content_unref);
}

gboolean
uc_content_text_equal (const UcContent *a, const UcContent *b, UcField field)
{
  const char *first = uc_content_get_text (a, field);
  const char *second = uc_content_get_text (b, field);

  return first == second || g_str_equal (first, second);
}

gboolean
uc_content_equal (const UcContent *a, const UcContent *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  for (UcField field = UC_FIELD_NAME; field <= UC_FIELD_NOTES; field++)
    if (!uc_content_text_equal (a, b, field))
      return FALSE;
  return uc_dungeon_equal (a->dungeon, b->dungeon);
}

gboolean
uc_content_notes_tell_answer (const UcContent *self)
{
  return g_pattern_match_simple ("*undercroft-cli generate * --minutes *", self->notes);
}

char *
uc_tags_normalize (const char *typed)
{
  g_autoptr (GString) plain = NULL;
  g_auto (GStrv) words = NULL;
  g_autoptr (GHashTable) seen = NULL;
  GString *tags = g_string_new (NULL);

  if (*typed == '\0')
    return g_string_free (tags, FALSE);

  plain = g_string_new (typed);
  g_string_replace (plain, "，", ",", 0);
  g_string_replace (plain, "、", ",", 0);
  words = g_strsplit_set (plain->str, ",\n", -1);
  seen = g_hash_table_new (g_str_hash, g_str_equal);
  for (char **word = words; *word != NULL; word++)
    if (*g_strstrip (*word) != '\0' && g_hash_table_add (seen, *word))
      g_string_append_printf (tags, "%s%s", tags->len > 0 ? TAG_SEPARATOR : "", *word);
  return g_string_free (tags, FALSE);
}

GStrv
uc_tags_split (const char *tags)
{
  return g_strsplit (tags, TAG_SEPARATOR, -1);
}
