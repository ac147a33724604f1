#include "yut-certificate.h"

#include <glib/gi18n.h>

#include "yut-hangul.h"
#include "yut-lesson-words.h"
#include "yut-pieces.h"
#include "yut-print.h"
#include "yut-sheet-pen.h"
#include "yut-sticks.h"

#define HEIGHT 370
#define MARGIN 30
#define TROPHY 96
#define ANIMAL 46

typedef struct
{
  const char *name;
  YutRules rules;
} Certificate;
static void
draw_frame (cairo_t *cr)
{
  yut_sheet_use_ink (cr, YUT_INK_RED);
  for (int inset = 2; inset <= 10; inset += 8)
    {
      cairo_set_line_width (cr, inset == 2 ? 4 : 1);
      cairo_rectangle (cr, inset, inset, YUT_SHEET_WIDTH - 2 * inset, HEIGHT - 2 * inset);
      cairo_stroke (cr);
    }
}

static void
draw (cairo_t *cr, guint page, double height, gconstpointer data)
{
  static const YutLettering title = { 20, YUT_INK_RED, TRUE, PANGO_ALIGN_CENTER, TRUE };
  static const YutLettering name = { 38, YUT_INK_BLACK, TRUE, PANGO_ALIGN_CENTER, TRUE };
  static const YutLettering plain = { 16, YUT_INK_BLACK, FALSE, PANGO_ALIGN_CENTER, TRUE };
  const Certificate *certificate = data;
  g_autofree char *ready = yut_lesson_words_ready (&certificate->rules);
  double width = YUT_SHEET_WIDTH - 2 * MARGIN;

  draw_frame (cr);
  yut_sheet_write (cr, &title, yut_hangul_fit (_ ("Yutnori · 윷놀이")), MARGIN, 26, width);
  yut_sheet_draw_art (
      cr, "trophy", GRAPHENE_RECT_INIT ((YUT_SHEET_WIDTH - TROPHY) / 2, 64, TROPHY, TROPHY), FALSE);
  yut_sheet_write (cr, &name, certificate->name, MARGIN, 172, width);
  yut_sheet_use_ink (cr, YUT_INK_GREY);
  cairo_rectangle (cr, 3 * MARGIN, 230, YUT_SHEET_WIDTH - 6 * MARGIN, 0.7);
  cairo_fill (cr);
  yut_sheet_write (cr, &plain, ready, MARGIN, 244, width);
  for (YutThrow result = YUT_THROW_DO; result <= YUT_THROW_MO; result++)
    yut_sheet_draw_art (
        cr, yut_throw_art (result),
        GRAPHENE_RECT_INIT (YUT_SHEET_WIDTH / 2
                                + ANIMAL * (1.4 * ((int) result - YUT_THROW_GEOL) - 0.5),
                            292, ANIMAL, ANIMAL),
        FALSE);
}

void
yut_certificate_print (GtkWindow *window, const char *name, const YutRules *rules)
{
  yut_print_sheets (window, &(YutSheets){ 1, draw, &(Certificate){ name, *rules } });
}
