/* Makes a dungeon of the cells that another program has saved, and says where they are wrong. Every
 * failure is a UC_ERROR_INVALID whose message is the cause of a fault. */

#pragma once

#include "uc-content.h"

/* It begins as all zeroes. */
typedef struct {
  UcBuilder *builder;
  UcCell markers[UC_N_MARKERS];
  gboolean is_placed[UC_N_MARKERS];
} UcMap;

gboolean uc_map_begin (UcMap *self, UcSize size, UcTerrain terrain, GError **error);
void uc_map_clear (UcMap *self);

/* @sign is one of "#.SE". */
gboolean uc_map_set (UcMap *self, UcCell cell, char sign, GError **error);

/* Any of the texts may be NULL. */
UcContent *uc_map_finish (UcMap *self, const char *name, const char *tags, const char *notes,
                          GError **error);

/* Each sets @error and gives FALSE. The second puts the place of @cell first. */
G_GNUC_PRINTF (2, 3) gboolean uc_map_refuse (GError **error, const char *format, ...);
G_GNUC_PRINTF (3, 4)
gboolean uc_map_refuse_cell (GError **error, UcCell cell, const char *format, ...);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UcMap, uc_map_clear)
