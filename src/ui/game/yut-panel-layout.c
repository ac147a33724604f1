#include "yut-panel-layout.h"

#include "yut-widgets.h"

/* In ems. */
#define WIDE_GAP 0.6
#define NARROW_GAP 0.3
#define TEXT_ROOM 4.0
#define LESSON_TEXT_ROOM 8.6
#define ROOM_BEFORE_MAT_GROWS 4.6
#define SMALL_MAT_WIDTH 6.8
#define LOWEST_MAT 4.6
#define ROOM_FOR_MAT_AND_TOKENS 25
#define NARROWEST 17

struct _YutPanelLayout
{
  GtkLayoutManager parent_instance;

  GtkWidget *rows[YUT_N_ROWS];
  gboolean is_narrow;
  gboolean is_lesson;
  gboolean has_advice;
  /* Only while rows are placed: a row of its own would leave the mat a mere strip, and
   * it fits beside the tokens. */
  gboolean is_cramped;
};

G_DEFINE_FINAL_TYPE (YutPanelLayout, yut_panel_layout, GTK_TYPE_LAYOUT_MANAGER)

/* The cards come next to the start corner, and a lesson's text first. */
static const YutRow orders[2][2][YUT_N_ROWS] = {
  { { YUT_ROW_MAT, YUT_ROW_RESULTS, YUT_ROW_PROMPT, YUT_ROW_TOKENS, YUT_ROW_VARIANTS, YUT_ROW_TEXT,
      YUT_ROW_FOOTER, YUT_ROW_CARDS },
    { YUT_ROW_TEXT, YUT_ROW_VARIANTS, YUT_ROW_PROMPT, YUT_ROW_RESULTS, YUT_ROW_MAT, YUT_ROW_TOKENS,
      YUT_ROW_CARDS, YUT_ROW_FOOTER } },
  { { YUT_ROW_CARDS, YUT_ROW_PROMPT, YUT_ROW_RESULTS, YUT_ROW_MAT, YUT_ROW_TOKENS, YUT_ROW_VARIANTS,
      YUT_ROW_TEXT, YUT_ROW_FOOTER },
    { YUT_ROW_CARDS, YUT_ROW_TEXT, YUT_ROW_VARIANTS, YUT_ROW_PROMPT, YUT_ROW_RESULTS, YUT_ROW_MAT,
      YUT_ROW_TOKENS, YUT_ROW_FOOTER } },
};

static gboolean
is_shown (const YutPanelLayout *self, YutRow row)
{
  return gtk_widget_get_visible (self->rows[row]);
}

static int
to_pixels (const YutPanelLayout *self, double ems)
{
  return (int) (ems * yut_widget_get_em (self->rows[YUT_ROW_TEXT]));
}

static int
get_gap (const YutPanelLayout *self)
{
  return to_pixels (self, self->is_narrow ? NARROW_GAP : WIDE_GAP);
}

static gboolean
has_small_mat (const YutPanelLayout *self)
{
  return self->is_narrow || self->is_lesson || self->has_advice || self->is_cramped
         || is_shown (self, YUT_ROW_RESULTS);
}

/* With the gap after it. */
static int
measure_row (const YutPanelLayout *self, YutRow row, int width)
{
  int narrowest;
  int height;

  if (!is_shown (self, row) || (row == YUT_ROW_MAT && has_small_mat (self)))
    return 0;

  gtk_widget_measure (self->rows[row], GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL,
                      NULL);
  gtk_widget_measure (self->rows[row], GTK_ORIENTATION_VERTICAL,
                      width < 0 ? -1 : MAX (width, narrowest), &height, NULL, NULL, NULL);

  return height + get_gap (self);
}

static int
measure_least (const YutPanelLayout *self)
{
  int height = to_pixels (self, self->is_lesson ? LESSON_TEXT_ROOM : TEXT_ROOM);

  for (YutRow row = 0; row < YUT_N_ROWS; row++)
    if (row != YUT_ROW_TEXT && row != YUT_ROW_VARIANTS)
      height += measure_row (self, row, -1);

  return height;
}

static void
yut_panel_layout_measure (GtkLayoutManager *manager,
                          GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  const YutPanelLayout *self = YUT_PANEL_LAYOUT (manager);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? measure_least (self) : to_pixels (self, NARROWEST);
}

static void
share_height (const YutPanelLayout *self, int width, int height, int heights[YUT_N_ROWS])
{
  int left = height + get_gap (self);

  for (YutRow row = 0; row < YUT_N_ROWS; row++)
    heights[row] = measure_row (self, row, width);

  /* A lesson gives advice only once the move is made, and needs its footer to go on. */
  if (self->has_advice && self->is_lesson)
    heights[YUT_ROW_CARDS] = heights[YUT_ROW_TOKENS] = 0;
  else if (self->has_advice && self->is_narrow)
    heights[YUT_ROW_FOOTER] = 0;

  if (heights[YUT_ROW_MAT] > 0)
    {
      int spare = height - measure_least (self) - to_pixels (self, ROOM_BEFORE_MAT_GROWS);
      int natural;

      gtk_widget_measure (self->rows[YUT_ROW_MAT], GTK_ORIENTATION_VERTICAL, width, NULL, &natural,
                          NULL, NULL);
      heights[YUT_ROW_MAT] = MIN (heights[YUT_ROW_MAT] + MAX (spare, 0), natural + get_gap (self));
    }

  for (YutRow row = 0; row < YUT_N_ROWS; row++)
    left -= row != YUT_ROW_TEXT ? heights[row] : 0;
  for (YutRow row = YUT_ROW_FOOTER; row <= YUT_ROW_CARDS && left < 0; row++)
    {
      left += heights[row];
      heights[row] = 0;
    }

  if (left < heights[YUT_ROW_TEXT])
    {
      heights[YUT_ROW_VARIANTS] += heights[YUT_ROW_VARIANTS] > 0 ? MAX (left, 0) : 0;
      left = 0;
    }
  heights[YUT_ROW_TEXT] = left;
}

static void
yut_panel_layout_allocate (
    GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  YutPanelLayout *self = YUT_PANEL_LAYOUT (manager);
  int gap = get_gap (self);
  int heights[YUT_N_ROWS];
  int y = 0;

  share_height (self, width, height, heights);
  self->is_cramped = heights[YUT_ROW_MAT] > 0 && heights[YUT_ROW_MAT] < to_pixels (self, LOWEST_MAT)
                     && width >= to_pixels (self, ROOM_FOR_MAT_AND_TOKENS);
  if (self->is_cramped)
    share_height (self, width, height, heights);

  for (guint i = 0; i < YUT_N_ROWS; i++)
    {
      YutRow row = orders[self->is_narrow][self->is_lesson][i];
      GdkRectangle area = { 0, y, width, heights[row] - gap };

      if (row == YUT_ROW_MAT && has_small_mat (self) && !self->has_advice)
        continue;

      gtk_widget_set_child_visible (self->rows[row], heights[row] > 0);
      if (row == YUT_ROW_TOKENS && has_small_mat (self) && !self->has_advice
          && is_shown (self, YUT_ROW_MAT))
        {
          area.x = to_pixels (self, SMALL_MAT_WIDTH) + gap;
          area.width -= area.x;
          gtk_widget_set_child_visible (self->rows[YUT_ROW_MAT], TRUE);
          yut_widget_place (self->rows[YUT_ROW_MAT],
                            (GdkRectangle){ 0, y, area.x - gap, area.height });
        }
      if (heights[row] > 0)
        yut_widget_place (self->rows[row], area);
      y += heights[row];
    }
  self->is_cramped = FALSE;
}

static GtkSizeRequestMode
yut_panel_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
yut_panel_layout_class_init (YutPanelLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->get_request_mode = yut_panel_layout_get_request_mode;
  manager_class->measure = yut_panel_layout_measure;
  manager_class->allocate = yut_panel_layout_allocate;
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

  return GTK_LAYOUT_MANAGER (self);
}

void
yut_panel_layout_arrange (YutPanelLayout *self, gboolean is_narrow, gboolean is_lesson)
{
  self->is_narrow = is_narrow;
  self->is_lesson = is_lesson;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}

void
yut_panel_layout_set_has_advice (YutPanelLayout *self, gboolean has_advice)
{
  if (self->has_advice == has_advice)
    return;

  self->has_advice = has_advice;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}
