#include "yut-move-selection.h"

#include "yut-move-filter.h"

#define NO_MOVES YUT_MOVES_FROM (YUT_NOWHERE)

/* What the player has taken in hand. Until there is something, the selection follows the pointer.
 */
typedef struct
{
  gboolean is_held;
  YutPoint piece;
  /* A point that was pressed, whose arrivals stay marked. */
  YutPoint end;
  int result;
} Hand;

#define EMPTY_HAND ((Hand){ FALSE, YUT_NOWHERE, YUT_NOWHERE, YUT_ANY })

struct _YutMoveSelection
{
  GObject parent_instance;

  YutRules rules;
  YutPosition position;
  GListStore *variants;
  YutMoveList list;
  guint selected;
  guint shown;
  Hand hand;
  /* What a press at the pointer could mean. */
  YutMoveFilter pointed;
  gboolean is_reticent;
  gboolean has_chosen;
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

static guint
count_moves (const YutMoveSelection *self, YutMoveFilter filter)
{
  return yut_move_filter_count (filter, &self->list);
}

static YutMoveFilter
variants_of (const YutMove *move)
{
  return YUT_MOVES_WITH (move->result, move->group.place.point, YUT_ANY);
}

static YutMoveFilter
mark_of (const YutMove *move)
{
  return YUT_MOVES_WITH (move->result, move->group.place.point, move->to.point);
}

/* The marks of a piece in hand win over what lies under them, and so does a throw in hand. */
static YutMoveFilter
read_point (const YutMoveSelection *self, YutPoint point)
{
  YutMoveFilter of_piece = YUT_MOVES_WITH (YUT_ANY, self->hand.piece, point);
  YutMoveFilter of_throw = YUT_MOVES_AT (self->hand.result, point);

  if (count_moves (self, of_piece) > 0)
    return of_piece;

  return count_moves (self, of_throw) > 0 ? of_throw : YUT_MOVES_AT (YUT_ANY, point);
}

static YutMoveFilter
read_throw (const YutMoveSelection *self, YutThrow result)
{
  YutMoveFilter of_piece = YUT_MOVES_WITH (result, self->hand.piece, YUT_ANY);

  return count_moves (self, of_piece) > 0 ? of_piece : YUT_MOVES_WITH (result, YUT_ANY, YUT_ANY);
}

/* The match to show. A piece comes before a move that lands on it; the selected piece stays. */
static guint
choose (const YutMoveSelection *self, YutMoveFilter filter)
{
  YutMoveFilter narrower = filter;

  if (filter.from == YUT_ANY)
    narrower.from = filter.either != YUT_ANY ? filter.either
                                             : self->list.moves[self->selected].group.place.point;

  return yut_move_filter_find (count_moves (self, narrower) > 0 ? narrower : filter, &self->list,
                               self->selected);
}

static gboolean
is_pointing_at_throw (const YutMoveSelection *self)
{
  return self->pointed.from == YUT_ANY && self->pointed.either == YUT_ANY;
}

/* Whether @move is marked wherever the pointer is. */
static gboolean
stays_marked (const YutMoveSelection *self, const YutMove *move)
{
  if (is_pointing_at_throw (self)
      || (self->is_reticent && !self->has_chosen && self->list.length > 1))
    return FALSE;
  if (self->hand.result != YUT_ANY)
    return (int) move->result == self->hand.result;
  if (move->to.point == self->hand.end
      || move->group.place.point == self->list.moves[self->selected].group.place.point)
    return TRUE;

  return self->hand.piece == YUT_NOWHERE && !self->is_reticent
         && yut_event_for_move (&self->position, &self->rules, *move).outcome.captured > 0;
}

static void
list_variants (YutMoveSelection *self)
{
  YutMoveFilter filter = variants_of (&self->list.moves[self->selected]);
  YutMoveVariant *first = yut_list_peek (self->variants, 0);
  g_autoptr (GPtrArray) items = NULL;
  YutMoveList variants = { 0 };
  guint indices[YUT_MAX_MOVES];

  if (first != NULL
      && yut_move_filter_matches (filter, &self->list.moves[yut_move_variant_get_index (first)]))
    return;

  for (guint i = 0; i < self->list.length; i++)
    if (yut_move_filter_matches (filter, &self->list.moves[i]))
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
select_index (YutMoveSelection *self, guint index, Hand hand)
{
  self->selected = index;
  self->hand = hand;
  self->has_chosen |= hand.is_held;
  self->pointed = NO_MOVES;
  list_variants (self);
  show_index (self, index);
}

static void
pick_up (YutMoveSelection *self, guint index, YutPoint end)
{
  select_index (self, index,
                (Hand){ TRUE, self->list.moves[index].group.place.point, end, YUT_ANY });
}

static void
point_at (YutMoveSelection *self, YutMoveFilter filter, guint index)
{
  if (count_moves (self, filter) == 0)
    {
      filter = NO_MOVES;
      index = self->selected;
    }
  if (index == self->shown && memcmp (&filter, &self->pointed, sizeof filter) == 0)
    return;

  self->pointed = filter;

  /* A piece's marks stay when the pointer leaves it, so that their labels can be reached. */
  if (!self->hand.is_held && filter.either == self->list.moves[index].group.place.point)
    {
      self->selected = index;
      self->has_chosen = TRUE;
      list_variants (self);
    }
  show_index (self, index);
}

/* For a press on a mark that could be seen. */
static YutPress
take_mark (YutMoveSelection *self, YutMoveFilter filter)
{
  if (count_moves (self, filter) == 0)
    return YUT_PRESS_REFUSED;

  pick_up (self, choose (self, filter), YUT_NOWHERE);

  return count_moves (self, filter) == 1 ? YUT_PRESS_CONFIRMS : YUT_PRESS_OFFERS;
}

static void
yut_move_selection_finalize (GObject *object)
{
  YutMoveSelection *self = YUT_MOVE_SELECTION (object);

  g_object_unref (self->variants);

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
  self->hand = EMPTY_HAND;
  self->pointed = NO_MOVES;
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

  self->has_chosen = FALSE;
  self->n_changes = 0;
  self->selected = self->shown = 0;
  g_list_store_remove_all (self->variants);
  select_index (self, 0, EMPTY_HAND);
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

YutPoint
yut_move_selection_get_picked (YutMoveSelection *self)
{
  return self->hand.piece;
}

guint
yut_move_selection_list_marks (YutMoveSelection *self, YutMark marks[YUT_MAX_MOVES])
{
  guint length = 0;

  for (int stays = TRUE; stays >= FALSE; stays--)
    for (guint i = 0; i < self->list.length; i++)
      {
        const YutMove *move = &self->list.moves[i];
        YutMoveFilter mark = mark_of (move);

        if (yut_move_filter_find (mark, &self->list, G_MAXUINT) == i
            && stays_marked (self, move) == stays
            && (stays || yut_move_filter_matches (self->pointed, move)))
          marks[length++] =
              (YutMark){ i, count_moves (self, mark),
                         yut_move_filter_matches (mark, &self->list.moves[self->shown]) };
      }

  return length;
}

void
yut_move_selection_list_sequels (YutMoveSelection *self, YutMoveList *sequels)
{
  YutMoveList next;
  YutEvent event;

  sequels->length = 0;
  if (!yut_move_selection_preview (self, &event) || event.after.seat != event.before.seat
      || event.outcome.got_home)
    return;
  if (self->pointed.to == YUT_ANY && self->pointed.either != event.move.to.point
      && (!self->hand.is_held || self->hand.result != YUT_ANY))
    return;

  /* A throw that the move earns takes none of the held ones away. */
  event.after.owed = 0;
  yut_position_list_moves (&event.after, &self->rules, &next);
  for (const YutMove *move = next.moves; move < next.moves + next.length; move++)
    if (move->group.place.point == event.move.to.point
        && yut_move_filter_count (mark_of (move), sequels) == 0)
      sequels->moves[sequels->length++] = *move;
}

void
yut_move_selection_set_reticent (YutMoveSelection *self, gboolean is_reticent)
{
  self->is_reticent = is_reticent;
}

gboolean
yut_move_selection_is_blank (YutMoveSelection *self)
{
  return self->is_reticent && self->list.length > 1 && !self->has_chosen
         && count_moves (self, self->pointed) == 0;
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
  int steps = yut_move_selection_is_blank (self) ? MIN (direction, 0) : direction;

  if (self->list.length > 0)
    yut_move_selection_select (
        self, self->list.moves[(self->shown + self->list.length + steps) % self->list.length]);
}

void
yut_move_selection_select (YutMoveSelection *self, YutMove move)
{
  for (guint i = 0; i < self->list.length; i++)
    if (yut_move_equal (self->list.moves[i], move))
      select_index (self, i, (Hand){ TRUE, YUT_NOWHERE, YUT_NOWHERE, YUT_ANY });
}

void
yut_move_selection_point_at (YutMoveSelection *self, YutPoint point)
{
  YutMoveFilter filter = read_point (self, point);

  point_at (self, filter, choose (self, filter));
}

void
yut_move_selection_point_at_move (YutMoveSelection *self, guint index)
{
  if (index < self->list.length)
    point_at (self, mark_of (&self->list.moves[index]), index);
}

void
yut_move_selection_point_at_throw (YutMoveSelection *self, YutThrow result)
{
  YutMoveFilter filter = read_throw (self, result);

  point_at (self, filter, choose (self, filter));
}

YutPress
yut_move_selection_press (YutMoveSelection *self, YutPoint point)
{
  YutMoveFilter filter = read_point (self, point);
  guint index = choose (self, filter);
  const YutMove *move;
  gboolean is_seen;

  if (index == self->list.length)
    {
      if (point != YUT_NOWHERE)
        return YUT_PRESS_REFUSED;
      select_index (self, self->selected, EMPTY_HAND);
      return YUT_PRESS_OFFERS;
    }

  move = &self->list.moves[index];
  is_seen = (index == self->shown && !yut_move_selection_is_blank (self))
            || (move->to.point == point && stays_marked (self, move));
  if (is_seen && count_moves (self, filter) == 1)
    return take_mark (self, filter);

  if (move->group.place.point == point || count_moves (self, filter) == 1 || filter.from != YUT_ANY)
    pick_up (self, index, filter.from == YUT_ANY ? point : YUT_NOWHERE);
  else
    select_index (self, index, (Hand){ TRUE, YUT_NOWHERE, point, YUT_ANY });

  return YUT_PRESS_OFFERS;
}

YutPress
yut_move_selection_press_mark (YutMoveSelection *self, guint index)
{
  return take_mark (self,
                    index < self->list.length ? mark_of (&self->list.moves[index]) : NO_MOVES);
}

YutPress
yut_move_selection_press_throw (YutMoveSelection *self, YutThrow result)
{
  YutMoveFilter filter = read_throw (self, result);

  if (filter.from != YUT_ANY || count_moves (self, filter) == 0)
    return take_mark (self, filter);

  select_index (self, choose (self, filter),
                self->hand.result == (int) result
                    ? EMPTY_HAND
                    : (Hand){ TRUE, YUT_NOWHERE, YUT_NOWHERE, result });

  return YUT_PRESS_OFFERS;
}

YutPress
yut_move_selection_pick_up (YutMoveSelection *self, YutPoint point)
{
  if (count_moves (self, YUT_MOVES_FROM (point)) == 0)
    return YUT_PRESS_REFUSED;

  pick_up (self, choose (self, YUT_MOVES_FROM (point)), YUT_NOWHERE);

  return YUT_PRESS_OFFERS;
}

YutPress
yut_move_selection_drop (YutMoveSelection *self, YutPoint point)
{
  if (point == YUT_NOWHERE || point == self->hand.piece)
    return YUT_PRESS_OFFERS;

  return take_mark (self, YUT_MOVES_WITH (YUT_ANY, self->hand.piece, point));
}
