#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram landing = {
  .name = N_ ("Landing"),
  .description = N_ ("With Gae, Red stops on Blue’s point and captures the piece."),
  .position = "y,y,y,6/y,y,y,8 1 gae 0",
  .after = "y,y,y,8/y,y,y,y 1 - 1",
};

static const YutDiagram passing = {
  .name = N_ ("Passing"),
  .description = N_ ("With Geol, Red hops over Blue, and nothing happens to it."),
  .position = "y,y,y,6/y,y,y,8 1 geol 0",
  .after = "y,y,y,9/y,y,y,8 2 - 1",
};

static const YutDiagram caught = {
  .description = N_ ("Blue lands on Red’s stack, and both red pieces go back to their yard."),
  .position = "y,y,8+8/y,y,y,6 2 gae 0",
  .after = "y,y,y,y/y,y,y,8 2 - 1",
};

static const YutStep steps[] = {
  {
    .id = "land-or-pass",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("Landing or passing"),
    .text = N_ ("Stop exactly on another side’s piece to capture it. It goes back to its yard, and you throw again."),
    .task = N_ ("Press “Passing”, and compare."),
    .success = N_ ("Passing does nothing."),
    .diagrams = { &landing, &passing },
  },
  {
    .id = "capture",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Your first capture"),
    .text = N_ ("Count the steps to Blue."),
    .task = N_ ("You threw Geol. Capture Blue’s piece."),
    .hint = N_ ("You need the piece that is exactly three steps behind Blue."),
    .success = N_ ("Blue must start again, and it is still your turn."),
    .position = "y,y,11,12/y,y,y,14 1 geol 0",
    .goals = { "y,y,12,14/y,y,y,y 1 - 1" },
    .mistakes = {
      { .position = "y,y,11,15@14/y,y,y,14 2 - 1", .explanation = N_ ("That piece passed over Blue, which captures nothing.") },
      { .position = "y,3,11,12/y,y,y,14 2 - 1", .explanation = N_ ("A new piece does not get as far as Blue.") },
    },
  },
  {
    .id = "risk",
    .home = "stacking",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("The risk"),
    .text = N_ ("Blue can capture you too, and a stack goes back whole."),
    .diagrams = { &caught },
  },
};

const YutLessonInfo yut_lesson_capturing = {
  .id = "capturing",
  .title = N_ ("Capturing"),
  .summary = N_ ("Send the other side back to the start"),
  .recap = N_ ("Land on another side to send it back, and throw again."),
  .picture = &landing,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
