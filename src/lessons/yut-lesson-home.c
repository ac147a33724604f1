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
    .title = N_ ("On the corner is not yet home"),
    .text = N_ ("A piece on the start corner is not home yet. One more step, to the gold dot, takes it home."),
    .task = N_ ("Press “Beyond It” to see the piece get home."),
    .success = N_ ("It takes one more step than reaching the corner."),
    .diagrams = { &on_corner, &beyond },
  },
  {
    .id = "bring-home",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Bring one home"),
    .text = N_ ("Two of your pieces are nearly round."),
    .task = N_ ("You threw Gae. Bring a piece home."),
    .hint = N_ ("Only the piece next to the start corner can get beyond it in two steps."),
    .success = N_ ("That piece is home for good. Red’s card counts it."),
    .position = "y,y,18,19/y,y,y,y 1 gae 0",
    .goals = { "y,y,18,h/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,19,20@19/y,y,y,y 2 - 1", .explanation = N_ ("That piece stopped on the start corner, so it is still on the board.") },
      { .position = "y,2,18,19/y,y,y,y 2 - 1", .explanation = N_ ("That brought on a new piece, which has the whole way still to go.") },
    },
  },
  {
    .id = "smallest",
    .kind = YUT_STEP_QUIZ,
    .title = N_ ("How much is enough?"),
    .text = N_ ("Spare steps do no harm: any throw that goes beyond the start corner will do."),
    .task = N_ ("What is the smallest throw that brings this piece home?"),
    .hint = N_ ("Count the steps to the start corner, and add one."),
    .success = N_ ("Three steps to the corner, and a fourth to get home."),
    .position = "y,y,y,17/y,y,y,y 1 - 1",
    .choices = smallest_choices,
    .answer = 3,
  },
};

const YutLessonInfo yut_lesson_home = {
  .id = "home",
  .title = N_ ("Getting Home"),
  .summary = N_ ("One step beyond the start corner"),
  .picture = &beyond,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
