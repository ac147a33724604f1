#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram picture = {
  .description = N_ ("A red stack runs away from a blue piece."),
  .position = "15+15+15,28/y,y,4,24 1 geol 0",
  .after = "18+18+18,28/y,y,4,24 2 - 1",
};

static const YutStep steps[] = {
  {
    .id = "two-ahead",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Who is behind you?"),
    .text = N_ ("These puzzles use the Classic rules. A piece is in most danger one to three steps ahead of the other side."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("Either piece can get home. Which one has Blue right behind it?"),
    .success = N_ ("That piece ran a 33% risk of capture. The other one is out of reach."),
    .position = "19,29,h,h/10,28,h,h 1 gae 0",
    .goals = { "19,h,h,h/10,28,h,h 2 - 1" },
    .win_percent = 84,
    .mistakes = {
      { .position = "29,h,h,h/10,28,h,h 2 - 1", .explanation = N_ ("That brought the safe piece home, and left the other one step ahead of Blue."), .win_percent = 57 },
    },
  },
  {
    .id = "gae",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Beware of Gae"),
    .text = N_ ("Gae is the commonest throw, at 37.5%, so the worst place to stop is two steps ahead of the other side. The risk there is 43%, because a Yut or Mo gives them another try at Gae."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("Count from Blue’s stack on the diagonal to the centre."),
    .success = N_ ("The new piece is out of reach, and so is the one that stayed where it was."),
    .position = "y,y,26,h/9+9,21+21 1 gae 0",
    .goals = { "y,2,26,h/9+9,21+21 2 - 1" },
    .win_percent = 38,
    .mistakes = {
      { .position = "y,y,23@27,h/9+9,21+21 2 - 1", .explanation = N_ ("The centre is two steps ahead of Blue’s stack: a 43% risk of capture."), .win_percent = 15 },
    },
  },
  {
    .id = "run",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Save what is worth most"),
    .text = N_ ("A stack that has come a long way is worth far more than one piece."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("Blue’s piece on the diagonal is heading for the third corner."),
    .success = N_ ("The stack’s risk of capture fell from 43% to 8%."),
    .position = "15+15+15,28/y,y,4,24 1 geol 0",
    .goals = { "18+18+18,28/y,y,4,24 2 - 1" },
    .win_percent = 87,
    .mistakes = {
      { .position = "15+15+15@14,h/y,y,4,24 2 - 1", .explanation = N_ ("That brought one piece home, and left three at a 43% risk of capture."), .win_percent = 66 },
    },
  },
  {
    .id = "two-roads",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Where roads meet"),
    .text = N_ ("The start corner can be reached from the edge and from the diagonal. Look back along both before you stop there."),
    .task = N_ ("You threw Do. Find the best move."),
    .hint = N_ ("Blue’s piece on the diagonal can never reach the bottom edge."),
    .success = N_ ("The stack waits on the edge, where Blue’s leader cannot touch it."),
    .position = "16,19+19+19/y,5+5,28 1 do 0",
    .goals = { "17,19+19+19/y,5+5,28 2 - 1" },
    .win_percent = 82,
    .mistakes = {
      { .position = "16,20+20+20@19/y,5+5,28 2 - 1", .explanation = N_ ("On the start corner the stack is two steps ahead of Blue: a 44% risk of capture."), .win_percent = 58 },
    },
  },
  {
    .id = "yard",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Which risk matters?"),
    .text = N_ ("Blue’s yard threatens the first five points too. When two pieces are in danger, save the one with more to lose."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("One of your pieces has come almost all the way round."),
    .success = N_ ("The piece that had come all the way is safe for good. The other has only one step to lose."),
    .position = "y,y,1,29/y,y,y,23 1 gae 0",
    .goals = { "y,y,1,h/y,y,y,23@27 2 - 1" },
    .win_percent = 52,
    .mistakes = {
      { .position = "y,1,2,29/y,y,y,23@27 2 - 1", .explanation = N_ ("The new piece stands two steps from Blue’s yard, and your leader is still in danger."), .win_percent = 44 },
      { .position = "y,y,3,29/y,y,y,23@27 2 - 1", .explanation = N_ ("That piece is still within reach of Blue’s yard, and your leader is still in danger."), .win_percent = 43 },
    },
  },
};

const YutLessonInfo yut_lesson_danger = {
  .id = "danger",
  .title = N_ ("Counting Danger"),
  .summary = N_ ("Which points can the other side reach?"),
  .recap =
      N_ ("Look behind you before you stop. Two steps ahead of the other side is the worst place."),
  .picture = &picture,
  .part = YUT_PART_TACTICS,
  YUT_STEPS (steps),
};
