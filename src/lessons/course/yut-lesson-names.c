#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
      .id = "names",
      .home = "board",
      .kind = YUT_STEP_POINTS,
      .text = N_ (
          "You don’t need the names to play, and they vary by region. The first five are named after the throws that reach them."),
      .task = N_ ("Press any three spaces to see their names."),
      .success = N_ ("Press as many more as you like."),
      .position = "y,y,y,y/y,y,y,y 1 - 1",
  },
};

const YutLessonInfo yut_lesson_names = {
  .id = "names",
  .title = N_ ("The Spaces’ Names"),
  .summary = N_ ("What Koreans call each space"),
  .recap = N_ ("The first five spaces are named after the throws. The centre is Bang."),
  .part = YUT_PART_EXTRAS,
  YUT_STEPS (steps),
};
