/* What a move's card says. The caller owns each result. */

#pragma once

#include "yut-event.h"

/* A move among all that are on offer, which it must be told apart from. */
typedef struct
{
  YutEvent event;
  const YutMoveList *others;
  const YutRules *rules;
  /* The learner is being tested, so only the piece and the throw are named. */
  gboolean is_reticent;
} YutOffer;

/* What happens, in two or three words; and a line with the throw and any more. */
char *yut_move_words_title (const YutOffer *offer);
char *yut_move_words_detail (const YutOffer *offer);

/* For a screen reader, as in “1: Capture with Geol, …”. */
char *yut_move_words_spoken (const YutOffer *offer, guint number);
