#include "yut-dealer.h"

#include <glib/gi18n.h>

struct _YutDealer
{
  GObject parent_instance;

  YutDecks *decks;
  GSettings *settings;
  YutGame *game;
  GRand *rand;
  gboolean shows_answer;
  /* One card says that the deck is missing, and then the game goes on without. */
  gboolean has_apologised;
};

G_DEFINE_FINAL_TYPE (YutDealer, yut_dealer, G_TYPE_OBJECT)

enum
{
  PROP_DEALT = 1,
  PROP_FRONT,
  PROP_HIDES_ANSWER,
  PROP_ANSWER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static YutNotes
get_notes (const YutDealer *self)
{
  return *yut_record_get_notes (yut_game_get_record (self->game));
}

/* NULL unless it can be read. */
static YutDeck *
find_deck (const YutDealer *self)
{
  YutDeck *deck = yut_decks_find (self->decks, yut_game_get_setup (self->game)->deck);

  return deck != NULL && yut_deck_get_problem (deck) == NULL ? deck : NULL;
}

static char *
dup_side (YutDealer *self, gboolean is_back)
{
  YutDeck *deck = yut_dealer_has_dealt (self) ? find_deck (self) : NULL;
  g_autoptr (GArray) cards = deck != NULL ? yut_deck_dup_cards (deck) : NULL;
  const YutCard *card;

  if (cards == NULL)
    return yut_dealer_has_dealt (self) && !is_back ? g_strdup (
               _ ("This game’s deck is missing or can’t be read, so it goes on without cards."))
                                                   : NULL;

  /* The deck may have been edited since. */
  card = &g_array_index (cards, YutCard, (get_notes (self).card - 1) % cards->len);
  return g_strdup (is_back ? card->back : card->front);
}

static gboolean
hides_answer (YutDealer *self)
{
  g_autofree char *back = dup_side (self, TRUE);

  return back != NULL && !self->shows_answer;
}

static void
publish (YutDealer *self)
{
  if (!yut_dealer_has_dealt (self))
    self->shows_answer = FALSE;
  YUT_NOTIFY_CHANGES (self, PROP_FRONT, PROP_ANSWER, PROP_HIDES_ANSWER, PROP_DEALT);
}

static void
played_cb (YutDealer *self)
{
  YutNotes notes = get_notes (self);
  YutDeck *deck;

  if (!yut_record_earns_card (yut_game_get_record (self->game)))
    return;

  deck = find_deck (self);
  if (deck == NULL && self->has_apologised)
    return;

  self->has_apologised = deck == NULL;
  notes.card = 1 + (deck != NULL ? yut_deck_draw (deck, self->settings, self->rand) : 0);
  yut_game_set_notes (self->game, &notes);
}

static void
yut_dealer_finalize (GObject *object)
{
  YutDealer *self = YUT_DEALER (object);

  g_object_unref (self->decks);
  g_object_unref (self->settings);
  g_clear_object (&self->game);
  g_rand_free (self->rand);

  G_OBJECT_CLASS (yut_dealer_parent_class)->finalize (object);
}

static void
yut_dealer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutDealer *self = YUT_DEALER (object);

  switch (id)
    {
    case PROP_DEALT:
      g_value_set_boolean (value, yut_dealer_has_dealt (self));
      break;
    case PROP_FRONT:
      g_value_take_string (value, dup_side (self, FALSE));
      break;
    case PROP_HIDES_ANSWER:
      g_value_set_boolean (value, hides_answer (self));
      break;
    case PROP_ANSWER:
      g_value_take_string (value, self->shows_answer ? dup_side (self, TRUE) : NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_dealer_class_init (YutDealerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_dealer_finalize;
  object_class->get_property = yut_dealer_get_property;

  properties[PROP_DEALT] = g_param_spec_boolean ("dealt", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_FRONT] = g_param_spec_string ("front", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_HIDES_ANSWER] =
      g_param_spec_boolean ("hides-answer", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_ANSWER] = g_param_spec_string ("answer", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_dealer_init (YutDealer *self)
{
  self->rand = g_rand_new_with_seed (0);
}

YutDealer *
yut_dealer_new (YutDecks *decks, GSettings *settings)
{
  YutDealer *self = g_object_new (YUT_TYPE_DEALER, NULL);

  self->decks = g_object_ref (decks);
  self->settings = g_object_ref (settings);

  return self;
}

void
yut_dealer_set_game (YutDealer *self, YutGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  self->has_apologised = FALSE;
  publish (self);
  if (game == NULL)
    return;

  self->game = g_object_ref (game);
  g_rand_set_seed (self->rand, (guint32) yut_record_get_seed (yut_game_get_record (game)));
  g_signal_connect_object (game, "played", G_CALLBACK (played_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "settled", G_CALLBACK (publish), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  publish (self);
}

gboolean
yut_dealer_has_dealt (YutDealer *self)
{
  return self->game != NULL && yut_game_get_awaits (self->game) == YUT_AWAITS_CARD
         && get_notes (self).card > 0;
}

void
yut_dealer_show_answer (YutDealer *self)
{
  self->shows_answer = TRUE;
  publish (self);
}

void
yut_dealer_put_away (YutDealer *self, gboolean is_done)
{
  YutNotes notes;
  guint side;

  if (!yut_dealer_has_dealt (self))
    return;

  notes = get_notes (self);
  side = yut_position_side (&yut_record_get_last_event (yut_game_get_record (self->game))->before);
  notes.card = 0;
  notes.cards_done[side] +=
      is_done && find_deck (self) != NULL && notes.cards_done[side] < YUT_MAX_WINS;
  yut_game_set_notes (self->game, &notes);
}
