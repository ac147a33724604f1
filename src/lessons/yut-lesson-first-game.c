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
      .title = N_ ("You know the game"),
      .text = N_ (
          "A full game is just the same, with four pieces each. Play one now, or go on to other ways of playing."),
      .diagrams = { &in_play },
  },
};

const YutLessonInfo yut_lesson_first_game = {
  .id = "first-game",
  .title = N_ ("A First Game"),
  .summary = N_ ("A short game against a gentle opponent"),
  .picture = &in_play,
  .part = YUT_PART_BASICS,
  .offer = "classic",
  YUT_STEPS (steps),
};
