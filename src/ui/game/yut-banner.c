#include "yut-banner.h"

#include "yut-bindings.h"
#include "yut-face-icon.h"
#include "yut-piece-icon.h"
#include "yut-pieces.h"
#include "yut-referee.h"
#include "yut-shrink-layout.h"
#include "yut-sound.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define SWEEP_MILLISECONDS 450

struct _YutBanner
{
  AdwBin parent_instance;

  YutFaceIcon *face;
  YutPieceIcon *piece;
  YutReferee *referee;
  AdwAnimation *sweep;
  guint player;
};

G_DEFINE_FINAL_TYPE (YutBanner, yut_banner, ADW_TYPE_BIN)

enum
{
  PROP_REFEREE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
redraw_cb (double time, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
show_player (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutBanner *self = YUT_BANNER (widget);
  const YutSetup *setup = yut_game_get_setup (yut_referee_get_game (self->referee));
  g_autofree YutReaction *reaction = NULL;
  guint player;
  guint side;

  g_object_get (self->referee, "player", &player, "reaction", &reaction, NULL);
  side = yut_setup_side_of (setup, player);
  g_object_set (self->face, "face", yut_referee_get_cast (self->referee)->faces[player], "mood",
                reaction->moods[side], NULL);
  g_object_set (self->piece, "side", (int) side, "horse", yut_words_say_horses (&setup->rules),
                NULL);
  yut_side_style (widget, (int) side);

  if (player != self->player && gtk_widget_get_mapped (widget))
    {
      adw_animation_play (self->sweep);
      if (setup->kinds[player] == YUT_PLAYER_PERSON && reaction->kind == YUT_REACTION_QUIET)
        yut_sound_play (YUT_SOUND_TURN);
    }
  self->player = player;
}

static void
pressed_cb (YutBanner *self)
{
  gboolean throws = yut_game_get_awaits (yut_referee_get_game (self->referee)) == YUT_AWAITS_THROW;

  gtk_widget_activate_action (GTK_WIDGET (self), throws ? "game.throw" : "game.hurry", NULL);
}

static void
yut_banner_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutBanner *self = YUT_BANNER (widget);
  double time = yut_animation_is_playing (self->sweep) ? adw_animation_get_value (self->sweep) : 1;

  if (self->referee != NULL)
    yut_faces_prepare (widget, yut_referee_get_cast (self->referee),
                       yut_game_get_setup (yut_referee_get_game (self->referee)),
                       (float) gtk_widget_get_width (GTK_WIDGET (self->face)));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (
          gtk_widget_get_width (widget) * (1 - adw_easing_ease (ADW_EASE_OUT_BACK, time)), 0));
  GTK_WIDGET_CLASS (yut_banner_parent_class)->snapshot (widget, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
yut_banner_dispose (GObject *object)
{
  YutBanner *self = YUT_BANNER (object);

  g_clear_object (&self->sweep);
  g_clear_object (&self->referee);

  G_OBJECT_CLASS (yut_banner_parent_class)->dispose (object);
}

static void
yut_banner_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutBanner *self = YUT_BANNER (object);

  switch (id)
    {
    case PROP_REFEREE:
      g_value_set_object (value, self->referee);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_banner_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutBanner *self = YUT_BANNER (object);

  switch (id)
    {
    case PROP_REFEREE:
      if (g_set_object (&self->referee, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_banner_class_init (YutBannerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_banner_dispose;
  object_class->get_property = yut_banner_get_property;
  object_class->set_property = yut_banner_set_property;
  widget_class->snapshot = yut_banner_snapshot;

  properties[PROP_REFEREE] =
      g_param_spec_object ("referee", NULL, NULL, YUT_TYPE_REFEREE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_FACE_ICON);
  g_type_ensure (YUT_TYPE_PIECE_ICON);
  g_type_ensure (YUT_TYPE_SHRINK_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, YutBanner, face);
  gtk_widget_class_bind_template_child (widget_class, YutBanner, piece);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
  yut_widget_class_bind_closures (widget_class);
  gtk_widget_class_set_css_name (widget_class, "banner");
}

static void
yut_banner_init (YutBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sweep = yut_animation_new (GTK_WIDGET (self), redraw_cb, NULL);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->sweep), SWEEP_MILLISECONDS);
  yut_follow (self, self, "referee.player", show_player, NULL);
  yut_follow (self, self, "referee.reaction", show_player, NULL);
}
