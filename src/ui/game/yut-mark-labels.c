#include "yut-mark-labels.h"

#include <glib/gi18n.h>

#include "yut-label-places.h"
#include "yut-move-words.h"
#include "yut-pieces.h"
#include "yut-throw-icon.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* Of the board's width. */
#define LEADER_WIDTH 0.005F
#define RING_GAP 0.014F

/* Room for a risk of capture, in ems. */
#define RISK_WIDTH 3.0F
#define RISK_HEIGHT 1.4F

static const GdkRGBA leader_ink = { 0.2F, 0.15F, 0.11F, 0.7F };

typedef struct
{
  GtkWidget *widget;
  /* NULL for a sequel, which is no button. */
  GtkWidget *icon;
  GtkLabel *text;
  YutPoint point;
} Label;

/* While a move is due labels are used again, so the one under the pointer stays the same widget. */
typedef struct
{
  Label labels[YUT_MAX_LABELS];
  guint length;
} Pool;

struct _YutMarkLabels
{
  GtkWidget parent_instance;

  Pool marks;
  Pool sequels;
  const YutBoardLayout *layout;
  guint32 important;
  /* Where a risk of capture may be written. */
  guint32 risky;
};

G_DEFINE_FINAL_TYPE (YutMarkLabels, yut_mark_labels, GTK_TYPE_WIDGET)

static Label
make_mark (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  Label label = {
    .widget = g_object_new (GTK_TYPE_BUTTON, "css-name", "mark", "child", box, "focusable", FALSE,
                            "focus-on-click", FALSE, NULL),
    .icon = yut_throw_icon_new (YUT_THROW_DO),
    .text = GTK_LABEL (gtk_label_new (NULL)),
  };

  gtk_box_append (GTK_BOX (box), label.icon);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label.text));
  gtk_widget_set_cursor_from_name (label.widget, "pointer");
  yut_button_preview_with (label.widget, "game.point-at-move", "game.point-away");

  return label;
}

static Label
make_sequel (void)
{
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "css-name", "sequel", "can-target", FALSE, NULL);

  return (Label){ .widget = text, .text = GTK_LABEL (text) };
}

static Label *
add (YutMarkLabels *self, Pool *pool, const char *text, YutPoint point)
{
  Label *label = &pool->labels[pool->length++];

  if (label->widget == NULL)
    {
      *label = pool == &self->marks ? make_mark () : make_sequel ();
      gtk_widget_set_parent (label->widget, GTK_WIDGET (self));
    }

  label->point = point;
  if (!g_str_equal (gtk_label_get_text (label->text), text))
    gtk_label_set_text (label->text, text);

  return label;
}

static void
put_spare_away (Pool *pool, gboolean keeps)
{
  for (guint i = 0; i < YUT_MAX_LABELS && pool->labels[i].widget != NULL; i++)
    if (keeps)
      gtk_widget_set_visible (pool->labels[i].widget, i < pool->length);
    else
      g_clear_pointer (&pool->labels[i].widget, gtk_widget_unparent);
}

/* Where two pieces reach one point with one throw, each label stands by its piece. */
static YutPoint
find_anchor (const YutMoveList *list, const YutMove *move)
{
  for (const YutMove *other = list->moves; other < list->moves + list->length; other++)
    if (other->result == move->result && other->to.point == move->to.point
        && other->group.place.point != move->group.place.point)
      return move->group.place.point;

  return move->to.point;
}

static void
add_mark (YutMarkLabels *self, YutGuide *guide, const YutMark *mark)
{
  YutGame *game = yut_guide_get_game (guide);
  const YutRules *rules = &yut_game_get_setup (game)->rules;
  const YutMoveList *list = yut_move_selection_get_moves (yut_game_get_selection (game));
  YutEvent event =
      yut_event_for_move (yut_game_get_position (game), rules, list->moves[mark->index]);
  gboolean tells = yut_guide_get_kind (guide) != YUT_GUIDE_TASK
                   && (event.outcome.captured > 0 || event.outcome.trapped > 0
                       || event.outcome.twinned || mark->n_moves == 1);
  g_autofree char *text =
      tells ? yut_move_words_mark (&event, rules) : g_strdup (yut_words_throw (event.result));
  const Label *label = add (self, &self->marks, text, find_anchor (list, &event.move));

  g_object_set (label->icon, "result", event.result, NULL);
  yut_widget_set_accessible_label (label->widget, text);
  yut_actionable_set_number (label->widget, "game.press-mark", mark->index);
  yut_side_style (label->widget, (int) yut_position_side (&event.before));
  yut_widget_set_style (label->widget, "trap", tells && event.outcome.trapped > 0);
  yut_widget_set_style (label->widget, "shown", mark->is_shown);
}

static void
add_sequels (YutMarkLabels *self, YutMoveSelection *selection)
{
  YutMoveList sequels;

  yut_move_selection_list_sequels (selection, &sequels);
  for (guint i = 0; i < MIN (sequels.length, YUT_MAX_LABELS); i++)
    {
      /* Translators: two throws that one piece takes in turn. */
      g_autofree char *text = g_strdup_printf (
          _ ("%1$s + %2$s"), yut_words_throw (yut_move_selection_get_shown (selection)->result),
          yut_words_throw (sequels.moves[i].result));

      add (self, &self->sequels, text, sequels.moves[i].to.point);
    }
}

static guint32
find_ends (const YutMoveList *list)
{
  guint32 points = 0;

  for (guint i = 0; i < list->length; i++)
    points |= YUT_AT (list->moves[i].to.point);

  return points;
}

/* It is the same for every mark, so that no label moves when another is pointed at. */
static guint32
find_important (const YutPosition *position, const YutMoveList *list)
{
  guint32 points = find_ends (list);

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    if (yut_position_side_at (position, point) != YUT_NO_SIDE)
      points |= YUT_AT (point);

  return points;
}

static void
place (const Pool *pool, YutLabelPlaces *places, int left, int top)
{
  for (const Label *label = pool->labels; label < pool->labels + pool->length; label++)
    {
      GtkRequisition size;
      graphene_rect_t box;

      gtk_widget_get_preferred_size (label->widget, NULL, &size);
      box = yut_label_places_find (places, GRAPHENE_SIZE_INIT (size.width, size.height),
                                   label->point);
      yut_widget_place (label->widget,
                        (GdkRectangle){ left + (int) box.origin.x, top + (int) box.origin.y,
                                        size.width, size.height });
    }
}

static void
yut_mark_labels_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const YutMarkLabels *self = YUT_MARK_LABELS (widget);
  int size = MIN (width, height);
  YutLabelPlaces places = { .layout = self->layout,
                            .size = (float) size,
                            .important = self->important };
  float em = (float) yut_widget_get_em (widget);

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    if (self->risky & YUT_AT (point))
      {
        graphene_point_t spot = yut_board_layout_on_rim (self->layout, point, places.size);

        yut_label_places_take (&places, &GRAPHENE_RECT_INIT (spot.x - RISK_WIDTH * em / 2,
                                                             spot.y - RISK_HEIGHT * em / 2,
                                                             RISK_WIDTH * em, RISK_HEIGHT * em));
      }

  place (&self->marks, &places, (width - size) / 2, (height - size) / 2);
  place (&self->sequels, &places, (width - size) / 2, (height - size) / 2);
}

/* A line from the label's nearer end to the rim of its point. */
static void
draw_leader (YutMarkLabels *self, GtkSnapshot *snapshot, const Label *label)
{
  float width = (float) gtk_widget_get_width (GTK_WIDGET (self));
  float height = (float) gtk_widget_get_height (GTK_WIDGET (self));
  float size = fminf (width, height);
  const graphene_point_t *centre = &self->layout->centres[label->point];
  graphene_point_t from = GRAPHENE_POINT_INIT ((width - size) / 2 + centre->x * size,
                                               (height - size) / 2 + centre->y * size);
  float rim = (self->layout->radii[label->point] + RING_GAP) * size;
  graphene_rect_t box;
  float x;
  float y;

  if (!gtk_widget_compute_bounds (label->widget, GTK_WIDGET (self), &box))
    return;

  graphene_rect_inset (&box, box.size.height / 2, box.size.height / 2);
  x = CLAMP (from.x, box.origin.x, box.origin.x + box.size.width) - from.x;
  y = box.origin.y - from.y;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &from);
  gtk_snapshot_rotate (snapshot, atan2f (y, x) * 180 / (float) G_PI);
  gtk_snapshot_append_color (snapshot, &leader_ink,
                             &GRAPHENE_RECT_INIT (rim, -LEADER_WIDTH * size / 2,
                                                  fmaxf (hypotf (x, y) - rim, 0),
                                                  LEADER_WIDTH * size));
  gtk_snapshot_restore (snapshot);
}

static void
yut_mark_labels_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutMarkLabels *self = YUT_MARK_LABELS (widget);

  for (guint i = 0; i < self->marks.length; i++)
    draw_leader (self, snapshot, &self->marks.labels[i]);
  GTK_WIDGET_CLASS (yut_mark_labels_parent_class)->snapshot (widget, snapshot);
}

/* Between the labels, the board under it takes the pointer. */
static gboolean
yut_mark_labels_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
yut_mark_labels_dispose (GObject *object)
{
  yut_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (yut_mark_labels_parent_class)->dispose (object);
}

static void
yut_mark_labels_class_init (YutMarkLabelsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_mark_labels_dispose;
  widget_class->size_allocate = yut_mark_labels_size_allocate;
  widget_class->snapshot = yut_mark_labels_snapshot;
  widget_class->contains = yut_mark_labels_contains;

  gtk_widget_class_set_css_name (widget_class, "marks");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
yut_mark_labels_init (YutMarkLabels *self)
{
}

void
yut_mark_labels_show (YutMarkLabels *self, YutGuide *guide)
{
  YutGame *game = yut_guide_get_game (guide);
  YutMoveSelection *selection = yut_game_get_selection (game);
  const YutRules *rules = &yut_game_get_setup (game)->rules;
  gboolean shows_risks = FALSE;
  YutMark marks[YUT_MAX_MOVES];
  guint n_marks = yut_move_selection_list_marks (selection, marks);

  self->layout = yut_board_layout_get (yut_game_get_setup (game)->shape);
  self->important =
      find_important (yut_game_get_position (game), yut_move_selection_get_moves (selection))
      | rules->traps | rules->twins;
  if (yut_guide_get_coach (guide) != NULL)
    g_object_get (yut_guide_get_coach (guide), "follows-risks", &shows_risks, NULL);
  self->risky = shows_risks ? find_ends (yut_move_selection_get_moves (selection)) : 0;
  self->marks.length = self->sequels.length = 0;
  for (guint i = 0; i < MIN (n_marks, YUT_MAX_LABELS); i++)
    add_mark (self, guide, &marks[i]);
  add_sequels (self, selection);

  put_spare_away (&self->marks, yut_move_selection_get_shown (selection) != NULL);
  put_spare_away (&self->sequels, yut_move_selection_get_shown (selection) != NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

int
yut_mark_labels_find_move (YutMarkLabels *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *button = picked != NULL ? gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) : NULL;

  return button != NULL ? (int) g_variant_get_uint32 (
             gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)))
                        : -1;
}
