#include "yut-fixture-dialog.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bracket-words.h"
#include "yut-dialogs.h"
#include "yut-sentence.h"
#include "yut-widgets.h"

#define CHOICE_KEY "yut-choice"
#define PLAY_ON_SCREEN (-2)

typedef struct
{
  YutPage *page;
  guint fixture;
  /* A team, YUT_NO_TEAM or PLAY_ON_SCREEN. */
  int answer;
} Choice;

static YutTournament *
get_tournament (YutPage *page)
{
  return yut_session_get_tournament (yut_page_get_session (page));
}

static void
free_choice (gpointer choice)
{
  g_object_unref (((Choice *) choice)->page);
  g_free (choice);
}

static Choice *
give_choice (gpointer owner, Choice choice)
{
  g_object_ref (choice.page);
  g_object_set_data_full (owner, CHOICE_KEY, g_memdup2 (&choice, sizeof choice), free_choice);

  return g_object_get_data (owner, CHOICE_KEY);
}

static void
enter_result (const Choice *choice)
{
  YutTournament *tournament = get_tournament (choice->page);
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;

  if (!yut_tournament_set_winner (tournament, choice->fixture, choice->answer, &error))
    {
      yut_dialog_report (GTK_WIDGET (choice->page), _ ("Cannot Enter the Result"), error->message,
                         NULL);
      return;
    }

  news = yut_bracket_words_fixture (yut_tournament_get_bracket (tournament), choice->fixture);
  yut_announce (choice->page, news);
}

static void
ask_about_dependents (const Choice *choice, const YutBracket *bracket, guint64 dependents)
{
  g_autoptr (GString) body =
      g_string_new (_ ("These later games depend on it, and will have to be played again:"));
  GtkWidget *dialog;
  int fixture;

  g_string_append_c (body, '\n');
  for (guint number = 1; (fixture = yut_bracket_find_fixture (bracket, number)) != YUT_NO_FIXTURE;
       number++)
    if ((dependents & YUT_FIXTURE_BIT (fixture)) != 0)
      {
        g_autofree char *line = yut_bracket_words_fixture (bracket, fixture);

        g_string_append_printf (body, "\n%s", line);
      }

  dialog = yut_dialog_confirm (GTK_WIDGET (choice->page), _ ("Change This Result?"), body->str,
                               _ ("C_hange Result"));
  g_signal_connect_swapped (dialog, "response::confirm", G_CALLBACK (enter_result),
                            give_choice (dialog, *choice));
}

static void
chosen_cb (GtkWidget *button, const Choice *own)
{
  Choice choice = *own;
  g_autoptr (YutPage) page = g_object_ref (choice.page);
  const YutBracket *bracket = yut_tournament_get_bracket (get_tournament (choice.page));
  guint64 dependents = bracket != NULL && yut_bracket_is_ready (bracket, choice.fixture)
                           ? yut_bracket_find_dependents (bracket, choice.fixture)
                           : 0;

  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (button)));
  if (choice.answer == PLAY_ON_SCREEN)
    yut_fixture_play (page, choice.fixture);
  else if (dependents != 0)
    ask_about_dependents (&choice, bracket, dependents);
  else
    enter_result (&choice);
}

static void
add_button (GtkWidget *box, const char *label, const char *style_class, Choice choice)
{
  GtkWidget *button = yut_button_new (label);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "max-width-chars", 24, NULL);
  gtk_widget_add_css_class (button, style_class);
  g_signal_connect (button, "clicked", G_CALLBACK (chosen_cb), give_choice (button, choice));
  gtk_box_append (GTK_BOX (box), button);
}

void
yut_fixture_dialog_present (YutPage *page, guint fixture)
{
  const YutBracket *bracket = yut_tournament_get_bracket (get_tournament (page));
  g_autofree char *heading = NULL;
  g_autofree char *result = NULL;
  AdwMessageDialog *dialog;
  GtkWidget *box;
  int winner;

  if (bracket == NULL || !yut_bracket_is_ready (bracket, fixture))
    return;

  winner = bracket->winners[fixture];
  heading = yut_bracket_words_heading (bracket, fixture);
  result = yut_bracket_words_fixture (bracket, fixture);
  dialog =
      yut_dialog_new (GTK_WIDGET (page), heading, winner != YUT_NO_TEAM ? result : _ ("Who won?"));
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);
  for (guint side = 0; side < 2; side++)
    {
      int team = yut_bracket_get_team (bracket, fixture, side);
      g_autofree char *name = yut_bracket_words_team (bracket, fixture, side);
      g_autofree char *label = winner == YUT_NO_TEAM
                                   ? yut_sentence (C_ ("knock-out", "%s Won"), name)
                                   : yut_sentence (_ ("No, %s Won"), name);

      if (team != winner)
        add_button (box, label, "winner-choice", (Choice){ page, fixture, team });
    }

  if (winner != YUT_NO_TEAM)
    add_button (box, _ ("Clear the Result"), "flat", (Choice){ page, fixture, YUT_NO_TEAM });
  else
    add_button (box, bracket->tickets[fixture] != 0 ? _ ("Resume on Screen") : _ ("Play on Screen"),
                "flat", (Choice){ page, fixture, PLAY_ON_SCREEN });

  adw_message_dialog_set_extra_child (dialog, box);
  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
yut_fixture_play (YutPage *page, guint fixture)
{
  g_autoptr (GError) error = NULL;

  if (yut_session_play_fixture (yut_page_get_session (page), fixture, &error))
    gtk_widget_activate_action (GTK_WIDGET (page), "win.show", "s", "game");
  else
    yut_dialog_report (GTK_WIDGET (page), _ ("Cannot Start the Game"), error->message, NULL);
}
