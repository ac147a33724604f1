#include "yut-move-numbers.h"

#include "yut-bindings.h"
#include "yut-move-card-view.h"
#include "yut-number-places.h"
#include "yut-widgets.h"

/* Past this many, they are smaller. */
#define MOST_LARGE 9
/* A number further than this from its ring is tied to it by a line. */
#define FAR 0.125F

struct _YutMoveNumbers
{
  GtkWidget parent_instance;

  YutGame *game;
  GSignalGroup *selection;
  GtkWidget *numbers[YUT_MAX_MOVES];
  YutPoint ends[YUT_MAX_MOVES];
  graphene_rect_t places[YUT_MAX_MOVES];
  guint count;
  /* The size, in the unit square, that the places were found for. */
  float size;
};

G_DEFINE_FINAL_TYPE (YutMoveNumbers, yut_move_numbers, GTK_TYPE_WIDGET)

static const YutBoardLayout *
get_layout (YutMoveNumbers *self)
{
  return yut_board_layout_get (yut_game_get_setup (self->game)->shape);
}

static graphene_rect_t
get_square (GtkWidget *widget)
{
  int size = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  return GRAPHENE_RECT_INIT ((gtk_widget_get_width (widget) - size) >> 1,
                             (gtk_widget_get_height (widget) - size) >> 1, size, size);
}

static GtkWidget *
make_number (YutMoveCard *card, guint index)
{
  g_autofree char *text = g_strdup_printf ("%u", index + 1);
  GtkWidget *number =
      g_object_new (GTK_TYPE_BUTTON, "css-name", "number", "label", text, "focusable", FALSE, NULL);

  g_object_set_data_full (G_OBJECT (number), "yut-card", g_object_ref (card), g_object_unref);
  yut_button_play_card (number, card);

  return number;
}

static void
follow_selection (YutMoveNumbers *self)
{
  YutMoveSelection *selection = self->game != NULL ? yut_game_get_selection (self->game) : NULL;
  guint count = selection != NULL ? yut_move_selection_get_moves (selection)->length : 0;

  if (count == self->count
      && (count == 0
          || g_object_get_data (G_OBJECT (self->numbers[0]), "yut-card")
                 == yut_move_selection_get_card (selection, 0)))
    return;

  yut_widget_remove_children (GTK_WIDGET (self));
  yut_widget_set_style (GTK_WIDGET (self), "crowded", count > MOST_LARGE);
  for (guint i = 0; i < count; i++)
    {
      self->ends[i] = yut_move_selection_get_moves (selection)->moves[i].to.point;
      self->numbers[i] = make_number (yut_move_selection_get_card (selection, i), i);
      gtk_widget_set_parent (self->numbers[i], GTK_WIDGET (self));
    }
  self->count = count;
  self->size = 0;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
yut_move_numbers_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  YutMoveNumbers *self = YUT_MOVE_NUMBERS (widget);
  graphene_rect_t square = get_square (widget);
  float side = square.size.width;
  int wide;
  int high;
  int size;

  if (self->count == 0 || side == 0)
    return;

  gtk_widget_measure (self->numbers[self->count - 1], GTK_ORIENTATION_HORIZONTAL, -1, &wide, NULL,
                      NULL, NULL);
  gtk_widget_measure (self->numbers[self->count - 1], GTK_ORIENTATION_VERTICAL, -1, &high, NULL,
                      NULL, NULL);
  size = MAX (wide, high);
  if (self->size != (float) size / side)
    {
      self->size = (float) size / side;
      yut_numbers_place (get_layout (self), self->ends, self->count,
                         yut_position_find_occupied (yut_game_get_position (self->game)),
                         self->size, self->places);
    }

  for (guint i = 0; i < self->count; i++)
    yut_widget_place (
        self->numbers[i],
        (GdkRectangle){ (int) roundf (square.origin.x + self->places[i].origin.x * side),
                        (int) roundf (square.origin.y + self->places[i].origin.y * side), size,
                        size });
}

static void
yut_move_numbers_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA ink = { 0.2F, 0.15F, 0.11F, 0.8F };
  YutMoveNumbers *self = YUT_MOVE_NUMBERS (widget);
  graphene_rect_t square = get_square (widget);
  float side = square.size.width;

  for (guint i = 0; i < self->count; i++)
    {
      const graphene_point_t *ring = &get_layout (self)->centres[self->ends[i]];
      graphene_point_t centre;
      float length;

      graphene_rect_get_center (&self->places[i], &centre);
      length = graphene_point_distance (&centre, ring, NULL, NULL);
      if (length < FAR)
        continue;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (square.origin.x + centre.x * side,
                                                              square.origin.y + centre.y * side));
      gtk_snapshot_rotate (snapshot,
                           (float) (atan2f (ring->y - centre.y, ring->x - centre.x) * 180 / G_PI));
      gtk_snapshot_append_color (
          snapshot, &ink,
          &GRAPHENE_RECT_INIT (0, -side / 400, (length - FAR / 2.4F) * side, side / 200));
      gtk_snapshot_restore (snapshot);
    }

  GTK_WIDGET_CLASS (yut_move_numbers_parent_class)->snapshot (widget, snapshot);
}

/* Between the numbers, presses go through to the board. */
static gboolean
yut_move_numbers_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
yut_move_numbers_dispose (GObject *object)
{
  YutMoveNumbers *self = YUT_MOVE_NUMBERS (object);

  g_clear_object (&self->selection);
  g_clear_object (&self->game);
  yut_widget_remove_children (GTK_WIDGET (self));
  self->count = 0;

  G_OBJECT_CLASS (yut_move_numbers_parent_class)->dispose (object);
}

static void
yut_move_numbers_class_init (YutMoveNumbersClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_move_numbers_dispose;
  widget_class->size_allocate = yut_move_numbers_size_allocate;
  widget_class->snapshot = yut_move_numbers_snapshot;

  widget_class->contains = yut_move_numbers_contains;
  gtk_widget_class_set_css_name (widget_class, "numbers");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
yut_move_numbers_init (YutMoveNumbers *self)
{
  self->selection = g_signal_group_new (YUT_TYPE_MOVE_SELECTION);
  g_signal_group_connect_swapped (self->selection, "changed", G_CALLBACK (follow_selection), self);
}

void
yut_move_numbers_set_game (YutMoveNumbers *self, YutGame *game)
{
  g_set_object (&self->game, game);
  g_signal_group_set_target (self->selection, game != NULL ? yut_game_get_selection (game) : NULL);
  follow_selection (self);
}

int
yut_move_numbers_find (YutMoveNumbers *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  for (guint i = 0; i < self->count && picked != NULL; i++)
    if (picked == self->numbers[i] || gtk_widget_is_ancestor (picked, self->numbers[i]))
      return (int) i;

  return -1;
}
