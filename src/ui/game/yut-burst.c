#include "yut-burst.h"

#include "yut-art.h"

#define N_RAY_PAIRS 12

/* Of the burst's width. */
static const graphene_rect_t rays = { { -0.02F, -0.5F }, { 0.16F, 0.14F } };
#define SHADOW_DROP 0.01F
#define SHADOW_RADIUS 0.374F
#define OUTER_RADIUS 0.37F
#define INNER_RADIUS 0.349F
#define RIM 0.0025F

static const GdkRGBA shadow = { 0.23F, 0.14F, 0.03F, 0.2F };
static const GdkRGBA rim = { 0.79F, 0.54F, 0.08F, 1 };
static const GdkRGBA paper = { 1, 0.98F, 0.93F, 1 };
static const GskColorStop gold[] = {
  { 0, { 1, 0.86F, 0.45F, 1 } },
  { 0.5F, { 0.96F, 0.76F, 0.26F, 1 } },
  { 1, { 0.88F, 0.63F, 0.13F, 1 } },
};

static graphene_rect_t
push_disc (GtkSnapshot *snapshot, float radius, float drop)
{
  GskRoundedRect disc;

  gsk_rounded_rect_init_from_rect (
      &disc, &GRAPHENE_RECT_INIT (-radius, drop - radius, 2 * radius, 2 * radius), radius);
  gtk_snapshot_push_rounded_clip (snapshot, &disc);

  return disc.bounds;
}

static void
fill_disc (GtkSnapshot *snapshot, float radius, float drop, const GdkRGBA *colour)
{
  graphene_rect_t bounds = push_disc (snapshot, radius, drop);

  gtk_snapshot_append_color (snapshot, colour, &bounds);
  gtk_snapshot_pop (snapshot);
}

static void
gild_disc (GtkSnapshot *snapshot, float radius)
{
  graphene_rect_t bounds = push_disc (snapshot, radius, 0);

  gtk_snapshot_append_linear_gradient (snapshot, &bounds, &bounds.origin,
                                       &GRAPHENE_POINT_INIT (0, radius), gold, G_N_ELEMENTS (gold));
  gtk_snapshot_pop (snapshot);
}

void
yut_burst_prepare (GtkWidget *widget, float width)
{
  yut_art_prepare (widget, "rays", rays.size.width * width, rays.size.height * width);
}

void
yut_burst_draw_rays (GtkWidget *widget, GtkSnapshot *snapshot, float width, float degrees)
{
  graphene_rect_t bounds;

  graphene_rect_scale (&rays, width, width, &bounds);
  for (guint i = 0; i < N_RAY_PAIRS; i++)
    {
      gtk_snapshot_save (snapshot);
      gtk_snapshot_rotate (snapshot, degrees + 360.0F * (float) i / N_RAY_PAIRS);
      yut_art_draw (widget, snapshot, "rays", &bounds);
      gtk_snapshot_restore (snapshot);
    }
}

void
yut_burst_draw_disc (GtkSnapshot *snapshot, float width, gboolean is_gloomy)
{
  static const GdkRGBA slate = { 0.36F, 0.43F, 0.52F, 1 };
  static const GdkRGBA mist = { 0.84F, 0.88F, 0.92F, 1 };

  fill_disc (snapshot, SHADOW_RADIUS * width, SHADOW_DROP * width, &shadow);
  fill_disc (snapshot, OUTER_RADIUS * width, 0, is_gloomy ? &slate : &rim);
  if (!is_gloomy)
    gild_disc (snapshot, (OUTER_RADIUS - RIM) * width);
  fill_disc (snapshot, (INNER_RADIUS - RIM) * width, 0, is_gloomy ? &mist : &paper);
}
