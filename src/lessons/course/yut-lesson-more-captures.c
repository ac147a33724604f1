#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutChoice only_one_choices[] = {
  { .label = N_ ("None"),
    .explanation = N_ ("Yut always earns a throw, whether it captures or not.") },
  { .label = N_ ("One") },
  { .label = N_ ("Two"),
    .explanation =
        N_ ("Some families do give two. Under Classic, the Yut and its capture don’t add up.") },
  { .label = NULL },
};

static const YutStep steps[] = {
  {
    .id = "stack",
    .home = "capturing",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("One piece can capture a stack of any size."),
    .task = N_ ("You threw Gae. Capture as many pieces as you can."),
    .hint = N_ ("Blue’s piece marked 2 is a stack."),
    .success = N_ ("Both pieces go back, and start again one by one."),
    .position = "y,y,6,11/y,8,13+13 1 gae 0",
    .goals = { "y,y,6,13/y,y,y,8 1 - 1" },
    .mistakes = {
      { .position = "y,y,8,11/y,y,13+13 1 - 1", .explanation = N_ ("That captured one piece, and let a stack of two go.") },
      { .position = "y,2,6,11/y,8,13+13 2 - 1", .explanation = N_ ("A new piece doesn’t get as far as Blue.") },
    },
  },
  {
    .id = "extra-throw",
    .home = "capturing",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("After a capture you throw again. With luck, one capture leads to the next."),
    .task = N_ ("Throw and capture, and then do it again."),
    .hint = N_ ("Use the same piece both times."),
    .success = N_ ("Two captures in one turn, and it is still your throw."),
    .position = "y,y,y,7/y,y,9,12 1 - 1",
    .throws = "gae geol",
    .goals = { "y,y,y,9/y,y,y,12 1 - 1", "y,y,y,12/y,y,y,y 1 - 1" },
    .mistakes = {
      { .position = "y,y,2,7/y,y,9,12 2 - 1", .explanation = N_ ("A new piece doesn’t get as far as Blue.") },
      { .position = "y,y,3,9/y,y,y,12 2 - 1", .explanation = N_ ("A new piece doesn’t get as far as Blue.") },
    },
  },
  {
    .id = "only-one",
    .home = "capturing",
    .kind = YUT_STEP_QUIZ,
    .text = N_ ("Yut earns a throw, and so does a capture. Families differ on what happens when one move does both."),
    .task = N_ ("Red captures Blue with Yut. Under the Classic rules, how many extra throws does Red get?"),
    .hint = N_ ("The Yut earns one throw, and the capture adds nothing to it."),
    .success = N_ ("Under Classic, a move never earns more than one throw."),
    .position = "y,y,y,7/y,y,y,11 1 yut 1",
    .choices = only_one_choices,
    .answer = 1,
  },
  {
    .id = "safely",
    .home = "stacking",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("A stack is safest where no other side is close behind it."),
    .task = N_ ("You threw Gae. Make the stack that Blue can’t easily reach."),
    .hint = N_ ("Blue is near the start. Look at your pieces on the far side of the board."),
    .success = N_ ("Blue is far behind that stack."),
    .position = "2,4,12,14/y,y,y,1 1 gae 0",
    .goals = { "2,4,14+14/y,y,y,1 2 - 1" },
    .mistakes = {
      { .position = "4+4,12,14/y,y,y,1 2 - 1", .explanation = N_ ("That stack stands three steps ahead of Blue, who would capture it with Geol.") },
      { .position = "2,6,12,14/y,y,y,1 2 - 1", .explanation = N_ ("That piece moved on to an empty space, so there is no stack.") },
      { .position = "2,4,12,16/y,y,y,1 2 - 1", .explanation = N_ ("That moved the front piece away. The one behind has to catch up with it.") },
    },
  },
};

const YutLessonInfo yut_lesson_more_captures = {
  .id = "more-captures",
  .title = N_ ("More Captures"),
  .summary = N_ ("Whole stacks, and one capture after another"),
  .recap = N_ ("One piece can capture a whole stack, so stack where nobody is close behind."),
  .part = YUT_PART_EXTRAS,
  YUT_STEPS (steps),
};
