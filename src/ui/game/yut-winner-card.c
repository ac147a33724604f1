#include "yut-winner-card.h"

#include "yut-bindings.h"
#include "yut-game.h"
#include "yut-narration.h"
#include "yut-piece-icon.h"
#include "yut-pieces.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define CONFETTI 70
#define CONFETTI_MILLISECONDS 2200

struct _YutWinnerCard
{
  AdwBin parent_instance;

  YutPieceIcon *piece;
  GtkLabel *winner;
  AdwAnimation *confetti;
  YutGame *game;
};

G_DEFINE_FINAL_TYPE (YutWinnerCard, yut_winner_card, ADW_TYPE_BIN)

enum
{
  PROP_GAME = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
draw_scrap (GtkSnapshot *snapshot, guint index, double time, double size)
{
  double angle = index * 2.4;
  double reach = (0.2 + 0.3 * fmod (index * 0.618, 1)) * adw_easing_ease (ADW_EASE_OUT_QUART, time);
  GdkRGBA colour = *yut_side_colour (index % YUT_MAX_SIDES);

  colour.alpha = (float) MIN (1, 4 * (1 - time));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (size * (0.5 + reach * cos (angle)),
                                      size * (0.4 + reach * sin (angle) + 0.16 * time * time)));
  gtk_snapshot_rotate (snapshot, (float) (index * 50 + time * 600));
  gtk_snapshot_append_color (snapshot, &colour, &GRAPHENE_RECT_INIT (0, 0, size / 40, size / 80));
  gtk_snapshot_restore (snapshot);
}

static void
redraw_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
show_winner (GtkWidget *widget, const GValue *side, gconstpointer data)
{
  YutWinnerCard *self = YUT_WINNER_CARD (widget);
  g_autofree char *winner = NULL;

  gtk_widget_set_visible (widget, g_value_get_int (side) != YUT_NO_SIDE);
  if (!gtk_widget_get_visible (widget))
    return;

  winner = yut_narrate_winner (yut_game_get_record (self->game));
  gtk_label_set_text (self->winner, winner);
  g_object_set (self->piece, "horse",
                yut_words_say_horses (&yut_game_get_setup (self->game)->rules), NULL);
  adw_animation_play (self->confetti);
}

static void
yut_winner_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutWinnerCard *self = YUT_WINNER_CARD (widget);

  for (guint i = 0; i < CONFETTI && yut_animation_is_playing (self->confetti); i++)
    draw_scrap (snapshot, i, adw_animation_get_value (self->confetti),
                gtk_widget_get_width (widget));

  GTK_WIDGET_CLASS (yut_winner_card_parent_class)->snapshot (widget, snapshot);
}

static void
yut_winner_card_dispose (GObject *object)
{
  YutWinnerCard *self = YUT_WINNER_CARD (object);

  g_clear_object (&self->confetti);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (yut_winner_card_parent_class)->dispose (object);
}

static void
yut_winner_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutWinnerCard *self = YUT_WINNER_CARD (object);

  switch (id)
    {
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_winner_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutWinnerCard *self = YUT_WINNER_CARD (object);

  switch (id)
    {
    case PROP_GAME:
      if (g_set_object (&self->game, g_value_get_object (value)))
        g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_winner_card_class_init (YutWinnerCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_winner_card_dispose;
  object_class->get_property = yut_winner_card_get_property;
  object_class->set_property = yut_winner_card_set_property;
  widget_class->snapshot = yut_winner_card_snapshot;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, YUT_TYPE_GAME, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-winner-card.ui");
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, piece);
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, winner);
}

static void
yut_winner_card_init (YutWinnerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->confetti = yut_animation_new (GTK_WIDGET (self), redraw_cb, NULL);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->confetti), CONFETTI_MILLISECONDS);
  yut_follow (self, self, "game.winner", show_winner, NULL);
}
