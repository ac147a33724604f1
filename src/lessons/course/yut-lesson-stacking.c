#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
    .id = "make",
    .kind = YUT_STEP_PLAY,
    .when = "stacking=always",
    .text = N_ ("Land on your own piece, and the two become a stack."),
    .task = N_ ("Throw, then make a stack."),
    .hint = N_ ("One of your pieces is exactly 2 steps behind the other."),
    .success = N_ ("From now on they move together."),
    .position = "y,y,7,9/y,y,y,y 1 - 1",
    .throws = "gae",
    .goals = { "y,y,9+9/y,y,y,y" },
    .mistakes = {
{ .position = "y,y,7,11/y,y,y,y", .explanation = N_ ("That moved your front piece away. The one behind has to catch up.") },
},
  },
  {
    .id = "hitch",
    .kind = YUT_STEP_PLAY,
    .home = "nyout",
    .when = "stacking=optional",
    .text = N_ ("Land on your own piece, and you can choose: hitch them into a stack, or stay apart."),
    .task = N_ ("Throw, then make a stack."),
    .hint = N_ ("One of your pieces is exactly 2 steps behind the other."),
    .success = N_ ("From now on they move together."),
    .position = "y,y,7,9/y,y,y,y 1 - 1",
    .throws = "gae",
    .goals = { "y,y,9+9/y,y,y,y" },
    .mistakes = {
{ .position = "y,y,7,11/y,y,y,y", .explanation = N_ ("That moved your front piece away. The one behind has to catch up.") },
},
  },
  {
    .id = "gain",
    .kind = YUT_STEP_PLAY,
    .is_guided = TRUE,
    .text = N_ ("One throw moves the whole stack."),
    .task = N_ ("Throw, then move your stack."),
    .success = N_ ("Two pieces moved for the price of one."),
    .position = "y,y,6+6/y,y,y,y 1 - 1",
    .throws = "geol",
    .goals = { "y,y,9+9/y,y,y,y" },
  },
  {
    .id = "risk",
    .kind = YUT_STEP_PLAY,
    .is_guided = TRUE,
    .text = N_ ("There’s a catch: a stack gets captured all at once."),
    .task = N_ ("Throw, then capture Blue’s stack."),
    .success = N_ ("All three have to start again. That could happen to your stack too!"),
    .position = "y,y,y,11/y,13+13+13 1 - 1",
    .throws = "gae",
    .goals = { "y,y,y,13/y,y,y,y" },
  },
};

const YutLessonInfo yut_lesson_stacking = {
  .id = "stacking",
  .title = N_ ("Stacking"),
  .summary = N_ ("Travel together"),
  .recap = N_ ("A stack moves together, and gets captured together."),
  YUT_STEPS (steps),
};
