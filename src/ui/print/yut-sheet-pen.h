/* What the printed pages draw with: words, and the app's art as vectors. Lengths are about points.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_SHEET_WIDTH 540.0
/* Taller paper gives more. */
#define YUT_SHEET_LEAST_HEIGHT 715.0

typedef enum
{
  YUT_INK_BLACK,
  YUT_INK_GREY,
  YUT_INK_PALE,
  YUT_INK_RED,
  YUT_INK_GREEN,
  YUT_INK_WHITE,
} YutInk;

typedef struct
{
  double size;
  YutInk ink;
  gboolean is_bold;
  PangoAlignment alignment;
  /* Shrinks to its width rather than wrap. */
  gboolean is_label;
} YutLettering;

void yut_sheet_use_ink (cairo_t *cr, YutInk ink);

/* Both return the height that @text takes in a column of @width. */
double yut_sheet_measure (cairo_t *cr, const YutLettering *style, const char *text, double width);
double yut_sheet_write (
    cairo_t *cr, const YutLettering *style, const char *text, double x, double y, double width);

/* A paragraph whose first line begins with its @heading, in @style; the @text is plain and black.
 * Returns its height. Without an @origin it only measures. */
double yut_sheet_write_run_in (cairo_t *cr,
                               const YutLettering *style,
                               const char *heading,
                               const char *text,
                               const graphene_point_t *origin,
                               double width);

/* A section's title, with a line from it to the right edge. Returns where the section goes on. */
double yut_sheet_write_heading (cairo_t *cr, const char *text, double y);

/* Leaves out what has the class “screen” and, if @is_plain, the class “ornament”. */
void yut_sheet_draw_art (cairo_t *cr, const char *name, graphene_rect_t box, gboolean is_plain);
