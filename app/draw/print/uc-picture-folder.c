#include "uc-picture-folder.h"

#include "uc-new-files.h"

typedef struct {
  UcSink sink;
  UcNewFiles *files;
  UcPicture picture;
  UcPictureFormat format;
  int n_added;
} Folder;

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Folder *self = (Folder *) sink;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autofree char *name = NULL;
  g_autofree char *numbered = NULL;

  self->picture.dungeon = content->dungeon;
  self->picture.title = content->name;
  name = uc_picture_propose_name (&self->picture, self->format);
  numbered = g_strdup_printf ("%02d %s", ++self->n_added, name);
  if (!uc_picture_write (&self->picture, self->format, stream, cancellable, error)) {
    g_prefix_error (error, "%s: ", numbered);
    return FALSE;
  }
  return uc_new_files_add (self->files, numbered, stream, error);
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  return uc_new_files_commit (((Folder *) sink)->files, error);
}

static void
folder_free (UcSink *sink)
{
  g_autofree Folder *self = (Folder *) sink;

  uc_new_files_free (self->files);
}

UcSink *
uc_picture_folder_new (GFile *folder, const UcPicture *model, UcPictureFormat format,
                       GError **error)
{
  g_return_val_if_fail (G_IS_FILE (folder) && model != NULL, NULL);

  static const UcSinkKind kind = { add, finish, folder_free };
  const Folder self = { { &kind }, uc_new_files_new (folder, error), *model, format };

  return self.files != NULL ? g_memdup2 (&self, sizeof self) : NULL;
}
