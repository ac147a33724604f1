#include "yut-rule-card.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-diagram-player.h"
#include "yut-rule-words.h"
#include "yut-throw-list.h"
#include "yut-widgets.h"

#define FIGURE_SIZE 300

struct _YutRuleCard
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *house_rule;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (YutRuleCard, yut_rule_card, GTK_TYPE_BOX)

/* @picture may be NULL. A screen reader reaches the @text through the link. */
static GtkWidget *
new_card (const char *heading,
          gboolean is_house_rule,
          const char *text,
          GtkWidget *picture,
          const YutLessonInfo *lesson)
{
  YutRuleCard *self = g_object_new (YUT_TYPE_RULE_CARD, NULL);
  /* Translators: %s is a lesson's title. */
  g_autofree char *label = g_strdup_printf (_ ("Lesson: %s"), _ (lesson->title));
  GtkWidget *link = yut_button_new (label);

  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_visible (self->house_rule, is_house_rule);
  gtk_label_set_text (self->text, text);
  if (picture != NULL)
    gtk_box_append (GTK_BOX (self), picture);

  gtk_widget_set_halign (link, GTK_ALIGN_START);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (link), "s", lesson->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (link), "win.lesson");
  yut_widget_set_accessible_description (link, text);
  gtk_box_append (GTK_BOX (self), link);

  return GTK_WIDGET (self);
}

/* NULL if the rule has none. */
static GtkWidget *
make_figure (const YutRule *rule, const YutSetup *setup)
{
  YutSetup shown = { .rules = setup->rules,
                     .team_sizes = { 1, 1, 1, 1 },
                     .n_sides = setup->n_sides,
                     .n_pieces = setup->n_pieces,
                     .shape = setup->shape };
  YutDiagramPlayer *player;
  YutScene scene;

  if (!yut_rule_work_out (rule, &setup->rules, &scene))
    return NULL;

  /* The other rules' diagrams would stop on a trap or a twin as if it were not there. */
  shown.rules.traps = scene.rules.traps;
  shown.rules.twins = scene.rules.twins;

  player = g_object_new (YUT_TYPE_DIAGRAM_PLAYER, NULL);
  yut_diagram_player_set_scene (player, &scene, _ (rule->diagram->description), &shown);

  return g_object_new (ADW_TYPE_CLAMP, "child", player, "maximum-size", FIGURE_SIZE,
                       "tightening-threshold", FIGURE_SIZE, NULL);
}

static void
yut_rule_card_class_init (YutRuleCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-rule-card.ui");
  gtk_widget_class_bind_template_child (widget_class, YutRuleCard, heading);
  gtk_widget_class_bind_template_child (widget_class, YutRuleCard, house_rule);
  gtk_widget_class_bind_template_child (widget_class, YutRuleCard, text);
}

static void
yut_rule_card_init (YutRuleCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
yut_rule_card_new (const YutRule *rule, const YutSetup *setup)
{
  g_autofree char *text = yut_rule_words (rule, setup);

  return new_card (_ (rule->heading), yut_rules_is_house_rule (&setup->rules, rule->option), text,
                   make_figure (rule, setup), rule->lesson);
}

GtkWidget *
yut_rule_card_new_for_sticks (const YutRules *rules)
{
  YutThrowList *throws = g_object_new (YUT_TYPE_THROW_LIST, NULL);
  g_autofree char *text = yut_rule_words_sticks (rules);

  yut_throw_list_set_throws (throws, rules, yut_rules_list_throws (rules), TRUE);

  return new_card (_ ("The Sticks"), yut_rule_book_has_house_sticks (rules), text,
                   GTK_WIDGET (throws), &yut_lesson_sticks);
}
