#include "yut-winner-card.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-ending-words.h"
#include "yut-game.h"
#include "yut-narration.h"
#include "yut-piece-icon.h"
#include "yut-pieces.h"
#include "yut-score-row.h"
#include "yut-score-words.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define CONFETTI 70
#define CONFETTI_MILLISECONDS 2200
/* A match is worth several bursts, each this part of its time after the one before. */
#define MATCH_BURSTS 3
#define BURST_DELAY 0.3
#define NARROWEST_FACT_CHARS 22
#define FACT_WIDTH_CHARS 34

/* How long the keys must rest before the main button takes the focus. */
#define FOCUS_MILLISECONDS 400

struct _YutWinnerCard
{
  AdwBin parent_instance;

  GtkLabel *winner;
  YutScoreRow *score;
  GtkLabel *members;
  GtkGrid *facts;
  GtkWidget *play_again;
  AdwAnimation *confetti;
  guint n_bursts;
  YutGame *game;

  /* The window owns it, while the card is mapped. */
  GtkEventController *keys;
  guint focus_source;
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

/* By place where there are places, and otherwise round the table from the winner. */
static guint
find_side_for_row (YutWinnerCard *self, const YutRecord *record, guint row)
{
  guint n_sides = yut_record_get_setup (record)->n_sides;
  guint round_the_table = yut_record_get_winner (record) + row;

  for (guint side = 0; side < n_sides; side++)
    if (yut_game_get_standings (self->game)->places[side] == row + 1)
      return side;

  return round_the_table < n_sides ? round_the_table : round_the_table - n_sides;
}

/* Adds each fact to @speech too. */
static void
show_facts (YutWinnerCard *self, const YutRecord *record, GString *speech)
{
  const YutSetup *setup = yut_record_get_setup (record);
  YutHighlight highlights[YUT_MAX_SIDES];

  yut_highlights_choose (record, highlights);
  while (gtk_widget_get_first_child (GTK_WIDGET (self->facts)) != NULL)
    gtk_grid_remove_row (self->facts, 0);

  for (int row = 0; row < (int) setup->n_sides; row++)
    {
      guint side = find_side_for_row (self, record, row);
      guint place = yut_game_get_standings (self->game)->places[side];
      g_autofree char *fact = yut_ending_words_highlight (&highlights[side], setup, side);
      GtkWidget *piece = g_object_new (YUT_TYPE_PIECE_ICON, "side", (int) side, "horse",
                                       yut_words_say_horses (&setup->rules), NULL);
      GtkWidget *label = yut_label_new (fact, NULL);

      /* The scroller asks for the height that the text needs at its narrowest. */
      gtk_label_set_width_chars (GTK_LABEL (label), NARROWEST_FACT_CHARS);
      gtk_label_set_max_width_chars (GTK_LABEL (label), FACT_WIDTH_CHARS);
      if (place > 0)
        gtk_grid_attach (self->facts,
                         g_object_new (GTK_TYPE_LABEL, "css-name", "place", "label",
                                       yut_score_words_place (place), "valign", GTK_ALIGN_CENTER,
                                       NULL),
                         0, row, 1, 1);
      gtk_grid_attach (self->facts, piece, 1, row, 1, 1);
      gtk_grid_attach (self->facts, label, 2, row, 1, 1);
      g_string_append_printf (speech, " %s", fact);
    }
}

static gboolean
take_focus_cb (gpointer data)
{
  YutWinnerCard *self = data;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  self->focus_source = 0;

  /* An open menu keeps it. */
  if (focus == NULL || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) == NULL)
    gtk_widget_grab_focus (self->play_again);

  return G_SOURCE_REMOVE;
}

static void
take_focus_soon (YutWinnerCard *self)
{
  g_clear_handle_id (&self->focus_source, g_source_remove);
  self->focus_source = g_timeout_add (FOCUS_MILLISECONDS, take_focus_cb, self);
}

/* Space and Enter play the game, so one press too many must not sweep its ending away. */
static gboolean
key_pressed_cb (
    YutWinnerCard *self, guint key, guint code, GdkModifierType state, GtkEventControllerKey *keys)
{
  if (self->focus_source != 0
      && (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
    take_focus_soon (self);

  return GDK_EVENT_PROPAGATE;
}

static void
offer_sequel (YutWinnerCard *self, const YutSeries *series)
{
  gboolean is_match = series->kind != YUT_SERIES_ONE_GAME;
  const char *label = yut_series_winner (series) == YUT_NO_SIDE ? _ ("Next Game") : _ ("New Match");

  g_object_set (self->play_again, "label", is_match ? label : _ ("Play Again"), "action-name",
                is_match ? "match.next-game" : "win.play-again", NULL);
}

static double
count_confetti_lengths (const YutWinnerCard *self)
{
  return 1 + BURST_DELAY * (self->n_bursts - 1);
}

static void
celebrate (YutWinnerCard *self, const YutSeries *series)
{
  gboolean takes_match =
      series->kind != YUT_SERIES_ONE_GAME && yut_series_winner (series) != YUT_NO_SIDE;

  self->n_bursts = takes_match ? MATCH_BURSTS : 1;
  adw_timed_animation_set_duration (
      ADW_TIMED_ANIMATION (self->confetti),
      (guint) (CONFETTI_MILLISECONDS * count_confetti_lengths (self)));
  adw_animation_play (self->confetti);
}

static void
show_winner (GtkWidget *widget, const GValue *side, gconstpointer data)
{
  YutWinnerCard *self = YUT_WINNER_CARD (widget);
  g_autoptr (GString) speech = NULL;
  g_autofree char *winner = NULL;
  g_autofree char *members = NULL;
  g_autofree char *standing = NULL;
  const YutStandings *standings;
  const YutRecord *record;

  gtk_widget_set_visible (widget, g_value_get_int (side) != YUT_NO_SIDE);
  if (!gtk_widget_get_visible (widget))
    return;

  record = yut_game_get_record (self->game);
  standings = yut_game_get_standings (self->game);
  winner = yut_narrate_winner (record);
  members = yut_ending_words_members (yut_record_get_setup (record), g_value_get_int (side));
  gtk_label_set_text (self->winner, winner);
  gtk_label_set_text (self->members, members != NULL ? members : "");
  gtk_widget_set_visible (GTK_WIDGET (self->members), members != NULL);
  yut_score_row_show (self->score, yut_record_get_setup (record), &standings->series);
  offer_sequel (self, &standings->series);

  speech = g_string_new (winner);
  if (members != NULL)
    g_string_append_printf (speech, " %s.", members);
  standing = yut_standings_describe (standings, yut_record_get_setup (record));
  if (*standing != '\0')
    g_string_append_printf (speech, " %s", standing);
  show_facts (self, record, speech);
  yut_widget_set_accessible_description (self->play_again, speech->str);

  celebrate (self, &standings->series);
  if (gtk_widget_get_mapped (widget))
    take_focus_soon (self);
}

static void
yut_winner_card_map (GtkWidget *widget)
{
  YutWinnerCard *self = YUT_WINNER_CARD (widget);

  GTK_WIDGET_CLASS (yut_winner_card_parent_class)->map (widget);

  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->keys);
  take_focus_soon (self);
}

static void
yut_winner_card_unmap (GtkWidget *widget)
{
  YutWinnerCard *self = YUT_WINNER_CARD (widget);

  g_clear_handle_id (&self->focus_source, g_source_remove);
  gtk_widget_remove_controller (gtk_event_controller_get_widget (self->keys), self->keys);
  self->keys = NULL;

  GTK_WIDGET_CLASS (yut_winner_card_parent_class)->unmap (widget);
}

static void
yut_winner_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutWinnerCard *self = YUT_WINNER_CARD (widget);

  for (guint burst = 0; burst < self->n_bursts && yut_animation_is_playing (self->confetti);
       burst++)
    {
      double time = adw_animation_get_value (self->confetti) * count_confetti_lengths (self)
                    - BURST_DELAY * burst;

      for (guint i = 0; i < CONFETTI && time >= 0 && time < 1; i++)
        draw_scrap (snapshot, burst * CONFETTI + i, time, gtk_widget_get_width (widget));
    }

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
  widget_class->map = yut_winner_card_map;
  widget_class->unmap = yut_winner_card_unmap;
  widget_class->snapshot = yut_winner_card_snapshot;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, YUT_TYPE_GAME, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_SCORE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-winner-card.ui");
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, winner);
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, score);
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, members);
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, facts);
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, play_again);
}

static void
yut_winner_card_init (YutWinnerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->confetti = yut_animation_new (GTK_WIDGET (self), redraw_cb, NULL);
  yut_follow (self, self, "game.winner", show_winner, NULL);
}
