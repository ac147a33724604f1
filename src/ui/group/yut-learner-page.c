#include "yut-learner-page.h"

#include <glib/gi18n.h>

#include "yut-face-icon.h"
#include "yut-widgets.h"

struct _YutLearnerPage
{
  YutPage parent_instance;

  GtkFlowBox *tiles;
};

G_DEFINE_FINAL_TYPE (YutLearnerPage, yut_learner_page, YUT_TYPE_PAGE)

#define MOST_IN_A_LINE 5

static void
add_label (GtkWidget *box, const char *text, const char *style_class)
{
  GtkWidget *label = yut_label_new (text, style_class);

  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 12, NULL);
  gtk_box_append (GTK_BOX (box), label);
}

static GtkWidget *
make_tile (YutSession *session, YutPerson *person)
{
  g_autofree char *name = yut_person_dup_label (person);
  g_autofree char *progress = yut_session_dup_progress_of (session, person);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *face = yut_face_icon_new (
      yut_people_get_face (yut_session_get_people (session), person), YUT_MOOD_PLEASED);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, "action-target",
                                  g_variant_new_string (yut_person_get_id (person)), "action-name",
                                  "win.learn-as", NULL);

  gtk_widget_set_halign (face, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), face);
  add_label (box, name, "name");
  add_label (box, progress, "progress");
  yut_widget_set_accessible_label (tile, name);
  yut_widget_set_accessible_description (tile, progress);

  return tile;
}

/* People and their progress change only while another page is on show. */
static void
yut_learner_page_map (GtkWidget *widget)
{
  YutLearnerPage *self = YUT_LEARNER_PAGE (widget);
  YutSession *session = yut_page_get_session (YUT_PAGE (self));
  YutPeople *people = yut_session_get_people (session);
  guint count = g_list_model_get_n_items (yut_people_get_list (people));

  for (GtkFlowBoxChild *old; (old = gtk_flow_box_get_child_at_index (self->tiles, 0)) != NULL;)
    gtk_flow_box_remove (self->tiles, GTK_WIDGET (old));
  gtk_flow_box_set_max_children_per_line (self->tiles, CLAMP (count, 2, MOST_IN_A_LINE));
  for (guint i = 0; i < count; i++)
    {
      YutPerson *person = yut_list_peek (yut_people_get_list (people), i);
      GtkWidget *tile = make_tile (session, person);

      gtk_flow_box_append (self->tiles, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", tile,
                                                      "focusable", FALSE, NULL));
      if (person == yut_people_get_learner (people))
        g_object_set (self, "focus-widget", tile, NULL);
    }

  GTK_WIDGET_CLASS (yut_learner_page_parent_class)->map (widget);
}

static void
yut_learner_page_class_init (YutLearnerPageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = yut_learner_page_map;
}

static void
yut_learner_page_init (YutLearnerPage *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *more = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add or Change People"), "halign",
                                  GTK_ALIGN_CENTER, NULL);

  self->tiles =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "halign", GTK_ALIGN_CENTER, "min-children-per-line", 2, NULL);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (more), "win.show::people");
  gtk_widget_add_css_class (more, "pill");
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->tiles));
  gtk_box_append (GTK_BOX (column), more);
  gtk_widget_set_valign (column, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (column, "learners");
  gtk_widget_add_css_class (GTK_WIDGET (self), "cloth");
  g_object_set (self, "title", _ ("Who’s Learning?"), "content",
                g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy",
                              GTK_POLICY_NEVER, NULL),
                NULL);
}
