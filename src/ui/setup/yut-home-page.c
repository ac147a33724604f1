#include "yut-home-page.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-board-view.h"
#include "yut-hangul.h"
#include "yut-mat.h"
#include "yut-picture.h"
#include "yut-sound.h"
#include "yut-throw-icon.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutHomePage
{
  YutPage parent_instance;

  YutMat *mat;

  GtkLabel *name;
  GtkLabel *line;
  GtkLabel *lesson;
  GtkWidget *learn_button;
  GtkWidget *resume_button;
  GtkWidget *play_button;

  YutThrow result;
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

static char *
describe_game (gpointer self, const YutSetup *setup)
{
  g_autofree char *players = yut_words_players (setup);

  return g_strjoin (" · ", yut_words_preset (setup->rules.preset), players, NULL);
}

/* With several people, the lessons are nobody's until one has been chosen. */
static void
name_lesson (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutHomePage *self = YUT_HOME_PAGE (widget);
  YutSession *session = yut_page_get_session (YUT_PAGE (self));
  g_autofree char *status = yut_course_dup_status (yut_session_get_course (session));
  const char *text = status != NULL ? status : _ ("Short lessons, from the very beginning");

  if (yut_people_are_several (yut_session_get_people (session)))
    text = _ ("Everyone has their own progress");
  gtk_label_set_text (self->lesson, text);
  yut_widget_set_accessible_description (self->learn_button, text);
}

/* These throws are only for fun, and belong to no game. */
static void
throw_cb (YutHomePage *self)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  YutFall fall = { .sticks = g_random_int_range (0, 1 << YUT_N_STICKS),
                   .scatter = g_random_int () | 1 };

  self->result = yut_sticks_read (fall.sticks, &rules);
  g_object_set (self->mat, "invitation", NULL, NULL);
  yut_sticks_view_toss (yut_mat_get_sticks (self->mat), &fall);
}

static void
moving_cb (YutHomePage *self, GParamSpec *pspec, YutSticksView *sticks)
{
  if (yut_sticks_view_is_moving (sticks))
    return;

  yut_sound_play (
      yut_sound_for_event (&(YutEvent){ .kind = YUT_EVENT_THROW, .result = self->result }));
  g_object_set (self->mat, "invitation", yut_words_throw_heading (self->result), NULL);
  gtk_label_set_text (self->line, yut_words_throw_meaning (self->result));
  yut_announce (self, yut_words_throw (self->result));
  yut_announce (self, yut_words_throw_meaning (self->result));
}

static void
yut_home_page_class_init (YutHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (YUT_TYPE_BOARD_VIEW);
  g_type_ensure (YUT_TYPE_MAT);
  g_type_ensure (YUT_TYPE_THROW_ICON);
  g_type_ensure (YUT_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/setup/yut-home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, mat);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, name);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, line);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, lesson);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, learn_button);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, YutHomePage, play_button);
  gtk_widget_class_bind_template_callback (widget_class, describe_game);
  gtk_widget_class_bind_template_callback (widget_class, throw_cb);
}

static void
yut_home_page_init (YutHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_label (self->name, yut_hangul_fit (_ ("Yutnori · 윷놀이")));
  yut_sticks_view_set_fall (yut_mat_get_sticks (self->mat), &YUT_FALL_GATHERED);
  g_object_set (self->mat, "invitation", C_ ("mat", "Throw"), NULL);
  g_signal_connect_object (yut_mat_get_sticks (self->mat), "notify::moving", G_CALLBACK (moving_cb),
                           self, G_CONNECT_SWAPPED);
  yut_follow (self, self, "session.course.next-lesson", name_lesson, NULL);
  yut_follow (self, self, "session.people.several", name_lesson, NULL);
  yut_follow (self, self, "session.course.passed", name_lesson, NULL);
  yut_follow (self, self, "session.course.started", name_lesson, NULL);
  yut_page_follow_due_practice (YUT_PAGE (self));
  yut_follow (self, self, "session.can-resume", suggest, NULL);
}
