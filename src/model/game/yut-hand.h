/* Throw by Hand: a person holds to wind up, and lets go. Too hard a throw is a Nak.
 *
 * Properties: “due”, while such a throw is awaited; and “winding”.
 */

#pragma once

#include "yut-game.h"

#define YUT_BY_HAND_KEY "throw-by-hand"

/* A strength goes from 0 to 1. From this one on, a throw is too hard. */
#define YUT_TOO_HARD 0.8

#define YUT_TYPE_HAND (yut_hand_get_type ())
G_DECLARE_FINAL_TYPE (YutHand, yut_hand, YUT, HAND, GObject)

YutHand *yut_hand_new (YutGame *game, GSettings *settings);
gboolean yut_hand_is_due (YutHand *self);
gboolean yut_hand_is_winding (YutHand *self);

/* Returns FALSE if no such throw is due. */
gboolean yut_hand_wind_up (YutHand *self);

/* Both do nothing unless it is winding. */
void yut_hand_let_go (YutHand *self, double strength);
void yut_hand_put_down (YutHand *self);

double yut_hand_find_strength (gint64 milliseconds_held);

/* An excused person just presses. Like a face, that stays with the name from game to game. */
gboolean yut_hand_is_excused (GSettings *settings, const YutSetup *setup, guint player);
void
yut_hand_excuse (GSettings *settings, const YutSetup *setup, guint player, gboolean is_excused);
