#include "uc-import-jobs.h"

#include "uc-error.h"
#include "uc-format.h"
#include "uc-judge-source.h"
#include "uc-source.h"
#include "uc-standard-set.h"

#include <glib/gi18n-lib.h>

enum { MAX_FAILURES_NAMED = 5 };

typedef struct {
  UcSourceMaker maker;
  char *name;
  char *collection;
  UcGap gap;
} Source;

typedef struct {
  UcJob *job; /* It owns this. */
  GPtrArray *files;
  GPtrArray *read_files; /* One for each report. */
  char *encoding;
  const UcProblem *chosen_problem;
  const UcProblem *usual_problem;
  char *text; /* These two are those of a job for text. */
  char *text_name;
  GQueue sources; /* If there are no files. Each leaves it once it is imported. */
  GPtrArray *reports;
} Import;

typedef struct {
  GFile *file;
  char *encoding;
  UcReadNotes notes;
} Read;

typedef struct {
  UcBatch batch;
  GArray *recipes; /* NULL until the first dungeon is wanted. */
} Series;

typedef struct {
  GBytes *bytes;
  const UcProblem *problem;
} Text;

typedef struct {
  const UcProblem *problem;
  guint64 seed;
  UcTraits missing;
} StandardSet;

/* Which of how many inputs is being read. */
typedef struct {
  UcJob *job;
  guint index;
  guint count;
} Progress;

static void
source_free (gpointer data)
{
  g_autofree Source *source = data;

  if (source->maker.free_data != NULL)
    source->maker.free_data (source->maker.data);
  g_free (source->name);
  g_free (source->collection);
}

static void
import_free (gpointer data)
{
  g_autofree Import *import = data;

  g_clear_pointer (&import->files, g_ptr_array_unref);
  g_ptr_array_unref (import->read_files);
  g_free (import->encoding);
  g_free (import->text);
  g_free (import->text_name);
  g_queue_clear_full (&import->sources, source_free);
  g_ptr_array_unref (import->reports);
}

static void
on_progress (double fraction, gpointer user_data)
{
  const Progress *progress = user_data;

  uc_job_set_progress (progress->job, (progress->index + fraction) / progress->count);
}

static void
note_failure (GString *failures, guint n_failed, GFile *file, const GError *error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (n_failed > MAX_FAILURES_NAMED + 1)
    return;
  if (n_failed > 1)
    g_string_append_c (failures, '\n');
  if (n_failed <= MAX_FAILURES_NAMED)
    g_string_append_printf (failures, _ ("%s was not imported: %s"), name, error->message);
  else
    g_string_append (failures, _ ("Further files failed too."));
}

static void
import_files (UcArchive *archive, Import *import, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) inputs = import->files;
  g_autoptr (GString) failures = g_string_new (NULL);

  import->files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < inputs->len; i++) {
    Progress progress = { import->job, i, inputs->len };
    g_autoptr (GError) failure = NULL;
    UcImportReport *report;

    uc_archive_set_progress (archive, on_progress, &progress);
    report = uc_archive_import_file (archive, inputs->pdata[i],
                                     &(UcImportOptions){ .encoding = import->encoding,
                                                         import->chosen_problem,
                                                         import->usual_problem },
                                     cancellable, &failure);
    uc_archive_set_progress (archive, NULL, NULL);
    if (report != NULL) {
      report->generation = uc_archive_get_generation (archive);
      g_ptr_array_add (import->reports, report);
      g_ptr_array_add (import->read_files, g_object_ref (inputs->pdata[i]));
    } else if (g_cancellable_set_error_if_cancelled (cancellable, error)) {
      return;
    } else {
      g_ptr_array_add (import->files, g_object_ref (inputs->pdata[i]));
      note_failure (failures, import->files->len, inputs->pdata[i], failure);
    }
  }
  if (failures->len > 0)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_STORAGE, failures->str);
}

static UcImportReport *
import_one (UcArchive *archive, const Source *next, GCancellable *cancellable, GError **error)
{
  const UcImportOptions options = { next->name, next->collection, next->gap };
  g_autoptr (UcSource) source = next->maker.open (next->maker.data, cancellable);

  return uc_archive_import (archive, source, &options, cancellable, error);
}

static gpointer
run_import (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Import *import = data;

  /* A new array, since a report of the last run may still be on show. */
  g_ptr_array_unref (import->reports);
  import->reports = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_import_report_free);

  g_ptr_array_set_size (import->read_files, 0);
  if (import->files != NULL)
    import_files (archive, import, cancellable, error);
  while (!g_queue_is_empty (&import->sources)) {
    UcImportReport *report =
      import_one (archive, g_queue_peek_head (&import->sources), cancellable, error);

    if (report == NULL)
      break;
    report->generation = uc_archive_get_generation (archive);
    g_ptr_array_add (import->reports, report);
    source_free (g_queue_pop_head (&import->sources));
  }
  return NULL;
}

static const UcJobKind importing = { run_import, import_free };

/* Takes over @files, which may be NULL. */
static UcJob *
import_job_new (GPtrArray *files, const UcImportOptions *options)
{
  Import *import = g_new (Import, 1);

  *import = (Import){ uc_job_new (&importing, UC_LANE_TRANSFER, 0, import),
                      files,
                      g_ptr_array_new_with_free_func (g_object_unref),
                      g_strdup (options->encoding),
                      options->chosen_problem,
                      options->usual_problem,
                      .reports = g_ptr_array_new () };
  return import->job;
}

UcJob *
uc_import_job_new_for_files (GListModel *files, const UcImportOptions *options)
{
  GPtrArray *array = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (array, g_list_model_get_item (files, i));
  return import_job_new (array, options);
}

void
uc_import_job_add_source (UcJob *job, UcSourceMaker maker, const UcImportOptions *options)
{
  Import *import = uc_job_get_request (job, &importing);
  const Source source = { maker, g_strdup (options->name), g_strdup (options->collection),
                          options->gap };

  g_queue_push_tail (&import->sources, g_memdup2 (&source, sizeof source));
}

UcJob *
uc_import_job_new_for_source (UcSourceMaker maker, const UcImportOptions *options)
{
  UcJob *job = import_job_new (NULL, options);

  uc_import_job_add_source (job, maker, options);
  return job;
}

static void
text_free (gpointer data)
{
  g_autofree Text *text = data;

  g_bytes_unref (text->bytes);
}

static UcSource *
open_text (gpointer data, GCancellable *cancellable)
{
  const Text *text = data;
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text->bytes);

  return uc_judge_source_new (stream, text->problem, (goffset) g_bytes_get_size (text->bytes),
                              UC_JUDGE_SOURCE_SUGGESTS, cancellable);
}

UcJob *
uc_import_job_new_for_text (const char *text, const UcImportOptions *options)
{
  const Text source = { g_bytes_new (text, strlen (text)),
                        uc_problem_or_default (options->chosen_problem) };
  UcJob *job = uc_import_job_new_for_source (
    (UcSourceMaker){ open_text, g_memdup2 (&source, sizeof source), text_free }, options);
  Import *import = uc_job_get_request (job, &importing);

  /* Longer text gets no suggestion, and so is never read again. */
  import->text = g_strndup (text, MIN (strlen (text), UC_SCANNER_MAX_KEPT));
  import->text_name = g_strdup (options->name);
  return job;
}

UcJob *
uc_import_job_new_again (UcJob *job, const UcProblem *problem)
{
  const Import *import = uc_job_get_request (job, &importing);
  const UcImportOptions options = { import->text_name, .encoding = import->encoding, problem };
  GPtrArray *files;

  if (import->text != NULL)
    return uc_import_job_new_for_text (import->text, &options);
  files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < import->read_files->len; i++)
    if (((const UcImportReport *) import->reports->pdata[i])->notes.suggested == problem)
      g_ptr_array_add (files, g_object_ref (import->read_files->pdata[i]));
  return import_job_new (files, &options);
}

GPtrArray *
uc_import_job_get_reports (UcJob *job)
{
  return ((const Import *) uc_job_get_request (job, &importing))->reports;
}

static void
read_free (gpointer data)
{
  g_autofree Read *read = data;

  g_object_unref (read->file);
  g_free (read->encoding);
}

static gpointer
run_read (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Read *read = data;
  g_autofree char *name = g_file_get_parse_name (read->file);
  g_autoptr (UcSource) source =
    uc_format_open_source (read->file, &(UcReadOptions){ read->encoding }, cancellable, error);
  UcContent *content = source != NULL ? uc_source_read_one (source, name, error) : NULL;

  if (content != NULL)
    read->notes = source->notes;
  return content;
}

static const UcJobKind reading = { run_read, read_free, (GDestroyNotify) uc_content_unref };

UcJob *
uc_read_job_new (GFile *file, const char *encoding)
{
  return uc_job_new (
    &reading, UC_LANE_FILES, 0,
    g_memdup2 (&(Read){ g_object_ref (file), g_strdup (encoding) }, sizeof (Read)));
}

const UcContent *
uc_read_job_get_content (UcJob *job)
{
  return uc_job_get_result (job, &reading);
}

UcReadNotes
uc_read_job_get_notes (UcJob *job)
{
  return ((const Read *) uc_job_get_request (job, &reading))->notes;
}

const char *
uc_shape_get_title (UcShape shape)
{
  static const char *const titles[UC_N_SHAPES] = {
    [UC_SHAPE_EMPTY] = N_ ("Empty"),
    [UC_SHAPE_RANDOM] = N_ ("Random"),
    [UC_SHAPE_MAZE] = N_ ("Maze"),
    [UC_SHAPE_ROOMS] = N_ ("Rooms"),
    [UC_SHAPE_SNAKE] = N_ ("Snake"),
    [UC_SHAPE_PUZZLE] = N_ ("Caves"),
    [UC_SHAPE_FLOORS] = N_ ("Maze of Floors"),
  };

  return _ (titles[shape]);
}

static UcContent *
generate (int index, gpointer data, GCancellable *cancellable, GError **error)
{
  Series *series = data;
  UcRecipe recipe;
  g_autoptr (UcDungeon) dungeon = NULL;
  const char *title;
  g_autofree char *name = NULL;
  g_autofree char *arguments = NULL;
  g_autofree char *notes = NULL;

  if (series->recipes == NULL)
    series->recipes = uc_batch_list_recipes (&series->batch, cancellable, error);
  if (series->recipes == NULL)
    return NULL;

  recipe = g_array_index (series->recipes, UcRecipe, index);
  dungeon = uc_generate (&recipe, cancellable, error);
  /* Translators: the title of a puzzle, which is followed by its number. */
  title =
    recipe.shape == UC_SHAPE_FLOORS ? C_ ("title", "Maze") : uc_shape_get_title (recipe.shape);
  name = g_strdup_printf ("%s %d", title, series->batch.first_number + index);
  arguments = uc_recipe_to_arguments (&recipe);
  notes = g_strconcat ("undercroft-cli ", arguments, NULL);
  return dungeon != NULL ? uc_content_new (dungeon, name, "", notes) : NULL;
}

static void
series_free (gpointer data)
{
  g_autofree Series *series = data;

  g_clear_pointer (&series->recipes, g_array_unref);
}

static UcSource *
open_series (gpointer data, GCancellable *cancellable)
{
  Series *series = data;

  return uc_series_source_new ((UcSeries){ series->batch.count, generate, series }, cancellable);
}

UcJob *
uc_generate_job_new (const UcBatch *batch, const char *collection)
{
  const Series series = { *batch };

  return uc_import_job_new_for_source (
    (UcSourceMaker){ open_series, g_memdup2 (&series, sizeof series), series_free },
    &(UcImportOptions){ .collection = collection });
}

static UcSource *
open_standard_set (gpointer data, GCancellable *cancellable)
{
  const StandardSet *set = data;

  return uc_standard_set_new_for_traits (set->problem, set->seed, set->missing);
}

UcJob *
uc_standard_set_job_new (const UcProblem *problem, guint64 seed, UcTraits missing,
                         const char *collection)
{
  const StandardSet set = { problem, seed, missing };
  g_autofree char *name = problem == uc_problem_get_default ()
                            ? g_strdup (_ ("Standard Test Set"))
                            : g_strdup_printf (_ ("Standard Test Set of %s"), problem->name);

  return uc_import_job_new_for_source (
    (UcSourceMaker){ open_standard_set, g_memdup2 (&set, sizeof set), g_free },
    &(UcImportOptions){ collection == NULL ? name : NULL, collection });
}
