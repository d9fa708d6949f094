/* Programs that look for their input in the wrong place, or expect it in another form. */

#pragma once

#include "uc-examiner.h"
#include "uc-reason.h"

/* Tries the program with the file names that it holds, and tells whether those explain it. */
gboolean uc_explain_file_names (UcReason *reason, const UcExaminer *examiner);

/* Tries it with other blank lines and with no line ends, and tells whether those explain @failure.
 */
gboolean uc_explain_line_ends (UcReason *reason, const UcExaminer *examiner,
                               const UcAttempt *failure);

/* Says so before its explanation if the program is right for a problem with other input. */
void uc_note_other_problem (UcReason *reason, const UcExaminer *examiner);
