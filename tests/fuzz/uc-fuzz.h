/* The entry point that libFuzzer calls with each input. */

#pragma once

#include <glib.h>

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
