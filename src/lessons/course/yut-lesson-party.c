#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutChoice shouts[] = {
  { .label = N_ ("It’s Mo!"),
    .explanation = N_ ("That one is for a Mo."),
    .phrase = &yut_shouts[YUT_SHOUT_MO] },
  { .label = N_ ("Got you!"),
    .explanation = N_ ("That one is for a capture."),
    .phrase = &yut_shouts[YUT_SHOUT_CAPTURE] },
  { .label = N_ ("Let’s stack!"),
    .explanation = N_ ("That one is for making a stack."),
    .phrase = &yut_shouts[YUT_SHOUT_STACK] },
  { .label = N_ ("Home!"),
    .explanation = N_ ("That one is for getting a piece home."),
    .phrase = &yut_shouts[YUT_SHOUT_HOME] },
  { .label = NULL },
};

static const YutDiagram got_you = {
  .description = N_ ("Red lands on Blue."),
  .position = "y,y,y,2/y,y,y,5 1 geol 0",
  .after = "y,y,y,5/y,y,y,y",
};

static const YutDiagram stack_up = {
  .description = N_ ("Red lands on another red piece."),
  .position = "y,y,6,8/y,y,y,y 1 gae 0",
  .after = "y,y,8+8/y,y,y,y",
};

static const YutDiagram got_home = {
  .description = N_ ("A red piece finishes its lap."),
  .rules = "+finish=pass",
  .position = "y,y,y,18/y,y,y,y 1 geol 0",
  .after = "y,y,y,h/y,y,y,y",
};

static const YutChoice next_throwers[] = {
  { .label = N_ ("My teammate"),
    .explanation = N_ ("The teams take turns, so the other team comes first.") },
  { .label = N_ ("Someone on the other team") },
  { .label = N_ ("Me again"), .explanation = N_ ("Only if you earned another throw.") },
  { .label = NULL },
};

static const YutStep steps[] = {
  {
      .id = "cheers",
      .kind = YUT_STEP_THROW,
      .text = N_ ("Nobody plays this game quietly. Call out every throw!"),
      .task = N_ ("Throw until your turn ends."),
      .success = N_ ("“Moh-dah! Yoo-chee-dah!” And a plain “geh” to finish."),
      .throws = "mo yut gae",
  },
  {
      .id = "shouts",
      .kind = YUT_STEP_PHRASES,
      .text = N_ ("Here’s what people shout. Say each one out loud!"),
      .phrases = yut_shouts,
  },
  {
      .id = "shout-capture",
      .kind = YUT_STEP_QUIZ,
      .earlier = "party/shouts",
      .text = N_ ("Watch closely."),
      .task = N_ ("What do you shout?"),
      .success = N_ ("“Jah-baht-tah!” means “Got you!”"),
      .diagrams = { &got_you },
      .choices = shouts,
      .answer = 1,
  },
  {
      .id = "shout-mo",
      .kind = YUT_STEP_QUIZ,
      .earlier = "party/shouts",
      .text = N_ ("Look what you threw."),
      .task = N_ ("What do you shout?"),
      .success = N_ ("“Moh-dah!” means “It’s Mo!”"),
      .choices = shouts,
      .answer = 0,
  },
  {
      .id = "shout-home",
      .kind = YUT_STEP_QUIZ,
      .earlier = "party/shouts",
      .text = N_ ("Watch closely."),
      .task = N_ ("What do you shout?"),
      .success = N_ ("“Naht-tah!” means a piece is home."),
      .diagrams = { &got_home },
      .choices = shouts,
      .answer = 3,
  },
  {
      .id = "advice",
      .kind = YUT_STEP_QUIZ,
      .text = N_ ("Watch closely."),
      .task = N_ ("What do you shout?"),
      .success = N_ ("“Up-jah!” means “Let’s stack!”"),
      .diagrams = { &stack_up },
      .choices = shouts,
      .answer = 2,
  },
  {
      .id = "real-sticks",
      .kind = YUT_STEP_THROW,
      .text = N_ ("Real sticks are often one colour all over, so go by their shape."),
      .task = N_ ("Toss them gently, and count the flat sides."),
      .success = N_ ("Three flat sides and one round one: Geol."),
      .throws = "geol",
      .has_plain_sticks = TRUE,
  },
  {
      .id = "real-quiz",
      .kind = YUT_STEP_QUIZ,
      .earlier = "party/real-sticks",
      .text = N_ ("Now try without my help."),
      .task = N_ ("Which throw is this?"),
      .choices = yut_throw_choices,
      .hint = N_ ("A round side looks shaded, like a rolling pin."),
      .success = N_ ("One flat side: Do."),
      .sticks = 0x4,
      .answer = 0,
      .has_plain_sticks = TRUE,
  },
  {
      .id = "teams",
      .kind = YUT_STEP_QUIZ,
      .text = N_ (
          "At a party you play in teams, and share your pieces. The teams take turns, and teammates throw in rotation."),
      .task = N_ ("Your turn has ended. Who throws next?"),
      .hint = N_ ("The teams take turns."),
      .success = N_ ("Your teammate throws after them."),
      .position = "y,y,3,12/y,y,6,22 1 - 1",
      .choices = next_throwers,
      .answer = 1,
  },
  {
      .id = "sounds",
      .kind = YUT_STEP_PHRASES,
      .text = N_ ("These will get you a smile at the door."),
      .phrases = yut_greetings,
  },
  {
      .id = "ask-sticks",
      .kind = YUT_STEP_PHRASES,
      .text = N_ (
          "Every family has its own rules, so ask before you start. Your hosts are always right!"),
      .phrases = yut_questions_for_hosts,
  },
};

const YutLessonInfo yut_lesson_party = {
  .id = "party",
  .title = N_ ("Joining In"),
  .summary = N_ ("What to shout, how to throw, and what to ask"),
  .recap = N_ ("Call out every throw, and ask your hosts about their rules."),
  YUT_STEPS (steps),
};
