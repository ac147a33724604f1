#include "yut-panel-layout.h"

#include "yut-widgets.h"

/* In ems. */
#define WIDE_GAP 0.55
#define NARROW_GAP 0.3
#define LEAST_STAGE 5.2
#define USUAL_STAGE 8.6
#define LEAST_INTRO 5.5
#define BANNER 2.8
#define LONG_ADVICE 16
#define NARROWEST 17
/* In pixels. */
#define MOST_LEAST_WIDTH 340
#define MOST_LEAST_HEIGHT 300
/* The height that the mat asks for first, in ems and as a part of its width; and its most. */
#define GOOD_MAT 18.5
#define GOOD_LESSON_MAT 13.8
#define GOOD_MAT_RATIO 0.82
#define TALLEST_MAT_RATIO 0.95
#define SPREAD_MAT_RATIO 0.62
#define TALLEST_TOKENS_RATIO 0.2

/* The room that is being shared out. Each height has the gap after it. */
typedef struct
{
  int width;
  int left;
  int heights[YUT_N_ROWS];
} Room;

struct _YutPanelLayout
{
  GtkLayoutManager parent_instance;

  GtkWidget *rows[YUT_N_ROWS];
  YutRow stage;
  gboolean is_narrow;
  gboolean spreads_mat;
};

G_DEFINE_FINAL_TYPE (YutPanelLayout, yut_panel_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
to_pixels (const YutPanelLayout *self, double ems)
{
  return (int) (ems * yut_widget_get_em (self->rows[YUT_ROW_MAT]));
}

static int
get_gap (const YutPanelLayout *self)
{
  return to_pixels (self, self->is_narrow ? NARROW_GAP : WIDE_GAP);
}

static gboolean
is_lesson (const YutPanelLayout *self)
{
  return gtk_widget_get_visible (self->rows[YUT_ROW_INTRO]);
}

/* Of the row itself or, where that scrolls, of what is in it; 0 if it has nothing to show. */
static int
measure_row (const YutPanelLayout *self, YutRow row, int width)
{
  GtkWidget *widget = self->rows[row];
  int narrowest;
  int height;

  if (!gtk_widget_get_visible (widget))
    return 0;
  if (GTK_IS_SCROLLED_WINDOW (widget))
    widget = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (widget));

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width < 0 ? -1 : MAX (width, narrowest),
                      NULL, &height, NULL, NULL);

  return height > 0 ? height + get_gap (self) : 0;
}

/* All that @row needs, or nothing. */
static void
claim (const YutPanelLayout *self, Room *room, YutRow row)
{
  int height = room->left > 0 && room->heights[row] == 0 ? measure_row (self, row, room->width) : 0;

  if (height > 0 && height <= room->left)
    {
      room->heights[row] = height;
      room->left -= height;
    }
}

static void
grow (Room *room, YutRow row, int height)
{
  int more = CLAMP (height - room->heights[row], 0, MAX (room->left, 0));

  room->heights[row] += more;
  room->left -= more;
}

static int
find_good_stage (const YutPanelLayout *self, int width)
{
  if (self->stage == YUT_ROW_CARDS)
    return measure_row (self, YUT_ROW_CARDS, width);

  return MIN (to_pixels (self, is_lesson (self) ? GOOD_LESSON_MAT : GOOD_MAT),
              (int) (GOOD_MAT_RATIO * width))
         + get_gap (self);
}

static void
share_out (const YutPanelLayout *self, Room *room)
{
  gboolean is_choosing = self->stage == YUT_ROW_CARDS;
  int good = find_good_stage (self, room->width);
  int advice = measure_row (self, YUT_ROW_ADVICE, room->width);
  int intro = measure_row (self, YUT_ROW_INTRO, room->width);
  /* Advice has a button for its move, and the board has every other. */
  gboolean advice_leads =
      is_choosing && advice > (self->is_narrow ? 0 : to_pixels (self, LONG_ADVICE));

  claim (self, room, YUT_ROW_FOOTER);
  claim (self, room, YUT_ROW_BANNER);
  if (advice_leads)
    grow (room, YUT_ROW_ADVICE, advice);
  if (!advice_leads || room->left >= MIN (good, to_pixels (self, LEAST_STAGE)))
    grow (room, self->stage,
          self->stage == YUT_ROW_RESULTS ? to_pixels (self, USUAL_STAGE)
                                         : MIN (good, to_pixels (self, LEAST_STAGE)));
  claim (self, room, YUT_ROW_NOTE);
  if (!self->is_narrow)
    claim (self, room, YUT_ROW_SIDES);
  grow (room, YUT_ROW_INTRO, MIN (intro, to_pixels (self, LEAST_INTRO)));
  grow (room, YUT_ROW_ADVICE, advice);
  grow (room, YUT_ROW_INTRO, intro);
  if (is_choosing && room->heights[YUT_ROW_CARDS] > 0)
    grow (room, YUT_ROW_CARDS, good);

  if (self->is_narrow && advice == 0)
    claim (self, room, YUT_ROW_TIP);
  if (!is_choosing)
    claim (self, room, YUT_ROW_WISHES);
  claim (self, room, YUT_ROW_SIDES);
  if (!is_choosing && self->is_narrow)
    claim (self, room, YUT_ROW_TOKENS);
  claim (self, room, YUT_ROW_CHANCES);
  if (!is_choosing)
    grow (room, self->stage, self->is_narrow ? to_pixels (self, USUAL_STAGE) : good);

  if (advice == 0)
    claim (self, room, YUT_ROW_TIP);
  claim (self, room, YUT_ROW_TOKENS);
  claim (self, room, YUT_ROW_QUIP);
  claim (self, room, YUT_ROW_TURNS);
  if (!is_choosing)
    grow (room, self->stage, (int) (TALLEST_MAT_RATIO * room->width));
  else if (room->heights[YUT_ROW_TOKENS] > 0 && !self->is_narrow
           && !gtk_widget_has_css_class (self->rows[YUT_ROW_TOKENS], "crowded"))
    grow (room, YUT_ROW_TOKENS, (int) (TALLEST_TOKENS_RATIO * room->width));
}

static void
measure (GtkLayoutManager *manager,
         GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  const YutPanelLayout *self = YUT_PANEL_LAYOUT (manager);

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL
                 ? to_pixels (self, NARROWEST)
                 : to_pixels (self, is_lesson (self) ? LEAST_STAGE + LEAST_INTRO + 2 : USUAL_STAGE)
                       + to_pixels (self, BANNER) + measure_row (self, YUT_ROW_FOOTER, -1)
                       + measure_row (self, YUT_ROW_SIDES, -1);
  /* With large text in a small window, the board must keep some room. */
  *minimum = *natural = MIN (
      *minimum, orientation == GTK_ORIENTATION_HORIZONTAL ? MOST_LEAST_WIDTH : MOST_LEAST_HEIGHT);
}

static void
place_row (const YutPanelLayout *self, YutRow row, GdkRectangle area)
{
  int lack = (int) (SPREAD_MAT_RATIO * area.width) - area.height;

  if (row == YUT_ROW_MAT && self->spreads_mat && lack > 0)
    {
      area.y -= self->is_narrow ? lack : MIN (lack, area.y);
      area.height += lack;
    }
  yut_widget_place (self->rows[row], area);
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  const YutPanelLayout *self = YUT_PANEL_LAYOUT (manager);
  Room room = { width, height + get_gap (self), { 0 } };
  int y = 0;

  share_out (self, &room);
  for (YutRow place = 0; place < YUT_N_ROWS; place++)
    {
      YutRow row = place >= YUT_ROW_FOOTER && (is_lesson (self) || self->is_narrow)
                       ? YUT_ROW_FOOTER + YUT_ROW_SIDES - place
                       : place;
      gboolean is_shown = room.heights[row] > get_gap (self);

      if (place == YUT_ROW_CHANCES)
        y += room.left;
      gtk_widget_set_child_visible (self->rows[row], is_shown);
      if (is_shown)
        place_row (self, row, (GdkRectangle){ 0, y, width, room.heights[row] - get_gap (self) });
      y += room.heights[row];
    }
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
yut_panel_layout_class_init (YutPanelLayoutClass *klass)
{

  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = get_request_mode;
  layout_class->measure = measure;
  layout_class->allocate = allocate;
}

static void
yut_panel_layout_init (YutPanelLayout *self)
{
}

GtkLayoutManager *
yut_panel_layout_new (GtkWidget *const rows[YUT_N_ROWS])
{
  YutPanelLayout *self = g_object_new (YUT_TYPE_PANEL_LAYOUT, NULL);

  memcpy (self->rows, rows, sizeof self->rows);
  self->stage = YUT_ROW_MAT;

  return GTK_LAYOUT_MANAGER (self);
}

void
yut_panel_layout_arrange (YutPanelLayout *self, YutRow stage, gboolean is_narrow)
{
  self->stage = stage;
  self->is_narrow = is_narrow;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}

void
yut_panel_layout_spread_mat (YutPanelLayout *self, gboolean spreads)
{
  self->spreads_mat = spreads;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}
