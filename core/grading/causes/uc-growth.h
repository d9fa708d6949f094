/* Why a program runs out of time, of memory or of room in its queue, by how its needs grow with the
 * dungeon. */

#pragma once

#include "uc-examiner.h"
#include "uc-reason.h"

/* Tells whether it has explained that. If it comes upon a smaller input that shows the cause, it
 * puts a run on that into @failure. */
gboolean uc_explain_growth (UcReason *reason, const UcExaminer *examiner, UcAttempt **failure);

/* Whether it goes round in circles as soon as it has room to walk, and no way out. */
gboolean uc_explain_circling (UcReason *reason, const UcExaminer *examiner);
