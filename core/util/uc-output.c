#include "uc-output.h"

#include "uc-path.h"

#include <errno.h>
#include <unistd.h>

struct _UcOutput {
  GOutputStream parent_instance;

  int descriptor;
  char *name;
};

G_DEFINE_FINAL_TYPE (UcOutput, uc_output, G_TYPE_OUTPUT_STREAM)

/* A pipe that nobody reads must not keep a cancelled job waiting. */
static void
wait_for_room (const UcOutput *self, GCancellable *cancellable)
{
  GPollFD watched[2] = { { self->descriptor, G_IO_OUT } };
  const gboolean is_cancellable = g_cancellable_make_pollfd (cancellable, &watched[1]);

  g_poll (watched, is_cancellable ? 2 : 1, -1);
  if (is_cancellable)
    g_cancellable_release_fd (cancellable);
}

static gssize
uc_output_write (GOutputStream *stream, const void *buffer, gsize count, GCancellable *cancellable,
                 GError **error)
{
  const UcOutput *self = UC_OUTPUT (stream);
  gssize written;

  do {
    wait_for_room (self, cancellable);
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return -1;
    written = write (self->descriptor, buffer, count);
  } while (written < 0 && (errno == EINTR || errno == EAGAIN));
  if (written < 0)
    uc_set_error_from_errno (error, self->name);
  return written;
}

static void
uc_output_finalize (GObject *object)
{
  g_free (UC_OUTPUT (object)->name);

  G_OBJECT_CLASS (uc_output_parent_class)->finalize (object);
}

static void
uc_output_class_init (UcOutputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_output_finalize;
  G_OUTPUT_STREAM_CLASS (klass)->write_fn = uc_output_write;
}

static void
uc_output_init (UcOutput *self)
{
}

GOutputStream *
uc_output_new (int descriptor, const char *name)
{
  UcOutput *self = g_object_new (UC_TYPE_OUTPUT, NULL);

  self->descriptor = descriptor;
  self->name = g_strdup (name);
  return G_OUTPUT_STREAM (self);
}
