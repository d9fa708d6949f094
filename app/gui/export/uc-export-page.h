/* A page of the Export window: the options of one purpose, beside a preview.
 *
 * Properties: "options" and "preview", the widgets that a subclass supplies; "ready", for
 * exporting. Signals: "wish-changed". */

#pragma once

#include "uc-export-jobs.h"
#include "uc-workspace-window.h"

/* The dungeons that are to be exported. */
typedef struct {
  UcExportSource source;
  char *name; /* For a title or a file. */
  guint count;
  UcContent *first;         /* NULL until it is loaded. */
  const char *obstacle;     /* Why it cannot be, or NULL. */
  const UcProblem *problem; /* That of its collection. NULL for the one that was chosen last. */
} UcExportSubject;

/* Which dungeons suit a page, until the user chooses. */
typedef enum {
  UC_WISH_AT_HAND,    /* The selected ones, or the open one. */
  UC_WISH_ONE,        /* The open one. */
  UC_WISH_BOOK,       /* What is at hand, or the list if that is a collection. */
  UC_WISH_LIST,       /* The list, unless several are selected. */
  UC_WISH_COLLECTION, /* The same, but a whole collection where there is one. */
} UcWish;

#define UC_TYPE_EXPORT_PAGE (uc_export_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (UcExportPage, uc_export_page, UC, EXPORT_PAGE, GtkBox)

struct _UcExportPageClass {
  GtkBoxClass parent_class;

  UcWish (*get_wish) (UcExportPage *self);
  /* Shows the preview, or why there is none. It is called only with a subject that has dungeons. */
  void (*update) (UcExportPage *self);
  /* These two are called only while it is ready. The second may be NULL. */
  void (*export) (UcExportPage *self);
  void (*print) (UcExportPage *self);
};

/* @subject must last until the next call. NULL puts the page to rest. */
void uc_export_page_set_subject (UcExportPage *self, const UcExportSubject *subject);
const UcExportSubject *uc_export_page_get_subject (UcExportPage *self);

/* For subclasses, from here on. */

UcWorkspace *uc_export_page_get_workspace (UcExportPage *self);

/* As uc_export_ask(). */
void uc_export_page_ask (UcExportPage *self, UcJob *job, const char *name);

/* For a change of an option. The second is for a button of a group, and may change the wish. */
void uc_export_page_update (UcExportPage *self);
void uc_export_page_choose (UcExportPage *self, GObject *button);

/* An export that does not need its preview @is_ready before that has come. */
void uc_export_page_show_loading (UcExportPage *self, gboolean is_ready);
void uc_export_page_show_preview (UcExportPage *self);
void uc_export_page_show_failure (UcExportPage *self, const char *message);
