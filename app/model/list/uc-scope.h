/* One line of the gallery's sidebar: a part of the archive that can be shown, or a heading.
 *
 * Properties: "count". */

#pragma once

#include "uc-catalog.h"
#include "uc-query.h"

typedef enum {
  UC_SCOPE_ALL,
  UC_SCOPE_TRASH,
  UC_SCOPE_COLLECTION,
  UC_SCOPE_TAG,
  UC_SCOPE_HEADING,
} UcScopeKind;

#define UC_TYPE_SCOPE (uc_scope_get_type ())
G_DECLARE_FINAL_TYPE (UcScope, uc_scope, UC, SCOPE, GObject)

UcScopeKind uc_scope_get_kind (UcScope *self);
const char *uc_scope_get_title (UcScope *self);
int uc_scope_get_count (UcScope *self);

/* Makes @query show this scope. Its search and its other filters stay. */
void uc_scope_apply (UcScope *self, UcQuery *query);

/* Whether @query shows this scope. A collection comes before a tag that it is filtered by. */
gboolean uc_scope_is_shown (UcScope *self, const UcQuery *query);

/* Brings @scopes, a list of UcScope, in line with @catalog. Lines that stay keep their items. */
void uc_scopes_update (GListStore *scopes, const UcCatalog *catalog);
