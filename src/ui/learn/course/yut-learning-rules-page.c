#include "yut-learning-rules-page.h"

#include "yut-preset-row.h"
#include "yut-text-row.h"

struct _YutLearningRulesPage
{
  YutPage parent_instance;

  AdwComboRow *sets;
};

G_DEFINE_FINAL_TYPE (YutLearningRulesPage, yut_learning_rules_page, YUT_TYPE_PAGE)

static void
learn (YutPage *page)
{
  yut_session_learn_draft (yut_page_get_session (page));
  gtk_widget_activate_action (GTK_WIDGET (page), "win.show", "s", "course");
}

static void
open_page (YutPage *page)
{
  YutSession *session = yut_page_get_session (page);
  YutCourse *course = yut_session_get_course (session);
  YutDraft *draft = yut_session_get_draft (session);
  YutRuleSet *kept =
      yut_shelf_find (yut_draft_get_shelf (draft), yut_course_get_kept_name (course));

  YUT_PAGE_CLASS (yut_learning_rules_page_parent_class)->open (page);

  if (kept != NULL)
    yut_draft_use_rule_set (draft, kept);
  else
    yut_draft_use_preset (draft, yut_course_get_terms (course)->rules.preset);
}

static void
yut_learning_rules_page_constructed (GObject *object)
{
  YutLearningRulesPage *self = YUT_LEARNING_RULES_PAGE (object);

  G_OBJECT_CLASS (yut_learning_rules_page_parent_class)->constructed (object);

  yut_preset_row_bind (self->sets, yut_session_get_draft (yut_page_get_session (YUT_PAGE (self))));
}

static void
yut_learning_rules_page_class_init (YutLearningRulesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_learning_rules_page_constructed;

  g_type_ensure (YUT_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/course/yut-learning-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutLearningRulesPage, sets);
  gtk_widget_class_bind_template_callback (widget_class, learn);
  YUT_PAGE_CLASS (klass)->open = open_page;
}

static void
yut_learning_rules_page_init (YutLearningRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
