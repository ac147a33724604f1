#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
    .id = "small-fry",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Yut earns one more throw whether you capture or not. And a piece that has only just started has little to lose."),
    .task = N_ ("You threw Yut. Find the best move."),
    .hint = N_ ("One of your pieces can leave the crowd altogether."),
    .success = N_ ("That piece got out of danger, and you still throw again."),
    .position = "y,3+3,5/y,y,2,4 1 yut 1",
    .goals = { "y,3+3,24/y,y,2,4 1 - 1" },
    .win_percent = 63,
    .mistakes = {
      { .position = "3+3,4,5/y,y,y,2 1 - 1", .explanation = N_ ("That cost Blue only four steps, and left all your pieces within Blue’s reach."), .win_percent = 56 },
      { .position = "y,5,7+7/y,y,2,4 1 - 1", .explanation = N_ ("The stack missed the shortcut, and is still three steps ahead of Blue."), .win_percent = 59 },
    },
  },
  {
    .id = "shortcut-first",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Before you capture, see what else the throw can do. Two pieces on a shortcut can be worth more than one captured."),
    .task = N_ ("You threw Yut. Find the best move."),
    .hint = N_ ("Where does the stack stop with four steps?"),
    .success = N_ ("The stack reached the shortcut, two steps behind a blue piece, and you throw again."),
    .position = "y,1+1,10/y,y,22,28 1 yut 1",
    .goals = { "y,5+5,10/y,y,22,28 1 - 1" },
    .win_percent = 67,
    .mistakes = {
      { .position = "y,1+1,28/y,y,y,22 1 - 1", .explanation = N_ ("That’s a fine capture, but the stack has lost its best chance of the shortcut."), .win_percent = 60 },
      { .position = "1+1,4,10/y,y,22,28 1 - 1", .explanation = N_ ("A new piece gains four steps, and neither captures nor reaches a shortcut."), .win_percent = 57 },
    },
  },
  {
    .id = "long-way",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("A capture can pull your piece past a shortcut, and leave it right in front of the other side."),
    .task = N_ ("You threw Mo. Find the best move."),
    .hint = N_ ("With Mo, a new piece stops on the first corner."),
    .success = N_ ("Two pieces will take the shortcut together, and you throw again."),
    .position = "y,3,5,22/y,y,7,8 1 mo 1",
    .goals = { "3,5+5,22/y,y,7,8 1 - 1" },
    .win_percent = 66,
    .mistakes = {
      { .position = "y,5,8,22/y,y,y,7 1 - 1", .explanation = N_ ("That piece captured, but missed the shortcut and stands one step ahead of Blue."), .win_percent = 57 },
      { .position = "y,3,5,16/y,y,7,8 1 - 1", .explanation = N_ ("That piece passed the centre, and has to go the long way."), .win_percent = 59 },
      { .position = "y,3,22,25/y,y,7,8 1 - 1", .explanation = N_ ("That piece passed the centre, and has to go the long way."), .win_percent = 58 },
    },
  },
  {
    .id = "which-one",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("With two captures on offer, the piece that has gone further isn’t always the one to take. See who is left behind you."),
    .task = N_ ("You threw Do. Find the best move."),
    .hint = N_ ("Capture the piece that threatens you."),
    .success = N_ ("Now both your pieces are behind Blue’s other piece, and you throw again."),
    .position = "y,y,3,h/1,4,h,h 1 do 0",
    .goals = { "y,1,3,h/y,4,h,h 1 - 1" },
    .win_percent = 45,
    .also_holds = 1U << YUT_PRESET_FAMILY,
    .mistakes = {
      { .position = "y,y,4,h/y,1,h,h 1 - 1", .explanation = N_ ("That leaves a blue piece behind you, and your extra throw has less to aim at."), .win_percent = 41 },
    },
  },
  {
    .id = "keep-a-target",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("A capture earns a throw. Capture so that this throw has something to aim at."),
    .task = N_ ("You threw Geol. Find the best move."),
    .hint = N_ ("Take the rear piece, and the front one is still ahead of you."),
    .success = N_ ("Do or Geol now captures a second time."),
    .position = "y,y,y,1/3,4,23+23 1 geol 0",
    .goals = { "y,y,1,3/y,4,23+23@27 1 - 1" },
    .win_percent = 40,
    .mistakes = {
      { .position = "y,y,y,4/y,3,23+23@27 1 - 1", .explanation = N_ ("That leaves Blue one step behind you, and only a new piece can capture it."), .win_percent = 35 },
    },
  },
};

const YutLessonInfo yut_lesson_when_not_to_capture = {
  .id = "when-not-to-capture",
  .title = N_ ("When Not to Capture"),
  .summary = N_ ("A capture is usually best, but not always"),
  .recap = N_ ("Before you capture, see what else the throw can do, and who is left behind you."),
  .part = YUT_PART_TACTICS,
  YUT_STEPS (steps),
};
