/* Reading the tests that a command is to work on into a sink that takes tests. Each function prints
 * its faults and failures, and finishes the sink unless it fails. The sink gets its problem here:
 * the chosen one, or else that of the tests. */

#pragma once

#include "uc-cli.h"
#include "uc-sink.h"

/* A judge file is one test. A fault in an input is a failure, since its test is not whole. */
UcStatus uc_cli_read_tests (const char *const *paths, UcSink *sink, GCancellable *cancellable);

UcStatus uc_cli_read_collection (const char *name, UcSink *sink, GCancellable *cancellable);
