#include "uc-enum.h"

const char *
uc_enum_get_nick (GType type, int value)
{
  g_autoptr (GEnumClass) values = g_type_class_ref (type);
  const GEnumValue *found = g_enum_get_value (values, value);

  g_return_val_if_fail (found != NULL, "");

  return found->value_nick;
}

gboolean
uc_enum_parse_nick (GType type, const char *nick, int *value)
{
  g_autoptr (GEnumClass) values = g_type_class_ref (type);
  const GEnumValue *found = g_enum_get_value_by_nick (values, nick);

  if (found != NULL)
    *value = found->value;
  return found != NULL;
}
