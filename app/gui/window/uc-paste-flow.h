#pragma once

#include "uc-editor-pane.h"

/* Imports the clipboard's files or judge input. Other text goes to the cursor of @editor_pane, if
 * that is on show. */
void uc_paste (UcEditorPane *editor_pane);
