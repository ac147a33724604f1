/* The distances and odds that the lessons state are the engine's. */

#include "yut-lessons.h"

static GArray *
numbers_in (const char *text)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (char *p = (char *) text; *p != '\0';)
    if (g_ascii_isdigit (*p))
      {
        guint number = g_ascii_strtoull (p, &p, 10);

        g_array_append_val (numbers, number);
      }
    else
      p++;

  return numbers;
}

static void
assert_states (const char *text, const guint *expected, guint count)
{
  g_autoptr (GArray) numbers = numbers_in (text);

  g_test_message ("%s", text);
  g_assert_cmpmem (numbers->data, numbers->len * sizeof (guint), expected, count * sizeof (guint));
}

static const YutStep *
find_step (const char *lesson, const char *id)
{
  const YutLessonInfo *info = yut_lessons_find (lesson, NULL);

  for (guint i = 0; i < info->n_steps; i++)
    if (g_str_equal (info->steps[i].id, id))
      return &info->steps[i];

  g_assert_not_reached ();
}

static void
test_descriptions_count_their_routes (void)
{
  guint checked = 0;

  for (guint lesson = 0; yut_lessons[lesson] != NULL; lesson++)
    for (const YutStep *step = yut_lessons[lesson]->steps;
         step < yut_lessons[lesson]->steps + yut_lessons[lesson]->n_steps; step++)
      for (guint i = 0; i < yut_step_count_diagrams (step); i++)
        {
          YutScene scene = yut_diagram_work_out (step->diagrams[i]);

          if (strpbrk (step->diagrams[i]->description, "0123456789") == NULL)
            continue;
          assert_states (step->diagrams[i]->description,
                         (guint[]){ scene.route.length, scene.beside.length },
                         scene.beside.length > 0 ? 2 : 1);
          checked++;
        }

  g_assert_cmpuint (checked, >=, 7);
}

static void
test_four_routes (void)
{
  const YutStep *step = find_step ("shortcuts", "four-routes");
  guint lengths[4];

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    lengths[i] = yut_diagram_work_out (step->diagrams[i]).route.length;
  assert_states (step->success, lengths, G_N_ELEMENTS (lengths));
}

static guint
fewest_throws_home (YutPosition position, guint limit)
{
  YutRules rules = yut_table_rules (NULL);
  guint fewest = G_MAXUINT8;

  if (yut_side_has_won (&position.sides[0]))
    return 0;

  for (YutThrow result = YUT_THROW_DO; result <= YUT_THROW_MO && limit > 0; result++)
    {
      YutPosition thrown = position;
      YutMoveList list;
      guint count;

      thrown.seat = 0;
      thrown.held[result] = 1;
      yut_position_list_moves (&thrown, &rules, &list);
      count = 1
              + fewest_throws_home (yut_position_after_move (&thrown, &rules, list.moves[0]),
                                    limit - 1);
      fewest = MIN (fewest, count);
    }

  return fewest;
}

static void
test_quickest_way (void)
{
  g_assert_cmpuint (fewest_throws_home (yut_position_start (2, 1), 4), ==, 3);
}

static void
test_quizzes_name_their_sticks (void)
{
  static const char *const quizzes[] = { "quiz-geol", "quiz-mo" };
  YutRules rules = yut_table_rules (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (quizzes); i++)
    {
      const YutStep *step = find_step ("sticks", quizzes[i]);
      const char *name = yut_throw_to_string (yut_sticks_read (step->sticks, &rules));

      g_assert_cmpint (g_ascii_strncasecmp (step->choices[step->answer].label, name, strlen (name)),
                       ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/facts/descriptions-count-their-routes", test_descriptions_count_their_routes);
  g_test_add_func ("/facts/four-routes", test_four_routes);
  g_test_add_func ("/facts/quickest-way", test_quickest_way);
  g_test_add_func ("/facts/quizzes-name-their-sticks", test_quizzes_name_their_sticks);
  return g_test_run ();
}
