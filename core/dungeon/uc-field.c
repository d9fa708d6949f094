#include "uc-field.h"

#include "uc-error.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

int
uc_field_get_limit (UcField field)
{
  static const int limits[UC_N_FIELDS] = {
    [UC_FIELD_NAME] = 1000,
    [UC_FIELD_TAGS] = 2000,
    [UC_FIELD_NOTES] = 50000,
  };

  return limits[field];
}

static char *
describe_limit (UcField field)
{
  g_autofree char *limit = uc_text_format_count (uc_field_get_limit (field));

  switch (field) {
  case UC_FIELD_NAME:
    return g_strdup_printf (_ ("a name can have at most %s characters"), limit);
  case UC_FIELD_TAGS:
    return g_strdup_printf (_ ("a dungeon’s tags can have at most %s characters"), limit);
  default:
    return g_strdup_printf (_ ("notes can have at most %s characters"), limit);
  }
}

gboolean
uc_field_check_length (UcField field, gint64 n_characters, GError **error)
{
  g_autofree char *message = NULL;

  if (n_characters <= uc_field_get_limit (field))
    return TRUE;
  message = describe_limit (field);
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, message);
  return FALSE;
}

gboolean
uc_field_check (UcField field, const char *text, GError **error)
{
  return uc_field_check_length (field, g_utf8_strlen (text, -1), error);
}
