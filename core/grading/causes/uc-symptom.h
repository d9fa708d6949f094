/* A program's output read as a teacher would, for the answers in it whatever their words, and the
 * causes that lie in the text alone. */

#pragma once

#include "uc-reason.h"

typedef enum {
  UC_SYMPTOM_NONE, /* The verdict is not a wrong answer. */
  UC_SYMPTOM_NO_OUTPUT,
  UC_SYMPTOM_TOO_FEW,
  UC_SYMPTOM_EXTRA_OUTPUT, /* The right lines are there, among others. */
  UC_SYMPTOM_WORDING,
  UC_SYMPTOM_TOO_MANY,
  UC_SYMPTOM_WRONG_NUMBER, /* There is one line for each dungeon. */
} UcSymptom;

/* Beside minutes and UC_TRAPPED. */
enum { UC_NO_ANSWER = -2 };

typedef struct {
  const UcProblem *problem;
  UcSymptom symptom;
  GPtrArray *lines;   /* Those that may be answers, as bytes. */
  gboolean has_words; /* Some line has a word of the answers, or is a number where that is all. */
} UcAnswers;

UcAnswers *uc_answers_new (const UcAttempt *attempt);
void uc_answers_free (UcAnswers *self);

/* What line @index says. */
int uc_answers_get (const UcAnswers *self, guint index);

UcSymptom uc_attempt_get_symptom (const UcAttempt *attempt);

/* Says what is evident from one wrong answer, and names the cause if that lies in the text. */
gboolean uc_explain_output (UcReason *reason, const UcAttempt *attempt, const char *encoding);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcAnswers, uc_answers_free)
