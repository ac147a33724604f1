#include "yut-group-page.h"

#include <glib/gi18n.h>

#include "yut-face-icon.h"
#include "yut-picture.h"
#include "yut-text-column.h"
#include "yut-widgets.h"

struct _YutGroupPage
{
  YutPage parent_instance;
};

G_DEFINE_FINAL_TYPE (YutGroupPage, yut_group_page, YUT_TYPE_PAGE)

static void
teams_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_draft_seat_teams (yut_session_get_draft (yut_page_get_session (YUT_PAGE (widget))));
  gtk_widget_activate_action (widget, "win.show", "s", "new-game");
}

static void
add_way (
    GtkBox *ways, GtkWidget *picture, const char *title, const char *detail, const char *action)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (picture, "emblem");
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (YUT_TYPE_TEXT_COLUMN, "title", title, "subtitle", detail, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_add_css_class (button, "way");
  yut_widget_set_accessible_label (button, title);
  yut_widget_set_accessible_description (button, detail);
  gtk_box_append (ways, button);
}

static void
yut_group_page_class_init (YutGroupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "group.teams", NULL, teams_action);
}

static void
yut_group_page_init (YutGroupPage *self)
{
  GtkBox *ways = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", ways, "maximum-size", 520, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  add_way (ways, yut_face_icon_new (YUT_FACE_GIRL, YUT_MOOD_PLEASED), _ ("People"),
           _ ("Give everyone their own lessons, and keep class lists"), "win.show::people");
  add_way (ways, yut_face_icon_new (YUT_FACE_MAGPIE, YUT_MOOD_PLEASED), _ ("A Game in Teams"),
           _ ("Up to 15 a side, with a time limit if you like"), "group.teams");
  add_way (ways, yut_picture_new ("card-space"), C_ ("page", "Cards"),
           _ ("Party missions, Korean words, or questions of your own"), "win.show::cards");
  add_way (ways, yut_picture_new ("trophy"), _ ("Knock-out"), _ ("A tournament for 3 to 64 teams"),
           "win.show::tournament");

  gtk_widget_add_css_class (GTK_WIDGET (ways), "group-ways");
  gtk_widget_add_css_class (GTK_WIDGET (self), "cloth");
  g_object_set (self, "title", _ ("For a Group"), "focus-widget",
                gtk_widget_get_first_child (GTK_WIDGET (ways)), "content",
                g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", clamp, "hscrollbar-policy",
                              GTK_POLICY_NEVER, NULL),
                NULL);
}
