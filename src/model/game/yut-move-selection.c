#include "yut-move-selection.h"

struct _YutMoveSelection
{
  GObject parent_instance;

  YutRules rules;
  gboolean is_reticent;
  YutPosition position;
  YutMoveList list;
  GListStore *cards;
  int lit;
  /* Whether some cards are dimmed, and which. */
  gboolean is_narrowed;
  gboolean is_dimmed[YUT_MAX_MOVES];
  guint dragged;
};

G_DEFINE_FINAL_TYPE (YutMoveSelection, yut_move_selection, G_TYPE_OBJECT)

enum
{
  PROP_CARDS = 1,
  PROP_N_MOVES,
  PROP_LIT,
  PROP_DRAGGED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* Fills in which cards a press on a point is about, and returns how many. */
static guint
match (const YutMoveSelection *self, YutPoint from, YutPoint to, gboolean *matches)
{
  guint count = 0;

  for (guint i = 0; i < self->list.length; i++)
    {
      const YutMove *move = &self->list.moves[i];

      matches[i] = !self->is_dimmed[i] && (move->group.place.point == from || move->to.point == to);
      count += matches[i];
    }

  return count;
}

static guint
match_press (const YutMoveSelection *self, YutPoint point, gboolean *matches)
{
  return match (self, self->is_narrowed ? YUT_NOWHERE : point, point, matches);
}

static int
find_first (const YutMoveSelection *self, const gboolean *matches)
{
  for (guint i = 0; i < self->list.length; i++)
    if (matches[i])
      return (int) i;

  return -1;
}

static void
show (YutMoveSelection *self, int lit, YutPoint dragged)
{
  YutMoveCard *card;

  g_object_freeze_notify (G_OBJECT (self));
  yut_set_int (self, properties[PROP_LIT], &self->lit, lit);
  yut_set_uint (self, properties[PROP_DRAGGED], &self->dragged, dragged);
  for (int i = 0; (card = yut_list_peek (self->cards, i)) != NULL; i++)
    yut_move_card_set_look (card, i == lit, self->is_dimmed[i]);
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
widen (YutMoveSelection *self)
{
  self->is_narrowed = FALSE;
  memset (self->is_dimmed, 0, sizeof self->is_dimmed);
}

static void
narrow (YutMoveSelection *self, const gboolean *matches, YutPoint dragged)
{
  gboolean keeps_lit = self->lit >= 0 && matches[self->lit];

  self->is_narrowed = TRUE;
  for (guint i = 0; i < self->list.length; i++)
    self->is_dimmed[i] = !matches[i];
  show (self, keeps_lit ? self->lit : self->is_reticent ? -1 : find_first (self, matches), dragged);
}

static YutPress
choose (YutMoveSelection *self, const gboolean *matches, guint count)
{
  if (count > 1)
    {
      narrow (self, matches, YUT_NOWHERE);
      return YUT_PRESS_NARROWS;
    }

  widen (self);
  show (self, find_first (self, matches), YUT_NOWHERE);
  return YUT_PRESS_PLAYS;
}

/* The sort is stable, so moves that do the same stay in the engine's order. */
static int
compare_moves (gconstpointer a, gconstpointer b, gpointer data)
{
  const YutMoveSelection *self = data;
  YutEvent first = yut_event_for_move (&self->position, &self->rules, *(const YutMove *) a);
  YutEvent second = yut_event_for_move (&self->position, &self->rules, *(const YutMove *) b);

  if (self->is_reticent)
    return first.move.group.place.point - second.move.group.place.point;

  return (int) yut_event_find_deed (&first, &self->rules)
         - (int) yut_event_find_deed (&second, &self->rules);
}

static void
deal (YutMoveSelection *self)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new_with_free_func (g_object_unref);

  g_qsort_with_data (self->list.moves, (int) self->list.length, sizeof (YutMove), compare_moves,
                     self);
  for (guint i = 0; i < self->list.length; i++)
    {
      YutOffer offer = { yut_event_for_move (&self->position, &self->rules, self->list.moves[i]),
                         &self->list, &self->rules, self->is_reticent };

      g_ptr_array_add (cards, yut_move_card_new (&offer, i + 1));
    }

  widen (self);
  g_list_store_splice (self->cards, 0, g_list_model_get_n_items (G_LIST_MODEL (self->cards)),
                       cards->pdata, cards->len);
  YUT_NOTIFY_CHANGES (self, PROP_N_MOVES);
  show (self, self->list.length == 0 || (self->is_reticent && self->list.length > 1) ? -1 : 0,
        YUT_NOWHERE);
}

static int
find_move (const YutMoveSelection *self, YutMove move)
{
  for (guint i = 0; i < self->list.length; i++)
    if (yut_move_equal (self->list.moves[i], move))
      return (int) i;

  return -1;
}

static void
yut_move_selection_finalize (GObject *object)
{
  YutMoveSelection *self = YUT_MOVE_SELECTION (object);

  g_object_unref (self->cards);

  G_OBJECT_CLASS (yut_move_selection_parent_class)->finalize (object);
}

static void
yut_move_selection_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutMoveSelection *self = YUT_MOVE_SELECTION (object);

  switch (id)
    {
    case PROP_CARDS:
      g_value_set_object (value, self->cards);
      break;
    case PROP_N_MOVES:
      g_value_set_uint (value, self->list.length);
      break;
    case PROP_LIT:
      g_value_set_int (value, self->lit);
      break;
    case PROP_DRAGGED:
      g_value_set_uint (value, self->dragged);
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

  properties[PROP_CARDS] =
      g_param_spec_object ("cards", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_N_MOVES] =
      g_param_spec_uint ("n-moves", NULL, NULL, 0, YUT_MAX_MOVES, 0, YUT_PARAM_READ);
  properties[PROP_LIT] = g_param_spec_int ("lit", NULL, NULL, -1, G_MAXINT, -1, YUT_PARAM_READ);
  properties[PROP_DRAGGED] =
      g_param_spec_uint ("dragged", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
yut_move_selection_init (YutMoveSelection *self)
{
  self->cards = g_list_store_new (YUT_TYPE_MOVE_CARD);
  self->lit = -1;
  self->dragged = YUT_NOWHERE;
}

YutMoveSelection *
yut_move_selection_new (const YutRules *rules)
{
  YutMoveSelection *self = g_object_new (YUT_TYPE_MOVE_SELECTION, NULL);

  self->rules = *rules;

  return self;
}

void
yut_move_selection_be_reticent (YutMoveSelection *self)
{
  self->is_reticent = TRUE;
  deal (self);
}

void
yut_move_selection_offer (YutMoveSelection *self, const YutPosition *position)
{
  if (position == NULL && yut_list_peek (self->cards, 0) == NULL)
    return;

  self->list.length = 0;
  if (position != NULL)
    {
      self->position = *position;
      yut_position_list_moves (position, &self->rules, &self->list);
    }
  deal (self);
}

void
yut_move_selection_close (YutMoveSelection *self, YutMove played)
{
  int index = find_move (self, played);

  if (self->list.length == 0)
    return;

  for (int i = 0; i < (int) self->list.length; i++)
    self->is_dimmed[i] = i != index;
  self->is_narrowed = FALSE;
  self->list.length = 0;
  show (self, index, YUT_NOWHERE);
}

const YutMoveList *
yut_move_selection_get_moves (YutMoveSelection *self)
{
  return &self->list;
}

YutMoveCard *
yut_move_selection_get_card (YutMoveSelection *self, guint index)
{
  return yut_list_peek (self->cards, index);
}

int
yut_move_selection_get_lit (YutMoveSelection *self)
{
  return self->list.length > 0 ? self->lit : -1;
}

const YutMove *
yut_move_selection_get_lit_move (YutMoveSelection *self)
{
  return yut_move_selection_get_lit (self) >= 0 ? &self->list.moves[self->lit] : NULL;
}

void
yut_move_selection_step (YutMoveSelection *self, int direction)
{
  int length = (int) self->list.length;
  int index = self->lit < 0 && direction < 0 ? 0 : self->lit;

  if (length == 0)
    return;

  do
    index = (index + length + direction) % length;
  while (self->is_dimmed[index]);
  show (self, index, self->dragged);
}

void
yut_move_selection_select (YutMoveSelection *self, YutMove move)
{
  /* Pieces in hand keep their own cards. */
  if (find_move (self, move) < 0 || self->dragged != YUT_NOWHERE)
    return;

  widen (self);
  show (self, find_move (self, move), YUT_NOWHERE);
}

void
yut_move_selection_point_at_card (YutMoveSelection *self, guint index)
{
  if (index < self->list.length && (int) index != self->lit && !self->is_dimmed[index])
    show (self, (int) index, self->dragged);
}

void
yut_move_selection_point_at (YutMoveSelection *self, YutPoint point)
{
  gboolean matches[YUT_MAX_MOVES];

  if (match_press (self, point, matches) == 1)
    yut_move_selection_point_at_card (self, find_first (self, matches));
}

YutPress
yut_move_selection_press (YutMoveSelection *self, YutPoint point)
{
  gboolean matches[YUT_MAX_MOVES];
  guint count = match_press (self, point, matches);

  if (count > 0)
    return choose (self, matches, count);

  return yut_move_selection_clear (self) || point == YUT_NOWHERE ? YUT_PRESS_CLEARS
                                                                 : YUT_PRESS_REFUSED;
}

YutPress
yut_move_selection_pick_up (YutMoveSelection *self, YutPoint point)
{
  gboolean matches[YUT_MAX_MOVES];

  yut_move_selection_clear (self);
  if (match (self, point, YUT_NOWHERE, matches) == 0)
    return YUT_PRESS_REFUSED;

  narrow (self, matches, point);
  return YUT_PRESS_CLEARS;
}

YutPress
yut_move_selection_drop (YutMoveSelection *self, YutPoint point)
{
  gboolean is_put_back =
      self->dragged == YUT_NOWHERE || point == YUT_NOWHERE || point == self->dragged;
  gboolean matches[YUT_MAX_MOVES];
  guint count = match (self, YUT_NOWHERE, point, matches);

  if (!is_put_back && count > 0)
    return choose (self, matches, count);

  yut_move_selection_clear (self);
  return is_put_back ? YUT_PRESS_CLEARS : YUT_PRESS_REFUSED;
}

YutPoint
yut_move_selection_get_dragged (YutMoveSelection *self)
{
  return self->dragged;
}

guint
yut_move_selection_count_dragged (YutMoveSelection *self)
{
  for (guint i = 0; i < self->list.length; i++)
    if (self->list.moves[i].group.place.point == self->dragged)
      return self->list.moves[i].group.size;

  return 0;
}

gboolean
yut_move_selection_clear (YutMoveSelection *self)
{
  if (!self->is_narrowed)
    return FALSE;

  widen (self);
  show (self, self->lit, YUT_NOWHERE);
  return TRUE;
}
