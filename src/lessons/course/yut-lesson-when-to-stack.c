#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
    .id = "clear-road",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("If the other side can no longer reach you, a stack is pure gain."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("Blue’s last piece will take the first diagonal."),
    .success = N_ ("Both pieces now take the shortcut on the same throws."),
    .position = "8,10,h,h/5,h,h,h 1 gae 0",
    .goals = { "10+10,h,h/5,h,h,h 2 - 1" },
    .win_percent = 64,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "8,27,h,h/5,h,h,h 2 - 1", .explanation = N_ ("That leaves two pieces to bring home one at a time, and Blue has only one."), .win_percent = 42 },
    },
  },
  {
    .id = "catch-up",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("It’s tempting to push the leader home. But a stack saves throws for the whole rest of the way."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("How far is the stack from the centre?"),
    .success = N_ ("All three pieces are on the centre, four steps from home."),
    .position = "5+5,23,h/11+11,h,h 1 geol 0",
    .goals = { "23+23+23@22,h/11+11,h,h 2 - 1" },
    .win_percent = 86,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "5+5,20@29,h/11+11,h,h 2 - 1", .explanation = N_ ("The leader is still not home, and the stack has to travel on its own throws."), .win_percent = 40 },
    },
  },
  {
    .id = "out-of-danger",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("The best stacks also take a piece out of danger."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("The piece on the corner is three steps ahead of Blue."),
    .success = N_ ("Your stack is round the corner, where Blue can hardly reach it."),
    .position = "5,22,h,h/y,2,h,h 1 gae 0",
    .goals = { "22+22,h,h/y,2,h,h 2 - 1" },
    .win_percent = 85,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "5,24,h,h/y,2,h,h 2 - 1", .explanation = N_ ("That piece passed the centre, and the one on the corner is still within Blue’s reach."), .win_percent = 59 },
    },
  },
  {
    .id = "too-hot",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Don’t add to a stack that’s easy to capture. Blue’s waiting pieces count too."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("Blue can reach your stack with Gae, or with Geol and a new piece."),
    .success = N_ ("Your stack is almost out of Blue’s reach now."),
    .position = "y,3+3+3/y,y,1,12 1 geol 0",
    .goals = { "y,6+6+6/y,y,1,12 2 - 1" },
    .win_percent = 60,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "3+3+3+3/y,y,1,12 2 - 1", .explanation = N_ ("That added your last piece to a stack that Blue can capture with Gae or Geol."), .win_percent = 47 },
    },
  },
  {
    .id = "take-home",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("So close to home, a stack has few throws left to save. It still has everything to lose."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("Blue’s stack is one step from Start."),
    .success = N_ ("One more piece is home, and Blue can’t reach the stack on the shortcut."),
    .position = "20,28+28,h/y,19+19,h 1 gae 0",
    .goals = { "28+28,h,h/y,19+19,h 2 - 1" },
    .win_percent = 89,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "20+20+20@29,h/y,19+19,h 2 - 1", .explanation = N_ ("Three of your pieces are now one step ahead of Blue, so Do would capture them all."), .win_percent = 77 },
    },
  },
};

const YutLessonInfo yut_lesson_when_to_stack = {
  .id = "when-to-stack",
  .title = N_ ("When to Stack"),
  .summary = N_ ("Weigh the gain against the risk"),
  .recap = N_ ("Stack when nobody can reach you, and there is still a way to go."),
  .part = YUT_PART_TACTICS,
  YUT_STEPS (steps),
};
