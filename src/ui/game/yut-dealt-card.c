#include "yut-dealt-card.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-face-icon.h"
#include "yut-game-keys.h"
#include "yut-key-repeats.h"
#include "yut-sentence.h"
#include "yut-session.h"
#include "yut-sound.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define TURN_MILLISECONDS 320
/* In characters, for the size of the letters. */
#define LONGEST_WORD 14
#define LONGEST_SENTENCE 90

struct _YutDealtCard
{
  AdwBin parent_instance;

  GtkWidget *face;
  GtkLabel *whose;
  GtkWidget *card;
  GtkWidget *answer_button;
  GtkWidget *done_button;

  YutSession *session;
  AdwAnimation *turn;
  gint64 shown_at;
};

G_DEFINE_FINAL_TYPE (YutDealtCard, yut_dealt_card, ADW_TYPE_BIN)

enum
{
  PROP_SESSION = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static YutDealer *
get_dealer (gpointer self)
{
  return yut_session_get_dealer (YUT_DEALT_CARD (self)->session);
}

static void
redraw_cb (double time, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static GtkWidget *
get_way_on (const YutDealtCard *self)
{
  return gtk_widget_get_visible (self->answer_button) ? self->answer_button : self->done_button;
}

/* Returns what was turned over last. */
static char *
fit_text (YutDealtCard *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *front = NULL;
  g_autofree char *answer = NULL;

  g_object_get (get_dealer (self), "front", &front, "answer", &answer, NULL);
  yut_sentences_append (text, front);
  yut_sentences_append (text, answer);
  yut_widget_set_style (self->card, "word", g_utf8_strlen (front, -1) <= LONGEST_WORD);
  yut_widget_set_style (self->card, "long", g_utf8_strlen (text->str, -1) > LONGEST_SENTENCE);

  return g_strdup (answer != NULL ? answer : front);
}

static void
turn_over (YutDealtCard *self, const char *heading)
{
  g_autofree char *news = fit_text (self);
  g_autoptr (GString) speech = g_string_new (NULL);

  yut_sentences_append (speech, heading);
  yut_sentences_append (speech, news);
  yut_widget_set_accessible_description (get_way_on (self), speech->str);
  self->shown_at = g_get_monotonic_time ();
  adw_animation_play (self->turn);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (get_way_on (self));
}

static void
show_card (GtkWidget *widget, const GValue *is_dealt, gconstpointer data)
{
  YutDealtCard *self = YUT_DEALT_CARD (widget);
  YutGame *game = yut_session_get_game (self->session);
  g_autofree char *name = NULL;
  g_autofree char *heading = NULL;
  guint player;

  gtk_widget_set_visible (widget, g_value_get_boolean (is_dealt));
  if (!g_value_get_boolean (is_dealt))
    return;

  player = yut_record_get_last_event (yut_game_get_record (game))->player;
  name = yut_words_player (yut_game_get_setup (game), player);
  heading = yut_sentence (_ ("A card for %s!"), name);
  gtk_label_set_text (self->whose, heading);
  g_object_set (self->face, "face",
                yut_referee_get_cast (yut_session_get_referee (self->session))->faces[player],
                NULL);
  if (gtk_widget_get_mapped (widget))
    yut_sound_play (YUT_SOUND_TWIN);
  turn_over (self, heading);
}

static void
show_answer_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (!yut_dealer_has_dealt (get_dealer (widget)))
    return;

  yut_dealer_show_answer (get_dealer (widget));
  turn_over (YUT_DEALT_CARD (widget), NULL);
}

static void
put_away_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gboolean is_done = g_str_equal (name, "card.done");

  if (is_done)
    yut_sound_play (YUT_SOUND_CHEER);
  yut_dealer_put_away (get_dealer (widget), is_done);
}

static gboolean
go_on_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return gtk_widget_activate (focus != NULL ? focus : get_way_on (YUT_DEALT_CARD (widget)));
}

/* A presenter's other key goes round the buttons. */
static gboolean
step_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (!gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD))
    gtk_widget_grab_focus (
        gtk_widget_get_first_child (gtk_widget_get_parent (YUT_DEALT_CARD (widget)->done_button)));

  return TRUE;
}

/* A press that was meant for the move must not put its card away unread. */
static gboolean
guard_cb (YutDealtCard *self, GdkEvent *event)
{
  return (gdk_event_get_event_type (event) == GDK_KEY_PRESS
          || gdk_event_get_event_type (event) == GDK_BUTTON_PRESS)
         && (gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK) == 0
         && g_get_monotonic_time () - self->shown_at < YUT_GUARD_MICROSECONDS;
}

static gboolean
yut_dealt_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_way_on (YUT_DEALT_CARD (widget)));
}

static void
yut_dealt_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutDealtCard *self = YUT_DEALT_CARD (widget);
  float middle = (float) gtk_widget_get_width (widget) / 2;

  if (yut_animation_is_playing (self->turn))
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (middle, 0));
      gtk_snapshot_scale (
          snapshot,
          (float) adw_lerp (
              0.05, 1, adw_easing_ease (ADW_EASE_OUT_SINE, adw_animation_get_value (self->turn))),
          1);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-middle, 0));
    }
  GTK_WIDGET_CLASS (yut_dealt_card_parent_class)->snapshot (widget, snapshot);
}

static void
yut_dealt_card_dispose (GObject *object)
{
  YutDealtCard *self = YUT_DEALT_CARD (object);

  g_clear_object (&self->turn);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (yut_dealt_card_parent_class)->dispose (object);
}

static void
yut_dealt_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SESSION)
    g_value_set_object (value, YUT_DEALT_CARD (object)->session);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
yut_dealt_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id != PROP_SESSION)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  else if (g_set_object (&YUT_DEALT_CARD (object)->session, g_value_get_object (value)))
    g_object_notify_by_pspec (object, pspec);
}

static void
yut_dealt_card_class_init (YutDealtCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_dealt_card_dispose;
  object_class->get_property = yut_dealt_card_get_property;
  object_class->set_property = yut_dealt_card_set_property;
  widget_class->grab_focus = yut_dealt_card_grab_focus;
  widget_class->snapshot = yut_dealt_card_snapshot;

  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, YUT_TYPE_SESSION, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "card.show-answer", NULL, show_answer_action);
  gtk_widget_class_install_action (widget_class, "card.done", NULL, put_away_action);
  gtk_widget_class_install_action (widget_class, "card.pass", NULL, put_away_action);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, go_on_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, step_key, NULL);

  g_type_ensure (YUT_TYPE_FACE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-dealt-card.ui");
  gtk_widget_class_bind_template_child (widget_class, YutDealtCard, face);
  gtk_widget_class_bind_template_child (widget_class, YutDealtCard, whose);
  gtk_widget_class_bind_template_child (widget_class, YutDealtCard, card);
  gtk_widget_class_bind_template_child (widget_class, YutDealtCard, answer_button);
  gtk_widget_class_bind_template_child (widget_class, YutDealtCard, done_button);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_dealt_card_init (YutDealtCard *self)
{
  GtkEventController *guard = gtk_event_controller_legacy_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->turn = yut_animation_new (GTK_WIDGET (self), redraw_cb, NULL);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->turn), TURN_MILLISECONDS);

  g_signal_connect_swapped (guard, "event", G_CALLBACK (guard_cb), self);
  gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), guard);
  yut_widget_ignore_key_repeats (GTK_WIDGET (self));
  yut_follow (self, self, "session.dealer.dealt", show_card, NULL);
}
