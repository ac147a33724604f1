#include "yut-rules-page.h"

#include "yut-preset-row.h"
#include "yut-rule-card.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutRulesPage
{
  YutPage parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *chooser;
  AdwComboRow *preset_row;
  GtkBox *cards;

  /* What the cards are about, less the players. */
  YutSetup setup;
};

G_DEFINE_FINAL_TYPE (YutRulesPage, yut_rules_page, YUT_TYPE_PAGE)

static void
show_rules (YutRulesPage *self)
{

  g_autoptr (GPtrArray) rules = yut_rule_book_list (&self->setup);

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  yut_widget_remove_children (GTK_WIDGET (self->cards));

  for (guint i = 0; i < rules->len; i++)
    {
      gtk_box_append (self->cards, yut_rule_card_new (rules->pdata[i], &self->setup));
      if (i == 0)
        gtk_box_append (self->cards, yut_rule_card_new_for_sticks (&self->setup.rules));
    }
}

static void
use_setup (YutRulesPage *self, const YutSetup *setup)
{
  YutSetup *shown = &self->setup;

  if (memcmp (&shown->rules, &setup->rules, sizeof setup->rules) == 0
      && shown->n_sides == setup->n_sides && shown->n_pieces == setup->n_pieces
      && shown->shape == setup->shape
      && memcmp (shown->own_pieces, setup->own_pieces, sizeof setup->own_pieces) == 0
      && memcmp (shown->team_sizes, setup->team_sizes, sizeof setup->team_sizes) == 0)
    return;

  *shown = (YutSetup){
    .rules = setup->rules,
    .n_sides = setup->n_sides,
    .n_pieces = setup->n_pieces,
    .shape = setup->shape,
  };
  memcpy (shown->own_pieces, setup->own_pieces, sizeof setup->own_pieces);
  memcpy (shown->team_sizes, setup->team_sizes, sizeof setup->team_sizes);
  show_rules (self);
}

static void
show_draft (YutRulesPage *self, YutDraft *draft)
{
  g_autofree char *name = NULL;

  g_object_get (draft, "rules-name", &name, NULL);
  g_object_set (self, "subtitle", name, NULL);
  use_setup (self, yut_draft_get_setup (draft));
}

static void
show_setup (YutRulesPage *self, const YutSetup *setup)
{
  g_autofree char *name = yut_page_dup_rules_title (YUT_PAGE (self), setup);

  g_object_set (self, "subtitle", name, NULL);
  use_setup (self, setup);
}

/* A page that is out of sight catches up when it is next shown. */
static void
draft_changed_cb (YutRulesPage *self, GParamSpec *pspec, YutDraft *draft)
{
  if (gtk_widget_get_mapped (self->chooser))
    show_draft (self, draft);
}

static void
yut_rules_page_constructed (GObject *object)
{
  YutRulesPage *self = YUT_RULES_PAGE (object);
  YutDraft *draft;

  G_OBJECT_CLASS (yut_rules_page_parent_class)->constructed (object);

  draft = yut_session_get_draft (yut_page_get_session (YUT_PAGE (self)));
  yut_preset_row_bind (self->preset_row, draft);
  g_signal_connect_object (draft, "notify::rules-name", G_CALLBACK (draft_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
yut_rules_page_class_init (YutRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = yut_rules_page_constructed;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutRulesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, YutRulesPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, YutRulesPage, preset_row);
  gtk_widget_class_bind_template_child (widget_class, YutRulesPage, cards);
}

static void
yut_rules_page_init (YutRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
yut_rules_page_show_game (YutRulesPage *self, YutGame *game)
{
  YutDraft *draft = yut_session_get_draft (yut_page_get_session (YUT_PAGE (self)));

  gtk_widget_set_visible (self->chooser, game == NULL);
  g_object_set (self, "focus-widget",
                game == NULL ? GTK_WIDGET (self->preset_row) : GTK_WIDGET (self->scroller), NULL);
  if (game != NULL)
    show_setup (self, yut_game_get_setup (game));
  else
    show_draft (self, draft);
}
