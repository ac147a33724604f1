#include "yut-call-view.h"

#include "yut-art.h"
#include "yut-board-layout.h"
#include "yut-burst.h"
#include "yut-call-words.h"
#include "yut-face-icon.h"
#include "yut-pieces.h"
#include "yut-scale.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* Parts of a call's time. */
#define GROWN 0.2
#define FADING 0.8

/* Of the board's width. The call is drawn at the largest size, and scaled down. */
#define LARGEST 0.86F
#define STILL_SCALE 0.58
#define STILL_CENTRE 0.3
#define ASIDE 0.3F
#define SAG 0.07

/* Of the call's width. */
#define PICTURE 0.25F
#define PICTURE_TOP (-0.31F)
#define FACE 0.19F
#define TEXT_ROOM 0.56F

#define TURN_DEGREES 14
#define SAG_DEGREES 9

static const struct
{
  double scale;
  guint milliseconds;
} styles[] = {
  [YUT_REACTION_NOD] = { 0.56, 900 },
  [YUT_REACTION_CHEER] = { 0.76, 1050 },
  [YUT_REACTION_ROAR] = { 1, 1300 },
  [YUT_REACTION_GROAN] = { 0.66, 1200 },
};

static const GdkRGBA ink = { 0.2F, 0.15F, 0.11F, 1 };
static const GdkRGBA red = { 0.62F, 0.17F, 0.13F, 1 };

struct _YutCallView
{
  GtkWidget parent_instance;

  AdwAnimation *animation;
  guint still_timer;
  YutReaction reaction;
  /* It has no sides outside a game. */
  YutSetup setup;
  YutCast cast;
  /* NULL between calls. */
  GskRenderNode *words;
  float words_width;
};

G_DEFINE_FINAL_TYPE (YutCallView, yut_call_view, GTK_TYPE_WIDGET)

static float
get_width (YutCallView *self)
{
  return floorf (LARGEST
                 * (float) MIN (gtk_widget_get_width (GTK_WIDGET (self)),
                                gtk_widget_get_height (GTK_WIDGET (self))));
}

static void
write_line (YutCallView *self,
            GtkSnapshot *snapshot,
            const char *text,
            float size,
            float middle,
            const GdkRGBA *colour)
{
  g_autoptr (PangoLayout) layout =
      yut_pieces_layout_text (GTK_WIDGET (self), text, size * self->words_width);
  int width;
  int height;
  float fit;

  pango_layout_get_pixel_size (layout, &width, &height);
  fit = fminf (1, TEXT_ROOM * self->words_width / (float) width);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (-fit * width / 2, middle * self->words_width - fit * height / 2));
  gtk_snapshot_scale (snapshot, fit, fit);
  gtk_snapshot_append_layout (snapshot, layout, colour);
  gtk_snapshot_restore (snapshot);
}

static void
frame_cb (double time, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
end_call (gpointer data)
{
  YutCallView *self = data;

  g_clear_handle_id (&self->still_timer, g_source_remove);
  g_clear_pointer (&self->words, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static YutPiecePainter
make_painter (YutCallView *self, float width)
{
  return (YutPiecePainter){ GTK_WIDGET (self), yut_words_say_horses (&self->setup.rules),
                            width * PICTURE * 0.7F };
}

/* Who caught whom, each with their side's piece. */
static void
draw_capture (YutCallView *self, GtkSnapshot *snapshot, float width)
{
  const YutReaction *reaction = &self->reaction;
  YutPiecePainter painter = make_painter (self, width);
  float size = width * FACE;
  float top = width * (PICTURE_TOP + PICTURE) - size;

  for (int is_victim = 0; is_victim <= 1; is_victim++)
    {
      guint player = is_victim ? reaction->victim : reaction->event.player;
      float left = size * (is_victim ? 0.08F : -1.08F);

      yut_face_draw (GTK_WIDGET (self), snapshot, self->cast.faces[player],
                     is_victim ? YUT_MOOD_DISMAYED : YUT_MOOD_PLEASED,
                     GRAPHENE_POINT_INIT (left, top), size);
      yut_pieces_draw (&painter, snapshot, yut_setup_side_of (&self->setup, player),
                       is_victim ? reaction->event.outcome.captured : 1,
                       GRAPHENE_POINT_INIT (left + (is_victim ? size : 0), top + size * 0.8F),
                       0.45F);
    }
}

static void
draw_picture (YutCallView *self, GtkSnapshot *snapshot, float width)
{
  const YutEvent *event = &self->reaction.event;
  const YutOutcome *outcome = &event->outcome;
  YutPiecePainter painter = make_painter (self, width);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (-width * PICTURE / 2, width * PICTURE_TOP,
                                               width * PICTURE, width * PICTURE);

  if (event->kind != YUT_EVENT_MOVE)
    yut_art_draw (GTK_WIDGET (self), snapshot, yut_throw_art (event->result), &bounds);
  else if (outcome->captured > 0)
    draw_capture (self, snapshot, width);
  else if (outcome->trapped > 0 || outcome->twinned)
    yut_art_draw (GTK_WIDGET (self), snapshot, outcome->twinned ? "twin" : "trap", &bounds);
  else
    yut_pieces_draw (&painter, snapshot, yut_position_side (&event->before),
                     MAX (outcome->stacked, event->move.group.size),
                     GRAPHENE_POINT_INIT (0, width * (PICTURE_TOP + PICTURE * 0.6F)), 1);
}

/* So that no call has to wait for its pictures. */
static void
prepare (YutCallView *self, float width)
{
  GtkWidget *widget = GTK_WIDGET (self);
  YutPiecePainter painter = make_painter (self, width);

  yut_burst_prepare (widget, width);
  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    yut_art_prepare (widget, yut_throw_art (result), width * PICTURE, width * PICTURE);
  if (self->setup.rules.traps != 0)
    yut_art_prepare (widget, "trap", width * PICTURE, width * PICTURE);
  if (self->setup.rules.twins != 0)
    yut_art_prepare (widget, "twin", width * PICTURE, width * PICTURE);
  for (guint side = 0; side < self->setup.n_sides; side++)
    yut_pieces_prepare (&painter, side);
  if (self->setup.n_sides > 0)
    yut_faces_prepare (widget, &self->cast, &self->setup, width * FACE);
}

/* What happens where a move ends must stay in view, so a small call stands aside. */
static graphene_point_t
find_centre (const YutCallView *self, gboolean is_still)
{
  const YutEvent *event = &self->reaction.event;
  const graphene_point_t *point =
      &yut_board_layout_get (self->setup.shape)->centres[event->move.to.point];

  if (event->kind != YUT_EVENT_MOVE
      || (event->move.to.point <= YUT_START_CORNER && event->outcome.captured > 0)
      || event->outcome.got_home)
    return GRAPHENE_POINT_INIT (0.5, is_still ? STILL_CENTRE : 0.5);

  return GRAPHENE_POINT_INIT (point->x < 0.5F ? 1 - ASIDE : ASIDE,
                              point->y < 0.5F ? 1 - ASIDE : ASIDE);
}

static void
yut_call_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutCallView *self = YUT_CALL_VIEW (widget);
  YutReactionKind kind = self->reaction.kind;
  gboolean is_still = !yut_animation_is_playing (self->animation);
  gboolean sags = kind == YUT_REACTION_GROAN;
  double time = is_still ? GROWN : adw_animation_get_value (self->animation);
  double grown = fmin (time / GROWN, 1);
  double droop = sags ? adw_easing_ease (ADW_EASE_IN_OUT_SINE, time) : 0;
  float scale =
      (float) ((is_still ? STILL_SCALE : styles[kind].scale)
               * (sags ? 1 : adw_lerp (0.4, 1, adw_easing_ease (ADW_EASE_OUT_BACK, grown))));
  float width = get_width (self);
  graphene_point_t centre;

  prepare (self, width);
  if (self->words == NULL)
    return;

  centre = find_centre (self, is_still);
  gtk_snapshot_push_opacity (snapshot, fmin (sags ? grown : 1, (1 - time) / (1 - FADING)));
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) * centre.x,
                                      gtk_widget_get_height (widget) * (centre.y + SAG * droop)));
  gtk_snapshot_rotate (snapshot, (float) (-SAG_DEGREES * droop));
  gtk_snapshot_scale (snapshot, scale, scale * (float) (1 - 2 * SAG * droop));

  if (kind == YUT_REACTION_ROAR)
    yut_burst_draw_rays (widget, snapshot, width, (float) (TURN_DEGREES * (0.5 - time)));
  if (kind == YUT_REACTION_CHEER || kind == YUT_REACTION_ROAR)
    yut_burst_draw_rays (widget, snapshot, width, (float) (TURN_DEGREES * time));
  yut_burst_draw_disc (snapshot, width, sags);
  draw_picture (self, snapshot, width);
  gtk_snapshot_scale (snapshot, width / self->words_width, width / self->words_width);
  gtk_snapshot_append_node (snapshot, self->words);
  gtk_snapshot_pop (snapshot);
}

static GskRenderNode *
write_call (YutCallView *self, const char *shout, float scale)
{
  g_autofree char *meaning =
      yut_call_words_meaning (&self->reaction, &self->setup.rules, &self->setup);
  const char *korean = yut_call_words_korean (&self->reaction);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_scale (snapshot, scale, scale);
  write_line (self, snapshot, shout, 0.135F, korean != NULL ? 0.025F : 0.05F, &ink);
  if (korean != NULL)
    write_line (self, snapshot, korean, 0.046F, 0.13F, &ink);
  write_line (self, snapshot, meaning, 0.052F, 0.195F,
              self->reaction.kind == YUT_REACTION_GROAN ? &ink : &red);

  return gtk_snapshot_free_to_node (snapshot);
}

/* As a picture, since text that grows would have its glyphs made and kept anew in every frame. */
static GskRenderNode *
print_call (YutCallView *self, const char *shout)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double size =
      adw_get_enable_animations (widget) ? styles[self->reaction.kind].scale : STILL_SCALE;
  float scale = (float) (size * yut_widget_get_scale (widget));
  g_autoptr (GskRenderNode) words = write_call (self, shout, scale);
  g_autoptr (GdkTexture) picture = NULL;
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (words, &bounds);
  graphene_rect_round_extents (&bounds, &bounds);
  picture = gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                         words, &bounds);
  graphene_rect_scale (&bounds, 1 / scale, 1 / scale, &bounds);

  return gsk_texture_node_new (picture, &bounds);
}

static void
yut_call_view_dispose (GObject *object)
{
  YutCallView *self = YUT_CALL_VIEW (object);

  g_clear_object (&self->animation);
  end_call (self);
  yut_setup_clear (&self->setup);

  G_OBJECT_CLASS (yut_call_view_parent_class)->dispose (object);
}

static void
yut_call_view_class_init (YutCallViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_call_view_dispose;
  widget_class->snapshot = yut_call_view_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_call_view_init (YutCallView *self)
{
  self->animation = yut_animation_new (GTK_WIDGET (self), frame_cb, G_CALLBACK (end_call));
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
yut_call_view_set_game (YutCallView *self, const YutSetup *setup, const YutCast *cast)
{
  yut_setup_clear (&self->setup);
  yut_setup_init_copy (&self->setup, setup);
  self->cast = *cast;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
yut_call_view_call (YutCallView *self, const YutReaction *reaction)
{
  const char *shout = reaction != NULL ? yut_call_words_shout (reaction) : NULL;

  adw_animation_reset (self->animation);
  end_call (self);
  self->words_width = get_width (self);
  if (shout == NULL || self->words_width == 0 || !gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  self->reaction = *reaction;
  self->words = print_call (self, shout);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    styles[reaction->kind].milliseconds);
  if (adw_get_enable_animations (GTK_WIDGET (self)))
    adw_animation_play (self->animation);
  else
    self->still_timer = g_timeout_add_once (styles[reaction->kind].milliseconds, end_call, self);
}

gboolean
yut_call_view_is_calling (YutCallView *self)
{
  return self->words != NULL;
}
