/* Asks for a recipe while showing what it makes, and then stores the dungeons. */

#pragma once

#include "uc-listing.h"
#include "uc-workshop.h"

#define UC_TYPE_GENERATE_WINDOW (uc_generate_window_get_type ())
G_DECLARE_FINAL_TYPE (UcGenerateWindow, uc_generate_window, UC, GENERATE_WINDOW, AdwWindow)

/* It offers to add them to the collection that @listing shows. */
void uc_generate_window_show (UcWorkshop *workshop, UcListing *listing);
