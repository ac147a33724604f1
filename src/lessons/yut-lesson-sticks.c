#include <glib/gi18n.h>

#include "yut-lessons.h"

enum
{
  DO,
  GAE,
  GEOL,
  YUT,
  MO
};

static const YutChoice names[] = {
  [DO] = { N_ ("Do · 도"), N_ ("Do has exactly one flat side up. Count the pale sticks.") },
  [GAE] = { N_ ("Gae · 개"), N_ ("Gae has exactly two flat sides up. Count the pale sticks.") },
  [GEOL] = { N_ ("Geol · 걸"),
             N_ ("Geol has exactly three flat sides up. Count the pale sticks.") },
  [YUT] = { N_ ("Yut · 윷"), N_ ("Yut has all four flat sides up, so every stick would be pale.") },
  [MO] = { N_ ("Mo · 모"), N_ ("Mo has no flat side up, so every stick would be dark.") },
  { NULL, NULL },
};

static const YutStep steps[] = {
  {
      .id = "do",
      .kind = YUT_STEP_TURN_STICKS,
      .title = N_ ("Four sticks, no dice"),
      .text = N_ (
          "Each stick has a dark round side and a pale flat side. The flat sides that face up say how many steps you move."),
      .task = N_ ("Press one stick to turn its flat side up."),
      .success = N_ ("One flat side is called Do, the pig. It moves one step."),
      .throws = "do",
  },
  {
      .id = "gae",
      .kind = YUT_STEP_TURN_STICKS,
      .title = N_ ("Two flat sides"),
      .text = N_ ("Every throw is named after a farm animal. Two flat sides up make Gae, the dog."),
      .task = N_ ("Turn sticks over to make Gae."),
      .success = N_ ("Gae moves two steps. It does not matter which two sticks are flat."),
      .sticks = 0x1,
      .throws = "gae",
  },
  {
      .id = "geol",
      .kind = YUT_STEP_TURN_STICKS,
      .title = N_ ("Three flat sides"),
      .text = N_ ("Three flat sides up make Geol, the sheep."),
      .task = N_ ("Turn sticks over to make Geol."),
      .success = N_ ("Geol moves three steps."),
      .sticks = 0x5,
      .throws = "geol",
  },
  {
      .id = "yut",
      .kind = YUT_STEP_TURN_STICKS,
      .title = N_ ("Four flat sides"),
      .text = N_ (
          "All four flat sides up make Yut, the cow. The game has the same name: Yutnori means playing yut."),
      .task = N_ ("Turn sticks over to make Yut."),
      .success = N_ ("Yut moves four steps."),
      .sticks = 0x6,
      .throws = "yut",
  },
  {
      .id = "mo",
      .kind = YUT_STEP_TURN_STICKS,
      .title = N_ ("No flat sides"),
      .text = N_ (
          "With no flat side up you might expect no steps. But this throw is rare, so it wins the top prize: Mo, the horse."),
      .task = N_ ("Turn sticks over to make Mo."),
      .success = N_ ("Mo moves five steps, as befits the fastest animal."),
      .sticks = 0x9,
      .throws = "mo",
  },
  {
      .id = "quiz-geol",
      .kind = YUT_STEP_QUIZ,
      .title = N_ ("Name the throw"),
      .text = N_ ("Players call out each throw as it lands."),
      .task = N_ ("What is this throw called?"),
      .hint = N_ ("One is Do, two is Gae, three is Geol."),
      .success = N_ ("Three flat sides: Geol, three steps."),
      .sticks = 0xd,
      .choices = names,
      .answer = GEOL,
  },
  {
      .id = "quiz-mo",
      .kind = YUT_STEP_QUIZ,
      .title = N_ ("Name another"),
      .text = N_ ("This is the throw that everyone hopes for."),
      .task = N_ ("What is this throw called?"),
      .hint = N_ ("No stick is pale. That is the horse’s throw."),
      .success = N_ ("No flat sides: Mo, five steps."),
      .choices = names,
      .answer = MO,
  },
  {
      .id = "again",
      .kind = YUT_STEP_THROW,
      .title = N_ ("Yut and Mo throw again"),
      .text =
          N_ ("Every Yut or Mo earns another throw. Here you only throw, with no pieces to move."),
      .task = N_ ("Press the sticks to throw them, and go on until your turn ends."),
      .success = N_ ("Yut and Mo each earned another throw. Gae did not, so the turn ended."),
      .throws = "yut mo gae",
  },
  {
      .id = "odds",
      .kind = YUT_STEP_CHART,
      .title = N_ ("How often?"),
      .text = N_ (
          "Some throws come up far more often than others. The bars count your throws, and the lines mark the odds."),
      .task = N_ ("Throw a few times, then a thousand, and watch the bars close in on the lines."),
      .success = N_ (
          "Here each stick lands flat half the time. Real sticks differ with their shape, and often land flat about 60 times in 100."),
  },
};

const YutLessonInfo yut_lesson_sticks = {
  .id = "sticks",
  .title = N_ ("The Sticks"),
  .summary = N_ ("Five throws and how far they move"),
  YUT_STEPS (steps),
};
