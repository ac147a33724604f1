#include <glib/gi18n.h>

#include "yut-bracket-words.h"
#include "yut-group-sheets.h"
#include "yut-print.h"
#include "yut-sheet-pen.h"

#define TOP 52
#define GAME_HEIGHT 62
#define HEADING_HEIGHT 14
#define TROPHY 56
#define GAP 16
#define PADDING 5

typedef struct
{
  const YutBracket *bracket;
  const char *rules_title;
} Table;

static void
draw_game (
    cairo_t *cr, const YutBracket *bracket, guint fixture, double x, double middle, double width)
{
  static const YutLettering small = { 8, YUT_INK_RED, TRUE, PANGO_ALIGN_LEFT, TRUE };
  /* It leaves room to write the team in. */
  static const YutLettering hint = { 6, YUT_INK_GREY, FALSE, PANGO_ALIGN_RIGHT, TRUE };
  g_autofree char *heading = yut_bracket_words_heading (bracket, fixture);
  double row = (GAME_HEIGHT - HEADING_HEIGHT) / 2.0;

  yut_sheet_write (cr, &small, heading, x, middle - row - HEADING_HEIGHT + 2, width);
  for (guint side = 0; side < 2; side++)
    {
      int team = yut_bracket_get_team (bracket, fixture, side);
      gboolean has_won =
          team == bracket->winners[fixture] && yut_bracket_is_ready (bracket, fixture);
      YutLettering style = { 12, has_won ? YUT_INK_GREEN : YUT_INK_BLACK, has_won, PANGO_ALIGN_LEFT,
                             TRUE };
      g_autofree char *name = yut_bracket_words_team (bracket, fixture, side);
      double y = middle - (side == 0 ? row : 0);

      yut_sheet_use_ink (cr, has_won ? YUT_INK_GREEN : YUT_INK_GREY);
      cairo_set_line_width (cr, has_won ? 2 : 0.6);
      cairo_rectangle (cr, x, y, width, row);
      cairo_stroke (cr);
      if (team != YUT_NO_TEAM)
        yut_sheet_write (cr, &style, name, x + PADDING, y + PADDING, width - 2 * PADDING);
      else
        yut_sheet_write (cr, &hint, name, x + PADDING, y, width - 2 * PADDING);
    }
}

/* Above the final, and empty until that is won. */
static void
draw_champions (cairo_t *cr, const YutBracket *bracket, double x, double y, double width)
{
  static const YutLettering heading = { 12, YUT_INK_RED, TRUE, PANGO_ALIGN_CENTER, TRUE };
  static const YutLettering name = { 14, YUT_INK_BLACK, TRUE, PANGO_ALIGN_CENTER, TRUE };
  int team = yut_bracket_get_placed (bracket, 1);

  yut_sheet_draw_art (cr, "trophy",
                      GRAPHENE_RECT_INIT ((float) (x + (width - TROPHY) / 2),
                                          (float) (y - TROPHY - PADDING), TROPHY, TROPHY),
                      FALSE);
  yut_sheet_use_ink (cr, YUT_INK_RED);
  cairo_set_line_width (cr, 2);
  cairo_rectangle (cr, x, y, width, GAME_HEIGHT);
  cairo_stroke (cr);
  yut_sheet_write (cr, &heading, _ ("Champions"), x + PADDING, y + PADDING, width - 2 * PADDING);
  if (team != YUT_NO_TEAM)
    yut_sheet_write (cr, &name, bracket->teams[team].name, x + PADDING, y + GAME_HEIGHT / 2.0,
                     width - 2 * PADDING);
}

static void
draw_line (cairo_t *cr, double x, double from, double to)
{
  yut_sheet_use_ink (cr, YUT_INK_GREY);
  cairo_set_line_width (cr, 0.8);
  cairo_move_to (cr, x, from);
  cairo_rel_line_to (cr, GAP / 2.0, 0);
  cairo_line_to (cr, x + GAP / 2.0, to);
  cairo_rel_line_to (cr, GAP / 2.0, 0);
  cairo_stroke (cr);
}

static void
draw (cairo_t *cr, guint page, double height, gconstpointer data)
{
  static const YutLettering title = { 20, YUT_INK_RED, TRUE, PANGO_ALIGN_LEFT, TRUE };
  static const YutLettering plain = { 11, YUT_INK_GREY, FALSE, PANGO_ALIGN_LEFT, TRUE };
  const YutBracket *bracket = ((const Table *) data)->bracket;
  YutBracketPart part = yut_bracket_get_part (bracket, page);
  g_autofree char *part_name = yut_bracket_words_part (bracket, page);
  g_autofree char *heading = g_strjoin (" · ", _ ("Knock-out"), part_name, NULL);
  double column = (YUT_SHEET_WIDTH + GAP) / part.n_rounds;
  double room = height - TOP;

  yut_sheet_write (cr, &title, heading, 0, 0, YUT_SHEET_WIDTH);
  yut_sheet_write (cr, &plain, ((const Table *) data)->rules_title, 0, 28, YUT_SHEET_WIDTH);
  for (guint depth = 0; depth < part.n_rounds; depth++)
    for (guint i = 0; i < 1U << depth; i++)
      {
        double x = column * (part.n_rounds - 1 - depth);
        double pitch = room / (1U << depth);
        double middle = TOP + pitch * (i + 0.5);

        draw_game (cr, bracket, (part.root << depth) + i, x, middle, column - GAP);
        if (depth > 0)
          draw_line (cr, x + column - GAP, middle, middle + (i % 2 == 0 ? pitch : -pitch) / 2);
      }

  if (part.root == YUT_FINAL)
    draw_champions (cr, bracket, column * (part.n_rounds - 1), TOP + room / 2 - 2 * GAME_HEIGHT,
                    column - GAP);
  if (part.root == YUT_FINAL && yut_bracket_get_number (bracket, YUT_THIRD_PLACE) > 0)
    draw_game (cr, bracket, YUT_THIRD_PLACE, column * (part.n_rounds - 1), height - GAME_HEIGHT,
               column - GAP);
}

void
yut_print_bracket (GtkWindow *window, const YutBracket *bracket, const char *rules_title)
{
  /* A copy, since the table can change while the dialog is open. */
  g_autofree char *text = yut_bracket_to_string (bracket);
  g_autoptr (YutBracket) copy = yut_bracket_parse (text, strlen (text), NULL);

  yut_print_sheets (
      window, &(YutSheets){ yut_bracket_count_parts (copy), draw, &(Table){ copy, rules_title } });
}
