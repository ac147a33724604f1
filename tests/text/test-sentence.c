#include "yut-sentence.h"

static void
check (char *sentence, const char *expected)
{
  g_assert_cmpstr (sentence, ==, expected);
  g_free (sentence);
}

static void
test_each_pair_after_each_sound (void)
{
  static const char *const cases[][2] = {
    { "모", "모가 모를 모는 모와 모로 모다" },
    { "걸", "걸이 걸을 걸은 걸과 걸로 걸이다" },
    { "윷", "윷이 윷을 윷은 윷과 윷으로 윷이다" },
    { "A", "A이(가) A을(를) A은(는) A과(와) A(으)로 A(이)다" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    check (yut_sentence ("%1$s이(가) %1$s을(를) %1$s은(는) %1$s과(와) %1$s(으)로 %1$s(이)다",
                         cases[i][0]),
           cases[i][1]);
}

/* Unicode's own decomposition says how each syllable ends. */
static void
test_every_syllable (void)
{
  for (gunichar syllable = 0xAC00; syllable <= 0xD7A3; syllable++)
    {
      gunichar letters[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
      gsize length = g_unichar_fully_decompose (syllable, FALSE, letters, G_N_ELEMENTS (letters));
      g_autofree char *name = g_ucs4_to_utf8 (&syllable, 1, NULL, NULL, NULL);
      g_autofree char *expected =
          g_strconcat (name, length == 2 ? "가 " : "이 ", name,
                       length == 2 || letters[2] == 0x11AF ? "로" : "으로", NULL);

      check (yut_sentence ("%s이(가) %s(으)로", name, name), expected);
    }
}

static void
test_numbers_are_read_aloud (void)
{
  static const char *const cases[] = {
    "0을 0으로",   "1을 1로",   "2를 2로",       "3을 3으로",         "4를 4로",
    "5를 5로",     "6을 6으로", "7을 7로",       "8을 8로",           "9를 9로",
    "10을 10으로", "12를 12로", "100을 100으로", "20000을 20000으로",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    check (yut_sentence ("%1$u을(를) %1$u(으)로", (guint) g_ascii_strtoull (cases[i], NULL, 10)),
           cases[i]);

  check (yut_sentence ("%s이(가)", "빨강 2"), "빨강 2가");
}

static void
test_both_forms_stay_after_anything_else (void)
{
  static const char *const names[] = {
    "", "Tom", "말🐴", "민준!", "ㅋㅋ", "馬", "\xea\xb0", "\x80"
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *expected = g_strconcat (names[i], "이(가)", NULL);

      check (yut_sentence ("%s이(가)", names[i]), expected);
    }
}

static void
test_arguments_are_never_altered (void)
{
  check (yut_sentence ("%s이(가) 이김", "민준이(가) 아빠"), "민준이(가) 아빠가 이김");
  check (yut_sentence ("%s%s 말%s을(를)", "민준", "이(가)", "들"), "민준이(가) 말들을");
  check (yut_sentence ("%s은(는)", "%s을(를) %n 말"), "%s을(를) %n 말은");
  check (yut_sentence ("%s", "윷(으)로"), "윷(으)로");
}

static void
test_conversions_of_every_shape (void)
{
  check (yut_sentence ("%2$s이(가) %1$s을(를)", "말", "엄마"), "엄마가 말을");
  check (yut_sentence ("%.*s과(와) %03ld(으)로 %.1f이(가)", 3, "모개", 7L, 0.25 + 0.25),
         "모와 007로 0.5가");
  check (yut_sentence ("%u%% %s(이)라", 5U, "걸"), "5% 걸이라");
  check (yut_sentence ("%%d이(가) 말이(가) %s 이(가)", "개"), "%d이(가) 말이(가) 개 이(가)");
  check (yut_sentence ("%s threw %s.", "Red", "Mo"), "Red threw Mo.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentence/each-pair-after-each-sound", test_each_pair_after_each_sound);
  g_test_add_func ("/sentence/every-syllable", test_every_syllable);
  g_test_add_func ("/sentence/numbers-are-read-aloud", test_numbers_are_read_aloud);
  g_test_add_func ("/sentence/both-forms-stay-after-anything-else",
                   test_both_forms_stay_after_anything_else);
  g_test_add_func ("/sentence/arguments-are-never-altered", test_arguments_are_never_altered);
  g_test_add_func ("/sentence/conversions-of-every-shape", test_conversions_of_every_shape);
  return g_test_run ();
}
