#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram in_play = {
  .description = N_ ("A game in full swing, with pieces of both sides on the board."),
  .position = "y,5+5,18/y,3,27,h 1 - 1",
};

static const YutStep steps[] = {
  {
      .id = "game",
      .kind = YUT_STEP_GAME,
      .title = N_ ("Two pieces each"),
      .text = N_ ("You play Red, with real luck this time."),
      .task = N_ ("Bring both your pieces home before Blue does."),
      .success = N_ ("You have played a whole game of Yutnori."),
      .position = "y,y/y,y 1 - 1",
  },
  {
      .id = "ready",
      .kind = YUT_STEP_DIAGRAMS,
      .title = N_ ("One more thing before a party"),
      .text = N_ (
          "That was Classic, and a full game has four pieces each. Most Koreans add two rules to it, which the next lesson teaches."),
      .diagrams = { &in_play },
  },
};

const YutLessonInfo yut_lesson_first_game = {
  .id = "first-game",
  .title = N_ ("A First Game"),
  .summary = N_ ("A short game against a gentle opponent"),
  .recap = N_ ("That is the Classic game. Next come the rules that most Koreans add."),
  .picture = &in_play,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
