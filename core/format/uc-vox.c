#include "uc-vox.h"

#include "uc-error.h"
#include "uc-map.h"
#include "uc-route.h"
#include "uc-single-exporter.h"

#include <glib/gi18n-lib.h>

enum {
  FORMAT_VERSION = 150,
  MAX_SIDE = 256, /* A coordinate is one byte. */
  N_COLORS = 256,
  CHUNK_HEADER_SIZE = 12,
  FILE_HEADER_SIZE = 8,
  VOXEL_SIZE = 4,
  MAX_BYTES = 70 * 1000 * 1000, /* Room for every voxel of the largest model. */
};

/* A voxel names its colour by counting from 1. */
typedef enum {
  MATERIAL_ROCK = 1,
  MATERIAL_START,
  MATERIAL_EXIT,
  MATERIAL_ROUTE,
  MATERIAL_MARK,
} Material;

typedef struct {
  UcSource source;
  GInputStream *stream; /* NULL once it is read. */
  GCancellable *cancellable;
} VoxSource;

/* It points into the bytes of a file. */
typedef struct {
  int n_models;
  UcSize size;
  const guint8 *voxels;
  gsize n_voxels;
  const guint8 *colors; /* NULL for MagicaVoxel's default palette, which has none of ours. */
} Model;

/* The part of a model that is the dungeon. */
typedef struct {
  UcCell origin; /* In the model's coordinates, as Z, Y and X. */
  UcSize size;
} Frame;

static const guint8 palette[N_COLORS][4] = {
  [MATERIAL_ROCK - 1] = { 0x9a, 0x96, 0xa0, 0xff },
  [MATERIAL_START - 1] = { 0x2e, 0xc2, 0x7e, 0xff },
  [MATERIAL_EXIT - 1] = { 0xe6, 0x61, 0x00, 0xff },
  [MATERIAL_ROUTE - 1] = { 0x1c, 0x71, 0xd8, 0xff },
  [MATERIAL_MARK - 1] = { 0xf6, 0xd3, 0x2d, 0xff },
};

static gboolean
check_size (UcSize size, GError **error)
{
  g_autofree char *text = uc_size_to_string (size);

  if (MAX (size.levels, MAX (size.rows, size.columns)) <= MAX_SIDE)
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("a MagicaVoxel model has sides of at most %d, and this dungeon is %s"), MAX_SIDE,
               text);
  return FALSE;
}

/* The room for marks on each side. The largest models have none. */
static int
measure_margin (UcSize size)
{
  return MAX (size.levels, MAX (size.rows, size.columns)) + 2 <= MAX_SIDE;
}

static void
add_voxel (GByteArray *voxels, UcSize size, UcCell cell, Material material)
{
  const int margin = measure_margin (size);
  const guint8 voxel[] = { margin + cell.column, margin + size.rows - 1 - cell.row,
                           margin + cell.level, material };

  g_byte_array_append (voxels, voxel, sizeof voxel);
}

static GByteArray *
list_voxels (const UcDungeon *dungeon, const UcSolution *solution)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autoptr (UcRoute) route = solution != NULL ? uc_route_new (dungeon, solution) : NULL;
  GByteArray *voxels = g_byte_array_new ();

  for (int index = 0; index < uc_size_count_cells (size); index++)
    if (!uc_dungeon_is_floor (dungeon, uc_size_cell_at (size, index)))
      add_voxel (voxels, size, uc_size_cell_at (size, index), MATERIAL_ROCK);
  add_voxel (voxels, size, uc_dungeon_get_marker (dungeon, UC_START), MATERIAL_START);
  add_voxel (voxels, size, uc_dungeon_get_marker (dungeon, UC_EXIT), MATERIAL_EXIT);

  if (measure_margin (size) > 0) {
    add_voxel (voxels, size, (UcCell){ -1, size.rows, -1 }, MATERIAL_MARK);
    add_voxel (voxels, size, (UcCell){ size.levels, -1, size.columns }, MATERIAL_MARK);
  }

  for (guint i = 0; route != NULL && i < uc_route_count_runs (route); i++) {
    const UcRun run = uc_route_get_run (route, i);

    for (int walked = i == 0 ? 1 : 0; walked < run.length; walked++)
      add_voxel (voxels, size, uc_cell_move (run.from, run.direction, walked), MATERIAL_ROUTE);
  }
  return voxels;
}

static void
add_number (GByteArray *file, guint32 number)
{
  const guint32 stored = GUINT32_TO_LE (number);

  g_byte_array_append (file, (const guint8 *) &stored, sizeof stored);
}

static void
begin_chunk (GByteArray *file, const char id[4], guint32 own_size, guint32 children_size)
{
  g_byte_array_append (file, (const guint8 *) id, 4);
  add_number (file, own_size);
  add_number (file, children_size);
}

static GBytes *
encode (const UcContent *content, const UcSolution *solution)
{
  const UcSize size = uc_dungeon_get_size (content->dungeon);
  g_autoptr (GByteArray) voxels = list_voxels (content->dungeon, solution);
  const guint32 size_bytes = 3 * sizeof (guint32);
  const guint32 voxel_bytes = sizeof (guint32) + voxels->len;
  GByteArray *file = g_byte_array_new ();

  g_byte_array_append (file, (const guint8 *) "VOX ", 4);
  add_number (file, FORMAT_VERSION);
  begin_chunk (file, "MAIN", 0, 3 * CHUNK_HEADER_SIZE + size_bytes + voxel_bytes + sizeof palette);

  begin_chunk (file, "SIZE", size_bytes, 0);
  add_number (file, size.columns + 2 * measure_margin (size));
  add_number (file, size.rows + 2 * measure_margin (size));
  add_number (file, size.levels + 2 * measure_margin (size));

  begin_chunk (file, "XYZI", voxel_bytes, 0);
  add_number (file, voxels->len / VOXEL_SIZE);
  g_byte_array_append (file, voxels->data, voxels->len);

  begin_chunk (file, "RGBA", sizeof palette, 0);
  g_byte_array_append (file, (const guint8 *) palette, sizeof palette);
  return g_byte_array_free_to_bytes (file);
}

UcSink *
uc_vox_exporter_new (GOutputStream *stream, gboolean has_route)
{
  static const UcSingleFormat format = { N_ ("a MagicaVoxel model takes exactly one dungeon"),
                                         check_size, encode };

  return uc_single_exporter_new (&format, stream, has_route);
}

static guint32
get_number (const guint8 *bytes)
{
  guint32 stored;

  memcpy (&stored, bytes, sizeof stored);
  return GUINT32_FROM_LE (stored);
}

static int
get_side (const guint8 *bytes)
{
  return (int) MIN (get_number (bytes), G_MAXINT);
}

/* MAIN has no content of its own, so its children simply follow it. */
static gboolean
read_chunks (const GByteArray *file, Model *model, GError **error)
{
  for (gsize at = FILE_HEADER_SIZE, length; at < file->len; at += CHUNK_HEADER_SIZE + length) {
    const guint8 *id = file->data + at;
    const gboolean has_header = file->len - at >= CHUNK_HEADER_SIZE;
    const guint8 *content = has_header ? id + CHUNK_HEADER_SIZE : NULL;

    length = has_header ? get_number (id + 4) : 0;
    if (!has_header || length + get_number (id + 8) > file->len - at - CHUNK_HEADER_SIZE)
      return uc_map_refuse (error, _ ("found the end of the file, expected the rest of the model"));
    if (memcmp (id, "SIZE", 4) == 0 && length >= 3 * sizeof (guint32)) {
      model->size = (UcSize){ get_side (content + 8), get_side (content + 4), get_side (content) };
    } else if (memcmp (id, "XYZI", 4) == 0 && length >= sizeof (guint32)) {
      model->n_models++;
      model->voxels = content + sizeof (guint32);
      model->n_voxels = MIN (get_number (content), (length - sizeof (guint32)) / VOXEL_SIZE);
    } else if (memcmp (id, "RGBA", 4) == 0 && length >= sizeof palette) {
      model->colors = content;
    }
  }
  return model->n_models == 1 ||
         uc_map_refuse (error, _ ("found %d models, expected one; merge them into one"),
                        model->n_models);
}

static const guint8 *
get_color (const Model *model, const guint8 *voxel)
{
  return model->colors != NULL && voxel[3] > 0 ? model->colors + (gsize) 4 * (voxel[3] - 1) : NULL;
}

/* 0 for a colour that is none of ours. */
static Material
find_material (const Model *model, const guint8 *voxel)
{
  const guint8 *color = get_color (model, voxel);

  for (Material material = MATERIAL_ROCK; color != NULL && material <= MATERIAL_MARK; material++)
    if (memcmp (color, palette[material - 1], 3) == 0)
      return material;
  return 0;
}

/* Gives the number of marks. With none, the frame is the whole model. */
static int
find_frame (const Model *model, Frame *frame)
{
  int least[3] = { MAX_SIDE, MAX_SIDE, MAX_SIDE };
  int most[3] = { 0 };
  int n_marks = 0;

  for (gsize i = 0; i < model->n_voxels; i++) {
    const guint8 *voxel = model->voxels + i * VOXEL_SIZE;

    if (find_material (model, voxel) != MATERIAL_MARK)
      continue;
    n_marks++;
    for (int axis = 0; axis < 3; axis++) {
      least[axis] = MIN (least[axis], voxel[axis]);
      most[axis] = MAX (most[axis], voxel[axis]);
    }
  }
  *frame = (Frame){ .size = model->size };
  if (n_marks > 0)
    *frame = (Frame){ { least[2] + 1, least[1] + 1, least[0] + 1 },
                      { most[2] - least[2] - 1, most[1] - least[1] - 1, most[0] - least[0] - 1 } };
  return n_marks;
}

static gboolean
read_voxel (UcMap *map, const Model *model, Frame frame, const guint8 *voxel, GError **error)
{
  const Material material = find_material (model, voxel);
  const guint8 *color = get_color (model, voxel);
  const UcCell cell = { voxel[2] - frame.origin.level,
                        frame.size.rows - 1 - (voxel[1] - frame.origin.row),
                        voxel[0] - frame.origin.column };
  g_autofree char *name = NULL;

  if (!uc_size_contains (frame.size, cell))
    return material == MATERIAL_MARK ||
           uc_map_refuse (error,
                          _ ("x %d, y %d, z %d: found a voxel outside the dungeon; move the yellow "
                             "marks to enclose it"),
                          voxel[0], voxel[1], voxel[2]);
  if (material != 0 && material != MATERIAL_MARK)
    return uc_map_set (map, cell, "?#SE."[material], error);
  name = color != NULL ? g_strdup_printf ("#%02x%02x%02x", color[0], color[1], color[2])
                       : g_strdup_printf ("%d", voxel[3]);
  return uc_map_refuse_cell (
    error, cell,
    _ ("found the colour %s at x %d, y %d, z %d, expected that of rock, S, E or the route"), name,
    voxel[0], voxel[1], voxel[2]);
}

static UcContent *
read_model (const GByteArray *file, UcReadNotes *notes, GError **error)
{
  g_auto (UcMap) map = { 0 };
  Model model = { 0 };
  Frame frame;

  if (!read_chunks (file, &model, error))
    return NULL;
  if (find_frame (&model, &frame) == 0) {
    notes->model_size = frame.size;
  } else if (MIN (frame.size.levels, MIN (frame.size.rows, frame.size.columns)) < 1) {
    uc_map_refuse (error, _ ("found yellow marks that enclose nothing, expected one just outside "
                             "each of two opposite corners"));
    return NULL;
  }
  if (!uc_map_begin (&map, frame.size, UC_FLOOR, error) || !check_size (frame.size, error))
    return NULL;
  for (gsize i = 0; i < model.n_voxels; i++)
    if (!read_voxel (&map, &model, frame, model.voxels + i * VOXEL_SIZE, error))
      return NULL;
  return uc_map_finish (&map, NULL, NULL, NULL, error);
}

static gboolean
next (UcSource *source, UcContent **content, GError **error)
{
  VoxSource *self = (VoxSource *) source;
  g_autoptr (GInputStream) stream = g_steal_pointer (&self->stream);
  g_autoptr (GByteArray) file = g_byte_array_new ();
  g_autoptr (GError) fault = NULL;
  gsize length;

  if (stream == NULL)
    return TRUE;
  /* Only the part that is read takes memory. */
  g_byte_array_set_size (file, MAX_BYTES);
  if (!g_input_stream_read_all (stream, file->data, MAX_BYTES, &length, self->cancellable, error))
    return FALSE;
  g_byte_array_set_size (file, length);
  source->number = 1;
  if (length == MAX_BYTES)
    uc_map_refuse (&fault, _ ("found a file of over 70 MB, which is more than one model"));
  else
    *content = read_model (file, &source->notes, &fault);
  if (fault != NULL) {
    uc_fault_list_add (source->faults, fault->message);
    source->n_faults++;
  }
  return TRUE;
}

static void
clear (UcSource *source)
{
  g_clear_object (&((VoxSource *) source)->stream);
  g_clear_object (&((VoxSource *) source)->cancellable);
}

UcSource *
uc_vox_source_new (GInputStream *stream, GCancellable *cancellable)
{
  static const UcSourceKind kind = { next, clear };
  VoxSource *self = uc_source_new (&kind, sizeof *self);

  self->stream = g_object_ref (stream);
  g_set_object (&self->cancellable, cancellable);
  return &self->source;
}
