/* The collections and tags of an archive. */

#pragma once

#include "uc-archive.h"
#include "uc-problems.h"

typedef struct {
  UcId id;
  char *name;
  int n_dungeons;           /* Outside the trash. */
  const UcProblem *problem; /* The default stands in for one that is damaged. */
} UcCollection;

/* What there is to choose from. */
typedef struct {
  GPtrArray *collections; /* UcCollection, by name. */
  GPtrArray *tags;        /* Strings, in order. */
  GHashTable *tag_counts; /* Read it with uc_catalog_count_tag(). */
  int n_dungeons;         /* Outside the trash. */
  int n_trashed;
} UcCatalog;

/* 0 and UC_ERROR_NOT_FOUND if there is no collection of this name. */
UcId uc_archive_find_collection (UcArchive *self, const char *name, GError **error);

/* The problem of the collection of this @name. It is the default if there is no such collection, or
 * @name is NULL. */
const UcProblem *uc_archive_find_problem (UcArchive *self, const char *name, GError **error);

UcCatalog *uc_archive_read_catalog (UcArchive *self, GError **error);

/* NULL if there is no such collection. */
const UcCollection *uc_catalog_find_collection (const UcCatalog *catalog, UcId id);

/* How many dungeons outside the trash have @tag, in any case. A draft stands in for its dungeon. */
int uc_catalog_count_tag (const UcCatalog *catalog, const char *tag);
void uc_catalog_free (UcCatalog *catalog);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcCatalog, uc_catalog_free)
