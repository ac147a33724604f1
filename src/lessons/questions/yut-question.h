/* Practice questions, which the engine makes and answers under any rules. */

#pragma once

#include "yut-move.h"
#include "yut-topic.h"

#define YUT_MAX_CHOICES 7

typedef enum
{
  YUT_SKILL_STICKS,
  YUT_SKILL_LANDING,
  YUT_SKILL_OUTCOME,
  YUT_SKILL_TURN,
  YUT_SKILL_ORDER,
  YUT_SKILL_DANGER,
  YUT_SKILL_BEST,
  YUT_N_SKILLS,
} YutSkill;

/* What an answer is. */
typedef enum
{
  /* An index below n_choices. */
  YUT_ASKS_CHOICE,
  /* A YutPoint, or YUT_HOME. */
  YUT_ASKS_POINT,
  /* An index into the position's yut_position_list_moves(). */
  YUT_ASKS_MOVE,
} YutAsks;

/* What is asked. A skill can have more than one way to ask. */
typedef enum
{
  /* Which throw is this? The choices are YutThrows. */
  YUT_FORM_STICKS,
  /* Where does the move end? */
  YUT_FORM_LANDING,
  /* What happens there? The choices of this and the next three are YutClaims. */
  YUT_FORM_OUTCOME,
  /* Which ways may the piece go? */
  YUT_FORM_ROUTES,
  /* What follows the throw? */
  YUT_FORM_AFTER_THROW,
  /* Who throws after the move? */
  YUT_FORM_AFTER_MOVE,
  /* Which move comes first, to reach the target? */
  YUT_FORM_ORDER,
  /* Which throws hit the target? The choices are sets of throws, one bit each. */
  YUT_FORM_DANGER,
  YUT_FORM_BEST,
  /* The same, where the learner once chose badly. */
  YUT_FORM_BETTER,
  /* What happens on or beyond a trap or a twin? The choices of these three are YutClaims. */
  YUT_FORM_SPECIAL_POINT,
  /* What does Back-do do with no piece on the board? */
  YUT_FORM_EMPTY_BACK,
  /* Who throws after the move, where one of three sides has finished? */
  YUT_FORM_PLACES,
  YUT_N_FORMS,
} YutForm;

typedef enum
{
  YUT_CLAIM_CAPTURES,
  YUT_CLAIM_STACKS,
  YUT_CLAIM_MAY_STACK,
  YUT_CLAIM_REACHES_SHORTCUT,
  YUT_CLAIM_GETS_HOME,
  YUT_CLAIM_CANNOT_MOVE,
  YUT_CLAIM_JUST_MOVES,

  YUT_CLAIM_MUST_TURN,
  YUT_CLAIM_MUST_GO_STRAIGHT,
  YUT_CLAIM_EITHER_WAY,

  YUT_CLAIM_MOVE_AND_PASS,
  YUT_CLAIM_MOVE_AND_THROW,
  YUT_CLAIM_THROW_FIRST,
  YUT_CLAIM_THROW_IS_LOST,

  YUT_CLAIM_OPPONENT_THROWS,
  YUT_CLAIM_PARTNER_THROWS,
  YUT_CLAIM_THROW_ONCE,
  YUT_CLAIM_THROW_TWICE,

  YUT_CLAIM_IS_TRAPPED,
  YUT_CLAIM_IS_TWINNED,

  /* In the order of YutEmptyBack. */
  YUT_CLAIM_BACKDO_IS_LOST,
  YUT_CLAIM_ENTERS_FIRST,
  YUT_CLAIM_ENTERS_LAST,
  YUT_CLAIM_ENTERS_HOME,

  YUT_CLAIM_SECOND_SIDE_THROWS,
  YUT_CLAIM_THIRD_SIDE_THROWS,
  YUT_CLAIM_GAME_IS_OVER,
  YUT_N_CLAIMS,
} YutClaim;

/* A plain value, which owns nothing. */
typedef struct
{
  YutSkill skill;
  YutTopic topic;
  YutForm form;
  YutAsks asks;
  YutRules rules;
  /* What it is made from. While it is only planned, it has no more than this, a skill and rules. */
  guint32 seed;
  gboolean is_planned;
  /* Side 0 is the learner's. */
  YutPosition position;

  /* Whether the sticks are drawn in place of the board. */
  gboolean shows_sticks;
  YutSticks sticks;
  gboolean is_nak;
  /* A YUT_AT() set of the points to ring while asking. */
  guint32 ringed;

  /* The move from the position that shows the right answer. */
  gboolean has_move;
  YutMove move;

  guint n_choices;
  guint8 choices[YUT_MAX_CHOICES];
  guint answer;

  /* The throw that is asked about, or YUT_N_THROWS. If the position owes it, it is still to fall.
   */
  YutThrow result;
  /* The piece that is asked about, also where it cannot move. */
  YutGroup group;
  /* For order and danger: the point to reach. For order: the second move, which gets there. */
  YutPoint target;
  YutMove follow_up;
  /* For the best move: the learner's chance of winning after each move. */
  float chances[YUT_MAX_MOVES];
} YutQuestion;

const char *yut_skill_get_key (YutSkill skill);
gboolean yut_skill_parse (const char *word, YutSkill *skill, GError **error);
gboolean yut_skill_applies (YutSkill skill, const YutRules *rules);

/* The skill, or the topic, must apply. A question depends on nothing but the arguments, and can be
 * made in any thread. The best move needs a search, so make that one off the main thread. */
YutQuestion yut_question_make (YutSkill skill, const YutRules *rules, guint32 seed);
YutQuestion yut_question_for_topic (YutTopic topic, const YutRules *rules, guint32 seed);

/* These two take no time, and leave the rest to yut_question_complete(). The second is “Find the
 * better move”: a move must be due, the sides are turned so that the mover is side 0, and any move
 * within a point of the best is right. */
YutQuestion yut_question_plan (YutSkill skill, const YutRules *rules, guint32 seed);
YutQuestion yut_question_for_mistake (const YutPosition *position, const YutRules *rules);

/* Makes a planned question, or finds the best move for one that asks for it. In any thread. */
void yut_question_complete (YutQuestion *question);

/* Sets the form, with the skill and the kind of answer that go with it. */
void yut_question_set_form (YutQuestion *question, YutForm form);

gboolean yut_question_is_right (const YutQuestion *question, guint answer);

/* For a question about danger: the opponent's moves with @result. */
void yut_question_list_attacks (const YutQuestion *question, YutThrow result, YutMoveList *list);

/* For a question about the best move: the next best. The answer itself, if it is the only one. */
guint yut_question_find_runner_up (const YutQuestion *question);
