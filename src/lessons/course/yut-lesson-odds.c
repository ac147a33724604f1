#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutStep steps[] = {
  {
      .id = "again",
      .home = "sticks",
      .kind = YUT_STEP_THROW,
      .text = N_ ("Every Yut or Mo earns another throw."),
      .task = N_ ("Press the sticks to throw them, and go on until your turn ends."),
      .success = N_ ("Yut and Mo each earned another throw. Gae did not, so the turn ended."),
      .throws = "yut mo gae",
  },
  {
      .id = "odds",
      .home = "sticks",
      .kind = YUT_STEP_CHART,
      .text = N_ (
          "Some throws come up far more often than others. The bars count your throws, and the lines mark the odds."),
      .task = N_ ("Throw a few times, then a thousand, and watch the bars close in on the lines."),
      .success = N_ (
          "Here each stick lands flat half the time. Real sticks differ with their shape, and often land flat about 60 times in 100."),
  },
};

const YutLessonInfo yut_lesson_odds = {
  .id = "odds",
  .title = N_ ("The Odds"),
  .summary = N_ ("Which throws are common, and which are rare"),
  .recap = N_ ("Gae is the commonest throw. Yut and Mo are rare, and each earns another."),
  .part = YUT_PART_EXTRAS,
  YUT_STEPS (steps),
};
