#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram must_turn = {
  .name = N_ ("Classic"),
  .description = N_ ("From the corner, the piece has to take the shortcut."),
  .position = "y,y,y,5/y,y,y,y 1 gae 0",
  .after = "y,y,y,22/y,y,y,y 2 - 1",
};

static const YutDiagram may_go_on = {
  .name = N_ ("Exact"),
  .description = N_ ("The piece may take the shortcut or, as here, go straight on."),
  .rules = "exact",
  .position = "y,y,y,5/y,y,y,y 1 gae 0",
  .after = "y,y,y,7/y,y,y,y 2 - 1",
};

static const YutDiagram centre_turn = {
  .name = N_ ("Classic"),
  .description = N_ ("The piece stopped on the centre, so it turns towards Start."),
  .position = "y,y,y,23@22/y,y,y,y 1 gae 0",
  .after = "y,y,y,29/y,y,y,y 2 - 1",
};

static const YutDiagram centre_straight = {
  .name = N_ ("Exact"),
  .description = N_ ("The piece came from the first corner, and keeps going towards the third."),
  .rules = "exact",
  .position = "y,y,y,23@22/y,y,y,y 1 gae 0",
  .after = "y,y,y,25/y,y,y,y 2 - 1",
};

static const YutDiagram not_home = {
  .name = N_ ("Classic"),
  .description = N_ ("The piece stops on Start, and isn’t yet home."),
  .position = "y,y,y,18/y,y,y,y 1 gae 0",
  .after = "y,y,y,20@19/y,y,y,y 2 - 1",
};

static const YutDiagram exactly_home = {
  .name = N_ ("Exact"),
  .description = N_ ("The piece lands exactly on Start, and is home."),
  .rules = "exact",
  .position = "y,y,y,18/y,y,y,y 1 gae 0",
  .after = "y,y,y,h/y,y,y,y 2 - 1",
};

static const YutStep steps[] = {
  {
    .id = "route",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("Under the Exact rules, a piece on a corner doesn’t have to take the shortcut."),
    .task = N_ ("The board shows Classic. Press “Exact” to see what changes."),
    .success = N_ ("The long way can be worth it, to capture or to stay out of reach."),
    .diagrams = { &must_turn, &may_go_on },
  },
  {
    .id = "choose-route",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("From a corner, each way is a move of its own."),
    .task = N_ ("You threw Gae. Capture Blue’s stack."),
    .hint = N_ ("Take the piece on the corner straight on."),
    .success = N_ ("You gave up the shortcut, and Blue lost two pieces."),
    .rules = "exact",
    .position = "y,y,y,5/y,y,7+7 1 gae 0",
    .goals = { "y,y,y,7/y,y,y,y 1 - 1" },
    .mistakes = {
      { .position = "y,y,y,22/y,y,7+7 2 - 1", .explanation = N_ ("That took the shortcut, but Blue’s stack is on the outside.") },
      { .position = "y,y,2,5/y,y,7+7 2 - 1", .explanation = N_ ("A new piece doesn’t get as far as Blue.") },
    },
  },
  {
    .id = "centre",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("Under the Exact rules, a piece goes straight through the centre, even after stopping there."),
    .task = N_ ("The board shows Classic. Press “Exact” to see what changes."),
    .success = N_ ("So the first diagonal always leads to the third corner."),
    .diagrams = { &centre_turn, &centre_straight },
  },
  {
    .id = "through-centre",
    .kind = YUT_STEP_POINTS,
    .text = N_ ("This piece came to the centre from the first corner, at the top right."),
    .task = N_ ("Under the Exact rules, Red is to move with Geol. Press the space where the piece will stop."),
    .hint = N_ ("Keep going down and to the left for three steps."),
    .success = N_ ("Straight on, to the third corner."),
    .rules = "exact",
    .position = "y,y,y,23@22/y,y,y,y 1 geol 0",
    .mistakes = {
      { .point = 20, .explanation = N_ ("That’s where it would turn to under Classic. Here it goes straight on.") },
      { .point = 25, .explanation = N_ ("That’s the right way, but only two steps.") },
    },
    .point = YUT_THIRD_CORNER,
  },
  {
    .id = "finish",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("Under the Exact rules, a piece gets home by stopping exactly on Start. A throw that would take it further can’t be used on it."),
    .task = N_ ("The board shows Classic. Press “Exact” to see what changes."),
    .success = N_ ("The way is one step shorter, but only one throw fits."),
    .diagrams = { &not_home, &exactly_home },
  },
  {
    .id = "fit",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("If no piece can use a throw, the throw is lost."),
    .task = N_ ("You threw Geol. Bring a piece home."),
    .hint = N_ ("The leading piece would overshoot. Look at the one behind it."),
    .success = N_ ("Exactly three steps. The other piece has to wait for a Do."),
    .rules = "exact",
    .position = "y,y,17,19/y,y,y,y 1 geol 0",
    .goals = { "y,y,19,h/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,3,17,19/y,y,y,y 2 - 1", .explanation = N_ ("That brought on a new piece, and nothing came home.") },
    },
  },
  {
    .id = "ready",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("Waiting for the right throw gives the others time to catch up. Try a game by the Exact rules."),
    .diagrams = { &exactly_home },
  },
};

const YutLessonInfo yut_lesson_exact = {
  .id = "exact",
  .title = N_ ("Exact Rules"),
  .summary = N_ ("Choose your route, and land exactly"),
  .recap = N_ (
      "Shortcuts are a choice, and nothing turns at the centre. Only the exact throw gets home."),
  .part = YUT_PART_VARIANTS,
  .example = "exact",
  YUT_STEPS (steps),
};
