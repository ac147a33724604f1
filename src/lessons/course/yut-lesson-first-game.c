#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
      .id = "game",
      .kind = YUT_STEP_GAME,
      .text = N_ ("Time for a real game, with two pieces each."),
      .task = N_ ("Get both of yours home before Blue does."),
      .success = N_ ("You won your first game of Yutnori!"),
      .position = "y,y/y,y 1 - 1",
  },
};

const YutLessonInfo yut_lesson_first_game = {
  .id = "first-game",
  .title = N_ ("A First Game"),
  .summary = N_ ("A short game against a gentle opponent"),
  .recap = N_ ("That’s the whole game. A full one just has four pieces each."),
  YUT_STEPS (steps),
};
