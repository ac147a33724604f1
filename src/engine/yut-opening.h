/* Throwing for who starts: each seat throws once, and those level at the top throw again. */

#pragma once

#include "yut-sticks.h"

typedef struct
{
  /* Sets of seats, one bit each. */
  guint8 waiting;
  guint8 leaders;
  YutThrow best;
} YutOpening;

YutOpening yut_opening_start (guint n_seats);
gboolean yut_opening_is_decided (YutOpening opening);

/* The seat to throw next or, once it is decided, to start. */
guint yut_opening_seat (YutOpening opening);
YutOpening yut_opening_after_throw (YutOpening opening, YutThrow result);
