#include "uc-import.h"

#include "uc-collection-rows.h"
#include "uc-file-guard.h"
#include "uc-format.h"
#include "uc-merge.h"
#include "uc-pipeline.h"
#include "uc-solver.h"
#include "uc-sql.h"
#include "uc-staging.h"
#include "uc-test-set.h"

/* The tests of a set come in any order, so each has a range of positions to itself. */
#define POSITIONS_PER_TEST G_GINT64_CONSTANT (1000000000)

/* The number and position of the source's dungeon @number in the test with @test_index. */
static UcGap
locate (const UcImportOptions *options, int test_index, gint64 number)
{
  if (options->gap.number == 0)
    return (UcGap){ number, test_index * POSITIONS_PER_TEST + number };
  return (UcGap){ options->gap.number + number - 1, options->gap.position };
}

static void
stage_test (UcStaging *staging, int index, const char *name)
{
  uc_staging_add_test (staging, uc_staging_get_report (staging)->collection, index + 1,
                       index * POSITIONS_PER_TEST + 1, name);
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

typedef struct {
  UcStaging *staging;
  UcSource *source;
  GCancellable *cancellable;
  GError **error;
  const char *uuid; /* Gives each dungeon's UUID all but its last digits. */
  guint n_staged;
} Import;

typedef struct {
  UcContent *content;
  UcRowset rowset;
  GError *error;
} Incoming;

static void
prepare (gpointer item, gpointer data)
{
  const Import *import = data;
  Incoming *incoming = item;
  g_autoptr (UcSolution) solution =
    uc_solve (incoming->content->dungeon, import->cancellable, &incoming->error);

  if (solution != NULL)
    uc_stored_state_init (&incoming->rowset.saved, incoming->content, solution);
}

static gboolean
stage (gpointer item, gpointer data)
{
  Import *import = data;
  Incoming *incoming = item;

  if (incoming->error != NULL) {
    g_propagate_error (import->error, g_steal_pointer (&incoming->error));
    return FALSE;
  }
  uc_source_note_answer (import->source, incoming->rowset.saved.grid.minutes);
  /* UUIDs in order go to a few pages of their index and not all over it. */
  incoming->rowset.uuid = g_strdup_printf ("%.28s%08x", import->uuid, import->n_staged++);
  incoming->rowset.created = incoming->rowset.saved.modified;
  return uc_staging_add (import->staging, &incoming->rowset,
                         uc_staging_get_report (import->staging)->collection, import->error);
}

static void
incoming_clear (gpointer item)
{
  Incoming *incoming = item;

  uc_content_unref (incoming->content);
  uc_rowset_clear (&incoming->rowset);
  g_clear_error (&incoming->error);
}

static gboolean
add_dungeon (const Import *import, UcPipeline *pipeline, const UcContent *content,
             const UcImportOptions *options)
{
  const char *collection = uc_staging_get_report (import->staging)->collection;
  const UcGap place = locate (options, import->source->test.index, import->source->number);
  const Incoming incoming = {
    ensure_name (content, options->collection != NULL ? options->name : collection, place.number),
    { .position = place.position }
  };

  return uc_pipeline_add (pipeline, &incoming,
                          uc_size_count_cells (uc_dungeon_get_size (content->dungeon))) &&
         (!uc_source_awaits_answers (import->source) || uc_pipeline_flush (pipeline));
}

static gboolean
stage_all (UcArchive *self, UcStaging *staging, UcSource *source, const UcImportOptions *options,
           GCancellable *cancellable, GError **error)
{
  static const UcPipelineKind kind = { sizeof (Incoming), prepare, stage, incoming_clear };
  g_autofree char *uuid = g_uuid_string_random ();
  Import import = { staging, source, cancellable, error, uuid };
  g_autoptr (UcPipeline) pipeline = uc_pipeline_new (&kind, &import);

  for (int last_test = -1;; last_test = source->test.index) {
    g_autoptr (UcContent) content = NULL;

    if (!uc_source_next (source, &content, error))
      return FALSE;
    if (content == NULL)
      return uc_pipeline_flush (pipeline);
    if (source->test.name != NULL && source->test.index != last_test) {
      stage_test (staging, source->test.index, source->test.name);
      uc_staging_get_report (staging)->n_tests++;
    }
    if (!add_dungeon (&import, pipeline, content, options))
      return FALSE;
    if (source->progress > 0)
      uc_sql_report_progress (self, 0, UC_STAGING_SHARE, source->progress, 1);
  }
}

static void
take_faults (UcStaging *staging, const UcSource *source, const UcImportOptions *options)
{
  UcImportReport *report = uc_staging_get_report (staging);

  g_ptr_array_unref (report->faults);
  g_ptr_array_unref (report->skipped);
  report->faults = g_ptr_array_ref (source->faults);
  report->skipped = g_ptr_array_ref (source->skipped);
  report->n_faults = source->n_faults;
  report->notes = source->notes;
  for (guint i = 0; i < report->faults->len; i++) {
    UcFault *fault = report->faults->pdata[i];
    g_autofree char *test =
      fault->file != NULL && fault->text != NULL ? uc_test_name_from_input (fault->file) : NULL;

    fault->gap = locate (options, fault->test_index, fault->gap.number);
    /* So that the mended dungeon has its test, even if it is the only one there. */
    if (test != NULL && report->n_tests > 0)
      stage_test (staging, fault->test_index, test);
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
  staging = uc_sql_end (self, error) ? uc_staging_new (self, name, error) : NULL;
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
  const char *collection;

  if (staging == NULL || !stage_all (self, staging, source, options, cancellable, error))
    return NULL;
  take_faults (staging, source, options);
  collection = uc_staging_get_report (staging)->collection;
  if (collection != NULL && source->number > 0)
    uc_staging_add_collection (staging, collection, source->notes.problem);
  if (options->collection != NULL)
    arrival = options->gap.number != 0 ? UC_ARRIVE_AS_PLACED : UC_ARRIVE_BEHIND;
  if (arrival == UC_ARRIVE_BEHIND && options->name != NULL && source->test.name == NULL &&
      source->number > 0) {
    g_autofree char *test = uc_test_name_from_input (options->name);

    stage_test (staging, 0, test);
  }
  return uc_staging_commit (staging, self, arrival, cancellable, error);
}

UcImportReport *
uc_archive_import_file (UcArchive *self, GFile *file, const UcImportOptions *options,
                        GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename);
  UcImportOptions named = *options;
  g_autoptr (UcSource) source = NULL;

  named.name = name;
  if (uc_file_is_database (file))
    return uc_merge (self, g_file_peek_path (file), options->collection, cancellable, error);
  source =
    uc_format_open_source (file,
                           &(UcReadOptions){ options->encoding, self->path, FALSE,
                                             options->chosen_problem, options->usual_problem },
                           cancellable, error);
  return source != NULL ? uc_archive_import (self, source, &named, cancellable, error) : NULL;
}
