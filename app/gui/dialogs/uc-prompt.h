/* Asks for one line of text. The response to act on is "accept". */

#pragma once

#include <adwaita.h>

typedef struct {
  const char *heading;
  const char *hint;
  const char *accept_label;
  const char *text;             /* The initial text, or NULL. */
  const GPtrArray *suggestions; /* Strings, or NULL. */
} UcQuestion;

#define UC_TYPE_PROMPT (uc_prompt_get_type ())
G_DECLARE_FINAL_TYPE (UcPrompt, uc_prompt, UC, PROMPT, AdwMessageDialog)

/* Shows a dialog over the window of @widget. The caller does not own the result. */
UcPrompt *uc_prompt_show (GtkWidget *widget, const UcQuestion *question);

/* The text, trimmed. It is never empty while "accept" is enabled. Free it. */
char *uc_prompt_get_text (UcPrompt *self);
