#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
    .id = "do-not-pass",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Behind another piece you threaten it. Once you pass, it threatens you."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("A new piece can stop right behind Blue’s stack."),
    .success = N_ ("Both your pieces now stand right behind Blue’s."),
    .position = "y,y,y,21/y,4+4,22 1 geol 0",
    .goals = { "y,y,3,21/y,4+4,22 2 - 1" },
    .win_percent = 50,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "y,y,y,24/y,4+4,22 2 - 1", .explanation = N_ ("That piece passed Blue, and now Gae would capture it."), .win_percent = 32 },
    },
  },
  {
    .id = "spare-move",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("When one piece is well placed behind the other side, use the throw on another."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("Your stack near the third corner is one step behind Blue. Leave it there."),
    .success = N_ ("One stack made progress in safety, and the other stayed behind Blue."),
    .position = "10+10,24+24/2+2+2,25 1 geol 0",
    .goals = { "23+23@27,24+24/2+2+2,25 2 - 1" },
    .win_percent = 71,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "10+10,16+16/2+2+2,25 2 - 1", .explanation = N_ ("That stack passed Blue, and now Gae would capture it."), .win_percent = 47 },
    },
  },
  {
    .id = "chase",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("When the other side has put everything in one stack, a single capture turns the game."),
    .task = N_ ("You threw Gae. Find the best move."),
    .hint = N_ ("Your leader is safe, and can wait."),
    .success = N_ ("You stand two steps behind three of Blue’s pieces, and may get a shot at them."),
    .position = "y,28,h,h/4+4+4,h 1 gae 0",
    .goals = { "2,28,h,h/4+4+4,h 2 - 1" },
    .win_percent = 46,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "y,20@29,h,h/4+4+4,h 2 - 1", .explanation = N_ ("That piece is still not home, and Blue’s stack gets away with nobody behind it."), .win_percent = 29 },
    },
  },
  {
    .id = "stay-behind",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("A piece behind the other side also guards your pieces ahead, because it may capture their chaser."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("Your single piece is right behind Blue."),
    .success = N_ ("The stack drew away from Blue, and your single piece is still behind it."),
    .position = "6,12+12+12/y,y,7,h 1 geol 0",
    .goals = { "6,15+15+15@14/y,y,7,h 2 - 1" },
    .win_percent = 72,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "9,12+12+12/y,y,7,h 2 - 1", .explanation = N_ ("That piece passed Blue, and now Gae would capture it."), .win_percent = 57 },
    },
  },
  {
    .id = "close-in",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("When you are losing the race, only a capture can save you. Get within range."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("Only one of your pieces is on the same road as Blue."),
    .success = N_ ("That piece is now two steps behind one stack, and five behind the other."),
    .position = "y,8,26,h/13+13,16+16 1 geol 0",
    .goals = { "y,11,26,h/13+13,16+16 2 - 1" },
    .win_percent = 37,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "y,8,28,h/13+13,16+16 2 - 1", .explanation = N_ ("That helps in a race that you are losing, and lets both stacks get away."), .win_percent = 26 },
      { .position = "3,8,26,h/13+13,16+16 2 - 1", .explanation = N_ ("A new piece is much too far back to threaten Blue."), .win_percent = 24 },
    },
  },
};

const YutLessonInfo yut_lesson_waiting = {
  .id = "waiting",
  .title = N_ ("Waiting Behind"),
  .summary = N_ ("The piece behind does the threatening"),
  .recap = N_ ("The piece behind does the threatening. Leave it there, and move another."),
  .part = YUT_PART_TACTICS,
  YUT_STEPS (steps),
};
