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
    .title = N_("The first corner"),
    .text = N_("A piece that stops exactly on the first corner takes the diagonal on its next move. That is a shortcut."),
    .diagrams = { &first_corner },
  },
  {
    .id = "reach-first-corner",
    .kind = YUT_STEP_PLAY,
    .title = N_("Stop on the corner"),
    .text = N_("A shortcut saves many steps, so choose the piece with care."),
    .task = N_("You threw Geol. Use it to reach the first corner."),
    .hint = N_("Count three points back from the top right corner."),
    .success = N_("On its next move, that piece takes the diagonal."),
    .position = "y,y,2,4/y,y,y,y 1 geol 0",
    .goals = { "y,y,4,5/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,2,7/y,y,y,y 2 - 1", .explanation = N_("That piece ran past the corner, so it has to go on along the edge.") },
      { .position = "y,2,3,4/y,y,y,y 2 - 1", .explanation = N_("A new piece gets only as far as the third point. Count three from each piece.") },
    },
  },
  {
    .id = "stop-or-pass",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_("Stopping or passing"),
    .text = N_("Only a piece that starts its move on the corner turns. One that passes it keeps going along the edge."),
    .task = N_("Press “Passing”, and compare where the same throw ends."),
    .success = N_("One point apart at the start, and on different roads at the end."),
    .diagrams = { &stopped, &passing },
  },
  {
    .id = "second-corner",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_("The second corner"),
    .text = N_("A piece that missed the first corner has another chance at the second. The third corner has no shortcut."),
    .diagrams = { &second_corner },
  },
  {
    .id = "reach-second-corner",
    .kind = YUT_STEP_PLAY,
    .title = N_("Take the second chance"),
    .text = N_("Three of your pieces have passed the first corner."),
    .task = N_("You threw Gae. Put a piece where it can take a shortcut."),
    .hint = N_("The second corner is at the top left. Which piece is two steps from it?"),
    .success = N_("From there, the diagonal leads straight to the start corner."),
    .position = "y,8,9,13/y,y,y,y 1 gae 0",
    .goals = { "y,9,10,13/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,8,11,13/y,y,y,y 2 - 1", .explanation = N_("That piece ran past the corner, so it has to go on along the edge.") },
      { .position = "y,8,9,15/y,y,y,y 2 - 1", .explanation = N_("That is the third corner, and no shortcut starts there.") },
      { .position = "2,8,9,13/y,y,y,y 2 - 1", .explanation = N_("A new piece reaches only the second point, well short of a corner.") },
    },
  },
  {
    .id = "centre",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_("The centre"),
    .text = N_("A piece that stops on the centre turns towards the start corner. One that passes the centre goes straight on."),
    .diagrams = { &centre },
  },
  {
    .id = "reach-centre",
    .kind = YUT_STEP_PLAY,
    .title = N_("Stop on the centre"),
    .text = N_("Two of your pieces are on the first diagonal."),
    .task = N_("You threw Gae. Use it to stop on the centre."),
    .hint = N_("The piece that is farther from the centre is exactly two steps away."),
    .success = N_("That piece is now three steps from the start corner."),
    .position = "y,y,21,22/y,y,y,y 1 gae 0",
    .goals = { "y,y,22,23@22/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,21,24/y,y,y,y 2 - 1", .explanation = N_("That piece passed the centre, so it goes on to the third corner.") },
      { .position = "y,2,21,22/y,y,y,y 2 - 1", .explanation = N_("A new piece starts on the edge, far from the centre.") },
    },
  },
  {
    .id = "four-routes",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_("Four ways round"),
    .text = N_("Where a piece stops decides which of four routes it takes back to the start corner."),
    .task = N_("Press each route, and compare their lengths."),
    .success = N_("The routes take 11, 16, 16 and 20 steps. Two good stops nearly halve the way."),
    .diagrams = { &routes[0], &routes[1], &routes[2], &routes[3] },
  },
  {
    .id = "quickest",
    .kind = YUT_STEP_PLAY,
    .title = N_("The quickest way"),
    .text = N_("With luck, three throws take a piece all the way round: Mo, Geol and Yut."),
    .task = N_("Throw and move twice, and bring one piece to the centre."),
    .hint = N_("After Mo, move the same piece again."),
    .success = N_("Mo reached the corner and earned a throw. Geol reached the centre."),
    .position = "y,y,y,y/y,y,y,y 1 - 1",
    .throws = "mo geol",
    .goals = { "y,y,y,5/y,y,y,y 1 - 1", "y,y,y,23@22/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,3,5/y,y,y,y 2 - 1", .explanation = N_("That brought on a new piece. The one on the corner is three steps from the centre.") },
    },
  },
  {
    .id = "quickest-home",
    .kind = YUT_STEP_PLAY,
    .title = N_("And home"),
    .text = N_("It is your turn again, and your piece is still on the centre."),
    .task = N_("Throw, and bring the piece home."),
    .hint = N_("Move the piece on the centre."),
    .success = N_("Mo, Geol, Yut: home in three throws. Nothing is quicker."),
    .position = "y,y,y,23@22/y,y,y,2 1 - 1",
    .throws = "yut",
    .goals = { "y,y,y,h/y,y,y,2 1 - 1" },
    .mistakes = {
      { .position = "y,y,4,23@22/y,y,y,2 1 - 1", .explanation = N_("That brought on a new piece. The one on the centre needs exactly four steps to get home.") },
    },
  },
};

const YutLessonInfo yut_lesson_shortcuts = {
  .id = "shortcuts",
  .title = N_ ("Shortcuts"),
  .summary = N_ ("Stop on a corner and cut across"),
  .picture = &routes[0],
  YUT_STEPS (steps),
};
