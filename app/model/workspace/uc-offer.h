/* An action that the user can take at most once, such as undoing a change. A toast's button and
 * Ctrl+Z can share one offer, and whichever comes first takes it. It is "enabled" until then. */

#pragma once

#include <gio/gio.h>

typedef GSimpleAction UcOffer;

typedef void (*UcOfferFunc) (gpointer owner, gpointer data);

/* Takes over @data. @label must be static, and @owner must outlive the use of the offer. */
UcOffer *uc_offer_new (const char *label, UcOfferFunc func, gpointer owner, gpointer data,
                       GDestroyNotify free_data);

const char *uc_offer_get_label (UcOffer *self);

/* Each ends the offer, and does nothing if it has ended. Only taking it calls its function. */
void uc_offer_take (UcOffer *self);
void uc_offer_withdraw (UcOffer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcOffer, g_object_unref)
