#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram together = {
  .description = N_ ("A stack of two moves three steps with one throw."),
  .position = "y,y,6+6/y,y,y,y 1 geol 0",
  .after = "y,y,9+9/y,y,y,y 2 - 1",
};

static const YutDiagram caught = {
  .description = N_ ("Blue lands on Red’s stack, and both red pieces go back to their yard."),
  /* The throw that a capture earns is the next lesson's. */
  .rules = "classic,capture=none",
  .position = "y,y,8+8/y,y,y,6 2 gae 0",
  .after = "y,y,y,y/y,y,y,8 1 - 1",
};

static const YutStep steps[] = {
  {
    .id = "make",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Land on your own piece"),
    .text = N_ ("A piece that stops on one of your own joins it. The two become a stack."),
    .task = N_ ("You threw Gae. Make a stack."),
    .hint = N_ ("One of your pieces is exactly two steps behind the other."),
    .success = N_ ("That is a stack of two. It moves as one from now on."),
    .position = "y,y,7,9/y,y,y,y 1 gae 0",
    .goals = { "y,y,9+9/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,7,11/y,y,y,y 2 - 1", .explanation = N_ ("That moved the front piece away. The one behind has to catch up with it.") },
      { .position = "y,2,7,9/y,y,y,y 2 - 1", .explanation = N_ ("The new piece stopped on an empty point, so it is alone.") },
    },
  },
  {
    .id = "gain",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Two for one throw"),
    .text = N_ ("A stack takes only one throw to move, however many pieces are in it."),
    .task = N_ ("You threw Geol. Bring as many pieces home as you can."),
    .hint = N_ ("The piece marked 2 is a stack of two."),
    .success = N_ ("One throw brought two pieces home."),
    .position = "y,18+18,19/y,y,y,y 1 geol 0",
    .goals = { "y,19,h,h/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,18+18,h/y,y,y,y 2 - 1", .explanation = N_ ("That brought one piece home. The same throw could bring two.") },
      { .position = "3,18+18,19/y,y,y,y 2 - 1", .explanation = N_ ("That brought on a new piece, and nothing came home.") },
    },
  },
  {
    .id = "risk",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("The risk"),
    .text = N_ ("If another side stops on your point, it captures your pieces there: they must start again. A stack goes back whole."),
    .diagrams = { &caught },
  },
  {
    .id = "safely",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Stack in safety"),
    .text = N_ ("A stack is safest where no other side is close behind it."),
    .task = N_ ("You threw Gae. Make the stack that Blue cannot easily reach."),
    .hint = N_ ("Blue is near the start. Look at your pieces on the far side of the board."),
    .success = N_ ("Blue is far behind that stack."),
    .position = "2,4,12,14/y,y,y,1 1 gae 0",
    .goals = { "2,4,14+14/y,y,y,1 2 - 1" },
    .mistakes = {
      { .position = "4+4,12,14/y,y,y,1 2 - 1", .explanation = N_ ("That stack stands three steps ahead of Blue, who would capture it with Geol.") },
      { .position = "2,6,12,14/y,y,y,1 2 - 1", .explanation = N_ ("That piece moved on to an empty point, so there is no stack.") },
      { .position = "2,4,12,16/y,y,y,1 2 - 1", .explanation = N_ ("That moved the front piece away. The one behind has to catch up with it.") },
    },
  },
};

const YutLessonInfo yut_lesson_stacking = {
  .id = "stacking",
  .title = N_ ("Stacking"),
  .summary = N_ ("Travel together, at a risk"),
  .picture = &together,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
