#include "yut-side-account.h"

#include <glib/gi18n.h>
#include <math.h>

#include "yut-coach-words.h"
#include "yut-words.h"

struct _YutSideAccount
{
  GObject parent_instance;

  YutSetup setup;
  guint side;
  YutAccount account;
};

G_DEFINE_FINAL_TYPE (YutSideAccount, yut_side_account, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_START,
  PROP_LUCK,
  PROP_OWN_MOVES,
  PROP_OTHER_MOVES,
  PROP_END,
  PROP_GRADES,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static double
whole (double chance)
{
  return rint (100 * chance) / 100;
}

static char *
dup_grades (const guint *grades)
{
  return g_strdup_printf (_ ("Doubtful moves: %u · Mistakes: %u · Blunders: %u"),
                          grades[YUT_GRADE_DOUBTFUL], grades[YUT_GRADE_MISTAKE],
                          grades[YUT_GRADE_BLUNDER]);
}

static void
yut_side_account_finalize (GObject *object)
{
  YutSideAccount *self = YUT_SIDE_ACCOUNT (object);

  yut_setup_clear (&self->setup);

  G_OBJECT_CLASS (yut_side_account_parent_class)->finalize (object);
}

static void
yut_side_account_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutSideAccount *self = YUT_SIDE_ACCOUNT (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_take_string (value, yut_words_side (&self->setup, self->side));
      break;
    case PROP_START:
      g_value_take_string (value, yut_words_whole_percent (self->account.start));
      break;
    case PROP_LUCK:
      g_value_take_string (value, yut_coach_words_luck (self->account.luck));
      break;
    case PROP_OWN_MOVES:
      g_value_take_string (value, yut_coach_words_own_moves (self->account.own_moves));
      break;
    case PROP_OTHER_MOVES:
      g_value_take_string (value, yut_coach_words_other_moves (self->account.other_moves));
      break;
    case PROP_END:
      g_value_take_string (value, yut_words_whole_percent (self->account.end));
      break;
    case PROP_GRADES:
      g_value_take_string (value, dup_grades (self->account.grades));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_side_account_class_init (YutSideAccountClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_side_account_finalize;
  object_class->get_property = yut_side_account_get_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_START] = g_param_spec_string ("start", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_LUCK] = g_param_spec_string ("luck", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_OWN_MOVES] = g_param_spec_string ("own-moves", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_OTHER_MOVES] =
      g_param_spec_string ("other-moves", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_END] = g_param_spec_string ("end", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_GRADES] = g_param_spec_string ("grades", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_side_account_init (YutSideAccount *self)
{
}

YutSideAccount *
yut_side_account_new (const YutSetup *setup, guint side, const YutAccount *account)
{
  YutSideAccount *self = g_object_new (YUT_TYPE_SIDE_ACCOUNT, NULL);

  yut_setup_init_copy (&self->setup, setup);
  self->side = side;
  self->account = *account;
  /* The figures are shown in whole percents, which must still add up. */
  self->account.luck = whole (account->end) - whole (account->start) - whole (account->own_moves)
                       - whole (account->other_moves);

  return self;
}
