#include "uc-viewport.h"

#include "uc-rulers.h"

#define MARGIN 16.0
#define MAX_CELL 160.0
#define ZOOM_PER_NOTCH 1.25
#define PIXELS_PER_NOTCH 40.0

/* Before the layout. One level alone has its rulers there. */
static UcPoint
get_lead (const UcViewport *self)
{
  if (self->level_layout.has_captions)
    return (UcPoint){ MARGIN, MARGIN / 2 };
  return (UcPoint){ UC_RULER_WIDTH, UC_RULER_HEIGHT };
}

/* The layout with its margins. */
static UcPoint
get_total (const UcViewport *self)
{
  const UcPoint lead = get_lead (self);
  const UcPoint extent = uc_level_layout_get_extent (&self->level_layout);

  return (UcPoint){ lead.x + extent.x + MARGIN, lead.y + extent.y + MARGIN };
}

static UcLevelLayout
fit_level_layout (const UcViewport *self)
{
  const UcPoint lead = get_lead (self);
  UcLevelLayout level_layout = self->level_layout;

  uc_level_layout_fit (&level_layout,
                       (UcPoint){ self->room.x - lead.x - MARGIN, self->room.y - lead.y - MARGIN });
  return level_layout;
}

static void
configure (GtkAdjustment *adjustment, double total, double room)
{
  gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0,
                            fmax (total, room), room / 10, room * 0.9, room);
}

void
uc_viewport_update (UcViewport *self)
{
  self->level_layout = fit_level_layout (self);
  if (self->zoom > 0)
    self->level_layout.cell = uc_level_layout_round_cell (self->zoom);
  configure (self->horizontal, get_total (self).x, self->room.x);
  configure (self->vertical, get_total (self).y, self->room.y);
}

UcPoint
uc_viewport_get_origin (const UcViewport *self)
{
  const UcPoint lead = get_lead (self);
  const UcPoint total = get_total (self);

  return (UcPoint){
    round (lead.x + fmax (self->room.x - total.x, 0) / 2 -
           gtk_adjustment_get_value (self->horizontal)),
    round (lead.y + fmax (self->room.y - total.y, 0) / 2 -
           gtk_adjustment_get_value (self->vertical)),
  };
}

UcPoint
uc_viewport_to_layout (const UcViewport *self, UcPoint point)
{
  const UcPoint origin = uc_viewport_get_origin (self);

  return (UcPoint){ point.x - origin.x, point.y - origin.y };
}

void
uc_viewport_pan (const UcViewport *self, UcPoint distance)
{
  gtk_adjustment_set_value (self->horizontal,
                            gtk_adjustment_get_value (self->horizontal) + distance.x);
  gtk_adjustment_set_value (self->vertical, gtk_adjustment_get_value (self->vertical) + distance.y);
}

void
uc_viewport_zoom (UcViewport *self, double factor, UcPoint fixed)
{
  const UcPoint before = uc_viewport_to_layout (self, fixed);
  const int level = uc_level_layout_find_level (&self->level_layout, before);
  const UcPoint corner = uc_level_layout_locate (&self->level_layout, level);
  const double cell = self->level_layout.cell;
  const double least = fit_level_layout (self).cell / 2;
  UcPoint moved;
  UcPoint after;

  self->zoom = CLAMP ((self->zoom > 0 ? self->zoom : cell) * factor, least, MAX_CELL);
  uc_viewport_update (self);

  moved = uc_level_layout_locate (&self->level_layout, level);
  after = uc_viewport_to_layout (self, fixed);
  uc_viewport_pan (self,
                   (UcPoint){
                     moved.x + (before.x - corner.x) * self->level_layout.cell / cell - after.x,
                     moved.y + (before.y - corner.y) * self->level_layout.cell / cell - after.y,
                   });
}

void
uc_viewport_reveal (const UcViewport *self, UcCell cell)
{
  const UcPoint lead = get_lead (self);
  const UcPoint place =
    uc_level_layout_locate_area (&self->level_layout, (UcArea){ cell, 1, 1 }).corner;
  const double reach = self->level_layout.cell + MARGIN;

  gtk_adjustment_clamp_page (self->horizontal, place.x - MARGIN, lead.x + place.x + reach);
  gtk_adjustment_clamp_page (self->vertical, place.y - 2 * MARGIN, lead.y + place.y + reach);
}

double
uc_scroll_to_zoom (GtkEventControllerScroll *controller, double dy)
{
  const gboolean in_notches =
    gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  return pow (ZOOM_PER_NOTCH, in_notches ? -dy : -dy / PIXELS_PER_NOTCH);
}
