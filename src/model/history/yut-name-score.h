/* How the games of one named person have gone. Properties: “name”, and in words “figure”, the wins,
 * and “deeds”. */

#pragma once

#include "yut-people.h"
#include "yut-saved-game.h"

#define YUT_TYPE_NAME_SCORE (yut_name_score_get_type ())
G_DECLARE_FINAL_TYPE (YutNameScore, yut_name_score, YUT, NAME_SCORE, GObject)

/* One for each name in @games, a list of YutSavedGame, with the most wins first. Letter case makes
 * no difference, and the newest game gives the spelling. One of @people counts under the name that
 * they have now. (transfer full) */
GPtrArray *yut_name_scores_count (GPtrArray *games, YutPeople *people);
