#include "uc-content.h"

#define TAG_SEPARATOR ", "

UcContent *
uc_content_new (const UcDungeon *dungeon, const char *name, const char *tags, const char *notes)
{
  UcContent *self = g_atomic_rc_box_new (UcContent);

  *self = (UcContent){ uc_dungeon_ref (dungeon), g_strdup (name), uc_tags_normalize (tags),
                       g_strdup (notes) };
  return self;
}

UcContent *
uc_content_with_dungeon (const UcContent *self, const UcDungeon *dungeon)
{
  return uc_content_new (dungeon, self->name, self->tags, self->notes);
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
  g_free (self->name);
  g_free (self->tags);
  g_free (self->notes);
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
uc_content_equal (const UcContent *a, const UcContent *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  return g_str_equal (a->name, b->name) && g_str_equal (a->tags, b->tags) &&
         g_str_equal (a->notes, b->notes) && uc_dungeon_equal (a->dungeon, b->dungeon);
}

char *
uc_tags_normalize (const char *typed)
{
  g_auto (GStrv) words = NULL;
  g_autoptr (GPtrArray) tags = NULL;

  if (*typed == '\0')
    return g_strdup ("");

  words = g_regex_split_simple ("[,，、\n]", typed, 0, 0);
  tags = g_ptr_array_new ();
  for (char **word = words; *word != NULL; word++)
    if (*g_strstrip (*word) != '\0' &&
        !g_ptr_array_find_with_equal_func (tags, *word, g_str_equal, NULL))
      g_ptr_array_add (tags, *word);
  g_ptr_array_add (tags, NULL);
  return g_strjoinv (TAG_SEPARATOR, (char **) tags->pdata);
}

GStrv
uc_tags_split (const char *tags)
{
  return g_strsplit (tags, TAG_SEPARATOR, -1);
}
