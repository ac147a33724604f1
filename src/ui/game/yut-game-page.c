#include "yut-game-page.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bracket-words.h"
#include "yut-clock-label.h"
#include "yut-dealt-card.h"
#include "yut-ending.h"
#include "yut-game-view.h"
#include "yut-score-words.h"
#include "yut-words.h"

struct _YutGamePage
{
  YutPage parent_instance;

  YutGameView *view;
  GtkWidget *card;
};

G_DEFINE_FINAL_TYPE (YutGamePage, yut_game_page, YUT_TYPE_PAGE)

static char *
dup_kept_title (YutPage *page, const YutSetup *setup)
{
  return yut_shelf_dup_kept_title (
      yut_draft_get_shelf (yut_session_get_draft (yut_page_get_session (page))), setup);
}

static char *
title_of (gpointer self, const YutSetup *setup, gboolean is_narrow)
{
  char *kept = dup_kept_title (self, setup);

  if (kept != NULL)
    return kept;

  /* A match needs the subtitle for its score. */
  return setup->match.kind != YUT_MATCH_ONE_GAME && !is_narrow
             ? yut_words_rules (&setup->rules)
             : g_strdup (yut_words_preset (setup->rules.preset));
}

static char *
subtitle_of (gpointer self, const YutSetup *setup, const YutStandings *standings)
{
  g_autofree char *kept = dup_kept_title (self, setup);
  YutSession *session = yut_page_get_session (self);
  int fixture = yut_session_find_fixture (session);

  if (fixture != YUT_NO_FIXTURE)
    return yut_bracket_words_heading (
        yut_tournament_get_bracket (yut_session_get_tournament (session)), fixture);
  if (setup->match.kind != YUT_MATCH_ONE_GAME)
    return yut_score_words_brief (&standings->match, setup->n_sides);

  return g_strdup (
      kept == NULL && yut_rules_has_house_rules (&setup->rules) ? _ ("With house rules") : "");
}

static char *
warning_for (gpointer self, const GError *error)
{
  /* Translators: %s is the system's reason. */
  return error != NULL ? g_strdup_printf (_ ("The game cannot be saved, but you can play on. %s"),
                                          error->message)
                       : NULL;
}

static void
warning_cb (GtkLabel *warning)
{
  yut_announce (warning, gtk_label_get_text (warning));
}

/* Undo and Redo are in the header bar, outside the view. */
static void
referee_changed_cb (YutGamePage *self, GParamSpec *pspec, YutGameView *view)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", yut_game_view_get_actions (view));
}

static void
next_game_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_session_start_next_game (yut_page_get_session (YUT_PAGE (widget)));
  yut_game_view_focus_board (YUT_GAME_PAGE (widget)->view);
}

static gboolean
undo_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (!yut_game_can_undo (yut_game_view_get_game (YUT_GAME_PAGE (widget)->view)))
    yut_announce (widget, _ ("There is nothing to undo."));

  return gtk_widget_activate_action (widget, "game.undo", NULL);
}

static gboolean
redo_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (!yut_game_can_redo (yut_game_view_get_game (YUT_GAME_PAGE (widget)->view)))
    yut_announce (widget, _ ("There is nothing to redo."));

  return gtk_widget_activate_action (widget, "game.redo", NULL);
}

static void
yut_game_page_open (YutPage *page)
{
  YutGamePage *self = YUT_GAME_PAGE (page);

  if (gtk_widget_get_visible (self->card))
    gtk_widget_grab_focus (self->card);
  else
    yut_game_view_focus_board (self->view);
}

/* What the card covers is out of reach. */
static void
card_cb (YutGamePage *self)
{
  gtk_widget_set_can_focus (GTK_WIDGET (self->view), !gtk_widget_get_visible (self->card));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !gtk_widget_get_visible (self->card))
    yut_game_view_focus_board (self->view);
}

/* For two, and where there is no room, the main menu has it. */
static gboolean
offers_players (gpointer self, const YutSetup *setup, gboolean is_narrow)
{
  return yut_setup_is_crowd (setup) && !is_narrow;
}

static void
yut_game_page_class_init (YutGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->open = yut_game_page_open;

  gtk_widget_class_install_action (widget_class, "match.next-game", NULL, next_game_action);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, undo_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                redo_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_y, GDK_CONTROL_MASK, redo_key, NULL);

  g_type_ensure (YUT_TYPE_GAME_VIEW);
  g_type_ensure (YUT_TYPE_ENDING);
  g_type_ensure (YUT_TYPE_CLOCK_LABEL);
  g_type_ensure (YUT_TYPE_DEALT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutGamePage, view);
  gtk_widget_class_bind_template_child (widget_class, YutGamePage, card);
  gtk_widget_class_bind_template_callback (widget_class, card_cb);
  gtk_widget_class_bind_template_callback (widget_class, offers_players);
  gtk_widget_class_bind_template_callback (widget_class, title_of);
  gtk_widget_class_bind_template_callback (widget_class, subtitle_of);
  gtk_widget_class_bind_template_callback (widget_class, warning_for);
  gtk_widget_class_bind_template_callback (widget_class, warning_cb);
  gtk_widget_class_bind_template_callback (widget_class, referee_changed_cb);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_game_page_init (YutGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
