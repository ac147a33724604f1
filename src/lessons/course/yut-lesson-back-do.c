#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
    .id = "marked-stick",
    .kind = YUT_STEP_THROW,
    .home = "family",
    .when = "backdo=yes",
    .rules = "+backdo=yes",
    .text = N_ ("One stick has a red mark on its flat side."),
    .task = N_ ("Throw, and look for the mark."),
    .success = N_ ("Only the marked stick is flat: that’s Back-do. Any other stick alone is still Do."),
    .throws = "backdo",
  },
  {
    .id = "back-do",
    .kind = YUT_STEP_PLAY,
    .home = "family",
    .when = "backdo=yes",
    .rules = "+backdo=yes",
    .is_guided = TRUE,
    .text = N_ ("Back-do moves a piece one step back. It can even capture!"),
    .task = N_ ("You need Back-do. Throw!"),
    .success = N_ ("Blue never saw that coming."),
    .position = "y,y,y,8/y,y,y,7 1 - 1",
    .throws = "backdo",
    .goals = { "y,y,y,7/y,y,y,y" },
  },
  {
    .id = "trick",
    .kind = YUT_STEP_PLAY,
    .home = "family",
    .when = "backdo=yes,finish=pass",
    .rules = "+backdo=yes",
    .text = N_ ("Step back from the first space onto Start, and it counts as a whole lap."),
    .task = N_ ("Throw, and make the most of it."),
    .hint = N_ ("One of your pieces is on the first space."),
    .success = N_ ("Now any throw forwards gets that piece home!"),
    .position = "y,y,1,8/y,y,y,y 1 - 1",
    .throws = "backdo",
    .goals = { "y,y,8,20@19/y,y,y,y" },
    .mistakes = {
{ .position = "y,y,1,7/y,y,y,y", .explanation = N_ ("That piece only lost a step. The other one could gain a whole lap.") },
},
  },
  {
    .id = "nothing-to-move",
    .kind = YUT_STEP_PLAY,
    .earlier = "family/back-do",
    .when = "backdo=yes,emptyback=lost",
    .rules = "+backdo=yes",
    .is_guided = TRUE,
    .text = N_ ("What if you have no piece on the board?"),
    .task = N_ ("Throw, and find out."),
    .success = N_ ("There’s nothing to move back, so the throw is lost."),
    .position = "y,y,y,y/y,y,y,3 1 - 1",
    .throws = "backdo",
  },
};

const YutLessonInfo yut_lesson_back_do = {
  .id = "back-do",
  .title = N_ ("Back-do"),
  .summary = N_ ("The marked stick goes backwards"),
  .recap = N_ ("The marked stick alone is Back-do: one step back."),
  .example = "family",
  .picture = "family",
  YUT_STEPS (steps),
};
