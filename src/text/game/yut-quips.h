/* The few words that the computer's players say now and then. */

#pragma once

#include "yut-reaction.h"

/* NULL if nobody speaks after the last event of @record; otherwise @player is who does. */
const char *yut_quip_find (const YutRecord *record, guint *player);
