/* Why a press did nothing. */

#pragma once

#include "yut-position.h"

typedef enum
{
  YUT_REFUSAL_NONE,
  YUT_REFUSAL_THROW_FIRST,
  YUT_REFUSAL_ENTER_FIRST,
  YUT_REFUSAL_MOVE_FIRST,
  YUT_REFUSAL_OVERSHOOTS,
  YUT_REFUSAL_EMPTY_YARD,
  YUT_REFUSAL_BACKDO_FROM_YARD,
  YUT_REFUSAL_NOT_YOURS,
  YUT_REFUSAL_OUT_OF_REACH,
  YUT_REFUSAL_NO_WAY_HOME,
  YUT_REFUSAL_NOT_A_RING,
  /* It could mean several moves. */
  YUT_REFUSAL_SEVERAL,
} YutRefusal;

/* For a @point where none of @position's moves begins or ends. */
YutRefusal yut_refusal_for_point (const YutPosition *position, YutPoint point);

/* NULL for none. */
const char *yut_refusal_words (YutRefusal refusal, const YutRules *rules);
