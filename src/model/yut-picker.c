#include "yut-picker.h"

struct _YutPicker
{
  GObject parent_instance;

  YutMoveList list;
  guint selected;
  guint shown;
  /* The player chose the selected move, rather than finding it selected. */
  gboolean is_deliberate;
  gboolean is_reticent;
  gboolean has_chosen;
  gboolean is_pointing;
};

G_DEFINE_FINAL_TYPE (YutPicker, yut_picker, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
are_variants (const YutMove *a, const YutMove *b)
{
  return a->result == b->result && a->group.place.point == b->group.place.point;
}

/* Counts the variants of @move, itself included; if @same_end, only those that end where it does.
 */
static guint
count_variants (const YutPicker *self, const YutMove *move, gboolean same_end)
{
  guint count = 0;

  for (guint i = 0; i < self->list.length; i++)
    if (are_variants (&self->list.moves[i], move)
        && (!same_end || self->list.moves[i].to.point == move->to.point))
      count++;

  return count;
}

/* How well a press on @point fits a move. A point can start some moves and end others: the piece
 * there comes first, unless the player has just chosen a move that ends on it. */
static guint
fit (const YutPicker *self, guint index, YutPoint point)
{
  const YutMove *move = &self->list.moves[index];
  gboolean is_selected = index == self->selected;
  gboolean same_throw = move->result == self->list.moves[self->selected].result;

  if (point == YUT_HOME)
    return 0;
  if (move->to.point == point && is_selected && self->is_deliberate)
    return 7;
  if (move->group.place.point == point)
    return 4 + same_throw + is_selected;
  if (move->to.point == point && same_throw)
    return 1 + are_variants (move, &self->list.moves[self->selected]) + is_selected;

  return 0;
}

static gboolean
find_move (const YutPicker *self, YutPoint point, guint *found)
{
  guint best = 0;

  for (guint i = 0; i < self->list.length; i++)
    if (fit (self, i, point) > best)
      {
        best = fit (self, i, point);
        *found = i;
      }

  return best > 0;
}

static void
select_index (YutPicker *self, guint index, gboolean is_deliberate)
{
  self->selected = self->shown = index;
  self->is_deliberate = is_deliberate;
  self->has_chosen |= is_deliberate;
  g_signal_emit (self, changed_signal, 0);
}

static void
yut_picker_class_init (YutPickerClass *klass)
{
  changed_signal = g_signal_new ("changed", YUT_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
yut_picker_init (YutPicker *self)
{
}

YutPicker *
yut_picker_new (void)
{
  return g_object_new (YUT_TYPE_PICKER, NULL);
}

void
yut_picker_offer (YutPicker *self, const YutMoveList *list)
{
  self->list = *list;
  self->selected = self->shown = 0;
  self->is_deliberate = self->has_chosen = self->is_pointing = FALSE;
}

const YutMoveList *
yut_picker_get_moves (YutPicker *self)
{
  return &self->list;
}

const YutMove *
yut_picker_get_selected (YutPicker *self)
{
  return self->list.length > 0 ? &self->list.moves[self->selected] : NULL;
}

const YutMove *
yut_picker_get_shown (YutPicker *self)
{
  return self->list.length > 0 ? &self->list.moves[self->shown] : NULL;
}

void
yut_picker_set_reticent (YutPicker *self, gboolean is_reticent)
{
  self->is_reticent = is_reticent;
}

gboolean
yut_picker_is_blank (YutPicker *self)
{
  return self->is_reticent && self->list.length > 1 && !self->has_chosen && !self->is_pointing;
}

void
yut_picker_list_variants (YutPicker *self, YutMoveList *variants)
{
  variants->length = 0;
  for (guint i = 0; i < self->list.length; i++)
    if (are_variants (&self->list.moves[i], &self->list.moves[self->selected]))
      variants->moves[variants->length++] = self->list.moves[i];
}

void
yut_picker_step (YutPicker *self, int direction)
{
  if (self->list.length > 0)
    select_index (self,
                  (self->shown + self->list.length
                   + (yut_picker_is_blank (self) ? MIN (direction, 0) : direction))
                      % self->list.length,
                  TRUE);
}

void
yut_picker_select (YutPicker *self, YutMove move)
{
  for (guint i = 0; i < self->list.length; i++)
    if (yut_move_equal (self->list.moves[i], move))
      select_index (self, i, TRUE);
}

void
yut_picker_select_throw (YutPicker *self, YutThrow result)
{
  YutPoint piece = self->list.moves[self->selected].group.place.point;
  const YutMove *found = NULL;

  /* The same piece stays selected if it can use the throw. */
  for (const YutMove *move = self->list.moves; move < self->list.moves + self->list.length; move++)
    if (move->result == result
        && (found == NULL
            || (move->group.place.point == piece && found->group.place.point != piece)))
      found = move;

  if (found != NULL)
    select_index (self, found - self->list.moves, FALSE);
}

void
yut_picker_point_at (YutPicker *self, YutPoint point)
{
  guint index = self->selected;
  gboolean is_pointing = find_move (self, point, &index);

  if (index != self->shown || is_pointing != self->is_pointing)
    {
      self->shown = index;
      self->is_pointing = is_pointing;
      g_signal_emit (self, changed_signal, 0);
    }
}

gboolean
yut_picker_press (YutPicker *self, YutPoint point)
{
  guint index = self->selected;

  if (self->list.length == 0)
    return FALSE;

  if (find_move (self, point, &index))
    {
      const YutMove *move = &self->list.moves[index];

      if (index == self->shown && !yut_picker_is_blank (self)
          && count_variants (self, move, move->to.point == point) == 1)
        return TRUE;
      select_index (self, index, TRUE);
    }
  else
    select_index (self, index, FALSE);

  return FALSE;
}
