#include "uc-query-state.h"

#include "uc-state.h"

static const UcStateField fields[] = {
  { "in-trash", G_STRUCT_OFFSET (UcQuery, in_trash), TRUE },
  { "outcome", G_STRUCT_OFFSET (UcQuery, outcome), UC_OUTCOME_TRAPPED },
  { "least-minutes", G_STRUCT_OFFSET (UcQuery, minutes.least), UC_MAX_CELLS },
  { "most-minutes", G_STRUCT_OFFSET (UcQuery, minutes.most), UC_MAX_CELLS },
  { "least-side", G_STRUCT_OFFSET (UcQuery, longest_side.least), UC_MAX_SIDE },
  { "most-side", G_STRUCT_OFFSET (UcQuery, longest_side.most), UC_MAX_SIDE },
  { "only-drafts", G_STRUCT_OFFSET (UcQuery, only_drafts), TRUE },
  { "only-duplicates", G_STRUCT_OFFSET (UcQuery, only_duplicates), TRUE },
  { "played", G_STRUCT_OFFSET (UcQuery, played), UC_PLAYED_PERFECTLY },
  { "has-difficulty", G_STRUCT_OFFSET (UcQuery, has_difficulty), TRUE },
  { "difficulty", G_STRUCT_OFFSET (UcQuery, difficulty), UC_DIFFICULTY_HARD },
  { "sort", G_STRUCT_OFFSET (UcQuery, sort), UC_SORT_DIFFICULTY },
  { "reversed", G_STRUCT_OFFSET (UcQuery, reversed), TRUE },
  { NULL },
};

UcQuery *
uc_query_restore (const char *archive)
{
  UcQuery *query = g_new0 (UcQuery, 1);

  query->collection = uc_state_get_number (archive, "collection", 0);
  query->search = uc_state_get_text (archive, "search");
  query->tag = uc_state_get_text (archive, "tag");
  uc_state_get_fields (archive, fields, query);
  return query;
}

void
uc_query_remember (const char *archive, const UcQuery *query)
{
  uc_state_set_number (archive, "collection", query->collection);
  uc_state_set_text (archive, "search", query->search);
  uc_state_set_text (archive, "tag", query->tag);
  uc_state_set_fields (archive, fields, query);
}
