/* Programs that answer nothing because they look for their input in the wrong place. */

#pragma once

#include "uc-examiner.h"
#include "uc-reason.h"

/* Tries the program with the file names that it holds, and tells whether those explain it. */
gboolean uc_explain_file_names (UcReason *reason, const UcExaminer *examiner);
