#include "yut-call-words.h"

#include <glib/gi18n.h>

#include "yut-hangul.h"
#include "yut-language.h"
#include "yut-sentence.h"
#include "yut-words.h"

typedef struct
{
  const char *shout;
  /* In Hangul, and respelled for an English speaker. */
  const char *hangul;
  const char *respelling;
} Call;

static const Call throws[YUT_N_THROWS] = {
  { N_ ("Back-do!"), "빽도! beck-toh", "beck-toh" },
  { N_ ("Do!"), "도! doh", "doh" },
  { N_ ("Gae!"), "개! geh", "geh" },
  { N_ ("Geol!"), "걸! gull", "gull" },
  { N_ ("Yut!"), "윷이다! yoo-chee-dah", "yoo-chee-dah" },
  { N_ ("Mo!"), "모다! moh-dah", "moh-dah" },
  { N_ ("Nak!"), "낙! nahk", "nahk" },
};

static Call
find_move_call (const YutOutcome *outcome)
{
  if (outcome->place > 0)
    return (Call){ outcome->won          ? NULL
                   : outcome->place == 1 ? N_ ("First!")
                                         : N_ ("Second!"),
                   NULL, NULL };
  if (outcome->trapped > 0)
    /* Translators: a piece has fallen into a trap. */
    return (Call){ N_ ("Splash!"), "퐁당! pong-dahng", "pong-dahng" };
  if (outcome->captured > 0)
    return (Call){ N_ ("Got you!"), "잡았다! jah-baht-tah", "jah-baht-tah" };
  if (outcome->twinned)
    return (Call){ N_ ("Twins!"), NULL, NULL };
  if (outcome->got_home)
    return (Call){ N_ ("Home!"), "났다! naht-tah", "naht-tah" };

  return (Call){ N_ ("Let’s stack!"), "업자! up-jah", "up-jah" };
}

static Call
find_call (const YutReaction *reaction)
{
  if (reaction->kind == YUT_REACTION_QUIET)
    return (Call){ 0 };

  return reaction->event.kind == YUT_EVENT_MOVE ? find_move_call (&reaction->event.outcome)
                                                : throws[reaction->event.result];
}

const char *
yut_call_words_shout (const YutReaction *reaction)
{
  const char *shout = find_call (reaction).shout;

  return shout != NULL ? _ (shout) : NULL;
}

const char *
yut_call_words_korean (const YutReaction *reaction)
{
  Call call = find_call (reaction);

  if (call.hangul == NULL || g_str_equal (yut_language_get (), "ko"))
    return NULL;

  return yut_hangul_can_show (call.hangul) ? call.hangul : call.respelling;
}

static char *
explain_capture (const YutReaction *reaction, const YutSetup *setup)
{
  g_autofree char *hunter = yut_words_player (setup, reaction->event.player);
  g_autofree char *victim = yut_words_side (setup, reaction->event.outcome.victim);
  guint captured = reaction->event.outcome.captured;

  if (captured > 1)
    /* Translators: a player, and how many pieces they captured. */
    return yut_sentence (
        ngettext ("%1$s caught %2$s at once", "%1$s caught %2$s at once", captured), hunter,
        yut_words_count (captured));

  /* Translators: a player, and the side whose piece they captured. */
  return yut_sentence (_ ("%1$s caught %2$s"), hunter, victim);
}

static char *
explain_move (const YutReaction *reaction, const YutSetup *setup)
{
  const YutEvent *event = &reaction->event;
  const YutSide *side = &event->after.sides[yut_position_side (&event->before)];
  guint left = yut_side_count_pieces (side) - side->home;

  if (event->outcome.place > 0)
    return g_strdup (_ ("The others play on"));
  if (event->outcome.trapped > 0)
    return g_strdup (_ ("Trapped! Start all over"));
  if (event->outcome.captured > 0)
    return explain_capture (reaction, setup);
  if (event->outcome.twinned)
    return g_strdup (_ ("One more joins in"));
  if (!event->outcome.got_home)
    return g_strdup (_ ("They move as one now"));

  return g_strdup_printf (ngettext ("%u to go", "%u to go", left), left);
}

static char *
explain_nak (const YutEvent *event, const YutRules *rules)
{
  guint lost = 0;

  if (event->kind == YUT_EVENT_OPENING || !rules->nak_loses_turn)
    return g_strdup (_ ("Off the mat"));

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    lost += event->outcome.dropped[result];

  return lost == 0 ? g_strdup (_ ("The turn is lost"))
                   : g_strdup_printf (
                       ngettext ("%u kept throw is lost", "%u kept throws are lost", lost), lost);
}

static const char *
explain_backdo (const YutEvent *event, const YutRules *rules)
{
  if (event->outcome.dropped[YUT_THROW_BACKDO] > 0)
    return _ ("Nothing to move back");
  if (rules->empty_back == YUT_EMPTY_BACK_LOST
      || event->before.sides[yut_position_side (&event->before)].n_groups > 0)
    return _ ("One step back");
  if (rules->empty_back == YUT_EMPTY_BACK_HOME)
    return _ ("A new piece goes straight home");

  return rules->empty_back == YUT_EMPTY_BACK_DO ? _ ("A new piece goes to the first space")
                                                : _ ("A new piece goes to the last space");
}

/* NULL where the throw's own meaning says it. */
static const char *
explain_wish (const YutWish *wish)
{
  static const char *const meanings[YUT_N_WISH_KINDS] = {
    [YUT_WISH_WIN] = N_ ("That finishes the race!"),
    [YUT_WISH_CAPTURE] = N_ ("That’s a capture!"),
    [YUT_WISH_HOME] = N_ ("That gets one home!"),
    [YUT_WISH_SHORTCUT] = N_ ("Right onto the shortcut!"),
    [YUT_WISH_TRAP] = N_ ("Oh no, the trap!"),
    [YUT_WISH_LOSE_SHORTCUT] = N_ ("There goes the shortcut"),
  };

  return wish->throws != 0 && meanings[wish->kind] != NULL ? _ (meanings[wish->kind]) : NULL;
}

char *
yut_call_words_meaning (const YutReaction *reaction, const YutRules *rules, const YutSetup *setup)
{
  const YutEvent *event = &reaction->event;
  const char *wish = explain_wish (&reaction->wish);
  int steps = yut_throw_steps (event->result);

  if (event->kind == YUT_EVENT_MOVE)
    return explain_move (reaction, setup);
  if (event->result == YUT_THROW_NAK)
    return explain_nak (event, rules);
  if (event->kind == YUT_EVENT_OPENING)
    return g_strdup (_ ("For who starts"));
  if (reaction->streak > 1 && reaction->kind == YUT_REACTION_ROAR)
    return g_strdup_printf (
        ngettext ("%u in a row! Throw again", "%u in a row! Throw again", reaction->streak),
        reaction->streak);
  if (wish != NULL && (reaction->streak == 0 || reaction->wish.kind != YUT_WISH_SHORTCUT))
    return g_strdup (wish);
  if (event->result == YUT_THROW_BACKDO)
    return g_strdup (explain_backdo (event, rules));

  return g_strdup_printf (ngettext ("%d step, and once more", "%d steps, and once more", steps),
                          steps);
}
