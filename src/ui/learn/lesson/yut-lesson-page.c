#include "yut-lesson-page.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-lesson-words.h"
#include "yut-pace.h"
#include "yut-recap-view.h"
#include "yut-sound.h"
#include "yut-step-view.h"

struct _YutLessonPage
{
  YutPage parent_instance;

  /* A YutStepView, or the YutRecapView. */
  GtkWidget *view;
};

G_DEFINE_FINAL_TYPE (YutLessonPage, yut_lesson_page, YUT_TYPE_PAGE)

static YutLesson *
get_lesson (gpointer page)
{
  return yut_session_get_lesson (yut_page_get_session (page));
}

static YutAttempt *
get_attempt (gpointer page)
{
  return yut_lesson_get_attempt (get_lesson (page));
}

static gboolean
step_is (gpointer page, YutStepKind kind)
{
  return yut_attempt_get_step (get_attempt (page))->kind == kind;
}

static void
introduce (YutPage *page)
{
  GtkWidget *view = YUT_LESSON_PAGE (page)->view;

  if (YUT_IS_RECAP_VIEW (view))
    yut_recap_view_introduce (YUT_RECAP_VIEW (view));
  else
    yut_step_view_introduce (YUT_STEP_VIEW (view));
}

static void
say_title (YutPage *page)
{
  yut_announce (page, _ (yut_lesson_get_info (get_lesson (page))->title));
}

static void
yut_lesson_page_open (YutPage *page)
{
  say_title (page);
  introduce (page);
}

/* The path can be finished without its recap being seen. */
static void
celebrate_on_leaving (YutPage *page)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (GTK_WIDGET (page), ADW_TYPE_TOAST_OVERLAY);
  YutLesson *lesson = get_lesson (page);
  const char *message;

  if (overlay == NULL || lesson == NULL || !yut_lesson_take_occasion (lesson))
    return;

  message = _ ("You can play Yutnori!");
  yut_announce_toast (page, yut_toast_new (message), message);
  yut_sound_play (YUT_SOUND_WIN);
}

static void
show_view (YutLessonPage *self, GtkWidget *view)
{
  self->view = view;
  g_object_set (self, "content", view, NULL);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (!YUT_IS_RECAP_VIEW (view) && yut_lesson_get_index (get_lesson (self)) == 0)
    say_title (YUT_PAGE (self));
  introduce (YUT_PAGE (self));
}

static void
show_attempt (GtkWidget *widget, const GValue *attempt, gconstpointer data)
{
  static GType (*const views[]) (void) = {
    [YUT_STEP_DIAGRAMS] = yut_diagram_step_get_type,
    [YUT_STEP_TURN_STICKS] = yut_sticks_step_get_type,
    [YUT_STEP_THROW] = yut_sticks_step_get_type,
    [YUT_STEP_QUIZ] = yut_quiz_step_get_type,
    [YUT_STEP_CHART] = yut_chart_step_get_type,
    [YUT_STEP_PLAY] = yut_game_step_get_type,
    [YUT_STEP_POINTS] = yut_points_step_get_type,
    [YUT_STEP_GAME] = yut_game_step_get_type,
    [YUT_STEP_RACE] = yut_game_step_get_type,
    [YUT_STEP_PHRASES] = yut_phrases_step_get_type,
  };
  GtkWidget *view =
      g_object_new (views[yut_attempt_get_step (g_value_get_object (attempt))->kind](), "lesson",
                    get_lesson (widget), NULL);

  g_object_bind_property (widget, "narrow", view, "narrow", G_BINDING_SYNC_CREATE);
  show_view (YUT_LESSON_PAGE (widget), view);
}

static void
show_recap (GtkWidget *widget, const GValue *recap, gconstpointer data)
{
  if (g_value_get_object (recap) != NULL
      && yut_lesson_get_info (get_lesson (widget))->recap != NULL)
    show_view (YUT_LESSON_PAGE (widget),
               g_object_new (YUT_TYPE_RECAP_VIEW, "recap", g_value_get_object (recap), NULL));
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutLesson *lesson = get_lesson (widget);
  const YutLessonInfo *next;

  if (yut_lesson_get_recap (lesson) == NULL
      && (yut_lesson_advance (lesson) || yut_lesson_get_info (lesson)->recap != NULL))
    return;

  next = yut_lesson_find_next (lesson);
  if (next != NULL)
    gtk_widget_activate_action (widget, "win.lesson", "s", next->id);
  else if (yut_lesson_get_plan (lesson)->is_on_path)
    gtk_widget_activate_action (widget, "win.check", NULL);
  else
    gtk_widget_activate_action (widget, "win.show", "s", "more-lessons");
}

static void
previous_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutLesson *lesson = get_lesson (widget);
  guint index = yut_lesson_get_index (lesson);

  if (yut_lesson_get_recap (lesson) != NULL)
    yut_lesson_go_to (lesson, index);
  else if (index > 0)
    yut_lesson_go_to (lesson, index - 1);
}

static void
go_back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_lesson_go_back (get_lesson (widget));
}

static void
go_to_action (GtkWidget *widget, const char *name, GVariant *index)
{
  if (g_variant_get_uint32 (index) < yut_lesson_get_plan (get_lesson (widget))->n_steps)
    yut_lesson_go_to (get_lesson (widget), g_variant_get_uint32 (index));
}

static void
help_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutLesson *lesson = get_lesson (widget);
  YutStepStatus status = yut_attempt_get_state (get_attempt (widget))->status;

  if (yut_attempt_get_step (get_attempt (widget))->task == NULL)
    return;

  if (status == YUT_STATUS_OPEN)
    yut_lesson_show_me (lesson, yut_pace_demonstration ());
  else if (status == YUT_STATUS_WRONG_MOVE || status == YUT_STATUS_SHOWN)
    yut_attempt_take_back (get_attempt (widget));
  else
    yut_lesson_go_to (lesson, yut_lesson_get_index (lesson));
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *offer = yut_lesson_get_info (get_lesson (widget))->example;
  YutDraft *draft = yut_session_get_draft (yut_page_get_session (YUT_PAGE (widget)));
  YutRules rules = yut_lesson_read_rules (offer);

  if (offer == NULL)
    return;

  /* The action chooses only the preset. */
  gtk_widget_activate_action (widget, "win.offer-game", "s", offer);
  for (YutOption option = 0; option < YUT_N_OPTIONS; option++)
    if (yut_rules_is_house_rule (&rules, option))
      g_object_set (draft, yut_option_info (option)->key, yut_rules_get_option (&rules, option),
                    NULL);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *choice)
{
  if (YUT_IS_CHOICE_ATTEMPT (get_attempt (widget)))
    yut_choice_attempt_choose (YUT_CHOICE_ATTEMPT (get_attempt (widget)),
                               g_variant_get_uint32 (choice));
}

static void
throw_action (GtkWidget *widget, const char *name, GVariant *times)
{
  if (step_is (widget, YUT_STEP_THROW) || step_is (widget, YUT_STEP_CHART))
    yut_sticks_attempt_throw (YUT_STICKS_ATTEMPT (get_attempt (widget)),
                              MIN (g_variant_get_uint32 (times), YUT_CHART_THROWS));
}

static void
turn_stick_action (GtkWidget *widget, const char *name, GVariant *stick)
{
  if (step_is (widget, YUT_STEP_TURN_STICKS) && g_variant_get_uint32 (stick) < YUT_N_STICKS)
    yut_sticks_attempt_turn (YUT_STICKS_ATTEMPT (get_attempt (widget)),
                             g_variant_get_uint32 (stick));
}

static void
yut_lesson_page_unmap (GtkWidget *widget)
{
  /* A change of learner ends the lesson before its page has gone. */
  if (get_lesson (widget) != NULL)
    yut_lesson_stop_showing (get_lesson (widget));

  GTK_WIDGET_CLASS (yut_lesson_page_parent_class)->unmap (widget);
}

static void
yut_lesson_page_class_init (YutLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = yut_lesson_page_unmap;

  YUT_PAGE_CLASS (klass)->open = yut_lesson_page_open;
  YUT_PAGE_CLASS (klass)->leave = celebrate_on_leaving;

  gtk_widget_class_install_action (widget_class, "lesson.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "lesson.previous", NULL, previous_action);
  gtk_widget_class_install_action (widget_class, "lesson.go-back", NULL, go_back_action);
  gtk_widget_class_install_action (widget_class, "lesson.go-to", "u", go_to_action);
  gtk_widget_class_install_action (widget_class, "lesson.help", NULL, help_action);
  gtk_widget_class_install_action (widget_class, "lesson.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "lesson.choose", "u", choose_action);
  gtk_widget_class_install_action (widget_class, "lesson.throw", "u", throw_action);
  gtk_widget_class_install_action (widget_class, "lesson.turn-stick", "u", turn_stick_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_CONTROL_MASK, "lesson.next",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_CONTROL_MASK,
                                       "lesson.previous", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-lesson-page.ui");
}

static void
yut_lesson_page_init (YutLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_follow (self, self, "session.lesson.attempt", show_attempt, NULL);
  yut_follow (self, self, "session.lesson.recap", show_recap, NULL);
}
