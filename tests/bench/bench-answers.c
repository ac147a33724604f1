/* bench-answers EMPTY_MS: how soon the window answers, as time of its main thread, which includes
 * the renderer's. EMPTY_MS is what starting an empty libadwaita window takes. Animations are off.
 */

#include <stdio.h>

#include "yut-test-app.h"
#include "yut-test-support.h"

#define SHORT_GAME 150
#define LONG_GAME 15000
#define MANY_GAMES 1000
#define REPEATS 5
#define KEY_PRESSES 40

static YutWindow *window;
static YutSession *session;
static double empty_window;

static void
activate (const char *action, const char *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action,
                                  parameter != NULL ? g_variant_new_string (parameter) : NULL);
}

/* Until the page is drawn with all its art. */
static double
time_opening (const char *action, const char *parameter)
{
  double start;

  /* Any page but the one to be timed. */
  activate ("show", g_strcmp0 (parameter, "home") == 0 ? "preferences" : "home");
  yut_test_app_settle (window);

  start = yut_test_clock ();
  activate (action, parameter);
  yut_test_app_settle (window);

  return yut_test_clock () - start;
}

static void
report_opening (const char *name, const char *action, const char *parameter)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  double first = time_opening (action, parameter);
  double again;

  for (guint i = 0; i < REPEATS; i++)
    {
      again = time_opening (action, parameter);
      g_array_append_val (times, again);
    }

  again = yut_test_percentile (times, 50);
  printf ("  %-28s %5.1f ms (%.2f)   %5.1f ms (%.2f)\n", name, 1000 * first, first / empty_window,
          1000 * again, again / empty_window);
}

/* Two pieces capture each other on the first point for as long as it takes. */
static YutGame *
open_game_of_length (guint n_events)
{
  g_autoptr (GString) text =
      g_string_new ("yutnori 1\nrules classic,capture=none\nplayer person\nplayer person\n");

  for (guint i = 0; i < n_events; i += 2)
    g_string_append (text, "throw do\nmove do y 1\n");
  g_string_append (text, "end\n");

  return yut_test_app_open_game (window, text->str);
}

static void
fill_history (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "yutnori", "games", NULL);
  g_autofree char *text =
      yut_record_to_string (yut_game_get_record (yut_session_get_game (session)));

  g_mkdir_with_parents (folder, 0700);
  for (guint i = 0; i < MANY_GAMES; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.yut", folder, i);

      g_file_set_contents (path, text, -1, NULL);
    }
}

static void
begin_largest_knock_out (void)
{
  g_autoptr (GString) teams = g_string_new (NULL);
  g_autoptr (YutBracket) entrants = NULL;

  for (guint i = 0; i < YUT_MAX_ENTRANTS; i++)
    g_string_append_printf (teams, "Team %u: Mina, Joon\n", i);
  entrants = yut_tournament_read_entrants (teams->str, NULL);
  /* An earlier run in the same folder has left its own. */
  g_assert_true (yut_tournament_end (yut_session_get_tournament (session), NULL));
  g_assert_true (yut_session_begin_tournament (session, entrants, NULL));
}

static void
open_pages (void)
{
  static const char *const pages[] = { "course",         "new-game",   "house-rules", "preferences",
                                       "home",           "game",       "rules",       "sticks",
                                       "sticks-options", "group",      "people",      "learner",
                                       "cards",          "tournament", "players" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (YutRecord) record =
      yut_test_record_new ("family y,y,y,y/y,y,y,y 1 - 1", YUT_PLAYER_PERSON);
  g_autofree char *text = NULL;
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "played.yut", NULL);

  while (yut_record_get_winner (record) == YUT_NO_SIDE)
    yut_test_step (record, rand);
  yut_record_truncate (record, yut_record_get_length (record) - 1);
  text = yut_record_to_string (record);
  g_file_set_contents (path, text, -1, NULL);
  yut_session_open_game (session, path, NULL);
  fill_history ();

  printf ("Opening a page, against an empty window's start of %.0f ms: first, and again\n",
          1000 * empty_window);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    report_opening (pages[i], "show", pages[i]);
  report_opening ("lesson", "lesson", "shortcuts");
  report_opening ("lesson with a game", "lesson", "first-game");
  report_opening ("recent, 1,000 games", "show", "recent");
  report_opening ("statistics, 1,000 games", "show", "statistics");
  report_opening ("moves", "moves", NULL);
  report_opening ("review", "review", NULL);

  open_game_of_length (LONG_GAME);
  begin_largest_knock_out ();
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "language",
                                  g_variant_new_string ("en"));
  report_opening ("game, 15,000 events", "show", "game");
  report_opening ("moves, 15,000 events", "moves", NULL);
  report_opening ("review, 15,000 events", "review", NULL);
  report_opening ("tournament, 64 teams", "show", "tournament");
}

static double
time_arrow_key (const char *position, gboolean shows_risk)
{
  g_autofree char *text = g_strconcat (
      "yutnori 1\nrules family,shortcuts=optional,stacking=optional,capture=always,flat=70\n"
      "player person\nplayer person\nplayer person\nplayer person\nposition ",
      position, "\nend\n", NULL);
  YutGame *game;
  double start;

  g_settings_set_boolean (yut_session_get_settings (session), "show-risk", shows_risk);
  game = yut_test_app_open_game (window, text);
  yut_test_app_settle (window);
  YUT_TEST_WAIT_FOR (
      !shows_risk
      || yut_coach_get_risks (yut_referee_get_coach (yut_session_get_referee (session))) != NULL);

  start = yut_test_clock ();
  for (guint i = 0; i < KEY_PRESSES; i++)
    {
      yut_game_step_selection (game, 1);
      yut_test_app_wait_for_frame (window);
    }

  return (yut_test_clock () - start) / KEY_PRESSES;
}

static void
press_arrow_keys (const char *name, const char *position)
{
  double with = time_arrow_key (position, TRUE);
  double without = time_arrow_key (position, FALSE);

  printf ("An arrow key %s: %.1f ms with the risk shown, %.1f without (%.2f)\n", name, 1000 * with,
          1000 * without, with / without);
}

static double
time_review (guint n_events)
{
  double start;

  open_game_of_length (n_events);
  yut_test_app_settle (window);

  start = yut_test_clock ();
  activate ("review", NULL);
  YUT_TEST_WAIT_FOR (yut_review_is_analysed (yut_session_get_review (session)));
  yut_test_app_settle (window);

  return yut_test_clock () - start;
}

static void
review (void)
{
  double usual = time_review (SHORT_GAME);
  double longer = time_review (10 * SHORT_GAME);

  printf ("A whole review: %.0f ms for %d events, %.0f ms for ten times as many (%.1f)\n",
          1000 * usual, SHORT_GAME, 1000 * longer, longer / usual);
}

static void
save (void)
{
  g_autoptr (YutSaves) saves = yut_saves_new (g_get_user_runtime_dir ());
  g_autoptr (YutSaveQueue) queue = yut_save_queue_new (saves);
  const YutRecord *record = yut_game_get_record (open_game_of_length (SHORT_GAME));
  gint64 begun = g_get_monotonic_time ();
  double start = yut_test_clock ();
  double own;

  for (guint i = 0; i < KEY_PRESSES; i++)
    yut_save_queue_update (queue, record, NULL);
  own = yut_test_clock () - start;
  yut_save_queue_flush (queue);

  printf ("A save: %.3f ms of the main thread, and %.1f ms on the disk behind it\n",
          1000 * own / KEY_PRESSES,
          (double) (g_get_monotonic_time () - begun) / 1000 / KEY_PRESSES);
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      fputs ("Usage: bench-answers EMPTY_MS\n", stderr);
      return EXIT_FAILURE;
    }

  empty_window = g_ascii_strtod (argv[1], NULL) / 1000;
  window = yut_test_app_start ();
  session = yut_window_get_session (window);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  open_pages ();
  press_arrow_keys ("with a stack to lose", "11+11+11+11/y,4,5,22/y,y,6,18/y,y,2,12 2 gae 0");
  press_arrow_keys ("on a crowded board",
                    "1,5,10,23/2,6,11,21/3,7,12,26/4,8,13,16 1 do,gae,yut,mo 0");
  review ();
  save ();

  return EXIT_SUCCESS;
}
