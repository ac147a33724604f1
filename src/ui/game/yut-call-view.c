#include "yut-call-view.h"

#include "yut-board-layout.h"
#include "yut-burst.h"
#include "yut-call-words.h"
#include "yut-pieces.h"

#include "yut-widgets.h"
#include "yut-words.h"

#define MILLISECONDS 900

/* Parts of that time. */
#define GROWN 0.22
#define FADING 0.78

/* Of the board's width. The call is drawn at the largest size, and scaled down. */
#define LARGEST 0.86F
#define USUAL_SCALE 0.8
#define STILL_SCALE 0.58
#define STILL_CENTRE 0.3
#define ASIDE 0.3F

/* Of the call's width. */
#define PICTURE 0.27F
#define PICTURE_TOP (-0.31F)
#define SHOUT 0.15F
#define SHOUT_MIDDLE 0.06F
#define MEANING 0.056F
#define MEANING_MIDDLE 0.195F
#define TEXT_ROOM 0.54F

#define TURN_DEGREES 14

static const GdkRGBA ink = { 0.2F, 0.15F, 0.11F, 1 };
static const GdkRGBA red = { 0.62F, 0.17F, 0.13F, 1 };

struct _YutCallView
{
  GtkWidget parent_instance;

  AdwAnimation *animation;
  guint still_timer;
  YutEvent event;
  YutRules rules;
  const YutBoardLayout *layout;
  guint n_sides;
  gboolean horses;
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

/* NULL where the pieces themselves are the picture. */
static const char *
find_art (const YutEvent *event)
{
  if (event->kind != YUT_EVENT_MOVE)
    return yut_throw_art (event->result);
  if (event->outcome.trapped > 0)
    return "trap";

  return event->outcome.twinned && event->outcome.captured == 0 ? "twin" : NULL;
}

static guint
count_pictured (const YutEvent *event)
{
  if (event->outcome.place > 0)
    return event->after.sides[yut_position_side (&event->before)].home;

  return event->outcome.captured > 0 ? event->outcome.captured : event->move.group.size;
}

static void
draw_picture (YutCallView *self, GtkSnapshot *snapshot, float width)
{
  const YutEvent *event = &self->event;
  YutPiecePainter painter = { GTK_WIDGET (self), self->horses, width * PICTURE * 0.7F };
  gboolean captures = event->outcome.captured > 0;
  const char *art = find_art (event);
  guint count = art == NULL ? count_pictured (event) : 0;

  if (art != NULL)
    yut_art_draw (GTK_WIDGET (self), snapshot, art,
                  &GRAPHENE_RECT_INIT (-width * PICTURE / 2, width * PICTURE_TOP, width * PICTURE,
                                       width * PICTURE));

  for (guint i = 0; i < count; i++)
    yut_pieces_draw (&painter, snapshot,
                     captures ? event->outcome.victim : yut_position_side (&event->before), 1,
                     GRAPHENE_POINT_INIT (painter.width * 0.75 * (i - (count - 1) / 2.0),
                                          width * (PICTURE_TOP + PICTURE * 0.6F)),
                     1);
}

/* So that no call has to wait for its pictures. */
static void
prepare (YutCallView *self, float width)
{
  static const YutThrow called[] = { YUT_THROW_YUT, YUT_THROW_MO, YUT_THROW_BACKDO, YUT_THROW_NAK };
  YutPiecePainter painter = { GTK_WIDGET (self), self->horses, width * PICTURE * 0.7F };

  yut_burst_prepare (GTK_WIDGET (self), width);
  for (guint i = 0; i < G_N_ELEMENTS (called); i++)
    yut_art_prepare (GTK_WIDGET (self), yut_throw_art (called[i]), width * PICTURE,
                     width * PICTURE);
  if (self->rules.traps != 0)
    yut_art_prepare (GTK_WIDGET (self), "trap", width * PICTURE, width * PICTURE);
  if (self->rules.twins != 0)
    yut_art_prepare (GTK_WIDGET (self), "twin", width * PICTURE, width * PICTURE);
  for (guint side = 0; side < self->n_sides; side++)
    yut_pieces_prepare (&painter, side);
}

static double
find_scale (const YutOutcome *outcome)
{
  if (outcome->captured > 1 || outcome->place > 0)
    return 1;

  return outcome->trapped > 0 || outcome->twinned ? STILL_SCALE : USUAL_SCALE;
}

/* What happens on a trap or the twin point must stay in view, so its call stands aside. */
static graphene_point_t
find_centre (const YutCallView *self, gboolean is_still)
{
  const YutEvent *event = &self->event;
  const graphene_point_t *point;

  if (event->outcome.trapped == 0 && !event->outcome.twinned)
    return GRAPHENE_POINT_INIT (0.5, is_still ? STILL_CENTRE : 0.5);

  point = &self->layout->centres[event->move.to.point];

  return GRAPHENE_POINT_INIT (point->x < 0.5F ? 1 - ASIDE : ASIDE,
                              point->y < 0.5F ? 1 - ASIDE : ASIDE);
}

static void
yut_call_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutCallView *self = YUT_CALL_VIEW (widget);
  gboolean is_still = !yut_animation_is_playing (self->animation);
  double time = is_still ? GROWN : adw_animation_get_value (self->animation);
  double full = is_still ? STILL_SCALE : find_scale (&self->event.outcome);
  float scale =
      (float) (full
               * adw_lerp (0.4, 1, adw_easing_ease (ADW_EASE_OUT_BACK, fmin (time / GROWN, 1))));
  float width = get_width (self);
  graphene_point_t centre;

  prepare (self, width);
  if (self->words == NULL)
    return;

  centre = find_centre (self, is_still);
  gtk_snapshot_push_opacity (snapshot, fmin (1, (1 - time) / (1 - FADING)));
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((float) gtk_widget_get_width (widget) * centre.x,
                                                (float) gtk_widget_get_height (widget) * centre.y));
  gtk_snapshot_scale (snapshot, scale, scale);

  yut_burst_draw (widget, snapshot, width, (float) (TURN_DEGREES * time));

  draw_picture (self, snapshot, width);
  gtk_snapshot_scale (snapshot, width / self->words_width, width / self->words_width);
  gtk_snapshot_append_node (snapshot, self->words);
  gtk_snapshot_pop (snapshot);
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

static void
yut_call_view_dispose (GObject *object)
{
  YutCallView *self = YUT_CALL_VIEW (object);

  end_call (self);
  g_clear_object (&self->animation);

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
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), MILLISECONDS);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
yut_call_view_set_setup (YutCallView *self, const YutSetup *setup)
{
  self->rules = setup->rules;
  self->layout = yut_board_layout_get (setup->shape);
  self->n_sides = setup->n_sides;
  self->horses = yut_words_say_horses (&setup->rules);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
yut_call_view_call (YutCallView *self, const YutEvent *event)
{
  const char *shout = event != NULL ? yut_call_words_shout (event) : NULL;
  g_autofree char *meaning = NULL;
  GtkSnapshot *snapshot;

  adw_animation_reset (self->animation);
  end_call (self);
  if (event == NULL)
    return;

  self->event = *event;

  self->words_width = get_width (self);
  if (shout == NULL || self->words_width == 0)
    return;

  meaning = yut_call_words_meaning (event, &self->rules);
  snapshot = gtk_snapshot_new ();
  write_line (self, snapshot, shout, SHOUT, SHOUT_MIDDLE, &ink);
  write_line (self, snapshot, meaning, MEANING, MEANING_MIDDLE, &red);
  self->words = gtk_snapshot_free_to_node (snapshot);

  if (adw_get_enable_animations (GTK_WIDGET (self)))
    adw_animation_play (self->animation);
  else
    self->still_timer = g_timeout_add_once (MILLISECONDS, end_call, self);
}

gboolean
yut_call_view_is_calling (YutCallView *self)
{
  return self->words != NULL;
}
