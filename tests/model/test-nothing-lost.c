/* Random sequences of all that touches the saves, against a model of which games must be there. */

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "yut-settings.h"
#include "yut-test-session.h"
#include "yut-test-support.h"

#ifdef YUT_TEST_IS_SANITIZED
#define N_SEQUENCES 100
#else
#define N_SEQUENCES 2000
#endif
#define N_ACTIONS 14

#define OWN_FILE                                                                                   \
  "# mine\nyutnori 1\nrules classic\nseed 0\nplayer person\nplayer person\nthrow do\nend\n"

typedef struct
{
  GRand *rand;
  GSettings *settings;
  YutSession *session;
  char *folder;
  char *own_file;
  /* The games that must be found, each as its text and that of what was undone. */
  GPtrArray *kept;
  guint n_games;
} World;

static int is_disk_broken;

/* It stands in for the C library's, to fail on demand and to spare the real disk. */
int
fsync (int fd)
{
  errno = EIO;

  return g_atomic_int_get (&is_disk_broken) ? -1 : 0;
}

static char *
describe (const YutRecord *record, const YutRecord *undone)
{
  g_autofree char *text = yut_record_to_string (record);
  g_autofree char *more = undone != NULL ? yut_record_to_string (undone) : NULL;

  return yut_record_get_length (record) > 0 || undone != NULL ? g_strconcat (text, more, NULL)
                                                              : NULL;
}

static char *
describe_file (const char *path)
{
  g_autoptr (YutRecord) record = yut_save_files_load (path, NULL);
  g_autoptr (YutRecord) undone = yut_save_files_load_undone (path, record);

  return describe (record, undone);
}

/* NULL if there is nothing to lose. */
static char *
describe_game (World *world)
{
  YutGame *game = yut_session_get_game (world->session);
  g_autoptr (YutRecord) undone = game != NULL ? yut_game_dup_undone (game) : NULL;

  return game != NULL ? describe (yut_game_get_record (game), undone) : NULL;
}

/* With @is_start, any that begins so. */
static void
release (World *world, const char *text, gboolean is_start)
{
  for (guint i = world->kept->len; text != NULL && i-- > 0;)
    if (is_start ? g_str_has_prefix (g_ptr_array_index (world->kept, i), text)
                 : g_str_equal (g_ptr_array_index (world->kept, i), text))
      g_ptr_array_remove_index (world->kept, i);
}

/* The player is asked about it, so it is not lost without a word. */
static void
abandoned_cb (World *world, const YutRecord *record)
{
  g_autofree char *text = yut_record_to_string (record);

  g_assert_true (g_atomic_int_get (&is_disk_broken));
  release (world, text, TRUE);
}

static void
leave_game (World *world)
{
  char *text = describe_game (world);

  if (text != NULL)
    g_ptr_array_add (world->kept, text);
}

static void
start_app (World *world)
{
  g_autofree char *kept_at = NULL;

  world->session = yut_session_new (world->settings, world->folder);
  g_signal_connect_swapped (yut_session_get_save_queue (world->session), "abandoned",
                            G_CALLBACK (abandoned_cb), world);
  g_assert_true (yut_session_restore (world->session, &kept_at, NULL));
}

static void
quit_app (World *world)
{
  g_autoptr (YutRecord) unsaved =
      yut_save_queue_try_again (yut_session_get_save_queue (world->session), NULL);

  leave_game (world);
  if (unsaved != NULL)
    abandoned_cb (world, unsaved);
  g_clear_object (&world->session);
}

/* It goes on, so what it was need no longer be found. */
static void
resume (World *world)
{
  g_autofree char *text = describe_game (world);

  release (world, text, FALSE);
}

static int
compare_paths (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static GStrv
list_files (World *world)
{
  g_autoptr (YutSaves) saves = yut_saves_new (world->folder);
  GStrv paths = yut_saves_list (saves);

  qsort (paths, g_strv_length (paths), sizeof *paths, compare_paths);

  return paths;
}

static gboolean
is_on_disk (World *world, const char *text)
{
  g_auto (GStrv) paths = list_files (world);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *found = describe_file (paths[i]);

      if (g_strcmp0 (found, text) == 0)
        return TRUE;
    }

  return FALSE;
}

static void
start_game (World *world)
{
  leave_game (world);
  yut_session_set_seed (world->session, ++world->n_games);
  yut_session_start_game (world->session,
                          &(YutSetup){ .rules = yut_rules_for_preset (YUT_PRESET_CLASSIC),
                                       .n_sides = 2,
                                       .team_sizes = { 1, 1 },
                                       .n_pieces = 1 });
}

static void
use_a_file (World *world, gboolean deletes)
{
  g_auto (GStrv) paths = list_files (world);
  const char *path = paths[g_rand_int_range (world->rand, 0, (gint32) g_strv_length (paths))];
  g_autofree char *text = describe_file (path);

  if (!deletes)
    {
      leave_game (world);
      g_assert_true (yut_session_open_game (world->session, path, NULL));
      resume (world);

      /* An earlier game's file may go only once its copy is written, even if the player is asked.
       */
      yut_session_flush (world->session);
      g_assert_true (strstr (path, "/games/") == NULL || is_on_disk (world, text));
    }
  else if (!g_str_equal (path, world->own_file))
    {
      g_autoptr (YutSavedGame) listed =
          yut_saved_game_new (path, yut_draft_get_shelf (yut_session_get_draft (world->session)),
                              &(YutStatistics){ 0 });

      /* Another game can start while the player is asked. */
      if (text != NULL && g_rand_boolean (world->rand))
        start_game (world);
      release (world, text, FALSE);
      g_assert_true (yut_session_delete_game (world->session, listed, NULL));
    }
}

static void
play (World *world, YutGame *game)
{
  for (int i = g_rand_int_range (world->rand, 1, 4); i > 0; i--)
    {
      yut_game_throw (game);
      yut_game_move_lit (game);
    }
}

static void
act (World *world)
{
  YutGame *game = yut_session_get_game (world->session);
  int choice = g_rand_int_range (world->rand, 0, 12);

  if (choice < 2 || (choice < 7 && game == NULL))
    start_game (world);
  else if (choice < 5)
    play (world, game);
  else if (choice < 7)
    (choice == 5 ? yut_game_undo : yut_game_redo) (game);
  else if (choice < 10)
    use_a_file (world, choice == 9);
  else if (choice == 10)
    g_atomic_int_set (&is_disk_broken, !g_atomic_int_get (&is_disk_broken));
  else
    {
      quit_app (world);
      start_app (world);
      resume (world);
    }

  yut_session_flush (world->session);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static guint
check_and_clear (World *world)
{
  g_auto (GStrv) paths = list_files (world);
  g_autofree char *own = NULL;
  guint n_kept = world->kept->len;

  g_assert_true (g_file_get_contents (world->own_file, &own, NULL, NULL));
  g_assert_cmpstr (own, ==, OWN_FILE);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *text = describe_file (paths[i]);

      release (world, text, FALSE);
      g_assert_true (yut_save_files_delete (paths[i], NULL));
    }

  if (world->kept->len > 0)
    g_error ("Lost: %s", (const char *) g_ptr_array_index (world->kept, 0));

  return n_kept;
}

static void
test_random_sequences (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = g_strdup (yut_test_get_folder ());
  g_autofree char *games = g_build_filename (folder, "games", NULL);
  g_autofree char *own_file = g_build_filename (games, "mine.yut", NULL);
  World world = { rand, settings, NULL, folder, own_file, kept, 0 };
  guint n_found = 0;

  g_mkdir (games, 0700);
  for (guint sequence = 0; sequence < N_SEQUENCES; sequence++)
    {
      g_atomic_int_set (&is_disk_broken, FALSE);
      g_assert_true (g_file_set_contents (own_file, OWN_FILE, -1, NULL));
      start_app (&world);
      for (guint i = 0; i < N_ACTIONS; i++)
        act (&world);
      quit_app (&world);
      n_found += check_and_clear (&world);
    }

  g_assert_cmpuint (n_found, >, N_SEQUENCES);
}

/* What the group's pages show: the people with their progress, the decks, and the table. */
static char *
describe_group (YutSession *session)
{
  GListModel *people = yut_people_get_list (yut_session_get_people (session));
  GListModel *decks = yut_decks_get_list (yut_session_get_decks (session));
  const YutBracket *bracket = yut_tournament_get_bracket (yut_session_get_tournament (session));
  g_autofree char *table = bracket != NULL ? yut_bracket_to_string (bracket) : NULL;
  GString *text = g_string_new (table);

  for (guint i = 0; i < g_list_model_get_n_items (people); i++)
    {
      g_auto (GStrv) tips =
          g_settings_get_strv (yut_person_get_progress (yut_list_peek (people, i)), "seen-tips");
      g_autofree char *progress = g_strjoinv (",", tips);

      g_string_append_printf (text, "%s: %s\n", yut_person_get_name (yut_list_peek (people, i)),
                              progress);
    }
  for (guint i = 2; i < g_list_model_get_n_items (decks); i++)
    {
      g_autoptr (GArray) cards = yut_deck_dup_cards (yut_list_peek (decks, i));
      g_autofree char *deck =
          yut_cards_to_deck (cards, yut_deck_get_name (yut_list_peek (decks, i)));

      g_string_append (text, deck);
    }

  return g_string_free (text, FALSE);
}

/* Returns whether anything should have changed. */
static gboolean
change_people (YutPeople *people, GRand *rand, const char *word)
{
  GListModel *list = yut_people_get_list (people);
  guint index = g_rand_int_range (rand, 0, (gint32) g_list_model_get_n_items (list));
  g_autoptr (YutPerson) person = g_list_model_get_item (list, index);
  int choice = g_rand_int_range (rand, 0, 4);

  if (choice == 0)
    yut_people_add (people, word);
  else if (choice == 1)
    yut_people_rename (people, person, word);
  else if (choice == 2)
    yut_settings_add_word (yut_person_get_progress (person), "seen-tips", word);
  else
    {
      yut_people_remove (people, person);
      yut_people_put_back (people, person, index);
    }

  return choice < 3;
}

static gboolean
change_decks (YutDecks *decks, GRand *rand, const char *word)
{
  YutDeck *deck = yut_list_peek (yut_decks_get_list (decks), g_rand_int_range (rand, 2, 5));
  g_autoptr (GArray) cards = yut_cards_parse (word, strlen (word), NULL);

  return yut_decks_keep (decks, deck != NULL ? yut_deck_get_id (deck) : NULL, word, cards, NULL)
         != NULL;
}

static gboolean
change_table (YutSession *session, GRand *rand)
{
  YutTournament *tournament = yut_session_get_tournament (session);
  const YutBracket *bracket = yut_tournament_get_bracket (tournament);
  g_autoptr (YutBracket) entrants = yut_tournament_read_entrants ("A, B, C, D, E", NULL);
  guint fixture = g_rand_int_range (rand, 1, 8);
  guint side;

  if (bracket == NULL)
    return yut_session_begin_tournament (session, entrants, NULL);
  if (!yut_bracket_is_ready (bracket, fixture))
    return FALSE;

  side = bracket->winners[fixture] == yut_bracket_get_team (bracket, fixture, 0);
  return yut_tournament_set_winner (tournament, fixture,
                                    yut_bracket_get_team (bracket, fixture, side), NULL);
}

/* A change is whole or refused, and a restart at any point finds what was on show. */
static void
test_people_decks_and_the_knock_out (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (23);

  for (guint sequence = 0; sequence < N_SEQUENCES / 10; sequence++)
    {
      g_auto (YutTestHome) home = yut_test_home_new ();

      for (guint i = 0; i < 2 * N_ACTIONS; i++)
        {
          g_autofree char *word = g_strdup_printf ("Word %u", i);
          g_autofree char *before = describe_group (home.session);
          g_autofree char *after = NULL;
          int choice = g_rand_int_range (rand, 0, 4);
          gboolean has_changed = FALSE;

          g_atomic_int_set (&is_disk_broken, g_rand_int_range (rand, 0, 4) == 0);
          if (choice == 0)
            has_changed = change_people (yut_session_get_people (home.session), rand, word);
          else if (choice == 1)
            has_changed = change_decks (yut_session_get_decks (home.session), rand, word);
          else if (choice == 2)
            has_changed = change_table (home.session, rand);
          else
            {
              yut_test_home_restart (&home);
              yut_tournament_load (yut_session_get_tournament (home.session));
            }

          after = describe_group (home.session);
          g_assert_cmpint (!g_str_equal (after, before), ==, has_changed);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/nothing-lost/random-sequences", test_random_sequences);
  g_test_add_func ("/nothing-lost/people-decks-and-the-knock-out",
                   test_people_decks_and_the_knock_out);

  return g_test_run ();
}
