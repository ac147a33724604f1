/* The parts of the printed rules that show the throws, and what is called out. */

#include <glib/gi18n.h>

#include "yut-hangul.h"
#include "yut-language.h"
#include "yut-phrases.h"
#include "yut-pieces.h"
#include "yut-sheet.h"
#include "yut-words.h"

#define QUESTION_GAP 6
#define CARD_GAP 6
#define CARD_HEIGHT 122
#define CARD_RADIUS 7
#define PADDING 5
#define ANIMAL_SIZE 27
#define STICK_WIDTH 9.2F
#define STICK_LENGTH 44

static const YutLettering name_style = { 11.5, YUT_INK_BLACK, TRUE, PANGO_ALIGN_CENTER, TRUE };
static const YutLettering sound_style = { 9.5, YUT_INK_RED, FALSE, PANGO_ALIGN_CENTER, TRUE };
static const YutLettering steps_style = { 10.5, YUT_INK_BLACK, TRUE, PANGO_ALIGN_CENTER, TRUE };
static const YutLettering small_style = { 8.5, YUT_INK_GREY, FALSE, PANGO_ALIGN_CENTER, TRUE };

static const char *const sounds[YUT_N_THROWS] = {
  /* Translators: how a throw's name sounds, from Back-do to Nak. In Korean, how it is called. */
  NC_ ("sheet", "“beck-toh”"), NC_ ("sheet", "“doh”"),  NC_ ("sheet", "“geh”"),
  NC_ ("sheet", "“gull”"),     NC_ ("sheet", "“yoot”"), NC_ ("sheet", "“moh”"),
  NC_ ("sheet", "“nahk”"),
};

static const struct
{
  const char *korean;
  const char *romanised;
  const char *help;
} calls[] = {
  /* Translators: under a Korean call, how it sounds and what it means. In Korean, when to use it.
   */
  { "모다!", "Moda!", NC_ ("sheet", "“moh-dah”\nIt’s Mo!") },
  { "윷이다!", "Yuchida!", NC_ ("sheet", "“yoo-chee-dah”\nIt’s Yut!") },
  { "한 번 더!", "Han beon deo!", NC_ ("sheet", "“hahn bun duh”\nOnce more!") },
  { "업자!", "Eopja!", NC_ ("sheet", "“up-jah”\nLet’s stack!") },
  { "잡았다!", "Jabatda!", NC_ ("sheet", "“jah-baht-tah”\nGot you!") },
  { "났다!", "Natda!", NC_ ("sheet", "“naht-tah”\nHome!") },
};

static void
draw_frame (cairo_t *cr, double x, double y, double width)
{
  for (guint corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner == 0 || corner == 3 ? x + width - CARD_RADIUS : x + CARD_RADIUS,
               corner < 2 ? y + CARD_HEIGHT - CARD_RADIUS : y + CARD_RADIUS, CARD_RADIUS,
               corner * G_PI_2, (corner + 1) * G_PI_2);
  cairo_close_path (cr);
  yut_sheet_use_ink (cr, YUT_INK_PALE);
  cairo_set_line_width (cr, 0.7);
  cairo_stroke (cr);
}

/* About the origin's x, and down from its y. */
static void
draw_sticks (cairo_t *cr, const YutRules *rules, YutThrow result)
{
  YutSticks sticks = yut_sticks_showing (result, rules, 0);

  for (guint i = 0; i < YUT_N_STICKS; i++)
    {
      graphene_rect_t box = GRAPHENE_RECT_INIT (
          ((float) i - YUT_N_STICKS / 2.0F) * (STICK_WIDTH + 1), 0, STICK_WIDTH, STICK_LENGTH);
      gboolean is_flat = (sticks & (1U << i)) != 0;

      cairo_save (cr);
      if (result == YUT_THROW_NAK && i == YUT_N_STICKS - 1)
        {
          cairo_translate (cr, 15, -3);
          cairo_rotate (cr, 0.3);
        }
      yut_sheet_draw_art (cr, is_flat ? "stick-flat" : "stick-round", box, FALSE);
      if (is_flat && rules->backdo && i == YUT_MARKED_STICK)
        yut_sheet_draw_art (cr, "stick-mark", box, FALSE);
      cairo_restore (cr);
    }
}

static void
draw_card (cairo_t *cr, const YutRules *rules, YutThrow result, double x, double y, double width)
{
  g_autofree char *steps = yut_words_steps (result);
  const char *animal = yut_words_throw_animal (result);
  double inner = width - 2 * PADDING;
  double half = inner / 2;
  double beside = MIN (37, half + 3);

  draw_frame (cr, x, y, width);
  cairo_save (cr);
  cairo_translate (cr, x + width / 2, y + PADDING + 1);
  yut_sheet_write (cr, &name_style, yut_words_throw_heading (result), -half, 0, inner);
  yut_sheet_write (cr, &sound_style, g_dpgettext2 (NULL, "sheet", sounds[result]), -half, 16,
                   inner);

  cairo_translate (cr, 0, 32);
  draw_sticks (cr, rules, result);

  cairo_translate (cr, 0, STICK_LENGTH + 6);
  yut_sheet_draw_art (cr, yut_throw_art (result),
                      GRAPHENE_RECT_INIT (-32, 0, ANIMAL_SIZE, ANIMAL_SIZE), FALSE);
  if (animal != NULL)
    {
      yut_sheet_write (cr, &steps_style, steps, -3, 2, beside);
      yut_sheet_write (cr, &small_style, animal, -3, 16, beside);
    }
  else
    {
      /* Translators: the steps of Back-do and of Nak, on two short lines. */
      const char *lines =
          result == YUT_THROW_BACKDO ? C_ ("sheet", "1 step\nback") : C_ ("sheet", "No\nmove");

      yut_sheet_write (cr, &steps_style, lines, -3,
                       (ANIMAL_SIZE - yut_sheet_measure (cr, &steps_style, lines, beside)) / 2,
                       beside);
    }
  cairo_restore (cr);
}

double
yut_sheet_draw_throws (cairo_t *cr, const YutRules *rules, double y)
{
  static const YutThrow order[YUT_N_THROWS] = {
    YUT_THROW_DO, YUT_THROW_GAE,    YUT_THROW_GEOL, YUT_THROW_YUT,
    YUT_THROW_MO, YUT_THROW_BACKDO, YUT_THROW_NAK,
  };
  YutThrow shown[YUT_N_THROWS];
  guint count = 0;
  double pitch;

  for (guint i = 0; i < YUT_N_THROWS; i++)
    if (yut_rules_list_throws (rules) & (1U << order[i]))
      shown[count++] = order[i];

  y = yut_sheet_write_heading (cr, _ ("Count the Flat Sides That Face Up"), y);
  pitch = (YUT_SHEET_WIDTH + CARD_GAP) / MAX (count, 1);
  for (guint i = 0; i < count; i++)
    draw_card (cr, rules, shown[i], i * pitch, y, pitch - CARD_GAP);

  return y + CARD_HEIGHT;
}

void
yut_sheet_draw_calls (cairo_t *cr, double y)
{
  guint count = G_N_ELEMENTS (calls);
  double width = YUT_SHEET_WIDTH / count;

  y = yut_sheet_write_heading (cr, _ ("What to Shout"), y);
  for (guint i = 0; i < count; i++)
    {
      const char *call =
          yut_hangul_can_show (calls[i].korean) ? calls[i].korean : calls[i].romanised;
      double below = y + 2 + yut_sheet_write (cr, &name_style, call, i * width, y, width);

      yut_sheet_write (cr, &small_style, g_dpgettext2 (NULL, "sheet", calls[i].help), i * width,
                       below, width);
    }
}

void
yut_sheet_draw_questions (cairo_t *cr, double y)
{
  static const YutLettering korean = { 10, YUT_INK_BLACK, TRUE, PANGO_ALIGN_CENTER, TRUE };
  static const YutLettering sound = { 7.5, YUT_INK_RED, FALSE, PANGO_ALIGN_CENTER, FALSE };
  static const YutLettering meaning = { 7.5, YUT_INK_BLACK, FALSE, PANGO_ALIGN_CENTER, FALSE };
  guint count = 0;

  while (yut_questions_for_hosts[count].hangul != NULL)
    count++;

  y = yut_sheet_write_heading (cr, _ ("What to Ask Your Hosts"), y);
  for (guint i = 0; i < count; i++)
    {
      const YutPhrase *question = &yut_questions_for_hosts[i];
      double width = YUT_SHEET_WIDTH / count - QUESTION_GAP;
      double x = i * (width + QUESTION_GAP) + QUESTION_GAP / 2.0;
      double top = y;

      if (yut_hangul_can_show (question->hangul))
        top += yut_sheet_write (cr, &korean, question->hangul, x, top, width);
      if (!yut_language_is_korean ())
        top += yut_sheet_write (cr, &sound, question->respelling, x, top, width);
      yut_sheet_write (cr, &meaning, g_dpgettext2 (NULL, "phrase", question->meaning), x, top,
                       width);
    }
}
