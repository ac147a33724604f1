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
      .title = N_ ("Four sticks"),
      .text = N_ (
          "Each stick has a dark round side and a pale flat side. One flat side up is Do (say “doh”)."),
      .task = N_ ("Press a stick to turn it over."),
      .success = N_ ("Do moves one step."),
      .throws = "do",
  },
  {
      .id = "gae",
      .kind = YUT_STEP_TURN_STICKS,
      .title = N_ ("Two flat sides"),
      .text = N_ ("Two make Gae (say “geh”)."),
      .task = N_ ("Make Gae."),
      .success = N_ ("Gae moves two steps."),
      .sticks = 0x1,
      .throws = "gae",
  },
  {
      .id = "geol",
      .kind = YUT_STEP_TURN_STICKS,
      .title = N_ ("Three flat sides"),
      .text = N_ ("Three make Geol (say “gull”)."),
      .task = N_ ("Make Geol."),
      .success = N_ ("Geol moves three steps."),
      .sticks = 0x5,
      .throws = "geol",
  },
  {
      .id = "yut",
      .kind = YUT_STEP_TURN_STICKS,
      .title = N_ ("Four flat sides"),
      .text = N_ ("Four make Yut (say “yoot”)."),
      .task = N_ ("Make Yut."),
      .success = N_ ("Yut moves four steps."),
      .sticks = 0xb,
      .throws = "yut",
  },
  {
      .id = "mo",
      .kind = YUT_STEP_TURN_STICKS,
      .title = N_ ("No flat sides"),
      .text = N_ ("With no flat side up, you have the best throw: Mo (say “moh”)."),
      .task = N_ ("Make Mo."),
      .success = N_ ("Mo moves five steps."),
      .sticks = 0x9,
      .throws = "mo",
  },
  {
      .id = "quiz-geol",
      .kind = YUT_STEP_QUIZ,
      .title = N_ ("Name the throw"),
      .text = N_ ("Players call out each throw."),
      .task = N_ ("Which throw is this?"),
      .hint = N_ ("One is Do, two is Gae, three is Geol."),
      .success = N_ ("Geol: three steps."),
      .sticks = 0xd,
      .choices = names,
      .answer = GEOL,
  },
  {
      .id = "quiz-mo",
      .kind = YUT_STEP_QUIZ,
      .title = N_ ("Name another"),
      .text = N_ ("Look closely."),
      .task = N_ ("Which throw is this?"),
      .hint = N_ ("No stick is pale, and that is the best throw."),
      .success = N_ ("Mo: five steps."),
      .choices = names,
      .answer = MO,
  },
  {
      .id = "quiz-do",
      .kind = YUT_STEP_QUIZ,
      .title = N_ ("And this?"),
      .text = N_ ("Count the pale sides."),
      .task = N_ ("Which throw is this?"),
      .hint = N_ ("One is Do, two is Gae, three is Geol."),
      .success = N_ ("Do: one step."),
      .sticks = 0x4,
      .choices = names,
      .answer = DO,
  },
  {
      .id = "quiz-yut",
      .kind = YUT_STEP_QUIZ,
      .title = N_ ("Two to go"),
      .text = N_ ("Count again."),
      .task = N_ ("Which throw is this?"),
      .hint = N_ ("The game is named after this throw."),
      .success = N_ ("Yut: four steps."),
      .sticks = 0xf,
      .choices = names,
      .answer = YUT,
  },
  {
      .id = "quiz-gae",
      .kind = YUT_STEP_QUIZ,
      .title = N_ ("Last one"),
      .text = N_ ("Their order does not matter."),
      .task = N_ ("Which throw is this?"),
      .hint = N_ ("One is Do, two is Gae, three is Geol."),
      .success = N_ ("Gae: two steps."),
      .sticks = 0xa,
      .choices = names,
      .answer = GAE,
  },
};

const YutLessonInfo yut_lesson_sticks = {
  .id = "sticks",
  .title = N_ ("The Sticks"),
  .summary = N_ ("Five throws and how far they move"),
  .recap = N_ ("Do, Gae, Geol, Yut and Mo move one to five steps."),
  YUT_STEPS (steps),
};
