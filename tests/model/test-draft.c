/* The choices on the New Game page. */

#include "yut-draft.h"
#include "yut-record.h"
#include "yut-settings.h"
#include "yut-test-support.h"

static YutDraft *
new_draft (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);

  g_settings_reset (settings, "last-setup");
  g_settings_reset (settings, "changed-presets");
  g_settings_reset (settings, "line-up-extras");
  g_settings_reset (settings, "chosen-rules");

  return yut_draft_new (settings);
}

static void
test_a_preset_keeps_the_teams (void)
{
  for (guint seating = YUT_N_SEATINGS / 2; seating < YUT_N_SEATINGS; seating++)
    for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
      {
        g_autoptr (YutDraft) draft = new_draft ();
        guint n_seats;
        guint after;

        g_object_set (draft, "seating", seating, NULL);
        n_seats = yut_setup_count_seats (yut_draft_get_setup (draft));
        yut_draft_use_preset (draft, preset);
        g_object_get (draft, "seating", &after, NULL);

        g_assert_cmpuint (after, ==, seating);
        g_assert_cmpuint (yut_setup_count_seats (yut_draft_get_setup (draft)), ==, n_seats);
      }
}

static void
test_defaults_keep_the_seating (void)
{
  g_autoptr (YutDraft) draft = new_draft ();
  const YutSetup *setup = yut_draft_get_setup (draft);

  yut_draft_use_preset (draft, YUT_PRESET_NYOUT);
  g_object_set (draft, "seating", 2, "pieces", 1, "backdo", 1, "starter", 3, NULL);
  yut_draft_restore_defaults (draft);

  g_assert_cmpuint (setup->n_sides, ==, 4);
  g_assert_cmpuint (setup->n_pieces, ==, YUT_MAX_PIECES);
  g_assert_cmpuint (setup->first_seat, ==, 0);
  g_assert_false (yut_rules_has_house_rules (&setup->rules));
}

static void
test_four_pair_up_for_nyout (void)
{
  g_autoptr (YutDraft) draft = new_draft ();
  const YutSetup *setup = yut_draft_get_setup (draft);

  g_object_set (draft, "seating", 2, NULL);
  yut_draft_use_preset (draft, YUT_PRESET_NYOUT);

  g_assert_true (setup->rules.teams);
  g_assert_cmpuint (setup->n_sides, ==, 2);
  g_assert_cmpint (setup->kinds[1], ==, YUT_PLAYER_BEGINNER);
}

static void
test_pieces_follow_the_table_until_they_are_chosen (void)
{
  g_autoptr (YutDraft) draft = new_draft ();
  const YutSetup *setup = yut_draft_get_setup (draft);

  yut_draft_use_preset (draft, YUT_PRESET_NYOUT);
  g_object_set (draft, "seating", 1, NULL);
  g_assert_cmpuint (setup->n_pieces, ==, 3);

  g_object_set (draft, "pieces", 2, "seating", 0, NULL);
  g_object_set (yut_lineup_get_team (yut_draft_get_lineup (draft), 1), "pieces", 1, NULL);
  g_assert_cmpuint (yut_setup_count_pieces (setup, 0), ==, 2);

  g_object_set (draft, "pieces", 3, NULL);
  g_assert_cmpuint (yut_setup_count_pieces (setup, 0), ==, 3);
  g_assert_cmpuint (yut_setup_count_pieces (setup, 1), ==, 1);
}

static void
test_a_partners_side_starts_when_the_teams_grow (void)
{
  g_autoptr (YutDraft) draft = new_draft ();

  g_object_set (draft, "seating", YUT_N_SEATINGS / 2, "starter", 3, NULL);
  yut_lineup_add (yut_draft_get_lineup (draft), 0, YUT_PLAYER_PERSON);

  g_assert_cmpuint (yut_draft_get_setup (draft)->first_seat, ==, 1);
}

static char *
write_setup (const YutSetup *setup)
{
  g_autoptr (YutRecord) record = yut_record_new (setup, 0, NULL);

  return yut_record_to_string (record);
}

static void
test_any_party_is_remembered_without_its_score (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);

  for (guint i = 0; i < 200; i++)
    {
      g_auto (YutSetup) party = yut_test_random_party (rand);
      g_autoptr (YutDraft) draft = NULL;
      g_autofree char *stored = NULL;
      g_autofree char *expected = NULL;
      g_autofree char *remembered = NULL;

      stored = write_setup (&party);
      g_object_unref (new_draft ());
      g_settings_set_string (settings, "last-setup", stored);
      draft = yut_draft_new (settings);
      yut_draft_remember (draft);

      party.match = (YutMatch){ .kind = party.match.kind };
      expected = write_setup (&party);
      remembered = g_settings_get_string (settings, "last-setup");
      g_assert_cmpstr (remembered, ==, expected);
    }
}

static void
test_traps_and_the_twin_go_only_where_they_may (void)
{
  static const struct
  {
    YutOption option;
    YutPoint point;
    YutPlacing placing;
    const char *rules;

  } presses[] = {
    { YUT_OPTION_TRAP, 20, YUT_PLACING_ON_START, "classic" },
    { YUT_OPTION_TWIN, 20, YUT_PLACING_ON_START, "classic" },
    { YUT_OPTION_TRAP, 29, YUT_PLACING_PLACED, "classic,trap=29" },
    { YUT_OPTION_TWIN, 29, YUT_PLACING_ON_TRAP, "classic,trap=29" },
    { YUT_OPTION_TWIN, 5, YUT_PLACING_PLACED, "classic,trap=29,twin=5" },
    { YUT_OPTION_TWIN, 23, YUT_PLACING_PLACED, "classic,trap=29,twin=23" },
    { YUT_OPTION_TRAP, 23, YUT_PLACING_ON_TWIN, "classic,trap=29,twin=23" },
    { YUT_OPTION_TRAP, 19, YUT_PLACING_PLACED, "classic,trap=19+29,twin=23" },
    { YUT_OPTION_TRAP, 1, YUT_PLACING_TOO_MANY, "classic,trap=19+29,twin=23" },
    { YUT_OPTION_TRAP, 29, YUT_PLACING_REMOVED, "classic,trap=19,twin=23" },
    { YUT_OPTION_TWIN, 23, YUT_PLACING_REMOVED, "classic,trap=19" },
  };
  g_autoptr (YutDraft) draft = new_draft ();

  for (guint i = 0; i < G_N_ELEMENTS (presses); i++)
    {
      YutPlacing placing = yut_draft_toggle_point (draft, presses[i].option, presses[i].point);
      g_autofree char *rules = yut_rules_to_string (&yut_draft_get_setup (draft)->rules);

      g_assert_cmpint (placing, ==, presses[i].placing);
      g_assert_cmpstr (rules, ==, presses[i].rules);
    }

  g_object_set (draft, "twin", 1U << 19, NULL);
  g_assert_cmpuint (yut_draft_get_setup (draft)->rules.twins, ==, 0);
}

static void
test_choices_last_without_being_played (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  g_autoptr (YutDraft) draft = new_draft ();
  g_autoptr (YutDraft) restarted = NULL;
  YutMember *member = yut_list_peek (yut_lineup_get_singles (yut_draft_get_lineup (draft)), 1);
  const YutSetup *setup;

  g_object_set (draft, "nak", 5, "starter", 2, NULL);
  g_object_set (member, "name", " 할머니 ", "kind", YUT_PLAYER_MASTER, NULL);

  restarted = yut_draft_new (settings);
  setup = yut_draft_get_setup (restarted);
  g_assert_cmpstr (setup->names[1], ==, "할머니");
  g_assert_cmpint (setup->kinds[1], ==, YUT_PLAYER_MASTER);
  g_assert_cmpuint (setup->rules.nak_percent, ==, 5);
  g_assert_true (setup->first_seat == YUT_HIGHEST_THROW_STARTS);
}

static void
test_a_head_start_never_becomes_a_handicap (void)
{
  g_autoptr (YutDraft) draft = new_draft ();
  const YutSetup *setup = yut_draft_get_setup (draft);

  g_object_set (yut_lineup_get_team (yut_draft_get_lineup (draft), 1), "pieces", 3, NULL);
  for (guint pieces = YUT_MAX_PIECES; pieces > 0; pieces--)
    {
      g_object_set (draft, "pieces", pieces, NULL);
      g_assert_cmpuint (yut_setup_count_pieces (setup, 1), ==, MAX (pieces - 1, 1));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/draft/a-preset-keeps-the-teams", test_a_preset_keeps_the_teams);
  g_test_add_func ("/draft/defaults-keep-the-seating", test_defaults_keep_the_seating);
  g_test_add_func ("/draft/four-pair-up-for-nyout", test_four_pair_up_for_nyout);
  g_test_add_func ("/draft/pieces-follow-the-table-until-they-are-chosen",
                   test_pieces_follow_the_table_until_they_are_chosen);
  g_test_add_func ("/draft/a-partners-side-starts-when-the-teams-grow",
                   test_a_partners_side_starts_when_the_teams_grow);
  g_test_add_func ("/draft/any-party-is-remembered-without-its-score",
                   test_any_party_is_remembered_without_its_score);
  g_test_add_func ("/draft/traps-and-the-twin-go-only-where-they-may",
                   test_traps_and_the_twin_go_only_where_they_may);
  g_test_add_func ("/draft/choices-last-without-being-played",
                   test_choices_last_without_being_played);
  g_test_add_func ("/draft/a-head-start-never-becomes-a-handicap",
                   test_a_head_start_never_becomes_a_handicap);

  return g_test_run ();
}
