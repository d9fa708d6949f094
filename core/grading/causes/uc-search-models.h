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

/* Edges that it misses or wraps round, and sides that it mixes up.  */
gboolean uc_explain_by_bounds (UcReason *reason, const UcExaminer *examiner,
                               const UcAttempt *failure);

/* Tells in @is_evident whether its answers depend on the dungeons before, away from any edge. Gives
 * a run on two of which the second is right alone, or NULL. */
UcAttempt *uc_find_left_over (const UcExaminer *examiner, gboolean *is_evident);

/* Whether most of its numbers are right, whatever its words. */
gboolean uc_examiner_finds_routes (const UcExaminer *examiner);
