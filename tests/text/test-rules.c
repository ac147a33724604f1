/* The rule book says what is so at the table in hand. */

#include "yut-language.h"
#include "yut-rule-words.h"
#include "yut-test-support.h"

static char *
read_book (const YutSetup *setup)
{
  g_autoptr (GPtrArray) rules = yut_rule_book_list (setup);
  g_autofree char *sticks = yut_rule_words_sticks (&setup->rules);
  GString *text = g_string_new (sticks);

  for (guint i = 0; i < rules->len; i++)
    {
      const YutRule *rule = rules->pdata[i];
      g_autofree char *words = yut_rule_words (rule, setup);

      g_string_append_printf (text, "\n%s %s", words,
                              rule->diagram != NULL ? rule->diagram->description : "");
    }

  return g_string_free (text, FALSE);
}

static void
assert_says (const YutSetup *setup, const char *words, gboolean expected)
{
  g_autofree char *text = read_book (setup);

  if ((strstr (text, words) != NULL) != expected)
    g_test_fail_printf ("“%s” in: %s", words, text);
}

static void
test_party_rules (void)
{
  static const struct
  {
    const char *rules;
    const char *words;
    gboolean is_said;

  } cases[] = {
    { "family", "trap", FALSE },
    { "family,trap=29", "The trap is at 2 after the centre, towards home (Anjji).", TRUE },
    { "family,trap=29", "to turn there", FALSE },
    { "family,trap=5+19", "at the first corner (Mo) and at 4 after the third corner", TRUE },
    { "family,trap=5+19", "to turn there", TRUE },
    { "family,twin=23", "The twin space is at the centre", TRUE },
    { "family,emptyback=home", "straight home", TRUE },
    { "classic,emptyback=home", "straight home", FALSE },
    { "family,nak=5,nakloses=turn", "that throw is lost", FALSE },
    { "family,nak=5,nakloses=turn", "A Nak ends your turn", TRUE },
    { "family,nakloses=turn", "Nak", FALSE },
    { "classic,places=yes", "play on", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      YutRules rules = yut_lesson_read_rules (cases[i].rules);
      g_auto (YutSetup) setup = { 0 };

      yut_setup_init (&setup, &rules, 2);
      assert_says (&setup, cases[i].words, cases[i].is_said);
    }
}

static void
test_teams_and_head_starts (void)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_FAMILY);
  g_auto (YutSetup) setup = { 0 };

  yut_setup_init (&setup, &rules, 2);
  assert_says (&setup, "Each side has 4 pieces.", TRUE);
  assert_says (&setup, "in rotation", FALSE);

  yut_setup_set_team_sizes (&setup, 2, (const guint[]){ 4, 3 });
  setup.own_pieces[1] = 1;
  assert_says (&setup, "Red has 4 pieces. Blue has 1 piece.", TRUE);
  assert_says (&setup, "in rotation", TRUE);
  assert_says (&setup, "Each side has", FALSE);
}

static void
test_nyout_has_horses (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 200; i++)
    {
      g_auto (YutSetup) setup = yut_test_random_party (rand);

      assert_says (&setup, setup.rules.preset == YUT_PRESET_NYOUT ? "piece" : "horse", FALSE);
    }
}

int
main (int argc, char **argv)
{
  yut_language_init ();
  yut_language_set ("en");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/party-rules", test_party_rules);
  g_test_add_func ("/rules/teams-and-head-starts", test_teams_and_head_starts);
  g_test_add_func ("/rules/nyout-has-horses", test_nyout_has_horses);
  return g_test_run ();
}
