/* Names for throws, points and players, in the language in force. The caller owns a result unless
 * it is const. */

#pragma once

#include "yut-diagram.h"
#include "yut-setup.h"

/* “Geol” for a sentence; “Geol · 걸” for a heading. */
const char *yut_words_throw (YutThrow result);
const char *yut_words_throw_heading (YutThrow result);
const char *yut_words_throw_meaning (YutThrow result);

/* NULL for Back-do and Nak. */
const char *yut_words_throw_animal (YutThrow result);
char *yut_words_steps (YutThrow result);

/* A count of steps or pieces, up to 5, as it is written before its unit: “2”, or “두”. */
const char *yut_words_count (guint count);

/* The size of a stack, from 2 to 4: “2”, or “두동무니”. */
const char *yut_words_stack (guint size);

/* To one decimal; to two at most; and to none. */
char *yut_words_percent (double share);
char *yut_words_odds (double chance);
char *yut_words_whole_percent (double share);

/* A point's traditional name; where it is; and both together. The last takes yard and home too. */
const char *yut_words_point_name (YutPoint point);
char *yut_words_point_place (YutPoint point, const YutRules *rules);
char *yut_words_point (YutPoint point, const YutRules *rules);
char *yut_words_route (const YutRoute *route);

const char *yut_words_colour (guint side);
char *yut_words_default_name (const YutSetup *setup, guint player);

/* A name that is very long is cut short. */
char *yut_words_player (const YutSetup *setup, guint player);
char *yut_words_players (const YutSetup *setup);

/* The team's name or, for a side of one with no such name, the player's. */
char *yut_words_side (const YutSetup *setup, guint side);
const char *yut_words_player_kind (YutPlayerKind kind);

const char *yut_words_preset (YutPreset preset);
char *yut_words_rules (const YutRules *rules);
gboolean yut_words_say_horses (const YutRules *rules);

/* Of two wordings, the one that calls the pieces what @rules do. */
const char *
yut_words_pick (const YutRules *rules, const char *with_pieces, const char *with_horses);
