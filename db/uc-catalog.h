/* The collections and tags of an archive. */

#pragma once

#include "uc-archive.h"

typedef struct {
  UcId id;
  char *name;
} UcCollection;

/* What there is to choose from. */
typedef struct {
  GPtrArray *collections; /* UcCollection, by name. */
  GPtrArray *tags;        /* Strings, in order. */
  gboolean has_dungeons;  /* In the trash or out of it. */
} UcCatalog;

/* 0 and UC_ERROR_NOT_FOUND if there is no collection of this name. */
UcId uc_archive_find_collection (UcArchive *self, const char *name, GError **error);

UcCatalog *uc_archive_read_catalog (UcArchive *self, GError **error);
void uc_catalog_free (UcCatalog *catalog);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcCatalog, uc_catalog_free)
