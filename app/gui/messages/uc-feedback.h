/* Telling the user things. All text here is plain, never markup. */

#pragma once

#include "uc-solution.h"

#include <adwaita.h>

/* A message over the window of @widget, with a Close button. The caller may add other responses. */
AdwMessageDialog *uc_alert (GtkWidget *widget, const char *heading, const char *body);

/* Like uc_alert(), but does not present the dialog. */
AdwMessageDialog *uc_alert_new (GtkWidget *widget, const char *heading, const char *body);

/* Asks before a step that cannot be undone. The response to act on is "accept". */
AdwMessageDialog *uc_alert_to_confirm (GtkWidget *widget, const char *heading, const char *body,
                                       const char *label);

/* The same before closing, and so losing the work that @body describes. */
AdwMessageDialog *uc_alert_of_loss (GtkWidget *widget, const char *body);

/* Makes @text, as a sentence, the description of @page. */
void uc_status_page_explain (AdwStatusPage *page, const char *text);

/* Gives @widget a style class or takes it away. */
void uc_widget_set_class (GtkWidget *widget, const char *name, gboolean present);

/* Shows @text in @label, or hides the label if @text is empty. The same text keeps its selection.
 */
void uc_label_show_or_hide (GtkLabel *label, const char *text);

/* Shows @text, and asks for the room that it needs. That grows in steps, so that a changing figure
 * seldom lays the window out again. */
void uc_inscription_show_whole (GtkInscription *inscription, const char *text);

/* Names the row or tab that holds @widget, since that is what a screen reader lands on. */
void uc_widget_name_parent (GtkWidget *widget, const char *name);

/* Shows the judge's line in its colour, or else @error. With neither, it shows @waiting, dimmed. */
void uc_label_show_answer (GtkLabel *label, const UcSolution *solution, const GError *error,
                           const char *waiting);

/* An answer in short: "46 min" or "Trapped". Free it. */
char *uc_describe_minutes (int minutes);
