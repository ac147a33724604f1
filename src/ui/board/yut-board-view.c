#include "yut-board-view.h"

#include <glib/gi18n.h>

#include "yut-board-painter.h"
#include "yut-pace.h"
#include "yut-position-words.h"
#include "yut-threat-player.h"
#include "yut-values.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* What is left of its last hop, when a piece is dropped. */
#define LANDING 0.3
#define TARGET_RADIUS 0.054F
#define SMALLEST_SIZE 48

struct _YutBoardView
{
  GtkWidget parent_instance;

  YutSetup setup;
  const YutBoardLayout *layout;
  YutPosition position;
  YutMoveAnimator *animator;
  YutThreatPlayer *threat;
  /* The pieces that stood still when the marks were drawn. */
  YutPosition rest;
  YutMarks marks;
  gboolean names_points;
  YutPoint dragged;
  guint n_dragged;

  /* The marks change far less often than frames come. */
  gboolean marks_are_drawn;
  GskRenderNode *under;
  GskRenderNode *over;
  GskRenderNode *letters[YUT_N_POINTS + 1];
  graphene_rect_t square;

  GtkWidget *buttons[YUT_N_POINTS + 1];
  guint32 labelled_occupied;
  graphene_point_t pointer;
};

G_DEFINE_FINAL_TYPE (YutBoardView, yut_board_view, GTK_TYPE_WIDGET)

enum
{
  PROP_SETUP = 1,
  PROP_RULES,
  PROP_POSITION,
  PROP_NAMES_POINTS,
  PROP_INTERACTIVE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  POINT_PRESSED,
  POINT_HOVERED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

graphene_rect_t
yut_board_view_get_square (YutBoardView *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  int size = MIN (width, height);

  return GRAPHENE_RECT_INIT ((width - size) >> 1, (height - size) >> 1, size, size);
}

static YutPoint
point_of (YutBoardView *self, const GtkWidget *button)
{
  for (YutPoint point = 1; point <= YUT_N_POINTS && button != NULL; point++)
    if (self->buttons[point] == button)
      return point;

  return YUT_HOME;
}

static void
forget_marks (YutBoardView *self)
{
  self->marks_are_drawn = FALSE;
  g_clear_pointer (&self->under, gsk_render_node_unref);
  g_clear_pointer (&self->over, gsk_render_node_unref);
}

static void
forget_lettering (YutBoardView *self)
{
  forget_marks (self);
  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    g_clear_pointer (&self->letters[point], gsk_render_node_unref);
}

static void
draw_marks (YutBoardView *self, float size)
{
  YutMarksPainter painter = {
    .widget = GTK_WIDGET (self),
    .layout = self->layout,
    .marks = &self->marks,
    .size = size,
    .occupied = yut_position_find_occupied (&self->rest),
    .pictured = self->setup.rules.traps | self->setup.rules.twins | self->setup.card_spaces,
    .names_points = self->names_points,
    .letters = self->letters,
  };
  GtkSnapshot *under = gtk_snapshot_new ();
  GtkSnapshot *over = gtk_snapshot_new ();

  yut_marks_draw_under (&painter, under);
  yut_marks_draw_over (&painter, over);
  self->under = gtk_snapshot_free_to_node (under);
  self->over = gtk_snapshot_free_to_node (over);
  self->marks_are_drawn = TRUE;
}

/* Only those in @points, since each label is a message to the accessibility bus. */
static void
label_points (YutBoardView *self, guint32 points)
{
  for (YutPoint point = 1; point <= YUT_N_POINTS && self->buttons[point] != NULL; point++)
    if (points & YUT_AT (point))
      {
        g_autofree char *label = yut_position_words_point (&self->position, &self->setup, point);

        yut_widget_set_accessible_label (self->buttons[point], label);
      }

  self->labelled_occupied = yut_position_find_occupied (&self->position);
}

static void
clicked_cb (YutBoardView *self, GtkWidget *button)
{
  g_signal_emit (self, signals[POINT_PRESSED], 0, (guint) point_of (self, button));
}

static void
motion_cb (YutBoardView *self, double x, double y)
{
  graphene_point_t pointer = GRAPHENE_POINT_INIT (x, y);

  /* GTK repeats the last motion after a layout, which must not undo what the keyboard chose. */
  if (graphene_point_equal (&pointer, &self->pointer))
    return;

  self->pointer = pointer;
  g_signal_emit (self, signals[POINT_HOVERED], 0, (guint) yut_board_view_find_point (self, x, y));
}

static void
leave_cb (YutBoardView *self)
{
  g_signal_emit (self, signals[POINT_HOVERED], 0, (guint) YUT_NOWHERE);
}

static gboolean
visit_point (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  YutBoardView *self = YUT_BOARD_VIEW (widget);
  YutPoint point = point_of (self, gtk_widget_get_focus_child (widget));
  int direction;

  g_variant_get (arguments, "(i)", &direction);
  if (point == YUT_HOME)
    point = direction > 0 ? 1 : YUT_START_CORNER;
  else
    point = (point - 1 + YUT_N_POINTS + direction) % YUT_N_POINTS + 1;

  return self->buttons[point] != NULL && gtk_widget_grab_focus (self->buttons[point]);
}

static void
yut_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutBoardView *self = YUT_BOARD_VIEW (widget);
  graphene_rect_t square = yut_board_view_get_square (self);
  float size = square.size.width;
  const YutPosition *threat = yut_threat_player_get_position (self->threat);
  const YutMotion *motion = threat != NULL ? yut_threat_player_get_motion (self->threat)
                                           : yut_move_animator_get_motion (self->animator);
  YutPosition rest =
      motion != NULL ? yut_motion_get_rest (motion) : *(threat != NULL ? threat : &self->position);
  YutBoardPainter painter = {
    .pieces = { widget, yut_words_say_horses (&self->setup.rules), size * YUT_PIECE_WIDTH },
    .layout = self->layout,
    .rules = &self->setup.rules,
    .card_spaces = self->setup.card_spaces,
    .position = &rest,
    .marks = &self->marks,
    .size = size,
  };

  if (!yut_position_equal (&self->rest, &rest))
    forget_marks (self);
  self->rest = rest;
  if (!self->marks_are_drawn)
    draw_marks (self, size);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &square.origin);
  yut_board_painter_draw_board (&painter, snapshot);
  if (self->under != NULL)
    gtk_snapshot_append_node (snapshot, self->under);
  yut_board_painter_draw_pieces (&painter, snapshot, self->dragged, self->n_dragged);
  if (threat == NULL)
    yut_board_painter_draw_ghosts (&painter, snapshot, motion != NULL);
  if (self->over != NULL)
    gtk_snapshot_append_node (snapshot, self->over);
  if (motion != NULL)
    yut_motion_draw (motion, snapshot, &painter.pieces, self->layout, size);
  gtk_snapshot_restore (snapshot);

  GTK_WIDGET_CLASS (yut_board_view_parent_class)->snapshot (widget, snapshot);
}

static void
yut_board_view_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  *minimum = SMALLEST_SIZE;
  *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? MAX (for_size, SMALLEST_SIZE) : SMALLEST_SIZE;
}

static GtkSizeRequestMode
yut_board_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
yut_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  YutBoardView *self = YUT_BOARD_VIEW (widget);
  graphene_rect_t square = yut_board_view_get_square (self);
  float size = square.size.width;

  if (!graphene_rect_equal (&square, &self->square))
    forget_lettering (self);
  self->square = square;
  for (YutPoint point = 1; point <= YUT_N_POINTS && self->buttons[point] != NULL; point++)
    {
      const graphene_point_t *centre = &self->layout->centres[point];
      float radius = MAX (self->layout->radii[point] + 0.008F, TARGET_RADIUS);

      yut_widget_place (self->buttons[point],
                        (GdkRectangle){ (int) (square.origin.x + (centre->x - radius) * size),
                                        (int) (square.origin.y + (centre->y - radius) * size),
                                        (int) ceilf (2 * radius * size),
                                        (int) ceilf (2 * radius * size) });
    }
}

static gboolean
yut_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focusable (widget) && !gtk_widget_is_focus (widget)
         && gtk_widget_get_focus_child (widget) == NULL && gtk_widget_grab_focus (widget);
}

static void
add_buttons (YutBoardView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    {
      self->buttons[point] =
          g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "css-name", "point", NULL);
      g_signal_connect_swapped (self->buttons[point], "clicked", G_CALLBACK (clicked_cb), self);
      gtk_widget_set_parent (self->buttons[point], GTK_WIDGET (self));
    }

  label_points (self, G_MAXUINT32);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static void
use_rules (YutBoardView *self, const YutRules *rules)
{
  g_auto (YutSetup) setup = { 0 };

  yut_setup_init (&setup, rules, 2);
  yut_board_view_set_setup (self, &setup);
}

static void
yut_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutBoardView *self = YUT_BOARD_VIEW (object);

  switch (id)
    {
    case PROP_SETUP:
      yut_board_view_set_setup (self, g_value_get_boxed (value));
      break;
    case PROP_RULES:
      use_rules (self, g_value_get_boxed (value));
      break;
    case PROP_POSITION:
      yut_board_view_set_position (self, g_value_get_boxed (value));
      break;
    case PROP_NAMES_POINTS:
      self->names_points = g_value_get_boolean (value);
      forget_lettering (self);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      break;
    case PROP_INTERACTIVE:
      if (g_value_get_boolean (value))
        add_buttons (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_board_view_dispose (GObject *object)
{
  YutBoardView *self = YUT_BOARD_VIEW (object);

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    g_clear_pointer (&self->buttons[point], gtk_widget_unparent);
  g_clear_object (&self->animator);
  g_clear_pointer (&self->threat, yut_threat_player_free);
  forget_lettering (self);
  yut_setup_clear (&self->setup);

  G_OBJECT_CLASS (yut_board_view_parent_class)->dispose (object);
}

static void
yut_board_view_class_init (YutBoardViewClass *klass)
{
  static const guint arrows[] = { GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Up, GDK_KEY_Down };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_board_view_set_property;
  object_class->dispose = yut_board_view_dispose;
  widget_class->get_request_mode = yut_board_view_get_request_mode;
  widget_class->snapshot = yut_board_view_snapshot;
  widget_class->measure = yut_board_view_measure;
  widget_class->size_allocate = yut_board_view_size_allocate;
  widget_class->focus = yut_board_view_focus;

  properties[PROP_SETUP] =
      g_param_spec_boxed ("setup", NULL, NULL, YUT_TYPE_SETUP, YUT_PARAM_WRITE);
  properties[PROP_RULES] =
      g_param_spec_boxed ("rules", NULL, NULL, YUT_TYPE_RULES, YUT_PARAM_WRITE);
  properties[PROP_POSITION] =
      g_param_spec_boxed ("position", NULL, NULL, YUT_TYPE_POSITION, YUT_PARAM_WRITE);
  properties[PROP_NAMES_POINTS] =
      g_param_spec_boolean ("names-points", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  properties[PROP_INTERACTIVE] = g_param_spec_boolean ("interactive", NULL, NULL, FALSE,
                                                       YUT_PARAM_WRITE | G_PARAM_CONSTRUCT_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[POINT_PRESSED] = g_signal_new ("point-pressed", YUT_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[POINT_HOVERED] = g_signal_new ("point-hovered", YUT_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  /* With Shift they work even where a game has taken the plain arrows. */
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    {
      gtk_widget_class_add_binding (widget_class, arrows[i], 0, visit_point, "(i)",
                                    i % 2 == 0 ? -1 : 1);
      gtk_widget_class_add_binding (widget_class, arrows[i], GDK_SHIFT_MASK, visit_point, "(i)",
                                    i % 2 == 0 ? -1 : 1);
    }

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
yut_board_view_init (YutBoardView *self)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);

  self->animator = yut_move_animator_new (GTK_WIDGET (self));
  self->threat = yut_threat_player_new (GTK_WIDGET (self));
  use_rules (self, &rules);
  yut_widget_set_accessible_label (GTK_WIDGET (self), _ ("Board"));
}

void
yut_board_view_set_setup (YutBoardView *self, const YutSetup *setup)
{
  yut_threat_player_stop (self->threat);
  yut_setup_clear (&self->setup);
  yut_setup_init_copy (&self->setup, setup);
  self->layout = yut_board_layout_get (setup->shape);
  if (self->position.n_sides != setup->n_sides)
    self->position = yut_setup_start_position (setup);

  yut_widget_set_style (GTK_WIDGET (self), "round", self->layout->is_round);
  forget_lettering (self);
  label_points (self, G_MAXUINT32);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
yut_board_view_set_position (YutBoardView *self, const YutPosition *position)
{
  if (!yut_position_equal (&self->position, position))
    yut_threat_player_stop (self->threat);
  self->position = *position;
  label_points (self, self->labelled_occupied | yut_position_find_occupied (position));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
yut_board_view_set_marks (YutBoardView *self, const YutMarks *marks)
{
  self->marks = marks != NULL ? *marks : (YutMarks){ 0 };
  forget_marks (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

YutMoveAnimator *
yut_board_view_get_animator (YutBoardView *self)
{
  return self->animator;
}

YutPoint
yut_board_view_find_point (YutBoardView *self, double x, double y)
{
  graphene_rect_t square = yut_board_view_get_square (self);
  graphene_point_t place = GRAPHENE_POINT_INIT ((x - square.origin.x) / square.size.width,
                                                (y - square.origin.y) / square.size.width);
  YutPoint point = point_of (self, gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT));

  return point != YUT_HOME
                 || graphene_point_distance (&place, &self->layout->centres[YUT_HOME], NULL, NULL)
                        < TARGET_RADIUS
             ? point
             : YUT_NOWHERE;
}

void
yut_board_view_set_dragged (YutBoardView *self, YutPoint point, guint count)
{
  self->dragged = point;
  self->n_dragged = count;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static YutBerth
find_berth (YutBoardView *self, YutSideCards *cards, guint side, YutPoint place, guint index)
{
  graphene_rect_t square = yut_board_view_get_square (self);
  graphene_rect_t slot;
  graphene_point_t centre;

  if (square.size.width == 0
      || !yut_side_card_find_slot (yut_side_cards_get_card (cards, side), place, index,
                                   GTK_WIDGET (self), &slot))
    return (YutBerth){ 0 };

  graphene_rect_get_center (&slot, &centre);

  return (YutBerth){ GRAPHENE_POINT_INIT ((centre.x - square.origin.x) / square.size.width,
                                          (centre.y - square.origin.y) / square.size.width),
                     slot.size.width / square.size.width };
}

void
yut_board_view_play_move (YutBoardView *self,
                          const YutEvent *event,
                          YutSideCards *cards,
                          gboolean has_arrived)
{
  YutMotion motion = { .event = *event,
                       .route = yut_route_for_move (event->move, &self->setup.rules) };
  const YutSide *sides = event->before.sides;
  guint side = yut_position_side (&event->before);
  guint victim = event->outcome.victim;
  guint waiting = sides[side].yard;
  double end;

  yut_threat_player_stop (self->threat);
  if (event->move.group.place.point == YUT_YARD)
    motion.origin = find_berth (self, cards, side, YUT_YARD, --waiting);
  if (event->outcome.twinned)
    motion.twin = find_berth (self, cards, side, YUT_YARD, --waiting);
  yut_side_card_set_leaving (yut_side_cards_get_card (cards, side), sides[side].yard - waiting);

  if (event->outcome.trapped > 0)
    motion.goal = find_berth (self, cards, side, YUT_YARD, waiting);
  else if (event->outcome.captured > 0)
    motion.goal = find_berth (self, cards, victim, YUT_YARD, sides[victim].yard);
  else if (event->outcome.got_home)
    motion.goal = find_berth (self, cards, side, YUT_HOME, sides[side].home);

  motion.progress = has_arrived ? motion.route.length - LANDING : yut_motion_get_start (&motion);
  end = yut_motion_get_length (&motion);
  yut_move_animator_play (self->animator, &motion, end, yut_pace_hops (end - motion.progress));
}

void
yut_board_view_show_threat (YutBoardView *self, const YutComparison *comparison)
{
  yut_threat_player_play (self->threat, comparison);
}
