/* The rules in force on one page, each with its diagram and a way to its lesson. */

#include <glib/gi18n.h>

#include "yut-diagram-player.h"
#include "yut-page.h"
#include "yut-rule-book.h"
#include "yut-throws-table.h"
#include "yut-widgets.h"
#include "yut-words.h"

G_DECLARE_FINAL_TYPE (YutRulesPage, yut_rules_page, YUT, RULES_PAGE, YutPage)

struct _YutRulesPage
{
  YutPage parent_instance;

  GtkWidget *scroller;
  GtkBox *sections;
};

G_DEFINE_FINAL_TYPE (YutRulesPage, yut_rules_page, YUT_TYPE_PAGE)

static GtkBox *
add_section (YutRulesPage *self, const char *heading, gboolean is_house_rule)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  gtk_widget_add_css_class (section, "card");
  gtk_widget_add_css_class (section, "rule");
  gtk_box_append (GTK_BOX (section), yut_label_new (heading, "title-3"));
  if (is_house_rule)
    gtk_box_append (GTK_BOX (section), yut_label_new (_ ("House rule"), "house-rule"));
  gtk_box_append (self->sections, section);

  return GTK_BOX (section);
}

/* A screen reader reaches the section's @text through the link. */
static void
add_link (GtkBox *section, const YutLessonInfo *lesson, const char *text)
{
  /* Translators: %s is a lesson's title. */
  g_autofree char *label = g_strdup_printf (_ ("Lesson: %s"), _ (lesson->title));
  GtkWidget *link = yut_button_new (label);

  gtk_widget_set_halign (link, GTK_ALIGN_START);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (link), "s", lesson->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (link), "win.lesson");
  yut_widget_set_accessible_description (link, text);
  gtk_box_append (section, link);
}

static void
add_diagram (GtkBox *section, const YutDiagram *diagram, const YutSetup *setup)
{
  YutDiagramPlayer *player = yut_diagram_player_new ();

  yut_diagram_player_set_diagram (player, diagram, setup);
  gtk_widget_add_css_class (yut_diagram_player_get_picture (player), "figure");
  gtk_box_append (section, yut_diagram_player_get_picture (player));
  gtk_box_append (section, GTK_WIDGET (player));
}

static gboolean
is_changed (const YutRules *rules, YutOption option)
{
  YutRules usual = yut_rules_for_preset (rules->preset);

  return option != YUT_EVERY_GAME && option != YUT_OPTION_TEAMS
         && yut_rules_get_option (rules, option) != yut_rules_get_option (&usual, option);
}

static void
add_throws (YutRulesPage *self, const YutRules *rules)
{
  GtkBox *section =
      add_section (self, _ ("The Sticks"),
                   is_changed (rules, YUT_OPTION_FLAT) || is_changed (rules, YUT_OPTION_NAK));
  g_autofree char *flat = g_strdup_printf (
      _ ("Count the flat sides that face up. Each stick lands that way %u times in 100."),
      rules->flat_percent);
  g_autofree char *nak = g_strdup_printf (
      _ ("In %u%% of throws a stick leaves the mat, and that throw is lost."), rules->nak_percent);
  g_autofree char *text = g_strjoin (" ", flat, rules->nak_percent > 0 ? nak : NULL, NULL);

  gtk_box_append (section, yut_label_new (text, NULL));
  gtk_box_append (section, yut_throws_table_new (rules, yut_throws_table_all (rules), TRUE));
  add_link (section, &yut_lesson_sticks, text);
}

static void
add_rule (YutRulesPage *self, const YutRule *rule, const YutSetup *setup)
{
  GtkBox *section = add_section (self, _ (rule->heading), is_changed (&setup->rules, rule->option));
  g_autofree char *pieces = g_strdup_printf (
      ngettext ("Each side has %u piece.", "Each side has %u pieces.", setup->n_pieces),
      setup->n_pieces);
  g_autofree char *text =
      g_strjoin (" ", _ (rule->text), rule == yut_rule_book ? pieces : NULL, NULL);

  gtk_box_append (section, yut_label_new (text, NULL));
  if (rule->diagram != NULL)
    add_diagram (section, rule->diagram, setup);
  add_link (section, rule->lesson, text);
}

static void
yut_rules_page_populate (YutPage *page)
{
  YutRulesPage *self = YUT_RULES_PAGE (page);
  YutSession *session = yut_page_get_session (page);
  YutGame *game = yut_session_get_game (session);
  const YutSetup *setup = game != NULL ? yut_record_get_setup (yut_game_get_record (game))
                                       : yut_session_get_draft (session);
  g_autofree char *name = yut_words_rules (&setup->rules);

  yut_page_set_title (page, _ ("Rules"), name);

  add_rule (self, yut_rule_book, setup);
  add_throws (self, &setup->rules);
  for (const YutRule *rule = yut_rule_book + 1; rule->id != NULL; rule++)
    if (yut_rule_applies (rule, &setup->rules))
      add_rule (self, rule, setup);

  yut_page_set_focus_widget (page, self->scroller);
}

static void
yut_rules_page_class_init (YutRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_rules_page_populate;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutRulesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, YutRulesPage, sections);
}

static void
yut_rules_page_init (YutRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
