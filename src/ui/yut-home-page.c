/* The first page: Learn for a newcomer, Play for everyone. */

#include <glib/gi18n.h>

#include "yut-page.h"
#include "yut-sticks-view.h"

G_DECLARE_FINAL_TYPE (YutHomePage, yut_home_page, YUT, HOME_PAGE, YutPage)

struct _YutHomePage
{
  YutPage parent_instance;

  AdwBin *picture;
  GtkWidget *learn_button;
  GtkWidget *resume_button;
  GtkWidget *play_button;
};

G_DEFINE_FINAL_TYPE (YutHomePage, yut_home_page, YUT_TYPE_PAGE)

static void
yut_home_page_populate (YutPage *page)
{
  YutHomePage *self = YUT_HOME_PAGE (page);
  YutSession *session = yut_page_get_session (page);
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  YutSticksView *sticks = yut_sticks_view_new (&rules, TRUE);
  GtkWidget *first =
      yut_session_get_game (session) == NULL ? self->learn_button : self->play_button;

  yut_sticks_view_set (sticks, (YutFall){ 0xb, FALSE, 3 });
  adw_bin_set_child (self->picture, GTK_WIDGET (sticks));

  if (yut_session_has_unfinished_game (session))
    first = self->resume_button;
  gtk_widget_set_visible (self->resume_button, first == self->resume_button);
  gtk_widget_add_css_class (first, "suggested-action");
  yut_page_set_focus_widget (page, first);
}

static void
yut_home_page_class_init (YutHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_home_page_populate;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, picture);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, learn_button);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, play_button);
}

static void
yut_home_page_init (YutHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
