#include "yut-rules-page.h"

#include "yut-rule-card.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutRulesPage
{
  YutPage parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *cards;

  /* What the cards are about, less the players. */
  YutSetup setup;
};

G_DEFINE_FINAL_TYPE (YutRulesPage, yut_rules_page, YUT_TYPE_PAGE)

static void
show_rules (YutRulesPage *self)
{
  g_autofree char *name = yut_words_rules (&self->setup.rules);

  g_object_set (self, "subtitle", name, NULL);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  yut_widget_remove_children (GTK_WIDGET (self->cards));

  for (const YutRule *rule = yut_rule_book; rule->id != NULL; rule++)
    {
      if (yut_rule_applies (rule, &self->setup.rules))
        gtk_box_append (self->cards, yut_rule_card_new (rule, &self->setup));
      if (rule == yut_rule_book)
        gtk_box_append (self->cards, yut_rule_card_new_for_sticks (&self->setup.rules));
    }
}

/* The rules are the game's or, while there is none, the next one's. */
static void
yut_rules_page_map (GtkWidget *widget)
{
  YutRulesPage *self = YUT_RULES_PAGE (widget);
  YutSession *session = yut_page_get_session (YUT_PAGE (self));
  YutGame *game = yut_session_get_game (session);
  const YutSetup *setup = game != NULL ? yut_game_get_setup (game)
                                       : yut_draft_get_setup (yut_session_get_draft (session));

  if (memcmp (&self->setup.rules, &setup->rules, sizeof setup->rules) != 0
      || self->setup.n_pieces != setup->n_pieces || self->setup.shape != setup->shape)
    {
      self->setup = (YutSetup){
        .rules = setup->rules,
        .n_sides = setup->n_sides,
        .n_pieces = setup->n_pieces,
        .shape = setup->shape,
      };
      show_rules (self);
    }

  GTK_WIDGET_CLASS (yut_rules_page_parent_class)->map (widget);
}

static void
yut_rules_page_class_init (YutRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = yut_rules_page_map;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutRulesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, YutRulesPage, cards);
}

static void
yut_rules_page_init (YutRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
