#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram at_once = {
  .name = N_ ("Classic"),
  .description =
      N_ ("You throw Yut and then Do. Yut is moved first, so the piece runs past the corner."),
  .position = "y,y,y,4/y,y,y,y 1 - 1",
  .from = 4,
  .way = { .kind = YUT_ROUTE_PLAIN, .steps = YUT_THROW_YUT + YUT_THROW_DO },
};

static const YutDiagram saved = {
  .name = N_ ("Family"),
  .description = N_ (
      "You throw Yut and then Do. Do is used first, to stop on the corner, and then Yut takes the shortcut."),
  .rules = "family",
  .position = "y,y,y,4/y,y,y,y 1 - 1",
  .from = 4,
  .way = { .kind = YUT_ROUTE_PLAIN,
           .turns = YUT_AT (YUT_FIRST_CORNER),
           .steps = YUT_THROW_DO + YUT_THROW_YUT },
};

static const YutDiagram forwards = {
  .name = N_ ("Classic"),
  .description = N_ ("One flat side is Do, whichever stick it is: one step forwards."),
  .position = "y,y,y,8/y,y,y,y 1 do 0",
  .after = "y,y,y,9/y,y,y,y 2 - 1",
};

static const YutDiagram backwards = {
  .name = N_ ("Family"),
  .description = N_ ("The marked stick alone is Back-do: one step back."),
  .rules = "family",
  .position = "y,y,y,8/y,y,y,y 1 backdo 0",
  .after = "y,y,y,7/y,y,y,y 2 - 1",
};

static const YutDiagram trick = {
  .description = N_ ("Back-do takes a piece from the first space to Start."),
  .rules = "family",
  .position = "y,y,y,1/y,y,y,y 1 backdo 0",
  .after = "y,y,y,20@19/y,y,y,y 2 - 1",
};

static const YutStep steps[] = {
  {
    .id = "saving",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("Most Koreans keep a Yut or Mo, throw again, and move afterwards. Here you threw Yut and then Do."),
    .task = N_ ("The board shows Classic. Press “Family” to see what changes."),
    .success = N_ ("Using Do first stops the piece on the corner, so Yut takes the shortcut."),
    .diagrams = { &at_once, &saved },
  },
  {
    .id = "order",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("You can use your throws in any order."),
    .task = N_ ("Throw twice. Use both throws on one piece, so that it takes the shortcut."),
    .hint = N_ ("Do reaches the second corner. Yut can then turn."),
    .success = N_ ("The Do reached the corner, and the Yut took the shortcut."),
    /* The marked stick is the next step's. */
    .rules = "family,backdo=no",
    .position = "y,y,y,9/y,y,y,y 1 - 1",
    .throws = "yut do",
    .goals = { "y,y,y,10/y,y,y,y 1 yut 0", "y,y,y,28/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,y,13/y,y,y,y 1 do 0", .explanation = N_ ("With Yut first, the piece runs past the corner.") },
      { .position = "y,y,1,9/y,y,y,y 1 yut 0", .explanation = N_ ("That brought on a new piece, and used up a throw that the other piece needed.") },
      { .position = "y,y,4,9/y,y,y,y 1 do 0", .explanation = N_ ("That brought on a new piece, and used up a throw that the other piece needed.") },
      { .position = "y,y,4,10/y,y,y,y 2 - 1", .explanation = N_ ("That brought on a new piece, and used up a throw that the other piece needed.") },
    },
  },
  {
    .id = "marked-stick",
    .kind = YUT_STEP_TURN_STICKS,
    .text = N_ ("One stick has a red arrow on its flat side. When it alone lies flat side up, the throw is Back-do."),
    .task = N_ ("Turn the sticks until only the one with the arrow is flat side up."),
    .success = N_ ("That’s Back-do. Any other stick alone is still Do."),
    .rules = "family",
    .throws = "backdo",
    .sticks = 0x4,
  },
  {
    .id = "back-do",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("Back-do moves a piece one step back, and can stack or capture. With no piece on the board, you lose the throw."),
    .task = N_ ("The board shows Classic. Press “Family” to see what changes."),
    .success = N_ ("The same sticks, in opposite directions."),
    .diagrams = { &forwards, &backwards },
  },
  {
    .id = "trick",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("From the first space, one step back is Start. The piece counts as having gone all the way round."),
    .task = N_ ("You threw Back-do. Make the most of it."),
    .hint = N_ ("One of your pieces stands on the first space."),
    .success = N_ ("Any throw forwards now brings that piece home."),
    .rules = "family",
    .position = "y,y,1,8/y,y,y,y 1 backdo 0",
    .goals = { "y,y,8,20@19/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,1,7/y,y,y,y 2 - 1", .explanation = N_ ("That piece only lost a step. The other one would gain a whole lap.") },
    },
  },
  {
    .id = "nak",
    .kind = YUT_STEP_THROW,
    .text = N_ ("If a stick leaves the mat, many families call that a Nak, and nothing moves. You can add this rule when you start a game."),
    .task = N_ ("Throw, and watch the last stick."),
    .success = N_ ("That throw is lost. Throws that you already hold are kept."),
    .rules = "family,nak=5",
    .throws = "nak",
  },
  {
    .id = "odds",
    .kind = YUT_STEP_CHART,
    .text = N_ ("Real sticks often land flat side up about 60 times in 100. The Family rules throw like that."),
    .task = N_ ("Throw a thousand times, and compare Yut with Mo."),
    .success = N_ ("Geol is now as common as Gae, and Yut is 5 times as common as Mo."),
    .rules = "family",
  },
  {
    .id = "ready",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("Keeping your throws, and Back-do: that’s how most Koreans play."),
    .diagrams = { &trick },
  },
};

const YutLessonInfo yut_lesson_family = {
  .id = "family",
  .title = N_ ("Family Rules"),
  .summary = N_ ("Keeping your throws, Back-do and Nak"),
  .recap = N_ (
      "Throw first, then use your throws in any order. The marked stick alone moves one step back."),
  .part = YUT_PART_VARIANTS,
  .example = "family",
  YUT_STEPS (steps),
};
