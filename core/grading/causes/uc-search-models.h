/* Causes that lie in the search. One is named only if a wrong model of the search gives the
 * program's very answers on hundreds of dungeons, or it is right on all of one kind. */

#pragma once

#include "uc-examiner.h"
#include "uc-reason.h"

/* Each tells whether it has explained @failure, a wrong number. */

/* A missing move, a route that is not the shortest, or a count that is off. It also says what the
 * program's search does on the failure, which must be of one dungeon. */
gboolean uc_explain_by_model (UcReason *reason, const UcExaminer *examiner,
                              const UcAttempt *failure);

/* Edges that it misses or wraps round, and sides that it mixes up. If the edges do not explain it
 * but the dungeons before one do, it sets @left_over to a run that shows this. */
gboolean uc_explain_by_bounds (UcReason *reason, const UcExaminer *examiner,
                               const UcAttempt *failure, UcAttempt **left_over);

/* Whether most of its numbers are right, whatever its words. */
gboolean uc_examiner_finds_routes (const UcExaminer *examiner);
