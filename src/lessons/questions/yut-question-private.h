/* What the makers of questions share. Only they include this. */

#pragma once

#include "yut-diagram.h"
#include "yut-question.h"

/* Tries to complete @question, which has its topic, form and rules, and for a position the start
 * of the learner's turn. Where that offers no such question, it returns FALSE and spoils it. */
typedef gboolean (*YutPose) (YutQuestion *question, GRand *rand);

gboolean yut_pose_sticks (YutQuestion *question, GRand *rand);
gboolean yut_pose_throw (YutQuestion *question, GRand *rand);
gboolean yut_pose_move (YutQuestion *question, GRand *rand);
gboolean yut_pose_order (YutQuestion *question, GRand *rand);
gboolean yut_pose_danger (YutQuestion *question, GRand *rand);
gboolean yut_pose_best (YutQuestion *question, GRand *rand);
gboolean yut_pose_special_point (YutQuestion *question, GRand *rand);
gboolean yut_pose_empty_back (YutQuestion *question, GRand *rand);
gboolean yut_pose_places (YutQuestion *question, GRand *rand);

/* Adds a choice, unless it is there already. It is the answer if it equals @truth. */
void yut_posing_offer (YutQuestion *question, guint choice, guint truth);
/* Finds the best move, by a deep search, and makes it the answer. */
void yut_posing_rank_moves (YutQuestion *question);
void yut_posing_set_move (YutQuestion *question, YutMove move);

/* @position with @result to move, as the last that is held. It is stuck if nothing can use it. */
YutPosition yut_posing_hold (const YutPosition *position, const YutRules *rules, YutThrow result);

/* Whether @move ends on a trap or a twin point. */
gboolean yut_posing_ends_specially (YutMove move, const YutRules *rules);

/* Whether the mover has a piece whose moves depend on where it came from, which no board shows. */
gboolean yut_posing_hides_a_direction (const YutPosition *position, const YutRules *rules);

/* The YutPositions at which side 0's turns began in one plausible game, shuffled. */
GArray *yut_posing_play_game (const YutRules *rules, guint n_sides, GRand *rand);
