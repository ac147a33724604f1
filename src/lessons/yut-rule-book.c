#include "yut-rule-book.h"

#include <glib/gi18n.h>

#include "yut-landing.h"

static const YutDiagram entering = {
  .description = N_ ("Red comes on with Geol, and stops on the third space."),
  .position = "y,y,y,y/y,y,y,y 1 geol 0",
  .after = "y,y,y,3/y,y,y,y 2 - 1",
};

static const YutDiagram by_centre = {
  .description = N_ ("Red stops on the first corner and on the centre, and turns at both."),
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  .way = { .kind = YUT_ROUTE_PLAIN, .turns = YUT_AT (YUT_FIRST_CORNER) | YUT_AT (YUT_CENTRE) },
};

static const YutDiagram across = {
  .description = N_ ("Red turns at the first corner, and goes straight through the centre."),
  .rules = "classic,paths=straight",
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  .way = { .kind = YUT_ROUTE_PLAIN, .turns = YUT_AT (YUT_FIRST_CORNER) },
};

static const YutDiagram by_third_arm = {
  .description = N_ ("Red turns inwards at the third corner, and heads for home from the centre."),
  .rules = "classic,paths=cross",
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  .way = { .kind = YUT_ROUTE_PLAIN, .turns = YUT_AT (YUT_THIRD_CORNER) },
};

static const YutDiagram stacking = {
  .description = N_ ("Red lands on Red, and the two become a stack."),
  .position = "y,y,6,8/y,y,y,y 1 gae 0",
  .after = "y,y,8+8/y,y,y,y 2 - 1",
};

static const YutDiagram sharing = {
  .description = N_ ("Red lands on Red, and the two share the space without becoming a stack."),
  .rules = "classic,stacking=optional",
  .position = "y,y,6,8/y,y,y,y 1 gae 0",
  .after = "y,y,8,8/y,y,y,y 2 - 1",
};

static const YutDiagram capturing = {
  .description = N_ ("Red captures, and throws again."),
  .position = "y,y,y,6/y,y,y,8 1 gae 0",
  .after = "y,y,y,8/y,y,y,y 1 - 1",
};

static const YutDiagram capturing_only = {
  .description = N_ ("Red captures, and it is Blue’s turn."),
  .rules = "classic,capture=none",
  .position = "y,y,y,6/y,y,y,8 1 gae 0",
  .after = "y,y,y,8/y,y,y,y 2 - 1",
};

static const YutDiagram passing_finish = {
  .description = N_ ("With Geol, Red steps beyond Start, and is home."),
  .position = "y,y,y,18/y,y,y,y 1 geol 0",
  .after = "y,y,y,h/y,y,y,y 2 - 1",
};

static const YutDiagram reaching_finish = {
  .description = N_ ("Red lands exactly on Start, and is home."),
  .rules = "classic,finish=exact",
  .position = "y,y,y,18/y,y,y,y 1 gae 0",
  .after = "y,y,y,h/y,y,y,y 2 - 1",
};

static const YutDiagram backing = {
  .description = N_ ("The marked stick alone is Back-do: one step back."),
  .rules = "family",
  .position = "y,y,y,8/y,y,y,y 1 backdo 0",
  .after = "y,y,y,7/y,y,y,y 2 - 1",
};

#define WAY(paths, title, points)                                                                  \
  {                                                                                                \
    .name = (title), .rules = "classic,paths=" paths, .position = "y/y 1 - 1", .way = {            \
      .kind = YUT_ROUTE_PLAIN,                                                                     \
      .turns = (points)                                                                            \
    }                                                                                              \
  }

static const YutDiagram classic_ways[] = {
  WAY ("classic",
       N_ ("Stop on the first corner, then on the centre"),
       YUT_AT (YUT_FIRST_CORNER) | YUT_AT (YUT_CENTRE)),
  WAY ("classic", N_ ("Stop on the first corner, but pass the centre"), YUT_AT (YUT_FIRST_CORNER)),
  WAY ("classic", N_ ("Stop on the second corner"), YUT_AT (YUT_SECOND_CORNER)),
  WAY ("classic", N_ ("Take no shortcut"), 0),
};

static const YutDiagram straight_ways[] = {
  WAY ("straight", N_ ("Stop on the first corner"), YUT_AT (YUT_FIRST_CORNER)),
  WAY ("straight", N_ ("Stop on the second corner"), YUT_AT (YUT_SECOND_CORNER)),
  WAY ("straight", N_ ("Take no shortcut"), 0),
};

static const YutDiagram cross_ways[] = {
  WAY ("cross", N_ ("Stop on the first corner"), YUT_AT (YUT_FIRST_CORNER)),
  WAY ("cross", N_ ("Stop on the second corner"), YUT_AT (YUT_SECOND_CORNER)),
  WAY ("cross", N_ ("Stop on the third corner"), YUT_AT (YUT_THIRD_CORNER)),
  WAY ("cross", N_ ("Take no shortcut"), 0),
};

const YutRule yut_rule_book[] = {
  {
      .id = "goal",
      .option = YUT_EVERY_GAME,
      .heading = N_ ("The Race"),
      .text = N_ (
          "Take turns to throw the sticks and move. The first side to bring every piece round the board and home wins."),
      .horse_text = N_ (
          "Take turns to throw the sticks and move. The first side to bring every horse round the board and home wins."),
      .lesson = &yut_lesson_race,
  },
  {
      .id = "moving",
      .option = YUT_EVERY_GAME,
      .heading = N_ ("Moving"),
      .text = N_ (
          "Each throw brings on a new piece, or moves one round the board, anticlockwise. You must move if you can. If you can’t, the throw is lost."),
      .horse_text = N_ (
          "Each throw brings on a new horse, or moves one on the board, anticlockwise. You must move if you can; a throw that can’t be moved is lost."),
      .diagram = &entering,
      .lesson = &yut_lesson_board,
  },
  {
      .id = "banking-no",
      .option = YUT_OPTION_BANKING,
      .value = FALSE,
      .heading = N_ ("Throwing Again"),
      .choice = N_ ("Move Each Throw First"),
      .text = N_ ("Yut and Mo earn another throw. You move first, and then throw again."),
      .lesson = &yut_lesson_again,
  },
  {
      .id = "banking-yes",
      .option = YUT_OPTION_BANKING,
      .value = TRUE,
      .heading = N_ ("Throwing Again"),
      .choice = N_ ("Keep Your Throws"),
      .text = N_ (
          "Yut and Mo earn another throw. Make all your throws first, then use them in any order."),
      .lesson = &yut_lesson_family,
  },
  {
      .id = "backdo-no",
      .option = YUT_OPTION_BACKDO,
      .value = FALSE,
      .heading = N_ ("Back-do"),
      .choice = N_ ("No Back-do"),
      .text = N_ ("No stick is marked, and every throw moves forwards."),
      .lesson = &yut_lesson_sticks,
  },
  {
      .id = "backdo-yes",
      .option = YUT_OPTION_BACKDO,
      .value = TRUE,
      .heading = N_ ("Back-do"),
      .choice = N_ ("One Stick Is Marked"),
      .text = N_ (
          "When only the marked stick is flat, a piece goes one step back. From the first space, that takes it to Start."),
      .horse_text = N_ (
          "When only the marked stick is flat, a horse goes one step back. From the first space, that takes it to Start."),
      .diagram = &backing,
      .lesson = &yut_lesson_family,
  },
  {
      .id = "paths-classic",
      .option = YUT_OPTION_PATHS,
      .value = YUT_PATHS_CLASSIC,
      .heading = N_ ("Shortcuts"),
      .choice = N_ ("Two Corners and the Centre"),
      .text = N_ (
          "A piece that stops on the first or second corner turns inwards. One that stops on the centre turns towards home."),
      .horse_text = N_ (
          "A horse that stops on the first or second corner turns inwards. One that stops on the centre turns towards home."),
      .diagram = &by_centre,
      .lesson = &yut_lesson_shortcuts,
  },
  {
      .id = "paths-straight",
      .option = YUT_OPTION_PATHS,
      .value = YUT_PATHS_STRAIGHT,
      .heading = N_ ("Shortcuts"),
      .choice = N_ ("No Turn at the Centre"),
      .text = N_ (
          "A piece that stops on the first or second corner turns inwards. It goes straight through the centre, even after stopping there."),
      .horse_text = N_ (
          "A horse that stops on the first or second corner turns inwards. It goes straight through the centre, even after stopping there."),
      .diagram = &across,
      .lesson = &yut_lesson_exact,
  },
  {
      .id = "paths-cross",
      .option = YUT_OPTION_PATHS,
      .value = YUT_PATHS_CROSS,
      .heading = N_ ("Shortcuts"),
      .choice = N_ ("Three Arms"),
      .text = N_ (
          "A piece that stops on any of the three corners turns inwards. From the centre it always heads for home."),
      .horse_text = N_ (
          "A horse that stops on any of the three corners turns inwards. From the centre it always heads for home."),
      .diagram = &by_third_arm,
      .lesson = &yut_lesson_nyout,
  },
  {
      .id = "shortcuts-forced",
      .option = YUT_OPTION_SHORTCUTS,
      .value = FALSE,
      .heading = N_ ("Choice of Route"),
      .choice = N_ ("Always Turn"),
      .text = N_ (
          "If you stop on a shortcut corner, you must take the shortcut. If you only pass it, you go straight on."),
      .horse_text =
          N_ ("A horse that can turn has to. One that only passes a corner keeps its direction."),
      .lesson = &yut_lesson_shortcuts,
  },
  {
      .id = "shortcuts-optional",
      .option = YUT_OPTION_SHORTCUTS,
      .value = TRUE,
      .heading = N_ ("Choice of Route"),
      .choice = N_ ("Turn or Go Straight On"),
      .text = N_ (
          "If you stop on a shortcut corner, you can choose: take the shortcut, or go straight on."),
      .horse_text = N_ ("Where a horse can turn, you may take it straight on instead."),
      .lesson = &yut_lesson_exact,
  },
  {
      .id = "stacking-always",
      .option = YUT_OPTION_STACKING,
      .value = FALSE,
      .heading = N_ ("Stacking"),
      .choice = N_ ("Always Stack"),
      .text = N_ ("Landing on your own pieces makes one stack, which moves as one from then on."),
      .horse_text =
          N_ ("Landing on your own horses makes one stack, which moves as one from then on."),
      .diagram = &stacking,
      .lesson = &yut_lesson_stacking,
  },
  {
      .id = "stacking-optional",
      .option = YUT_OPTION_STACKING,
      .value = TRUE,
      .heading = N_ ("Stacking"),
      .choice = N_ ("Hitch by Choice"),
      .text = N_ (
          "When you land on your own pieces, choose: hitch them all into one stack, or stay apart."),
      .horse_text = N_ (
          "When you land on your own horses, choose: hitch them all into one stack, or stay apart."),
      .diagram = &sharing,
      .lesson = &yut_lesson_nyout,
  },
  {
      .id = "capture-once",
      .option = YUT_OPTION_CAPTURE,
      .value = YUT_CAPTURE_ONCE,
      .heading = N_ ("Capturing"),
      .choice = N_ ("Earns a Throw"),
      .text = N_ (
          "Landing on another side’s pieces makes them all start again. That earns a throw, unless it was done with Yut or Mo."),
      .horse_text = N_ (
          "Landing on another side’s horses makes them all start again. That earns a throw, unless it was done with Yut or Mo."),
      .diagram = &capturing,
      .lesson = &yut_lesson_capturing,
  },
  {
      .id = "capture-none",
      .option = YUT_OPTION_CAPTURE,
      .value = YUT_CAPTURE_NONE,
      .heading = N_ ("Capturing"),
      .choice = N_ ("Earns No Throw"),
      .text =
          N_ ("Landing on another side’s pieces makes them all start again. That earns no throw."),
      .horse_text =
          N_ ("Landing on another side’s horses makes them all start again. That earns no throw."),
      .diagram = &capturing_only,
      .lesson = &yut_lesson_nyout,
  },
  {
      .id = "capture-always",
      .option = YUT_OPTION_CAPTURE,
      .value = YUT_CAPTURE_ALWAYS,
      .heading = N_ ("Capturing"),
      .choice = N_ ("Earns a Throw Even with Yut or Mo"),
      .text = N_ (
          "Landing on another side’s pieces makes them all start again. That always earns a throw, on top of any for Yut or Mo."),
      .horse_text = N_ (
          "Landing on another side’s horses makes them all start again. That always earns a throw, on top of any for Yut or Mo."),
      .diagram = &capturing,
      .lesson = &yut_lesson_capturing,
  },
  {
      .id = "finish-pass",
      .option = YUT_OPTION_FINISH,
      .value = YUT_FINISH_PASS,
      .heading = N_ ("Getting Home"),
      .choice = N_ ("Step Beyond the Corner"),
      .text = N_ ("A piece is home once it steps beyond Start. Spare steps do no harm."),
      .horse_text = N_ ("A horse is home once it steps beyond Start. Spare steps do no harm."),
      .diagram = &passing_finish,
      .lesson = &yut_lesson_home,
  },
  {
      .id = "finish-reach",
      .option = YUT_OPTION_FINISH,
      .value = YUT_FINISH_REACH,
      .heading = N_ ("Getting Home"),
      .choice = N_ ("Reach the Corner"),
      .text = N_ ("A piece is home as soon as it reaches Start. Spare steps do no harm."),
      .horse_text = N_ ("A horse is home as soon as it reaches Start. Spare steps do no harm."),
      .diagram = &reaching_finish,
      .lesson = &yut_lesson_home,
  },
  {
      .id = "finish-exact",
      .option = YUT_OPTION_FINISH,
      .value = YUT_FINISH_EXACT,
      .heading = N_ ("Getting Home"),
      .choice = N_ ("Land Exactly"),
      .text = N_ (
          "A piece is home when it stops exactly on Start. A throw that would overshoot can’t be used on it."),
      .horse_text = N_ (
          "A horse is home when it stops exactly on Start. A throw that would overshoot can’t be used on it."),
      .diagram = &reaching_finish,
      .lesson = &yut_lesson_exact,
  },
  {
      .id = "teams-yes",
      .option = YUT_OPTION_TEAMS,
      .value = TRUE,
      .heading = N_ ("Teams"),
      .text = N_ (
          "Each side has two players, who take its turns alternately. Either of them moves any of the side’s pieces."),
      .horse_text = N_ (
          "Each side has two players, who take its turns alternately. Either of them moves any of the side’s horses."),
      .lesson = &yut_lesson_nyout,
  },
  { .id = NULL },
};

static const YutRule any_teams = {
  .id = "teams-any",
  .option = YUT_EVERY_GAME,
  .heading = N_ ("Teams"),
  .text = N_ (
      "A side’s players take its turns in rotation, however many they are. An extra throw stays with whoever earned it."),
  .lesson = &yut_lesson_party,
};

gboolean
yut_rule_applies (const YutRule *rule, const YutRules *rules)
{
  guint value;

  if (rule->option == YUT_EVERY_GAME)
    return TRUE;
  if ((rule->option == YUT_OPTION_NAK_LOSES && rules->nak_percent == 0)
      || (rule->option == YUT_OPTION_EMPTY_BACK && !rules->backdo))
    return FALSE;

  value = yut_rules_get_option (rules, rule->option);
  return yut_option_info (rule->option)->most_points > 0 ? value != 0 : value == rule->value;
}

static void
add_rules (GPtrArray *list, const YutRule *book, const YutRules *rules)
{
  for (const YutRule *rule = book; rule->id != NULL; rule++)
    if (yut_rule_applies (rule, rules))
      g_ptr_array_add (list, (gpointer) rule);
}

GPtrArray *
yut_rule_book_list (const YutSetup *setup)
{
  GPtrArray *list = g_ptr_array_new ();

  add_rules (list, yut_rule_book, &setup->rules);
  if (!setup->rules.teams && yut_setup_has_teams (setup))
    g_ptr_array_add (list, (gpointer) &any_teams);
  add_rules (list, yut_party_book, &setup->rules);

  return list;
}

gboolean
yut_rule_work_out (const YutRule *rule, const YutRules *rules, YutScene *scene)
{
  YutEvent event;

  if (rule->option == YUT_OPTION_TRAP || rule->option == YUT_OPTION_TWIN)
    {
      if (!yut_find_landing (rules, yut_rules_get_option (rules, rule->option), &event))
        return FALSE;

      *scene = (YutScene){ .rules = *rules,
                           .event = event,
                           .is_move = TRUE,
                           .route = yut_route_for_move (event.move, rules) };
    }
  else if (rule->diagram != NULL)
    *scene = yut_diagram_work_out (rule->diagram, NULL);
  else
    return FALSE;

  return TRUE;
}

gboolean
yut_rule_book_has_house_sticks (const YutRules *rules)
{
  return yut_rules_is_house_rule (rules, YUT_OPTION_FLAT)
         || yut_rules_is_house_rule (rules, YUT_OPTION_NAK);
}

const YutDiagram *
yut_rule_book_get_ways (YutPaths paths, guint *count)
{
  static const struct
  {
    const YutDiagram *ways;
    guint count;
  } tables[] = {
    [YUT_PATHS_CLASSIC] = { classic_ways, G_N_ELEMENTS (classic_ways) },
    [YUT_PATHS_STRAIGHT] = { straight_ways, G_N_ELEMENTS (straight_ways) },
    [YUT_PATHS_CROSS] = { cross_ways, G_N_ELEMENTS (cross_ways) },
  };

  *count = tables[paths].count;

  return tables[paths].ways;
}
