#include "uc-json.h"

#include "uc-text.h"

JsonBuilder *
uc_json_begin (void)
{
  return json_builder_begin_object (json_builder_new ());
}

void
uc_json_add_size (JsonBuilder *json, UcSize size)
{
  json_builder_add_int_value (json_builder_set_member_name (json, "levels"), size.levels);
  json_builder_add_int_value (json_builder_set_member_name (json, "rows"), size.rows);
  json_builder_add_int_value (json_builder_set_member_name (json, "columns"), size.columns);
}

void
uc_json_add_minutes (JsonBuilder *json, int minutes)
{
  json_builder_set_member_name (json, "minutes");
  if (minutes == UC_TRAPPED)
    json_builder_add_null_value (json);
  else
    json_builder_add_int_value (json, minutes);
}

void
uc_json_add_count (JsonBuilder *json, const char *member, gint64 count)
{
  json_builder_set_member_name (json, member);
  if (count == 0)
    json_builder_add_null_value (json);
  else
    json_builder_add_int_value (json, count);
}

void
uc_json_add_text (JsonBuilder *json, const char *member, const char *text)
{
  json_builder_set_member_name (json, member);
  if (text == NULL)
    json_builder_add_null_value (json);
  else
    json_builder_add_string_value (json, text);
}

void
uc_json_add_summary (JsonBuilder *json, const UcSummary *summary)
{
  g_auto (GStrv) tags = uc_tags_split (summary->tags);

  uc_json_add_count (json, "id", summary->metadata.id);
  uc_json_add_text (json, "name", summary->name);
  uc_json_add_text (json, "collection", summary->metadata.collection);
  json_builder_begin_array (json_builder_set_member_name (json, "tags"));
  for (char **tag = tags; *tag != NULL; tag++)
    json_builder_add_string_value (json, *tag);
  json_builder_end_array (json);
  uc_json_add_size (json, summary->size);
  uc_json_add_minutes (json, summary->minutes);
  uc_json_add_text (json, "notes", summary->notes);
  uc_json_add_count (json, "position", summary->metadata.position);
  uc_json_add_text (json, "test", summary->metadata.test);
  uc_json_add_count (json, "best", summary->metadata.best_minutes);
}

/* JSON-GLib lets U+001F and the C1 controls through. */
static char *
write_node (JsonNode *node)
{
  g_autofree char *line = json_to_string (node, FALSE);

  return uc_text_escape_controls (line);
}

char *
uc_json_end (JsonBuilder *json)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (json));

  return write_node (root);
}

char *
uc_json_quote (const char *text)
{
  g_autoptr (JsonNode) node = text != NULL ? json_node_init_string (json_node_alloc (), text)
                                           : json_node_new (JSON_NODE_NULL);

  return write_node (node);
}

JsonNode *
uc_json_get_member (JsonNode *node, const char *member)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
           ? json_object_get_member (json_node_get_object (node), member)
           : NULL;
}

JsonArray *
uc_json_get_list (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

const char *
uc_json_get_text (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_string (node) : NULL;
}

gint64
uc_json_get_number (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_INT64 ? json_node_get_int (node)
                                                                         : 0;
}

guint
uc_json_count (JsonArray *list)
{
  return list != NULL ? json_array_get_length (list) : 0;
}
