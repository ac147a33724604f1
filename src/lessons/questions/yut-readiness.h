/* Are You Ready? Questions that cover each rule in force. A rule that is missed is asked once more
 * at the end, and only a second miss fails. Nothing here searches. */

#pragma once

#include "yut-question.h"

/* Party rules can need more, or leave fewer rules to ask about. */
#define YUT_READINESS_QUESTIONS 12

typedef struct _YutReadiness YutReadiness;

YutReadiness *yut_readiness_new (const YutRules *rules, guint32 seed);
void yut_readiness_free (YutReadiness *self);

/* Lent until the next answer. NULL when the check is finished. */
const YutQuestion *yut_readiness_get_question (const YutReadiness *self);
void yut_readiness_answer (YutReadiness *self, guint answer);

/* How many have been answered; and how many there are, with the second chances so far. */
guint yut_readiness_count_asked (const YutReadiness *self);
guint yut_readiness_count_planned (const YutReadiness *self);

/* FALSE until the check is finished. */
gboolean yut_readiness_has_passed (const YutReadiness *self);

/* The rules that were missed twice, in the order in which they are taught. Returns how many. */
guint yut_readiness_list_missed (const YutReadiness *self, YutTopic topics[YUT_N_TOPICS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (YutReadiness, yut_readiness_free)
