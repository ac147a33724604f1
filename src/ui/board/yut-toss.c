#include "yut-toss.h"

#include <adwaita.h>

/* Parts of a stick's own time: the flight, and a large and a small bounce. It then rocks. */
static const struct
{
  double end;
  double height;
} arcs[] = { { 0.56, 1 }, { 0.78, 0.2 }, { 0.88, 0.05 } };

/* When the first stick is still, and the second to last. */
#define FIRST_STILL 0.6
#define MOST_STILL 0.74

enum
{
  ACROSS,
  ALONG,
  ANGLE,
  SPIN,
  ROLLS,
  RISE,
  ORDER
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

static gboolean
leaves_mat (const YutFall *fall, guint stick)
{
  return fall->is_nak && stick == YUT_N_STICKS - 1;
}

static YutPose
lie (const YutFall *fall, guint stick, gboolean is_on_mat)
{
  double rank = stick - (YUT_N_STICKS - 1) / 2.0;
  YutPose pose = { .x = 0.5 + rank / (YUT_N_STICKS + (is_on_mat ? 1 : 0)),
                   .y = 0.5,
                   .facing = (fall->sticks >> stick) & 1 ? 1 : -1 };

  if (fall->is_gathered)
    {
      pose.x = 0.5 + rank * 0.055;
      pose.y += fabs (rank) * 0.025 - 0.06;
      pose.degrees = rank * 17;
    }
  else if (leaves_mat (fall, stick))
    {
      pose.x = 1 - YUT_MAT_INSET / 5;
      pose.y = 0.6;
      pose.degrees = 3;
    }
  else if (fall->scatter != 0)
    {
      pose.x = 0.5 + rank * 0.178 + 0.014 * wobble (fall->scatter, stick, ACROSS);
      pose.y += 0.06 * wobble (fall->scatter, stick, ALONG);
      pose.degrees =
          9 * wobble (fall->scatter, stick, ANGLE) + 9 * wobble (fall->scatter, 0, ORDER);
    }

  return pose;
}

/* The last stick keeps everyone waiting. */
static double
find_end (const YutFall *fall, guint stick)
{
  guint last = fall->is_nak ? YUT_N_STICKS - 1 : fall->scatter % YUT_N_STICKS;

  return stick == last ? 1
                       : adw_lerp (FIRST_STILL, MOST_STILL,
                                   ((stick + YUT_N_STICKS - last - 1) % YUT_N_STICKS) / 2.0);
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

YutPose
yut_toss_get_pose (const YutToss *self, guint stick, double time)
{
  guint scatter = self->to.scatter;
  double part = self->is_gentle ? time : fmin (1, time / find_end (&self->to, stick));
  double eased = adw_easing_ease (ADW_EASE_OUT_QUAD, part);
  double force = hypotf (self->flick.x, self->flick.y);
  YutPose from = lie (&self->from, stick, self->is_on_mat);
  YutPose to = lie (&self->to, stick, self->is_on_mat);
  YutPose pose = { .x = adw_lerp (from.x, to.x, eased),
                   .y = adw_lerp (from.y, to.y, eased),
                   .degrees = adw_lerp (from.degrees, to.degrees, eased) };
  double half_turns = from.facing * to.facing < 0 ? 1 : 0;

  if (!self->is_gentle)
    {
      double swing = sin (G_PI * eased);

      bounce (&pose, part);
      pose.height *= 0.85 + 0.15 * wobble (scatter, stick, RISE) + 0.35 * force;
      half_turns += 2 * round (2.2 + wobble (scatter, stick, ROLLS) / 2 + force);
      pose.x += swing * (0.05 * wobble (scatter, stick, SPIN) + 0.16 * self->flick.x);
      pose.y += swing * 0.16 * self->flick.y;
      pose.degrees += swing * (55 * wobble (scatter, stick, SPIN) + 50 * self->flick.x);
    }
  pose.facing = to.facing * cos (G_PI * half_turns * (1 - eased));

  return pose;
}
