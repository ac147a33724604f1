#include "yut-commentary.h"

#include <glib/gi18n.h>

#include "yut-coach-words.h"
#include "yut-narration.h"
#include "yut-position-words.h"
#include "yut-prompt-words.h"
#include "yut-sentence.h"
#include "yut-wish-words.h"
#include "yut-words.h"

struct _YutCommentary
{
  GObject parent_instance;

  YutReferee *referee;
  YutGame *game;
  /* How many of the record's events. */
  guint n_told;
  /* A set of strings. */
  GHashTable *told_tips;
  gboolean owes_prompt;
  gboolean has_answered_key;
};

G_DEFINE_FINAL_TYPE (YutCommentary, yut_commentary, G_TYPE_OBJECT)

enum
{
  SAID,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
say (YutCommentary *self, const char *text)
{
  g_autoptr (GString) sentences = g_string_new (NULL);

  yut_sentences_append (sentences, text);
  if (sentences->len == 0)
    return;

  self->has_answered_key = TRUE;
  g_signal_emit (self, signals[SAID], 0, sentences->str);
}

static void
say_and_free (YutCommentary *self, char *text)
{
  say (self, text);
  g_free (text);
}

static gboolean
is_task (const YutCommentary *self)
{
  return yut_referee_is_scripted (self->referee);
}

static gboolean
is_over (const YutCommentary *self)
{
  return yut_record_get_phase (yut_game_get_record (self->game)) == YUT_PHASE_OVER;
}

static void
tell_events (YutCommentary *self)
{
  const YutRecord *record = yut_game_get_record (self->game);
  guint first = self->n_told;

  self->n_told = yut_record_get_length (record);
  say_and_free (self, yut_narrate_aloud (record, first, self->n_told));
}

static void
tell_tip (YutCommentary *self)
{
  YutTips *tips = yut_referee_get_tips (self->referee);
  const char *tip = tips != NULL ? yut_tips_get_text (tips) : NULL;

  if (tip != NULL && g_hash_table_add (self->told_tips, g_strdup (tip)))
    say (self, tip);
}

/* Returns whether a card is lit. */
static gboolean
tell_offer (YutCommentary *self)
{
  YutMoveSelection *selection = yut_game_get_selection (self->game);
  int lit = yut_move_selection_get_lit (selection);

  if (lit >= 0)
    say_and_free (self, yut_move_card_dup_spoken (yut_move_selection_get_card (selection, lit)));

  return lit >= 0;
}

static void
tell_risk (YutCommentary *self, GParamSpec *pspec, YutCoach *coach)
{
  YutMoveSelection *selection = yut_game_get_selection (self->game);
  g_autofree char *risk = NULL;

  if (yut_coach_get_risks (coach) != NULL && yut_move_selection_get_lit (selection) >= 0)
    g_object_get (yut_move_selection_get_card (selection, yut_move_selection_get_lit (selection)),
                  "risk", &risk, NULL);
  say (self, risk);
}

/* A person who @has_just_thrown knows whose turn it is. */
static void
tell_what_is_due (YutCommentary *self, gboolean has_just_thrown)
{
  const YutPosition *position = yut_game_get_position (self->game);
  const YutWishes *wishes = yut_referee_get_wishes (self->referee);
  guint n_moves = yut_move_selection_get_moves (yut_game_get_selection (self->game))->length;

  if (n_moves == 0 || !has_just_thrown)
    say_and_free (self, yut_narrate_prompt (yut_game_get_record (self->game)));
  if (wishes->length > 0)
    say_and_free (self, yut_wish_words (&wishes->wishes[0]));
  if (n_moves > 0 && yut_position_count_held (position) > 1)
    say_and_free (self, yut_position_words_held (position));
  if (n_moves > 1)
    say_and_free (self, g_strdup_printf (ngettext ("%u move", "%u moves", n_moves), n_moves));
  tell_offer (self);
}

/* A throw waits until it has landed, except in a task, whose verdict comes at once. So does the
 * winning move, or the ending would cut it off. */
static void
played_cb (YutCommentary *self, const YutEvent *event)
{
  self->has_answered_key = TRUE;
  self->owes_prompt = TRUE;
  if ((event->kind == YUT_EVENT_MOVE && !yut_event_wins (event)) || is_task (self))
    tell_events (self);
}

static void
jumped_cb (YutCommentary *self)
{
  guint length = yut_record_get_length (yut_game_get_record (self->game));

  say (self, length < self->n_told ? _ ("Undone.") : _ ("Redone."));
  self->n_told = length;
  self->owes_prompt = TRUE;
}

static void
settled_cb (YutCommentary *self)
{
  const YutRecord *record = yut_game_get_record (self->game);
  YutAwaits awaits = yut_game_get_awaits (self->game);
  gboolean has_just_thrown = self->n_told < yut_record_get_length (record)
                             && yut_record_get_last_event (record)->kind == YUT_EVENT_THROW;

  /* A card from the deck speaks for itself, and what is due waits for it. */
  if (!self->owes_prompt || awaits == YUT_AWAITS_CARD)
    return;

  self->owes_prompt = FALSE;
  /* The ending tells of the winning move, since it would cut anything else off. */
  if (is_over (self) && yut_referee_get_kind (self->referee) == YUT_REFEREE_GAME)
    self->n_told = yut_record_get_length (record);
  tell_events (self);
  tell_tip (self);

  /* The computer's steps speak for themselves, and so does the card or verdict at the end. */
  if (awaits != YUT_AWAITS_COMPUTER && awaits != YUT_AWAITS_NOTHING)
    tell_what_is_due (self, has_just_thrown);
}

/* Moves that are newly on offer are told when the game settles. */
static void
lit_cb (YutCommentary *self)
{
  if (!self->owes_prompt)
    tell_offer (self);
}

static void
lit_result_cb (YutCommentary *self)
{
  int result;

  g_object_get (self->game, "lit-result", &result, NULL);
  if (result >= 0)
    say (self, yut_words_throw (result));
}

static void
refused_cb (YutCommentary *self, YutRefusal refusal)
{
  say (self, yut_refusal_words (refusal, &yut_game_get_setup (self->game)->rules));
}

static void
advice_cb (YutCommentary *self)
{
  g_autofree char *advice = yut_referee_dup_advice (self->referee);

  if (advice == NULL)
    return;

  say (self, advice);
}

static void
yut_commentary_finalize (GObject *object)
{
  YutCommentary *self = YUT_COMMENTARY (object);

  g_object_unref (self->referee);
  g_hash_table_unref (self->told_tips);

  G_OBJECT_CLASS (yut_commentary_parent_class)->finalize (object);
}

static void
yut_commentary_class_init (YutCommentaryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_commentary_finalize;

  signals[SAID] = g_signal_new ("said", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
yut_commentary_init (YutCommentary *self)
{
  self->told_tips = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
listen_to (YutCommentary *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

YutCommentary *
yut_commentary_new (YutReferee *referee)
{
  YutCommentary *self = g_object_new (YUT_TYPE_COMMENTARY, NULL);

  self->referee = g_object_ref (referee);
  self->game = yut_referee_get_game (referee);
  self->n_told = yut_record_get_length (yut_game_get_record (self->game));

  listen_to (self, self->game, "played", G_CALLBACK (played_cb));
  listen_to (self, self->game, "jumped", G_CALLBACK (jumped_cb));
  listen_to (self, self->game, "settled", G_CALLBACK (settled_cb));
  listen_to (self, self->game, "refused", G_CALLBACK (refused_cb));
  listen_to (self, yut_game_get_selection (self->game), "notify::lit", G_CALLBACK (lit_cb));
  listen_to (self, self->game, "notify::lit-result", G_CALLBACK (lit_result_cb));
  listen_to (self, referee, "notify::advice", G_CALLBACK (advice_cb));
  if (yut_referee_get_coach (referee) != NULL)
    listen_to (self, yut_referee_get_coach (referee), "notify::risks", G_CALLBACK (tell_risk));

  return self;
}

void
yut_commentary_introduce (YutCommentary *self)
{
  if (is_over (self))
    return;

  tell_what_is_due (self, FALSE);
  say (self, yut_game_get_setup (self->game)->real_sticks
                 ? _ ("The keys 1 to 5 enter Do to Mo, B is Back-do, and N is a Nak.")
                 : _ ("Space throws."));
  say (self, yut_position_words_keys ());
}

void
yut_commentary_read_position (YutCommentary *self)
{
  const YutRecord *record = yut_game_get_record (self->game);
  const YutSetup *setup = yut_record_get_setup (record);
  YutCoach *coach = yut_referee_get_coach (self->referee);
  const YutChances *chances;

  /* The end of an animation would cut it off, and would say what is due before it. */
  if (yut_game_is_showing (self->game))
    {
      tell_events (self);
      self->owes_prompt = FALSE;
      yut_game_hurry (self->game);
    }

  say_and_free (self, yut_position_words_all (yut_record_get_position (record), setup));
  if (yut_game_get_awaits (self->game) != YUT_AWAITS_NOTHING || is_over (self))
    say_and_free (self, yut_narrate_prompt (yut_game_get_record (self->game)));
  say_and_free (self, yut_narrate_standings (yut_game_get_standings (self->game), setup));

  chances = coach != NULL ? yut_coach_get_chances (coach) : NULL;
  if (chances != NULL)
    say_and_free (self, yut_coach_words_chances (chances, yut_record_get_position (record), setup));
}

void
yut_commentary_begin_key (YutCommentary *self)
{
  /* A key that ends an animation has done something. */
  self->has_answered_key = yut_game_is_showing (self->game);
}

void
yut_commentary_end_key (YutCommentary *self)
{
  YutAwaits awaits = yut_game_get_awaits (self->game);

  if (self->has_answered_key || tell_offer (self))
    return;

  if (awaits == YUT_AWAITS_THROW || awaits == YUT_AWAITS_RESULT)
    refused_cb (self, yut_awaits_remind (awaits));
  else if (awaits == YUT_AWAITS_NOTHING && !is_over (self))
    say (self, _ ("There’s nothing more to play in this step."));
  else
    say_and_free (self, yut_narrate_prompt (yut_game_get_record (self->game)));
}
