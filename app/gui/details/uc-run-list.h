/* The runs of a route as a lazy list. Its items are plain objects that stand for positions: ask
 * the list for the run. */

#pragma once

#include "uc-lattice.h"
#include "uc-route.h"

#include <gio/gio.h>

#define UC_TYPE_RUN_LIST (uc_run_list_get_type ())
G_DECLARE_FINAL_TYPE (UcRunList, uc_run_list, UC, RUN_LIST, GObject)

/* @route may be NULL. Emits "rerouted", after which the items that remain stand for other runs. */
void uc_run_list_set_route (UcRunList *self, const UcRoute *route, UcLattice lattice);

/* That in whose squares the runs are to be counted. */
UcLattice uc_run_list_get_lattice (UcRunList *self);

/* FALSE past the end. */
gboolean uc_run_list_get_run (UcRunList *self, guint position, UcRun *run);
