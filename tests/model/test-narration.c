#include "yut-game.h"
#include "yut-language.h"
#include "yut-move-words.h"
#include "yut-narration.h"
#include "yut-test-support.h"
#include "yut-tips.h"
#include "yut-words.h"

/* Whatever the rules do unasked is said. */
static void
test_rules_are_told (void)
{
  static const struct
  {
    const char *position;
    YutThrow result;
    const char *expected;

  } cases[] = {
    { "classic y/y 1 - 1", YUT_THROW_MO, "Red threw Mo. Mo earns another throw." },
    { "family y/y 1 - 1", YUT_THROW_BACKDO, "*Back-do is lost, because there is nothing*" },
    { "exact 19/y 1 - 1", YUT_THROW_GEOL, "*Geol is lost, because every move would overshoot*" },
    { "family,nak=5 y/y 1 - 1", YUT_THROW_NAK, "Red threw a Nak: a stick left the mat*" },
    { "classic y,y/2+2 1 gae 0", 0,
      "Red captured 2 of Blue’s pieces. A capture earns another throw." },
    { "classic y/4 1 yut 1", 0, "*so this capture adds none." },
    { "nyout y/2 1 gae 0", 0, "Red captured 1 of Blue’s horses." },
    { "exact,banking=yes 16/y 1 geol,mo 0", 0, "Mo is lost*" },
    { "classic,trap=4 2+2/y,y 1 gae 0", 0,
      "Red fell into a trap, and 2 pieces have to start again." },
    { "nyout,twin=2 y,y/y,2 1 gae 0", 0,
      "*twin space, and a waiting horse joins in. Red captured 1*" },
    { "family,emptyback=home y,y/y,y 1 backdo 0", 0,
      "*Back-do moved a waiting piece. Red brought 1 piece home." },
    { "family,nak=5,nakloses=turn y/y 1 backdo,mo 1", YUT_THROW_NAK,
      "*the whole turn is lost. Back-do is lost to the Nak. Mo is lost to the Nak." },
    { "classic,places=yes 19/y/y 1 yut 1", 0, "Red brought 1 piece home. 1st place goes to Red." },
    { "classic,places=yes 19/h/y 1 gae 0", 0, "*2nd place goes to Red." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (YutGame) game =
          yut_game_new (yut_test_record_new (cases[i].position, YUT_PLAYER_PERSON));
      g_autofree char *text = NULL;

      yut_game_script_throws (game, &cases[i].result, 1);
      if (yut_game_get_awaits (game) == YUT_AWAITS_THROW)
        yut_game_throw (game);
      else
        yut_game_move_lit (game);

      text = yut_narrate_aloud (yut_game_get_record (game), 0,
                                yut_record_get_length (yut_game_get_record (game)));
      if (!g_pattern_match_simple (cases[i].expected, text))
        g_test_fail_printf ("“%s” is not “%s”", text, cases[i].expected);
    }
}

static void
test_party_rules_have_tips (void)
{
  static const struct
  {
    const char *position;
    YutThrow result;
    const char *start;

  } cases[] = {
    { "classic,trap=5 y/y 1 mo 0", 0, "Stop on a trap" },
    { "classic,twin=2 y,y/y,y 1 gae 0", 0, "Stop on the twin space" },
    { "classic,places=yes 19/y/y 1 gae 0", 0, "A side that has finished" },
    { "family,nak=5,nakloses=turn y/y 1 mo 1", YUT_THROW_NAK, "In this game a Nak" },
    { "family,emptyback=last y/y 1 - 1", YUT_THROW_BACKDO, "With nothing on the board" },
    { "family,emptyback=last 3/y 1 - 1", YUT_THROW_BACKDO, "That’s Back-do" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (YutGame) game =
          yut_game_new (yut_test_record_new (cases[i].position, YUT_PLAYER_PERSON));
      g_autoptr (YutTips) tips = yut_tips_new (game, NULL);

      yut_game_script_throws (game, &cases[i].result, 1);
      if (yut_game_get_awaits (game) == YUT_AWAITS_THROW)
        yut_game_throw (game);
      else
        yut_game_move_lit (game);
      g_assert_true (g_str_has_prefix (yut_tips_get_text (tips), cases[i].start));
    }
}

static void
test_default_names_follow_the_language (void)
{
  g_autoptr (YutRecord) record = yut_test_record_new ("classic y/h 2 - 0", YUT_PLAYER_PERSON);
  g_autofree char *english = yut_narrate_winner (record);
  g_autofree char *korean = NULL;

  yut_language_set ("ko");
  korean = yut_narrate_winner (record);
  yut_language_set ("en");

  g_assert_cmpstr (english, ==, "Blue wins!");
  g_assert_cmpstr (korean, ==, "파랑 승리!");
}

static void
test_korean_is_spoken (void)
{
  static const struct
  {
    const char *position;
    YutThrow result;
    const char *expected;

  } cases[] = {
    { "classic y/y 1 - 1", YUT_THROW_MO, "할머니, 모다! 한 번 더!" },
    { "exact 19/y 1 - 1", YUT_THROW_GEOL, "할머니, 걸! *걸은 *" },
    { "classic y/y 2 gae 0", 0, "파랑이 개로 *까지 갔어요." },
    { "classic h,2,y/y,y,y 1 gae 0", 0, "할머니가 말을 업었어요. 두동무니!" },
    { "classic y,y/2+2 1 gae 0", 0, "할머니가 파랑의 말 두 개를 잡았어요.*" },
  };

  yut_language_set ("ko");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (YutRecord) unnamed = yut_test_record_new (cases[i].position, YUT_PLAYER_CASUAL);
      g_autoptr (YutRecord) record = NULL;
      g_auto (YutSetup) setup = { 0 };
      g_autofree char *text = NULL;
      YutMoveList list;

      yut_setup_init_copy (&setup, yut_record_get_setup (unnamed));
      yut_setup_set_name (&setup, 0, "할머니");
      record = yut_record_new (&setup, 1, yut_record_get_position (unnamed));
      yut_position_list_moves (yut_record_get_position (record), &setup.rules, &list);
      g_assert_true (list.length > 0 ? yut_record_add_move (record, list.moves[0], NULL)
                                     : yut_record_add_throw (record, cases[i].result, NULL));

      text = yut_narrate_aloud (record, yut_record_get_length (record) - 1,
                                yut_record_get_length (record));
      if (!g_pattern_match_simple (cases[i].expected, text))
        g_test_fail_printf ("“%s” is not “%s”", text, cases[i].expected);
    }
  yut_language_set ("en");
}

static void
test_every_throw_has_its_steps (void)
{
  static const char *const expected[YUT_N_THROWS] = { "뒤로 한 칸", "한 칸",   "두 칸", "세 칸",
                                                      "네 칸",      "다섯 칸", "0 칸" };

  yut_language_set ("ko");
  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    {
      g_autofree char *steps = yut_words_steps (result);

      g_assert_cmpstr (steps, ==, expected[result]);
    }
  yut_language_set ("en");
}

static void
test_cards_say_what_happens (void)
{
  static const char *const cases[][3] = {
    { "classic y/2 1 gae 0", "Capture!", "1: Capture with Gae, *Then throw again" },
    { "classic,capture=none y/2 1 gae 0", "Capture!", "1: Capture with Gae, to 2 after the start" },
    { "classic 19,y/y,y 1 gae 0", "Get home!", "1: Get home with Gae, from *" },
    { "classic 19/y 1 gae 0", "Win!", "1: Win with Gae*" },
    { "classic,places=yes 19/h/y 1 gae 0", "Finish!", "*2nd place" },
    { "classic y,2/y,y 1 gae 0", "Make a stack", "1: Make a stack with Gae*" },
    { "classic 3/y 1 gae 0", "Reach a shortcut", "1: Reach a shortcut with Gae*" },
    { "classic,trap=2 y/y 1 gae 0", "Into the trap", "*Start all over" },
    { "classic,twin=2 y,y/y,y 1 gae 0", "Get a twin", "1: Get a twin with Gae*" },
    { "nyout y/y 1 gae 0", "New horse", "1: New horse with Gae*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (YutGame) game =
          yut_game_new (yut_test_record_new (cases[i][0], YUT_PLAYER_PERSON));
      g_autofree char *title = NULL;
      g_autofree char *spoken = NULL;

      g_object_get (yut_move_selection_get_card (yut_game_get_selection (game), 0), "title", &title,
                    "spoken", &spoken, NULL);
      g_assert_cmpstr (title, ==, cases[i][1]);
      if (!g_pattern_match_simple (cases[i][2], spoken))
        g_test_fail_printf ("“%s” is not “%s”", spoken, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  yut_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/narration/rules-are-told", test_rules_are_told);
  g_test_add_func ("/narration/default-names-follow-the-language",
                   test_default_names_follow_the_language);
  g_test_add_func ("/narration/korean-is-spoken", test_korean_is_spoken);
  g_test_add_func ("/narration/every-throw-has-its-steps", test_every_throw_has_its_steps);
  g_test_add_func ("/narration/party-rules-have-tips", test_party_rules_have_tips);
  g_test_add_func ("/narration/cards-say-what-happens", test_cards_say_what_happens);
  return g_test_run ();
}
