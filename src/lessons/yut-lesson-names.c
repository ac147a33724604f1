#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram picture = {
  .description = N_ ("Mo takes a new piece to the first corner, which is called Mo too."),
  .position = "y,y,y,y/y,y,y,y 1 mo 1",
  .after = "y,y,y,5/y,y,y,y 1 - 1",
};

static const YutStep steps[] = {
  {
      .id = "names",
      .home = "board",
      .kind = YUT_STEP_POINTS,
      .title = N_ ("Every point has a name"),
      .text = N_ (
          "You do not need the names to play, and they vary by region. The first five are named after the throws that reach them."),
      .task = N_ ("Press any three points to see their names."),
      .success = N_ ("Press as many more as you like."),
      .position = "y,y,y,y/y,y,y,y 1 - 1",
  },
};

const YutLessonInfo yut_lesson_names = {
  .id = "names",
  .title = N_ ("The Points’ Names"),
  .summary = N_ ("What Koreans call each point"),
  .recap = N_ ("The first five points are named after the throws. The centre is Bang."),
  .picture = &picture,
  .part = YUT_PART_EXTRAS,
  YUT_STEPS (steps),
};
