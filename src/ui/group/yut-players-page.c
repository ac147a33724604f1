#include "yut-players-page.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-face-icon.h"
#include "yut-name.h"
#include "yut-names.h"
#include "yut-rows.h"
#include "yut-sentence.h"
#include "yut-text-row.h"
#include "yut-widgets.h"
#include "yut-words.h"
#include "yut-zoom.h"

struct _YutPlayersPage
{
  YutPage parent_instance;

  GtkListBox *sticks;
  GtkWidget *real_sticks;
  GtkListBox *sides[YUT_MAX_SIDES];
  /* NULL for a side that the game does not have. */
  GtkWidget *latecomers[YUT_MAX_SIDES];
  /* Of the game on show. */
  guint64 seed;
};

G_DEFINE_FINAL_TYPE (YutPlayersPage, yut_players_page, YUT_TYPE_PAGE)

#define NUMBER_KEY "yut-number"

static YutSession *
get_session (gpointer page)
{
  return yut_page_get_session (page);
}

static const YutSetup *
get_setup (gpointer page)
{
  return yut_game_get_setup (yut_session_get_game (get_session (page)));
}

/* The player or the side that @widget is for. */
static guint
get_number (gpointer widget)
{
  return GPOINTER_TO_UINT (g_object_get_data (widget, NUMBER_KEY));
}

static void
listen_to (
    YutPlayersPage *self, gpointer widget, guint number, const char *signal, GCallback callback)
{
  g_object_set_data (widget, NUMBER_KEY, GUINT_TO_POINTER (number));
  g_signal_connect_object (widget, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
toast (YutPlayersPage *self, const char *message)
{
  yut_announce_toast (self, yut_toast_new (message), message);
}

static void
here_cb (YutPlayersPage *self, GtkCheckButton *here)
{
  guint player = get_number (here);
  gboolean is_away = !gtk_check_button_get_active (here);

  if (is_away == get_setup (self)->is_away[player])
    return;

  if (is_away && !yut_setup_can_leave (get_setup (self), player))
    toast (self, _ ("Two sides must be left to play"));
  yut_session_set_away (get_session (self), player, is_away);
  gtk_check_button_set_active (here, !get_setup (self)->is_away[player]);
}

static void
by_hand_cb (YutPlayersPage *self, GtkCheckButton *by_hand)
{
  yut_hand_excuse (yut_session_get_settings (get_session (self)), get_setup (self),
                   get_number (by_hand), !gtk_check_button_get_active (by_hand));
}

static void
real_sticks_cb (YutPlayersPage *self)
{
  yut_session_set_real_sticks (get_session (self),
                               gtk_switch_get_active (GTK_SWITCH (self->real_sticks)));
}

static GtkWidget *
make_check (
    YutPlayersPage *self, guint player, const char *label, gboolean is_on, GCallback callback)
{
  g_autofree char *name = yut_words_player (get_setup (self), player);
  g_autofree char *spoken = g_strjoin (" · ", name, label, NULL);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "active", is_on, NULL);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  yut_widget_set_accessible_label (check, spoken);
  listen_to (self, check, player, "toggled", callback);

  return check;
}

static GtkWidget *
make_player_row (YutPlayersPage *self, guint player)
{
  const YutSetup *setup = get_setup (self);
  GSettings *settings = yut_session_get_settings (get_session (self));
  g_autofree char *name = yut_words_player (setup, player);
  GtkWidget *checks = g_object_new (GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *face = yut_face_icon_new (
      yut_referee_get_cast (yut_session_get_referee (get_session (self)))->faces[player],
      YUT_MOOD_CALM);

  gtk_widget_set_valign (face, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (face, "in-row");
  if (setup->kinds[player] == YUT_PLAYER_PERSON)
    {
      GtkWidget *by_hand =
          make_check (self, player, _ ("By hand"), !yut_hand_is_excused (settings, setup, player),
                      G_CALLBACK (by_hand_cb));

      g_settings_bind (settings, YUT_BY_HAND_KEY, by_hand, "visible", G_SETTINGS_BIND_GET);
      gtk_box_append (GTK_BOX (checks), by_hand);
      gtk_box_append (GTK_BOX (checks), make_check (self, player, _ ("Here"),
                                                    !setup->is_away[player], G_CALLBACK (here_cb)));
    }

  return g_object_new (YUT_TYPE_TEXT_ROW, "title", name, "prefix", face, "suffix", checks,
                       "activatable", FALSE, "focusable", FALSE, NULL);
}

static gboolean
is_playing (const YutSetup *setup, const char *name)
{
  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (setup->names[player] != NULL && yut_name_equal (setup->names[player], name))
      return TRUE;

  return FALSE;
}

static void
join_cb (YutPlayersPage *self, GtkEditable *entry)
{
  guint side = get_number (entry);
  g_auto (GStrv) names = yut_names_split (gtk_editable_get_text (entry));
  g_autofree char *left = NULL;
  guint n_added = 0;

  for (; names[n_added] != NULL; n_added++)
    {
      guint member = yut_setup_count_members (get_setup (self), side);
      gboolean is_taken = is_playing (get_setup (self), names[n_added]);

      if (is_taken || !yut_session_add_latecomer (get_session (self), side, names[n_added]))
        {
          toast (self, is_taken ? _ ("Someone else has this name")
                                : _ ("A team can have 15 members at most"));
          break;
        }
      gtk_list_box_insert (
          self->sides[side],
          make_player_row (self, yut_setup_player (get_setup (self), side, member)), (int) member);
      yut_announce (self, names[n_added]);
    }

  left = g_strjoinv (", ", names + n_added);
  gtk_editable_set_text (entry, left);
}

static void
show_side (YutPlayersPage *self, guint side)
{
  const YutSetup *setup = get_setup (self);
  GtkWidget *group =
      gtk_widget_get_ancestor (GTK_WIDGET (self->sides[side]), ADW_TYPE_PREFERENCES_GROUP);
  g_autofree char *name = side < setup->n_sides ? yut_words_side (setup, side) : NULL;
  g_autofree char *title = NULL;

  self->latecomers[side] = NULL;
  yut_list_box_empty (self->sides[side]);
  gtk_widget_set_visible (group, name != NULL);
  if (name == NULL)
    return;

  title = g_markup_escape_text (name, -1);
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (group), title);
  for (guint member = 0; member < yut_setup_count_members (setup, side); member++)
    gtk_list_box_append (self->sides[side],
                         make_player_row (self, yut_setup_player (setup, side, member)));

  self->latecomers[side] = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Add a Latecomer"),
                                         "show-apply-button", TRUE, NULL);
  listen_to (self, self->latecomers[side], side, "apply", G_CALLBACK (join_cb));
  gtk_list_box_append (self->sides[side], self->latecomers[side]);
}

static void
yut_players_page_open (YutPage *page)
{
  YutPlayersPage *self = YUT_PLAYERS_PAGE (page);

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    show_side (self, side);
  gtk_switch_set_active (GTK_SWITCH (self->real_sticks), get_setup (self)->real_sticks);
  self->seed =
      yut_record_get_seed (yut_game_get_record (yut_session_get_game (get_session (self))));

  YUT_PAGE_CLASS (yut_players_page_parent_class)->open (page);
}

/* A name that was typed, but not entered, joins too; unless another game has been opened. */
static void
yut_players_page_leave (YutPage *page)
{
  YutPlayersPage *self = YUT_PLAYERS_PAGE (page);
  YutGame *game = yut_session_get_game (get_session (self));

  if (game == NULL || yut_record_get_seed (yut_game_get_record (game)) != self->seed)
    return;

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    if (self->latecomers[side] != NULL)
      join_cb (self, GTK_EDITABLE (self->latecomers[side]));
}

static void
yut_players_page_constructed (GObject *object)
{
  YutPlayersPage *self = YUT_PLAYERS_PAGE (object);

  G_OBJECT_CLASS (yut_players_page_parent_class)->constructed (object);

  gtk_list_box_append (self->sticks,
                       yut_switch_row_new (_ ("Real Sticks"),
                                           _ ("Throw your own sticks, and press the result"),
                                           &self->real_sticks));
  gtk_list_box_append (self->sticks,
                       yut_by_hand_row_new (yut_session_get_settings (get_session (self))));
  g_signal_connect_object (self->real_sticks, "notify::active", G_CALLBACK (real_sticks_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
yut_players_page_class_init (YutPlayersPageClass *klass)
{
  YUT_PAGE_CLASS (klass)->open = yut_players_page_open;
  YUT_PAGE_CLASS (klass)->leave = yut_players_page_leave;
  G_OBJECT_CLASS (klass)->constructed = yut_players_page_constructed;
}

static void
yut_players_page_init (YutPlayersPage *self)
{
  AdwPreferencesPage *form = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  self->sticks = yut_list_group_add (form, _ ("Sticks"), NULL, NULL, NULL);
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    self->sides[side] = yut_list_group_add (
        form, NULL,
        side == 0 ? _ ("Untick someone who has left the room, and their turns are skipped.") : NULL,
        NULL, NULL);
  g_object_set (self, "title", _ ("Players and Sticks"), "content",
                yut_form_new (form, _ ("Back to the Game"), "win.show::game"), NULL);
}
