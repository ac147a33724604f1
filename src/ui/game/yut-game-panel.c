#include "yut-game-panel.h"

#include <glib/gi18n.h>

#include "yut-advice.h"
#include "yut-banner.h"
#include "yut-bindings.h"
#include "yut-chance-bar.h"
#include "yut-coach-words.h"
#include "yut-face-icon.h"
#include "yut-item-grid.h"
#include "yut-move-card-view.h"
#include "yut-narration.h"
#include "yut-panel-layout.h"
#include "yut-pieces.h"
#include "yut-referee.h"
#include "yut-result-pad.h"
#include "yut-token-tray.h"
#include "yut-turn-view.h"
#include "yut-widgets.h"
#include "yut-wish-list.h"

/* In ems: the pictures in the last turn, on cards, and on tokens. */
#define SMALLEST_ICON 1.15F
#define LARGEST_ICON 4.2F

/* How many moves there may be before the cards shrink, or take two columns. */
#define MOST_FULL_CARDS 4
#define MOST_SPACIOUS_CARDS 2
#define MOST_IN_A_COLUMN 7
#define MOST_IN_A_NARROW_COLUMN 3

struct _YutGamePanel
{
  GtkWidget parent_instance;

  GtkWidget *intro_scroller;
  AdwBin *intro;
  GtkWidget *banner;
  GtkWidget *results;
  GtkWidget *wishes;
  GtkWidget *tokens;
  GtkWidget *card_scroller;
  YutItemGrid *cards;
  GtkWidget *note;
  GtkWidget *advice;
  GtkWidget *quip;
  GtkWidget *tip;
  YutFaceIcon *tip_face;
  YutItemGrid *turns;
  GtkWidget *chances;
  AdwBin *footer;
  YutSideCards *sides;
  YutMat *mat;

  YutReferee *referee;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (YutGamePanel, yut_game_panel, GTK_TYPE_WIDGET)

enum
{
  PROP_REFEREE = 1,
  PROP_NARROW,
  PROP_INTRO,
  PROP_FOOTER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static YutGame *
get_game (const YutGamePanel *self)
{
  return yut_referee_get_game (self->referee);
}

static YutRow
find_stage (const YutGamePanel *self)
{
  YutAwaits awaits = yut_game_get_awaits (get_game (self));

  if (awaits == YUT_AWAITS_RESULT)
    return YUT_ROW_RESULTS;

  /* A task that is done, or gone wrong, has nothing more to throw. */
  return awaits == YUT_AWAITS_MOVE
                 || (awaits == YUT_AWAITS_NOTHING
                     && yut_record_count_throws (yut_game_get_record (get_game (self))) == 0)
             ? YUT_ROW_CARDS
             : YUT_ROW_MAT;
}

/* On a television the sides stand in two columns, which leaves the mat its room. */
static gboolean
is_roomy (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL && gtk_widget_has_css_class (GTK_WIDGET (root), "roomy");
}

static void
arrange (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutGamePanel *self = YUT_GAME_PANEL (widget);
  gboolean is_lesson = gtk_widget_get_visible (self->intro_scroller);
  /* A lesson's words take the room of one card. */
  guint taken = is_lesson ? 1 : 0;
  gboolean is_duel;
  guint n_moves;

  if (self->referee == NULL)
    return;

  is_duel = yut_game_get_setup (get_game (self))->n_sides == 2;
  n_moves = yut_move_selection_get_moves (yut_game_get_selection (get_game (self)))->length;
  if (n_moves > 0)
    {
      gboolean is_paired =
          n_moves > (self->is_narrow ? MOST_IN_A_NARROW_COLUMN - taken : MOST_IN_A_COLUMN);

      yut_widget_set_style (GTK_WIDGET (self->cards), "spacious",
                            !self->is_narrow && !is_lesson && n_moves <= MOST_SPACIOUS_CARDS);
      yut_widget_set_style (GTK_WIDGET (self->cards), "compact",
                            self->is_narrow || n_moves > MOST_FULL_CARDS - taken);
      yut_widget_set_style (GTK_WIDGET (self->cards), "paired", is_paired);
      g_object_set (self->cards, "columns", is_paired ? 2 : 1, NULL);
    }

  yut_widget_set_style (widget, "slim", self->is_narrow || is_lesson);
  g_object_set (self->sides, "narrow", self->is_narrow || is_lesson, "columns",
                is_roomy (widget) && !is_duel ? 2 : 1, NULL);
  yut_widget_set_style (GTK_WIDGET (self->sides), "two", is_duel && !is_lesson);
  yut_panel_layout_arrange (YUT_PANEL_LAYOUT (gtk_widget_get_layout_manager (widget)),
                            find_stage (self), self->is_narrow);
}

static void
follow_window (GtkWidget *widget)
{
  if (gtk_widget_get_root (widget) != NULL)
    yut_follow (widget, gtk_widget_get_root (widget), "css-classes", arrange, NULL);
}

static void
dress_mat (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutGamePanel *self = YUT_GAME_PANEL (widget);
  const YutEvent *last = yut_record_get_last_event (yut_game_get_record (get_game (self)));
  YutFall fall = yut_referee_find_fall (self->referee);
  gboolean is_due = yut_game_get_awaits (get_game (self)) == YUT_AWAITS_THROW;
  YutHand *hand = yut_referee_get_hand (self->referee);
  const char *invitation = hand != NULL && yut_hand_is_due (hand) ? C_ ("mat", "Hold, Then Let Go")
                                                                  : C_ ("mat", "Throw");
  gboolean has_thrown = last != NULL && last->kind != YUT_EVENT_MOVE;

  yut_sticks_view_set_fall (yut_mat_get_sticks (self->mat),
                            is_due && (!has_thrown || last->before.seat != last->after.seat)
                                ? &YUT_FALL_GATHERED
                                : &fall);
  yut_mat_name_result (self->mat, has_thrown && !is_due ? (int) last->result : -1);
  g_object_set (self->mat, "invitation", is_due ? invitation : NULL, NULL);
}

static void
set_referee (YutGamePanel *self, YutReferee *referee)
{
  if (!g_set_object (&self->referee, referee))
    return;

  if (referee != NULL)
    {
      const YutSetup *setup = yut_game_get_setup (get_game (self));

      g_object_set (yut_mat_get_sticks (self->mat), "rules", &setup->rules, NULL);
      g_object_set (self->sides, "setup", setup, "cast", yut_referee_get_cast (referee), NULL);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REFEREE]);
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
dismiss_tip_cb (YutGamePanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "view.focus-board", NULL);
  yut_tips_dismiss (yut_referee_get_tips (self->referee));
}

static char *
word_caveat (gpointer self, const YutPosition *position, const YutSetup *setup)
{
  return yut_coach_words_caveat (position, &setup->rules);
}

static gboolean
has_caveat (gpointer self, const YutPosition *position, const YutSetup *setup)
{
  g_autofree char *caveat = word_caveat (self, position, setup);

  return caveat != NULL;
}

static GtkWidget *
make_turn (gpointer turn, gpointer data)
{
  GtkWidget *view = g_object_new (YUT_TYPE_TURN_VIEW, "turn", turn, "hexpand", TRUE, NULL);
  g_autofree char *story = yut_narrate_events (yut_game_get_record (get_game (data)),
                                               yut_turn_get_first (turn), yut_turn_get_end (turn));

  yut_widget_set_accessible_label (view, story);

  return view;
}

static void
yut_game_panel_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const YutGamePanel *self = YUT_GAME_PANEL (widget);
  float em = (float) yut_widget_get_em (widget);

  GTK_WIDGET_CLASS (yut_game_panel_parent_class)->snapshot (widget, snapshot);
  if (self->referee != NULL)
    yut_pieces_keep_icons (widget, yut_game_get_setup (get_game (self)), SMALLEST_ICON * em,
                           LARGEST_ICON * em);
}

static void
yut_game_panel_dispose (GObject *object)
{
  YutGamePanel *self = YUT_GAME_PANEL (object);

  g_clear_object (&self->referee);
  yut_widget_remove_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (yut_game_panel_parent_class)->dispose (object);
}

static void
yut_game_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutGamePanel *self = YUT_GAME_PANEL (object);

  switch (id)
    {
    case PROP_REFEREE:
      g_value_set_object (value, self->referee);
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
    case PROP_REFEREE:
      set_referee (self, g_value_get_object (value));
      break;
    case PROP_NARROW:
      yut_set_boolean (self, pspec, &self->is_narrow, g_value_get_boolean (value));
      arrange (GTK_WIDGET (self), NULL, NULL);
      break;
    case PROP_INTRO:
      adw_bin_set_child (self->intro, g_value_get_object (value));
      gtk_widget_set_visible (self->intro_scroller, g_value_get_object (value) != NULL);
      arrange (GTK_WIDGET (self), NULL, NULL);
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

  properties[PROP_REFEREE] =
      g_param_spec_object ("referee", NULL, NULL, YUT_TYPE_REFEREE, YUT_PARAM_READWRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_INTRO] =
      g_param_spec_object ("intro", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_FOOTER] =
      g_param_spec_object ("footer", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_ADVICE);
  g_type_ensure (YUT_TYPE_BANNER);
  g_type_ensure (YUT_TYPE_CHANCE_BAR);
  g_type_ensure (YUT_TYPE_FACE_ICON);
  g_type_ensure (YUT_TYPE_ITEM_GRID);
  g_type_ensure (YUT_TYPE_MAT);
  g_type_ensure (YUT_TYPE_RESULT_PAD);
  g_type_ensure (YUT_TYPE_SIDE_CARDS);
  g_type_ensure (YUT_TYPE_TOKEN_TRAY);
  g_type_ensure (YUT_TYPE_WISH_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-game-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, intro_scroller);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, intro);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, banner);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, results);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, wishes);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, tokens);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, card_scroller);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, cards);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, note);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, advice);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, quip);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, tip);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, tip_face);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, turns);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, chances);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, footer);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, sides);
  gtk_widget_class_bind_template_child (widget_class, YutGamePanel, mat);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_tip_cb);
  gtk_widget_class_bind_template_callback (widget_class, has_caveat);
  gtk_widget_class_bind_template_callback (widget_class, point_hovered_cb);
  gtk_widget_class_bind_template_callback (widget_class, side_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, word_caveat);
  yut_widget_class_bind_closures (widget_class);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
yut_game_panel_init (YutGamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      GTK_WIDGET (self),
      yut_panel_layout_new ((GtkWidget *[]){
          self->intro_scroller, self->banner, GTK_WIDGET (self->mat), self->results, self->wishes,
          self->tokens, self->card_scroller, self->note, self->advice, self->quip, self->tip,
          GTK_WIDGET (self->turns), self->chances, GTK_WIDGET (self->footer),
          GTK_WIDGET (self->sides) }));
  yut_item_grid_set_factory (self->turns, make_turn, self);
  yut_item_grid_set_factory (self->cards, yut_move_card_view_new, NULL);
  g_object_set (self->tip_face, "face", YUT_FACE_MAGPIE, NULL);

  yut_follow (self, self, "referee.game.awaits", arrange, NULL);
  g_signal_connect (self, "notify::root", G_CALLBACK (follow_window), NULL);
  yut_follow (self, self, "referee.game.selection.n-moves", arrange, NULL);
  yut_follow (self, self, "referee.game.awaits", dress_mat, NULL);
  yut_follow (self, self, "referee.fall", dress_mat, NULL);
  yut_follow (self, self, "referee.hand.due", dress_mat, NULL);
  yut_follow (self, self, "referee.reaction", dress_mat, NULL);
  yut_bind_accessible_label (yut_mat_get_sticks (self->mat), self, "referee.sticks-text");
}

YutSideCards *
yut_game_panel_get_sides (YutGamePanel *self)
{
  return self->sides;
}

YutMat *
yut_game_panel_get_mat (YutGamePanel *self)
{
  return self->mat;
}

gboolean
yut_game_panel_footer_has_focus (YutGamePanel *self)
{
  return yut_widget_holds_focus (GTK_WIDGET (self->footer));
}

gboolean
yut_game_panel_is_card (YutGamePanel *self, GtkWidget *widget)
{
  return gtk_widget_is_ancestor (widget, GTK_WIDGET (self->cards));
}

void
yut_game_panel_spread_mat (YutGamePanel *self, gboolean spreads)
{
  yut_panel_layout_spread_mat (YUT_PANEL_LAYOUT (gtk_widget_get_layout_manager (GTK_WIDGET (self))),
                               spreads);
}
