#include "yut-statistics-page.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-history-view.h"
#include "yut-odds-chart.h"
#include "yut-text-row.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutStatisticsPage
{
  YutPage parent_instance;

  GtkBox *scores;
  GtkWidget *names_group;
  GtkListBox *names;

  /* Each is made when there is first a game to count in it. */
  AdwPreferencesGroup *groups[YUT_N_PRESETS];
  AdwActionRow *rows[YUT_N_PRESETS][YUT_N_PLAYER_KINDS];
};

G_DEFINE_FINAL_TYPE (YutStatisticsPage, yut_statistics_page, YUT_TYPE_PAGE)

static char *
describe_captures (gpointer self, const YutStatistics *statistics, YutActor actor)
{
  const YutTally *tally = &statistics->tallies[actor];

  return g_strdup_printf (_ ("Captures: %u · Pieces sent back: %u"), tally->captures,
                          tally->pieces_captured);
}

static gboolean
has_throws (gpointer self, const YutStatistics *statistics, YutActor actor)
{
  return statistics->tallies[actor].n_throws > 0;
}

static char *
describe_throws (gpointer self, const YutStatistics *statistics, YutActor actor)
{
  guint count = statistics->tallies[actor].n_throws;

  return g_strdup_printf (
      ngettext ("%u throw of the app’s sticks. With fair sticks, the bars close in on the lines.",
                "%u throws of the app’s sticks. With fair sticks, the bars close in on the lines.",
                count),
      count);
}

static YutFrequencies *
count_throws (gpointer self, const YutStatistics *statistics, YutActor actor)
{
  const YutTally *tally = &statistics->tallies[actor];
  YutFrequencies *frequencies = g_new (YutFrequencies, 1);

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    {
      frequencies->counts[result] = tally->throws[result];
      frequencies->odds[result] = tally->expected[result] / MAX (tally->n_throws, 1);
    }

  return frequencies;
}

static void
show_score (AdwActionRow *row, YutPlayerKind opponent, YutScore score)
{
  g_autofree char *figure =
      opponent == YUT_PLAYER_PERSON
          ? g_strdup_printf (ngettext ("%u game", "%u games", score.finished), score.finished)
          : g_strdup_printf (
              ngettext ("Won %1$u of %2$u game", "Won %1$u of %2$u games", score.finished),
              score.won, score.finished);

  adw_action_row_set_subtitle (row, figure);
  gtk_widget_set_visible (GTK_WIDGET (row), score.finished > 0);
}

static void
fill_group (YutStatisticsPage *self, YutPreset preset)
{
  for (YutPlayerKind opponent = 0; opponent < YUT_N_PLAYER_KINDS; opponent++)
    {
      /* Translators: %s is a level of the computer, such as Beginner. */
      g_autofree char *against =
          g_strdup_printf (_ ("Against %s"), yut_words_player_kind (opponent));
      GtkWidget *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "title",
                        opponent == YUT_PLAYER_PERSON ? _ ("Among People") : against, NULL);

      gtk_widget_add_css_class (row, "figure-row");
      adw_preferences_group_add (self->groups[preset], row);
      self->rows[preset][opponent] = ADW_ACTION_ROW (row);
    }
}

static void
show_scores (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutStatisticsPage *self = YUT_STATISTICS_PAGE (widget);
  const YutStatistics *statistics = g_value_get_boxed (value);

  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    {
      guint finished = 0;

      for (YutPlayerKind opponent = 0; opponent < YUT_N_PLAYER_KINDS; opponent++)
        finished += statistics->scores[preset][opponent].finished;

      gtk_widget_set_visible (GTK_WIDGET (self->groups[preset]), finished > 0);
      if (finished > 0 && self->rows[preset][0] == NULL)
        fill_group (self, preset);
      for (YutPlayerKind opponent = 0; opponent < YUT_N_PLAYER_KINDS && finished > 0; opponent++)
        show_score (self->rows[preset][opponent], opponent, statistics->scores[preset][opponent]);
    }
}

static GtkWidget *
make_name_row (gpointer score, gpointer data)
{
  g_autofree char *name = NULL;
  g_autofree char *figure = NULL;
  g_autofree char *deeds = NULL;
  g_autofree char *speech = NULL;
  GtkWidget *row;

  g_object_get (score, "name", &name, "figure", &figure, "deeds", &deeds, NULL);
  speech = g_strjoin (" · ", figure, deeds, NULL);
  row = g_object_new (YUT_TYPE_TEXT_ROW, "title", name, "subtitle", deeds, "suffix",
                      gtk_label_new (figure), "activatable", FALSE, NULL);
  yut_widget_set_accessible_description (row, speech);

  return row;
}

static void
list_names (GtkWidget *widget, const GValue *names, gconstpointer data)
{
  YutStatisticsPage *self = YUT_STATISTICS_PAGE (widget);

  gtk_list_box_bind_model (self->names, g_value_get_object (names), make_name_row, NULL, NULL);
  g_object_bind_property (g_value_get_object (names), "n-items", self->names_group, "visible",
                          G_BINDING_SYNC_CREATE);
}

static void
yut_statistics_page_open (YutPage *page)
{
  yut_history_load (yut_session_get_history (yut_page_get_session (page)));
  YUT_PAGE_CLASS (yut_statistics_page_parent_class)->open (page);
}

static void
yut_statistics_page_class_init (YutStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->open = yut_statistics_page_open;

  g_type_ensure (YUT_TYPE_FREQUENCIES);
  g_type_ensure (YUT_TYPE_HISTORY_VIEW);
  g_type_ensure (YUT_TYPE_ODDS_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/history/yut-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutStatisticsPage, scores);
  gtk_widget_class_bind_template_child (widget_class, YutStatisticsPage, names_group);
  gtk_widget_class_bind_template_child (widget_class, YutStatisticsPage, names);
  gtk_widget_class_bind_template_callback (widget_class, describe_captures);
  gtk_widget_class_bind_template_callback (widget_class, has_throws);
  gtk_widget_class_bind_template_callback (widget_class, describe_throws);
  gtk_widget_class_bind_template_callback (widget_class, count_throws);
}

static void
yut_statistics_page_init (YutStatisticsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    {
      /* Translators: %s is a rule set, such as Classic. */
      g_autofree char *title =
          g_strdup_printf (_ ("Finished Games: %s"), yut_words_preset (preset));

      self->groups[preset] = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
      gtk_box_append (self->scores, GTK_WIDGET (self->groups[preset]));
    }
  yut_follow (self, self, "session.history.statistics", show_scores, NULL);
  yut_follow (self, self, "session.history.names", list_names, NULL);
}
