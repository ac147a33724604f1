#include "yut-refusal-words.h"

#include <glib/gi18n.h>

#include "yut-words.h"

YutRefusal
yut_refusal_for_point (const YutPosition *position, YutPoint point)
{
  guint side = yut_position_side (position);
  int owner;

  if (point == YUT_YARD)
    return position->sides[side].yard == 0 ? YUT_REFUSAL_EMPTY_YARD : YUT_REFUSAL_BACKDO_FROM_YARD;
  if (point == YUT_HOME)
    return YUT_REFUSAL_NO_WAY_HOME;

  owner = yut_position_side_at (position, point);
  if (owner == YUT_NO_SIDE)
    return YUT_REFUSAL_OUT_OF_REACH;

  return owner == (int) side ? YUT_REFUSAL_OVERSHOOTS : YUT_REFUSAL_NOT_YOURS;
}

const char *
yut_refusal_words (YutRefusal refusal, const YutRules *rules)
{
  gboolean horses = yut_words_say_horses (rules);

  switch (refusal)
    {
    case YUT_REFUSAL_THROW_FIRST:
      return _ ("Throw the sticks first.");
    case YUT_REFUSAL_ENTER_FIRST:
      return _ ("Throw your own sticks, and press the result.");
    case YUT_REFUSAL_MOVE_FIRST:
      return _ ("Move first. Press a card, or Enter.");
    case YUT_REFUSAL_OVERSHOOTS:
      return horses ? _ ("This horse would overshoot the finish. It needs a smaller throw.")
                    : _ ("This piece would overshoot the finish. It needs a smaller throw.");
    case YUT_REFUSAL_EMPTY_YARD:
      return _ ("You have nothing waiting to come on.");
    case YUT_REFUSAL_BACKDO_FROM_YARD:
      return rules->empty_back == YUT_EMPTY_BACK_LOST
                 ? _ ("Back-do only moves what is already on the board.")
                 : _ ("Back-do brings a new one on only when you have nothing on the board.");
    case YUT_REFUSAL_NOT_YOURS:
      return _ ("That belongs to another side, and you can’t reach it now.");
    case YUT_REFUSAL_OUT_OF_REACH:
      return _ ("Nothing of yours can stop there with what you have thrown.");
    case YUT_REFUSAL_NO_WAY_HOME:
      return _ ("Nothing of yours can get home with what you have thrown.");
    case YUT_REFUSAL_NOT_A_RING:
      return _ ("It can’t stop there. Drop it on one of its rings.");
    case YUT_REFUSAL_SEVERAL:
      return _ ("Which move? Press its number.");
    case YUT_REFUSAL_NONE:
      break;
    }

  return NULL;
}
