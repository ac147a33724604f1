/* The printed rules. The pictures have fixed sizes, and the words take the room that is left. */

#include <glib/gi18n.h>

#include "yut-hangul.h"
#include "yut-rule-words.h"
#include "yut-sheet.h"
#include "yut-words.h"

#define SECTION_GAP 11
#define COLUMN_GAP 20
#define COLUMN_WIDTH ((YUT_SHEET_WIDTH - COLUMN_GAP) / 2)
#define CALLS_HEIGHT 62
#define QUESTIONS_HEIGHT 70
#define LARGEST_TEXT 12.5
/* Rather than go below this, headings give up their own lines. */
#define SMALLEST_UNDER_HEADINGS 8
#define SMALLEST_TEXT 5
#define TEXT_STEP 0.25

typedef struct
{
  char *heading;
  char *text;
  gboolean is_house_rule;
} Paragraph;

typedef struct
{
  double size;
  gboolean runs_in;
} Type;

static void
clear_paragraph (gpointer data)
{
  Paragraph *paragraph = data;

  g_free (paragraph->heading);
  g_free (paragraph->text);
}

/* Takes @text. */
static void
add_paragraph (GArray *paragraphs, const char *heading, char *text, gboolean is_house_rule)
{
  Paragraph paragraph = {
    /* Translators: %s is a rule's heading, such as Capturing. */
    .heading =
        is_house_rule ? g_strdup_printf (_ ("%s (House Rule)"), heading) : g_strdup (heading),
    .text = text,
    .is_house_rule = is_house_rule,
  };

  g_array_append_val (paragraphs, paragraph);
}

static GArray *
list_paragraphs (const YutSetup *setup)
{
  GArray *paragraphs = g_array_new (FALSE, FALSE, sizeof (Paragraph));
  g_autoptr (GPtrArray) book = yut_rule_book_list (setup);
  const YutRules *rules = &setup->rules;

  g_array_set_clear_func (paragraphs, clear_paragraph);
  for (guint i = 0; i < book->len; i++)
    {
      const YutRule *rule = book->pdata[i];

      add_paragraph (paragraphs, _ (rule->heading), yut_rule_words (rule, setup),
                     yut_rules_is_house_rule (rules, rule->option));
    }

  /* Real sticks have their own odds, so the app's are news only if somebody chose them. */
  if (yut_rule_book_has_house_sticks (rules))
    add_paragraph (paragraphs, _ ("The Sticks"), yut_rule_words_sticks (rules), TRUE);

  return paragraphs;
}

/* Both return the height that they take. Without an @origin they only measure. */
static double
set_paragraph (cairo_t *cr, const Paragraph *paragraph, Type type, const graphene_point_t *origin)
{
  const char *texts[] = { paragraph->heading, paragraph->text };
  const YutLettering styles[] = {
    { .size = type.runs_in ? type.size : type.size + 0.5,
      .ink = paragraph->is_house_rule ? YUT_INK_GREEN : YUT_INK_BLACK,
      .is_bold = TRUE },
    { .size = type.size },
  };
  double height = 0;

  if (type.runs_in)
    return yut_sheet_write_run_in (cr, &styles[0], texts[0], texts[1], origin, COLUMN_WIDTH)
           + type.size * 0.5;

  for (guint part = 0; part < G_N_ELEMENTS (texts); part++)
    {
      height += origin != NULL ? yut_sheet_write (cr, &styles[part], texts[part], origin->x,
                                                  origin->y + height, COLUMN_WIDTH)
                               : yut_sheet_measure (cr, &styles[part], texts[part], COLUMN_WIDTH);
      height += type.size * (part == 0 ? 0.15 : 0.65);
    }

  return height;
}

static double
set_column (cairo_t *cr,
            const GArray *paragraphs,
            guint first,
            guint end,
            Type type,
            const graphene_point_t *origin)
{
  double height = 0;

  for (guint i = first; i < end; i++)
    height += set_paragraph (
        cr, &g_array_index (paragraphs, Paragraph, i), type,
        origin != NULL ? &GRAPHENE_POINT_INIT (origin->x, origin->y + (float) height) : NULL);

  return height;
}

/* Returns the height of the taller column, when the second starts at the best @split. */
static double
balance (cairo_t *cr, const GArray *paragraphs, Type type, guint *split)
{
  double total = set_column (cr, paragraphs, 0, paragraphs->len, type, NULL);
  double best = G_MAXDOUBLE;
  double left = 0;

  for (guint i = 0; i < paragraphs->len; i++)
    {
      left += set_column (cr, paragraphs, i, i + 1, type, NULL);
      if (MAX (left, total - left) > best)
        break;
      best = MAX (left, total - left);
      *split = i + 1;
    }

  return best;
}

static void
draw_paragraphs (cairo_t *cr, const YutSetup *setup, double top, double bottom)
{
  g_autoptr (GArray) paragraphs = list_paragraphs (setup);
  double y = yut_sheet_write_heading (cr, _ ("How to Play"), top);
  Type type = { LARGEST_TEXT, FALSE };
  guint split = 0;

  while (balance (cr, paragraphs, type, &split) > bottom - y - SECTION_GAP / 2.0
         && type.size > SMALLEST_TEXT)
    if (!type.runs_in && type.size <= SMALLEST_UNDER_HEADINGS)
      type = (Type){ LARGEST_TEXT, TRUE };
    else
      type.size -= TEXT_STEP;

  set_column (cr, paragraphs, 0, split, type, &GRAPHENE_POINT_INIT (0, (float) y));
  set_column (cr, paragraphs, split, paragraphs->len, type,
              &GRAPHENE_POINT_INIT (COLUMN_WIDTH + COLUMN_GAP, (float) y));
}

static double
draw_title (cairo_t *cr, const char *name)
{
  static const YutLettering title = { 26, YUT_INK_BLACK, TRUE, PANGO_ALIGN_LEFT, TRUE };
  static const YutLettering bold = { 13, YUT_INK_BLACK, TRUE, PANGO_ALIGN_RIGHT, TRUE };
  static const YutLettering plain = { 9.5, YUT_INK_GREY, FALSE, PANGO_ALIGN_RIGHT, TRUE };
  /* Translators: %s is a rule set, such as Classic. */
  g_autofree char *line = g_strdup_printf (_ ("Rules: %s"), name);
  double half = YUT_SHEET_WIDTH / 2;

  yut_sheet_write (cr, &bold, line, half, 1, half);
  /* Translators: under the printed title. In Korean, say what the game is instead. */
  yut_sheet_write (cr, &plain, _ ("Korea’s New Year game. Say it like “yoon-no-ree”."), half, 19,
                   half);

  return yut_sheet_write (cr, &title, yut_hangul_fit (_ ("Yutnori · 윷놀이")), 0, 0, half);
}

void
yut_sheet_draw_rules (cairo_t *cr, const YutSetup *setup, const char *name, double height)
{
  double y = draw_title (cr, name);

  height -= QUESTIONS_HEIGHT;
  yut_sheet_draw_questions (cr, height);
  y = yut_sheet_draw_throws (cr, &setup->rules, y + SECTION_GAP);
  draw_paragraphs (cr, setup, y + SECTION_GAP, height - CALLS_HEIGHT - YUT_SHEET_WAYS_HEIGHT);
  yut_sheet_draw_ways (cr, setup, height - CALLS_HEIGHT - YUT_SHEET_WAYS_HEIGHT);
  yut_sheet_draw_calls (cr, height - CALLS_HEIGHT);
}
