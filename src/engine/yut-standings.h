/* What a record knows of its sides and a position does not: who plays, who has finished where, and
 * the score. */

#pragma once

#include "yut-record.h"

#define YUT_NO_PLAYER YUT_MAX_PLAYERS

typedef struct
{
  /* With this game counted, once it is over. */
  YutMatch match;
  /* For each side: the member who is playing or will play next, and its place or 0. */
  guint members[YUT_MAX_SIDES];
  guint places[YUT_MAX_SIDES];
  /* Who has the turn after this one. Nobody, until it is known who starts and once the game is
   * over. */
  guint next_player;
} YutStandings;

/* After @n_events of @record. */
YutStandings yut_standings_at (const YutRecord *record, guint n_events);
gboolean yut_standings_equal (const YutStandings *a, const YutStandings *b);
