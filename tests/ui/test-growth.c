/* Neither widgets nor memory pile up. A leak checker cannot see these: they stay reachable. */

#include <malloc.h>

#include "yut-art.h"
#include "yut-test-app.h"
#include "yut-test-support.h"

/* A block visits every preset and each of its pages, so the warm-up makes whatever is kept for
 * good. */
#define ROUNDS_IN_A_BLOCK 12
#define WARM_UP_BLOCKS 6
#define BLOCKS 9

/* With GTK 4.22, cairo's cache of glyphs goes on filling for this long. */
#define GLYPH_CACHE_BLOCKS 18

/* GTK's and Pango's caches drift by about this much. A leaked page would be many times more. */
#define MOST_BYTES_IN_A_ROUND 2048

#define PLANTED_LEAK 4096
#define PLANTED_STEP 1000000

typedef void (*Action) (guint round);

static YutWindow *window;
static GHashTable *live_widgets;
static GSList *planted;

static void
widget_gone_cb (gpointer data, GObject *widget)
{
  g_hash_table_remove (live_widgets, widget);
}

static gboolean
realize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (g_hash_table_add (live_widgets, widget))
    g_object_weak_ref (widget, widget_gone_cb, NULL);

  return TRUE;
}

static void
play_a_game (guint round)
{
  YutGame *game = yut_test_app_start_game (window, round % YUT_N_PRESETS, 1);

  while (yut_game_get_awaits (game) != YUT_AWAITS_NOTHING)
    yut_test_app_step (game);
}

static void
switch_language (guint round)
{
  static const char *const pages[] = {
    "game", "lesson", "home", "new-game", "preferences", "moves"
  };

  if (round % 2 == 0)
    yut_window_show_page (window, pages[round / 2 % G_N_ELEMENTS (pages)]);
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "language",
                                  g_variant_new_string (round % 2 == 0 ? "ko" : "en"));
}

static void
play_and_leak (guint round)
{
  play_a_game (round);
  planted = g_slist_prepend (planted, g_malloc (PLANTED_LEAK));
}

static void
step_up_once (guint round)
{
  static guint calls;

  if (calls++ == (WARM_UP_BLOCKS + BLOCKS / 2) * ROUNDS_IN_A_BLOCK)
    planted = g_slist_prepend (planted, g_malloc (PLANTED_STEP));
}

/* Returns the bytes in use afterwards, always with the same page on show. */
static double
run_block (Action action)
{
  struct mallinfo2 heap;

  for (guint round = 0; round < ROUNDS_IN_A_BLOCK; round++)
    {
      action (round);
      yut_test_app_wait_for_frame (window);
    }

  yut_window_show_page (window, "home");
  yut_test_app_settle (window);

  /* Spare pictures are kept up to a limit, which small ones approach as slowly as a leak. */
  yut_art_shut_down ();

  heap = mallinfo2 ();
  return (double) (heap.uordblks + heap.hblkhd);
}

/* Asserts that no widget is left over, and returns the bytes gained in a round of the median block.
 * A leak shows in every block; a cache that fills, such as GTK's icon theme, shows in one. Blocks
 * are taken two at a time, since the heap swings to and fro between neighbours. */
static double
measure_growth (Action action)
{
  g_autoptr (GArray) gains = g_array_sized_new (FALSE, FALSE, sizeof (double), BLOCKS);
  double before[2] = { 0 };
  guint widgets;

  for (guint block = 0; block < WARM_UP_BLOCKS; block++)
    before[block % 2] = run_block (action);
  widgets = g_hash_table_size (live_widgets);

  for (guint block = 0; block < BLOCKS; block++)
    {
      double after = run_block (action);
      double gain = (after - before[(WARM_UP_BLOCKS + block) % 2]) / (2 * ROUNDS_IN_A_BLOCK);

      g_test_message ("%u widgets; %.0f bytes more a round", g_hash_table_size (live_widgets),
                      gain);
      g_array_append_val (gains, gain);
      before[(WARM_UP_BLOCKS + block) % 2] = after;
    }

  g_assert_cmpuint (widgets, >, 0);
  /* A game shows a few more or fewer wishes and cards. A leak adds some in every round. */
  g_assert_cmpuint (g_hash_table_size (live_widgets), <, widgets + BLOCKS * ROUNDS_IN_A_BLOCK);

  return yut_test_percentile (gains, 50);
}

static void
test_growth (gconstpointer action)
{
  g_assert_cmpfloat (measure_growth (action), <, MOST_BYTES_IN_A_ROUND);
}

static void
test_growth_with_new_text (gconstpointer action)
{
  for (guint block = 0; block < GLYPH_CACHE_BLOCKS && gtk_get_minor_version () > 8; block++)
    run_block (action);
  test_growth (action);
}

static void
test_planted_leak (void)
{
  g_assert_cmpfloat (measure_growth (play_and_leak), >, MOST_BYTES_IN_A_ROUND);
  g_clear_slist (&planted, g_free);
}

static void
test_planted_step (void)
{
  test_growth (step_up_once);
  g_assert_nonnull (planted);
  g_clear_slist (&planted, g_free);
}

int
main (int argc, char **argv)
{
  YutSession *session;

  window = yut_test_app_start ();
  g_test_init (&argc, &argv, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  live_widgets = g_hash_table_new (NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, realize_hook, NULL,
                              NULL);

  session = yut_window_get_session (window);
  play_a_game (0);
  yut_session_start_review (session, yut_game_get_record (yut_session_get_game (session)));
  yut_session_start_lesson (session, &yut_lesson_stacking);

  g_test_add_data_func ("/growth/games", play_a_game, test_growth_with_new_text);
  g_test_add_func ("/growth/planted-leak", test_planted_leak);
  g_test_add_func ("/growth/planted-step", test_planted_step);
  /* Last, since the caches that it fills drain over many games, and would hide a leak in those. */
  g_test_add_data_func ("/growth/language-switches", switch_language, test_growth_with_new_text);

  return g_test_run ();
}
