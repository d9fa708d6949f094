/* A packed file or FPS gives a set of tests and a class, or faults in valid text. */

#include "uc-class-reader.h"
#include "uc-fuzz.h"
#include "uc-test-set.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  /* ./dev fuzz runs it in a folder of its own. */
  static const char *const paths[] = { "input.zip", NULL };
  g_autoptr (GFile) file = g_file_new_for_path (paths[0]);
  g_autoptr (UcSource) source = NULL;
  g_autoptr (UcClass) class = NULL;

  if (!g_file_set_contents_full (paths[0], (const char *) data, (gssize) size,
                                 G_FILE_SET_CONTENTS_NONE, 0600, NULL))
    g_assert_not_reached ();
  source = uc_test_set_open (file, &(UcReadOptions){ 0 },
                             size % 2 ? UC_TEST_SET_STRICT : UC_TEST_SET_LENIENT, NULL, NULL);
  if (source != NULL)
    drain_source (source);
  class = uc_class_read (paths, (UcClassOptions){ .stem = "dungeon" }, NULL, NULL);
  for (guint i = 0; class != NULL && i < class->programs->len; i++)
    g_assert (g_utf8_validate (((const UcProgram *) class->programs->pdata[i])->name, -1, NULL));
  return 0;
}
