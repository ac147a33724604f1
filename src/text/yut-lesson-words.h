/* What a lesson says about an answer. The caller owns each result. */

#pragma once

#include "yut-lessons.h"

/* Why an answer was wrong; NULL for a mistake that is all zero. */
char *yut_lesson_words_mistake (const YutMistake *mistake, const YutRules *rules);

/* What to say once @step is solved. */
char *yut_lesson_words_praise (const YutStep *step);

/* A point's traditional name, and where it is. */
char *yut_lesson_words_point (YutPoint point, const YutRules *rules);
char *yut_lesson_words_flat_sides (YutSticks sticks);

/* Which side of @stick is up. */
char *yut_lesson_words_stick (YutSticks sticks, guint stick, const YutRules *rules);

/* @stars is from 1 to 3. */
char *yut_lesson_words_stars (guint stars);
char *yut_lesson_words_steps_left (guint n_steps);

/* What to say to someone who has just finished @part, and what they can do now. */
const char *yut_lesson_words_part_done (YutPart part);
const char *yut_lesson_words_part_outlook (YutPart part);
