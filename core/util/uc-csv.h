/* Lines of CSV for a spreadsheet. Each cell is appended to @text with its comma. A file must begin
 * with UC_BYTE_ORDER_MARK, without which Excel reads it in the system's own encoding. */

#pragma once

#include "uc-text.h"

/* @cell may be NULL. It never becomes a formula. */
void uc_csv_add_text (GString *text, const char *cell);

/* The same for a name, which also never becomes a number or a date. */
void uc_csv_add_name (GString *text, const char *name);

/* The cell stays empty unless the number @applies. */
void uc_csv_add_number (GString *text, const char *format, double number, gboolean applies);

void uc_csv_end_line (GString *text);
