#include "yut-home-page.h"

#include "yut-sticks-view.h"
#include "yut-widgets.h"

struct _YutHomePage
{
  YutPage parent_instance;

  YutSticksView *sticks;
  GtkWidget *learn_button;
  GtkWidget *resume_button;
  GtkWidget *play_button;
};

G_DEFINE_FINAL_TYPE (YutHomePage, yut_home_page, YUT_TYPE_PAGE)

/* The session tells of “can-resume” with each new game too. */
static void
suggest (GtkWidget *widget, const GValue *can_resume, gconstpointer data)
{
  YutHomePage *self = YUT_HOME_PAGE (widget);
  GtkWidget *const buttons[] = { self->learn_button, self->resume_button, self->play_button };
  GtkWidget *first = yut_session_get_game (yut_page_get_session (YUT_PAGE (self))) == NULL
                         ? self->learn_button
                         : self->play_button;

  if (g_value_get_boolean (can_resume))
    first = self->resume_button;
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    yut_widget_set_style (buttons[i], "suggested-action", buttons[i] == first);
  g_object_set (self, "focus-widget", first, NULL);
}

static void
yut_home_page_class_init (YutHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (YUT_TYPE_STICKS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/setup/yut-home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, sticks);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, learn_button);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, play_button);
}

static void
yut_home_page_init (YutHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_sticks_view_set_fall (self->sticks, &(YutFall){ .sticks = 0xb, .scatter = 3 });
  yut_follow (self, self, "session.can-resume", suggest, NULL);
}
