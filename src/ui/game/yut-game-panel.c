#include "yut-game-panel.h"

#include <glib/gi18n.h>

#include "yut-advice.h"
#include "yut-bindings.h"
#include "yut-item-grid.h"
#include "yut-mat.h"
#include "yut-move-buttons.h"
#include "yut-narration.h"
#include "yut-panel-layout.h"
#include "yut-pieces.h"
#include "yut-prompt-words.h"
#include "yut-result-pad.h"
#include "yut-token-tray.h"
#include "yut-turn-view.h"
#include "yut-widgets.h"

/* In ems: the pictures on marks, in the last turn, and on tokens. */
#define SMALLEST_ICON 1.15F
#define LARGEST_ICON 3.2F

struct _YutGamePanel
{
  GtkWidget parent_instance;

  YutMat *mat;
  GtkWidget *results;
  GtkWidget *prompt;
  GtkWidget *instruction;
  GtkWidget *next;
  GtkWidget *tokens;
  GtkWidget *variants;
  GtkWidget *scroller;
  GtkBox *text;
  GtkWidget *notes;
  YutItemGrid *turns;
  AdwBin *footer;
  YutSideCards *cards;

  YutGuide *guide;
  gboolean is_narrow;
  gboolean is_lesson;
};

G_DEFINE_FINAL_TYPE (YutGamePanel, yut_game_panel, GTK_TYPE_WIDGET)

enum
{
  PROP_GUIDE = 1,
  PROP_NARROW,
  PROP_INTRO,
  PROP_FOOTER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
arrange (YutGamePanel *self)
{
  gboolean is_compact = self->is_narrow || self->is_lesson;

  yut_panel_layout_arrange (YUT_PANEL_LAYOUT (gtk_widget_get_layout_manager (GTK_WIDGET (self))),
                            self->is_narrow, self->is_lesson);
  g_object_set (self->cards, "narrow", is_compact, NULL);
  g_object_set (self->tokens, "compact", is_compact, NULL);
  gtk_widget_set_visible (self->instruction, !is_compact);
  gtk_widget_set_visible (self->next, !is_compact && self->guide != NULL
                                          && yut_setup_has_teams (yut_game_get_setup (
                                              yut_guide_get_game (self->guide))));
  yut_widget_set_style (GTK_WIDGET (self), "compact", is_compact);

  /* With little room, advice comes before the last turn, which may scroll. */
  gtk_box_reorder_child_after (self->text, GTK_WIDGET (self->turns),
                               is_compact ? self->notes : NULL);
}

static gboolean
throws_itself (const YutSetup *setup)
{
  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (yut_setup_has_player (setup, player) && setup->kinds[player] != YUT_PLAYER_PERSON)
      return TRUE;

  return !setup->real_sticks;
}

static void
set_guide (YutGamePanel *self, YutGuide *guide)
{
  if (!g_set_object (&self->guide, guide))
    return;

  if (guide != NULL)
    {
      const YutSetup *setup = yut_game_get_setup (yut_guide_get_game (guide));

      g_object_set (yut_mat_get_sticks (self->mat), "rules", &setup->rules, NULL);
      gtk_widget_set_visible (GTK_WIDGET (self->mat), throws_itself (setup));
      arrange (self);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GUIDE]);
}

static void
add_intro (YutGamePanel *self, GtkWidget *intro)
{
  if (intro == NULL)
    return;

  self->is_lesson = TRUE;
  arrange (self);
  gtk_box_prepend (self->text, intro);
}

static gboolean
awaits_throw (YutGamePanel *self)
{
  return self->guide != NULL
         && yut_game_get_awaits (yut_guide_get_game (self->guide)) == YUT_AWAITS_THROW;
}

static void
invite (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutGamePanel *self = YUT_GAME_PANEL (widget);
  gboolean is_ready =
      awaits_throw (self) && !yut_sticks_view_is_moving (yut_mat_get_sticks (self->mat));

  g_object_set (self->mat, "invitation", is_ready ? C_ ("mat", "Throw") : NULL, NULL);
  gtk_widget_set_cursor_from_name (self->prompt, is_ready ? "pointer" : NULL);
}

static void
make_room_for_advice (GtkWidget *panel, const GValue *comparison, gconstpointer data)
{
  yut_panel_layout_set_has_advice (YUT_PANEL_LAYOUT (gtk_widget_get_layout_manager (panel)),
                                   g_value_get_boxed (comparison) != NULL);
}

static void
show_fall (GtkWidget *sticks, const GValue *fall, gconstpointer data)
{
  yut_sticks_view_set_fall (YUT_STICKS_VIEW (sticks), g_value_get_boxed (fall));
}

static char *
name_next (gpointer self, const YutSetup *setup, const YutStandings *standings)
{
  return standings->next_player != YUT_NO_PLAYER ? yut_narrate_next (setup, standings->next_player)
                                                 : NULL;
}

static void
prompt_pressed_cb (YutGamePanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), awaits_throw (self) ? "game.throw" : "game.hurry",
                              NULL);
}

static void
side_pressed_cb (YutGamePanel *self, guint side)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "game.press-side", "u", side);
}

static void
point_hovered_cb (YutGamePanel *self, guint point)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "game.point-at", "u", point);
}

static void
tip_dismissed_cb (YutGamePanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "view.focus-board", NULL);
}

static GtkWidget *
make_turn (gpointer turn, gpointer data)
{
  const YutGamePanel *self = data;
  GtkWidget *view = g_object_new (YUT_TYPE_TURN_VIEW, "turn", turn, "hexpand", TRUE, NULL);
  g_autofree char *story =
      yut_narrate_events (yut_game_get_record (yut_guide_get_game (self->guide)),
                          yut_turn_get_first (turn), yut_turn_get_end (turn));

  yut_widget_set_accessible_label (view, story);
  yut_turn_view_keep_lines_whole (YUT_TURN_VIEW (view), GTK_SCROLLED_WINDOW (self->scroller));

  return view;
}

static void
yut_game_panel_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const YutGamePanel *self = YUT_GAME_PANEL (widget);
  float em = (float) yut_widget_get_em (widget);

  GTK_WIDGET_CLASS (yut_game_panel_parent_class)->snapshot (widget, snapshot);

  if (self->guide != NULL)
    yut_pieces_keep_icons (widget, yut_game_get_setup (yut_guide_get_game (self->guide)),
                           SMALLEST_ICON * em, LARGEST_ICON * em);
}

static void
yut_game_panel_dispose (GObject *object)
{
  YutGamePanel *self = YUT_GAME_PANEL (object);

  yut_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->guide);

  G_OBJECT_CLASS (yut_game_panel_parent_class)->dispose (object);
}

static void
yut_game_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutGamePanel *self = YUT_GAME_PANEL (object);

  switch (id)
    {
    case PROP_GUIDE:
      g_value_set_object (value, self->guide);
      break;
    case PROP_NARROW:
      g_value_set_boolean (value, self->is_narrow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_game_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutGamePanel *self = YUT_GAME_PANEL (object);

  switch (id)
    {
    case PROP_GUIDE:
      set_guide (self, g_value_get_object (value));
      break;
    case PROP_NARROW:
      yut_set_boolean (self, pspec, &self->is_narrow, g_value_get_boolean (value));
      arrange (self);
      break;
    case PROP_INTRO:
      add_intro (self, g_value_get_object (value));
      break;
    case PROP_FOOTER:
      adw_bin_set_child (self->footer, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_game_panel_class_init (YutGamePanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_game_panel_dispose;
  object_class->get_property = yut_game_panel_get_property;
  object_class->set_property = yut_game_panel_set_property;
  widget_class->snapshot = yut_game_panel_snapshot;

  properties[PROP_GUIDE] =
      g_param_spec_object ("guide", NULL, NULL, YUT_TYPE_GUIDE, YUT_PARAM_READWRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_INTRO] =
      g_param_spec_object ("intro", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_FOOTER] =
      g_param_spec_object ("footer", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_ADVICE);
  g_type_ensure (YUT_TYPE_ITEM_GRID);
  g_type_ensure (YUT_TYPE_MAT);
  g_type_ensure (YUT_TYPE_MOVE_BUTTONS);
  g_type_ensure (YUT_TYPE_RESULT_PAD);
  g_type_ensure (YUT_TYPE_SIDE_CARDS);
  g_type_ensure (YUT_TYPE_TOKEN_TRAY);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-game-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, mat);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, results);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, prompt);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, instruction);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, next);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, tokens);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, variants);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, text);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, notes);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, turns);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, footer);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, cards);
  gtk_widget_class_bind_template_callback (widget_class, name_next);
  gtk_widget_class_bind_template_callback (widget_class, prompt_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, side_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, point_hovered_cb);
  gtk_widget_class_bind_template_callback (widget_class, tip_dismissed_cb);
  yut_widget_class_bind_closures (widget_class);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
yut_game_panel_init (YutGamePanel *self)
{
  YutSticksView *sticks;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      GTK_WIDGET (self),
      yut_panel_layout_new ((GtkWidget *[]){
          GTK_WIDGET (self->mat), self->results, self->prompt, self->tokens, self->variants,
          self->scroller, GTK_WIDGET (self->footer), GTK_WIDGET (self->cards) }));
  yut_item_grid_set_factory (self->turns, make_turn, self);
  arrange (self);

  sticks = yut_mat_get_sticks (self->mat);
  yut_follow (self, self, "guide.game.awaits", invite, NULL);
  yut_follow (self, self, "guide.comparison", make_room_for_advice, NULL);
  yut_follow (self, sticks, "moving", invite, NULL);
  yut_follow (sticks, self, "guide.fall", show_fall, NULL);
  yut_bind_accessible_label (sticks, self, "guide.sticks-text");
}

YutSideCards *
yut_game_panel_get_cards (YutGamePanel *self)
{
  return self->cards;
}

YutSticksView *
yut_game_panel_get_sticks (YutGamePanel *self)
{
  return yut_mat_get_sticks (self->mat);
}

gboolean
yut_game_panel_footer_has_focus (YutGamePanel *self)
{
  return yut_widget_holds_focus (GTK_WIDGET (self->footer));
}
