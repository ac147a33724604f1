#include "yut-stage.h"

#include "yut-rules.h"
#include "yut-widgets.h"

#define WIDE_FROM 640
#define SMALLEST_WIDTH 320
#define SMALLEST_HEIGHT 400
#define NARROW_GAP 6
#define NARROW_MAT_WIDTH 104
/* In lines of text: the least that the panel gets in a narrow window, and its width in a wide one.
 */
#define PANEL_LINES 6
#define LEAST_PANEL_LINES 4
#define INTRO_LINES 8
#define COLUMN_LINES 16

typedef struct
{
  GtkWidget *parts[YUT_N_ROLES];
  GtkWidget *cards[YUT_MAX_SIDES];
  int n_cards;
  GtkWidget *scroller;
  GtkBox *panel;
  GtkWidget *focus_widget;
  GtkWidget *kept_in_view;
  double ratio;
} YutStagePrivate;

G_DEFINE_TYPE_WITH_PRIVATE (YutStage, yut_stage, GTK_TYPE_WIDGET)

/* What is left of a column as it is handed out from both ends. */
typedef struct
{
  GdkRectangle area;
  int gap;
} Column;

static gboolean
is_shown (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_should_layout (widget);
}

static int
height_of (GtkWidget *widget, int width)
{
  int narrowest;
  int natural;

  if (!is_shown (widget))
    return 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, narrowest), NULL, &natural,
                      NULL, NULL);
  return natural;
}

static int
line_height (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return MAX (18, PANGO_PIXELS (pango_font_description_get_size (font)) * 5 / 4);
}

static GdkRectangle
take_top (Column *column, int height)
{
  GdkRectangle taken = { column->area.x, column->area.y, column->area.width, height };

  if (height > 0)
    {
      column->area.y += height + column->gap;
      column->area.height -= height + column->gap;
    }

  return taken;
}

static GdkRectangle
take_bottom (Column *column, int height)
{
  GdkRectangle taken = { column->area.x, column->area.y + column->area.height - height,
                         column->area.width, height };

  if (height > 0)
    column->area.height -= height + column->gap;

  return taken;
}

static void
place (GtkWidget *widget, GdkRectangle area)
{
  if (is_shown (widget))
    yut_widget_place (widget, area);
}

static int
height_of_cards (const YutStagePrivate *priv, int per_row, int gap)
{
  int rows = (priv->n_cards + per_row - 1) / per_row;

  return rows == 0 ? 0 : rows * (height_of (priv->cards[0], 0) + gap) - gap;
}

static void
place_cards (const YutStagePrivate *priv, GdkRectangle area, int per_row, int gap)
{
  int width = (area.width + gap) / per_row;
  int height = height_of (priv->cards[0], 0) + gap;

  for (int i = 0; i < priv->n_cards; i++)
    place (priv->cards[i],
           (GdkRectangle){ area.x + i % per_row * width, area.y + i / per_row * height, width - gap,
                           height - gap });
}

static void
place_picture (const YutStagePrivate *priv, GdkRectangle area)
{
  if (priv->ratio == 1)
    {
      area.x += (area.width - area.height) / 2;
      area.width = area.height;
    }
  place (priv->parts[YUT_ROLE_PICTURE], area);
}

/* The mat goes beside the caption in a game, and beside the cards in a lesson. */
static void
allocate_narrow (const YutStagePrivate *priv, int width, int height, int line)
{
  gboolean has_intro = priv->parts[YUT_ROLE_INTRO] != NULL;
  GtkWidget *const *parts = priv->parts;
  Column column = { { NARROW_GAP, NARROW_GAP, width - 2 * NARROW_GAP, height - 2 * NARROW_GAP },
                    NARROW_GAP };
  int per_row = MAX (priv->n_cards, 1);
  int cards = height_of_cards (priv, per_row, NARROW_GAP);
  int row = parts[YUT_ROLE_MAT] == NULL ? 0 : MAX (cards, 3 * line);
  int under = height_of (parts[YUT_ROLE_UNDER], column.area.width);
  int room;
  int picture;

  place (parts[YUT_ROLE_FOOTER],
         take_bottom (&column, height_of (parts[YUT_ROLE_FOOTER], column.area.width)));
  place (parts[YUT_ROLE_ANSWERS],
         take_bottom (&column, height_of (parts[YUT_ROLE_ANSWERS], column.area.width)));
  if (!has_intro)
    place_cards (priv, take_top (&column, cards), per_row, NARROW_GAP);

  room = column.area.height - row - under - 2 * NARROW_GAP;
  picture = room - line * (has_intro ? INTRO_LINES : PANEL_LINES);
  if (has_intro && (priv->n_cards > 0 || parts[YUT_ROLE_ANSWERS] != NULL))
    picture -= 2 * line;
  if (row == 0)
    picture -= height_of (parts[YUT_ROLE_CAPTION], column.area.width);
  picture = MIN (MAX (picture, parts[YUT_ROLE_ANSWERS] != NULL ? height / 3 : height * 2 / 5),
                 (int) (column.area.width * priv->ratio));
  picture = MAX (MIN (picture, room - LEAST_PANEL_LINES * line), height / 4);
  place_picture (priv, take_top (&column, picture));
  place (parts[YUT_ROLE_UNDER], take_top (&column, under));

  if (row > 0)
    {
      GdkRectangle beside = { column.area.x + NARROW_MAT_WIDTH + NARROW_GAP, column.area.y,
                              column.area.width - NARROW_MAT_WIDTH - NARROW_GAP, row };

      if (has_intro && priv->n_cards > 0)
        place_cards (priv, beside, per_row, NARROW_GAP);
      else
        {
          beside.height = MAX (row, height_of (parts[YUT_ROLE_CAPTION], beside.width));
          place (parts[YUT_ROLE_CAPTION], beside);
        }
      place (parts[YUT_ROLE_MAT],
             (GdkRectangle){ column.area.x, column.area.y, NARROW_MAT_WIDTH, beside.height });
      take_top (&column, beside.height);
    }
  if (row == 0 || (has_intro && priv->n_cards > 0))
    place (parts[YUT_ROLE_CAPTION],
           take_top (&column, height_of (parts[YUT_ROLE_CAPTION], column.area.width)));

  place (priv->scroller, column.area);
}

static void
allocate_column (const YutStagePrivate *priv, Column column, int line)
{
  gboolean has_intro = priv->parts[YUT_ROLE_INTRO] != NULL;
  GtkWidget *const *parts = priv->parts;
  int width = column.area.width;
  int per_row = has_intro                                             ? MAX (priv->n_cards, 1)
                : priv->n_cards > 2 || column.area.height < 34 * line ? 2
                                                                      : 1;
  int cards = height_of_cards (priv, per_row, column.gap);
  int caption = height_of (parts[YUT_ROLE_CAPTION], width);
  int mat = 0;

  place (parts[YUT_ROLE_FOOTER], take_bottom (&column, height_of (parts[YUT_ROLE_FOOTER], width)));
  if (parts[YUT_ROLE_MAT] != NULL)
    {
      mat = column.area.height - cards - line * (has_intro ? 21 : 14);
      mat = CLAMP (mat, 3 * line, width * 3 / 5);
    }

  if (has_intro)
    {
      place (parts[YUT_ROLE_CAPTION], take_bottom (&column, caption));
      place (parts[YUT_ROLE_MAT], take_bottom (&column, mat));
      place_cards (priv, take_bottom (&column, cards), per_row, column.gap);
    }
  else
    {
      place_cards (priv, take_top (&column, cards), per_row, column.gap);
      place (parts[YUT_ROLE_MAT], take_top (&column, mat));
      place (parts[YUT_ROLE_CAPTION], take_top (&column, caption));
    }
  if (parts[YUT_ROLE_ANSWERS] != NULL)
    {
      int answers = height_of (parts[YUT_ROLE_ANSWERS], width);

      column.area.height =
          MIN (column.area.height,
               MAX (height_of (GTK_WIDGET (priv->panel), width), 17 * line) + column.gap + answers);
      place (parts[YUT_ROLE_ANSWERS], take_bottom (&column, answers));
    }
  place (priv->scroller, column.area);
}

static void
allocate_wide (const YutStagePrivate *priv, int width, int height, int line)
{
  int margin = height < 560 ? 12 : line;
  int beside = MIN (MAX (COLUMN_LINES * line, MIN (width / 3, 21 * line)), width * 9 / 20);
  int room = width - beside - 3 * margin;
  int side = MIN (room, height - 2 * margin);
  int top = MAX (side, MIN (height - 2 * margin, 38 * line));
  Column left = { { margin + (room - side) / 2, (height - top) / 2, side, top }, line / 2 };
  Column right = { { left.area.x + side + margin, left.area.y, beside, top }, line / 2 };
  int under = height_of (priv->parts[YUT_ROLE_UNDER], side);
  int picture = MIN (side, top - (under > 0 ? under + left.gap : 0));

  place_picture (priv, take_top (&left, picture));
  place (priv->parts[YUT_ROLE_UNDER], take_top (&left, under));
  allocate_column (priv, right, line);
}

static gboolean
scroll_to_kept (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  const YutStagePrivate *priv = yut_stage_get_instance_private (YUT_STAGE (widget));
  graphene_rect_t bounds;

  if (is_shown (priv->kept_in_view)
      && gtk_widget_compute_bounds (priv->kept_in_view, GTK_WIDGET (priv->panel), &bounds))
    gtk_adjustment_clamp_page (
        gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (priv->scroller)), bounds.origin.y,
        bounds.origin.y + bounds.size.height);

  return G_SOURCE_REMOVE;
}

/* The first tick comes before the layout that the scrolling depends on. */
static gboolean
scroll_after_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_add_tick_callback (widget, scroll_to_kept, NULL, NULL);

  return G_SOURCE_REMOVE;
}

static void
yut_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const YutStagePrivate *priv = yut_stage_get_instance_private (YUT_STAGE (widget));

  if (yut_stage_is_narrow (width, height))
    allocate_narrow (priv, width, height, line_height (widget));
  else
    allocate_wide (priv, width, height, line_height (widget));
}

static void
yut_stage_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? SMALLEST_WIDTH : SMALLEST_HEIGHT;
}

static gboolean
yut_stage_grab_focus (GtkWidget *widget)
{
  const YutStagePrivate *priv = yut_stage_get_instance_private (YUT_STAGE (widget));

  return gtk_widget_grab_focus (priv->focus_widget != NULL ? priv->focus_widget
                                                           : priv->parts[YUT_ROLE_PICTURE]);
}

static gboolean
yut_stage_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const YutStagePrivate *priv = yut_stage_get_instance_private (YUT_STAGE (widget));
  GtkWidget *const order[] = {
    priv->parts[YUT_ROLE_PICTURE], priv->parts[YUT_ROLE_UNDER],
    priv->parts[YUT_ROLE_MAT],     priv->scroller,
    priv->parts[YUT_ROLE_ANSWERS], priv->parts[YUT_ROLE_FOOTER],
  };

  return yut_widget_move_focus (widget, direction, order, G_N_ELEMENTS (order));
}

static void
yut_stage_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (yut_stage_parent_class)->dispose (object);
}

static void
yut_stage_class_init (YutStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_stage_dispose;
  widget_class->measure = yut_stage_measure;
  widget_class->size_allocate = yut_stage_size_allocate;
  widget_class->grab_focus = yut_stage_grab_focus;
  widget_class->focus = yut_stage_focus;

  gtk_widget_class_set_css_name (widget_class, "stage");
}

static void
yut_stage_init (YutStage *self)
{
  YutStagePrivate *priv = yut_stage_get_instance_private (self);

  priv->ratio = 1;
  priv->panel = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_add_css_class (GTK_WIDGET (priv->panel), "panel");
  priv->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "overlay-scrolling", FALSE, "child", priv->panel, NULL);
  gtk_widget_set_parent (priv->scroller, GTK_WIDGET (self));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (GTK_WIDGET (priv->panel))),
                                    TRUE);
}

YutStage *
yut_stage_new (void)
{
  return g_object_new (YUT_TYPE_STAGE, NULL);
}

void
yut_stage_add (YutStage *self, YutRole role, GtkWidget *child)
{
  YutStagePrivate *priv = yut_stage_get_instance_private (self);

  priv->parts[role] = child;
  if (role == YUT_ROLE_CARD)
    priv->cards[priv->n_cards++] = child;

  if (role == YUT_ROLE_INTRO)
    gtk_box_prepend (priv->panel, child);
  else if (role == YUT_ROLE_PANEL)
    gtk_box_append (priv->panel, child);
  else
    gtk_widget_set_parent (child, GTK_WIDGET (self));
}

void
yut_stage_set_list (YutStage *self, GtkWidget *list)
{
  YutStagePrivate *priv = yut_stage_get_instance_private (self);

  priv->panel = NULL;
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (priv->scroller), list);
  gtk_widget_add_css_class (priv->scroller, "card");
  gtk_widget_set_overflow (priv->scroller, GTK_OVERFLOW_HIDDEN);
}

void
yut_stage_set_ratio (YutStage *self, double ratio)
{
  YutStagePrivate *priv = yut_stage_get_instance_private (self);

  priv->ratio = ratio;
}

void
yut_stage_set_focus_widget (YutStage *self, GtkWidget *widget)
{
  YutStagePrivate *priv = yut_stage_get_instance_private (self);

  priv->focus_widget = widget;
}

void
yut_stage_keep_in_view (YutStage *self, GtkWidget *widget)
{
  YutStagePrivate *priv = yut_stage_get_instance_private (self);

  priv->kept_in_view = widget;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_after_layout, NULL, NULL);
}

gboolean
yut_stage_is_narrow (int width, int height)
{
  return width < WIDE_FROM || width < height;
}
