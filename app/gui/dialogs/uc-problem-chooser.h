/* A drop-down of the known problems, whose last choice reads a coach's own key file.
 *
 * Signals: "changed", once the user has chosen another. */

#pragma once

#include "uc-problems.h"

#include <adwaita.h>

#define UC_TYPE_PROBLEM_CHOOSER (uc_problem_chooser_get_type ())
G_DECLARE_FINAL_TYPE (UcProblemChooser, uc_problem_chooser, UC, PROBLEM_CHOOSER, AdwBin)

const UcProblem *uc_problem_chooser_get_problem (UcProblemChooser *self);

/* NULL is the one that the user chose last, in any chooser. It begins so. */
void uc_problem_chooser_set_problem (UcProblemChooser *self, const UcProblem *problem);

/* Asks for a problem in a dialog, which begins with @problem as above. The response to act on is
 * "accept". */
AdwMessageDialog *uc_problem_ask (GtkWidget *widget, const char *heading, const char *body,
                                  const char *accept_label, const UcProblem *problem);
const UcProblem *uc_problem_ask_get_answer (AdwMessageDialog *dialog);
