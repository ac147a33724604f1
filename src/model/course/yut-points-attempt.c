#include "yut-points-attempt.h"

#include "yut-attempt-private.h"
#include "yut-lesson-words.h"
#include "yut-position-words.h"

#define POINTS_TO_EXPLORE 3

struct _YutPointsAttempt
{
  YutAttempt parent_instance;

  YutPoint point;
  /* A YUT_AT() set. */
  guint32 tried;
};

G_DEFINE_FINAL_TYPE (YutPointsAttempt, yut_points_attempt, YUT_TYPE_ATTEMPT)

enum
{
  PROP_POINT = 1,
  PROP_POINT_TEXT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
dup_point_text (YutPointsAttempt *self)
{
  YutAttempt *attempt = YUT_ATTEMPT (self);

  return yut_attempt_get_step (attempt)->point == YUT_YARD && self->point != YUT_YARD
             ? yut_lesson_words_point (self->point, yut_attempt_get_rules (attempt))
             : NULL;
}

/* A move begins with its piece, so pressing that is no answer to where the move ends. */
static gboolean
holds_piece_to_move (YutAttempt *attempt, YutPoint point)
{
  YutPosition position = yut_attempt_read_position (attempt);

  return yut_position_phase (&position, yut_attempt_get_rules (attempt)) == YUT_PHASE_MOVE
         && yut_position_side_at (&position, point) == (int) yut_position_side (&position);
}

static void
reset (YutAttempt *attempt)
{
  YutPointsAttempt *self = YUT_POINTS_ATTEMPT (attempt);

  self->point = YUT_YARD;
  self->tried = 0;
  YUT_NOTIFY_CHANGES (self, PROP_POINT, PROP_POINT_TEXT);
}

static void
answer_part (YutAttempt *attempt)
{
  YutPointsAttempt *self = YUT_POINTS_ATTEMPT (attempt);
  YutPoint wanted = yut_attempt_get_step (attempt)->point;

  yut_points_attempt_press (self,
                            wanted != YUT_YARD ? wanted : g_bit_nth_lsf (~self->tried, YUT_YARD));
}

static char *
describe (YutAttempt *attempt)
{
  return yut_attempt_describe_position (attempt);
}

static const char *
get_keys (YutAttempt *attempt)
{
  return yut_position_words_point_keys ();
}

static void
yut_points_attempt_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutPointsAttempt *self = YUT_POINTS_ATTEMPT (object);

  switch (id)
    {
    case PROP_POINT:
      g_value_set_uint (value, self->point);
      break;
    case PROP_POINT_TEXT:
      g_value_take_string (value, dup_point_text (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_points_attempt_class_init (YutPointsAttemptClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_points_attempt_get_property;

  properties[PROP_POINT] = g_param_spec_uint ("point", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_POINT_TEXT] =
      g_param_spec_string ("point-text", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  YUT_ATTEMPT_CLASS (klass)->reset = reset;
  YUT_ATTEMPT_CLASS (klass)->answer_part = answer_part;
  YUT_ATTEMPT_CLASS (klass)->describe = describe;
  YUT_ATTEMPT_CLASS (klass)->get_keys = get_keys;
}

static void
yut_points_attempt_init (YutPointsAttempt *self)
{
}

void
yut_points_attempt_press (YutPointsAttempt *self, YutPoint point)
{
  YutAttempt *attempt = YUT_ATTEMPT (self);
  const YutStep *step = yut_attempt_get_step (attempt);
  const YutMistake *known = yut_step_find_wrong_point (step, point);

  g_return_if_fail (yut_point_is_on_board (point));

  yut_attempt_clear_demonstration (attempt);
  self->point = point;
  self->tried |= YUT_AT (point);

  if (step->point == YUT_YARD)
    yut_attempt_solve_if (attempt, __builtin_popcount (self->tried) >= POINTS_TO_EXPLORE);
  else if (point == step->point || yut_attempt_get_state (attempt)->status == YUT_STATUS_SOLVED)
    yut_attempt_solve_if (attempt, TRUE);
  else if (holds_piece_to_move (attempt, point))
    yut_attempt_remark (attempt, YUT_ASIDE_OWN_PIECE);
  else
    yut_attempt_miss (attempt, YUT_STATUS_OPEN,
                      known != NULL ? known : &(YutMistake){ .point = point });

  YUT_NOTIFY_CHANGES (self, PROP_POINT, PROP_POINT_TEXT);
}
