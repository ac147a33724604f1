#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram with_yut = {
  .description = N_ ("A new piece goes four steps with Yut."),
  .position = "y,y,y,y/y,y,y,y 1 yut 1",
  .after = "y,y,y,4/y,y,y,y 1 - 1",
};

static const YutChoice order_choices[] = {
  { N_ ("Throw again, then move both"),
    N_ ("Some families do save throws up, but in the plain game each throw is moved before the next.") },
  { N_ ("Move five steps, and end the turn"),
    N_ ("That would waste the extra throw that Mo has earned.") },
  { N_ ("Move five steps, then throw again"), NULL },
  { NULL, NULL },
};

static const YutStep steps[] = {
  {
    .id = "move-first",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Move, then throw again"),
    .text = N_ ("Yut and Mo earn another throw. Move a piece first, and only then throw again."),
    .task = N_ ("Throw and move. Then throw again, and move the same piece."),
    .hint = N_ ("For the second move, press the piece on the board."),
    .success = N_ ("Yut and then Gae: six steps in one turn."),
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
    .text = N_ ("No stick shows its flat side: you have thrown Mo."),
    .task = N_ ("What do you do?"),
    .hint = N_ ("A piece always moves before the next throw."),
    .success = N_ ("Five steps first, and then another throw."),
    .choices = order_choices,
    .answer = 2,
  },
  {
    .id = "two-pieces",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Two throws, two pieces"),
    .text = N_ ("Each throw is a move of its own, so the second may go to another piece."),
    .task = N_ ("Move the piece on the board with your first throw, and bring on a new one with your second."),
    .hint = N_ ("First press the piece on the top edge, and next time the yard."),
    .success = N_ ("One turn moved two pieces."),
    .position = "y,y,y,7/y,y,y,y 1 - 1",
    .throws = "yut geol",
    .goals = { "y,y,y,11/y,y,y,y 1 - 1", "y,y,3,11/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,4,7/y,y,y,y 1 - 1", .explanation = N_ ("That brought on the new piece too soon. Keep it for the second throw.") },
      { .position = "y,y,y,14/y,y,y,y 2 - 1", .explanation = N_ ("That moved the same piece twice. This throw is for a new piece.") },
    },
  },
};

const YutLessonInfo yut_lesson_again = {
  .id = "again",
  .title = N_ ("Throw Again"),
  .summary = N_ ("Yut and Mo keep your turn going"),
  .picture = &with_yut,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
