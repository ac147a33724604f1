#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram before_trap = {
  .name = N_ ("At First"),
  .description = N_ ("Red stands two steps before the trap."),
  .rules = "family,trap=8",
  .position = "y,y,y,6/y,y,y,y 1 - 1",
};

static const YutDiagram over_trap = {
  .name = N_ ("Pass Over"),
  .description = N_ ("Red passes over the trap, and nothing happens."),
  .rules = "family,trap=8",
  .position = "y,y,y,6/y,y,y,y 1 geol 0",
  .after = "y,y,y,9/y,y,y,y 2 - 1",
};

static const YutDiagram into_trap = {
  .name = N_ ("Stop There"),
  .description = N_ ("Red stops on the trap, and goes back to the yard."),
  .rules = "family,trap=8",
  .position = "y,y,y,6/y,y,y,y 1 gae 0",
  .after = "y,y,y,y/y,y,y,y 2 - 1",
};

static const YutDiagram before_twin = {
  .name = N_ ("At First"),
  .description = N_ ("Red stands two steps before the twin point."),
  .rules = "family,twin=8",
  .position = "y,y,y,6/y,y,y,y 1 - 1",
};

static const YutDiagram over_twin = {
  .name = N_ ("Pass Over"),
  .description = N_ ("Red passes over the twin point, and nothing happens."),
  .rules = "family,twin=8",
  .position = "y,y,y,6/y,y,y,y 1 geol 0",
  .after = "y,y,y,9/y,y,y,y 2 - 1",
};

static const YutDiagram onto_twin = {
  .name = N_ ("Stop There"),
  .description = N_ ("Red stops on the twin point, and becomes a stack of two."),
  .rules = "family,twin=8",
  .position = "y,y,y,6/y,y,y,y 1 gae 0",
  .after = "y,y,8+8/y,y,y,y 2 - 1",
};

static const YutDiagram to_first = {
  .name = N_ ("First Point"),
  .description = N_ ("Back-do takes Red from the yard to the first point."),
  .rules = "family,emptyback=do",
  .position = "y,y,y,y/y,y,y,y 1 backdo 0",
  .after = "y,y,y,1/y,y,y,y 2 - 1",
};

static const YutDiagram to_last = {
  .name = N_ ("Last Point"),
  .description = N_ ("Back-do takes Red from the yard to the last point before the start corner."),
  .rules = "family,emptyback=last",
  .position = "y,y,y,y/y,y,y,y 1 backdo 0",
  .after = "y,y,y,19/y,y,y,y 2 - 1",
};

static const YutDiagram to_home = {
  .name = N_ ("Straight Home"),
  .description = N_ ("Back-do takes Red from the yard straight home."),
  .rules = "family,emptyback=home",
  .position = "y,y,y,y/y,y,y,y 1 backdo 0",
  .after = "y,y,y,h/y,y,y,y 2 - 1",
};

static const YutDiagram first_place = {
  .name = N_ ("First Place"),
  .description = N_ ("Red brings its last piece home and wins. Blue and Green play on."),
  .rules = "family,places=yes",
  .position = "18,h,h,h/28,h,h,h/y,12,h,h 1 geol 0",
  .after = "h,h,h,h/28,h,h,h/y,12,h,h 2 - 1",
};

static const YutDiagram second_place = {
  .name = N_ ("Second Place"),
  .description =
      N_ ("Blue brings its last piece home and is second. Only Green is left, so the game ends."),
  .rules = "family,places=yes",
  .position = "h,h,h,h/28,h,h,h/y,12,h,h 2 geol 0",
  .after = "h,h,h,h/h,h,h,h/y,12,h,h 2 - 0",
};

static const YutChoice after_nak[] = {
  { N_ ("Move both"), N_ ("That is the usual rule. Here a Nak takes the saved throws with it.") },
  { N_ ("Move one"), N_ ("A Nak takes every saved throw with it, not just the last.") },
  { N_ ("Throw again"), N_ ("A Nak never earns another throw.") },
  { N_ ("End the turn"), NULL },
  { NULL, NULL },
};

static const YutChoice next_sides[] = {
  { N_ ("Red"), N_ ("Red’s turn is over, and Green is still in the game.") },
  { N_ ("Blue"), N_ ("Blue has finished, and throws no more.") },
  { N_ ("Green"), NULL },
  { N_ ("Game over"), N_ ("Two sides are left, and they play on for second place.") },
  { NULL, NULL },
};

static const YutStep steps[] = {
  {
    .id = "trap",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("A trap"),
    .text = N_ ("Some families mark a point or two as a trap, called “pong-dang”: splash! Whatever stops there goes back to its yard."),
    .task = N_ ("Pass over the whirlpool, and then stop there."),
    .success = N_ ("Passing over is safe. Falling in is no capture, so nobody earns a throw."),
    .diagrams = { &before_trap, &over_trap, &into_trap },
  },
  {
    .id = "avoid-trap",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Keep out of it"),
    .text = N_ ("A trap hurts most just before home."),
    .task = N_ ("You threw Gae. Make a move that loses nothing."),
    .hint = N_ ("Count two steps from the centre."),
    .success = N_ ("Your leader waits for a throw that clears the trap."),
    .rules = "family,trap=29",
    .position = "7,23@27,h,h/y,y,y,12 1 gae 0",
    .goals = { "9,23@27,h,h/y,y,y,12 2 - 1" },
    .mistakes = {
      { .position = "y,7,h,h/y,y,y,12 2 - 1", .explanation = N_ ("Splash! That piece was nearly home, and must start again.") },
    },
  },
  {
    .id = "twin",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("Twins"),
    .text = N_ ("A twin point is the lucky one. Whatever stops there is joined by a piece from its yard, if one is left."),
    .task = N_ ("Pass over the two chicks, and then stop there."),
    .success = N_ ("Only stopping there counts. The two go on as a stack."),
    .diagrams = { &before_twin, &over_twin, &onto_twin },
  },
  {
    .id = "get-twin",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Two for one"),
    .text = N_ ("The twin skips every step that the first piece had to take."),
    .task = N_ ("You threw Gae. Get a twin."),
    .hint = N_ ("The twin point is the centre."),
    .success = N_ ("Two pieces on the centre, for one throw."),
    .rules = "family,twin=23",
    .position = "y,y,7,21/y,y,y,12 1 gae 0",
    .goals = { "y,7,23+23@22/y,y,y,12 2 - 1" },
    .mistakes = {
      { .position = "y,y,9,21/y,y,y,12 2 - 1", .explanation = N_ ("That is an ordinary point. The piece on the diagonal is two steps from the twin point.") },
      { .position = "y,2,7,21/y,y,y,12 2 - 1", .explanation = N_ ("That is an ordinary point. The piece on the diagonal is two steps from the twin point.") },
    },
  },
  {
    .id = "empty-back",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("Back-do from the yard"),
    .text = N_ ("With no piece on the board, Back-do is usually lost. Some houses let it move a waiting piece instead, in one of three ways."),
    .task = N_ ("Press each one to see where the piece goes."),
    .success = N_ ("Ask your hosts which of them they play."),
    .diagrams = { &to_first, &to_last, &to_home },
  },
  {
    .id = "back-in",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("In by the back door"),
    .text = N_ ("In this house, Back-do from the yard goes to the last point. It captures like any move."),
    .task = N_ ("Throw, and catch Blue before it gets home."),
    .success = N_ ("Blue starts again, and you are nearly home."),
    .rules = "family,emptyback=last",
    .position = "y,y,y,y/y,y,y,19 1 - 1",
    .throws = "backdo",
    .goals = { "y,y,y,19/y,y,y,y 1 - 1" },
  },
  {
    .id = "nak",
    .kind = YUT_STEP_THROW,
    .title = N_ ("A costly Nak"),
    .text = N_ ("In a strict house, a Nak loses the whole turn. The throws that you have saved go with it."),
    .task = N_ ("Throw until your turn ends."),
    .success = N_ ("The Nak took your Yut with it."),
    .rules = "family,nak=5,nakloses=turn",
    .throws = "yut nak",
  },
  {
    .id = "after-nak",
    .kind = YUT_STEP_QUIZ,
    .title = N_ ("Throw with care"),
    .text = N_ ("Your hosts play that a Nak loses the turn."),
    .task = N_ ("You have saved Mo and Yut, and now a stick leaves the mat. What do you do?"),
    .hint = N_ ("The saved throws belong to this turn."),
    .success = N_ ("Nine steps are gone, so toss gently."),
    .rules = "family,nak=5,nakloses=turn",
    .position = "y,y,y,7/y,y,y,12 1 yut,mo 1",
    .choices = after_nak,
.answer = 3,
  },
  {
    .id = "places",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("Playing on for places"),
    .text = N_ ("With three or four sides, the game need not stop at the winner. The others play on until only one is left."),
    .task = N_ ("Red has won. Press “Second Place” to see the rest."),
    .success = N_ ("Red is first, Blue second and Green third."),
    .diagrams = { &first_place, &second_place },
  },
  {
    .id = "who-is-next",
    .kind = YUT_STEP_QUIZ,
    .title = N_ ("Who is still in?"),
    .text = N_ ("Turns go Red, Blue, Green, and Blue has won."),
    .task = N_ ("Who throws after Red?"),
    .hint = N_ ("A side that has finished is passed over."),
    .success = N_ ("Green and Red race for second place. You can turn on any of these rules under House Rules."),
    .rules = "family,places=yes",
    .position = "y,9,h,h/h,h,h,h/y,22,h,h 3 - 1",
    .choices = next_sides,
.answer = 2,
  },
};

const YutLessonInfo yut_lesson_party_rules = {
  .id = "party-rules",
  .title = N_ ("Party Rules"),
  .summary = N_ ("Traps, twins and other twists"),
  .recap = N_ (
      "A trap sends you back, and a twin point adds a piece. Ask about Back-do, Nak and second place."),
  .picture = &onto_twin,
  .part = YUT_PART_VARIANTS,
  .offer = "family,emptyback=do,trap=29,twin=23",
  YUT_STEPS (steps),
};
