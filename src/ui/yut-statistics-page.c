/* Wins, captures and throws, counted from the saved games. */

#include <glib/gi18n.h>

#include "yut-odds-chart.h"
#include "yut-page.h"
#include "yut-saved-game.h"
#include "yut-words.h"

G_DECLARE_FINAL_TYPE (YutStatisticsPage, yut_statistics_page, YUT, STATISTICS_PAGE, YutPage)

struct _YutStatisticsPage
{
  YutPage parent_instance;

  GtkStack *stack;
  GtkWidget *empty;
  AdwPreferencesPage *groups;
};

G_DEFINE_FINAL_TYPE (YutStatisticsPage, yut_statistics_page, YUT_TYPE_PAGE)

static AdwPreferencesGroup *
add_group (YutStatisticsPage *self, const char *title, const char *description)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description, NULL);

  adw_preferences_page_add (self->groups, group);

  return group;
}

static void
add_row (AdwPreferencesGroup *group, const char *title, const char *figure)
{
  adw_preferences_group_add (group, g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle",
                                                  figure, "css-classes",
                                                  (const char *[]){ "figure-row", NULL }, NULL));
}

static void
add_score (AdwPreferencesGroup *group, YutPlayerKind opponent, YutScore score)
{
  /* Translators: %s is a level of the computer, such as Beginner. */
  g_autofree char *against = g_strdup_printf (_ ("Against %s"), yut_words_player_kind (opponent));
  g_autofree char *won =
      g_strdup_printf (ngettext ("Won %1$u of %2$u game", "Won %1$u of %2$u games", score.finished),
                       score.won, score.finished);
  g_autofree char *played =
      g_strdup_printf (ngettext ("%u game", "%u games", score.finished), score.finished);

  if (opponent == YUT_PLAYER_PERSON)
    add_row (group, _ ("Among People"), played);
  else
    add_row (group, against, won);
}

static void
add_wins (YutStatisticsPage *self, const YutStatistics *statistics, YutPreset preset)
{
  /* Translators: %s is a rule set, such as Classic. */
  g_autofree char *title = g_strdup_printf (_ ("Finished Games: %s"), yut_words_preset (preset));
  AdwPreferencesGroup *group = NULL;

  for (YutPlayerKind opponent = 0; opponent < YUT_N_PLAYER_KINDS; opponent++)
    if (statistics->scores[preset][opponent].finished > 0)
      {
        if (group == NULL)
          group = add_group (self, title, NULL);
        add_score (group, opponent, statistics->scores[preset][opponent]);
      }
}

static void
add_captures (AdwPreferencesGroup *group, const char *title, const YutTally *tally)
{
  g_autofree char *figure = g_strdup_printf (_ ("Captures: %u · Pieces sent back: %u"),
                                             tally->captures, tally->pieces_captured);

  add_row (group, title, figure);
}

static void
add_throws (YutStatisticsPage *self, const char *title, const YutTally *tally)
{
  g_autofree char *description = NULL;
  double odds[YUT_N_THROWS];
  YutOddsChart *chart;

  if (tally->n_throws == 0)
    return;

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    odds[result] = tally->expected[result] / tally->n_throws;

  description = g_strdup_printf (
      ngettext ("%u throw of the app’s sticks. With fair sticks, the bars close in on the lines.",
                "%u throws of the app’s sticks. With fair sticks, the bars close in on the lines.",
                tally->n_throws),
      tally->n_throws);
  chart = yut_odds_chart_new ();
  yut_odds_chart_set (chart, tally->throws, odds);
  gtk_widget_add_css_class (GTK_WIDGET (chart), "tall");
  gtk_widget_set_vexpand (GTK_WIDGET (chart), FALSE);
  adw_preferences_group_add (add_group (self, title, description), GTK_WIDGET (chart));
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutStatistics statistics;
  g_autoptr (GListStore) games = yut_saved_games_load_finish (result, &statistics);
  YutStatisticsPage *self = data;
  AdwPreferencesGroup *captures;

  if (games == NULL)
    return;

  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    add_wins (self, &statistics, preset);

  captures = add_group (self, _ ("Captures"), NULL);
  add_captures (captures, _ ("By People"), &statistics.tallies[YUT_BY_PEOPLE]);
  add_captures (captures, _ ("By the Computer"), &statistics.tallies[YUT_BY_COMPUTER]);
  add_throws (self, _ ("People’s Throws"), &statistics.tallies[YUT_BY_PEOPLE]);
  add_throws (self, _ ("The Computer’s Throws"), &statistics.tallies[YUT_BY_COMPUTER]);

  gtk_stack_set_visible_child (self->stack,
                               statistics.n_games > 0 ? GTK_WIDGET (self->groups) : self->empty);
  gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
}

static void
yut_statistics_page_populate (YutPage *page)
{
  yut_saved_games_load_async (yut_session_get_saves (yut_page_get_session (page)),
                              yut_page_get_cancellable (page), loaded_cb, page);
}

static void
yut_statistics_page_class_init (YutStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_statistics_page_populate;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutStatisticsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, YutStatisticsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, YutStatisticsPage, groups);
}

static void
yut_statistics_page_init (YutStatisticsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
