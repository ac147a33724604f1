/* Words for a practice question. The caller owns a result unless it is const. */

#pragma once

#include "yut-question.h"

char *yut_question_words_ask (const YutQuestion *question);

/* The house rules that bear on the answer, one a line; or NULL. */
char *yut_question_words_house_rules (const YutQuestion *question);

/* How to answer, where no button does; or NULL. */
const char *yut_question_words_how (const YutQuestion *question);

/* How the sticks lie or which point is ringed, for someone who cannot see it; or NULL. */
char *yut_question_words_picture (const YutQuestion *question);
char *yut_question_words_choice (const YutQuestion *question, guint index);

/* The right answer alone. */
char *yut_question_words_answer (const YutQuestion *question);

/* Why @answer is right, or what went wrong and what is right. It gives no verdict of its own.
 * For the best move it searches, so call it off the main thread. */
char *yut_question_words_explain (const YutQuestion *question, guint answer);

const char *yut_skill_words (YutSkill skill);
const char *yut_topic_words (YutTopic topic, const YutRules *rules);
