#include "yut-quips.h"

#include <glib/gi18n.h>

typedef enum
{
  OCCASION_CAPTURES,
  OCCASION_IS_CAPTURED,
  OCCASION_GETS_HOME,
  N_OCCASIONS,
} Occasion;

/* For the rabbit, the fox, the tiger and the goblin. */
static const char *const quips[][N_OCCASIONS][2] = {
  { { N_ ("Oops, sorry! I hopped on you."), N_ ("Did I do that?") },
    { N_ ("Eek! You’re quick."), N_ ("Back to my burrow I go.") },
    { N_ ("Hop, hop, home!"), N_ ("I made it!") } },
  { { N_ ("I was right behind you."), N_ ("Pardon me, coming through.") },
    { N_ ("Clever! I didn’t see that."), N_ ("You outfoxed me.") },
    { N_ ("Just as I planned."), N_ ("One safe in the den.") } },
  { { N_ ("Pounce!"), N_ ("Roar! You’ll catch up.") },
    { N_ ("Ow, my tail!"), N_ ("Well hunted, friend.") },
    { N_ ("Over the mountain and home."), N_ ("Time for a rice cake.") } },
  { { N_ ("Now you see it, now you don’t!"), N_ ("A tap of my magic club!") },
    { N_ ("Ha! You tricked a goblin."), N_ ("What a move! Again, again!") },
    { N_ ("Poof, and home!"), N_ ("This is more fun than wrestling.") } },
};

const char *
yut_quip_find (const YutRecord *record, guint *player)
{
  const YutSetup *setup = yut_record_get_setup (record);
  YutReaction reaction = yut_reaction_find (record);
  const YutOutcome *outcome = &reaction.event.outcome;
  guint length = yut_record_get_length (record);
  Occasion occasion = outcome->captured > 0 ? OCCASION_CAPTURES : OCCASION_GETS_HOME;

  /* Someone who spoke every time would soon be tiresome. */
  if ((outcome->captured == 0 && !outcome->got_home) || outcome->won || length % 3 == 0)
    return NULL;

  *player = reaction.event.player;
  if (outcome->captured > 0 && setup->kinds[*player] == YUT_PLAYER_PERSON)
    {
      *player = reaction.victim;
      occasion = OCCASION_IS_CAPTURED;
    }
  if (setup->kinds[*player] == YUT_PLAYER_PERSON)
    return NULL;

  return _ (quips[MAX (setup->kinds[*player], YUT_PLAYER_BEGINNER) - YUT_PLAYER_BEGINNER][occasion]
                 [length % 2]);
}
