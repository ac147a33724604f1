/* The printed board, with pieces to cut out below it. */

#include <glib/gi18n.h>
#include <math.h>

#include "yut-board-layout.h"
#include "yut-pieces.h"
#include "yut-sheet.h"
#include "yut-words.h"

#define BOARD_SIZE ((float) YUT_SHEET_WIDTH)
#define PIECE_WIDTH 45
#define CELL 54.0
#define SIDES_IN_ROW 2
#define KEY_WIDTH 46
#define KEY_ART 28
#define NOTES_HEIGHT 52
#define CUTTINGS_HEIGHT (NOTES_HEIGHT + CELL * YUT_MAX_SIDES / SIDES_IN_ROW)

static void
draw_names (cairo_t *cr, const YutBoardLayout *board, const YutRules *rules)
{
  const struct
  {
    YutPoint point;
    const char *text;

  } names[] = {
    { YUT_START_CORNER, C_ ("board", "Start") },
    { YUT_FIRST_CORNER, C_ ("board", "1st\ncorner") },
    { YUT_SECOND_CORNER, C_ ("board", "2nd\ncorner") },
    { YUT_THIRD_CORNER, C_ ("board", "3rd\ncorner") },
    { YUT_CENTRE, C_ ("board", "Centre") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      YutPoint point = names[i].point;
      YutLettering style = { 12, point == YUT_START_CORNER ? YUT_INK_WHITE : YUT_INK_BLACK, TRUE,
                             PANGO_ALIGN_CENTER, TRUE };
      double width = 1.4 * board->radii[point] * BOARD_SIZE;
      double height = yut_sheet_measure (cr, &style, names[i].text, width);

      if (!yut_rules_has_trap_at (rules, point) && !yut_rules_has_twin_at (rules, point))
        yut_sheet_write (cr, &style, names[i].text,
                         board->centres[point].x * BOARD_SIZE - width / 2,
                         board->centres[point].y * BOARD_SIZE - height / 2, width);
    }
}

/* The art has arrows only for the turns that all rules share. */
static void
draw_third_arrow (cairo_t *cr, const YutBoardLayout *board)
{
  const graphene_point_t *corner = &board->centres[YUT_THIRD_CORNER];
  const graphene_point_t *centre = &board->centres[YUT_CENTRE];

  cairo_save (cr);
  cairo_scale (cr, BOARD_SIZE, BOARD_SIZE);
  cairo_translate (cr, corner->x, corner->y);
  cairo_rotate (cr, atan2f (centre->y - corner->y, centre->x - corner->x));
  cairo_move_to (cr, 0.096, 0);
  cairo_line_to (cr, 0.069, 0.013);
  cairo_line_to (cr, 0.075, 0);
  cairo_line_to (cr, 0.069, -0.013);
  yut_sheet_use_ink (cr, YUT_INK_BLACK);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* The pieces touch, so that a few straight cuts free them all. */
static void
draw_cutting_lines (cairo_t *cr, guint columns, guint rows)
{
  static const double dashes[] = { 3, 3 };

  cairo_save (cr);
  for (guint column = 0; column <= columns; column++)
    {
      cairo_move_to (cr, column * CELL, 0);
      cairo_rel_line_to (cr, 0, rows * CELL);
    }
  for (guint row = 0; row <= rows; row++)
    {
      cairo_move_to (cr, 0, row * CELL);
      cairo_rel_line_to (cr, columns * CELL, 0);
    }
  yut_sheet_use_ink (cr, YUT_INK_GREY);
  cairo_set_line_width (cr, 0.5);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* At the ends of the pieces, it says what the pictures on the board are. */
static void
draw_key (cairo_t *cr, const char *art, const char *name, double x, double y)
{
  static const YutLettering style = { 9.5, YUT_INK_BLACK, TRUE, PANGO_ALIGN_CENTER, TRUE };

  yut_sheet_draw_art (
      cr, art,
      GRAPHENE_RECT_INIT ((float) x + (KEY_WIDTH - KEY_ART) / 2.0F, (float) y, KEY_ART, KEY_ART),
      FALSE);
  yut_sheet_write (cr, &style, name, x, y + KEY_ART + 2, KEY_WIDTH);
}

static guint
count_most_pieces (const YutSetup *setup)
{
  guint most = setup->n_pieces;

  for (guint side = 0; side < setup->n_sides; side++)
    most = MAX (most, yut_setup_count_pieces (setup, side));

  return most;
}

/* Every side gets a full set, since nobody knows how many will come, or who takes which colour. */
static void
draw_pieces (cairo_t *cr, const YutSetup *setup, double y)
{
  static const char *const art[YUT_MAX_SIDES][2] = {
    { "piece-red", "emblem-red" },
    { "piece-blue", "emblem-blue" },
    { "piece-green", "emblem-green" },
    { "piece-yellow", "emblem-yellow" },
  };
  guint n_pieces = count_most_pieces (setup);
  guint columns = SIDES_IN_ROW * n_pieces;

  cairo_save (cr);
  cairo_translate (cr, (YUT_SHEET_WIDTH - columns * CELL) / 2, y);
  draw_cutting_lines (cr, columns, YUT_MAX_SIDES / SIDES_IN_ROW);

  for (guint i = 0; i < YUT_MAX_SIDES * n_pieces; i++)
    {
      guint side = i / n_pieces;
      guint row = i / columns;
      graphene_rect_t box =
          GRAPHENE_RECT_INIT ((float) (i % columns * CELL + (CELL - PIECE_WIDTH) / 2),
                              (float) (row * CELL), PIECE_WIDTH, CELL);

      yut_sheet_draw_art (cr, art[side][0], box, FALSE);
      yut_sheet_draw_art (cr, yut_words_say_horses (&setup->rules) ? "emblem-horse" : art[side][1],
                          box, FALSE);
    }
  cairo_restore (cr);
}

void
yut_sheet_draw_special_points (cairo_t *cr, const YutSetup *setup, float size, float least_radius)
{
  const YutBoardLayout *board = yut_board_layout_get (setup->shape);

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    {
      gboolean is_trap = yut_rules_has_trap_at (&setup->rules, point);
      float radius = MAX (board->radii[point], least_radius) * size;
      const char *art = yut_rules_has_twin_at (&setup->rules, point) ? "twin" : "card-space";

      if (((setup->rules.traps | setup->rules.twins | setup->card_spaces) & YUT_AT (point)) != 0)
        yut_sheet_draw_art (cr, is_trap ? "trap" : art,
                            GRAPHENE_RECT_INIT (board->centres[point].x * size - radius,
                                                board->centres[point].y * size - radius, 2 * radius,
                                                2 * radius),
                            FALSE);
    }
}

void
yut_sheet_draw_board (cairo_t *cr, const YutSetup *setup, double height)
{
  static const YutLettering note = { .size = 9.5, .is_label = TRUE };
  const YutBoardLayout *board = yut_board_layout_get (setup->shape);
  double y = height - CUTTINGS_HEIGHT - 1;

  yut_sheet_draw_art (cr, board->art, GRAPHENE_RECT_INIT (0, 0, BOARD_SIZE, BOARD_SIZE), FALSE);
  yut_sheet_draw_special_points (cr, setup, BOARD_SIZE, 0.046F);
  draw_names (cr, board, &setup->rules);
  if (yut_board_has_turn (&setup->rules, yut_place_at (YUT_THIRD_CORNER)))
    draw_third_arrow (cr, board);

  yut_sheet_write (
      cr, &note,
      setup->rules.backdo ? _ (
          "No sticks? Toss four coins, and count heads as flat sides. Mark one coin for Back-do.")
                          : _ ("No sticks? Toss four coins, and count heads as flat sides."),
      0, yut_sheet_write_heading (cr, _ ("Pieces to Cut Out"), y), YUT_SHEET_WIDTH);
  draw_pieces (cr, setup, y + NOTES_HEIGHT - 8);
  if (setup->rules.traps != 0)
    draw_key (cr, "trap", C_ ("sheet", "Trap"), 0, y + NOTES_HEIGHT + CELL / 2);
  if (setup->rules.twins != 0)
    draw_key (cr, "twin", C_ ("sheet", "Twins"), YUT_SHEET_WIDTH - KEY_WIDTH,
              y + NOTES_HEIGHT + CELL / 2);
}
