#include "uc-rules.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

#define MB G_GINT64_CONSTANT (1048576)

UcRules *
uc_rules_copy (const UcRules *self)
{
  UcRules *copy = g_memdup2 (self, sizeof *self);

  copy->files = g_strdup (self->files);
  copy->flags = g_strdup (self->flags);
  copy->encoding = g_strdup (self->encoding);
  return copy;
}

void
uc_rules_free (UcRules *self)
{
  g_free (self->files);
  g_free (self->flags);
  g_free (self->encoding);
  g_free (self);
}

gboolean
uc_rules_equal (const UcRules *a, const UcRules *b)
{
  return a->problem == b->problem && a->seconds == b->seconds && a->megabytes == b->megabytes &&
         g_strcmp0 (a->files, b->files) == 0 && g_strcmp0 (a->flags, b->flags) == 0 &&
         g_strcmp0 (a->encoding, b->encoding) == 0 && a->is_contest == b->is_contest &&
         a->has_standard_set == b->has_standard_set;
}

UcLimits
uc_rules_get_limits (const UcRules *self)
{
  return (UcLimits){ (gint64) (self->seconds * 1000 + 0.5), self->megabytes * MB, 8 * MB };
}

const char *
uc_rules_get_usual_encoding (void)
{
  /* Translators: the encoding that your students' editors use besides UTF-8, as in uc-chooser.c. */
  const char *name = C_ ("encoding of sources", "UTF-8");

  return !g_str_equal (name, "UTF-8") ? name : NULL;
}

char *
uc_rules_name_file (const UcRules *self, const char *ending)
{
  return g_strconcat (uc_rules_get_files (self), ".", ending, NULL);
}

gboolean
uc_rules_check_files (const char *files, GError **error)
{
  if (files == NULL || (g_utf8_validate (files, -1, NULL) &&
                        g_regex_match_simple ("^[^/\\x00-\\x1f]{1,200}\\z", files, G_REGEX_RAW, 0)))
    return TRUE;
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                       _ ("the name of the files has 1 to 200 bytes, and no slash"));
  return FALSE;
}

gboolean
uc_rules_check_flags (const char *flags, GError **error)
{
  g_autofree char *command = g_strconcat ("cc ", flags, NULL);

  if (g_shell_parse_argv (command, NULL, NULL, NULL))
    return TRUE;
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                       _ ("the flags have a quote that is never closed"));
  return FALSE;
}
