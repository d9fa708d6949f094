/* What a person makes and saves: a dungeon with its name, tags and notes.
 * Immutable and reference-counted, so that it can be handed to a worker. */

#pragma once

#include "uc-dungeon.h"
#include "uc-field.h"

typedef struct {
  UcDungeon *dungeon;
  GRefString *name;
  GRefString *tags; /* In the form that uc_tags_normalize() gives. */
  GRefString *notes;
} UcContent;

/* Copies the strings, which must be UTF-8. */
UcContent *uc_content_new (const UcDungeon *dungeon, const char *name, const char *tags,
                           const char *notes);

/* Each gives @self with one part changed. The other parts are shared, so a stroke never copies long
 * notes. */
UcContent *uc_content_with_dungeon (const UcContent *self, const UcDungeon *dungeon);
UcContent *uc_content_with_text (const UcContent *self, UcField field, const char *text);

const char *uc_content_get_text (const UcContent *self, UcField field);
gboolean uc_content_text_equal (const UcContent *a, const UcContent *b, UcField field);

UcContent *uc_content_ref (const UcContent *self);
void uc_content_unref (UcContent *self);

/* Makes *@slot a reference to @content, which may be NULL, and drops what it held. */
void uc_content_assign (UcContent **slot, const UcContent *content);

/* Either may be NULL. */
gboolean uc_content_equal (const UcContent *a, const UcContent *b);

/* The notes of a generated puzzle hold its command, with any minutes that it was made to. */
gboolean uc_content_notes_tell_answer (const UcContent *self);

/* Turns tags as typed into the form "rooms, week 3". It splits at commas of any width, trims each
 * tag, and drops empty and repeated ones. Free the result. */
char *uc_tags_normalize (const char *typed);

/* The single tags of a normalized list. Free it with g_strfreev(). */
GStrv uc_tags_split (const char *tags);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcContent, uc_content_unref)
