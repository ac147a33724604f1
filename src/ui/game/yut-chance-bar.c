#include "yut-chance-bar.h"

#include "yut-coach-words.h"
#include "yut-pieces.h"
#include "yut-values.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* Keeps the shares apart for those who do not see their colours. */
#define GAP 2

struct _YutChanceBar
{
  GtkWidget parent_instance;

  YutSetup setup;
  YutPosition position;
  YutChances chances;
};

G_DEFINE_FINAL_TYPE (YutChanceBar, yut_chance_bar, GTK_TYPE_WIDGET)

enum
{
  PROP_SETUP = 1,
  PROP_POSITION,
  PROP_CHANCES
};

/* The side's name and its chance, or as much of that as fits. */
static void
label_share (YutChanceBar *self, GtkSnapshot *snapshot, guint side, const graphene_rect_t *share)
{
  g_autofree char *name = yut_words_side (&self->setup, side);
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
  float room = (float) gtk_widget_get_width (widget) - GAP * ((float) self->setup.n_sides - 1);

  for (guint side = 0; side < self->setup.n_sides; side++)
    {
      share.size.width = room * self->chances.sides[side];
      gtk_snapshot_append_color (snapshot, yut_side_colour (side), &share);
      label_share (self, snapshot, side, &share);
      share.origin.x += share.size.width + GAP;
    }
}

static void
yut_chance_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutChanceBar *self = YUT_CHANCE_BAR (object);
  gconstpointer boxed = g_value_get_boxed (value);
  g_autofree char *words = NULL;

  if (id == PROP_SETUP)
    {
      yut_setup_clear (&self->setup);
      yut_setup_init_copy (&self->setup, boxed);
    }
  else if (id == PROP_POSITION)
    self->position = *(const YutPosition *) boxed;
  else
    self->chances = boxed != NULL ? *(const YutChances *) boxed : (YutChances){ 0 };

  words = yut_coach_words_chances (&self->chances, &self->position, &self->setup);
  yut_widget_set_accessible_label (GTK_WIDGET (self), words);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), words);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
yut_chance_bar_finalize (GObject *object)
{
  yut_setup_clear (&YUT_CHANCE_BAR (object)->setup);

  G_OBJECT_CLASS (yut_chance_bar_parent_class)->finalize (object);
}

static void
yut_chance_bar_class_init (YutChanceBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_chance_bar_set_property;
  object_class->finalize = yut_chance_bar_finalize;
  widget_class->snapshot = yut_chance_bar_snapshot;

  g_object_class_install_property (
      object_class, PROP_SETUP,
      g_param_spec_boxed ("setup", NULL, NULL, YUT_TYPE_SETUP, YUT_PARAM_WRITE));
  g_object_class_install_property (
      object_class, PROP_POSITION,
      g_param_spec_boxed ("position", NULL, NULL, YUT_TYPE_POSITION, YUT_PARAM_WRITE));
  g_object_class_install_property (
      object_class, PROP_CHANCES,
      g_param_spec_boxed ("chances", NULL, NULL, YUT_TYPE_CHANCES, YUT_PARAM_WRITE));

  gtk_widget_class_set_css_name (widget_class, "chances");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
yut_chance_bar_init (YutChanceBar *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
