#include "yut-chance-bar.h"

#include "yut-coach-words.h"
#include "yut-pieces.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* Keeps the shares apart for those who do not see their colours. */
#define GAP 2

struct _YutChanceBar
{
  GtkWidget parent_instance;

  const YutSetup *setup;
  YutChances chances;
  char *words;
};

G_DEFINE_FINAL_TYPE (YutChanceBar, yut_chance_bar, GTK_TYPE_WIDGET)

/* The side's name and its chance, or as much of that as fits. */
static void
label_share (YutChanceBar *self, GtkSnapshot *snapshot, guint side, const graphene_rect_t *share)
{
  g_autofree char *name = yut_words_side (self->setup, side);
  g_autofree char *percent = yut_words_whole_percent (self->chances.sides[side]);
  g_autofree char *both = g_strjoin (" ", name, percent, NULL);
  const char *const texts[] = { both, percent };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), texts[i]);
      int width;
      int height;

      pango_layout_get_pixel_size (layout, &width, &height);
      if ((float) width + 2 * GAP > share->size.width)
        continue;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot,
          &GRAPHENE_POINT_INIT (roundf (share->origin.x + (share->size.width - (float) width) / 2),
                                roundf ((share->size.height - (float) height) / 2)));
      gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ 1, 1, 1, 1 });
      gtk_snapshot_restore (snapshot);
      return;
    }
}

static void
yut_chance_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutChanceBar *self = YUT_CHANCE_BAR (widget);
  graphene_rect_t share = GRAPHENE_RECT_INIT (0, 0, 0, gtk_widget_get_height (widget));
  float room = (float) gtk_widget_get_width (widget) - GAP * ((float) self->setup->n_sides - 1);

  for (guint side = 0; side < self->setup->n_sides; side++)
    {
      share.size.width = room * self->chances.sides[side];
      gtk_snapshot_append_color (snapshot, yut_side_colour (side), &share);
      label_share (self, snapshot, side, &share);
      share.origin.x += share.size.width + GAP;
    }
}

static void
yut_chance_bar_finalize (GObject *object)
{
  g_free (YUT_CHANCE_BAR (object)->words);

  G_OBJECT_CLASS (yut_chance_bar_parent_class)->finalize (object);
}

static void
yut_chance_bar_class_init (YutChanceBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_chance_bar_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = yut_chance_bar_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chances");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
yut_chance_bar_init (YutChanceBar *self)
{
}

YutChanceBar *
yut_chance_bar_new (const YutSetup *setup)
{
  YutChanceBar *self =
      g_object_new (YUT_TYPE_CHANCE_BAR, "visible", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->setup = setup;

  return self;
}

void
yut_chance_bar_set (YutChanceBar *self, const YutChances *chances)
{
  if (chances == NULL)
    return;

  self->chances = *chances;
  g_free (self->words);
  self->words = yut_coach_words_chances (chances, self->setup);
  yut_widget_set_accessible_label (GTK_WIDGET (self), self->words);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), self->words);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const char *
yut_chance_bar_get_words (YutChanceBar *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) ? self->words : NULL;
}
