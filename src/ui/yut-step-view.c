#include "yut-step-view.h"

#include <glib/gi18n.h>

#include "yut-pace.h"
#include "yut-scenes.h"
#include "yut-table.h"
#include "yut-widgets.h"

struct _YutStepView
{
  AdwBin parent_instance;

  GtkWidget *intro;
  GtkBox *progress;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *card;
  GtkLabel *card_heading;
  GtkLabel *card_text;
  GtkLabel *card_task;
  GtkLabel *card_hint;
  GtkWidget *footer;
  GtkButton *help_button;
  GtkWidget *offer_button;
  GtkButton *next_button;

  YutLesson *lesson;
  YutStage *stage;
  YutVerdict verdict;
  guint misses;
};

G_DEFINE_FINAL_TYPE (YutStepView, yut_step_view, ADW_TYPE_BIN)

static YutStage *
make_guided_game (const YutAttempt *attempt)
{
  YutTable *table = yut_table_new (attempt->game, YUT_TABLE_GUIDED);

  yut_table_set_tips (table, attempt->remarks);

  return YUT_STAGE (table);
}

static YutStage *
make_scene (YutLesson *lesson)
{
  switch (yut_lesson_get_step (lesson)->kind)
    {
    case YUT_STEP_DIAGRAMS:
      return yut_diagram_scene_new (lesson);
    case YUT_STEP_TURN_STICKS:
    case YUT_STEP_THROW:
      return yut_sticks_scene_new (lesson);
    case YUT_STEP_QUIZ:
      return yut_quiz_scene_new (lesson);
    case YUT_STEP_CHART:
      return yut_chart_scene_new (lesson);
    case YUT_STEP_POINTS:
      return yut_points_scene_new (lesson);
    case YUT_STEP_GAME:
      return make_guided_game (yut_lesson_get_attempt (lesson));
    case YUT_STEP_PLAY:
      return YUT_STAGE (yut_table_new (yut_lesson_get_attempt (lesson)->game, YUT_TABLE_TASK));
    }

  g_return_val_if_reached (NULL);
}

static void
segment_clicked_cb (gpointer lesson, guint index)
{
  yut_lesson_go_to (lesson, index);
}

static void
fill_progress (YutStepView *self, YutCourse *course)
{
  const YutLessonInfo *info = yut_lesson_get_info (self->lesson);

  for (guint i = 0; i < info->n_steps; i++)
    {
      GtkWidget *segment =
          g_object_new (GTK_TYPE_BUTTON, "css-name", "segment", "child", adw_bin_new (),
                        "tooltip-text", _ (info->steps[i].title), NULL);
      g_autofree char *label = g_strdup_printf (_ ("Step %u: %s"), i + 1, _ (info->steps[i].title));

      yut_widget_set_accessible_label (segment, label);
      yut_widget_set_style (segment, "done", yut_course_is_done (course, info, i));
      yut_widget_set_style (segment, "current", i == yut_lesson_get_index (self->lesson));
      yut_button_connect_index (segment, segment_clicked_cb, self->lesson, i);
      gtk_box_append (self->progress, segment);
    }
}

static void
update_card (YutStepView *self)
{
  const YutStep *step = yut_lesson_get_step (self->lesson);
  gboolean is_solved = yut_lesson_get_attempt (self->lesson)->verdict == YUT_VERDICT_SOLVED;
  g_autofree char *explanation = yut_lesson_explain (self->lesson);
  g_autofree char *praise = is_solved ? yut_lesson_praise (self->lesson) : NULL;
  const char *hint = yut_lesson_get_hint (self->lesson);
  g_autofree char *hint_text = hint != NULL ? g_strdup_printf (_ ("Hint: %s"), _ (hint)) : NULL;

  gtk_widget_set_visible (self->card, step->task != NULL);
  if (step->task == NULL)
    return;

  yut_widget_set_style (self->card, "solved", is_solved);
  yut_widget_set_style (self->card, "missed", explanation != NULL);
  gtk_label_set_text (self->card_heading, is_solved             ? _ ("Well done")
                                          : explanation != NULL ? _ ("Not quite")
                                                                : _ ("Your turn"));
  yut_label_show (self->card_text, is_solved ? praise : explanation);
  yut_label_show (self->card_task, is_solved ? NULL : _ (step->task));
  yut_label_show (self->card_hint, hint_text);
}

static void
update_footer (YutStepView *self)
{
  const YutLessonInfo *info = yut_lesson_get_info (self->lesson);
  gboolean has_task = yut_lesson_get_step (self->lesson)->task != NULL;
  gboolean is_last = yut_lesson_get_index (self->lesson) + 1 == info->n_steps;
  gboolean offers_game = is_last && info->offer != NULL;
  const char *const help[] = {
    [YUT_VERDICT_OPEN] = _ ("Show Me"),
    [YUT_VERDICT_WRONG_MOVE] = _ ("Take It Back"),
    [YUT_VERDICT_SOLVED] = _ ("Do It Again"),
  };

  gtk_button_set_label (self->help_button, help[self->verdict]);
  gtk_widget_set_visible (GTK_WIDGET (self->help_button), has_task);
  yut_widget_set_style (GTK_WIDGET (self->help_button), "suggested-action",
                        self->verdict == YUT_VERDICT_WRONG_MOVE);
  gtk_button_set_label (self->next_button, !is_last                          ? _ ("Next")
                                           : yut_lessons_next (info) != NULL ? _ ("Next Lesson")
                                                                             : _ ("Finish"));
  yut_widget_set_style (GTK_WIDGET (self->next_button), "suggested-action",
                        !offers_game && (!has_task || self->verdict == YUT_VERDICT_SOLVED));

  gtk_widget_set_visible (self->offer_button, offers_game);
  if (offers_game)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->offer_button), "s", info->offer);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offer_button), "win.offer-game");
    }
}

/* A screen reader says only what belongs to the widget with the focus. */
static void
speak (YutStepView *self, gboolean with_text)
{
  GtkLabel *const labels[] = { self->title,     self->text,      self->card_heading,
                               self->card_text, self->card_task, self->card_hint };
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = with_text ? 0 : 2; i < G_N_ELEMENTS (labels); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (labels[i])) && *gtk_label_get_text (labels[i]) != '\0')
      g_string_append_printf (text, "%s\n", gtk_label_get_text (labels[i]));
  if (root != NULL && gtk_root_get_focus (root) != NULL)
    yut_widget_set_accessible_description (gtk_root_get_focus (root), g_strchomp (text->str));
}

static gboolean
focus_next_action (YutStepView *self)
{
  if (self->verdict == YUT_VERDICT_WRONG_MOVE)
    return gtk_widget_grab_focus (GTK_WIDGET (self->help_button));
  if (self->verdict == YUT_VERDICT_OPEN && yut_lesson_get_step (self->lesson)->task != NULL
      && gtk_widget_grab_focus (GTK_WIDGET (self->stage)))
    return TRUE;

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->offer_button)
                                    ? self->offer_button
                                    : GTK_WIDGET (self->next_button));
}

static void
changed_cb (YutStepView *self)
{
  const YutAttempt *attempt = yut_lesson_get_attempt (self->lesson);
  gboolean has_new_verdict = attempt->verdict != self->verdict;
  gboolean is_news = has_new_verdict || attempt->misses != self->misses;

  self->verdict = attempt->verdict;
  self->misses = attempt->misses;
  update_card (self);
  update_footer (self);

  if (has_new_verdict)
    focus_next_action (self);
  if (is_news)
    {
      yut_stage_keep_in_view (self->stage, self->card);
      speak (self, FALSE);
    }
}

static void
help_clicked_cb (YutStepView *self)
{
  if (self->verdict == YUT_VERDICT_OPEN)
    yut_lesson_show_me (self->lesson, yut_pace_pause (GTK_WIDGET (self), NULL));
  else if (self->verdict == YUT_VERDICT_WRONG_MOVE)
    yut_lesson_take_back (self->lesson);
  else
    yut_lesson_go_to (self->lesson, yut_lesson_get_index (self->lesson));
}

static gboolean
yut_step_view_grab_focus (GtkWidget *widget)
{
  gboolean has_focus = focus_next_action (YUT_STEP_VIEW (widget));

  speak (YUT_STEP_VIEW (widget), TRUE);
  return has_focus;
}

static void
yut_step_view_dispose (GObject *object)
{
  YutStepView *self = YUT_STEP_VIEW (object);

  if (self->lesson != NULL)
    yut_lesson_stop_showing (self->lesson);
  G_OBJECT_CLASS (yut_step_view_parent_class)->dispose (object);
  g_clear_object (&self->lesson);
}

static void
yut_step_view_class_init (YutStepViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_step_view_dispose;
  widget_class->grab_focus = yut_step_view_grab_focus;
  widget_class->focus = yut_bin_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-step-view.ui");
  gtk_widget_class_bind_template_child (widget_class, YutStepView, intro);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, progress);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, title);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, text);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, card);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, card_heading);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, card_text);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, card_task);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, card_hint);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, footer);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, help_button);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, offer_button);
  gtk_widget_class_bind_template_child (widget_class, YutStepView, next_button);
  gtk_widget_class_bind_template_callback (widget_class, help_clicked_cb);
}

static void
yut_step_view_init (YutStepView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

YutStepView *
yut_step_view_new (YutLesson *lesson, YutCourse *course)
{
  YutStepView *self = g_object_new (YUT_TYPE_STEP_VIEW, NULL);

  self->lesson = g_object_ref (lesson);
  self->verdict = yut_lesson_get_attempt (lesson)->verdict;
  self->stage = make_scene (lesson);
  gtk_widget_add_css_class (GTK_WIDGET (self->stage), "lesson");
  yut_stage_keep_in_view (self->stage, self->card);
  yut_stage_add (self->stage, YUT_ROLE_INTRO, self->intro);
  yut_stage_add (self->stage, YUT_ROLE_FOOTER, self->footer);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stage));

  gtk_label_set_text (self->title, _ (yut_lesson_get_step (lesson)->title));
  gtk_label_set_text (self->text, _ (yut_lesson_get_step (lesson)->text));
  fill_progress (self, course);
  g_signal_connect_object (lesson, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  changed_cb (self);

  return self;
}
