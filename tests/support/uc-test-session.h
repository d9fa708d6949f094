/* A session on a test's archive. */

#pragma once

#include "uc-document-private.h"
#include "uc-session.h"

UcSession *open_session (const char *path);

/* Waits for the dungeon to load, and lends its document. */
UcDocument *open_document (UcSession *session, UcId id);

/* Makes the dungeon in @text one undo step. */
void edit_to (UcDocument *document, const char *text);

void wait_for_writes (UcSession *session);

/* Drops the session, and checks that its queue goes with it. */
void close_session (UcSession *session);
