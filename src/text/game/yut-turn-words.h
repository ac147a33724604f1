/* A turn as one short line for each throw: what became of it. */

#pragma once

#include "yut-event.h"

typedef enum
{
  YUT_FATE_MOVED,
  /* Thrown for who starts. */
  YUT_FATE_OPENING,
  YUT_FATE_OFF_THE_MAT,
  /* Nothing could move with it, or a Nak took it. */
  YUT_FATE_DROPPED,
  YUT_FATE_HELD,
} YutFate;

/* Of @result, which @event moved, threw or dropped. The caller owns the words. */
char *
yut_turn_words_fate (YutFate fate, YutThrow result, const YutEvent *event, const YutRules *rules);
