#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram first_corner = {
  .description = N_ (
      "From the first corner, the diagonal leads back to the start corner in 11 steps. The edge takes 15."),
  .position = "y,y,y,5/y,y,y,y 1 - 1",
  .from = YUT_FIRST_CORNER,
  .way = { .kind = YUT_ROUTE_SHORT, .turns = YUT_AT (YUT_FIRST_CORNER) },
  .beside = { .kind = YUT_ROUTE_LONG },
};

static const YutDiagram second_corner = {
  .description = N_ (
      "From the second corner, the diagonal leads to the start corner in 6 steps. The edge takes 10."),
  .position = "y,y,y,10/y,y,y,y 1 - 1",
  .from = YUT_SECOND_CORNER,
  .way = { .kind = YUT_ROUTE_SHORT, .turns = YUT_AT (YUT_SECOND_CORNER) },
  .beside = { .kind = YUT_ROUTE_LONG },
};

static const YutDiagram centre = {
  .description = N_ (
      "From the centre, turning reaches the start corner in 3 steps. Going straight on takes 8."),
  .position = "y,y,y,23@22/y,y,y,y 1 - 1",
  .from = YUT_CENTRE,
  .way = { .kind = YUT_ROUTE_SHORT, .turns = YUT_AT (YUT_CENTRE) },
  .beside = { .kind = YUT_ROUTE_LONG },
};

static const YutDiagram stopped = {
  .name = N_ ("Stopping"),
  .description = N_ ("This piece stopped on the corner. With Geol it turns onto the diagonal."),
  .position = "y,y,y,5/y,y,y,y 1 geol 0",
  .after = "y,y,y,23@22/y,y,y,y 2 - 1",
};

static const YutDiagram passing = {
  .name = N_ ("Passing"),
  .description = N_ (
      "This piece stands just before the corner. With Geol it runs past, and stays on the edge."),
  .position = "y,y,y,4/y,y,y,y 1 geol 0",
  .after = "y,y,y,7/y,y,y,y 2 - 1",
};

static const YutDiagram routes[] = {
  {
      .name = N_ ("Corner and Centre"),
      .description = N_ ("Stopping on the first corner and then on the centre: 11 steps."),
      .position = "y,y,y,y/y,y,y,y 1 - 1",
      .way = { .kind = YUT_ROUTE_PLAIN, .turns = YUT_AT (YUT_FIRST_CORNER) | YUT_AT (YUT_CENTRE) },
  },
  {
      .name = N_ ("First Corner"),
      .description = N_ ("Stopping on the first corner, but passing the centre: 16 steps."),
      .position = "y,y,y,y/y,y,y,y 1 - 1",
      .way = { .kind = YUT_ROUTE_PLAIN, .turns = YUT_AT (YUT_FIRST_CORNER) },
  },
  {
      .name = N_ ("Second Corner"),
      .description = N_ ("Passing the first corner and stopping on the second: 16 steps."),
      .position = "y,y,y,y/y,y,y,y 1 - 1",
      .way = { .kind = YUT_ROUTE_PLAIN, .turns = YUT_AT (YUT_SECOND_CORNER) },
  },
  {
      .name = N_ ("No Shortcut"),
      .description = N_ ("Passing both corners, all the way round the edge: 20 steps."),
      .position = "y,y,y,y/y,y,y,y 1 - 1",
      .way = { .kind = YUT_ROUTE_PLAIN },
  },
};

static const YutStep steps[] = {
  {
    .id = "first-corner",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("The first corner"),
    .text = N_ ("A piece that stops exactly on the first corner takes the diagonal next: a shortcut to the start corner."),
    .diagrams = { &first_corner },
  },
  {
    .id = "reach-first-corner",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Stop on the corner"),
    .text = N_ ("Count before you choose."),
    .task = N_ ("You threw Geol. Reach the first corner."),
    .hint = N_ ("Count three points back from the top right corner."),
    .success = N_ ("Next time, it takes the diagonal."),
    .position = "y,y,2,4/y,y,y,y 1 geol 0",
    .goals = { "y,y,4,5/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,2,7/y,y,y,y 2 - 1", .explanation = N_ ("That piece ran past the corner, so it has to go on along the edge.") },
      { .position = "y,2,3,4/y,y,y,y 2 - 1", .explanation = N_ ("A new piece gets only as far as the third point. Count three from each piece.") },
    },
  },
  {
    .id = "stop-or-pass",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("Stopping or passing"),
    .text = N_ ("A piece that only passes the corner stays on the edge."),
    .task = N_ ("Press “Passing”, and compare."),
    .success = N_ ("The same throw, on different roads."),
    .diagrams = { &stopped, &passing },
  },
  {
    .id = "second-corner",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("The second corner"),
    .text = N_ ("The second corner has a shortcut too. The third has none."),
    .diagrams = { &second_corner },
  },
  {
    .id = "centre",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("The centre"),
    .text = N_ ("A piece that stops on the centre turns towards home. One that passes goes straight on."),
    .diagrams = { &centre },
  },
  {
    .id = "reach-centre",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Stop on the centre"),
    .text = N_ ("Two pieces are on the diagonal."),
    .task = N_ ("You threw Gae. Reach the centre."),
    .hint = N_ ("The piece that is farther from the centre is exactly two steps away."),
    .success = N_ ("The start corner is three steps away."),
    .position = "y,y,21,22/y,y,y,y 1 gae 0",
    .goals = { "y,y,22,23@22/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,21,24/y,y,y,y 2 - 1", .explanation = N_ ("That piece passed the centre, so it goes on to the third corner.") },
      { .position = "y,2,21,22/y,y,y,y 2 - 1", .explanation = N_ ("A new piece starts on the edge, far from the centre.") },
    },
  },
  {
    .id = "four-routes",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("Four ways round"),
    .text = N_ ("Where a piece stops decides its route."),
    .task = N_ ("Press each route."),
    .success = N_ ("They take 11, 16, 16 and 20 steps, and one more to get home."),
    .diagrams = { &routes[0], &routes[1], &routes[2], &routes[3] },
  },
};

const YutLessonInfo yut_lesson_shortcuts = {
  .id = "shortcuts",
  .title = N_ ("Shortcuts"),
  .summary = N_ ("Stop on a corner and cut across"),
  .recap = N_ ("Stop on the first corner, the second or the centre to turn. Passing never turns."),
  .picture = &routes[0],
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
