#include "uc-import.h"

#include "uc-collection-rows.h"
#include "uc-file-guard.h"
#include "uc-judge-reader.h"
#include "uc-merge.h"
#include "uc-solver.h"
#include "uc-sql.h"
#include "uc-staging.h"

typedef struct {
  UcStaging *staging;
  const UcImportOptions *options;
  GCancellable *cancellable;
} Import;

static gboolean
stage (UcStaging *staging, const UcContent *content, gint64 position, GCancellable *cancellable,
       GError **error)
{
  g_autoptr (UcSolution) solution = uc_solve (content->dungeon, cancellable, error);
  g_auto (UcRowset) rowset = { 0 };

  if (solution == NULL)
    return FALSE;
  uc_rowset_init (&rowset, content, solution);
  rowset.position = position;
  return uc_staging_add (staging, &rowset, uc_staging_get_report (staging)->collection, error);
}

/* The number and position of what was read as dungeon @number. */
static UcGap
locate (const UcImportOptions *options, gint64 number)
{
  if (options->gap.number == 0)
    return (UcGap){ number, number };
  return (UcGap){ options->gap.number + number - 1, options->gap.position };
}

static gboolean
stage_reading (const Import *import, const UcReading *reading, GError **error)
{
  const UcImportOptions *options = import->options;
  const UcGap place = locate (options, reading->number);
  const char *stem = options->collection != NULL
                       ? options->name
                       : uc_staging_get_report (import->staging)->collection;
  g_autofree char *name = g_strdup_printf ("%s #%" G_GINT64_FORMAT, stem, place.number);
  g_autoptr (UcContent) content = uc_content_new (reading->dungeon, name, "", "");

  return stage (import->staging, content, place.position, import->cancellable, error);
}

static UcFault *
stage_fault (const Import *import, const UcReading *reading)
{
  UcFault *fault = uc_staging_add_fault (import->staging, reading->cause);

  if (fault != NULL) {
    fault->place = reading->place;
    fault->begin = reading->begin;
    fault->gap = locate (import->options, reading->number);
  }
  return fault;
}

static gboolean
read_all (const Import *import, GInputStream *stream, GError **error)
{
  const UcImportOptions *options = import->options;
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, import->cancellable);
  UcFault *last_fault = NULL;
  const UcReading *reading;

  while ((reading = uc_judge_reader_next (reader, error)) != NULL) {
    if (last_fault != NULL)
      last_fault->end =
        reading->kind == UC_READ_END ? uc_judge_reader_get_offset (reader) : reading->begin.offset;
    last_fault = reading->kind == UC_READ_FAULT ? stage_fault (import, reading) : NULL;

    if (reading->kind == UC_READ_END)
      break;
    if (reading->kind == UC_READ_DUNGEON && !stage_reading (import, reading, error))
      return FALSE;
    if (options->progress != NULL && options->size > 0)
      options->progress ((double) uc_judge_reader_get_offset (reader) / (double) options->size,
                         options->progress_data);
  }
  uc_staging_get_report (import->staging)->prose_line = uc_judge_reader_get_prose_line (reader);
  return reading != NULL;
}

/* The text only illustrates a fault that is reported anyway, so failing to read it is no error. */
static void
fetch_fault_texts (const GPtrArray *faults, GInputStream *stream)
{
  goffset allowance = UC_IMPORT_MAX_FAULT_TEXT;

  for (guint i = 0; i < faults->len && G_IS_SEEKABLE (stream); i++) {
    UcFault *fault = faults->pdata[i];
    const goffset length = fault->end - fault->begin.offset;
    g_autofree char *bytes = NULL;
    gsize got = 0;

    if (length <= 0 || length > allowance ||
        !g_seekable_seek (G_SEEKABLE (stream), fault->begin.offset, G_SEEK_SET, NULL, NULL))
      continue;
    allowance -= length;
    bytes = g_malloc (length);
    if (g_input_stream_read_all (stream, bytes, length, &got, NULL, NULL))
      fault->text = g_utf8_make_valid (bytes, (gssize) got);
  }
}

/* Staging for the collection @collection, or else for a new one called @name. */
static UcStaging *
begin (UcArchive *self, const char *name, const char *collection, GError **error)
{
  g_autofree char *target = collection != NULL || name == NULL
                              ? g_strdup (collection)
                              : uc_collection_make_free_name (self, name);
  UcStaging *staging;

  uc_collection_check_name (self, collection);
  staging = uc_sql_end (self, error) ? uc_staging_new (name, error) : NULL;
  if (staging != NULL)
    uc_staging_get_report (staging)->collection = g_steal_pointer (&target);
  return staging;
}

UcImportReport *
uc_archive_import (UcArchive *self, GInputStream *stream, const UcImportOptions *options,
                   GCancellable *cancellable, GError **error)
{
  g_autoptr (UcStaging) staging = begin (self, options->name, options->collection, error);
  const Import import = { staging, options, cancellable };
  UcArrival arrival = UC_ARRIVE_APART;

  if (staging == NULL || !read_all (&import, stream, error))
    return NULL;

  fetch_fault_texts (uc_staging_get_report (staging)->faults, stream);
  if (options->collection != NULL)
    arrival = options->gap.number != 0 ? UC_ARRIVE_AS_PLACED : UC_ARRIVE_BEHIND;
  return uc_staging_commit (staging, self, arrival, cancellable, error);
}

UcImportReport *
uc_archive_import_file (UcArchive *self, GFile *file, const UcImportOptions *options,
                        GCancellable *cancellable, GError **error)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_utf8_make_valid (basename, -1);
  UcImportOptions named = *options;
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GFileInfo) info = NULL;

  named.name = name;
  if (uc_file_is_database (file))
    return uc_merge (self, g_file_peek_path (file), &named, cancellable, error);

  stream = g_file_read (file, cancellable, error);
  if (stream == NULL)
    return NULL;
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  named.size = info != NULL ? g_file_info_get_size (info) : 0;
  return uc_archive_import (self, G_INPUT_STREAM (stream), &named, cancellable, error);
}

UcImportReport *
uc_archive_import_supply (UcArchive *self, const UcSupply *supply, const UcImportOptions *options,
                          GCancellable *cancellable, GError **error)
{
  g_autoptr (UcStaging) staging = begin (self, options->name, options->collection, error);

  if (staging == NULL)
    return NULL;
  for (int i = 0; i < supply->count; i++) {
    g_autoptr (UcContent) content = supply->func (i, supply->data, cancellable, error);

    if (content == NULL || !stage (staging, content, i + 1, cancellable, error))
      return NULL;
    if (options->progress != NULL)
      options->progress ((i + 1.0) / supply->count, options->progress_data);
  }
  return uc_staging_commit (staging, self,
                            options->collection != NULL ? UC_ARRIVE_BEHIND : UC_ARRIVE_APART,
                            cancellable, error);
}
