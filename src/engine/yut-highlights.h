/* What is worth remembering about each side's game, counted from its record. */

#pragma once

#include "yut-record.h"

/* The most remarkable come first. */
typedef enum
{
  /* The most steps by which the winner ever trailed, if that is well beyond any head start. */
  YUT_HIGHLIGHT_COMEBACK,
  /* Pieces sent back. */
  YUT_HIGHLIGHT_CAPTURES,
  /* Moves that ended in a trap, and twins that joined. */
  YUT_HIGHLIGHT_TRAPS,
  YUT_HIGHLIGHT_TWINS,
  /* The most throws in one turn. */
  YUT_HIGHLIGHT_LONGEST_TURN,
  /* The size of the biggest stack made. */
  YUT_HIGHLIGHT_STACK,
  /* Throws of Yut or Mo, apart from those for who starts. */
  YUT_HIGHLIGHT_BIG_THROWS,
  YUT_HIGHLIGHT_SHORTCUTS,
  /* One of the last two is true of every side: the steps that it had left, or that it finished. */
  YUT_HIGHLIGHT_STEPS_LEFT,
  YUT_HIGHLIGHT_WON,
  YUT_N_HIGHLIGHT_KINDS,
} YutHighlightKind;

typedef struct
{
  YutHighlightKind kind;
  /* Steps are those of all the side's pieces, each by its shortest way home. */
  guint amount;
  /* Whether every other side has strictly less. */
  gboolean is_most;
} YutHighlight;

/* Fills in one for each side, of as many different kinds as it can. The game must be over. */
void yut_highlights_choose (const YutRecord *record, YutHighlight highlights[YUT_MAX_SIDES]);
