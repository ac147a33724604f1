#include "yut-stage.h"

#include "yut-values.h"
#include "yut-widgets.h"

#define WIDE_FROM 640
#define NARROW_GAP 6

/* Beside the picture, in ems so that large text gets room too. */
#define WIDE_GAP_EMS 1.1
#define NARROWEST_PANEL_EMS 20
#define WIDEST_PANEL_EMS 26
/* With room that a square picture leaves over. */
#define WIDEST_SPARE_PANEL_EMS 37
#define TALL_PANEL_EMS 47

/* Of the whole width. */
#define USUAL_PANEL_SHARE (1.0 / 3)
#define LARGEST_PANEL_SHARE 0.45

/* Of the whole height: what a picture keeps when it gives way to words. */
#define LEAST_PICTURE_SHARE 0.42

struct _YutStage
{
  GtkWidget parent_instance;

  GtkWidget *picture;
  GtkWidget *panel;
  gboolean is_narrow;
  gboolean raises_panel;
  /* Within the panel; may be NULL. */
  GtkWidget *words;
  /* Measured once for each width, so that the picture stays put when the words change. */
  int words_width;
  int words_height;
};

G_DEFINE_FINAL_TYPE (YutStage, yut_stage, GTK_TYPE_WIDGET)

enum
{
  PROP_PICTURE = 1,
  PROP_PANEL,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GtkRequestedSize
measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  gtk_widget_measure (child, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                      NULL);

  return size;
}

static GtkRequestedSize
measure_width (GtkWidget *child)
{
  return measure (child, GTK_ORIENTATION_HORIZONTAL, -1);
}

static GtkRequestedSize
measure_height (GtkWidget *child, int width)
{
  int narrowest = measure_width (child).minimum_size;

  return measure (child, GTK_ORIENTATION_VERTICAL, MAX (width, narrowest));
}

static int
get_gap (YutStage *self)
{
  return self->is_narrow ? NARROW_GAP
                         : (int) (WIDE_GAP_EMS * yut_widget_get_em (GTK_WIDGET (self)));
}

static int
find_panel_width (YutStage *self, int width, int height)
{
  double em = yut_widget_get_em (GTK_WIDGET (self));
  double wanted =
      CLAMP (width * USUAL_PANEL_SHARE, NARROWEST_PANEL_EMS * em, WIDEST_PANEL_EMS * em);

  if (self->is_narrow)
    return width - 2 * NARROW_GAP;

  wanted = fmax (wanted, fmin (width - height - get_gap (self), WIDEST_SPARE_PANEL_EMS * em));

  return (int) fmax (fmin (wanted, width * LARGEST_PANEL_SHARE),
                     measure_width (self->panel).minimum_size);
}

/* The picture within @room: in its middle, and narrower by as much as it would be too tall. */
static GdkRectangle
fit_picture (const YutStage *self, GdkRectangle room)
{
  int natural = measure_height (self->picture, room.width).natural_size;
  int height = MIN (natural, room.height);
  int least = measure_width (self->picture).natural_size;
  int width = MIN (room.width, MAX (room.width - (natural - height), least));

  return (GdkRectangle){ room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                         width, height };
}

/* How much taller than its least the panel must be, to show its words without scrolling. */
static int
find_room_for_words (YutStage *self, int panel_width)
{
  GtkWidget *scroller =
      self->words != NULL ? gtk_widget_get_ancestor (self->words, GTK_TYPE_SCROLLED_WINDOW) : NULL;

  if (scroller == NULL)
    return 0;

  if (self->words_width != panel_width)
    {
      /* A scroll bar may take some of the width. */
      int beside =
          measure_width (gtk_scrolled_window_get_vscrollbar (GTK_SCROLLED_WINDOW (scroller)))
              .minimum_size;

      self->words_width = panel_width;
      self->words_height = measure_height (self->words, panel_width - beside).natural_size;
    }

  return MAX (self->words_height + NARROW_GAP - measure_height (scroller, panel_width).minimum_size,
              0);
}

static void
allocate_narrow (YutStage *self, GdkRectangle area, int panel_width)
{
  GdkRectangle picture = area;
  int least = MAX ((int) (LEAST_PICTURE_SHARE * area.height),
                   measure_height (self->picture, area.width).minimum_size);
  int wanted = find_room_for_words (self, panel_width);
  int top;

  picture.height -= measure_height (self->panel, panel_width).minimum_size + NARROW_GAP;
  if (picture.height > least)
    picture.height = MAX (picture.height - wanted, least);
  picture = fit_picture (self, picture);
  picture.y = area.y;
  top = picture.y + picture.height + NARROW_GAP;

  yut_widget_place (self->picture, picture);
  yut_widget_place (self->panel,
                    (GdkRectangle){ area.x, top, panel_width, area.y + area.height - top });
}

static void
allocate_wide (YutStage *self, GdkRectangle area, int panel_width)
{
  GdkRectangle picture = area;
  int tall = (int) (TALL_PANEL_EMS * yut_widget_get_em (GTK_WIDGET (self)));
  int height;

  picture.width -= panel_width + get_gap (self);
  picture = fit_picture (self, picture);
  height = MAX (picture.height, MIN (area.height, tall));

  yut_widget_place (self->picture, picture);
  yut_widget_place (self->panel,
                    (GdkRectangle){ picture.x + picture.width + get_gap (self),
                                    area.y + (area.height - height) / 2, panel_width, height });
}

static void
set_child (YutStage *self, GtkWidget **slot, GtkWidget *child)
{
  g_clear_pointer (slot, gtk_widget_unparent);
  *slot = child;

  /* The picture is drawn last, so that pieces can fly from it over the panel. */
  if (slot == &self->picture)
    gtk_widget_insert_before (child, GTK_WIDGET (self), NULL);
  else
    gtk_widget_insert_after (child, GTK_WIDGET (self), NULL);
}

static void
yut_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  YutStage *self = YUT_STAGE (widget);
  int gap = get_gap (self);
  GdkRectangle area = { gap, gap, width - 2 * gap, height - 2 * gap };

  if (self->is_narrow)
    allocate_narrow (self, area, find_panel_width (self, width, height));
  else
    allocate_wide (self, area, find_panel_width (self, width, height));
}

/* The least width is always the narrow one, or the window could never become narrow. */
static void
yut_stage_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  YutStage *self = YUT_STAGE (widget);
  int picture = measure (self->picture, orientation, -1).minimum_size;
  /* At its very least width, text that wraps would be far taller than it ever is. */
  int panel =
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? measure_width (self->panel).minimum_size
          : measure_height (self->panel, (int) (NARROWEST_PANEL_EMS * yut_widget_get_em (widget)))
                .minimum_size;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (picture, panel) + 2 * NARROW_GAP;
  else
    *minimum = (self->is_narrow ? picture + NARROW_GAP + panel : MAX (picture, panel))
               + 2 * get_gap (self);
  *natural = *minimum;
}

static void
yut_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const YutStage *self = YUT_STAGE (widget);

  gtk_widget_snapshot_child (widget, self->raises_panel ? self->picture : self->panel, snapshot);
  gtk_widget_snapshot_child (widget, self->raises_panel ? self->panel : self->picture, snapshot);
}

static gboolean
yut_stage_focus (GtkWidget *widget, GtkDirectionType direction)
{
  YutStage *self = YUT_STAGE (widget);
  gboolean forwards =
      direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
  GtkWidget *first = forwards ? self->picture : self->panel;
  GtkWidget *second = forwards ? self->panel : self->picture;

  return (gtk_widget_get_focus_child (widget) != second
          && gtk_widget_child_focus (first, direction))
         || gtk_widget_child_focus (second, direction);
}

static void
yut_stage_dispose (GObject *object)
{
  YutStage *self = YUT_STAGE (object);

  g_clear_weak_pointer (&self->words);
  g_clear_pointer (&self->picture, gtk_widget_unparent);
  g_clear_pointer (&self->panel, gtk_widget_unparent);

  G_OBJECT_CLASS (yut_stage_parent_class)->dispose (object);
}

static void
yut_stage_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutStage *self = YUT_STAGE (object);

  switch (id)
    {
    case PROP_NARROW:
      g_value_set_boolean (value, self->is_narrow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_stage_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutStage *self = YUT_STAGE (object);

  switch (id)
    {
    case PROP_PICTURE:
      set_child (self, &self->picture, g_value_get_object (value));
      break;
    case PROP_PANEL:
      set_child (self, &self->panel, g_value_get_object (value));
      break;
    case PROP_NARROW:
      yut_set_boolean (self, pspec, &self->is_narrow, g_value_get_boolean (value));
      gtk_widget_queue_resize (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_stage_class_init (YutStageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_stage_dispose;
  object_class->get_property = yut_stage_get_property;
  object_class->set_property = yut_stage_set_property;
  widget_class->measure = yut_stage_measure;
  widget_class->size_allocate = yut_stage_size_allocate;
  widget_class->snapshot = yut_stage_snapshot;
  widget_class->focus = yut_stage_focus;

  properties[PROP_PICTURE] =
      g_param_spec_object ("picture", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_PANEL] =
      g_param_spec_object ("panel", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "stage");
}

static void
yut_stage_init (YutStage *self)
{
}

void
yut_stage_make_room_for (YutStage *self, GtkWidget *words)
{
  g_set_weak_pointer (&self->words, words);
  self->words_width = 0;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
yut_stage_raise_panel (YutStage *self, gboolean raises)
{
  self->raises_panel = raises;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
yut_stage_is_narrow (int width, int height)
{
  return width < WIDE_FROM || width < height;
}
