/* Users' text: folding it for search, ordering it, and showing it safely.
 * Every function takes valid UTF-8, and a string that it returns is to be freed. */

#pragma once

#include <glib.h>

#define UC_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* @text without differences of case, accent or width, so that a substring test ignores them. */
char *uc_text_fold (const char *text);

/* @text without differences of case, in any script. Accents stay. */
char *uc_text_fold_case (const char *text);

/* A key whose byte order is the natural order of names, with #2 before #10, in every locale. */
char *uc_text_make_sort_key (const char *text);

/* Compares by those keys. Only equal texts compare as equal. */
int uc_text_compare (const char *a, const char *b);

/* @text with control characters as \uXXXX, which a terminal shows and JSON reads back. */
char *uc_text_escape_controls (const char *text);

/* @text on one line, cut with an ellipsis after @n_characters. */
char *uc_text_shorten (const char *text, int n_characters);

/* The same if it is longer than any label can show. Otherwise Pango
 * would lay out the whole of a long text. */
char *uc_text_ellipsize (const char *text);

/* @text with a capital first letter, to show an error's message as a sentence of its own. */
char *uc_text_capitalize (const char *text);

/* "27,000", as the user's locale groups digits. */
char *uc_text_format_count (gint64 count);
