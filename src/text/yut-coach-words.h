/* What the coach says, in the language in force. The caller owns a result unless it is const. */

#pragma once

#include "yut-analysis.h"

char *yut_coach_words_risk (double risk);
char *yut_coach_words_chances (const YutChances *chances, const YutSetup *setup);

/* NULL for a good move. */
const char *yut_coach_words_grade (YutGrade grade);

/* A change in win chance, in points and with its sign. */
char *yut_coach_words_points (double change);

/* Whether the sticks or the choices decided a finished game, from the winner's account. */
const char *yut_coach_words_verdict (const YutAccount *winner);
