#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
    .id = "bring-on",
    .kind = YUT_STEP_PLAY,
    .is_guided = TRUE,
    .text = N_ ("You’re Red. A new piece sets off from Start and follows the arrows."),
    .task = N_ ("Throw, then press your move."),
    .success = N_ ("Geol is 3 steps. Start itself doesn’t count."),
    .position = "y,y,y,y/y,y,y,y 1 - 1",
    .throws = "geol",
    .goals = { "y,y,y,3/y,y,y,y" },
  },
  {
    .id = "choose",
    .kind = YUT_STEP_PLAY,
    .is_guided = TRUE,
    .text = N_ ("Each throw moves one piece, and you choose which."),
    .task = N_ ("Throw, then move your front piece."),
    .hint = N_ ("The front piece is the one that has come furthest."),
    .success = N_ ("You can press a move’s number on the board too, or drag the piece."),
    .position = "y,y,1,6/y,y,y,y 1 - 1",
    .throws = "gae",
    .goals = { "y,y,1,8/y,y,y,y" },
  },
  {
    .id = "direction",
    .kind = YUT_STEP_POINTS,
    .text = N_ ("Pieces go round anticlockwise, one space for each step."),
    .task = N_ ("You threw Gae. Press the space where your piece lands."),
    .hint = N_ ("Gae is 2 steps. Follow the arrows."),
    .success = N_ ("Gae is 2 steps, so it lands there."),
    .position = "y,y,y,7/y,y,y,y 1 gae 0",
    .mistakes = {
{ .point = 5, .explanation = N_ ("That’s 2 steps the wrong way. Follow the arrows.") },
{ .point = 8, .explanation = N_ ("That’s only 1 step. Don’t count the space you’re standing on.") },
{ .point = 10, .explanation = N_ ("That’s 3 steps, and Gae is 2.") },
},
    .point = 9,
  },
};

const YutLessonInfo yut_lesson_board = {
  .id = "board",
  .title = N_ ("Moving"),
  .summary = N_ ("Where pieces start, and which way they go"),
  .recap = N_ ("Each throw moves one piece, anticlockwise."),
  YUT_STEPS (steps),
};
