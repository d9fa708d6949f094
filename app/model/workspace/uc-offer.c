#include "uc-offer.h"

struct _UcOffer {
  GObject parent_instance;
  const char *label;
  UcOfferFunc func; /* NULL once the offer has ended. */
  gpointer owner;
  gpointer data;
  GDestroyNotify free_data;
};

enum { PROP_AVAILABLE = 1 };

static GParamSpec *available_property;

G_DEFINE_FINAL_TYPE (UcOffer, uc_offer, G_TYPE_OBJECT)

const char *
uc_offer_get_label (UcOffer *self)
{
  g_return_val_if_fail (UC_IS_OFFER (self), NULL);

  return self->label;
}

gboolean
uc_offer_is_available (UcOffer *self)
{
  g_return_val_if_fail (UC_IS_OFFER (self), FALSE);

  return self->func != NULL;
}

void
uc_offer_withdraw (UcOffer *self)
{
  g_return_if_fail (UC_IS_OFFER (self));

  self->func = NULL;
  g_object_notify_by_pspec (G_OBJECT (self), available_property);
}

void
uc_offer_take (UcOffer *self)
{
  g_return_if_fail (UC_IS_OFFER (self));

  g_autoptr (UcOffer) held = g_object_ref (self);
  const UcOfferFunc func = held->func;

  uc_offer_withdraw (held);
  if (func != NULL)
    func (held->owner, held->data);
}

static void
uc_offer_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, uc_offer_is_available (UC_OFFER (object)));
}

static void
uc_offer_finalize (GObject *object)
{
  UC_OFFER (object)->free_data (UC_OFFER (object)->data);
  G_OBJECT_CLASS (uc_offer_parent_class)->finalize (object);
}

static void
uc_offer_class_init (UcOfferClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_offer_get_property;
  object_class->finalize = uc_offer_finalize;
  available_property =
    g_param_spec_boolean ("available", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_AVAILABLE, available_property);
}

static void
uc_offer_init (UcOffer *self)
{
}

UcOffer *
uc_offer_new (const char *label, UcOfferFunc func, gpointer owner, gpointer data,
              GDestroyNotify free_data)
{
  UcOffer *self = g_object_new (UC_TYPE_OFFER, NULL);

  self->label = label;
  self->func = func;
  self->owner = owner;
  self->data = data;
  self->free_data = free_data;
  return self;
}
