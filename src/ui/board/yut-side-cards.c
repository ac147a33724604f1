#include "yut-side-cards.h"

#include "yut-widgets.h"

struct _YutSideCards
{
  GtkGrid parent_instance;

  YutSideCard *cards[YUT_MAX_SIDES];
  YutSetup setup;
  YutCast cast;
  YutPosition position;
  YutStandings standings;
  gboolean has_standings;
  YutMood moods[YUT_MAX_SIDES];
  gboolean can_enter;
  gboolean is_narrow;
  guint n_columns;
};

G_DEFINE_FINAL_TYPE (YutSideCards, yut_side_cards, GTK_TYPE_GRID)

enum
{
  PROP_SETUP = 1,
  PROP_CAST,
  PROP_POSITION,
  PROP_STANDINGS,
  PROP_REACTION,
  PROP_CAN_ENTER,
  PROP_NARROW,
  PROP_COLUMNS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  SIDE_PRESSED,
  POINT_HOVERED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
arrange (YutSideCards *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  guint n_sides = self->setup.n_sides;
  guint n_columns = MAX (self->is_narrow ? n_sides : self->n_columns, 1);

  yut_widget_set_style (GTK_WIDGET (self), "in-a-row", self->is_narrow);
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    {
      /* A grid keeps a column even for a hidden card. */
      guint place = side < n_sides ? side : 0;

      g_object_set (gtk_layout_manager_get_layout_child (layout, GTK_WIDGET (self->cards[side])),
                    "column", place % n_columns, "row", place / n_columns, NULL);
      gtk_widget_set_visible (GTK_WIDGET (self->cards[side]), side < n_sides);
      yut_side_card_set_named (self->cards[side], !self->is_narrow);
    }
}

static void
show_entry (YutSideCards *self)
{
  for (guint side = 0; side < self->setup.n_sides; side++)
    yut_side_card_set_can_enter (self->cards[side],
                                 self->can_enter && side == yut_position_side (&self->position));
}

static void
show_position (YutSideCards *self)
{
  for (guint side = 0; side < MIN (self->setup.n_sides, self->position.n_sides); side++)
    yut_side_card_show (self->cards[side], &self->position,
                        self->has_standings ? &self->standings : NULL, self->moods[side]);
  show_entry (self);
}

static void
set_cast (YutSideCards *self, const YutCast *cast)
{
  self->cast = *cast;
  for (guint side = 0; side < self->setup.n_sides; side++)
    yut_side_card_set_side (self->cards[side], &self->setup, cast, side);
}

/* Until there is a cast, people have the faces that their names suggest. */
static void
set_setup (YutSideCards *self, const YutSetup *setup)
{
  YutCast usual = yut_cast_for_setup (NULL, setup);

  yut_setup_clear (&self->setup);
  yut_setup_init_copy (&self->setup, setup);
  set_cast (self, &usual);
  arrange (self);
}

static guint
point_of (const YutSideCards *self, gconstpointer card)
{
  return card == self->cards[yut_position_side (&self->position)] ? YUT_YARD : YUT_NOWHERE;
}

static void
clicked_cb (YutSideCards *self, const YutSideCard *card)
{
  for (guint side = 0; side < self->setup.n_sides; side++)
    if (self->cards[side] == card)
      g_signal_emit (self, signals[SIDE_PRESSED], 0, side);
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
yut_side_cards_finalize (GObject *object)
{
  YutSideCards *self = YUT_SIDE_CARDS (object);

  yut_setup_clear (&self->setup);

  G_OBJECT_CLASS (yut_side_cards_parent_class)->finalize (object);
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
    case PROP_CAST:
      set_cast (self, g_value_get_boxed (value));
      break;
    case PROP_POSITION:
      self->position = *(const YutPosition *) g_value_get_boxed (value);
      break;
    case PROP_STANDINGS:
      self->standings = *(const YutStandings *) g_value_get_boxed (value);
      self->has_standings = TRUE;
      break;
    case PROP_REACTION:
      memcpy (self->moods, ((const YutReaction *) g_value_get_boxed (value))->moods,
              sizeof self->moods);
      break;
    case PROP_CAN_ENTER:
      self->can_enter = g_value_get_boolean (value);
      show_entry (self);
      return;
    case PROP_NARROW:
      self->is_narrow = g_value_get_boolean (value);
      arrange (self);
      break;
    case PROP_COLUMNS:
      self->n_columns = g_value_get_uint (value);
      arrange (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }

  show_position (self);
}

static void
yut_side_cards_class_init (YutSideCardsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = yut_side_cards_finalize;
  object_class->set_property = yut_side_cards_set_property;

  properties[PROP_SETUP] =
      g_param_spec_boxed ("setup", NULL, NULL, YUT_TYPE_SETUP, YUT_PARAM_WRITE);
  properties[PROP_CAST] = g_param_spec_boxed ("cast", NULL, NULL, YUT_TYPE_CAST, YUT_PARAM_WRITE);
  properties[PROP_POSITION] =
      g_param_spec_boxed ("position", NULL, NULL, YUT_TYPE_POSITION, YUT_PARAM_WRITE);
  properties[PROP_STANDINGS] =
      g_param_spec_boxed ("standings", NULL, NULL, YUT_TYPE_STANDINGS, YUT_PARAM_WRITE);
  properties[PROP_REACTION] =
      g_param_spec_boxed ("reaction", NULL, NULL, YUT_TYPE_REACTION, YUT_PARAM_WRITE);
  properties[PROP_CAN_ENTER] =
      g_param_spec_boolean ("can-enter", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  properties[PROP_COLUMNS] =
      g_param_spec_uint ("columns", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIDE_PRESSED] =
      g_signal_new ("side-pressed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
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
      gtk_widget_add_controller (GTK_WIDGET (self->cards[side]), motion);
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->cards[side]), 0, side, 1, 1);
    }
}

YutSideCard *
yut_side_cards_get_card (YutSideCards *self, guint side)
{
  return self->cards[side];
}
