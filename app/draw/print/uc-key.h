/* The key of a page, which explains each sign that the page uses. */
#pragma once

#include "uc-level-layout.h"

/* A set of signs. Sets are joined with the operator |. */
typedef guint32 UcSigns;

/* Those of the levels in @levels, and those of the 3D view. */
UcSigns uc_key_find_signs (const UcScene *scene, const UcLevelLayout *levels);
UcSigns uc_key_find_3d_signs (const UcScene *scene);

/* Explains @signs in the colours of @scene, in lines no wider than @width, from the origin down.
 * Gives their height. With a NULL @cr it only measures. */
double uc_draw_key (cairo_t *cr, const UcScene *scene, UcSigns signs, PangoLayout *layout,
                    double width);
