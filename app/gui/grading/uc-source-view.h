/* A student's source, with line numbers and one line marked. */

#pragma once

#include <adwaita.h>

#define UC_TYPE_SOURCE_VIEW (uc_source_view_get_type ())
G_DECLARE_FINAL_TYPE (UcSourceView, uc_source_view, UC, SOURCE_VIEW, AdwBin)

/* @source is a GRefString, or NULL. It scrolls to @line, unless that is 0. While both stay the
 * same, the reader keeps their place. */
void uc_source_view_show (UcSourceView *self, char *source, int line);
