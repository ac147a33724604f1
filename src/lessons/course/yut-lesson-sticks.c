#include <glib/gi18n.h>

#include "yut-lessons.h"

const YutChoice yut_throw_choices[] = {
  { .label = N_ ("Do · 도"),
    .explanation = N_ ("Do has just one flat side up."),
    .art = "throw-do" },
  { .label = N_ ("Gae · 개"),
    .explanation = N_ ("Gae has two flat sides up."),
    .art = "throw-gae" },
  { .label = N_ ("Geol · 걸"),
    .explanation = N_ ("Geol has three flat sides up."),
    .art = "throw-geol" },
  { .label = N_ ("Yut · 윷"),
    .explanation = N_ ("Yut has all four flat sides up."),
    .art = "throw-yut" },
  { .label = N_ ("Mo · 모"), .explanation = N_ ("Mo has no flat side up."), .art = "throw-mo" },
  { .label = NULL },
};

static const YutStep steps[] = {
  {
      .id = "do",
      .kind = YUT_STEP_THROW,
      .text = N_ ("You throw four sticks. Each one lands flat side up or round side up."),
      .task = N_ ("Press the mat to throw."),
      .success = N_ ("One flat side up is Do (say “doh”). It moves 1 step."),
      .throws = "do",
  },
  {
      .id = "gae",
      .kind = YUT_STEP_THROW,
      .text = N_ ("The flat sides are the pale ones. Count them!"),
      .task = N_ ("Throw again."),
      .success = N_ ("Two flat sides are Gae (“geh”): 2 steps."),
      .throws = "gae",
  },
  {
      .id = "geol",
      .kind = YUT_STEP_THROW,
      .text = N_ ("Every throw has a name and an animal."),
      .task = N_ ("Throw again."),
      .success = N_ ("Three flat sides are Geol (“gull”): 3 steps."),
      .throws = "geol",
  },
  {
      .id = "yut",
      .kind = YUT_STEP_THROW,
      .text = N_ ("The game is named after the next one."),
      .task = N_ ("Throw again."),
      .success = N_ ("Four flat sides are Yut (“yoot”): 4 steps."),
      .throws = "yut",
  },
  {
      .id = "mo",
      .kind = YUT_STEP_THROW,
      .text = N_ ("And what if no flat side is up?"),
      .task = N_ ("Throw again."),
      .success = N_ ("That’s Mo (“moh”), the best throw of all: 5 steps."),
      .throws = "mo",
  },
  {
      .id = "quiz-geol",
      .kind = YUT_STEP_QUIZ,
      .text = N_ ("Now you call them out."),
      .task = N_ ("Which throw is this?"),
      .choices = yut_throw_choices,
      .hint = N_ ("One is Do, two is Gae, three is Geol."),
      .success = N_ ("Geol, the sheep: 3 steps."),
      .sticks = 0xd,
      .answer = YUT_THROW_GEOL - YUT_THROW_DO,
  },
  {
      .id = "quiz-mo",
      .kind = YUT_STEP_QUIZ,
      .text = N_ ("Here’s a tricky one."),
      .task = N_ ("Which throw is this?"),
      .choices = yut_throw_choices,
      .hint = N_ ("No flat side is up, and that’s the best throw."),
      .success = N_ ("Mo, the horse: 5 steps."),
      .answer = YUT_THROW_MO - YUT_THROW_DO,
  },
  {
      .id = "quiz-gae",
      .kind = YUT_STEP_TURN_STICKS,
      .text = N_ ("Press a stick to turn it over."),
      .task = N_ ("Make Gae."),
      .hint = N_ ("Gae has two flat sides up."),
      .success = N_ ("Gae, the dog: 2 steps."),
      .throws = "gae",
  },
};

const YutLessonInfo yut_lesson_sticks = {
  .id = "sticks",
  .title = N_ ("The Sticks"),
  .summary = N_ ("Five throws, and how far they move"),
  .recap = N_ ("Do, Gae, Geol, Yut and Mo move one to five steps."),
  YUT_STEPS (steps),
};
