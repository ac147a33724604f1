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

static const YutChoice only_one_choices[] = {
  { N_ ("None"), N_ ("Yut always earns a throw, whether it captures or not.") },
  { N_ ("One"), NULL },
  { N_ ("Two"), N_ ("The Yut and its capture do not add up.") },
  { NULL, NULL },
};

static const YutStep steps[] = {
  {
    .id = "land-or-pass",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("Landing or passing"),
    .text = N_ ("To capture, a piece has to stop exactly on the other side’s point. Passing over does nothing."),
    .task = N_ ("Press “Passing”, and watch Blue’s piece."),
    .success = N_ ("Landing on a piece sends it back to its yard. Passing leaves it alone."),
    .diagrams = { &landing, &passing },
  },
  {
    .id = "capture",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Your first capture"),
    .text = N_ ("Count the steps from each of your pieces to Blue’s."),
    .task = N_ ("You threw Geol. Capture Blue’s piece."),
    .hint = N_ ("You need the piece that is exactly three steps behind Blue."),
    .success = N_ ("Blue has lost all the ground that piece had made."),
    .position = "y,y,11,12/y,y,y,14 1 geol 0",
    .goals = { "y,y,12,14/y,y,y,y 1 - 1" },
    .mistakes = {
      { .position = "y,y,11,15@14/y,y,y,14 2 - 1", .explanation = N_ ("That piece passed over Blue, which captures nothing.") },
      { .position = "y,3,11,12/y,y,y,14 2 - 1", .explanation = N_ ("A new piece does not get as far as Blue.") },
    },
  },
  {
    .id = "stack",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("A whole stack goes back"),
    .text = N_ ("One piece can capture a stack of any size."),
    .task = N_ ("You threw Gae. Capture as many pieces as you can."),
    .hint = N_ ("Blue’s piece marked 2 is a stack."),
    .success = N_ ("Both pieces go back, and start again one by one."),
    .position = "y,y,6,11/y,8,13+13 1 gae 0",
    .goals = { "y,y,6,13/y,y,y,8 1 - 1" },
    .mistakes = {
      { .position = "y,y,8,11/y,y,13+13 1 - 1", .explanation = N_ ("That captured one piece, and let a stack of two go.") },
      { .position = "y,2,6,11/y,8,13+13 2 - 1", .explanation = N_ ("A new piece does not get as far as Blue.") },
    },
  },
  {
    .id = "extra-throw",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("A capture earns a throw"),
    .text = N_ ("After a capture you throw again. With luck, one capture leads to the next."),
    .task = N_ ("Throw and capture, and then do it again."),
    .hint = N_ ("Use the same piece both times."),
    .success = N_ ("Two captures in one turn, and it is still your throw."),
    .position = "y,y,y,7/y,y,9,12 1 - 1",
    .throws = "gae geol",
    .goals = { "y,y,y,9/y,y,y,12 1 - 1", "y,y,y,12/y,y,y,y 1 - 1" },
    .mistakes = {
      { .position = "y,y,2,7/y,y,9,12 2 - 1", .explanation = N_ ("A new piece does not get as far as Blue.") },
      { .position = "y,y,3,9/y,y,y,12 2 - 1", .explanation = N_ ("A new piece does not get as far as Blue.") },
    },
  },
  {
    .id = "only-one",
    .kind = YUT_STEP_QUIZ,
    .title = N_ ("Capturing with Yut"),
    .text = N_ ("Yut, Mo and a capture each earn another throw. But one move never earns more than one."),
    .task = N_ ("Red captures Blue with Yut. How many extra throws does Red get?"),
    .hint = N_ ("The Yut earns one throw, and the capture adds nothing to it."),
    .success = N_ ("One extra throw, for the Yut."),
    .position = "y,y,y,7/y,y,y,11 1 yut 1",
    .choices = only_one_choices,
    .answer = 1,
  },
};

const YutLessonInfo yut_lesson_capturing = {
  .id = "capturing",
  .title = N_ ("Capturing"),
  .summary = N_ ("Send the other side back to the start"),
  .picture = &landing,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
