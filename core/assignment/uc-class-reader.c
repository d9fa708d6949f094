#include "uc-class-reader.h"

#include "uc-class-files.h"
#include "uc-error.h"
#include "uc-path.h"
#include "uc-sources.h"

#include <glib/gi18n-lib.h>

/* A folder with more sources than these is taken for a class, whatever they are called. */
enum { MAX_STUDENTS_SOURCES = 4, MIN_WRAPPED_STUDENTS = 3 };

typedef struct {
  UcClass *class;
  UcClassOptions options;
  const UcClassFile *top; /* The folder whose children are the students. */
  gsize n_bytes;
  GError **error;
} Reader;

/* What lies directly in a folder. */
typedef struct {
  int n_folders;
  const UcClassFile *last_folder;
  int n_sources;
  int n_named; /* Sources whose names are no student's. */
  gboolean has_exe;
  gboolean has_judged_source;
} Survey;

static const UcLanguage *
find_language (const UcClassFile *file)
{
  return file->type == G_FILE_TYPE_REGULAR ? uc_language_for_path (file->name) : NULL;
}

static gboolean
can_be_judged (const UcLanguage *language)
{
  return language != NULL && language != &uc_language_other;
}

/* Whether a source is called after the problem, or as an editor calls a new one. */
static gboolean
is_impersonal (const Reader *self, const char *name)
{
  return uc_name_has_stem (name, self->options.stem) ||
         g_regex_match_simple ("^(main|solution|untitled-?\\d*|未命名\\d*)(\\.|\\z)", name,
                               G_REGEX_CASELESS, 0);
}

static gboolean
is_known_student (const Reader *self, const char *name)
{
  for (guint i = 0; self->options.summaries != NULL && i < self->options.summaries->len; i++)
    if (g_hash_table_contains (
          ((const UcAssignmentSummary *) self->options.summaries->pdata[i])->scores, name))
      return TRUE;
  return FALSE;
}

static Survey
take_survey (const Reader *self, const UcClassFile *folder)
{
  Survey survey = { 0 };

  for (guint i = 0; i < folder->children->len; i++) {
    const UcClassFile *file = folder->children->pdata[i];
    const UcLanguage *language = find_language (file);

    if (file->type == G_FILE_TYPE_DIRECTORY) {
      survey.n_folders++;
      survey.last_folder = file;
    }
    survey.n_sources += language != NULL;
    survey.n_named += language != NULL && is_impersonal (self, file->name);
    survey.has_exe |= uc_name_has_ending (file->name, "exe");
    survey.has_judged_source |= can_be_judged (language);
  }
  return survey;
}

/* Whether a folder that could be a class, or wrap one, is rather the work of one student. That is
 * @likely where it lies among others. */
static gboolean
is_one_students (const Reader *self, const UcClassFile *folder, gboolean is_likely)
{
  const Survey survey = take_survey (self, folder);

  if (survey.n_folders == 1 && survey.n_sources == 0)
    return (uc_name_has_stem (survey.last_folder->name, self->options.stem) ||
            is_known_student (self, folder->name)) &&
           is_one_students (self, survey.last_folder, TRUE);
  if (survey.n_folders > 0 || survey.n_sources == 0 || survey.n_sources > MAX_STUDENTS_SOURCES)
    return FALSE;
  return is_known_student (self, folder->name) || (is_likely && survey.n_sources == 1) ||
         (survey.n_named > 0 && survey.n_sources - survey.n_named <= 1);
}

/* The lone folder in @folder if that wraps the class, and otherwise NULL. A template may lie beside
 * it, but an .exe beside a small one is another student's. */
static const UcClassFile *
find_wrapped (const Reader *self, const UcClassFile *folder)
{
  const Survey outer = take_survey (self, folder);
  const Survey inner = outer.n_folders == 1 ? take_survey (self, outer.last_folder) : (Survey){ 0 };

  if (outer.n_folders != 1 || is_one_students (self, outer.last_folder, TRUE))
    return NULL;
  if (outer.n_sources > 0)
    return inner.n_folders >= MIN_WRAPPED_STUDENTS && inner.n_folders > outer.n_sources
             ? outer.last_folder
             : NULL;
  return outer.has_exe && inner.n_folders == 0 && inner.n_sources <= MAX_STUDENTS_SOURCES
           ? NULL
           : outer.last_folder;
}

/* The folder whose children are the students, or NULL if @root itself is a student's. */
static const UcClassFile *
find_top (const Reader *self, const UcClassFile *root, gboolean is_alone)
{
  const Survey survey = take_survey (self, root);

  if (is_one_students (self, root, !is_alone) ||
      (!is_alone && survey.n_folders == 0 && survey.n_named > 0))
    return NULL;
  while (find_wrapped (self, root) != NULL)
    root = find_wrapped (self, root);
  return root;
}

/* Hydro calls a submission U2_P1_R65, of which only the first part is the same next week. */
static char *
name_student (const UcClassFile *file)
{
  g_autofree char *name =
    file->type == G_FILE_TYPE_DIRECTORY ? g_strdup (file->name) : uc_class_make_stem (file->name);

  if (g_regex_match_simple ("^U\\d+_P\\w+_R[0-9a-f]+\\z", name, 0, 0))
    *strchr (name, '_') = '\0';
  /* A Mac writes accents apart from their letters. */
  return g_utf8_normalize (name, -1, G_NORMALIZE_DEFAULT_COMPOSE);
}

static void
note_student (const Reader *self, const char *student, UcAbsence absence)
{
  const UcAbsence known = GPOINTER_TO_INT (g_hash_table_lookup (self->class->students, student));

  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  g_hash_table_insert (self->class->students, g_strdup (student),
                       GINT_TO_POINTER (MAX (known, absence)));
}

static GBytes *
read_header (const char *name, gconstpointer data)
{
  const UcClassFile *folder = data;

  for (guint i = 0; i < folder->children->len; i++)
    if (g_str_equal (((const UcClassFile *) folder->children->pdata[i])->name, name))
      return uc_class_file_read (folder->children->pdata[i], NULL);
  return NULL;
}

static GBytes *
read_header_beside (const char *name, gconstpointer data)
{
  g_autofree char *folder = g_path_get_dirname (((const UcClassFile *) data)->path);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return uc_read_handed_in (path, UC_MAX_SOURCE, NULL);
}

/* Takes over @program, and gives it the content of @file. @folder is NULL for a file by itself. */
static gboolean
add_program (Reader *self, UcProgram *program, const UcClassFile *file, const UcClassFile *folder)
{
  g_autoptr (GError) refusal = NULL;

  g_ptr_array_add (self->class->programs, program);
  note_student (self, program->student, UC_ABSENCE_NO_SOURCE);
  if (self->class->programs->len > UC_MAX_PROGRAMS) {
    g_set_error_literal (self->error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("at most 2,000 programs can be judged at a time"));
    return FALSE;
  }
  if (program->language == &uc_language_executable && file->path != NULL) {
    program->path = g_strdup (file->path);
    return TRUE;
  }
  program->content = uc_class_file_read (file, &refusal);
  if (program->content == NULL) {
    program->refusal = g_strdup (refusal->message);
    return TRUE;
  }
  return uc_class_count_bytes (
    &self->n_bytes,
    g_bytes_get_size (program->content) +
      uc_sources_gather_headers (program, self->options.encoding,
                                 folder != NULL ? read_header : read_header_beside,
                                 folder != NULL ? folder : file),
    self->error);
}

static void
skip (const Reader *self, const char *name, const char *cause)
{
  g_ptr_array_add (self->class->skipped, g_strdup_printf (_ ("%s: %s"), name, cause));
}

/* Of files that are no programs, only these three kinds show that a student has meant to hand one
 * in.
 */
static void
skip_other (const Reader *self, const char *name, const char *student)
{
  const gboolean is_packed = uc_name_has_ending (name, UC_PACKED_ENDINGS);
  g_autofree char *bare =
    g_strndup (name, strlen (name) - (uc_name_has_ending (name, "txt") ? strlen (".txt") : 0));

  /* As Notepad saves it. */
  if (student != NULL && uc_language_for_path (bare) != NULL)
    note_student (self, student, UC_ABSENCE_NO_SOURCE);
  if (student != NULL && (is_packed || uc_name_has_ending (name, "exe")))
    note_student (self, student, is_packed ? UC_ABSENCE_ONLY_PACKED : UC_ABSENCE_ONLY_EXE);
  skip (self, name,
        is_packed ? _ ("a packed file inside the class; unpack it first")
                  : _ ("not a source in C, C++, Python, Java or Pascal"));
}

/* @owner is NULL down to the top. */
static gboolean
search_folder (Reader *self, const UcClassFile *folder, const char *prefix, const char *owner)
{
  const gboolean has_source = take_survey (self, folder).has_judged_source;
  gboolean is_well = TRUE;

  for (guint i = 0; is_well && i < folder->children->len; i++) {
    const UcClassFile *file = folder->children->pdata[i];
    const UcLanguage *language = !has_source && uc_class_file_is_executable (file)
                                   ? &uc_language_executable
                                   : find_language (file);
    g_autofree char *name = g_build_filename (prefix, file->name, NULL);
    g_autofree char *student = owner == NULL && (folder == self->top || language != NULL)
                                 ? name_student (file)
                                 : g_strdup (owner);

    if (file->type == G_FILE_TYPE_DIRECTORY && student != NULL)
      note_student (self, student, UC_ABSENCE_NO_SOURCE);
    if (file->type == G_FILE_TYPE_DIRECTORY)
      is_well = search_folder (self, file, name, student);
    else if (language != NULL)
      is_well = add_program (self, uc_program_new (name, student, language), file, folder);
    else if (file->type == G_FILE_TYPE_SYMBOLIC_LINK)
      skip (self, name, _ ("a link"));
    else if (!has_source || !uc_name_has_ending (file->name, UC_HEADER_ENDINGS))
      skip_other (self, name, student);
  }
  return is_well;
}

/* Where its own name says nothing, that of the nearest folder does that has another. */
static char *
name_owner (const Reader *self, const char *path, gboolean goes_by_folder)
{
  g_autofree char *whole = uc_path_resolve (path);
  g_autofree char *text = uc_class_name_path (whole, self->options.encoding);
  g_auto (GStrv) parts = g_strsplit (text, "/", -1);
  const guint last = g_strv_length (parts) - 1;
  guint index = last - (goes_by_folder && last > 1);

  while (index > 1 && is_impersonal (self, parts[index]))
    index--;
  return name_student (
    &(UcClassFile){ parts[index], index == last ? G_FILE_TYPE_REGULAR : G_FILE_TYPE_DIRECTORY });
}

static gboolean
read_file (Reader *self, const UcClassFile *file, const char *path, const char *name,
           gboolean goes_by_folder)
{
  const UcLanguage *language = uc_language_for_path (path);
  g_autofree char *student = name_owner (self, path, goes_by_folder);

  if (!can_be_judged (language) && uc_class_file_is_executable (file))
    language = &uc_language_executable;
  if (language != NULL)
    return add_program (self, uc_program_new (name, student, language), file, NULL);
  g_set_error (self->error, UC_ERROR, UC_ERROR_INVALID,
               _ ("%s is no executable, and no source in C, C++, Python, Java or Pascal"), name);
  return FALSE;
}

/* As those of a shell's pattern do that has a star for the students' folders. */
static gboolean
lie_apart (const char *const *paths)
{
  g_autofree char *first = g_path_get_dirname (paths[0]);

  for (; *paths != NULL; paths++) {
    g_autofree char *folder = g_path_get_dirname (*paths);

    if (g_file_test (*paths, G_FILE_TEST_IS_DIR))
      return FALSE;
    if (!g_str_equal (folder, first))
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_path (Reader *self, const char *const *paths, guint index, GCancellable *cancellable)
{
  const char *path = paths[index];
  /* This link is the user's own choice. */
  g_autofree char *real = realpath (path, NULL);
  g_autoptr (UcClassFile) root = NULL;
  g_autofree char *base = NULL;
  g_autofree char *name = NULL;
  g_autofree char *owner = NULL;

  if (real == NULL)
    return uc_set_error_from_errno (self->error, path);
  root = uc_class_file_open (real, self->options.encoding, cancellable, self->error);
  if (root == NULL)
    return FALSE;
  base = g_path_get_basename (path);
  name = uc_class_name_path (self->options.has_long_names ? path : base, self->options.encoding);
  if (root->type != G_FILE_TYPE_DIRECTORY)
    return read_file (self, root, path, name, lie_apart (paths));
  self->top = find_top (self, root, paths[1] == NULL);
  owner = self->top == NULL ? name_student (root) : NULL;
  if (owner == NULL && index == 0 && paths[1] == NULL)
    self->class->name = name_student (root);
  return search_folder (self, root, paths[1] == NULL ? "" : name, owner);
}

/* URIs, which are text whatever the paths are, with spaces between them. */
static char *
make_origin (const char *const *paths)
{
  GString *origin = g_string_new (NULL);

  for (; *paths != NULL; paths++) {
    g_autoptr (GFile) file = uc_file_new_for_path (*paths);
    g_autofree char *uri = g_file_get_uri (file);

    g_string_append_printf (origin, "%s%s", origin->len > 0 ? " " : "", uri);
  }
  return g_string_free (origin, FALSE);
}

GStrv
uc_origin_find_paths (const char *origin)
{
  g_auto (GStrv) uris = g_strsplit (origin, " ", -1);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (char **uri = uris; *uri != NULL; uri++) {
    g_autofree char *path = g_filename_from_uri (*uri, NULL, NULL);

    if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS))
      return NULL;
    g_strv_builder_add (paths, path);
  }
  return *uris != NULL ? g_strv_builder_end (paths) : NULL;
}

UcClass *
uc_class_read (const char *const *paths, UcClassOptions options, GCancellable *cancellable,
               GError **error)
{
  g_return_val_if_fail (paths != NULL && paths[0] != NULL, NULL);

  g_autofree char *origin = make_origin (paths);
  g_autoptr (UcClass) class = uc_class_new (origin);
  Reader self = { class, options, .error = error };

  for (guint i = 0; paths[i] != NULL; i++)
    if (!read_path (&self, paths, i, cancellable))
      return NULL;
  return g_steal_pointer (&class);
}
