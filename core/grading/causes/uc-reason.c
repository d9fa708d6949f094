#include "uc-reason.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *id;
  const char *deed;
} causes[UC_N_CAUSES] = {
  [UC_CAUSE_NONE] = { NULL, N_ ("made another mistake") },
  [UC_CAUSE_MISSING_MOVE] = { "missing-move", N_ ("left out a move") },
  [UC_CAUSE_NOT_SHORTEST] = { "not-shortest", N_ ("missed the shortest route") },
  [UC_CAUSE_LEFT_OVER] = { "left-over", N_ ("did not clear between dungeons") },
  [UC_CAUSE_OFF_BY_ONE] = { "off-by-one", N_ ("miscounted the moves") },
  [UC_CAUSE_WRONG_BOUNDS] = { "wrong-bounds", N_ ("checked the edges wrongly") },
  [UC_CAUSE_REVISITS] = { "revisits", N_ ("visited cells again") },
  [UC_CAUSE_OUT_OF_BOUNDS] = { "out-of-bounds", N_ ("went outside an array") },
  [UC_CAUSE_NO_RETURN] = { "no-return", N_ ("left out a return") },
  [UC_CAUSE_WORDING] = { "wording", N_ ("worded the answer wrongly") },
  [UC_CAUSE_EXTRA_OUTPUT] = { "extra-output", N_ ("printed too much") },
  [UC_CAUSE_NO_OUTPUT] = { "no-output", N_ ("printed nothing") },
  [UC_CAUSE_FILE_NAME] = { "file-name", N_ ("used the wrong file") },
  [UC_CAUSE_COMPILE] = { "compile", N_ ("did not compile") },
  [UC_CAUSE_SLOW] = { "slow", N_ ("took too long") },
};

const char *
uc_cause_get_id (UcCause cause)
{
  return causes[cause].id;
}

UcCause
uc_cause_from_id (const char *id)
{
  for (int cause = 0; cause < UC_N_CAUSES; cause++)
    if (g_strcmp0 (id, causes[cause].id) == 0)
      return cause;
  return UC_CAUSE_NONE;
}

const char *
uc_cause_describe (UcCause cause)
{
  return _ (causes[cause].deed);
}

UcReason *
uc_reason_new (void)
{
  UcReason *self = g_atomic_rc_box_new0 (UcReason);

  self->routes = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_route_unref);

  return self;
}

UcReason *
uc_reason_ref (const UcReason *self)
{
  return g_atomic_rc_box_acquire ((UcReason *) self);
}

static void
reason_clear (gpointer data)
{
  UcReason *self = data;

  g_free (self->explanation);
  g_free (self->remark);
  g_clear_pointer (&self->example, uc_attempt_unref);
  g_ptr_array_unref (self->routes);

  g_clear_pointer (&self->own.route, uc_route_unref);
  g_free (self->own.unreached);
}

void
uc_reason_unref (UcReason *self)
{
  g_atomic_rc_box_release_full (self, reason_clear);
}

gboolean
uc_reason_add (UcReason *self, UcCause cause, const char *format, ...)
{
  g_autofree char *before = self->explanation;
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->explanation = before != NULL
                        ? g_strdup_printf (C_ ("two sentences", "%s %s"), before, sentence)
                        : g_steal_pointer (&sentence);
  if (self->cause == UC_CAUSE_NONE)
    self->cause = cause;
  return TRUE;
}

char *
uc_reason_describe_example (const UcReason *self)
{
  const GPtrArray *dungeons = self->example->test->dungeons;
  g_autofree char *size = uc_problem_describe_size (self->example->test->problem,
                                                    uc_dungeon_get_size (dungeons->pdata[0]));

  return dungeons->len > 1
           ? g_strdup_printf (_ ("Smallest input: %u dungeons in a row"), dungeons->len)
           : g_strdup_printf (_ ("Smallest input: %s"), size);
}

char *
uc_source_text_get_line (const char *source, int number)
{
  for (int i = 1; source != NULL && i < number; i++) {
    source = strchr (source, '\n');
    source = source != NULL ? source + 1 : NULL;
  }
  return source != NULL && number > 0 ? g_strndup (source, strcspn (source, "\n")) : g_strdup ("");
}
