#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram together = {
  .description = N_ ("A stack of two moves three steps with one throw."),
  .position = "y,y,6+6/y,y,y,y 1 geol 0",
  .after = "y,y,9+9/y,y,y,y 2 - 1",
};

static const YutStep steps[] = {
  {
    .id = "make",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Joining up"),
    .text = N_ ("A piece that stops on one of yours joins it, in a stack."),
    .task = N_ ("You threw Gae. Make a stack."),
    .hint = N_ ("One of your pieces is exactly two steps behind the other."),
    .success = N_ ("They now move as one."),
    .position = "y,y,7,9/y,y,y,y 1 gae 0",
    .goals = { "y,y,9+9/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,7,11/y,y,y,y 2 - 1", .explanation = N_ ("That moved the front piece away. The one behind has to catch up with it.") },
      { .position = "y,2,7,9/y,y,y,y 2 - 1", .explanation = N_ ("The new piece stopped on an empty point, so it is alone.") },
    },
  },
  {
    .id = "gain",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Two for one throw"),
    .text = N_ ("One throw moves a whole stack."),
    .task = N_ ("You threw Geol. Bring home as many as you can."),
    .hint = N_ ("The piece marked 2 is a stack of two."),
    .success = N_ ("Two pieces are home."),
    .position = "y,18+18,19/y,y,y,y 1 geol 0",
    .goals = { "y,19,h,h/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,18+18,h/y,y,y,y 2 - 1", .explanation = N_ ("That brought one piece home. The same throw could bring two.") },
      { .position = "3,18+18,19/y,y,y,y 2 - 1", .explanation = N_ ("That brought on a new piece, and nothing came home.") },
    },
  },
};

const YutLessonInfo yut_lesson_stacking = {
  .id = "stacking",
  .title = N_ ("Stacking"),
  .summary = N_ ("Travel together"),
  .recap = N_ ("Your pieces on one point move as one."),
  .picture = &together,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
