/* The part of a document that only its session uses. */

#pragma once

#include "uc-document-sync.h"
#include "uc-document.h"

UcDocumentSync *uc_document_get_sync (UcDocument *self);

/* A document that is not shown writes its draft at once, and keeps no route. */
void uc_document_set_shown (UcDocument *self, gboolean shown);
