#include "yut-sticks-attempt.h"

#include <glib/gi18n.h>

#include "yut-attempt-private.h"
#include "yut-lesson-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

struct _YutSticksAttempt
{
  YutAttempt parent_instance;

  /* The throws that the step lists. */
  YutThrow script[YUT_MAX_SCRIPT];
  guint script_length;
  YutFall fall;
  YutFrequencies frequencies;
  guint n_throws;
};

G_DEFINE_FINAL_TYPE (YutSticksAttempt, yut_sticks_attempt, YUT_TYPE_ATTEMPT)

enum
{
  PROP_FALL = 1,
  PROP_THROW_NAME,
  PROP_THROW_TEXT,
  PROP_RESULT,
  PROP_FREQUENCIES,
  PROP_TAUGHT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  THROWN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static YutStepKind
get_kind (YutSticksAttempt *self)
{
  return yut_attempt_get_step (YUT_ATTEMPT (self))->kind;
}

static const YutRules *
get_rules (YutSticksAttempt *self)
{
  return yut_attempt_get_rules (YUT_ATTEMPT (self));
}

/* The first throws are met in order, each in its own step. */
static guint
find_taught (YutSticksAttempt *self)
{
  guint throws = yut_rules_list_throws (get_rules (self));

  if (get_kind (self) == YUT_STEP_THROW && self->script_length == 1
      && throws == (2U << YUT_THROW_MO) - (1U << YUT_THROW_DO) && !self->fall.is_plain)
    throws &= (1U << (self->script[0] + self->n_throws)) - 1;

  return get_kind (self) == YUT_STEP_THROW && get_rules (self)->backdo && self->n_throws == 0
             ? throws & ~(1U << YUT_THROW_BACKDO)
             : throws;
}

static int
find_result (YutSticksAttempt *self)
{
  if (get_kind (self) != YUT_STEP_TURN_STICKS && self->n_throws == 0)
    return -1;

  return self->fall.is_nak ? YUT_THROW_NAK
                           : (int) yut_sticks_read (self->fall.sticks, get_rules (self));
}

static gboolean
shows_taught_throw (YutSticksAttempt *self)
{
  int result = find_result (self);

  return result >= 0 && (find_taught (self) & (1U << result)) != 0;
}

static const char *
get_throw_name (YutSticksAttempt *self)
{
  return get_kind (self) != YUT_STEP_CHART && shows_taught_throw (self)
             ? yut_words_throw_heading (find_result (self))
             : "";
}

static char *
dup_throw_text (YutSticksAttempt *self)
{
  guint count = self->n_throws;
  int result = find_result (self);

  if (get_kind (self) == YUT_STEP_CHART)
    return g_strdup_printf (ngettext ("%u throw so far", "%u throws so far", count), count);
  if (result < 0)
    return g_strdup ("");
  if (count > 0 && count < self->script_length && yut_throw_earns_another (result))
    return g_strdup (_ ("Throw again!"));

  return shows_taught_throw (self) ? g_strdup (yut_words_throw_meaning (result))
                                   : yut_lesson_words_flat_sides (self->fall.sticks);
}

static void
notify_sticks (YutSticksAttempt *self)
{
  YUT_NOTIFY_CHANGES (self, PROP_TAUGHT, PROP_FALL, PROP_THROW_NAME, PROP_THROW_TEXT, PROP_RESULT,
                      PROP_FREQUENCIES);
}

static guint
find_stick_to_turn (YutSticksAttempt *self)
{
  YutSticks nearest = 0;
  int fewest = G_MAXINT;

  for (guint sticks = 0; sticks < 1U << YUT_N_STICKS; sticks++)
    {
      int turns = __builtin_popcount (sticks ^ self->fall.sticks);

      if (yut_sticks_read (sticks, get_rules (self)) == self->script[0] && turns < fewest)
        {
          nearest = sticks;
          fewest = turns;
        }
    }

  return g_bit_nth_lsf (nearest ^ self->fall.sticks, -1);
}

static void
reset (YutAttempt *attempt)
{
  YutSticksAttempt *self = YUT_STICKS_ATTEMPT (attempt);

  self->script_length = yut_step_read_throws (yut_attempt_get_step (attempt), self->script);
  self->fall = (YutFall){ .sticks = yut_attempt_get_step (attempt)->sticks,
                          .is_gathered = get_kind (self) == YUT_STEP_THROW,
                          .is_plain = yut_attempt_get_step (attempt)->has_plain_sticks };
  self->frequencies = (YutFrequencies){ 0 };
  self->n_throws = 0;
  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    self->frequencies.odds[result] = yut_throw_chance (result, get_rules (self));
  notify_sticks (self);
}

static void
answer_part (YutAttempt *attempt)
{
  YutSticksAttempt *self = YUT_STICKS_ATTEMPT (attempt);

  if (get_kind (self) == YUT_STEP_TURN_STICKS)
    yut_sticks_attempt_turn (self, find_stick_to_turn (self));
  else if (get_kind (self) == YUT_STEP_THROW)
    yut_sticks_attempt_throw (self, 1);
  else
    yut_sticks_attempt_throw (self, self->n_throws < 10 ? 10 : YUT_CHART_THROWS);
}

static char *
describe (YutAttempt *attempt)
{
  YutSticksAttempt *self = YUT_STICKS_ATTEMPT (attempt);

  return get_kind (self) == YUT_STEP_TURN_STICKS
             ? yut_lesson_words_sticks (self->fall.sticks, get_rules (self))
             : NULL;
}

static const char *
get_keys (YutAttempt *attempt)
{
  YutStepKind kind = yut_attempt_get_step (attempt)->kind;

  if (kind == YUT_STEP_TURN_STICKS)
    return _ ("Space turns a stick over, and Tab goes to the next.");

  return kind == YUT_STEP_THROW ? _ ("Space throws.")
                                : _ ("Tab goes from button to button, and Enter presses one.");
}

static void
yut_sticks_attempt_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutSticksAttempt *self = YUT_STICKS_ATTEMPT (object);

  switch (id)
    {
    case PROP_FALL:
      g_value_set_boxed (value, &self->fall);
      break;
    case PROP_THROW_NAME:
      g_value_set_string (value, get_throw_name (self));
      break;
    case PROP_THROW_TEXT:
      g_value_take_string (value, dup_throw_text (self));
      break;
    case PROP_RESULT:
      g_value_set_int (value, find_result (self));
      break;
    case PROP_FREQUENCIES:
      g_value_set_boxed (value, &self->frequencies);
      break;
    case PROP_TAUGHT:
      g_value_set_uint (value, find_taught (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_sticks_attempt_class_init (YutSticksAttemptClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_sticks_attempt_get_property;

  properties[PROP_FALL] = g_param_spec_boxed ("fall", NULL, NULL, YUT_TYPE_FALL, YUT_PARAM_READ);
  properties[PROP_THROW_NAME] =
      g_param_spec_string ("throw-name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_THROW_TEXT] =
      g_param_spec_string ("throw-text", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_RESULT] =
      g_param_spec_int ("result", NULL, NULL, -1, G_MAXINT, -1, YUT_PARAM_READ);
  properties[PROP_FREQUENCIES] =
      g_param_spec_boxed ("frequencies", NULL, NULL, YUT_TYPE_FREQUENCIES, YUT_PARAM_READ);
  properties[PROP_TAUGHT] =
      g_param_spec_uint ("taught", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[THROWN] = g_signal_new ("thrown", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  YUT_ATTEMPT_CLASS (klass)->reset = reset;
  YUT_ATTEMPT_CLASS (klass)->answer_part = answer_part;
  YUT_ATTEMPT_CLASS (klass)->describe = describe;
  YUT_ATTEMPT_CLASS (klass)->get_keys = get_keys;
}

static void
yut_sticks_attempt_init (YutSticksAttempt *self)
{
}

const YutFall *
yut_sticks_attempt_get_fall (YutSticksAttempt *self)
{
  return &self->fall;
}

char *
yut_sticks_attempt_speak (YutSticksAttempt *self)
{
  GString *text;

  if (find_result (self) < 0)
    return NULL;

  text = g_string_new (NULL);
  if (shows_taught_throw (self))
    yut_sentences_append (text, yut_words_throw (find_result (self)));
  yut_sentences_take (text, dup_throw_text (self));

  return g_string_free (text, FALSE);
}

void
yut_sticks_attempt_turn (YutSticksAttempt *self, guint stick)
{
  g_return_if_fail (get_kind (self) == YUT_STEP_TURN_STICKS && stick < YUT_N_STICKS);

  if (yut_attempt_clear_demonstration (YUT_ATTEMPT (self)))
    return;

  self->fall.sticks ^= 1U << stick;
  notify_sticks (self);
  yut_attempt_solve_if (YUT_ATTEMPT (self), find_result (self) == (int) self->script[0]);
}

void
yut_sticks_attempt_throw (YutSticksAttempt *self, guint times)
{
  YutAttempt *attempt = YUT_ATTEMPT (self);
  gboolean is_scripted = self->script_length > 0;

  yut_attempt_clear_demonstration (attempt);
  if (is_scripted && self->n_throws + times > self->script_length)
    return;

  for (guint i = 0; i < times; i++)
    {
      YutThrow result = is_scripted
                            ? self->script[self->n_throws]
                            : yut_throw_from_seed (get_rules (self), yut_attempt_get_seed (attempt),
                                                   self->n_throws);

      self->frequencies.counts[result]++;
      self->fall.sticks = yut_sticks_showing (result, get_rules (self), self->n_throws);
      self->fall.is_nak = result == YUT_THROW_NAK;
      self->fall.scatter = ++self->n_throws + YUT_N_THROWS * result;
      self->fall.is_gathered = FALSE;
    }

  g_signal_emit (self, signals[THROWN], 0);
  notify_sticks (self);
  yut_attempt_solve_if (attempt,
                        self->n_throws >= (is_scripted ? self->script_length : YUT_CHART_THROWS));
}
