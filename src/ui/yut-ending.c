#include "yut-ending.h"

#include "yut-narration.h"
#include "yut-piece-icon.h"
#include "yut-pieces.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define CONFETTI 70
#define CONFETTI_MILLISECONDS 2200

struct _YutEnding
{
  AdwBin parent_instance;

  AdwBin *piece;
  GtkLabel *winner;
  AdwAnimation *confetti;
};

G_DEFINE_FINAL_TYPE (YutEnding, yut_ending, ADW_TYPE_BIN)

static void
draw_scrap (GtkSnapshot *snapshot, guint index, double time, double size)
{
  double angle = index * 2.4;
  double reach = (0.2 + 0.3 * fmod (index * 0.618, 1)) * adw_easing_ease (ADW_EASE_OUT_QUART, time);
  GdkRGBA colour = *yut_side_colour (index % YUT_MAX_SIDES);

  colour.alpha = (float) MIN (1, 4 * (1 - time));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (size * (0.5 + reach * cos (angle)),
                                      size * (0.4 + reach * sin (angle) + 0.16 * time * time)));
  gtk_snapshot_rotate (snapshot, (float) (index * 50 + time * 600));
  gtk_snapshot_append_color (snapshot, &colour, &GRAPHENE_RECT_INIT (0, 0, size / 40, size / 80));
  gtk_snapshot_restore (snapshot);
}

static void
redraw_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
yut_ending_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutEnding *self = YUT_ENDING (widget);

  for (guint i = 0; i < CONFETTI && yut_animation_is_playing (self->confetti); i++)
    draw_scrap (snapshot, i, adw_animation_get_value (self->confetti),
                gtk_widget_get_width (widget));

  GTK_WIDGET_CLASS (yut_ending_parent_class)->snapshot (widget, snapshot);
}

static void
yut_ending_dispose (GObject *object)
{
  g_clear_object (&YUT_ENDING (object)->confetti);

  G_OBJECT_CLASS (yut_ending_parent_class)->dispose (object);
}

static void
yut_ending_class_init (YutEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_ending_dispose;
  widget_class->snapshot = yut_ending_snapshot;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-ending.ui");
  gtk_widget_class_bind_template_child (widget_class, YutEnding, piece);
  gtk_widget_class_bind_template_child (widget_class, YutEnding, winner);
}

static void
yut_ending_init (YutEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->confetti = yut_animation_new (GTK_WIDGET (self), redraw_cb, NULL);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->confetti), CONFETTI_MILLISECONDS);
}

void
yut_ending_update (YutEnding *self, const YutRecord *record)
{
  gboolean is_over = yut_record_get_phase (record) == YUT_PHASE_OVER;
  gboolean is_news = is_over && !gtk_widget_get_visible (GTK_WIDGET (self));

  gtk_widget_set_visible (GTK_WIDGET (self), is_over);
  if (is_news)
    {
      g_autofree char *winner = yut_narrate_winner (record);

      gtk_label_set_text (self->winner, winner);
      adw_bin_set_child (self->piece,
                         yut_piece_icon_new (yut_position_side (yut_record_get_position (record)),
                                             yut_words_say_horses (yut_record_get_rules (record))));
      adw_animation_play (self->confetti);
    }
}
