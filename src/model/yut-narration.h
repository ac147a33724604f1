/* What has happened in a game, and what is to be done next, in whole sentences. */

#pragma once

#include "yut-game.h"

typedef enum
{
  /* For someone who sees the board: what the rules did, and what the computer did. */
  YUT_DETAIL_BRIEF,
  /* Every throw, and where every move began and ended. */
  YUT_DETAIL_FULL,
} YutDetail;

/* In full, the event that brought the game to @n_events. */
char *yut_narrate_place (const YutRecord *record, guint n_events);

/* The last thing that a person did, and all since. */
char *yut_narrate_recent (const YutRecord *record, YutDetail detail);

char *yut_narrate_prompt (YutGame *game);
char *yut_narrate_winner (const YutRecord *record);
