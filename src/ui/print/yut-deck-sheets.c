#include <glib/gi18n.h>

#include "yut-group-sheets.h"
#include "yut-name.h"
#include "yut-print.h"
#include "yut-sheet-pen.h"

#define ROWS 4
#define TOP 22
#define PADDING 14
#define LARGEST 40
#define SMALLEST 6

typedef struct
{
  const char *name;
  const GArray *cards;
  gboolean has_answers;
} Deck;

static guint
count_per_page (const Deck *deck)
{
  return deck->has_answers ? ROWS : 2 * ROWS;
}

static void
write_side (cairo_t *cr, const char *text, gboolean is_front, graphene_rect_t box)
{
  YutLettering style = { LARGEST, is_front ? YUT_INK_BLACK : YUT_INK_GREEN, is_front,
                         PANGO_ALIGN_CENTER, FALSE };
  double height;

  graphene_rect_inset (&box, PADDING, PADDING);
  style.size = CLAMP (2.2 * box.size.width / (double) MAX (g_utf8_strlen (text, -1), 1),
                      LARGEST / 2.0, LARGEST);
  while ((height = yut_sheet_measure (cr, &style, text, box.size.width)) > box.size.height
         && style.size > SMALLEST)
    style.size--;
  yut_sheet_write (cr, &style, text, box.origin.x, box.origin.y + (box.size.height - height) / 2,
                   box.size.width);
}

static void
draw_card (cairo_t *cr, const YutCard *card, gboolean is_folded, graphene_rect_t box)
{
  static const double dashes[] = { 4, 4 };
  float width = box.size.width;

  yut_sheet_use_ink (cr, YUT_INK_GREY);
  cairo_set_line_width (cr, 0.6);
  cairo_rectangle (cr, box.origin.x, box.origin.y, is_folded ? 2 * width : width, box.size.height);
  cairo_stroke (cr);
  if (is_folded)
    {
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
      cairo_move_to (cr, box.origin.x + width, box.origin.y);
      cairo_rel_line_to (cr, 0, box.size.height);
      cairo_stroke (cr);
      cairo_set_dash (cr, NULL, 0, 0);
    }

  write_side (cr, card->front, TRUE, box);
  if (card->back != NULL)
    write_side (cr, card->back, FALSE, *graphene_rect_offset (&box, width, 0));
}

static void
draw (cairo_t *cr, guint page, double height, gconstpointer data)
{
  static const YutLettering title = { 10, YUT_INK_RED, TRUE, PANGO_ALIGN_LEFT, TRUE };
  static const YutLettering note = { 9, YUT_INK_GREY, FALSE, PANGO_ALIGN_RIGHT, TRUE };
  const Deck *deck = data;
  guint first = page * count_per_page (deck);
  guint n_columns = count_per_page (deck) / ROWS;
  float width = YUT_SHEET_WIDTH / 2;
  float row = (float) (height - TOP) / ROWS;

  yut_sheet_write (cr, &title, deck->name, 0, 0, width);
  yut_sheet_write (cr, &note,
                   deck->has_answers ? _ ("Cut along the lines, and fold along the dashes.")
                                     : _ ("Cut along the lines."),
                   width, 1, width);
  for (guint i = 0; i < count_per_page (deck) && first + i < deck->cards->len; i++)
    {
      guint line = i / n_columns;

      draw_card (cr, &g_array_index (deck->cards, YutCard, first + i), deck->has_answers,
                 GRAPHENE_RECT_INIT (width * (float) (i % n_columns), TOP + row * (float) line,
                                     width, row));
    }
}

void
yut_print_deck (GtkWindow *window, YutDeck *deck)
{
  g_autoptr (GArray) cards = yut_deck_dup_cards (deck);
  g_autofree char *name = yut_name_dup_isolated (yut_deck_get_name (deck));
  Deck sheets = { name, cards, FALSE };

  for (guint i = 0; i < cards->len; i++)
    sheets.has_answers |= g_array_index (cards, YutCard, i).back != NULL;
  if (cards->len > 0)
    yut_print_sheets (
        window, &(YutSheets){ (cards->len - 1) / count_per_page (&sheets) + 1, draw, &sheets });
}
