#include "yut-sheet-pen.h"

#include <librsvg/rsvg.h>

#include "yut-art-render.h"
#include "yut-line-breaks.h"

/* Faces with both alphabets, so that a mixed line is even. */
#define FAMILIES "NanumBarunGothic,Noto Sans CJK KR,Noto Sans KR,Sans"
#define LEADING 0.16
#define HEADING_GAP 7
#define EN_SPACE "\u2002"

static void
set_font (PangoLayout *layout, double size, gboolean is_bold)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family_static (font, FAMILIES);
  pango_font_description_set_weight (font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_spacing (layout, pango_units_from_double (size * LEADING));
}

static graphene_size_t
get_size (PangoLayout *layout)
{
  int width;
  int height;

  pango_layout_get_size (layout, &width, &height);

  return (graphene_size_t){ (float) width / PANGO_SCALE, (float) height / PANGO_SCALE };
}

static PangoLayout *
lay_out (cairo_t *cr, const YutLettering *style, const char *text, double width)
{
  g_autoptr (PangoAttrList) attributes = yut_line_breaks_new (text);
  PangoLayout *layout = pango_cairo_create_layout (cr);

  /* Paper has no pixels to round to. */
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_attributes (layout, attributes);
  set_font (layout, style->size, style->is_bold);

  if (style->is_label && get_size (layout).width > width)
    set_font (layout, style->size * (width - 1) / get_size (layout).width, style->is_bold);

  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, style->alignment);

  return layout;
}

void
yut_sheet_use_ink (cairo_t *cr, YutInk ink)
{
  static const GdkRGBA inks[] = {
    [YUT_INK_BLACK] = { 0, 0, 0, 1 },
    [YUT_INK_GREY] = { 0.35F, 0.35F, 0.35F, 1 },
    [YUT_INK_PALE] = { 0.8F, 0.72F, 0.6F, 1 },
    [YUT_INK_RED] = { 0.68F, 0.15F, 0.12F, 1 },
    [YUT_INK_GREEN] = { 0.13F, 0.46F, 0.31F, 1 },
    [YUT_INK_WHITE] = { 1, 1, 1, 1 },
  };

  gdk_cairo_set_source_rgba (cr, &inks[ink]);
}

/* Returns the height. */
static double
show (cairo_t *cr, PangoLayout *layout, YutInk ink, double x, double y)
{
  yut_sheet_use_ink (cr, ink);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);

  return get_size (layout).height;
}

double
yut_sheet_measure (cairo_t *cr, const YutLettering *style, const char *text, double width)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, style, text, width);

  return get_size (layout).height;
}

double
yut_sheet_write (
    cairo_t *cr, const YutLettering *style, const char *text, double x, double y, double width)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, style, text, width);

  return show (cr, layout, style->ink, x, y);
}

double
yut_sheet_write_run_in (cairo_t *cr,
                        const YutLettering *style,
                        const char *heading,
                        const char *text,
                        const graphene_point_t *origin,
                        double width)
{
  g_autofree char *both = g_strconcat (heading, EN_SPACE, text, NULL);
  g_autoptr (PangoLayout) layout = lay_out (cr, style, both, width);
  g_autoptr (PangoAttrList) attributes = yut_line_breaks_new (both);
  PangoAttribute *plain[] = { pango_attr_weight_new (PANGO_WEIGHT_NORMAL),
                              pango_attr_foreground_new (0, 0, 0) };

  for (guint i = 0; i < G_N_ELEMENTS (plain); i++)
    {
      plain[i]->start_index = strlen (heading);
      pango_attr_list_insert (attributes, plain[i]);
    }
  pango_layout_set_attributes (layout, attributes);

  return origin != NULL ? show (cr, layout, style->ink, origin->x, origin->y)
                        : get_size (layout).height;
}

double
yut_sheet_write_heading (cairo_t *cr, const char *text, double y)
{
  static const YutLettering style = { .size = 13, .ink = YUT_INK_RED, .is_bold = TRUE };
  g_autoptr (PangoLayout) layout = lay_out (cr, &style, text, YUT_SHEET_WIDTH);
  double height = yut_sheet_write (cr, &style, text, 0, y, YUT_SHEET_WIDTH);

  yut_sheet_use_ink (cr, YUT_INK_PALE);
  cairo_set_line_width (cr, 0.7);
  cairo_move_to (cr, get_size (layout).width + HEADING_GAP, y + height / 2);
  cairo_line_to (cr, YUT_SHEET_WIDTH, y + height / 2);
  cairo_stroke (cr);

  return y + height + HEADING_GAP;
}

void
yut_sheet_draw_art (cairo_t *cr, const char *name, graphene_rect_t box, gboolean is_plain)
{
  const char *css = is_plain ? ".screen, .ornament { display: none }" : ".screen { display: none }";
  RsvgRectangle viewport = { box.origin.x, box.origin.y, box.size.width, box.size.height };
  g_autoptr (GBytes) svg = yut_art_read (name);
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle =
      rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), &error);

  /* A page that has already failed is for the print operation to report. */
  if ((handle == NULL
       || !rsvg_handle_set_stylesheet (handle, (const guint8 *) css, strlen (css), &error)
       || !rsvg_handle_render_document (handle, cr, &viewport, &error))
      && cairo_status (cr) == CAIRO_STATUS_SUCCESS)
    g_warning ("Cannot draw %s: %s", name, error->message);
  g_clear_object (&handle);
}
