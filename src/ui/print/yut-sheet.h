/* The two pages to take to a party. Each is YUT_SHEET_WIDTH wide, and fills any @height from
 * YUT_SHEET_LEAST_HEIGHT up. The parts of a page start at @y. */

#pragma once

#include "yut-setup.h"
#include "yut-sheet-pen.h"

/* In yut-sheet-rules.c */
void yut_sheet_draw_rules (cairo_t *cr, const YutSetup *setup, const char *name, double height);

/* In yut-sheet-throws.c. The first returns where it ends. */
double yut_sheet_draw_throws (cairo_t *cr, const YutRules *rules, double y);
void yut_sheet_draw_calls (cairo_t *cr, double y);
void yut_sheet_draw_questions (cairo_t *cr, double y);

/* In yut-sheet-ways.c */
#define YUT_SHEET_WAYS_HEIGHT 158
void yut_sheet_draw_ways (cairo_t *cr, const YutSetup *setup, double y);

/* In yut-sheet-board.c */
void yut_sheet_draw_board (cairo_t *cr, const YutSetup *setup, double height);

/* The traps and twins of a board that is @size wide, each at least @least_radius of that. */
void
yut_sheet_draw_special_points (cairo_t *cr, const YutSetup *setup, float size, float least_radius);
