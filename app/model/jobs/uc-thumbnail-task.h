/* Loads a stored dungeon and draws a picture of it, both on the lane for previews. */

#pragma once

#include "uc-archive-queue.h"
#include "uc-content.h"
#include "uc-palette.h"

/* In place of the id of a version: the draft, or else the saved state. */
enum { UC_CURRENT_STATE = -1 };

typedef enum {
  UC_THUMBNAIL_START_LEVEL,
  UC_THUMBNAIL_OVERVIEW,
  UC_THUMBNAIL_COMPARISON,
} UcThumbnailKind;

typedef struct {
  UcId dungeon;
  UcId version;
  UcThumbnailKind kind;
  UcDungeon *compared; /* For a comparison. */
  int width;
  int height;
  int scale;
  const UcPalette *palette;
  gboolean shows_route;
  gboolean rates;
} UcThumbnailRequest;

typedef struct {
  cairo_surface_t *image;
  UcContent *content;
  int minutes;
  double difficulty; /* From uc_rate_blindly(), if it was asked for. */
  int n_differences; /* For a comparison. */
} UcThumbnailResult;

/* A missing or wrong solution is solved on the way. @request is copied. */
void uc_thumbnail_load_async (UcArchiveQueue *queue, const UcThumbnailRequest *request,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);
UcThumbnailResult *uc_thumbnail_load_finish (GAsyncResult *result, GError **error);
void uc_thumbnail_result_free (UcThumbnailResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcThumbnailResult, uc_thumbnail_result_free)
