#include "yut-winner-card.h"

#include "yut-bindings.h"
#include "yut-ending-words.h"
#include "yut-game.h"
#include "yut-narration.h"
#include "yut-piece-icon.h"
#include "yut-pieces.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define CONFETTI 70
#define CONFETTI_MILLISECONDS 2200
#define NARROWEST_FACT_CHARS 22
#define FACT_WIDTH_CHARS 34

/* How long the keys must rest before Play Again takes the focus. */
#define FOCUS_MILLISECONDS 400

struct _YutWinnerCard
{
  AdwBin parent_instance;

  GtkLabel *winner;
  GtkLabel *members;
  GtkGrid *facts;
  GtkWidget *play_again;
  AdwAnimation *confetti;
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

/* Adds each fact to @speech too. */
static void
show_facts (YutWinnerCard *self, const YutRecord *record, GString *speech)
{
  const YutSetup *setup = yut_record_get_setup (record);
  YutHighlight highlights[YUT_MAX_SIDES];

  yut_highlights_choose (record, highlights);
  while (gtk_grid_get_child_at (self->facts, 0, 0) != NULL)
    gtk_grid_remove_row (self->facts, 0);

  for (int row = 0; row < (int) setup->n_sides; row++)
    {
      guint side = (yut_record_get_winner (record) + row) % setup->n_sides;
      g_autofree char *fact = yut_ending_words_highlight (&highlights[side], setup, side);
      GtkWidget *piece = g_object_new (YUT_TYPE_PIECE_ICON, "side", (int) side, "horse",
                                       yut_words_say_horses (&setup->rules), NULL);
      GtkWidget *label = yut_label_new (fact, NULL);

      /* The scroller asks for the height that the text needs at its narrowest. */
      gtk_label_set_width_chars (GTK_LABEL (label), NARROWEST_FACT_CHARS);
      gtk_label_set_max_width_chars (GTK_LABEL (label), FACT_WIDTH_CHARS);
      gtk_grid_attach (self->facts, piece, 0, row, 1, 1);
      gtk_grid_attach (self->facts, label, 1, row, 1, 1);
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
show_winner (GtkWidget *widget, const GValue *side, gconstpointer data)
{
  YutWinnerCard *self = YUT_WINNER_CARD (widget);
  g_autoptr (GString) speech = NULL;
  g_autofree char *winner = NULL;
  g_autofree char *members = NULL;
  const YutRecord *record;

  gtk_widget_set_visible (widget, g_value_get_int (side) != YUT_NO_SIDE);
  if (!gtk_widget_get_visible (widget))
    return;

  record = yut_game_get_record (self->game);
  winner = yut_narrate_winner (record);
  members = yut_ending_words_members (yut_record_get_setup (record), g_value_get_int (side));
  gtk_label_set_text (self->winner, winner);
  gtk_label_set_text (self->members, members != NULL ? members : "");
  gtk_widget_set_visible (GTK_WIDGET (self->members), members != NULL);

  speech = g_string_new (winner);
  if (members != NULL)
    g_string_append_printf (speech, " %s.", members);
  show_facts (self, record, speech);
  yut_widget_set_accessible_description (self->play_again, speech->str);

  adw_animation_play (self->confetti);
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
  widget_class->map = yut_winner_card_map;
  widget_class->unmap = yut_winner_card_unmap;
  widget_class->snapshot = yut_winner_card_snapshot;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, YUT_TYPE_GAME, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-winner-card.ui");
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, winner);
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, members);
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, facts);
  gtk_widget_class_bind_template_child (widget_class, YutWinnerCard, play_again);
}

static void
yut_winner_card_init (YutWinnerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->confetti = yut_animation_new (GTK_WIDGET (self), redraw_cb, NULL);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->confetti), CONFETTI_MILLISECONDS);
  yut_follow (self, self, "game.winner", show_winner, NULL);
}
