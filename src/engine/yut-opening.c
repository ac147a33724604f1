#include "yut-opening.h"

static int
rank (YutThrow result)
{
  return result == YUT_THROW_NAK ? G_MININT : yut_throw_steps (result);
}

YutOpening
yut_opening_start (guint n_seats)
{
  return (YutOpening){ .waiting = (1U << n_seats) - 1, .best = YUT_THROW_NAK };
}

gboolean
yut_opening_is_decided (YutOpening opening)
{
  return opening.waiting == 0;
}

guint
yut_opening_seat (YutOpening opening)
{
  return g_bit_nth_lsf (yut_opening_is_decided (opening) ? opening.leaders : opening.waiting, -1);
}

YutOpening
yut_opening_after_throw (YutOpening opening, YutThrow result)
{
  guint8 thrower = opening.waiting & -opening.waiting;

  opening.waiting &= ~thrower;
  if (rank (result) > rank (opening.best))
    {
      opening.best = result;
      opening.leaders = thrower;
    }
  else if (result == opening.best)
    opening.leaders |= thrower;

  if (opening.waiting == 0 && (opening.leaders & (opening.leaders - 1)) != 0)
    return (YutOpening){ .waiting = opening.leaders, .best = YUT_THROW_NAK };

  return opening;
}
