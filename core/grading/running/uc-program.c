#include "uc-program.h"

#include "uc-error.h"
#include "uc-path.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <sys/stat.h>

UcProgram *
uc_program_new (const char *name, const char *student, const UcLanguage *language)
{
  UcProgram *self = g_atomic_rc_box_new (UcProgram);

  *self = (UcProgram){ g_strdup (name), g_strdup (student), language,
                       .headers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                         (GDestroyNotify) g_bytes_unref) };
  return self;
}

UcProgram *
uc_program_ref (const UcProgram *self)
{
  return g_atomic_rc_box_acquire ((UcProgram *) self);
}

static void
program_clear (gpointer data)
{
  UcProgram *self = data;

  g_free (self->name);
  g_free (self->student);
  g_bytes_unref (self->content);
  g_free (self->path);
  g_free (self->refusal);
  g_hash_table_unref (self->headers);
}

void
uc_program_unref (UcProgram *self)
{
  g_atomic_rc_box_release_full (self, program_clear);
}

GBytes *
uc_program_read (const UcProgram *self, GError **error)
{
  if (self->content != NULL)
    return g_bytes_ref (self->content);
  if (self->path != NULL)
    return uc_read_handed_in (self->path, UC_MAX_EXECUTABLE, error);
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, self->refusal);
  return NULL;
}

gboolean
uc_program_can_run (const UcProgram *self)
{
  return self->refusal == NULL && self->language != &uc_language_other;
}

gboolean
uc_programs_are_alike (const UcProgram *a, const UcProgram *b)
{
  GHashTableIter headers;
  gpointer name;
  gpointer content;

  if (a->content == NULL || b->content == NULL || a->language != b->language ||
      !g_bytes_equal (a->content, b->content) ||
      g_hash_table_size (a->headers) != g_hash_table_size (b->headers))
    return FALSE;
  for (g_hash_table_iter_init (&headers, a->headers);
       g_hash_table_iter_next (&headers, &name, &content);)
    if (!g_hash_table_contains (b->headers, name) ||
        !g_bytes_equal (content, g_hash_table_lookup (b->headers, name)))
      return FALSE;
  return TRUE;
}

const char *
uc_program_get_short_name (const UcProgram *self)
{
  const gsize length = strlen (self->student);
  const char *part = self->name;

  for (const char *slash; (slash = strchr (part, '/')) != NULL; part = slash + 1)
    if (part + length == slash && strncmp (part, self->student, length) == 0)
      return slash + 1;
  return part;
}

void
uc_refuse_handed_in (GError **error)
{
  g_set_error_literal (
    error, UC_ERROR, UC_ERROR_INVALID,
    _ ("a source must be a plain file of at most 1 MB, and an executable of at most 64 MB"));
}

GBytes *
uc_read_handed_in (const char *path, int most, GError **error)
{
  /* Its owner may have put a link or a pipe in its place since it was found. */
  const int file = open (path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  g_autoptr (GInputStream) stream = file >= 0 ? g_unix_input_stream_new (file, TRUE) : NULL;
  g_autofree char *content = NULL;
  struct stat status;
  gsize size;

  if (file < 0 || fstat (file, &status) != 0) {
    uc_set_error_from_errno (error, path);
    return NULL;
  }
  if (!S_ISREG (status.st_mode) || status.st_size > most) {
    uc_refuse_handed_in (error);
    return NULL;
  }
  content = g_malloc (status.st_size + 1);
  return g_input_stream_read_all (stream, content, status.st_size, &size, NULL, error)
           ? g_bytes_new_take (g_steal_pointer (&content), size)
           : NULL;
}
