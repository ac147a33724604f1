#include "yut-account-card.h"

#include "yut-side-account.h"

struct _YutAccountCard
{
  GtkBox parent_instance;

  YutSideAccount *item;
};

G_DEFINE_FINAL_TYPE (YutAccountCard, yut_account_card, GTK_TYPE_BOX)

enum
{
  PROP_ITEM = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
yut_account_card_dispose (GObject *object)
{
  YutAccountCard *self = YUT_ACCOUNT_CARD (object);

  g_clear_object (&self->item);

  G_OBJECT_CLASS (yut_account_card_parent_class)->dispose (object);
}

static void
yut_account_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutAccountCard *self = YUT_ACCOUNT_CARD (object);

  switch (id)
    {
    case PROP_ITEM:
      g_value_set_object (value, self->item);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_account_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutAccountCard *self = YUT_ACCOUNT_CARD (object);

  switch (id)
    {
    case PROP_ITEM:
      self->item = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_account_card_class_init (YutAccountCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_account_card_dispose;
  object_class->get_property = yut_account_card_get_property;
  object_class->set_property = yut_account_card_set_property;

  properties[PROP_ITEM] =
      g_param_spec_object ("item", NULL, NULL, YUT_TYPE_SIDE_ACCOUNT, YUT_PARAM_CONSTRUCT);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/history/yut-account-card.ui");
}

static void
yut_account_card_init (YutAccountCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
