/* What the coach says, in the language in force. The caller owns a result unless it is const. */

#pragma once

#include "yut-analysis.h"

char *yut_coach_words_chances (const YutChances *chances,
                               const YutPosition *position,
                               const YutSetup *setup);

/* What to know of the chances at @position, or NULL if they are simply those of winning. */
char *yut_coach_words_caveat (const YutPosition *position, const YutRules *rules);

/* For rules under which the chances are only rough. */
const char *yut_coach_words_rough (void);

/* NULL for a good move. */
const char *yut_coach_words_grade (YutGrade grade);

/* What each part of a side's account did to its chance of winning. */
char *yut_coach_words_luck (double change);
char *yut_coach_words_own_moves (double change);
char *yut_coach_words_other_moves (double change);
