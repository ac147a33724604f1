#include "yut-board-painter.h"

#define CORNER_RADIUS 0.036F

/* A trap or a twin is wider than a piece, and covers a large point whole. */
#define SPECIAL_RADIUS 0.058F
#define SPECIAL_RIM 0.012F

/* Stands for the board until its picture has been rendered. */
static void
draw_plain_board (const YutBoardPainter *self, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  static const GdkRGBA paper = { 0.96F, 0.91F, 0.79F, 1 };
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, bounds,
                                   self->size * (self->layout->is_round ? 0.5F : CORNER_RADIUS));
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &paper, bounds);
  gtk_snapshot_pop (snapshot);
}

static float
find_special_width (const YutBoardPainter *self, YutPoint point)
{
  return 2 * self->size * fmaxf (SPECIAL_RADIUS, self->layout->radii[point] + SPECIAL_RIM);
}

static void
draw_special (const YutBoardPainter *self, GtkSnapshot *snapshot, YutPoint point, const char *art)
{
  const graphene_point_t *centre = &self->layout->centres[point];
  float rendered = find_special_width (self, YUT_CENTRE);
  float scale = find_special_width (self, point) / rendered;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (centre->x * self->size, centre->y * self->size));
  gtk_snapshot_scale (snapshot, scale, scale);
  yut_art_draw (self->pieces.widget, snapshot, art,
                &GRAPHENE_RECT_INIT (-rendered / 2, -rendered / 2, rendered, rendered));
  gtk_snapshot_restore (snapshot);
}

/* Groups that share a point stand side by side, so that they cannot pass for a stack. */
static void
draw_group (const YutBoardPainter *self, GtkSnapshot *snapshot, guint side, guint index)
{
  const YutGroup *groups = self->position->sides[side].groups;
  YutPoint point = groups[index].place.point;
  graphene_point_t centre = self->layout->centres[point];
  float sharing = 0;
  float rank = 0;

  for (guint other = 0; other < self->position->sides[side].n_groups; other++)
    if (groups[other].place.point == point)
      {
        sharing++;
        rank += other < index ? 1 : 0;
      }
  if (sharing > 1)
    {
      centre.x -= (0.026F + 0.004F * sharing) * cosf (2 * (float) G_PI * rank / sharing);
      centre.y -= (0.026F + 0.004F * sharing) * sinf (2 * (float) G_PI * rank / sharing);
    }

  yut_pieces_draw (&self->pieces, snapshot, side, groups[index].size,
                   GRAPHENE_POINT_INIT (centre.x * self->size, centre.y * self->size),
                   sharing > 1 ? 0.72F : 1);
}

/* Never on a trap, where no piece can stay. */
static void
draw_ghost (const YutBoardPainter *self, GtkSnapshot *snapshot, YutPoint point)
{
  const graphene_point_t *centre = &self->layout->centres[point];

  if (point != YUT_YARD && yut_position_side_at (self->position, point) == YUT_NO_SIDE
      && !yut_rules_has_trap_at (self->rules, point))
    yut_pieces_draw (&self->pieces, snapshot, self->marks->side, 1,
                     GRAPHENE_POINT_INIT (centre->x * self->size, centre->y * self->size), 0.8F);
}

void
yut_board_painter_draw_board (const YutBoardPainter *self, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, self->size, self->size);

  if (!yut_art_draw (self->pieces.widget, snapshot, self->layout->art, &bounds))
    draw_plain_board (self, snapshot, &bounds);

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    {
      if ((self->card_spaces & YUT_AT (point)) != 0)
        draw_special (self, snapshot, point, "card-space");
      if (yut_rules_has_trap_at (self->rules, point))
        draw_special (self, snapshot, point, "trap");
      else if (yut_rules_has_twin_at (self->rules, point))
        draw_special (self, snapshot, point, "twin");
    }
}

void
yut_board_painter_draw_pieces (const YutBoardPainter *self,
                               GtkSnapshot *snapshot,
                               YutPoint dragged,
                               guint n_dragged)
{
  for (guint side = 0; side < self->position->n_sides; side++)
    {
      const YutGroup *groups = self->position->sides[side].groups;

      yut_pieces_prepare (&self->pieces, side);
      for (guint i = 0; i < self->position->sides[side].n_groups; i++)
        if (groups[i].place.point == dragged && groups[i].size == n_dragged)
          n_dragged = 0;
        else
          draw_group (self, snapshot, side, i);
    }
}

void
yut_board_painter_draw_ghosts (const YutBoardPainter *self,
                               GtkSnapshot *snapshot,
                               gboolean is_moving)
{
  const YutMarks *marks = self->marks;

  gtk_snapshot_push_opacity (snapshot, 0.55);

  draw_ghost (self, snapshot, yut_marks_find_ghost (marks));
  if (marks->n_captured > 0 && !is_moving && marks->counted == marks->route.length)
    yut_pieces_draw (&self->pieces, snapshot, marks->victim, marks->n_captured,
                     yut_board_layout_beside (self->layout, marks->label_at, 1, self->size), 0.7F);
  for (YutCompared which = 0; which < YUT_COMPARED_REPLY; which++)
    if (yut_point_is_on_board (marks->compared[which].label_at))
      draw_ghost (self, snapshot, marks->compared[which].label_at);

  gtk_snapshot_pop (snapshot);
}
