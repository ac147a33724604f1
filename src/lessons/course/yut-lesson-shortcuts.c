#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram first_corner = {
  .description = N_ (
      "From the first corner, the shortcut reaches Start sooner than the way round the outside."),
  .position = "y,y,y,5/y,y,y,y 1 - 1",
  .from = YUT_FIRST_CORNER,
  .way = { .kind = YUT_ROUTE_SHORT, .turns = YUT_AT (YUT_FIRST_CORNER) },
  .beside = { .kind = YUT_ROUTE_LONG },
};

static const YutDiagram second_corner = {
  .description =
      N_ ("From the second corner, the shortcut reaches Start in 6 steps. The outside takes 10."),
  .position = "y,y,y,10/y,y,y,y 1 - 1",
  .from = YUT_SECOND_CORNER,
  .way = { .kind = YUT_ROUTE_SHORT, .turns = YUT_AT (YUT_SECOND_CORNER) },
  .beside = { .kind = YUT_ROUTE_LONG },
};

static const YutDiagram third_corner = {
  .description = N_ (
      "From the third corner, the way through the centre takes 6 steps. The outside would take only 5."),
  .position = "y,y,y,15@14/y,y,y,y 1 - 1",
  .from = YUT_THIRD_CORNER,
  .way = { .kind = YUT_ROUTE_LONG, .turns = YUT_AT (YUT_THIRD_CORNER) },
  .beside = { .kind = YUT_ROUTE_PLAIN },
};

static const YutDiagram centre = {
  .description =
      N_ ("From the centre, turning reaches Start in 3 steps. Going straight on takes 8."),
  .position = "y,y,y,23@22/y,y,y,y 1 - 1",
  .from = YUT_CENTRE,
  .way = { .kind = YUT_ROUTE_SHORT, .turns = YUT_AT (YUT_CENTRE) },
  .beside = { .kind = YUT_ROUTE_LONG },
};

static const YutDiagram stopped = {
  .name = N_ ("Stopping"),
  .description = N_ ("This piece stopped on the corner. With Geol it takes the shortcut."),
  .position = "y,y,y,5/y,y,y,y 1 geol 0",
  .after = "y,y,y,23@22/y,y,y,y",
};

static const YutDiagram passing = {
  .name = N_ ("Passing"),
  .description = N_ (
      "This piece is just before the corner. With Geol it runs past, and stays on the outside."),
  .position = "y,y,y,4/y,y,y,y 1 geol 0",
  .after = "y,y,y,7/y,y,y,y",
};

static const YutDiagram straight_on = {
  .description = N_ (
      "The piece stopped on the centre. With Gae it goes straight on, towards the third corner."),
  .position = "y,y,y,23@22/y,y,y,y 1 gae 0",
  .after = "y,y,y,25/y,y,y,y",
};

static const YutDiagram always_turns = {
  .description = N_ ("With Geol the piece passes the centre, and turns towards Start."),
  .position = "y,y,y,22/y,y,y,y 1 geol 0",
  .after = "y,y,y,29/y,y,y,y",
};

static const YutDiagram both_turns = {
  .name = N_ ("Corner and Centre"),
  .description = N_ ("Stopping on the first corner and then on the centre: 11 steps."),
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  .way = { .kind = YUT_ROUTE_PLAIN, .turns = YUT_AT (YUT_FIRST_CORNER) | YUT_AT (YUT_CENTRE) },
};

static const YutDiagram first_turn = {
  .name = N_ ("First Corner"),
  .description = N_ ("Stopping on the first corner, but passing the centre: 16 steps."),
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  .way = { .kind = YUT_ROUTE_PLAIN, .turns = YUT_AT (YUT_FIRST_CORNER) },
};

static const YutDiagram second_turn = {
  .name = N_ ("Second Corner"),
  .description = N_ ("Passing the first corner and stopping on the second: 16 steps."),
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  .way = { .kind = YUT_ROUTE_PLAIN, .turns = YUT_AT (YUT_SECOND_CORNER) },
};

static const YutDiagram no_turn = {
  .name = N_ ("No Shortcut"),
  .description = N_ ("Passing both corners, all the way round the outside: 20 steps."),
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  .way = { .kind = YUT_ROUTE_PLAIN },
};

static const YutStep steps[] = {
  {
    .id = "reach-first-corner",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Stop exactly on the first corner, and you get to cut across the board."),
    .task = N_ ("Throw, then land on the first corner."),
    .hint = N_ ("Count 3 steps from each of your pieces."),
    .success = N_ ("Next time that piece moves, the shortcut is open."),
    .position = "y,y,2,4/y,y,y,y 1 - 1",
    .throws = "geol",
    .goals = { "y,y,4,5/y,y,y,y" },
    .mistakes = {
{ .position = "y,y,2,7/y,y,y,y", .explanation = N_ ("That piece ran past the corner, so it missed the shortcut.") },
},
  },
  {
    .id = "first-corner",
    .kind = YUT_STEP_DIAGRAMS,
    .when = "shortcuts=forced",
    .text = N_ ("If you stop on this corner, you must take the shortcut. Look how much it saves!"),
    .diagrams = { &first_corner },
  },
  {
    .id = "first-corner",
    .kind = YUT_STEP_DIAGRAMS,
    .when = "shortcuts=optional",
    .text = N_ ("If you stop on this corner, you can choose: the shortcut, or the outside."),
    .diagrams = { &first_corner },
  },
  {
    .id = "choose-route",
    .kind = YUT_STEP_PLAY,
    .home = "exact",
    .when = "shortcuts=optional",
    .is_guided = TRUE,
    .text = N_ ("Each way from the corner is a move of its own."),
    .task = N_ ("Throw, then go straight on along the outside."),
    .hint = N_ ("Look for the move that says “Straight on”."),
    .success = N_ ("The long way is sometimes the safer one."),
    .position = "5,h,h,h/y,y,y,y 1 - 1",
    .throws = "gae",
    .goals = { "7,h,h,h/y,y,y,y" },
  },
  {
    .id = "stop-or-pass",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("Only stopping counts. If you pass the corner, you stay on the outside."),
    .task = N_ ("Press “Passing” to compare."),
    .success = N_ ("It’s the same throw, but a different road."),
    .diagrams = { &stopped, &passing },
  },
  {
    .id = "pass-corner",
    .kind = YUT_STEP_POINTS,
    .earlier = "shortcuts/stop-or-pass",
    .text = N_ ("Your turn to count."),
    .task = N_ ("You threw Geol. Press the space where your piece lands."),
    .hint = N_ ("It doesn’t stop on the corner."),
    .success = N_ ("It passes the corner, so it stays on the outside."),
    .position = "y,y,y,3/y,y,y,y 1 geol 0",
    .mistakes = {
{ .point = 21, .explanation = N_ ("It only passes the corner, so it can’t turn there.") },
{ .point = 5, .explanation = N_ ("That’s 2 steps, and Geol is 3.") },
},
    .point = 6,
  },
  {
    .id = "second-corner",
    .kind = YUT_STEP_DIAGRAMS,
    .unless = "paths=cross",
    .text = N_ ("The second corner has a shortcut too. The third has none."),
    .diagrams = { &second_corner },
  },
  {
    .id = "second-corner",
    .kind = YUT_STEP_DIAGRAMS,
    .when = "paths=cross",
    .text = N_ ("The second corner has a shortcut too."),
    .diagrams = { &second_corner },
  },
  {
    .id = "arms",
    .kind = YUT_STEP_DIAGRAMS,
    .home = "nyout",
    .when = "paths=cross",
    .text = N_ ("The third corner leads inwards as well, but that’s the long way. Try not to stop there!"),
    .diagrams = { &third_corner },
  },
  {
    .id = "cross-centre",
    .kind = YUT_STEP_DIAGRAMS,
    .earlier = "nyout/arms",
    .when = "paths=cross",
    .text = N_ ("At the centre you always turn towards Start, whether you stop there or not."),
    .diagrams = { &always_turns },
  },
  {
    .id = "centre",
    .kind = YUT_STEP_DIAGRAMS,
    .home = "exact",
    .when = "paths=straight",
    .text = N_ ("You never turn at the centre, even if you stop there."),
    .diagrams = { &straight_on },
  },
  {
    .id = "centre",
    .kind = YUT_STEP_DIAGRAMS,
    .when = "paths=classic",
    .text = N_ ("Stop on the centre, and you turn towards Start. Pass it, and you go straight on."),
    .diagrams = { &centre },
  },
  {
    .id = "reach-centre",
    .kind = YUT_STEP_PLAY,
    .when = "paths=classic",
    .text = N_ ("Two of your pieces are on the shortcut."),
    .task = N_ ("Throw, then land on the centre."),
    .hint = N_ ("One of them is exactly 2 steps from the centre."),
    .success = N_ ("Now it’s only 3 steps from Start."),
    .position = "y,y,21,22/y,y,y,y 1 - 1",
    .throws = "gae",
    .goals = { "y,y,22,23@22/y,y,y,y" },
    .mistakes = {
{ .position = "y,y,21,24/y,y,y,y", .explanation = N_ ("That piece passed the centre, so it has to go the long way.") },
},
  },
  {
    .id = "order",
    .kind = YUT_STEP_PLAY,
    .home = "family",
    .when = "banking=yes",
    .text = N_ ("The order of your throws can win you a shortcut."),
    .task = N_ ("Throw twice. Use both throws on the same piece, and take the shortcut."),
    .hint = N_ ("Do reaches the corner."),
    .success = N_ ("Do reached the corner, and Yut took the shortcut."),
    .position = "9,h,h,h/y,y,y,y 1 - 1",
    .throws = "yut do",
    .goals = { "10,h,h,h/y,y,y,y", "28,h,h,h/y,y,y,y" },
    .mistakes = {
{ .position = "13,h,h,h/y,y,y,y", .explanation = N_ ("With Yut first, the piece runs past the corner.") },
},
  },
  {
    .id = "four-routes",
    .kind = YUT_STEP_DIAGRAMS,
    .when = "paths=classic",
    .text = N_ ("So there are four ways round."),
    .task = N_ ("Press each one."),
    .success = N_ ("The best way takes 11 steps, and the longest takes 20."),
    .diagrams = { &both_turns, &first_turn, &second_turn, &no_turn },
  },
};

const YutLessonInfo yut_lesson_shortcuts = {
  .id = "shortcuts",
  .title = N_ ("Shortcuts"),
  .summary = N_ ("Stop on a corner and cut across"),
  .recap = N_ ("To take a shortcut, you have to stop exactly where it begins."),
  YUT_STEPS (steps),
};
