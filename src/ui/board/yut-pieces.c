#include "yut-pieces.h"

#include "yut-words.h"

#define HEIGHT_RATIO 1.04F
#define LAYER_RISE 0.13F

static const struct
{
  const char *style;
  const char *body;
  const char *emblem;
  GdkRGBA colour;
} sides[YUT_MAX_SIDES] = {
  { "red", "piece-red", "emblem-red", { 0.76F, 0.18F, 0.15F, 1 } },
  { "blue", "piece-blue", "emblem-blue", { 0.11F, 0.34F, 0.62F, 1 } },
  { "green", "piece-green", "emblem-green", { 0.14F, 0.48F, 0.28F, 1 } },
  { "yellow", "piece-yellow", "emblem-yellow", { 0.59F, 0.39F, 0, 1 } },
};

static const char *
emblem_of (const YutPiecePainter *painter, guint side)
{
  return painter->horses ? "emblem-horse" : sides[side].emblem;
}

static void
draw_count (const YutPiecePainter *painter, GtkSnapshot *snapshot, guint count)
{
  const char digit[] = { (char) ('0' + count), '\0' };
  g_autoptr (PangoLayout) layout =
      yut_pieces_layout_text (painter->widget, digit, painter->width * 0.52F);
  PangoRectangle ink;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (-ink.x - ink.width / 2.0,
                                                -ink.y - ink.height / 2.0 - painter->width * 0.03));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ 1, 1, 1, 1 });
}

const GdkRGBA *
yut_side_colour (guint side)
{
  return &sides[side].colour;
}

void
yut_side_style (GtkWidget *widget, int side)
{
  for (int i = 0; i < YUT_MAX_SIDES; i++)
    if (i == side)
      gtk_widget_add_css_class (widget, sides[i].style);
    else
      gtk_widget_remove_css_class (widget, sides[i].style);
}

void
yut_pieces_prepare (const YutPiecePainter *painter, guint side)
{
  yut_art_prepare (painter->widget, sides[side].body, painter->width,
                   painter->width * HEIGHT_RATIO);
  yut_art_prepare (painter->widget, emblem_of (painter, side), painter->width,
                   painter->width * HEIGHT_RATIO);
}

void
yut_pieces_draw (const YutPiecePainter *painter,
                 GtkSnapshot *snapshot,
                 guint side,
                 guint count,
                 graphene_point_t centre,
                 float scale)
{
  float width = painter->width;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (-width / 2, -width / 2, width, width * HEIGHT_RATIO);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &centre);
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, width * LAYER_RISE * (count + 2) / 3));

  for (guint i = 0; i < count; i++)
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, -width * LAYER_RISE));
      yut_art_draw (painter->widget, snapshot, sides[side].body, &bounds);
    }
  if (count > 1)
    draw_count (painter, snapshot, count);
  else
    yut_art_draw (painter->widget, snapshot, emblem_of (painter, side), &bounds);

  gtk_snapshot_restore (snapshot);
}

const char *
yut_throw_art (YutThrow result)
{
  static const char *const names[YUT_N_THROWS] = {
    "throw-backdo", "throw-do", "throw-gae", "throw-geol", "throw-yut", "throw-mo", "throw-nak",
  };

  return names[result];
}

void
yut_throw_draw (
    GtkWidget *widget, GtkSnapshot *snapshot, YutThrow result, graphene_point_t corner, float size)
{
  float rendered = yut_art_round_size (size);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &corner);
  gtk_snapshot_scale (snapshot, size / rendered, size / rendered);
  yut_art_draw (widget, snapshot, yut_throw_art (result),
                &GRAPHENE_RECT_INIT (0, 0, rendered, rendered));
  gtk_snapshot_restore (snapshot);
}

void
yut_pieces_keep_icons (GtkWidget *widget, const YutSetup *setup, float smallest, float largest)
{
  YutPiecePainter painter = { widget, yut_words_say_horses (&setup->rules),
                              yut_art_round_size (smallest) };

  while (painter.width <= yut_art_round_size (largest))
    {
      for (YutThrow result = 0; result < YUT_N_THROWS; result++)
        yut_art_keep (widget, yut_throw_art (result), painter.width, painter.width);
      for (guint side = 0; side < setup->n_sides; side++)
        {
          yut_art_keep (widget, sides[side].body, painter.width, painter.width * HEIGHT_RATIO);
          yut_art_keep (widget, emblem_of (&painter, side), painter.width,
                        painter.width * HEIGHT_RATIO);
        }
      painter.width = yut_art_round_size (painter.width + 1);
    }
}

PangoLayout *
yut_pieces_layout_text (GtkWidget *widget, const char *text, float size)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  /* Whole pixels, since each new size is a font to find and load. */
  pango_font_description_set_absolute_size (font, MAX (floorf (size), 1) * PANGO_SCALE);
  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);

  return layout;
}
