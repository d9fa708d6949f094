#include "uc-import.h"

#include "uc-collection-rows.h"
#include "uc-file-guard.h"
#include "uc-format.h"
#include "uc-merge.h"
#include "uc-solver.h"
#include "uc-sql.h"
#include "uc-staging.h"

/* The number and position of the source's dungeon @number. */
static UcGap
locate (const UcImportOptions *options, gint64 number)
{
  if (options->gap.number == 0)
    return (UcGap){ number, number };
  return (UcGap){ options->gap.number + number - 1, options->gap.position };
}

/* A dungeon without a name is called after its input, or after the collection made for that. */
static UcContent *
ensure_name (const UcContent *content, const char *stem, gint64 number)
{
  g_autofree char *name = NULL;

  if (*content->name != '\0')
    return uc_content_ref (content);
  name = g_strdup_printf ("%s #%" G_GINT64_FORMAT, stem, number);
  return uc_content_with_text (content, UC_FIELD_NAME, name);
}

static gboolean
stage_dungeon (UcStaging *staging, const UcContent *content, const UcImportOptions *options,
               gint64 number, GCancellable *cancellable, GError **error)
{
  const char *collection = uc_staging_get_report (staging)->collection;
  const UcGap place = locate (options, number);
  g_autoptr (UcContent) named =
    ensure_name (content, options->collection != NULL ? options->name : collection, place.number);
  g_autoptr (UcSolution) solution = uc_solve (content->dungeon, cancellable, error);
  g_auto (UcRowset) rowset = { 0 };

  if (solution == NULL)
    return FALSE;
  uc_rowset_init (&rowset, named, solution);
  rowset.position = place.position;
  return uc_staging_add (staging, &rowset, collection, error);
}

static gboolean
stage_all (UcArchive *self, UcStaging *staging, UcSource *source, const UcImportOptions *options,
           GCancellable *cancellable, GError **error)
{
  for (;;) {
    g_autoptr (UcContent) content = NULL;

    if (!uc_source_next (source, &content, error))
      return FALSE;
    if (content == NULL)
      return TRUE;
    if (!stage_dungeon (staging, content, options, source->number, cancellable, error))
      return FALSE;
    if (source->progress > 0)
      uc_sql_report_progress (self, 0, UC_STAGING_SHARE, source->progress, 1);
  }
}

static void
take_faults (UcImportReport *report, const UcSource *source, const UcImportOptions *options)
{
  g_ptr_array_unref (report->faults);
  report->faults = g_ptr_array_ref (source->faults);
  report->n_faults = source->n_faults;
  report->prose_line = source->prose_line;
  for (guint i = 0; i < report->faults->len; i++) {
    UcFault *fault = report->faults->pdata[i];

    fault->gap = locate (options, fault->gap.number);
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
uc_archive_import (UcArchive *self, UcSource *source, const UcImportOptions *options,
                   GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (UcStaging) staging = begin (self, options->name, options->collection, error);
  UcArrival arrival = UC_ARRIVE_APART;

  if (staging == NULL || !stage_all (self, staging, source, options, cancellable, error))
    return NULL;
  take_faults (uc_staging_get_report (staging), source, options);
  if (options->collection != NULL)
    arrival = options->gap.number != 0 ? UC_ARRIVE_AS_PLACED : UC_ARRIVE_BEHIND;
  if (arrival == UC_ARRIVE_BEHIND && options->name != NULL && source->number > source->n_faults)
    uc_staging_add_test (staging, options->collection, 1, 1, options->name);
  return uc_staging_commit (staging, self, arrival, cancellable, error);
}

UcImportReport *
uc_archive_import_file (UcArchive *self, GFile *file, const UcImportOptions *options,
                        GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_utf8_make_valid (basename, -1);
  UcImportOptions named = *options;
  g_autoptr (UcSource) source = NULL;

  named.name = name;
  if (uc_file_is_database (file))
    return uc_merge (self, g_file_peek_path (file), &named, cancellable, error);
  source = uc_format_open_source (file, cancellable, error);
  return source != NULL ? uc_archive_import (self, source, &named, cancellable, error) : NULL;
}
