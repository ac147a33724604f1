/* What a lesson says about an answer. The caller owns each result. */

#pragma once

#include "yut-lessons.h"

/* Why an answer was wrong; NULL for a mistake that is all zero. */
char *yut_lesson_words_mistake (const YutMistake *mistake);

/* What to say once @step is solved. */
char *yut_lesson_words_praise (const YutStep *step, const YutRules *rules);

/* A point's traditional name, and where it is. */
char *yut_lesson_words_point (YutPoint point, const YutRules *rules);
char *yut_lesson_words_flat_sides (YutSticks sticks);

/* Which side of @stick is up. */
char *yut_lesson_words_stick (YutSticks sticks, guint stick, const YutRules *rules);

/* @stars is from 1 to 3. */
char *yut_lesson_words_stars (guint stars);
char *yut_lesson_words_steps_left (guint n_steps);

/* How @made differs from @wanted, where the step has no words for it. It is not yet translated. */
const char *yut_lesson_words_wrong_move (YutMove made, YutMove wanted);

/* How many are flat and, where one is marked, how that lies. */
char *yut_lesson_words_sticks (YutSticks sticks, const YutRules *rules);

/* For a screen reader, which may have no Korean voice. */
char *yut_lesson_words_phrases (const YutPhrase *phrases);

/* For someone who has passed the check. */
char *yut_lesson_words_ready (const YutRules *rules);
