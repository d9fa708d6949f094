/* The JSON objects that Undercroft writes, one to a line, and reads back. */

#pragma once

#include "uc-sink.h"

#include <json-glib/json-glib.h>

/* A builder with an open object. Unref it. */
JsonBuilder *uc_json_begin (void);

/* Each adds members to an open object. */
void uc_json_add_size (JsonBuilder *json, UcSize size);
void uc_json_add_minutes (JsonBuilder *json, int minutes);
void uc_json_add_count (JsonBuilder *json, const char *member, gint64 count); /* null for 0. */
void uc_json_add_text (JsonBuilder *json, const char *member, const char *text);

/* What a list and an export both say of a dungeon. */
typedef struct {
  UcMetadata metadata;
  const char *name;
  const char *tags;
  const char *notes;
  UcSize size;
  int minutes;
} UcSummary;

void uc_json_add_summary (JsonBuilder *json, const UcSummary *summary);

/* Closes the object, and gives it as one line with no control characters. Free it. */
char *uc_json_end (JsonBuilder *json);

/* @text, which may be NULL, as a JSON value. Free it. */
char *uc_json_quote (const char *text);

/* For JSON that is read. Each gives NULL or 0 unless @node, which may be NULL, is of its type. */
JsonNode *uc_json_get_member (JsonNode *node, const char *member);
JsonArray *uc_json_get_list (JsonNode *node);
const char *uc_json_get_text (JsonNode *node);
gint64 uc_json_get_number (JsonNode *node);

/* It takes the @list that uc_json_get_list() gives, even NULL. */
guint uc_json_count (JsonArray *list);
