#include "yut-side-cards.h"

#include "yut-side-card.h"
#include "yut-values.h"

#define WIDE_COLUMNS 2

struct _YutSideCards
{
  GtkGrid parent_instance;

  YutSideCard *cards[YUT_MAX_SIDES];
  guint n_sides;
  YutPosition position;
  gboolean can_enter;
};

G_DEFINE_FINAL_TYPE (YutSideCards, yut_side_cards, GTK_TYPE_GRID)

enum
{
  PROP_SETUP = 1,
  PROP_POSITION,
  PROP_NARROW,
  PROP_CAN_ENTER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  POINT_PRESSED,
  POINT_HOVERED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
show_position (YutSideCards *self)
{
  for (guint side = 0; side < MIN (self->n_sides, self->position.n_sides); side++)
    {
      yut_side_card_show (self->cards[side], &self->position);
      yut_side_card_set_can_enter (self->cards[side],
                                   self->can_enter && side == yut_position_side (&self->position));
    }
}

static void
set_setup (YutSideCards *self, const YutSetup *setup)
{
  self->n_sides = setup->n_sides;
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->cards[side]), side < setup->n_sides);
      if (side < setup->n_sides)
        yut_side_card_set_side (self->cards[side], setup, side);
    }

  show_position (self);
}

static void
arrange (YutSideCards *self, int columns)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));

  for (int side = 0; side < YUT_MAX_SIDES; side++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, GTK_WIDGET (self->cards[side])),
                  "column", side % columns, "row", side / columns, NULL);
}

static guint
point_of (const YutSideCards *self, gconstpointer card)
{
  return card == self->cards[yut_position_side (&self->position)] ? YUT_YARD : YUT_HOME;
}

static void
clicked_cb (YutSideCards *self, GtkWidget *card)
{
  g_signal_emit (self, signals[POINT_PRESSED], 0, point_of (self, card));
}

static void
motion_cb (YutSideCards *self, double x, double y, GtkEventController *controller)
{
  /* Not for a card that merely changed under a resting pointer. */
  if (gtk_event_controller_get_current_event_time (controller) != GDK_CURRENT_TIME)
    g_signal_emit (self, signals[POINT_HOVERED], 0,
                   point_of (self, gtk_event_controller_get_widget (controller)));
}

static void
leave_cb (YutSideCards *self)
{
  g_signal_emit (self, signals[POINT_HOVERED], 0, (guint) YUT_HOME);
}

static void
yut_side_cards_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutSideCards *self = YUT_SIDE_CARDS (object);

  switch (id)
    {
    case PROP_SETUP:
      set_setup (self, g_value_get_boxed (value));
      break;
    case PROP_POSITION:
      self->position = *(const YutPosition *) g_value_get_boxed (value);
      show_position (self);
      break;
    case PROP_NARROW:
      arrange (self, g_value_get_boolean (value) ? YUT_MAX_SIDES : WIDE_COLUMNS);
      break;
    case PROP_CAN_ENTER:
      self->can_enter = g_value_get_boolean (value);
      show_position (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_side_cards_class_init (YutSideCardsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_side_cards_set_property;

  properties[PROP_SETUP] =
      g_param_spec_boxed ("setup", NULL, NULL, YUT_TYPE_SETUP, YUT_PARAM_WRITE);
  properties[PROP_POSITION] =
      g_param_spec_boxed ("position", NULL, NULL, YUT_TYPE_POSITION, YUT_PARAM_WRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  properties[PROP_CAN_ENTER] =
      g_param_spec_boolean ("can-enter", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[POINT_PRESSED] =
      g_signal_new ("point-pressed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[POINT_HOVERED] =
      g_signal_new ("point-hovered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "sides");
}

static void
yut_side_cards_init (YutSideCards *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);

  for (int side = 0; side < YUT_MAX_SIDES; side++)
    {
      GtkEventController *motion = gtk_event_controller_motion_new ();

      self->cards[side] = g_object_new (YUT_TYPE_SIDE_CARD, NULL);
      g_signal_connect_swapped (self->cards[side], "clicked", G_CALLBACK (clicked_cb), self);
      g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
      g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
      gtk_widget_add_controller (GTK_WIDGET (self->cards[side]), motion);
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->cards[side]), side % WIDE_COLUMNS,
                       side / WIDE_COLUMNS, 1, 1);
    }
}

GtkWidget *
yut_side_cards_get_card (YutSideCards *self, guint side)
{
  return GTK_WIDGET (self->cards[side]);
}
