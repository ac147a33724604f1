#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram with_yut = {
  .description = N_ ("A new piece goes four steps with Yut."),
  .position = "y,y,y,y/y,y,y,y 1 yut 1",
  .after = "y,y,y,4/y,y,y,y 1 - 1",
};

static const YutChoice order_choices[] = {
  { N_ ("Throw again, then move both"),
    N_ ("That is right under the Family rules, which most Koreans play. Under Classic, each throw is moved before the next.") },
  { N_ ("Move, and end the turn"), N_ ("That would waste the extra throw that Mo has earned.") },
  { N_ ("Move, then throw again"), NULL },
  { NULL, NULL },
};

static const YutStep steps[] = {
  {
    .id = "move-first",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("An extra throw"),
    .text = N_ ("Yut and Mo earn another throw. In these lessons’ Classic rules, you move before you throw again."),
    .task = N_ ("Press the sticks to throw. Move the same piece twice."),
    .hint = N_ ("For the second move, take the piece on the board."),
    .success = N_ ("Six steps in one turn."),
    .position = "y,y,y,y/y,y,y,y 1 - 1",
    .throws = "yut gae",
    .goals = { "y,y,y,4/y,y,y,y 1 - 1", "y,y,y,6/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,2,4/y,y,y,y 2 - 1", .explanation = N_ ("That brought on a second piece. It is allowed, but this time take the first one farther.") },
    },
  },
  {
    .id = "order",
    .kind = YUT_STEP_QUIZ,
    .title = N_ ("What comes next?"),
    .text = N_ ("You threw Mo."),
    .task = N_ ("Under the Classic rules, what now?"),
    .hint = N_ ("Under the Classic rules, a piece moves before the next throw."),
    .success = N_ ("Most Koreans would throw again first. Part 2 shows their way."),
    .choices = order_choices,
    .answer = 2,
  },
};

const YutLessonInfo yut_lesson_again = {
  .id = "again",
  .title = N_ ("Throw Again"),
  .summary = N_ ("Yut and Mo keep your turn going"),
  .recap = N_ ("Yut and Mo earn another throw."),
  .picture = &with_yut,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
