/* What has happened in a game, in whole sentences. The caller owns each result. */

#pragma once

#include "yut-record.h"

typedef enum
{
  /* For someone who sees the board: what the rules did, and what the computer did. */
  YUT_DETAIL_BRIEF,
  /* Every throw, and where every move began and ended. */
  YUT_DETAIL_FULL,
} YutDetail;

/* In full, the event that brought the game to @n_events. */
char *yut_narrate_place (const YutRecord *record, guint n_events);

/* In full, the events from @first up to, but without, @end. */
char *yut_narrate_events (const YutRecord *record, guint first, guint end);

/* The last event or, in full, the last thing that a person did and all since. */
char *yut_narrate_recent (const YutRecord *record, YutDetail detail);

/* “You win!” if the only person at the table won without a partner. It tells of a match that this
 * game decided, too. The game must be over. */
char *yut_narrate_winner (const YutRecord *record);
