#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
    .id = "no-waste",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Steps beyond home are wasted. Give a large throw to the piece with far to go, and keep the near one for a small throw."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("Any throw at all will bring the stack home."),
    .success = N_ ("All three steps counted. Even a Do will do for the stack."),
    .position = "16,20+20,h/6,h,h,h 1 geol 0",
    .goals = { "19,20+20@19,h/6,h,h,h 2 - 1" },
    .win_percent = 97,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "16,h,h,h/6,h,h,h 2 - 1", .explanation = N_ ("The stack needed one step, so two of the three were wasted."), .win_percent = 91 },
    },
  },
  {
    .id = "rear-first",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("You win when your last piece is home, not your first. In a safe race, look after the one at the back."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("On the centre, the rear piece would be close enough to join the other."),
    .success = N_ ("Both pieces are now close to home, and close enough to stack."),
    .position = "10,28,h,h/19,h,h,h 1 geol 0",
    .goals = { "23@27,28,h,h/19,h,h,h 2 - 1" },
    .win_percent = 18,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "10,h,h,h/19,h,h,h 2 - 1", .explanation = N_ ("That piece is home, but your last one still has seven steps to go."), .win_percent = 3 },
    },
  },
  {
    .id = "corner",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("One step onto a shortcut can gain as much as a Mo."),
    .task = N_ ("You threw Do. Find the best move."),
    .hint = N_ ("One piece is next to the second corner."),
    .success = N_ ("That one step took five off the way home."),
    .position = "9,28,h,h/18+18+18+18 1 do 0",
    .goals = { "10,28,h,h/18+18+18+18 2 - 1" },
    .win_percent = 22,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "9,29,h,h/18+18+18+18 2 - 1", .explanation = N_ ("That gained one step, and the other piece will most likely miss the shortcut."), .win_percent = 13 },
    },
  },
  {
    .id = "centre",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Passing the centre costs five steps. Stop on it when you can."),
    .task = N_ ("You threw Do. Find the best move."),
    .hint = N_ ("From the corner, the stack can still reach the centre with Geol."),
    .success = N_ ("That piece has the short way home, and the stack may yet join it."),
    .position = "5+5,22,h/9+9,h,h 1 do 0",
    .goals = { "5+5,23@22,h/9+9,h,h 2 - 1" },
    .win_percent = 50,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "21+21,22,h/9+9,h,h 2 - 1", .explanation = N_ ("Neither the stack nor the single piece is sure of the centre now."), .win_percent = 43 },
    },
  },
  {
    .id = "best-stop",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("When two pieces can stop on the centre, give it to the one that would otherwise go the long way."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("The piece from the second corner heads for home whether it stops or not."),
    .success = N_ ("The stack now turns towards home."),
    .position = "20,21+21,26/3+3,h,h 1 gae 0",
    .goals = { "20@19,23+23@22,26/3+3,h,h 2 - 1" },
    .win_percent = 77,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "20@19,21+21,23@27/3+3,h,h 2 - 1", .explanation = N_ ("That piece was on the short way already. The stack may still miss the centre."), .win_percent = 65 },
      { .position = "21+21,26,h/3+3,h,h 2 - 1", .explanation = N_ ("That piece could get home with any throw. The stack may still miss the centre."), .win_percent = 60 },
    },
  },
};

const YutLessonInfo yut_lesson_race_home = {
  .id = "race-home",
  .title = N_ ("The Race Home"),
  .summary = N_ ("Waste no steps at the end"),
  .recap = N_ ("Give large throws to the piece with furthest to go, and don’t miss a shortcut."),
  .part = YUT_PART_TACTICS,
  YUT_STEPS (steps),
};
