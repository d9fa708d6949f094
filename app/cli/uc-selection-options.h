/* The ids and options by which a command picks dungeons. They make the same query as the window's
 * filter does. */

#pragma once

#include "uc-query.h"

typedef enum {
  UC_ORDER_OF_EXPORT, /* The ids as given, and then the collection in its own order. */
  UC_ORDER_OF_TESTS,  /* The same, but a whole archive comes collection by collection. */
  UC_ORDER_OF_QUERY,
} UcSelectionOrder;

typedef struct {
  GArray *named; /* The ids among the arguments. */
  UcQuery *query;
  UcSelectionOrder order;
} UcSelectionRequest;

extern const GOptionEntry uc_selection_options[];

/* The name that --collection gives, or NULL. Free it. */
char *uc_selection_options_dup_collection (void);

/* Fills a zeroed @request from the options and the ids in @arguments. On failure it prints why. */
gboolean uc_selection_request_parse (UcSelectionRequest *request, const char *const *arguments);
void uc_selection_request_clear (UcSelectionRequest *request);

/* Caches the difficulties that @request needs. If that fails, finding works them out itself. */
void uc_selection_request_rate (const UcSelectionRequest *request, UcArchive *archive);

/* The ids and the collection that were named, or else everything, less what the filters turn down.
 * A dungeon that is named by its id may be in the trash. It is a UcSelectFunc for a
 * UcSelectionRequest. */
GArray *uc_selection_request_find (UcArchive *archive, gconstpointer selection, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UcSelectionRequest, uc_selection_request_clear)
