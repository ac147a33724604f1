#include "yut-ending.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-ending-words.h"
#include "yut-face-icon.h"
#include "yut-faces.h"
#include "yut-narration.h"
#include "yut-piece-icon.h"
#include "yut-pieces.h"
#include "yut-prompt-words.h"
#include "yut-referee.h"
#include "yut-score-row.h"
#include "yut-score-words.h"
#include "yut-sentence.h"
#include "yut-text-column.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define CONFETTI 110
#define CONFETTI_MILLISECONDS 2200
/* A match is worth several bursts, each this part of its time after the one before. */
#define MATCH_BURSTS 3
#define BURST_DELAY 0.3

/* How long the keys must rest before the main button takes the focus. */
#define FOCUS_MILLISECONDS 400

struct _YutEnding
{
  AdwBin parent_instance;

  GtkBox *faces;
  GtkLabel *winner;
  GtkLabel *members;
  GtkLabel *reason;
  GtkLabel *cards;
  YutScoreRow *score;
  GtkWidget *places;
  GtkWidget *awards;
  GtkWidget *play_again;
  GtkWidget *new_game;

  AdwAnimation *confetti;
  guint n_bursts;
  YutReferee *referee;
  /* The window owns it, while the ending is mapped. */
  GtkEventController *keys;
  guint focus_source;
};

G_DEFINE_FINAL_TYPE (YutEnding, yut_ending, ADW_TYPE_BIN)

enum
{
  PROP_REFEREE = 1,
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
                                      size * (0.2 + reach * sin (angle) + 0.16 * time * time)));
  gtk_snapshot_rotate (snapshot, (float) (index * 50 + time * 600));
  gtk_snapshot_append_color (snapshot, &colour, &GRAPHENE_RECT_INIT (0, 0, size / 70, size / 140));
  gtk_snapshot_restore (snapshot);
}

static void
redraw_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static gboolean
take_focus_cb (gpointer data)
{
  YutEnding *self = data;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  self->focus_source = 0;

  /* An open menu keeps it. */
  if (focus == NULL || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) == NULL)
    gtk_widget_grab_focus (self->play_again);

  return G_SOURCE_REMOVE;
}

static void
take_focus_soon (YutEnding *self)
{
  g_clear_handle_id (&self->focus_source, g_source_remove);
  self->focus_source = g_timeout_add (FOCUS_MILLISECONDS, take_focus_cb, self);
}

/* Space and Enter play the game, so one press too many must not sweep its ending away. */
static gboolean
key_pressed_cb (
    YutEnding *self, guint key, guint code, GdkModifierType state, GtkEventControllerKey *keys)
{
  if (self->focus_source != 0
      && (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter
          || key == GDK_KEY_Page_Down))
    take_focus_soon (self);

  return GDK_EVENT_PROPAGATE;
}

static void
offer_next_game (YutEnding *self, const YutSetup *setup, const YutMatch *match)
{
  gboolean is_match = match->kind != YUT_MATCH_ONE_GAME;
  const char *label = yut_match_winner (match) == YUT_NO_SIDE ? _ ("Next Game") : _ ("New Match");

  gtk_widget_set_visible (self->new_game, setup->ticket == 0);
  if (setup->ticket != 0)
    g_object_set (self->play_again, "label", _ ("Back to the Table"), "action-name",
                  "win.tournament", NULL);
  else
    g_object_set (self->play_again, "label", is_match ? label : _ ("Play Again"), "action-name",
                  is_match ? "match.next-game" : "win.play-again", NULL);
}

static double
count_confetti_lengths (const YutEnding *self)
{
  return 1 + BURST_DELAY * (self->n_bursts - 1);
}

static void
celebrate (YutEnding *self, const YutMatch *match)
{
  gboolean takes_match = yut_match_is_taken (match);

  self->n_bursts = takes_match ? MATCH_BURSTS : 1;
  adw_timed_animation_set_duration (
      ADW_TIMED_ANIMATION (self->confetti),
      (guint) (CONFETTI_MILLISECONDS * count_confetti_lengths (self)));
  adw_animation_play (self->confetti);
}

static void
yut_ending_map (GtkWidget *widget)
{
  YutEnding *self = YUT_ENDING (widget);

  GTK_WIDGET_CLASS (yut_ending_parent_class)->map (widget);

  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->keys);
  take_focus_soon (self);
}

static void
yut_ending_unmap (GtkWidget *widget)
{
  YutEnding *self = YUT_ENDING (widget);

  g_clear_handle_id (&self->focus_source, g_source_remove);
  gtk_widget_remove_controller (gtk_event_controller_get_widget (self->keys), self->keys);
  self->keys = NULL;

  GTK_WIDGET_CLASS (yut_ending_parent_class)->unmap (widget);
}

static gboolean
play_again_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_activate (YUT_ENDING (widget)->play_again);
}

/* Each side's place where there are places, and otherwise how far it got. */
static void
show_places (YutEnding *self, const YutRecord *record, const YutStandings *standings)
{
  const YutSetup *setup = yut_record_get_setup (record);

  yut_widget_remove_children (self->places);
  for (guint place = 0; place <= setup->n_sides; place++)
    for (guint side = 0; side < setup->n_sides; side++)
      if (standings->places[side] == place)
        {
          g_autofree char *progress = yut_ending_words_progress (record, side);

          gtk_box_append (GTK_BOX (self->places),
                          g_object_new (YUT_TYPE_PIECE_ICON, "side", (int) side, "horse",
                                        yut_words_say_horses (&setup->rules), NULL));
          gtk_box_append (GTK_BOX (self->places),
                          gtk_label_new (place > 0 && !yut_record_is_out_of_time (record)
                                             ? yut_score_words_place (place)
                                             : progress));
        }
}

/* Adds each to @speech too. */
static void
show_awards (YutEnding *self, const YutRecord *record, GString *speech)
{
  YutAward awards[YUT_MAX_AWARDS];
  guint count = yut_awards_choose (record, awards);

  yut_widget_remove_children (self->awards);
  for (const YutAward *award = awards; award < awards + count; award++)
    {
      g_autofree char *feat = yut_ending_words_feat (award, yut_record_get_setup (record));
      GtkBox *card = g_object_new (GTK_TYPE_BOX, "css-name", "award", NULL);

      gtk_box_append (card,
                      yut_face_icon_new (yut_referee_get_cast (self->referee)->faces[award->player],
                                         award->kind == YUT_AWARD_BAD_LUCK ? YUT_MOOD_DISMAYED
                                                                           : YUT_MOOD_PLEASED));
      gtk_box_append (card, g_object_new (YUT_TYPE_TEXT_COLUMN, "title",
                                          yut_ending_words_award (award->kind), "subtitle", feat,
                                          "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL));
      gtk_box_append (GTK_BOX (self->awards), GTK_WIDGET (card));
      yut_sentences_append (speech, feat);
    }
}

static void
show_winner (GtkWidget *widget, const GValue *side, gconstpointer data)
{
  YutEnding *self = YUT_ENDING (widget);
  YutGame *game = yut_referee_get_game (self->referee);
  const YutRecord *record = yut_game_get_record (game);
  const YutSetup *setup = yut_record_get_setup (record);
  const YutStandings *standings = yut_game_get_standings (game);
  guint length = yut_record_get_length (record);
  g_autoptr (GString) speech = g_string_new (NULL);
  g_autofree char *winner = NULL;
  g_autofree char *members = NULL;
  g_autofree char *reason = NULL;
  g_autofree char *cards = NULL;

  gtk_widget_set_visible (widget, g_value_get_int (side) != YUT_NO_SIDE);
  if (!gtk_widget_get_visible (widget))
    return;

  winner = yut_narrate_winner (record);
  members = yut_ending_words_members (setup, g_value_get_int (side));
  reason = yut_ending_words_time (record);
  cards = yut_ending_words_cards (record);
  gtk_label_set_text (self->winner, winner);
  g_object_set (self->members, "label", members, "visible", members != NULL, NULL);
  g_object_set (self->reason, "label", reason, "visible", reason != NULL, NULL);
  g_object_set (self->cards, "label", cards, "visible", cards != NULL, NULL);
  yut_faces_show_side (self->faces, setup, yut_referee_get_cast (self->referee),
                       g_value_get_int (side));
  yut_side_style (widget, g_value_get_int (side));
  show_places (self, record, standings);
  yut_score_row_show (self->score, setup, &standings->match);
  offer_next_game (self, setup, &standings->match);

  yut_sentences_take (speech, yut_narrate_events (record, MAX (length, 1) - 1, length));
  yut_sentences_append (speech, winner);
  yut_sentences_append (speech, reason);
  yut_sentences_append (speech, members);
  yut_sentences_append (speech, cards);
  yut_sentences_take (speech, yut_narrate_standings (standings, setup));
  show_awards (self, record, speech);
  yut_widget_set_accessible_description (self->play_again, speech->str);

  celebrate (self, &standings->match);
  if (gtk_widget_get_mapped (widget))
    take_focus_soon (self);
}

static void
yut_ending_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutEnding *self = YUT_ENDING (widget);

  GTK_WIDGET_CLASS (yut_ending_parent_class)->snapshot (widget, snapshot);
  for (guint burst = 0; burst < self->n_bursts && yut_animation_is_playing (self->confetti);
       burst++)
    {
      double time = adw_animation_get_value (self->confetti) * count_confetti_lengths (self)
                    - BURST_DELAY * burst;

      for (guint i = 0; i < CONFETTI && time >= 0 && time < 1; i++)
        draw_scrap (snapshot, burst * CONFETTI + i, time, gtk_widget_get_width (widget));
    }
}

static void
yut_ending_dispose (GObject *object)
{
  YutEnding *self = YUT_ENDING (object);

  g_clear_object (&self->confetti);
  g_clear_object (&self->referee);

  G_OBJECT_CLASS (yut_ending_parent_class)->dispose (object);
}

static void
yut_ending_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutEnding *self = YUT_ENDING (object);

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
yut_ending_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutEnding *self = YUT_ENDING (object);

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
yut_ending_class_init (YutEndingClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_ending_dispose;
  object_class->get_property = yut_ending_get_property;
  object_class->set_property = yut_ending_set_property;
  widget_class->snapshot = yut_ending_snapshot;
  widget_class->map = yut_ending_map;
  widget_class->unmap = yut_ending_unmap;

  properties[PROP_REFEREE] =
      g_param_spec_object ("referee", NULL, NULL, YUT_TYPE_REFEREE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_SCORE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-ending.ui");
  gtk_widget_class_bind_template_child (widget_class, YutEnding, faces);
  gtk_widget_class_bind_template_child (widget_class, YutEnding, winner);
  gtk_widget_class_bind_template_child (widget_class, YutEnding, members);
  gtk_widget_class_bind_template_child (widget_class, YutEnding, reason);
  gtk_widget_class_bind_template_child (widget_class, YutEnding, cards);
  gtk_widget_class_bind_template_child (widget_class, YutEnding, new_game);
  gtk_widget_class_bind_template_child (widget_class, YutEnding, score);
  gtk_widget_class_bind_template_child (widget_class, YutEnding, places);
  gtk_widget_class_bind_template_child (widget_class, YutEnding, awards);
  gtk_widget_class_bind_template_child (widget_class, YutEnding, play_again);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, play_again_key, NULL);
}

static void
yut_ending_init (YutEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->confetti = yut_animation_new (GTK_WIDGET (self), redraw_cb, NULL);
  yut_follow (self, self, "referee.game.winner", show_winner, NULL);
}
