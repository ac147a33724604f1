#include "yut-move-selection.h"

struct _YutMoveSelection
{
  GObject parent_instance;

  YutRules rules;
  YutPosition position;
  GListStore *variants;
  YutMoveList list;
  guint selected;
  guint shown;
  /* The player chose the selected move, rather than finding it selected. */
  gboolean is_deliberate;
  gboolean is_reticent;
  gboolean has_chosen;
  gboolean is_pointing;
  guint n_changes;
};

G_DEFINE_FINAL_TYPE (YutMoveSelection, yut_move_selection, G_TYPE_OBJECT)

enum
{
  PROP_SHOWN = 1,
  PROP_VARIANTS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
are_variants (const YutMove *a, const YutMove *b)
{
  return a->result == b->result && a->group.place.point == b->group.place.point;
}

/* Counts the variants of @move, itself included; if @same_end, only those that end where it does.
 */
static guint
count_variants (const YutMoveSelection *self, const YutMove *move, gboolean same_end)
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
fit (const YutMoveSelection *self, guint index, YutPoint point)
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
find_move (const YutMoveSelection *self, YutPoint point, guint *found)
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
list_variants (YutMoveSelection *self)
{
  const YutMove *selected = &self->list.moves[self->selected];
  YutMoveVariant *first = yut_list_peek (self->variants, 0);
  g_autoptr (GPtrArray) items = NULL;
  YutMoveList variants = { 0 };
  guint indices[YUT_MAX_MOVES];

  if (first != NULL
      && are_variants (&self->list.moves[yut_move_variant_get_index (first)], selected))
    return;

  for (guint i = 0; i < self->list.length; i++)
    if (are_variants (&self->list.moves[i], selected))
      {
        indices[variants.length] = i;
        variants.moves[variants.length++] = self->list.moves[i];
      }

  items = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < variants.length && variants.length > 1; i++)
    {
      YutEvent event = yut_event_for_move (&self->position, &self->rules, variants.moves[i]);

      g_ptr_array_add (items, yut_move_variant_new (indices[i], &event, &variants, &self->rules));
    }
  g_list_store_splice (self->variants, 0, g_list_model_get_n_items (G_LIST_MODEL (self->variants)),
                       items->pdata, items->len);
}

static void
show_index (YutMoveSelection *self, guint index)
{
  YutMoveVariant *variant;

  self->shown = index;
  self->n_changes++;
  for (guint i = 0; (variant = yut_list_peek (self->variants, i)) != NULL; i++)
    yut_move_variant_set_chosen (variant, yut_move_variant_get_index (variant) == index);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN]);
}

static void
select_index (YutMoveSelection *self, guint index, gboolean is_deliberate)
{
  self->selected = index;
  self->is_deliberate = is_deliberate;
  self->has_chosen |= is_deliberate;
  list_variants (self);
  show_index (self, index);
}

static void
yut_move_selection_finalize (GObject *object)
{
  g_object_unref (YUT_MOVE_SELECTION (object)->variants);

  G_OBJECT_CLASS (yut_move_selection_parent_class)->finalize (object);
}

static void
yut_move_selection_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutMoveSelection *self = YUT_MOVE_SELECTION (object);

  switch (id)
    {
    case PROP_SHOWN:
      g_value_set_boxed (value, yut_move_selection_get_shown (self));
      break;
    case PROP_VARIANTS:
      g_value_set_object (value, self->variants);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_move_selection_class_init (YutMoveSelectionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_move_selection_finalize;
  object_class->get_property = yut_move_selection_get_property;

  properties[PROP_SHOWN] = g_param_spec_boxed ("shown", NULL, NULL, YUT_TYPE_MOVE, YUT_PARAM_READ);
  properties[PROP_VARIANTS] =
      g_param_spec_object ("variants", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_move_selection_init (YutMoveSelection *self)
{
  self->variants = g_list_store_new (YUT_TYPE_MOVE_VARIANT);
}

YutMoveSelection *
yut_move_selection_new (const YutRules *rules)
{
  YutMoveSelection *self = g_object_new (YUT_TYPE_MOVE_SELECTION, NULL);

  self->rules = *rules;

  return self;
}

void
yut_move_selection_offer (YutMoveSelection *self, const YutPosition *position)
{
  if (position == NULL && self->list.length == 0)
    return;

  self->list.length = 0;
  if (position != NULL)
    {
      self->position = *position;
      yut_position_list_moves (position, &self->rules, &self->list);
    }

  self->has_chosen = self->is_pointing = FALSE;
  self->n_changes = 0;
  g_list_store_remove_all (self->variants);
  select_index (self, 0, FALSE);
}

const YutMoveList *
yut_move_selection_get_moves (YutMoveSelection *self)
{
  return &self->list;
}

const YutMove *
yut_move_selection_get_selected (YutMoveSelection *self)
{
  return self->list.length > 0 ? &self->list.moves[self->selected] : NULL;
}

const YutMove *
yut_move_selection_get_shown (YutMoveSelection *self)
{
  return self->list.length > 0 ? &self->list.moves[self->shown] : NULL;
}

void
yut_move_selection_set_reticent (YutMoveSelection *self, gboolean is_reticent)
{
  self->is_reticent = is_reticent;
}

gboolean
yut_move_selection_is_blank (YutMoveSelection *self)
{
  return self->is_reticent && self->list.length > 1 && !self->has_chosen && !self->is_pointing;
}

gboolean
yut_move_selection_has_variants (YutMoveSelection *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->variants)) > 0;
}

gboolean
yut_move_selection_was_touched (YutMoveSelection *self)
{
  return self->n_changes > 1;
}

gboolean
yut_move_selection_preview (YutMoveSelection *self, YutEvent *event)
{
  if (self->list.length == 0 || yut_move_selection_is_blank (self))
    return FALSE;

  *event = yut_event_for_move (&self->position, &self->rules, self->list.moves[self->shown]);

  return TRUE;
}

void
yut_move_selection_step (YutMoveSelection *self, int direction)
{
  if (self->list.length > 0)
    select_index (self,
                  (self->shown + self->list.length
                   + (yut_move_selection_is_blank (self) ? MIN (direction, 0) : direction))
                      % self->list.length,
                  TRUE);
}

void
yut_move_selection_select (YutMoveSelection *self, YutMove move)
{
  for (guint i = 0; i < self->list.length; i++)
    if (yut_move_equal (self->list.moves[i], move))
      select_index (self, i, TRUE);
}

void
yut_move_selection_select_throw (YutMoveSelection *self, YutThrow result)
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
yut_move_selection_point_at (YutMoveSelection *self, YutPoint point)
{
  guint index = self->selected;
  gboolean is_pointing = find_move (self, point, &index);

  if (index != self->shown || is_pointing != self->is_pointing)
    {
      self->is_pointing = is_pointing;
      show_index (self, index);
    }
}

gboolean
yut_move_selection_press (YutMoveSelection *self, YutPoint point)
{
  guint index = self->selected;

  if (self->list.length == 0)
    return FALSE;

  if (find_move (self, point, &index))
    {
      const YutMove *move = &self->list.moves[index];

      if (index == self->shown && !yut_move_selection_is_blank (self)
          && count_variants (self, move, move->to.point == point) == 1)
        return TRUE;
      select_index (self, index, TRUE);
    }
  else
    select_index (self, index, FALSE);

  return FALSE;
}
