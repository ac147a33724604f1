/* Tells a game to someone who does not see it: each thing once, when it happens.
 *
 * Signal: “said” (const char *), with whole sentences.
 */

#pragma once

#include "yut-referee.h"

#define YUT_TYPE_COMMENTARY (yut_commentary_get_type ())
G_DECLARE_FINAL_TYPE (YutCommentary, yut_commentary, YUT, COMMENTARY, GObject)

YutCommentary *yut_commentary_new (YutReferee *referee);

/* For a player who has just come to the game: what is due, and the keys. */
void yut_commentary_introduce (YutCommentary *self);
void yut_commentary_read_position (YutCommentary *self);

/* Around a key press. If that did nothing and said nothing, the second says what is due. */
void yut_commentary_begin_key (YutCommentary *self);
void yut_commentary_end_key (YutCommentary *self);
