#include "yut-wish-list.h"

#include "yut-bindings.h"
#include "yut-referee.h"
#include "yut-throw-icon.h"
#include "yut-widgets.h"
#include "yut-wish-words.h"

struct _YutWishList
{
  GtkBox parent_instance;

  YutReferee *referee;
};

G_DEFINE_FINAL_TYPE (YutWishList, yut_wish_list, GTK_TYPE_BOX)

enum
{
  PROP_REFEREE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
show_wishes (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  const YutRules *rules =
      &yut_game_get_setup (yut_referee_get_game (YUT_WISH_LIST (widget)->referee))->rules;
  const YutWishes *wishes = g_value_get_boxed (value);

  yut_widget_remove_children (widget);
  yut_widget_set_style (widget, "crowded", wishes->length > YUT_MAX_WISHES);
  for (const YutWish *wish = wishes->wishes; wish < wishes->wishes + wishes->length; wish++)
    {
      g_autofree char *words = yut_wish_words (wish);
      GtkWidget *animal = yut_throw_icon_new (yut_wish_pick_throw (wish, rules));
      GtkWidget *pill = g_object_new (GTK_TYPE_BOX, "css-name", "wish", NULL);

      yut_widget_set_style (pill, "fear", wish->kind >= YUT_FIRST_FEAR);
      gtk_widget_set_valign (animal, GTK_ALIGN_CENTER);
      gtk_box_append (GTK_BOX (pill), animal);
      gtk_box_append (GTK_BOX (pill), yut_label_new (words, NULL));
      gtk_box_append (GTK_BOX (widget), pill);
    }
}

static void
yut_wish_list_dispose (GObject *object)
{
  YutWishList *self = YUT_WISH_LIST (object);

  g_clear_object (&self->referee);

  G_OBJECT_CLASS (yut_wish_list_parent_class)->dispose (object);
}

static void
yut_wish_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutWishList *self = YUT_WISH_LIST (object);

  switch (id)
    {
    case PROP_REFEREE:
      g_value_set_object (value, self->referee);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_wish_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutWishList *self = YUT_WISH_LIST (object);

  switch (id)
    {
    case PROP_REFEREE:
      if (g_set_object (&self->referee, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_wish_list_class_init (YutWishListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_wish_list_dispose;
  object_class->get_property = yut_wish_list_get_property;
  object_class->set_property = yut_wish_list_set_property;

  properties[PROP_REFEREE] =
      g_param_spec_object ("referee", NULL, NULL, YUT_TYPE_REFEREE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "wishes");
}

static void
yut_wish_list_init (YutWishList *self)
{
  yut_follow (self, self, "referee.wishes", show_wishes, NULL);
}
