/* The game in play. */

#include <glib/gi18n.h>

#include "yut-ending.h"
#include "yut-page.h"
#include "yut-result-pad.h"
#include "yut-table.h"
#include "yut-widgets.h"
#include "yut-words.h"

G_DECLARE_FINAL_TYPE (YutGamePage, yut_game_page, YUT, GAME_PAGE, YutPage)

struct _YutGamePage
{
  YutPage parent_instance;

  GtkLabel *save_warning;
  AdwBin *table_bin;
  GtkBox *footer;
  YutEnding *ending;
  YutTable *table;
};

G_DEFINE_FINAL_TYPE (YutGamePage, yut_game_page, YUT_TYPE_PAGE)

static YutGame *
get_game (gpointer page)
{
  return yut_session_get_game (yut_page_get_session (page));
}

static void
update_actions (YutGamePage *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.undo",
                                 yut_game_can_undo (get_game (self)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.redo",
                                 yut_game_can_redo (get_game (self)));
}

static void
update_ending (YutGamePage *self)
{
  const YutRecord *record = yut_game_get_record (get_game (self));

  if (self->ending == NULL && yut_record_get_phase (record) == YUT_PHASE_OVER)
    {
      self->ending = g_object_new (YUT_TYPE_ENDING, NULL);
      yut_table_add_overlay (self->table, GTK_WIDGET (self->ending));
    }

  if (self->ending != NULL)
    yut_ending_update (self->ending, record);
}

static void
update_save_warning (YutGamePage *self)
{
  const GError *error = yut_session_get_save_error (yut_page_get_session (YUT_PAGE (self)));
  /* Translators: %s is the system's reason. */
  g_autofree char *text =
      error != NULL ? g_strdup_printf (_ ("The game cannot be saved, but you can play on. %s"),
                                       error->message)
                    : NULL;

  yut_label_show (self->save_warning, text);
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
  yut_game_undo (get_game (widget));
}

static void
redo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
  yut_game_redo (get_game (widget));
}

static void
yut_game_page_populate (YutPage *page)
{
  YutGamePage *self = YUT_GAME_PAGE (page);
  YutSession *session = yut_page_get_session (page);
  GSettings *settings = yut_session_get_settings (session);
  YutGame *game = get_game (self);
  const YutRules *rules = yut_record_get_rules (yut_game_get_record (game));

  self->table = yut_table_new (game, YUT_TABLE_GAME);
  yut_table_set_tips (self->table, yut_session_get_tips (session));
  yut_table_set_coach (self->table, yut_session_get_coach (session), settings);
  yut_game_set_plays_only_move (game, g_settings_get_boolean (settings, "play-only-move"));
  if (yut_record_get_setup (yut_game_get_record (game))->real_sticks)
    gtk_box_prepend (self->footer, yut_result_pad_new (rules));
  yut_stage_add (YUT_STAGE (self->table), YUT_ROLE_FOOTER, GTK_WIDGET (self->footer));

  adw_bin_set_child (self->table_bin, GTK_WIDGET (self->table));
  yut_page_set_title (page, yut_words_preset (rules->preset),
                      yut_rules_has_house_rules (rules) ? _ ("With house rules") : "");
  yut_page_set_focus_widget (page, GTK_WIDGET (self->table));

  g_signal_connect_object (game, "changed", G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table, "settled", G_CALLBACK (update_ending), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "saving-changed", G_CALLBACK (update_save_warning), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  update_ending (self);
  update_save_warning (self);
}

static void
yut_game_page_class_init (YutGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_game_page_populate;

  gtk_widget_class_install_action (widget_class, "game.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "game.redo", NULL, redo_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "game.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "game.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "game.redo",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutGamePage, save_warning);
  gtk_widget_class_bind_template_child (widget_class, YutGamePage, table_bin);
  gtk_widget_class_bind_template_child (widget_class, YutGamePage, footer);
}

static void
yut_game_page_init (YutGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
