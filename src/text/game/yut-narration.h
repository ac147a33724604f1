/* What has happened in a game, in whole sentences. The caller owns each result. */

#pragma once

#include "yut-record.h"

/* The event that brought the game to @n_events. Only speech says where a move began and ended. */
char *yut_narrate_place (const YutRecord *record, guint n_events, gboolean is_spoken);

/* In full, the events from @first up to, but without, @end. */
char *yut_narrate_events (const YutRecord *record, guint first, guint end);

/* The same as they happen. A person knows what they did, so only what came of it is told. */
char *yut_narrate_aloud (const YutRecord *record, guint first, guint end);

/* “You win!” if the only person at the table won without a partner. It tells of a match that this
 * game decided, too. The game must be over. */
char *yut_narrate_winner (const YutRecord *record);
