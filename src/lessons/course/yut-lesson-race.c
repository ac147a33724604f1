#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
      .id = "new-year",
      .kind = YUT_STEP_RACE,
      .text = N_ (
          "Yutnori is a race. Throw the sticks, move, and get all four of your pieces home first."),
      .task = N_ ("Watch how a game ends."),
      .success = N_ ("Red wins! Now I’ll show you how it’s done."),
      .position = "y,h,h,h/y,h,h,h 1 - 1",
  },
};

const YutLessonInfo yut_lesson_race = {
  .id = "race",
  .title = N_ ("The Race"),
  .summary = N_ ("Half a minute of a real game"),
  YUT_STEPS (steps),
};
