/* Who stood out in a game, counted from its record. */

#pragma once

#include "yut-record.h"

#define YUT_MAX_AWARDS 3

typedef enum
{
  /* The most steps by which the winners ever trailed, beyond any head start. It goes to the player
   * who made the move that put them ahead for good. */
  YUT_AWARD_COMEBACK,
  /* Pieces sent back. */
  YUT_AWARD_CAPTURES,
  /* Throws of Yut or Mo, apart from those for who starts. */
  YUT_AWARD_BIG_THROWS,
  /* Naks, traps, throws that could not move, and moved pieces that were then captured. */
  YUT_AWARD_BAD_LUCK,
  YUT_AWARD_PIECES_HOME,
  YUT_N_AWARD_KINDS,
} YutAwardKind;

typedef struct
{
  YutAwardKind kind;
  guint player;
  guint amount;
} YutAward;

/* Each goes to a player who has strictly more than any other. The winners' best comes first, and
 * then others are preferred. The game must be over. Returns how many. */
guint yut_awards_choose (const YutRecord *record, YutAward awards[YUT_MAX_AWARDS]);
