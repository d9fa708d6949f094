/* Whatever a compiler or a program prints is explained in valid text, or not at all. */

#include "uc-findings.h"
#include "uc-fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const char *const names[] = { "a.c", "a.cpp", "a.pas", "a.py", "a.java" };
  /* The sandbox hands over only valid text. */
  g_autofree char *text = g_utf8_make_valid (size > 0 ? (const char *) data : "", (gssize) size);
  UcSources sources = { .text = text };
  const UcSubmission submission = { .language =
                                      uc_language_for_path (names[size % G_N_ELEMENTS (names)]),
                                    .sources = &sources,
                                    .messages = text,
                                    .error_line = 1 };
  g_autoptr (GArray) findings = uc_findings_read (&submission, text);
  g_autoptr (UcReason) reason = uc_reason_new ();

  for (guint i = 0; i < findings->len; i++)
    uc_explain_finding (reason, &g_array_index (findings, UcFinding, i));
  uc_explain_compile_error (reason, &submission);
  g_assert (reason->explanation == NULL || g_utf8_validate (reason->explanation, -1, NULL));
  return 0;
}
