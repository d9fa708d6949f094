/* The stairs of a level, and its S and E, which may stand on some. */
#pragma once

#include "uc-scene.h"

/* Whether each stair of @level gets a tag that fills its cell. Where they are too many for that, or
 * the cells hold numbers, they get triangles. */
gboolean uc_scene_has_tags (const UcScene *scene, int level);

/* The triangles, and the shafts that a gesture has opened. They lie below the route. */
void uc_draw_openings (const UcLevelView *view, gboolean has_tags);

/* These lie above it. */
void uc_draw_stair_tags (const UcLevelView *view);
void uc_draw_markers (const UcLevelView *view, gboolean has_tags);

/* Whether the tags in cells of side @cell have letters. */
gboolean uc_scene_shows_letters (const UcScene *scene, double cell);

/* Whether only the stairs that the route takes have tags, since the others would hide its line. */
gboolean uc_scene_tags_only_route (const UcScene *scene, int level);
