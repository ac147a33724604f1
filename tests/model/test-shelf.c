/* House rules that are kept, with a name or without. */

#include "yut-draft.h"
#include "yut-settings.h"

static GSettings *
new_settings (void)
{
  GSettings *settings = yut_settings_new (NULL);

  g_settings_reset (settings, "last-setup");
  g_settings_reset (settings, "kept-rules");
  g_settings_reset (settings, "changed-presets");
  g_settings_reset (settings, "changed-kept-rules");
  g_settings_reset (settings, "chosen-rules");
  g_settings_reset (settings, "line-up-extras");

  return settings;
}

static void
press (YutDraft *draft, const char *name)
{
  yut_draft_use_rule_set (draft, yut_shelf_find (yut_draft_get_shelf (draft), name));
}

static void
assert_rules (YutDraft *draft, const char *expected_name, const char *expected_rules)
{
  g_autofree char *rules = yut_rules_to_string (&yut_draft_get_setup (draft)->rules);
  g_autofree char *name = NULL;

  g_object_get (draft, "rules-name", &name, NULL);
  g_assert_cmpstr (name, ==, expected_name);
  g_assert_cmpstr (rules, ==, expected_rules);
}

static void
assert_stored (GSettings *settings, const char *expected)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, "kept-rules");
  g_autofree char *text = g_variant_print (stored, FALSE);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_changes_outlast_another_rule_set_and_a_restart (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (YutDraft) draft = yut_draft_new (settings);
  g_autoptr (YutDraft) later = NULL;

  g_object_set (draft, "nak", 5, NULL);
  press (draft, "Exact");
  assert_rules (draft, "Exact", "exact");
  yut_draft_remember (draft);

  later = yut_draft_new (settings);
  assert_rules (later, "Exact", "exact");
  press (later, "Classic");
  assert_rules (later, "Classic with House Rules", "classic,nak=5");
}

static void
test_kept_rules_come_back_with_their_pieces_and_board (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (YutDraft) draft = yut_draft_new (settings);
  g_autoptr (YutDraft) later = NULL;

  g_object_set (draft, "seating", YUT_N_SEATINGS / 2, "trap", 1U << 29, "pieces", 3, "shape",
                YUT_SHAPE_ROUND, NULL);
  yut_shelf_keep (yut_draft_get_shelf (draft), "Gran");
  assert_stored (settings, "[('Gran', ('classic,trap=29', 3, 'round'))]");
  yut_draft_remember (draft);

  later = yut_draft_new (settings);
  assert_rules (later, "Gran", "classic,teams=yes,trap=29");
  g_assert_cmpuint (yut_draft_get_setup (later)->n_pieces, ==, 3);
  g_assert_cmpint (yut_draft_get_setup (later)->shape, ==, YUT_SHAPE_ROUND);
  press (later, "Classic");
  assert_rules (later, "Classic", "classic,teams=yes");
}

static void
test_kept_rules_are_replaced_renamed_and_deleted (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (YutDraft) draft = yut_draft_new (settings);
  YutShelf *shelf = yut_draft_get_shelf (draft);
  g_autoptr (YutRuleSet) set = NULL;

  g_object_set (draft, "nak", 5, NULL);
  yut_shelf_keep (shelf, "Gran");
  g_object_set (draft, "nak", 7, NULL);
  assert_rules (draft, "Gran, with Changes", "classic,nak=7");
  yut_draft_restore_defaults (draft);
  assert_rules (draft, "Gran", "classic,nak=5");

  g_object_set (draft, "nak", 9, NULL);
  yut_shelf_keep (shelf, "Gran");
  assert_rules (draft, "Gran", "classic,nak=9");
  set = g_object_ref (yut_shelf_get_chosen (shelf));
  yut_shelf_rename (shelf, set, "Nan");
  assert_rules (draft, "Nan", "classic,nak=9");

  yut_shelf_delete (shelf, set);
  assert_rules (draft, "Classic", "classic");
  assert_stored (settings, "[]");
  yut_shelf_put_back (shelf, set);
  assert_stored (settings, "[('Nan', ('classic,nak=9', 0, 'square'))]");
}

static void
test_entries_that_cannot_be_read_are_kept (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (YutDraft) draft = NULL;

  g_settings_set_value (settings, "kept-rules",
                        g_variant_new_parsed ("@a(s(sus)) [('A', ('family,new=1', 0, 'square')),"
                                              " ('B', ('family', 9, 'square')),"
                                              " ('C', ('family', 2, 'star')),"
                                              " ('D', ('family', 2, 'round'))]"));
  draft = yut_draft_new (settings);
  g_assert_null (yut_shelf_find (yut_draft_get_shelf (draft), "A"));
  yut_shelf_delete (yut_draft_get_shelf (draft), yut_shelf_find (yut_draft_get_shelf (draft), "D"));

  assert_stored (settings, "[('A', ('family,new=1', 0, 'square')), ('B', ('family', 9, 'square')), "
                           "('C', ('family', 2, 'star'))]");
}

static void
test_each_set_keeps_its_own_changes (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (YutDraft) draft = yut_draft_new (settings);
  g_autoptr (YutDraft) later = NULL;
  g_autofree char *title = NULL;

  g_object_set (draft, "nak", 5, NULL);
  yut_shelf_keep (yut_draft_get_shelf (draft), "Gran");
  title = yut_shelf_dup_title (yut_draft_get_shelf (draft), yut_draft_get_setup (draft));
  g_assert_cmpstr (title, ==, "Gran");
  press (draft, "Classic");
  g_object_set (draft, "backdo", 1, NULL);
  press (draft, "Gran");
  g_object_set (draft, "nak", 9, NULL);
  yut_draft_remember (draft);

  later = yut_draft_new (settings);
  assert_rules (later, "Gran, with Changes", "classic,nak=9");
  press (later, "Classic");
  assert_rules (later, "Classic with House Rules", "classic,backdo=yes");
}

static void
test_undo_never_makes_two_of_one_name (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (YutDraft) draft = yut_draft_new (settings);
  YutShelf *shelf = yut_draft_get_shelf (draft);
  g_autoptr (YutRuleSet) deleted = NULL;

  yut_shelf_keep (shelf, "Gran");
  deleted = g_object_ref (yut_shelf_get_chosen (shelf));
  yut_shelf_delete (shelf, deleted);
  yut_shelf_keep (shelf, "gran");
  yut_shelf_put_back (shelf, deleted);
  g_assert_cmpstr (yut_rule_set_get_name (deleted), ==, "Gran 2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/shelf/changes-outlast-another-rule-set-and-a-restart",
                   test_changes_outlast_another_rule_set_and_a_restart);
  g_test_add_func ("/shelf/kept-rules-come-back-with-their-pieces-and-board",
                   test_kept_rules_come_back_with_their_pieces_and_board);
  g_test_add_func ("/shelf/kept-rules-are-replaced-renamed-and-deleted",
                   test_kept_rules_are_replaced_renamed_and_deleted);
  g_test_add_func ("/shelf/entries-that-cannot-be-read-are-kept",
                   test_entries_that_cannot_be_read_are_kept);
  g_test_add_func ("/shelf/each-set-keeps-its-own-changes", test_each_set_keeps_its_own_changes);
  g_test_add_func ("/shelf/undo-never-makes-two-of-one-name",
                   test_undo_never_makes_two_of_one_name);

  return g_test_run ();
}
