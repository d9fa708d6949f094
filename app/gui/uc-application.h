/* The application: it reads the command line, and keeps one window for each archive. */

#pragma once

#include <adwaita.h>

#define UC_TYPE_APPLICATION (uc_application_get_type ())
G_DECLARE_FINAL_TYPE (UcApplication, uc_application, UC, APPLICATION, AdwApplication)

UcApplication *uc_application_new (void);
