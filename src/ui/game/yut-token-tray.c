#include "yut-token-tray.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-referee.h"
#include "yut-sentence.h"
#include "yut-sticks-view.h"
#include "yut-token.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* With more kinds of throw than this, the tokens need all the room. */
#define MOST_ROOMY 2

struct _YutTokenTray
{
  GtkBox parent_instance;

  YutSticksView *sticks;
  GtkWidget *tokens;
  GtkWidget *change_button;
  YutReferee *referee;
};

G_DEFINE_FINAL_TYPE (YutTokenTray, yut_token_tray, GTK_TYPE_BOX)

enum
{
  PROP_REFEREE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
offer_change (YutGame *game, const YutEvent *entry)
{
  g_autofree char *name = yut_words_player (yut_game_get_setup (game), entry->player);

  if (entry->player == yut_record_get_player (yut_game_get_record (game)))
    /* Translators: a button that takes back a throw that was entered by mistake. */
    return yut_sentence (_ ("Change %s"), yut_words_throw (entry->result));

  /* Translators: the same button, for a player and the throw that ended their turn. */
  return yut_sentence (_ ("Change %1$s’s %2$s"), name, yut_words_throw (entry->result));
}

static void
show_held (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutTokenTray *self = YUT_TOKEN_TRAY (widget);
  YutGame *game = yut_referee_get_game (self->referee);
  const YutSetup *setup = yut_game_get_setup (game);
  const YutPosition *position = yut_game_get_position (game);
  gboolean is_choosing =
      yut_position_phase (position, &setup->rules) == YUT_PHASE_MOVE
      && setup->kinds[yut_record_get_player (yut_game_get_record (game))] == YUT_PLAYER_PERSON;
  g_autofree char *change = NULL;
  guint n_kinds = 0;
  const YutEvent *entry = yut_game_get_last_entry (game);

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    n_kinds += position->held[result] > 0;
  /* The mat itself names a single throw. */
  if (!is_choosing && position->owed == 0 && yut_position_count_held (position) == 1)
    n_kinds = 0;

  yut_widget_remove_children (self->tokens);
  for (YutThrow result = 0; result < YUT_N_HELD_THROWS && n_kinds > 0; result++)
    if (position->held[result] > 0)
      gtk_box_append (GTK_BOX (self->tokens),
                      yut_token_new (result, position->held[result], n_kinds > 1));

  change = entry != NULL ? offer_change (game, entry) : NULL;
  g_object_set (self->change_button, "label", change != NULL ? change : "", "visible",
                entry != NULL, NULL);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->change_button))),
                           PANGO_ELLIPSIZE_MIDDLE);
  g_object_set (self->sticks, "rules", &setup->rules, "visible",
                is_choosing && !setup->real_sticks && n_kinds <= MOST_ROOMY, NULL);
  yut_widget_set_style (widget, "crowded", n_kinds + (entry != NULL) > MOST_ROOMY);
  yut_widget_set_style (widget, "single", is_choosing && n_kinds == 1);
  gtk_widget_set_visible (widget, n_kinds > 0 || entry != NULL);
}

static void
yut_token_tray_dispose (GObject *object)
{
  YutTokenTray *self = YUT_TOKEN_TRAY (object);

  g_clear_object (&self->referee);

  G_OBJECT_CLASS (yut_token_tray_parent_class)->dispose (object);
}

static void
yut_token_tray_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutTokenTray *self = YUT_TOKEN_TRAY (object);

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
yut_token_tray_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutTokenTray *self = YUT_TOKEN_TRAY (object);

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
yut_token_tray_class_init (YutTokenTrayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_token_tray_dispose;
  object_class->get_property = yut_token_tray_get_property;
  object_class->set_property = yut_token_tray_set_property;

  properties[PROP_REFEREE] =
      g_param_spec_object ("referee", NULL, NULL, YUT_TYPE_REFEREE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_STICKS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-token-tray.ui");
  gtk_widget_class_bind_template_child (widget_class, YutTokenTray, sticks);
  gtk_widget_class_bind_template_child (widget_class, YutTokenTray, tokens);
  gtk_widget_class_bind_template_child (widget_class, YutTokenTray, change_button);
  gtk_widget_class_set_css_name (widget_class, "tokens");
}

static void
yut_token_tray_init (YutTokenTray *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_follow (self, self, "referee.game.position", show_held, NULL);
  yut_follow (self, self, "referee.game.last-entry", show_held, NULL);
  yut_bind_accessible_label (self->sticks, self, "referee.sticks-text");
}
