#include "yut-turn-view.h"

#include "yut-coach-words.h"
#include "yut-pieces.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define LINE_EMS 1.7
#define NAME_EMS 3.9F
#define GAP_EMS 0.45F

/* Of a line's height. */
#define PICTURE_SIZE 0.92F
#define PIECE_SIZE 0.8F

#define CURSOR_ALPHA 0.14F

struct _YutTurnView
{
  GtkWidget parent_instance;

  YutTurn *turn;
  YutReview *review;
};

G_DEFINE_FINAL_TYPE (YutTurnView, yut_turn_view, GTK_TYPE_WIDGET)

enum
{
  PROP_TURN = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  GdkRGBA ink;
  float em;
  float width;
  float height;
} Pen;

static int
get_line_height (YutTurnView *self)
{
  return (int) ceil (LINE_EMS * yut_widget_get_em (GTK_WIDGET (self)));
}

/* Returns where the text ends. */
static float
write_text (const Pen *pen, const char *text, gboolean is_bold, float x)
{
  g_autoptr (PangoLayout) layout =
      yut_widget_lay_out_line (pen->widget, text, pen->width - x, is_bold);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_save (pen->snapshot);
  gtk_snapshot_translate (
      pen->snapshot,
      &GRAPHENE_POINT_INIT (roundf (x), roundf ((pen->height - (float) height) / 2)));
  gtk_snapshot_append_layout (pen->snapshot, layout, &pen->ink);
  gtk_snapshot_restore (pen->snapshot);

  return x + (float) width + GAP_EMS * pen->em;
}

static void
draw_heading (YutTurnView *self, const Pen *pen)
{
  const YutSetup *setup = yut_turn_get_setup (self->turn);
  guint player = yut_turn_get_player (self->turn);
  g_autofree char *name = yut_words_player (setup, player);
  YutPiecePainter painter = { pen->widget, yut_words_say_horses (&setup->rules),
                              yut_art_round_size (PIECE_SIZE * pen->height) };

  yut_pieces_draw (&painter, pen->snapshot, yut_setup_side_of (setup, player), 1,
                   GRAPHENE_POINT_INIT (pen->height / 2, pen->height / 2),
                   PIECE_SIZE * pen->height / painter.width);
  write_text (pen, name, TRUE, pen->height + GAP_EMS * pen->em);
}

static void
draw_line (YutTurnView *self, const Pen *pen, guint index)
{
  const YutTurnLine *line = yut_turn_get_line (self->turn, index);
  const YutFinding *finding = self->review != NULL && line->fate == YUT_FATE_MOVED
                                  ? yut_review_get_finding (self->review, line->place)
                                  : NULL;
  g_autofree char *text = yut_turn_dup_line_text (self->turn, index);
  float size = roundf (PICTURE_SIZE * pen->height);
  float x = pen->height + GAP_EMS * pen->em;
  GdkRGBA cursor = pen->ink;
  float end;

  cursor.alpha = CURSOR_ALPHA;

  if (self->review != NULL && yut_review_get_cursor (self->review) == line->place)
    yut_snapshot_append_pill (pen->snapshot, &GRAPHENE_RECT_INIT (0, 0, pen->width, pen->height),
                              &cursor);

  yut_throw_draw (
      pen->widget, pen->snapshot, line->result,
      GRAPHENE_POINT_INIT (roundf ((pen->height - size) / 2), roundf ((pen->height - size) / 2)),
      size);
  end = write_text (pen, yut_words_throw (line->result), FALSE, x);
  end = write_text (pen, text, line->fate == YUT_FATE_MOVED && line->event.outcome.captured > 0,
                    fmaxf (end, x + NAME_EMS * pen->em));
  if (finding != NULL && finding->grade != YUT_GRADE_GOOD)
    write_text (pen, yut_coach_words_grade (finding->grade), TRUE, end);
}

static void
pressed_cb (YutTurnView *self, int n_presses, double x, double y)
{
  int line = (int) y / get_line_height (self) - 1;

  if (self->turn != NULL && line >= 0 && (guint) line < yut_turn_count_lines (self->turn))
    yut_review_go_to (self->review, (int) yut_turn_get_line (self->turn, line)->place);
}

static void
yut_turn_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutTurnView *self = YUT_TURN_VIEW (widget);
  Pen pen = {
    .widget = widget,
    .snapshot = snapshot,
    .em = (float) yut_widget_get_em (widget),
    .width = (float) gtk_widget_get_width (widget),
    .height = (float) get_line_height (self),
  };

  if (self->turn == NULL)
    return;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &pen.ink);
  gtk_snapshot_save (snapshot);
  draw_heading (self, &pen);
  for (guint i = 0; i < yut_turn_count_lines (self->turn); i++)
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, pen.height));
      draw_line (self, &pen, i);
    }
  gtk_snapshot_restore (snapshot);
}

static void
yut_turn_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  YutTurnView *self = YUT_TURN_VIEW (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL && self->turn != NULL)
    *minimum = *natural = (1 + (int) yut_turn_count_lines (self->turn)) * get_line_height (self);
}

static void
yut_turn_view_dispose (GObject *object)
{
  YutTurnView *self = YUT_TURN_VIEW (object);

  g_clear_object (&self->turn);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (yut_turn_view_parent_class)->dispose (object);
}

static void
yut_turn_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutTurnView *self = YUT_TURN_VIEW (object);

  switch (id)
    {
    case PROP_TURN:
      g_set_object (&self->turn, g_value_get_object (value));
      gtk_widget_queue_resize (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_turn_view_class_init (YutTurnViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_turn_view_dispose;
  object_class->set_property = yut_turn_view_set_property;
  widget_class->measure = yut_turn_view_measure;
  widget_class->snapshot = yut_turn_view_snapshot;

  properties[PROP_TURN] = g_param_spec_object ("turn", NULL, NULL, YUT_TYPE_TURN, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "turn");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
yut_turn_view_init (YutTurnView *self)
{
}

void
yut_turn_view_set_review (YutTurnView *self, YutReview *review)
{
  if (self->review == review)
    return;

  if (self->review != NULL)
    g_signal_handlers_disconnect_by_data (self->review, self);
  else
    {
      GtkGesture *click = gtk_gesture_click_new ();

      g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
      gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
    }

  g_set_object (&self->review, review);
  g_signal_connect_object (review, "notify::cursor", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}
