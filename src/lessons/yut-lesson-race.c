#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram lap = {
  .description =
      N_ ("A piece travels once round the edge of the board, and leaves it by the gold way out."),
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  /* One step beyond the start corner, where the race ends. */
  .way = { .kind = YUT_ROUTE_PLAIN, .steps = YUT_START_CORNER + 1 },
};

static const YutChoice goal_choices[] = {
  { N_ ("Bring one piece home first"),
    N_ ("One is not enough: the race goes on until a side has none left to bring home.") },
  { N_ ("Bring all four pieces home first"), NULL },
  { N_ ("Make the most throws"), N_ ("Throws only move the pieces. Nobody counts them.") },
  { NULL, NULL },
};

static const YutStep steps[] = {
  {
      .id = "new-year",
      .kind = YUT_STEP_DIAGRAMS,
      .title = N_ ("A race for New Year"),
      .text = N_ (
          "Koreans play Yutnori at Seollal, the lunar New Year. Each side races four pieces round the board and out to home."),
      .diagrams = { &lap },
  },
  {
      .id = "goal",
      .kind = YUT_STEP_QUIZ,
      .title = N_ ("What wins?"),
      .text = N_ ("Sides take turns to throw sticks and move."),
      .task = N_ ("How is a game won?"),
      .hint = N_ ("Every piece has to finish the race."),
      .success = N_ ("One piece is not enough: it takes all four."),
      .position = "y,7,18,h/y,3,12,h 1 - 1",
      .choices = goal_choices,
      .answer = 1,
  },
};

const YutLessonInfo yut_lesson_race = {
  .id = "race",
  .title = N_ ("The Race"),
  .summary = N_ ("What the game is, and how it is won"),
  .recap = N_ ("The first side with four pieces home wins."),
  .picture = &lap,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
