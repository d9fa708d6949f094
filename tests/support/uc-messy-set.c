#include "uc-messy-set.h"

#include "uc-fixtures.h"

char *
make_messy_set (void)
{
  static const char *const files[][2] = {
    { "messy/a/10.in", TWO_LEVELS "0 0 0\n" },
    { "messy/a/10.ans", "Escaped in 8 minute(s).\n" },
    { "messy/a/2.in", "1 1 2\r\nSE\r\n\r\n1 1 8\r\nS......E\r\n\r\n0 0 0\r\n" },
    { "messy/a/2.OUT", "Escaped in 1 minute(s).\r\nEscaped in 17 minute(s).\r\n" },
    { "messy/b/cases.txt", "1 1 3\nSxE\n\n" TRAPPED },
    { "messy/config.yaml", "time: 1s\n" },
    { "messy/std.cpp", "/*\n" CORRIDOR "*/\n" },
    { "messy/__MACOSX/._2.in", "junk" },
  };

  g_free (run_tool (ARGUMENTS ("mkdir", "-p", "messy/a", "messy/b", "messy/__MACOSX")));
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    g_free (write_scratch (files[i][0], files[i][1]));
  return scratch_path ("messy");
}
