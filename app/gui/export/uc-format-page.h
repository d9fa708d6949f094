/* Exports in a format of the table in uc-format.c: those for a judge, or those for other programs.
 *
 * Properties: "is-for-judge", which is set once. */

#pragma once

#include "uc-export-page.h"

#define UC_TYPE_FORMAT_PAGE (uc_format_page_get_type ())
G_DECLARE_FINAL_TYPE (UcFormatPage, uc_format_page, UC, FORMAT_PAGE, UcExportPage)
