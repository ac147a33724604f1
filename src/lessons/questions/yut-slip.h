/* The ways in which people misjudge where a move ends. */

#pragma once

#include "yut-move.h"
#include "yut-route.h"

/* Where two slips end on the same point, the earlier is taken to be the cause. */
typedef enum
{
  YUT_SLIP_NONE,
  YUT_SLIP_HOME_TOO_SOON,
  YUT_SLIP_HOME_TOO_LATE,
  YUT_SLIP_WENT_FORWARDS,
  /* Back-do took it from the yard to where other rules would. */
  YUT_SLIP_OTHER_ENTRY,
  YUT_SLIP_MISSED_TURN,
  YUT_SLIP_TURNED_UNASKED,
  YUT_SLIP_TURNED_PASSING,
  /* It left the centre as other rules would have it. */
  YUT_SLIP_OTHER_CENTRE,
  YUT_SLIP_COUNTED_START,
  YUT_SLIP_STOPPED_SHORT,
  YUT_SLIP_WENT_TOO_FAR,
  YUT_SLIP_OFF_THE_WAY,
} YutSlip;

/* Why someone might think that @move ends on @point. */
YutSlip yut_slip_find (YutMove move, const YutRules *rules, YutPoint point);
