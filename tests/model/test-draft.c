/* The choices on the New Game page. */

#include "yut-draft.h"
#include "yut-settings.h"
#include "yut-test-support.h"

static YutDraft *
new_draft (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);

  g_settings_reset (settings, "last-setup");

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
        n_seats = g_list_model_get_n_items (yut_draft_get_seats (draft));
        yut_draft_use_preset (draft, preset);
        g_object_get (draft, "seating", &after, NULL);

        g_assert_cmpuint (after, ==, seating);
        g_assert_cmpuint (yut_setup_count_seats (yut_draft_get_setup (draft)), ==, n_seats);
      }
}

static void
test_choices_are_remembered_only_when_played (void)
{
  g_autoptr (YutDraft) draft = new_draft ();
  YutSeat *seat = yut_list_peek (yut_draft_get_seats (draft), 1);
  const YutSetup *setup = yut_draft_get_setup (draft);

  g_object_set (draft, "nak", 5, "starter", 2, NULL);
  g_object_set (seat, "name", " 할머니 ", "kind", YUT_PLAYER_MASTER, NULL);
  yut_draft_remember (draft);
  g_object_set (draft, "preset", YUT_PRESET_NYOUT, NULL);
  g_object_set (seat, "name", "", NULL);
  g_assert_null (setup->names[1]);
  g_assert_cmpuint (setup->rules.nak_percent, ==, 0);

  yut_draft_reset (draft);
  g_assert_cmpstr (setup->names[1], ==, "할머니");
  g_assert_cmpint (setup->kinds[1], ==, YUT_PLAYER_MASTER);
  g_assert_cmpuint (setup->rules.nak_percent, ==, 5);
  g_assert_true (setup->first_seat == YUT_HIGHEST_THROW_STARTS);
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/draft/a-preset-keeps-the-teams", test_a_preset_keeps_the_teams);
  g_test_add_func ("/draft/choices-are-remembered-only-when-played",
                   test_choices_are_remembered_only_when_played);
  g_test_add_func ("/draft/defaults-keep-the-seating", test_defaults_keep_the_seating);

  return g_test_run ();
}
