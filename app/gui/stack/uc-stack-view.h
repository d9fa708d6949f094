/* The 3D view: it draws the scene as a stack of levels.  */

#pragma once

#include "uc-projection.h"
#include "uc-view-state.h"

#define UC_TYPE_STACK_VIEW (uc_stack_view_get_type ())
G_DECLARE_FINAL_TYPE (UcStackView, uc_stack_view, UC, STACK_VIEW, GtkWidget)

void uc_stack_view_set_view_state (UcStackView *self, UcViewState *view_state);

UcCamera uc_stack_view_get_camera (UcStackView *self);
void uc_stack_view_set_camera (UcStackView *self, UcCamera camera);

/* The projection as it is laid out in the widget now. There must be a document. */
UcProjection uc_stack_view_get_projection (UcStackView *self);

/* Zooms about @fixed, or about the middle if that is NULL. */
void uc_stack_view_zoom (UcStackView *self, double factor, const UcPoint *fixed);
