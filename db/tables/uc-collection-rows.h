/* The table of collections, inside the caller's transaction. */

#pragma once

#include "uc-archive.h"
#include "uc-problems.h"

/* The collection of this name, or 0. */
UcId uc_collection_find (UcArchive *archive, const char *name);

/* The collection of this name, which is made if there is none. */
UcId uc_collection_ensure (UcArchive *archive, const char *name);

/* @name, or one of "name (2)", "name (3)"… that is free. Free it. */
char *uc_collection_make_free_name (UcArchive *archive, const char *name);

/* The position after which dungeons are appended. 0 for an empty collection, and for none. */
gint64 uc_collection_get_last_position (UcArchive *archive, UcId collection);

/* NULL if there is no such collection. Free it. */
char *uc_collection_get_name (UcArchive *archive, UcId collection);

/* Fails the transaction if @name, which may be NULL, is a new one and is too long. */
void uc_collection_check_name (UcArchive *archive, const char *name);

/* Moves the dungeons @ids to the end of the collection @name, which is made if need be. NULL is
 * none. */
void uc_collection_append (UcArchive *archive, const char *name, const GArray *ids);

/* The problem of @collection, which is the default unless it has been given another. NULL if that
 * is damaged. */
const UcProblem *uc_collection_get_problem (UcArchive *archive, UcId collection);
void uc_collection_set_problem (UcArchive *archive, UcId collection, const UcProblem *problem);

/* The ids of the collections whose problems are damaged. Unref it. */
GArray *uc_collection_list_damaged_problems (UcArchive *archive);
