#include "uc-offer.h"

#define CALL_KEY "uc-call"

typedef struct {
  const char *label;
  UcOfferFunc func;
  gpointer owner;
  gpointer data;
  GDestroyNotify free_data;
} Call;

static void
call_free (gpointer data)
{
  g_autofree Call *call = data;

  call->free_data (call->data);
}

static void
on_activate (UcOffer *offer, GVariant *parameter, const Call *call)
{
  uc_offer_withdraw (offer);
  call->func (call->owner, call->data);
}

UcOffer *
uc_offer_new (const char *label, UcOfferFunc func, gpointer owner, gpointer data,
              GDestroyNotify free_data)
{
  UcOffer *self = g_simple_action_new ("offer", NULL);
  Call *call = g_memdup2 (&(Call){ label, func, owner, data, free_data }, sizeof (Call));

  g_object_set_data_full (G_OBJECT (self), CALL_KEY, call, call_free);
  g_signal_connect (self, "activate", G_CALLBACK (on_activate), call);
  return self;
}

const char *
uc_offer_get_label (UcOffer *self)
{
  return ((const Call *) g_object_get_data (G_OBJECT (self), CALL_KEY))->label;
}

void
uc_offer_take (UcOffer *self)
{
  g_action_activate (G_ACTION (self), NULL);
}

void
uc_offer_withdraw (UcOffer *self)
{
  g_simple_action_set_enabled (self, FALSE);
}
