/* Asking for files, with the system's own file chooser. */

#pragma once

#include "uc-problems.h"

#include <gtk/gtk.h>

typedef struct {
  GtkFileChooserAction action;
  const char *title;
  const char *accept_label;
  const char *suggested_name; /* For saving. Users' text must go through uc_make_file_name(). */
  gboolean multiple;
  gboolean only_archives;
  gboolean asks_encoding;
  const UcProblem *problem; /* Unless it is NULL, it asks for a problem too, beginning with this. */
} UcChoice;

/* An encoding that the window offers. The first is UTF-8, which needs no name. */
typedef struct {
  const char *name;
  const char *label; /* Untranslated. */
} UcEncodingChoice;

enum { UC_N_ENCODING_CHOICES = 6 };

extern const UcEncodingChoice uc_encoding_choices[UC_N_ENCODING_CHOICES];

/* The source object of the callback is @widget. If its window has closed by then, nothing is
 * chosen. */
void uc_choose_async (GtkWidget *widget, const UcChoice *choice, GAsyncReadyCallback callback,
                      gpointer user_data);

/* The chosen GFiles, of which there is at least one, or NULL. */
GListModel *uc_choose_finish (GAsyncResult *result);

/* The one chosen file, or NULL. */
GFile *uc_choose_one_finish (GAsyncResult *result);

/* The encoding that was chosen with the files, or NULL for none. @result keeps it. */
const char *uc_choose_get_encoding (GAsyncResult *result);

/* The problem that was chosen with them, or NULL if it was left as it began. */
const UcProblem *uc_choose_get_problem (GAsyncResult *result);
