#include "yut-toss.h"

#include <adwaita.h>

/* Parts of a stick's own time: the flight, and a large and a small bounce. It then rocks. */
static const struct
{
  double end;
  double height;
} arcs[] = { { 0.56, 1 }, { 0.78, 0.2 }, { 0.88, 0.05 } };

/* When the first stick is still, and the second to last. */
#define FIRST_STILL 0.7
#define MOST_STILL 0.88
/* How far the last stick of a tense toss rolls. */
#define TENSE_ROLL 0.34

/* The mat's border, and its foot, where the result is written. */
#define BORDER 0.1
#define FOOT 0.15
/* How near another stick may come to a stick's middle; and to the rest of it, unless they cross. */
#define CLEAR_MIDDLE 0.3
#define CLEAR_SIDE 0.24
#define LEAST_CROSSING_SINE 0.6
#define TRIES 60

enum
{
  SPIN,
  ROLLS,
  RISE,
};

/* From -1 to 1, and the same each time. */
static double
wobble (guint scatter, guint stick, guint aspect)
{
  guint32 bits = (scatter * YUT_N_STICKS + stick) * 0x9e3779b1U + aspect * 0x85ebca6bU;

  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
  bits = (bits ^ (bits >> 13)) * 0x297a2d39U;

  return scatter == 0 ? 0 : (double) (bits >> 16) / G_MAXINT16 - 1;
}

static double
radians (const YutPose *pose)
{
  return pose->degrees * G_PI / 180;
}

/* From @stick to the place @along the axis of @other, where its ends are at -0.5 and 0.5. */
static double
measure_gap (const YutPose *stick, const YutPose *other, double along)
{
  double x = other->x + along * sin (radians (other)) - stick->x;
  double y = other->y - along * cos (radians (other)) - stick->y;
  double lengthwise = x * sin (radians (stick)) - y * cos (radians (stick));
  double across = x * cos (radians (stick)) + y * sin (radians (stick));

  return hypot (across, fmax (fabs (lengthwise) - 0.5, 0));
}

/* How badly two sticks hide each other; 0 if not at all. */
static double
measure_clash (const YutPose *a, const YutPose *b, gboolean may_cross)
{
  double clash = 3
                 * (fmax (CLEAR_MIDDLE - measure_gap (a, b, 0), 0)
                    + fmax (CLEAR_MIDDLE - measure_gap (b, a, 0), 0));

  if (may_cross && fabs (sin (radians (a) - radians (b))) > LEAST_CROSSING_SINE)
    return clash;

  for (int i = -2; i <= 2; i++)
    clash += fmax (CLEAR_SIDE - measure_gap (a, b, i / 4.0), 0)
             + fmax (CLEAR_SIDE - measure_gap (b, a, i / 4.0), 0);

  return clash;
}

static YutPose
drop (GRand *rand, graphene_size_t mat)
{
  YutPose pose = { .degrees = g_rand_double_range (rand, -90, 90) };
  double foot = FOOT * mat.height;
  double across = mat.width / 2 - BORDER - (fabs (sin (radians (&pose))) + YUT_STICK_WIDTH) / 2;
  double down = (mat.height - foot) / 2 - BORDER / 2
                - (cos (radians (&pose)) + YUT_STICK_WIDTH * fabs (sin (radians (&pose)))) / 2;

  pose.x = fmax (across, 0) * g_rand_double_range (rand, -1, 1);
  pose.y = fmax (down, 0) * g_rand_double_range (rand, -1, 1) - (foot - BORDER) / 2;

  return pose;
}

static double
try_scatter (GRand *rand, const YutFall *fall, graphene_size_t mat, YutPose *poses)
{
  guint last = YUT_FALL_LAST_STICK (fall);
  double total = 0;

  /* A Nak's stick lies across the border, half off the mat. */
  if (fall->is_nak)
    poses[last] =
        (YutPose){ .x = mat.width / 2 - 0.16, .y = mat.height / 2 - 0.02, .degrees = -58 };

  for (guint n_laid = fall->is_nak; n_laid < YUT_N_STICKS; n_laid++)
    {
      double least = G_MAXDOUBLE;

      for (guint i = 0; i < TRIES && least > 0; i++)
        {
          YutPose pose = drop (rand, mat);
          double clash = 0;

          for (guint other = 0; other < n_laid; other++)
            clash += measure_clash (&pose, &poses[(last + other) % YUT_N_STICKS],
                                    other + 1 == n_laid && n_laid % 2 == 1);
          if (clash < least)
            poses[(last + n_laid) % YUT_N_STICKS] = pose;
          least = fmin (least, clash);
        }
      total += least;
    }

  return total;
}

static void
scatter (const YutFall *fall, graphene_size_t mat, YutPose *poses)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (fall->scatter);
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < TRIES / 6 && least > 0; i++)
    {
      YutPose tried[YUT_N_STICKS] = { 0 };
      double clash = try_scatter (rand, fall, mat, tried);

      if (clash < least)
        memcpy (poses, tried, sizeof tried);
      least = fmin (least, clash);
    }
}

static void
lie (const YutFall *fall, graphene_size_t mat, YutPose *poses)
{
  if (fall->scatter != 0 && !fall->is_gathered)
    scatter (fall, mat, poses);

  for (guint stick = 0; stick < YUT_N_STICKS; stick++)
    {
      double rank = stick - (YUT_N_STICKS - 1) / 2.0;

      if (fall->is_gathered)
        poses[stick] =
            (YutPose){ .x = rank * 0.17, .y = fabs (rank) * 0.04 - 0.12, .degrees = rank * 17 };
      else if (fall->scatter == 0)
        poses[stick] = (YutPose){ .x = rank * mat.width / YUT_N_STICKS };
      poses[stick].facing = (fall->sticks >> stick) & 1 ? 1 : -1;
    }
}

/* The last stick keeps everyone waiting. */
static double
find_end (const YutFall *fall, guint stick)
{
  guint rank = (stick + YUT_N_STICKS - YUT_FALL_LAST_STICK (fall) - 1) % YUT_N_STICKS;
  double end = rank == YUT_N_STICKS - 1 ? 1 : adw_lerp (FIRST_STILL, MOST_STILL, rank / 2.0);

  return fall->is_tense ? end * YUT_TENSE_FROM : end;
}

static void
bounce (YutPose *pose, double part)
{
  double start = 0;

  for (guint i = 0; i < G_N_ELEMENTS (arcs); start = arcs[i++].end)
    {
      double along = (part - start) / (arcs[i].end - start);

      if (along < 1)
        {
          pose->height = 4 * along * (1 - along) * arcs[i].height;
          return;
        }
      pose->n_knocks++;
    }
}

/* It lands short of its place, rolls the rest of the way, and totters before it settles. */
static void
roll_on (YutPose *pose, const YutPose *end, double time)
{
  double part = fmax (time - YUT_TENSE_FROM, 0) / (1 - YUT_TENSE_FROM);
  double left = 1 - adw_easing_ease (ADW_EASE_OUT_SINE, part);
  double way = TENSE_ROLL * left * fmin (time / YUT_TENSE_FROM, 1) * (end->x > 0 ? -1 : 1);

  pose->x += way * cos (radians (end));
  pose->y += way * sin (radians (end));
  if (part > 0)
    pose->facing = end->facing * cos (G_PI * 4 * left * sqrt (left));
}

void
yut_toss_lay_out (YutToss *self, graphene_size_t mat)
{
  self->mat = mat;
  lie (&self->from, mat, self->starts);
  lie (&self->to, mat, self->ends);
}

YutPose
yut_toss_get_pose (const YutToss *self, guint stick, double time)
{
  guint seed = self->to.scatter;
  double part = self->is_gentle ? time : fmin (1, time / find_end (&self->to, stick));
  double eased = adw_easing_ease (ADW_EASE_OUT_QUAD, part);
  double force = hypotf (self->flick.x, self->flick.y);
  const YutPose *from = &self->starts[stick];
  const YutPose *to = &self->ends[stick];
  YutPose pose = { .x = adw_lerp (from->x, to->x, eased),
                   .y = adw_lerp (from->y, to->y, eased),
                   .degrees = adw_lerp (from->degrees, to->degrees, eased) };
  double half_turns = from->facing * to->facing < 0 ? 1 : 0;

  if (!self->is_gentle)
    {
      double swing = sin (G_PI * eased);

      bounce (&pose, part);
      pose.height *= 0.85 + 0.15 * wobble (seed, stick, RISE) + 0.3 * force;
      half_turns += 2 * round (2.2 + wobble (seed, stick, ROLLS) / 2 + force);
      pose.x += swing * (0.22 * wobble (seed, stick, SPIN) + 0.3 * self->flick.x);
      pose.y += swing * 0.3 * self->flick.y;
      pose.degrees += swing * (110 * wobble (seed, stick, SPIN) + 50 * self->flick.x);
    }
  pose.facing = to->facing * cos (G_PI * half_turns * (1 - eased));

  if (!self->is_gentle && self->to.is_tense && stick == YUT_FALL_LAST_STICK (&self->to))
    roll_on (&pose, to, time);

  return pose;
}
