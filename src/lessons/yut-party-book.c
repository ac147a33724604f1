/* The rule book's part about the party options. */

#include <glib/gi18n.h>

#include "yut-rule-book.h"

static const YutDiagram falling = {
  .description = N_ ("Red stops on the trap, and goes back to the yard."),
};

static const YutDiagram twinning = {
  .description = N_ ("Red stops on the twin point, and becomes a stack of two."),
};

static const YutDiagram to_first = {
  .description = N_ ("Back-do takes Red from the yard to the first point."),
  .rules = "family,emptyback=do",
  .position = "y,y,y,y/y,y,y,y 1 backdo 0",
  .after = "y,y,y,1/y,y,y,y 2 - 1",
};

static const YutDiagram to_last = {
  .description = N_ ("Back-do takes Red from the yard to the last point before the start corner."),
  .rules = "family,emptyback=last",
  .position = "y,y,y,y/y,y,y,y 1 backdo 0",
  .after = "y,y,y,19/y,y,y,y 2 - 1",
};

static const YutDiagram to_home = {
  .description = N_ ("Back-do takes Red from the yard straight home."),
  .rules = "family,emptyback=home",
  .position = "y,y,y,y/y,y,y,y 1 backdo 0",
  .after = "y,y,y,h/y,y,y,y 2 - 1",
};

const YutRule yut_party_book[] = {
  {
      .id = "trap",
      .option = YUT_OPTION_TRAP,
      .heading = N_ ("Traps"),
      .choice = N_ ("Back to the Yard"),
      .text = N_ (
          "A piece or stack that stops on a trap goes back to its yard. That earns nobody a throw, and passing over is safe."),
      .horse_text = N_ (
          "A horse or stack that stops on a trap goes back to its yard. That earns nobody a throw, and passing over is safe."),
      .diagram = &falling,
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "twin",
      .option = YUT_OPTION_TWIN,
      .heading = N_ ("Twins"),
      .choice = N_ ("One More Joins"),
      .text = N_ (
          "A piece or stack that stops on the twin point is joined by one piece from its yard, if one is left. They go on as a stack."),
      .horse_text = N_ (
          "A horse or stack that stops on the twin point is joined by one horse from its yard, if one is left. They go on as a stack."),
      .diagram = &twinning,
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "emptyback-do",
      .option = YUT_OPTION_EMPTY_BACK,
      .value = YUT_EMPTY_BACK_DO,
      .heading = N_ ("Back-do from the Yard"),
      .choice = N_ ("To the First Point"),
      .text =
          N_ ("While a side has no piece on the board, Back-do brings one onto the first point."),
      .horse_text =
          N_ ("While a side has no horse on the board, Back-do brings one onto the first point."),
      .diagram = &to_first,
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "emptyback-last",
      .option = YUT_OPTION_EMPTY_BACK,
      .value = YUT_EMPTY_BACK_LAST,
      .heading = N_ ("Back-do from the Yard"),
      .choice = N_ ("To the Last Point"),
      .text = N_ (
          "While a side has no piece on the board, Back-do brings one onto the last point before the start corner."),
      .horse_text = N_ (
          "While a side has no horse on the board, Back-do brings one onto the last point before the start corner."),
      .diagram = &to_last,
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "emptyback-home",
      .option = YUT_OPTION_EMPTY_BACK,
      .value = YUT_EMPTY_BACK_HOME,
      .heading = N_ ("Back-do from the Yard"),
      .choice = N_ ("Straight Home"),
      .text = N_ (
          "While a side has no piece on the board, Back-do takes one from its yard straight home."),
      .horse_text = N_ (
          "While a side has no horse on the board, Back-do takes one from its yard straight home."),
      .diagram = &to_home,
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "nakloses-turn",
      .option = YUT_OPTION_NAK_LOSES,
      .value = TRUE,
      .heading = N_ ("Nak"),
      .choice = N_ ("Loses the Turn"),
      .text =
          N_ ("A Nak ends the turn. Every throw that is saved up or still owed is lost with it."),
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "places-yes",
      .option = YUT_OPTION_PLACES,
      .value = TRUE,
      .heading = N_ ("Second and Third Place"),
      .choice = N_ ("Play On"),
      .text = N_ (
          "With three or four sides, the others play on after the winner until only one is left. A side that has finished throws no more."),
      .lesson = &yut_lesson_party_rules,
  },
  { .id = NULL },
};

const YutRule *
yut_party_book_find (YutOption option, const YutRules *rules)
{
  for (const YutRule *rule = yut_party_book; rule->id != NULL; rule++)
    if (rule->option == option && yut_rule_applies (rule, rules))
      return rule;

  return NULL;
}
