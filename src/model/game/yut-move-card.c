#include "yut-move-card.h"

#include <glib/gi18n.h>

#include "yut-words.h"

struct _YutMoveCard
{
  GObject parent_instance;

  YutOffer offer;
  YutMoveList others;
  YutRules rules;
  guint number;
  gboolean is_lit;
  gboolean is_dimmed;
  double risk;
};

G_DEFINE_FINAL_TYPE (YutMoveCard, yut_move_card, G_TYPE_OBJECT)

enum
{
  PROP_NUMBER = 1,
  PROP_RESULT,
  PROP_TITLE,
  PROP_DETAIL,
  PROP_SPOKEN,
  PROP_LIT,
  PROP_DIMMED,
  PROP_RISK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
dup_risk (const YutMoveCard *self)
{
  g_autofree char *percent = yut_words_whole_percent (MAX (self->risk, 0));

  /* Translators: %s is the chance of being captured after a move, such as 12%. */
  return self->risk >= 0 ? g_strdup_printf (_ ("%s risk"), percent) : NULL;
}

static void
yut_move_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutMoveCard *self = YUT_MOVE_CARD (object);

  switch (id)
    {
    case PROP_NUMBER:
      g_value_set_uint (value, self->number);
      break;
    case PROP_RESULT:
      g_value_set_uint (value, self->offer.event.result);
      break;
    case PROP_TITLE:
      g_value_take_string (value, yut_move_words_title (&self->offer));
      break;
    case PROP_DETAIL:
      g_value_take_string (value, yut_move_words_detail (&self->offer));
      break;
    case PROP_SPOKEN:
      g_value_take_string (value, yut_move_card_dup_spoken (self));
      break;
    case PROP_LIT:
      g_value_set_boolean (value, self->is_lit);
      break;
    case PROP_DIMMED:
      g_value_set_boolean (value, self->is_dimmed);
      break;
    case PROP_RISK:
      g_value_take_string (value, dup_risk (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_move_card_class_init (YutMoveCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_move_card_get_property;

  properties[PROP_NUMBER] =
      g_param_spec_uint ("number", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_RESULT] =
      g_param_spec_uint ("result", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_SPOKEN] = g_param_spec_string ("spoken", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_LIT] = g_param_spec_boolean ("lit", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_DIMMED] = g_param_spec_boolean ("dimmed", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_RISK] = g_param_spec_string ("risk", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_move_card_init (YutMoveCard *self)
{
  self->risk = -1;
}

YutMoveCard *
yut_move_card_new (const YutOffer *offer, guint number)
{
  YutMoveCard *self = g_object_new (YUT_TYPE_MOVE_CARD, NULL);

  self->others = *offer->others;
  self->rules = *offer->rules;
  self->offer = (YutOffer){ offer->event, &self->others, &self->rules, offer->is_reticent };
  self->number = number;

  return self;
}

const YutEvent *
yut_move_card_get_event (YutMoveCard *self)
{
  return &self->offer.event;
}

gboolean
yut_move_card_is_dimmed (YutMoveCard *self)
{
  return self->is_dimmed;
}

char *
yut_move_card_dup_spoken (YutMoveCard *self)
{
  g_autofree char *move = yut_move_words_spoken (&self->offer, self->number);
  g_autofree char *risk = dup_risk (self);

  return g_strjoin (", ", move, risk, NULL);
}

void
yut_move_card_set_look (YutMoveCard *self, gboolean is_lit, gboolean is_dimmed)
{
  yut_set_boolean (self, properties[PROP_LIT], &self->is_lit, is_lit);
  yut_set_boolean (self, properties[PROP_DIMMED], &self->is_dimmed, is_dimmed);
}

void
yut_move_card_set_risk (YutMoveCard *self, double risk)
{
  if (self->risk == risk)
    return;

  self->risk = risk;
  YUT_NOTIFY_CHANGES (self, PROP_RISK, PROP_SPOKEN);
}

const char *
yut_move_card_get_art (YutMoveCard *self)
{
  switch (self->offer.is_reticent ? YUT_DEED_PLAIN
                                  : yut_event_find_deed (&self->offer.event, &self->rules))
    {
    case YUT_DEED_WIN:
      return "trophy";
    case YUT_DEED_CAPTURE:
      return "lesson-capturing";
    case YUT_DEED_HOME:
      return "lesson-home";
    case YUT_DEED_STACK:
      return self->offer.event.outcome.twinned ? "twin" : "lesson-stacking";
    case YUT_DEED_SHORTCUT:
      return "lesson-shortcuts";
    case YUT_DEED_TRAP:
      return "trap";
    case YUT_DEED_PLAIN:
      break;
    }

  return NULL;
}
