/* A desk on a test's archive. */

#pragma once

#include "uc-desk.h"

UcDesk *open_desk (const char *path);

/* Waits for the dungeon to load, and lends its document. */
UcDocument *open_document (UcDesk *desk, UcId id);

/* Makes the dungeon in @text one undo step. */
void edit_to (UcDocument *document, const char *text);

void wait_for_writes (UcDesk *desk);

/* Drops the desk, and checks that its store goes with it. */
void close_desk (UcDesk *desk);
