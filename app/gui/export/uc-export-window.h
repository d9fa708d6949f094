/* The one place to export from. It asks what for, previews that, and says which dungeons it takes.
 */

#pragma once

#include "uc-export-page.h"

#define UC_TYPE_EXPORT_WINDOW (uc_export_window_get_type ())
G_DECLARE_FINAL_TYPE (UcExportWindow, uc_export_window, UC, EXPORT_WINDOW, AdwWindow)

typedef enum {
  UC_FOR_PRINT,
  UC_FOR_WEB,
  UC_FOR_PICTURE,
  UC_FOR_JUDGE,
  UC_FOR_PROGRAMS,
  UC_FOR_THE_SAME, /* As the last time. */
} UcPurpose;

#define UC_TYPE_PURPOSE (uc_purpose_get_type ())
GType uc_purpose_get_type (void);

typedef enum {
  UC_SCOPE_OPEN,
  UC_SCOPE_SELECTED,
  UC_SCOPE_COLLECTION,
  UC_SCOPE_LIST,
  UC_SCOPE_STANDARD_SET,
} UcExportScope;

enum { UC_N_EXPORT_SCOPES = UC_SCOPE_STANDARD_SET + 1 };

/* What there is to export when the window opens. */
typedef struct {
  UcExportSubject
    subjects[UC_N_EXPORT_SCOPES]; /* One with no name is not offered. The window adds the last. */
  gboolean lists_collection; /* Otherwise the collection is only that of the selected dungeon. */
  UcPicture view;            /* How the open dungeon is shown. It needs no dungeon. */
} UcExportOffer;

/* Takes over what @offer holds. With @to_print, Enter prints. */
void uc_export_window_show (UcWorkspace *workspace, const UcExportOffer *offer, UcPurpose purpose,
                            gboolean to_print);
