#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutChoice after_mo[] = {
  { .label = N_ ("Move, and end my turn"),
    .explanation = N_ ("That would waste the extra throw that Mo earns.") },
  { .label = N_ ("Move, then throw again") },
  { .label = N_ ("Throw again, then move"),
    .explanation = N_ ("Some families play that way. In your rules, you move first.") },
  { .label = NULL },
};

static const YutChoice after_kept_mo[] = {
  { .label = N_ ("Move, and end my turn"),
    .explanation = N_ ("That would waste the extra throw that Mo earns.") },
  { .label = N_ ("Move, then throw again"),
    .explanation = N_ ("Keep Mo for now. You make all your throws before you move.") },
  { .label = N_ ("Throw again, then move") },
  { .label = NULL },
};

static const YutStep steps[] = {
  {
      .id = "move-first",
      .kind = YUT_STEP_PLAY,
      .when = "banking=no",
      .is_guided = TRUE,
      .text = N_ ("Yut and Mo earn another throw. You move first, and then throw again."),
      .task = N_ ("Throw and move until your turn ends."),
      .success = N_ ("Two throws in one turn!"),
      .position = "y,y,y,y/y,y,y,y 1 - 1",
      .throws = "yut gae",
  },
  {
      .id = "order",
      .kind = YUT_STEP_QUIZ,
      .when = "banking=no",
      .text = N_ ("You threw Mo."),
      .task = N_ ("What do you do now?"),
      .hint = N_ ("You always move before you throw again."),
      .success = N_ ("Mo earns another throw, just like Yut."),
      .choices = after_mo,
      .answer = 1,
  },
  {
      .id = "saving",
      .kind = YUT_STEP_PLAY,
      .home = "family",
      .when = "banking=yes",
      .is_guided = TRUE,
      .text = N_ ("Yut and Mo earn another throw. Keep them, throw again, and move afterwards."),
      .task = N_ ("Throw twice, then use both throws."),
      .success = N_ ("Two throws in one turn!"),
      .position = "y,y,y,y/y,y,y,y 1 - 1",
      .throws = "yut gae",
  },
  {
      .id = "any-order",
      .kind = YUT_STEP_PLAY,
      .earlier = "family/order",
      .when = "banking=yes",
      .is_guided = TRUE,
      .text = N_ ("You can use your throws in any order, on one piece or on two."),
      .task = N_ ("Throw twice. Use Do on your front piece first, then Yut on a new piece."),
      .hint = N_ ("Do is the pig, and Yut is the cow."),
      .success = N_ ("You threw Yut first, but used it last."),
      .position = "y,y,y,7/y,y,y,y 1 - 1",
      .throws = "yut do",
      .goals = { "y,y,y,8/y,y,y,y", "y,y,4,8/y,y,y,y" },
  },
  {
      .id = "keep",
      .kind = YUT_STEP_QUIZ,
      .earlier = "family/order",
      .when = "banking=yes",
      .text = N_ ("You threw Mo."),
      .task = N_ ("What do you do now?"),
      .hint = N_ ("You make all your throws before you move."),
      .success = N_ ("Keep Mo, and see what else you get."),
      .choices = after_kept_mo,
      .answer = 2,
  },
};

const YutLessonInfo yut_lesson_again = {
  .id = "again",
  .title = N_ ("Throw Again"),
  .summary = N_ ("Yut and Mo keep your turn going"),
  .recap = N_ ("Yut and Mo earn another throw."),
  YUT_STEPS (steps),
};
