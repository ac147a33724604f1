#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
    .id = "two-ahead",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("You’re in most danger one to three steps ahead of the other side."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("Either piece can get home. Which one has Blue right behind it?"),
    .success = N_ ("That piece was in danger. The other one is out of reach."),
    .position = "19,29,h,h/10,28,h,h 1 gae 0",
    .goals = { "19,h,h,h/10,28,h,h 2 - 1" },
    .win_percent = 84,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "29,h,h,h/10,28,h,h 2 - 1", .explanation = N_ ("That brought the safe piece home, and left the other one step ahead of Blue."), .win_percent = 57 },
    },
  },
  {
    .id = "gae",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Gae comes up a lot, so two steps ahead of the other side is a bad place to stop."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("Count from Blue’s stack on the shortcut to the centre."),
    .success = N_ ("The new piece is out of reach, and so is the one that stayed where it was."),
    .position = "y,y,26,h/9+9,21+21 1 gae 0",
    .goals = { "y,2,26,h/9+9,21+21 2 - 1" },
    .win_percent = 38,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "y,y,23@27,h/9+9,21+21 2 - 1", .explanation = N_ ("The centre is two steps ahead of Blue’s stack, so Gae would capture you."), .win_percent = 15 },
    },
  },
  {
    .id = "run",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("A stack that has come a long way is worth far more than one piece."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("Blue’s piece on the shortcut is heading for the third corner."),
    .success = N_ ("Your stack is almost out of Blue’s reach now."),
    .position = "15+15+15,28/y,y,4,24 1 geol 0",
    .goals = { "18+18+18,28/y,y,4,24 2 - 1" },
    .win_percent = 87,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "15+15+15@14,h/y,y,4,24 2 - 1", .explanation = N_ ("That got one piece home, but left three where Gae would capture them."), .win_percent = 66 },
    },
  },
  {
    .id = "two-roads",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Start can be reached from the outside and from the shortcut. Look back along both before you stop there."),
    .task = N_ ("You threw Do. Find the best move."),
    .hint = N_ ("Blue’s piece on the shortcut can never reach the bottom edge."),
    .success = N_ ("The stack waits on the outside, where Blue’s leader can’t touch it."),
    .position = "16,19+19+19/y,5+5,28 1 do 0",
    .goals = { "17,19+19+19/y,5+5,28 2 - 1" },
    .win_percent = 82,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "16,20+20+20@19/y,5+5,28 2 - 1", .explanation = N_ ("On Start, your stack is two steps ahead of Blue, so Gae would capture it."), .win_percent = 58 },
    },
  },
  {
    .id = "yard",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("When two pieces are in danger, save the one with more to lose."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("One of your pieces has come almost all the way round."),
    .success = N_ ("The piece that had come all the way is safe for good. The other has only one step to lose."),
    .position = "y,y,1,29/y,y,y,23 1 gae 0",
    .goals = { "y,y,1,h/y,y,y,23@27 2 - 1" },
    .win_percent = 52,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "y,1,2,29/y,y,y,23@27 2 - 1", .explanation = N_ ("Blue can capture that with a new piece, and your leader is still in danger."), .win_percent = 44 },
      { .position = "y,y,3,29/y,y,y,23@27 2 - 1", .explanation = N_ ("A new blue piece can still reach that one, and your leader is still in danger."), .win_percent = 43 },
    },
  },
};

const YutLessonInfo yut_lesson_danger = {
  .id = "danger",
  .title = N_ ("Counting Danger"),
  .summary = N_ ("Which spaces can the other side reach?"),
  .recap =
      N_ ("Look behind you before you stop. Two steps ahead of the other side is the worst place."),
  .part = YUT_PART_TACTICS,
  YUT_STEPS (steps),
};
