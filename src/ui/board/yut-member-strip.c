#include "yut-member-strip.h"

#include "yut-widgets.h"
#include "yut-words.h"

/* Of the row's height. */
#define PADDING 0.35F
#define GAP 0.45F
/* A name is not cut shorter than this. */
#define SHORTEST 2.5F

static const GdkRGBA gold = { 0.96F, 0.76F, 0.24F, 1 };
static const GdkRGBA ink = { 0.2F, 0.15F, 0.11F, 1 };

struct _YutMemberStrip
{
  GtkWidget parent_instance;

  GPtrArray *names;
  guint first;
  YutRotation rotation;
};

G_DEFINE_FINAL_TYPE (YutMemberStrip, yut_member_strip, GTK_TYPE_WIDGET)

static float
measure_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);

  return (float) width;
}

static void
write_at (
    GtkWidget *widget, GtkSnapshot *snapshot, PangoLayout *layout, float x, const GdkRGBA *colour)
{
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (roundf (x), (gtk_widget_get_height (widget) - height) >> 1));
  gtk_snapshot_append_layout (snapshot, layout, colour);
  gtk_snapshot_restore (snapshot);
}

/* Returns where the plate ends. */
static float
draw_first (YutMemberStrip *self, GtkSnapshot *snapshot, const GdkRGBA *colour)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float height = (float) gtk_widget_get_height (widget);
  float padding = PADDING * height;
  gboolean is_playing = self->rotation == YUT_ROTATION_PLAYING;
  g_autoptr (PangoLayout) layout =
      yut_widget_lay_out_line (widget, self->names->pdata[self->first],
                               (float) gtk_widget_get_width (widget) - 2 * padding, is_playing);
  graphene_rect_t plate = GRAPHENE_RECT_INIT (0, 0, measure_width (layout) + 2 * padding, height);
  GdkRGBA faint = { colour->red, colour->green, colour->blue, 0.18F };

  yut_snapshot_append_pill (snapshot, &plate, is_playing ? &gold : &faint);
  write_at (widget, snapshot, layout, padding, is_playing ? &ink : colour);

  return plate.size.width;
}

static PangoLayout *
lay_out_rest (GtkWidget *widget, guint count)
{
  g_autofree char *text = g_strdup_printf ("+%u", count);

  return gtk_widget_create_pango_layout (widget, text);
}

static void
yut_member_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutMemberStrip *self = YUT_MEMBER_STRIP (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  guint count = self->names->len;
  g_autoptr (PangoLayout) rest = lay_out_rest (widget, count);
  float kept = measure_width (rest) + GAP * height;
  guint shown = 0;
  float x = 0;
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  if (count > 0 && self->rotation != YUT_ROTATION_IDLE)
    {
      x = draw_first (self, snapshot, &colour) + GAP * height;
      shown++;
    }

  for (; shown < count; shown++)
    {
      float room = width - x - (shown + 1 < count ? kept : 0);
      g_autoptr (PangoLayout) layout = yut_widget_lay_out_line (
          widget, self->names->pdata[(self->first + shown) % count], room, FALSE);

      if (room < SHORTEST * height
          && (pango_layout_is_ellipsized (layout) || measure_width (layout) > room))
        break;

      write_at (widget, snapshot, layout, x, &colour);
      x += measure_width (layout) + GAP * height;
    }

  g_object_unref (rest);
  rest = lay_out_rest (widget, count - shown);
  if (shown < count && x + measure_width (rest) <= width + PADDING * height)
    write_at (widget, snapshot, rest, x, &colour);
}

static void
yut_member_strip_finalize (GObject *object)
{
  g_ptr_array_unref (YUT_MEMBER_STRIP (object)->names);

  G_OBJECT_CLASS (yut_member_strip_parent_class)->finalize (object);
}

static void
yut_member_strip_class_init (YutMemberStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = yut_member_strip_finalize;
  widget_class->snapshot = yut_member_strip_snapshot;

  gtk_widget_class_set_css_name (widget_class, "members");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_member_strip_init (YutMemberStrip *self)
{
  self->names = g_ptr_array_new_with_free_func (g_free);
}

void
yut_member_strip_set_side (YutMemberStrip *self, const YutSetup *setup, guint side)
{
  g_ptr_array_set_size (self->names, 0);
  for (guint member = 0; member < yut_setup_count_members (setup, side); member++)
    g_ptr_array_add (self->names, yut_words_player (setup, yut_setup_player (setup, side, member)));

  yut_member_strip_show (self, 0, YUT_ROTATION_IDLE);
}

void
yut_member_strip_show (YutMemberStrip *self, guint first, YutRotation rotation)
{
  self->first = first < self->names->len ? first : 0;
  self->rotation = rotation;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
