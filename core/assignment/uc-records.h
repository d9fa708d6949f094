/* The parts of an assignment as bytes that mean the same on every machine. docs/archive.md gives
 * their layout. Whatever is unpacked may hold anything, and is refused if it is damaged. */

#pragma once

#include "uc-assignment.h"

/* Each gives a record, and is the same for the same content. Unref it. */
GBytes *uc_record_pack_tests (const GPtrArray *tests);
GBytes *uc_record_pack_rules (const UcAssignment *assignment);
GBytes *uc_record_pack_work (const UcStudent *student);

/* The same for two assignments that differ in no more than their names and dates. Free it. */
char *uc_record_digest (const UcAssignment *assignment);

/* A record as it is stored, with a checksum, and back again or NULL. Unref each. */
GBytes *uc_record_compress (GBytes *record);
GBytes *uc_record_expand (GBytes *stored);

/* The UcTestFiles, or NULL. */
GPtrArray *uc_record_unpack_tests (GBytes *record);

/* NULL, or else it sets @collection too. Programs run in the sandbox, whatever they did before. */
UcRules *uc_record_unpack_rules (GBytes *record, char **collection);

/* Fills a new @student of @assignment, and gives FALSE if a part is missing. Unless the results
 * @are_valid for its tests, only the sources are taken. A grade that was on its way is stopped. */
gboolean uc_record_unpack_work (GBytes *record, const UcAssignment *assignment, UcStudent *student,
                                gboolean are_valid);
