#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram lap = {
  .description =
      N_ ("A piece travels once round the edge of the board, and comes back to where it began."),
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  .way = { .kind = YUT_ROUTE_PLAIN },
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
          "Korean families play Yutnori above all at Seollal, the lunar New Year. Each side has four pieces, and races them once round the board."),
      .diagrams = { &lap },
  },
  {
      .id = "win",
      .kind = YUT_STEP_PLAY,
      .title = N_ ("Win your first race"),
      .text = N_ (
          "You play Red, and your last piece has almost finished. Four sticks, thrown like dice, say how far it goes."),
      .task = N_ ("Press the sticks to throw them, then press your piece."),
      .success = N_ ("All four of your pieces have finished and are home. You win!"),
      .position = "19,h,h,h/y,8,h,h 1 - 1",
      .throws = "gae",
      .goals = { "h,h,h,h/y,8,h,h 1 - 0" },
  },
  {
      .id = "goal",
      .kind = YUT_STEP_QUIZ,
      .title = N_ ("What wins?"),
      .text =
          N_ ("Two to four people can play, or whole teams. They take turns to throw and move."),
      .task = N_ ("How is a game won?"),
      .hint = N_ ("Think of how many pieces you had home when you won."),
      .success = N_ ("The first side with every piece home wins, and the game ends at once."),
      .position = "y,7,18,h/y,3,12,h 1 - 1",
      .choices = goal_choices,
      .answer = 1,
  },
};

const YutLessonInfo yut_lesson_race = {
  .id = "race",
  .title = N_ ("The Race"),
  .summary = N_ ("What the game is, and how it is won"),
  .picture = &lap,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
