/* The rule book's part about the party options. */

#include <glib/gi18n.h>

#include "yut-rule-book.h"

static const YutDiagram falling = {
  .description = N_ ("Red stops on the trap, and has to start again."),
};

static const YutDiagram twinning = {
  .description = N_ ("Red stops on the twin space, and becomes a stack of two."),
};

static const YutDiagram to_first = {
  .description = N_ ("Back-do brings Red on at the first space."),
  .rules = "family,emptyback=do",
  .position = "y,y,y,y/y,y,y,y 1 backdo 0",
  .after = "y,y,y,1/y,y,y,y 2 - 1",
};

static const YutDiagram to_last = {
  .description = N_ ("Back-do brings Red on at the last space before Start."),
  .rules = "family,emptyback=last",
  .position = "y,y,y,y/y,y,y,y 1 backdo 0",
  .after = "y,y,y,19/y,y,y,y 2 - 1",
};

static const YutDiagram to_home = {
  .description = N_ ("Back-do takes Red straight home, without going round."),
  .rules = "family,emptyback=home",
  .position = "y,y,y,y/y,y,y,y 1 backdo 0",
  .after = "y,y,y,h/y,y,y,y 2 - 1",
};

const YutRule yut_party_book[] = {
  {
      .id = "trap",
      .option = YUT_OPTION_TRAP,
      .heading = N_ ("Traps"),
      .choice = N_ ("Start Again"),
      .text = N_ (
          "A piece or stack that stops on a trap has to start again. That earns nobody a throw, and passing over is safe."),
      .horse_text = N_ (
          "A horse or stack that stops on a trap has to start again. That earns nobody a throw, and passing over is safe."),
      .diagram = &falling,
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "twin",
      .option = YUT_OPTION_TWIN,
      .heading = N_ ("Twins"),
      .choice = N_ ("One More Joins"),
      .text = N_ (
          "A piece or stack that stops on the twin space is joined by a waiting piece, if one is left. They go on as a stack."),
      .horse_text = N_ (
          "A horse or stack that stops on the twin space is joined by a waiting horse, if one is left. They go on as a stack."),
      .diagram = &twinning,
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "emptyback-do",
      .option = YUT_OPTION_EMPTY_BACK,
      .value = YUT_EMPTY_BACK_DO,
      .heading = N_ ("Back-do with Nothing on the Board"),
      .choice = N_ ("To the First Space"),
      .text =
          N_ ("While a side has no piece on the board, Back-do brings one onto the first space."),
      .horse_text =
          N_ ("While a side has no horse on the board, Back-do brings one onto the first space."),
      .diagram = &to_first,
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "emptyback-last",
      .option = YUT_OPTION_EMPTY_BACK,
      .value = YUT_EMPTY_BACK_LAST,
      .heading = N_ ("Back-do with Nothing on the Board"),
      .choice = N_ ("To the Last Space"),
      .text = N_ (
          "While a side has no piece on the board, Back-do brings one onto the last space before Start."),
      .horse_text = N_ (
          "While a side has no horse on the board, Back-do brings one onto the last space before Start."),
      .diagram = &to_last,
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "emptyback-home",
      .option = YUT_OPTION_EMPTY_BACK,
      .value = YUT_EMPTY_BACK_HOME,
      .heading = N_ ("Back-do with Nothing on the Board"),
      .choice = N_ ("Straight Home"),
      .text =
          N_ ("While a side has no piece on the board, Back-do takes a waiting one straight home."),
      .horse_text =
          N_ ("While a side has no horse on the board, Back-do takes a waiting one straight home."),
      .diagram = &to_home,
      .lesson = &yut_lesson_party_rules,
  },
  {
      .id = "nakloses-turn",
      .option = YUT_OPTION_NAK_LOSES,
      .value = TRUE,
      .heading = N_ ("Nak"),
      .choice = N_ ("Loses the Turn"),
      .text = N_ ("A Nak ends your turn. You lose any throws you had kept or earned."),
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
