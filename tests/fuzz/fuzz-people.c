/* Text as a class list, as a knock-out's teams, and as the stored people: an id and a name a line.
 */

#include "yut-class-lists.h"
#include "yut-fuzz.h"
#include "yut-name.h"
#include "yut-people.h"
#include "yut-settings.h"
#include "yut-tournament.h"

#define MOST_PEOPLE 4

static void
check_class (const char *text)
{
  g_auto (GStrv) names = yut_class_lists_parse (text, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    g_assert_true (!yut_name_is_blank (names[i])
                   && (i == 0 || !yut_name_equal (names[i], names[0])));
}

static void
check_teams (const char *text)
{
  g_autoptr (YutBracket) bracket = yut_tournament_read_entrants (text, NULL);
  g_autoptr (YutBracket) again = NULL;
  g_autofree char *written = NULL;

  if (bracket == NULL || !yut_bracket_draw (bracket, NULL, NULL))
    return;

  written = yut_bracket_to_string (bracket);
  again = yut_bracket_parse (written, strlen (written), NULL);
  g_assert_cmpuint (again->n_teams, ==, bracket->n_teams);
}

static void
check_people (const char *text)
{
  GVariantBuilder entries = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ssas)"));
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  g_auto (GStrv) words = g_strsplit_set (text, "\t\n", 2 * MOST_PEOPLE);
  g_autoptr (YutPeople) people = NULL;
  g_autoptr (YutPerson) person = NULL;
  guint count;

  for (guint i = 0; words[i] != NULL && words[i + 1] != NULL; i += 2)
    g_variant_builder_add (&entries, "(ssas)", words[i], words[i + 1], NULL);
  g_settings_set_value (settings, "people", g_variant_builder_end (&entries));
  g_settings_reset (settings, YUT_FACES_KEY);

  people = yut_people_new (settings);
  count = g_list_model_get_n_items (yut_people_get_list (people));
  person = g_object_ref (yut_people_get_learner (people));
  yut_people_remove (people, person);
  yut_people_put_back (people, person, 0);
  g_assert_cmpuint (g_list_model_get_n_items (yut_people_get_list (people)), ==, count);
  g_assert_cmpint (yut_people_get_face (people, person), <, YUT_N_HUMAN_FACES);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  /* Text fields and settings hold nothing but UTF-8. */
  g_autofree char *text = g_utf8_make_valid (size > 0 ? (const char *) data : "", (gssize) size);

  check_class (text);
  check_teams (text);
  check_people (text);

  return 0;
}
