#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram on_corner = {
  .name = N_ ("On the Corner"),
  .description = N_ ("With Gae the piece stops on the start corner. It is still on the board."),
  .position = "y,y,y,18/y,y,y,y 1 gae 0",
  .after = "y,y,y,20@19/y,y,y,y 2 - 1",
};

static const YutDiagram beyond = {
  .name = N_ ("Beyond It"),
  .description = N_ ("With Geol the piece steps beyond the start corner, and is home."),
  .position = "y,y,y,18/y,y,y,y 1 geol 0",
  .after = "y,y,y,h/y,y,y,y 2 - 1",
};

static const YutChoice smallest_choices[] = {
  { N_ ("Do · 도"), N_ ("One step leaves it two points short of the start corner.") },
  { N_ ("Gae · 개"), N_ ("Two steps leave it just before the start corner.") },
  { N_ ("Geol · 걸"), N_ ("Three steps put it on the start corner, which is not yet home.") },
  { N_ ("Yut · 윷"), NULL },
  { N_ ("Mo · 모"), N_ ("Mo does bring it home, but with a step to spare.") },
  { NULL, NULL },
};

static const YutStep steps[] = {
  {
      .id = "not-yet",
      .kind = YUT_STEP_DIAGRAMS,
      .title = N_ ("Not home yet"),
      .text = N_ ("A piece is home once it steps beyond the start corner, onto the gold way out."),
      .task = N_ ("Press “Beyond It”."),
      .success = N_ ("Spare steps do no harm."),
      .diagrams = { &on_corner, &beyond },
  },
  {
      .id = "smallest",
      .kind = YUT_STEP_QUIZ,
      .title = N_ ("How much is enough?"),
      .text = N_ ("This piece is nearly round."),
      .task = N_ ("Under Classic, which is the smallest throw that brings it home?"),
      .hint = N_ ("Count the steps to the start corner, and add one."),
      .success = N_ ("Three steps to the corner, and one beyond."),
      .position = "y,y,y,17/y,y,y,y 1 - 1",
      .choices = smallest_choices,
      .answer = 3,
  },
  {
      .id = "win",
      .home = "race",
      .kind = YUT_STEP_PLAY,
      .title = N_ ("Win your first race"),
      .text = N_ ("The way out leads to your card, where three pieces are home."),
      .task = N_ ("Throw, and bring the last one home."),
      .success = N_ ("You win!"),
      .position = "19,h,h,h/y,8,h,h 1 - 1",
      .throws = "gae",
      .goals = { "h,h,h,h/y,8,h,h 1 - 0" },
  },
};

const YutLessonInfo yut_lesson_home = {
  .id = "home",
  .title = N_ ("Getting Home"),
  .summary = N_ ("One step beyond the start corner"),
  .recap = N_ ("Home is one step beyond the start corner."),
  .picture = &beyond,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
