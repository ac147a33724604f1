#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
    .id = "two-pieces",
    .home = "again",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Each throw is a move of its own, so the second may go to another piece."),
    .task = N_ ("Move the piece on the board with your first throw, and bring on a new one with your second."),
    .hint = N_ ("First move the piece at the top, and then a new one."),
    .success = N_ ("One turn moved two pieces."),
    .position = "y,y,y,7/y,y,y,y 1 - 1",
    .throws = "yut geol",
    .goals = { "y,y,y,11/y,y,y,y 1 - 1", "y,y,3,11/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,4,7/y,y,y,y 1 - 1", .explanation = N_ ("That brought on the new piece too soon. Keep it for the second throw.") },
      { .position = "y,y,y,14/y,y,y,y 2 - 1", .explanation = N_ ("That moved the same piece twice. This throw is for a new piece.") },
    },
  },
  {
    .id = "bring-home",
    .home = "home",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Two of your pieces are almost home."),
    .task = N_ ("You threw Gae. Bring a piece home."),
    .hint = N_ ("Only the piece next to Start can get beyond it in two steps."),
    .success = N_ ("That piece is home for good."),
    .position = "y,y,18,19/y,y,y,y 1 gae 0",
    .goals = { "y,y,18,h/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,19,20@19/y,y,y,y 2 - 1", .explanation = N_ ("That piece stopped on Start, so it is still on the board.") },
      { .position = "y,2,18,19/y,y,y,y 2 - 1", .explanation = N_ ("That brought on a new piece, which has the whole way still to go.") },
    },
  },
  {
    .id = "reach-second-corner",
    .home = "shortcuts",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Three of your pieces have passed the first corner."),
    .task = N_ ("You threw Gae. Put a piece where it can take a shortcut."),
    .hint = N_ ("The second corner is at the top left. Which piece is two steps from it?"),
    .success = N_ ("From there, the shortcut leads straight to Start."),
    .position = "y,8,9,13/y,y,y,y 1 gae 0",
    .goals = { "y,9,10,13/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,8,11,13/y,y,y,y 2 - 1", .explanation = N_ ("That piece ran past the corner, so it has to go on along the outside.") },
      { .position = "y,8,9,15/y,y,y,y 2 - 1", .explanation = N_ ("That’s the third corner, and no shortcut starts there.") },
      { .position = "2,8,9,13/y,y,y,y 2 - 1", .explanation = N_ ("A new piece reaches only the second space, well short of a corner.") },
    },
  },
  {
    .id = "quickest",
    .home = "shortcuts",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("With luck, three throws take a piece all the way round: Mo, Geol and Yut."),
    .task = N_ ("Throw and move twice, and bring one piece to the centre."),
    .hint = N_ ("After Mo, move the same piece again."),
    .success = N_ ("Mo reached the corner and earned a throw. Geol reached the centre."),
    .position = "y,y,y,y/y,y,y,y 1 - 1",
    .throws = "mo geol",
    .goals = { "y,y,y,5/y,y,y,y 1 - 1", "y,y,y,23@22/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,3,5/y,y,y,y 2 - 1", .explanation = N_ ("That brought on a new piece. The one on the corner is three steps from the centre.") },
    },
  },
  {
    .id = "quickest-home",
    .home = "shortcuts",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("It’s your turn again, and your piece is still on the centre."),
    .task = N_ ("Throw, and bring the piece home."),
    .hint = N_ ("Move the piece on the centre."),
    .success = N_ ("Mo, Geol, Yut: home in three throws. Nothing is quicker."),
    .position = "y,y,y,23@22/y,y,y,2 1 - 1",
    .throws = "yut",
    .goals = { "y,y,y,h/y,y,y,2 1 - 1" },
    .mistakes = {
      { .position = "y,y,4,23@22/y,y,y,2 1 - 1", .explanation = N_ ("That brought on a new piece. The one on the centre needs exactly four steps to get home.") },
    },
  },
};

const YutLessonInfo yut_lesson_more_moves = {
  .id = "more-moves",
  .title = N_ ("More Moves"),
  .summary = N_ ("Two pieces in a turn, and the quickest way home"),
  .recap = N_ ("Each throw may go to a different piece. The quickest way home takes three throws."),
  .part = YUT_PART_EXTRAS,
  YUT_STEPS (steps),
};
