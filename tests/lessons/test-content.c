/* The course is short, teaches each word before it uses it, and keeps what was stored. */

#include "yut-lessons.h"

#define MOST_WORDS 1100
#define MOST_PRESSES 90

/* A mouse needs one press for a move, but a finger picks the piece and then its mark. */
#define PRESSES_FOR_A_MOVE 2

/* Every step that a release has stored progress for. Add to these; never take one away. */
static const char *const stored_steps[][2] = {
  { "again", "move-first order two-pieces" },
  { "board", "start-corner bring-on direction choose names" },
  { "capturing", "land-or-pass capture stack extra-throw only-one" },
  { "danger", "two-ahead gae run two-roads yard" },
  { "exact", "route choose-route centre through-centre finish fit ready" },
  { "family", "saving order marked-stick back-do trick nak odds ready" },
  { "first-game", "game ready" },
  { "home", "not-yet bring-home smallest" },
  { "nyout", "round-board arms third-arm hitching hitch capture three teams ready" },
  { "race-home", "no-waste rear-first corner centre best-stop" },
  { "race", "new-year win goal" },
  { "shortcuts",
    "first-corner reach-first-corner stop-or-pass second-corner reach-second-corner centre reach-centre four-routes quickest quickest-home" },
  { "stacking", "make gain risk safely" },
  { "sticks", "do gae geol yut mo quiz-geol quiz-mo again odds" },
  { "waiting", "do-not-pass spare-move chase stay-behind close-in" },
  { "when-not-to-capture", "small-fry shortcut-first long-way which-one keep-a-target" },
  { "when-to-stack", "clear-road catch-up out-of-danger too-hot take-home" },
};

typedef enum
{
  /* What a learner who answers right sees. */
  READ_SHOWN,
  /* Also hints, explanations, and what a screen reader says. */
  READ_ALL,
} Reading;

static void
add_text (GString *all, const char *text)
{
  if (text != NULL)
    g_string_append_printf (all, "%s\n", text);
}

static char *
read_step (const YutStep *step, Reading reading)
{
  GString *all = g_string_new (NULL);

  add_text (all, step->title);
  add_text (all, step->text);
  add_text (all, step->task);
  add_text (all, step->success);
  for (const YutChoice *choice = step->choices; choice != NULL && choice->label != NULL; choice++)
    {
      add_text (all, choice->label);
      add_text (all, reading == READ_ALL ? choice->explanation : NULL);
    }
  for (guint i = 0; i < yut_step_count_diagrams (step); i++)
    {
      add_text (all, yut_step_count_diagrams (step) > 1 ? step->diagrams[i]->name : NULL);
      add_text (all, reading == READ_ALL ? step->diagrams[i]->description : NULL);
    }
  if (reading == READ_ALL)
    {
      add_text (all, step->hint);
      for (guint i = 0; i < YUT_MAX_MISTAKES; i++)
        add_text (all, step->mistakes[i].explanation);
    }

  return g_string_free (all, FALSE);
}

static guint
count_words (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \n", -1);
  guint count = 0;

  for (guint i = 0; words[i] != NULL; i++)
    count += g_regex_match_simple ("[A-Za-z0-9]", words[i], 0, 0);

  return count;
}

static guint
count_sticks_to_turn (const YutStep *step, YutThrow wanted)
{
  YutRules rules = yut_lesson_read_rules (step->rules);
  int fewest = YUT_N_STICKS;

  for (guint sticks = 0; sticks < 1U << YUT_N_STICKS; sticks++)
    if (yut_sticks_read (sticks, &rules) == wanted)
      fewest = MIN (fewest, __builtin_popcount (sticks ^ step->sticks));

  return fewest;
}

static guint
count_presses_to_solve (const YutStep *step)
{
  YutThrow throws[YUT_MAX_SCRIPT] = { 0 };
  guint n_throws = yut_step_read_throws (step, throws);

  switch (step->kind)
    {
    case YUT_STEP_DIAGRAMS:
      return yut_step_count_diagrams (step) - 1;
    case YUT_STEP_TURN_STICKS:
      return count_sticks_to_turn (step, throws[0]);
    case YUT_STEP_THROW:
    case YUT_STEP_PLAY:
      return n_throws + PRESSES_FOR_A_MOVE * yut_step_count_goals (step);
    case YUT_STEP_POINTS:
      g_assert_cmpuint (step->point, !=, YUT_YARD);
      return 1;
    case YUT_STEP_QUIZ:
      return 1;
    case YUT_STEP_CHART:
    case YUT_STEP_GAME:
      break;
    }

  g_assert_not_reached ();
}

static void
test_part_one_is_short (void)
{
  guint words = 0;
  guint presses = 0;
  guint tasks = 0;

  for (const YutLessonInfo *const *info = yut_lessons; *info != &yut_lesson_first_game; info++)
    {
      words += count_words ((*info)->title) + count_words ((*info)->recap);
      /* To leave the recap. */
      presses++;

      for (const YutStep *step = (*info)->steps; step < (*info)->steps + (*info)->n_steps; step++)
        {
          g_autofree char *text = read_step (step, READ_SHOWN);

          words += count_words (text);
          /* And Next. */
          presses += count_presses_to_solve (step) + 1;
          tasks += step->task != NULL;
        }
    }

  /* The page puts a heading over each task, and another over its verdict. */
  words += tasks * count_words ("Your turn Well done");

  g_test_message ("Before the first game: %u words, %u presses", words, presses);
  g_assert_cmpuint (words, <=, MOST_WORDS);
  g_assert_cmpuint (presses, <=, MOST_PRESSES);
}

static void
test_every_throw_is_asked_for (void)
{
  YutRules rules = yut_lesson_read_rules (NULL);
  guint asked = 0;

  for (guint i = 0; i < yut_lesson_sticks.n_steps; i++)
    if (yut_lesson_sticks.steps[i].kind == YUT_STEP_QUIZ)
      asked |= 1U << yut_sticks_read (yut_lesson_sticks.steps[i].sticks, &rules);

  g_assert_cmphex (asked, ==, yut_rules_list_throws (&rules));
}

/* The board puts these into words by itself. */
static void
add_move (GString *all, const YutEvent *event, const YutRules *rules)
{
  add_text (all, yut_event_count_captured (event, NULL) > 0 ? "capture" : NULL);
  add_text (all, yut_event_count_stacked (event) > 0 ? "stack" : NULL);
  add_text (all, yut_event_reaches_shortcut (event, rules) ? "shortcut" : NULL);
}

/* The step's own words, and those that its sticks, cards and marks add. */
static char *
read_screen (const YutStep *step)
{
  g_autofree char *text = read_step (step, READ_ALL);
  GString *all = g_string_new (text);
  YutRules rules = yut_lesson_read_rules (step->rules);

  add_text (all, step->throws);
  add_text (all, step->position);
  add_text (all, rules.backdo ? "marked stick" : NULL);

  if (step->kind == YUT_STEP_PLAY)
    {
      YutPosition position = yut_lesson_read_position (step->position, &rules);
      YutMoveList list;

      add_text (all, "yard");
      yut_position_list_moves (&position, &rules, &list);
      for (guint i = 0; i < list.length; i++)
        {
          YutEvent event = yut_event_for_move (&position, &rules, list.moves[i]);

          add_move (all, &event, &rules);
        }
    }

  for (guint i = 0; i < yut_step_count_diagrams (step); i++)
    {
      YutScene scene = yut_diagram_work_out (step->diagrams[i]);

      add_text (all, step->diagrams[i]->position);
      if (scene.is_move)
        add_move (all, &scene.event, &scene.rules);
    }

  return g_string_free (all, FALSE);
}

static void
assert_taught_first (const char *pattern, const char *teacher)
{
  for (const YutLessonInfo *const *info = yut_lessons; *info != NULL; info++)
    {
      for (guint i = 0; i < (*info)->n_steps; i++)
        {
          g_autofree char *key = yut_lesson_dup_step_key (*info, i);
          g_autofree char *screen = read_screen (&(*info)->steps[i]);
          gboolean is_used = g_regex_match_simple (pattern, screen, 0, 0);

          if (g_str_equal (key, teacher))
            {
              g_assert_true (is_used);
              return;
            }
          if (is_used)
            g_test_fail_printf ("%s uses %s before %s teaches it", key, pattern, teacher);
        }

      if (g_regex_match_simple (pattern, (*info)->recap, 0, 0))
        g_test_fail_printf ("The recap of %s uses %s too early", (*info)->id, pattern);
    }

  g_assert_not_reached ();
}

static void
test_words_are_taught_first (void)
{
  static const char *const words[][2] = {
    { "(?i)\\bflat\\b", "sticks/do" },
    { "\\bDo\\b", "sticks/do" },
    { "(?i)\\bgae\\b", "sticks/gae" },
    { "(?i)\\bgeol\\b", "sticks/geol" },
    { "(?i)\\byut\\b", "sticks/yut" },
    { "(?i)\\bmo\\b", "sticks/mo" },
    { "(?i)\\bpoints?\\b", "board/start-corner" },
    { "(?i)start corner", "board/start-corner" },
    { "(?i)\\byard\\b", "board/bring-on" },
    { "(?i)\\bmark\\b", "board/bring-on" },
    { "Classic", "again/move-first" },
    { "(?i)shortcut|diagonal", "shortcuts/first-corner" },
    { "(?i)centre", "shortcuts/centre" },
    { "(?i)stack", "stacking/make" },
    { "(?i)captur", "capturing/land-or-pass" },
    { "(?i)token", "family/order" },
    { "(?i)marked stick|back-?do", "family/marked-stick" },
    { "(?i)\\bnak\\b", "family/nak" },
    { "(?i)\\btrap\\b", "party-rules/trap" },
    { "(?i)twin point", "party-rules/twin" },
    { "(?i)horse", "nyout/round-board" },
    { "(?i)hitch", "nyout/hitching" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    assert_taught_first (words[i][0], words[i][1]);
}

static void
test_stored_steps_remain (void)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const YutLessonInfo *const *info = yut_lessons; *info != NULL; info++)
    for (guint i = 0; i < (*info)->n_steps; i++)
      g_assert_true (g_hash_table_add (keys, yut_lesson_dup_step_key (*info, i)));

  for (guint i = 0; i < G_N_ELEMENTS (stored_steps); i++)
    {
      g_auto (GStrv) ids = g_strsplit (stored_steps[i][1], " ", -1);

      g_assert_nonnull (yut_lessons_find (stored_steps[i][0], NULL));
      for (guint j = 0; ids[j] != NULL; j++)
        {
          g_autofree char *key = g_strconcat (stored_steps[i][0], "/", ids[j], NULL);

          if (!g_hash_table_contains (keys, key))
            g_test_fail_printf ("%s is gone", key);
        }
    }
}

static void
test_recaps_are_short (void)
{
  for (const YutLessonInfo *const *info = yut_lessons; *info != NULL; info++)
    {
      g_auto (GStrv) sentences = g_regex_split_simple ("[.?!] ", (*info)->recap, 0, 0);

      g_assert_cmpuint (g_strv_length (sentences), <=, 2);
      g_assert_cmpuint (count_words ((*info)->recap), <=, 20);
    }
}

static void
test_the_first_game_leads_to_the_party (void)
{
  /* An offer of a game would take the place of Next Lesson as the suggested button. */
  g_assert_null (yut_lesson_first_game.offer);
  g_assert_true (yut_lessons_next (&yut_lesson_first_game) == &yut_lesson_family);
  g_assert_true (yut_lessons_next (&yut_lesson_family) == &yut_lesson_party);
}

static void
test_the_first_diagram_ends_at_home (void)
{
  YutScene scene = yut_diagram_work_out (yut_lessons[0]->steps[0].diagrams[0]);

  g_assert_true (yut_event_gets_home (&scene.event));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/content/part-one-is-short", test_part_one_is_short);
  g_test_add_func ("/content/every-throw-is-asked-for", test_every_throw_is_asked_for);
  g_test_add_func ("/content/stored-steps-remain", test_stored_steps_remain);
  g_test_add_func ("/content/recaps-are-short", test_recaps_are_short);
  g_test_add_func ("/content/first-game-leads-to-the-party",
                   test_the_first_game_leads_to_the_party);
  g_test_add_func ("/content/first-diagram-ends-at-home", test_the_first_diagram_ends_at_home);
  g_test_add_func ("/content/words-are-taught-first", test_words_are_taught_first);
  return g_test_run ();
}
