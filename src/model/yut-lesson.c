#include "yut-lesson.h"

#include <glib/gi18n.h>

#include "yut-answers.h"
#include "yut-words.h"

#define MISSES_BEFORE_HINT 2
#define POINTS_TO_EXPLORE 3

struct _YutLesson
{
  GObject parent_instance;

  const YutLessonInfo *info;
  YutCourse *course;
  guint64 seed;
  guint index;
  YutAttempt attempt;
  YutThrow script[YUT_MAX_SCRIPT];
  guint script_length;
  guint show_timer;
};

G_DEFINE_FINAL_TYPE (YutLesson, yut_lesson, G_TYPE_OBJECT)

enum
{
  STEP_STARTED,
  THROWN,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
conclude (YutLesson *self, gboolean solved)
{
  if (solved && self->attempt.verdict != YUT_VERDICT_SOLVED)
    {
      self->attempt.verdict = YUT_VERDICT_SOLVED;
      self->attempt.mistake = (YutMistake){ 0 };
      yut_course_mark_done (self->course, self->info, self->index);
    }
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
miss (YutLesson *self, const YutMistake *mistake)
{
  self->attempt.misses++;
  self->attempt.mistake = mistake != NULL ? *mistake : (YutMistake){ 0 };
}

static void
played_cb (YutLesson *self, const YutEvent *event)
{
  const YutStep *step = yut_lesson_get_step (self);
  YutAttempt *attempt = &self->attempt;
  gboolean solved;

  if (event->kind != YUT_EVENT_MOVE)
    attempt->n_throws++;
  else
    {
      YutPosition goal = yut_table_position (step->goals[attempt->n_goals], &attempt->rules);

      attempt->mistake = (YutMistake){ 0 };
      if (yut_position_equal (&event->after, &goal))
        attempt->n_goals++;
      else
        {
          miss (self, yut_step_find_wrong_move (step, &event->after));
          attempt->verdict = YUT_VERDICT_WRONG_MOVE;
        }
    }

  solved =
      attempt->n_goals == yut_step_count_goals (step) && attempt->n_throws == self->script_length;
  if (solved || attempt->verdict == YUT_VERDICT_WRONG_MOVE)
    yut_game_set_locked (attempt->game, TRUE);
  conclude (self, solved);
}

static void
game_played_cb (YutLesson *self, const YutEvent *event)
{
  if (yut_event_wins (event))
    conclude (self, TRUE);
}

static void
start_game (YutLesson *self, const YutStep *step)
{
  YutPosition start = yut_table_position (step->position, &self->attempt.rules);
  gboolean is_whole_game = step->kind == YUT_STEP_GAME;
  g_auto (YutSetup) setup = { 0 };
  YutGame *game;

  yut_setup_init (&setup, &self->attempt.rules, start.n_sides);
  if (is_whole_game)
    setup.kinds[1] = YUT_PLAYER_BEGINNER;

  game = yut_game_new (yut_record_new (&setup, is_whole_game ? self->seed++ : 0, &start));
  yut_game_script_throws (game, self->script, self->script_length);
  self->attempt.game = game;
  yut_picker_set_reticent (yut_game_get_picker (game), !is_whole_game);
  self->attempt.remarks = is_whole_game ? yut_tips_new (game, NULL) : NULL;

  /* Last, so that whoever shows the game hears of a move before its verdict. */
  g_signal_connect_object (game, "played", G_CALLBACK (is_whole_game ? game_played_cb : played_cb),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (game, "nudged", G_CALLBACK (yut_lesson_take_back), self,
                           G_CONNECT_SWAPPED);
}

static void
end_attempt (YutLesson *self)
{
  yut_lesson_stop_showing (self);
  if (self->attempt.game != NULL)
    g_signal_handlers_disconnect_by_data (self->attempt.game, self);
  g_clear_object (&self->attempt.remarks);
  g_clear_object (&self->attempt.game);
}

static gboolean
show_next_part (gpointer data)
{
  YutLesson *self = data;

  if (yut_answers_give_next (self))
    return G_SOURCE_CONTINUE;

  self->show_timer = 0;

  return G_SOURCE_REMOVE;
}

static void
yut_lesson_finalize (GObject *object)
{
  YutLesson *self = YUT_LESSON (object);

  end_attempt (self);
  g_object_unref (self->course);

  G_OBJECT_CLASS (yut_lesson_parent_class)->finalize (object);
}

static void
yut_lesson_class_init (YutLessonClass *klass)
{
  static const char *const names[N_SIGNALS] = { "step-started", "thrown", "changed" };

  G_OBJECT_CLASS (klass)->finalize = yut_lesson_finalize;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], YUT_TYPE_LESSON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
yut_lesson_init (YutLesson *self)
{
}

YutLesson *
yut_lesson_new (const YutLessonInfo *info, YutCourse *course, guint64 seed)
{
  YutLesson *self = g_object_new (YUT_TYPE_LESSON, NULL);

  self->info = info;
  self->course = g_object_ref (course);
  self->seed = seed;
  yut_lesson_go_to (self, yut_course_find_step (course, info));

  return self;
}

const YutLessonInfo *
yut_lesson_get_info (YutLesson *self)
{
  return self->info;
}

guint
yut_lesson_get_index (YutLesson *self)
{
  return self->index;
}

const YutStep *
yut_lesson_get_step (YutLesson *self)
{
  return &self->info->steps[self->index];
}

const YutAttempt *
yut_lesson_get_attempt (YutLesson *self)
{
  return &self->attempt;
}

char *
yut_lesson_explain (YutLesson *self)
{
  const YutMistake *mistake = &self->attempt.mistake;
  g_autofree char *detail = NULL;

  if (mistake->explanation == NULL && mistake->point != YUT_YARD)
    {
      detail = yut_words_point_place (mistake->point, &self->attempt.rules);

      /* Translators: %s says where a point is, such as “2 after the first corner”. */
      return g_strdup_printf (_ ("The point that you pressed is %s."), detail);
    }

  if (mistake->win_percent > 0)
    detail = g_strdup_printf (_ ("With perfect play, that move wins %u%% of games."),
                              (guint) mistake->win_percent);

  return mistake->explanation != NULL ? g_strjoin (" ", _ (mistake->explanation), detail, NULL)
                                      : NULL;
}

char *
yut_lesson_praise (YutLesson *self)
{
  const YutStep *step = yut_lesson_get_step (self);
  g_autofree char *detail = NULL;
  guint next_best = 0;

  for (guint i = 0; i < YUT_MAX_MISTAKES; i++)
    next_best = MAX (next_best, step->mistakes[i].win_percent);

  if (step->win_percent > 0)
    detail = g_strdup_printf (
        _ ("With perfect play it wins %u%% of games, against %u%% for the next best move."),
        (guint) step->win_percent, next_best);

  return g_strjoin (" ", _ (step->success), detail, NULL);
}

const char *
yut_lesson_get_hint (YutLesson *self)
{
  return self->attempt.misses >= MISSES_BEFORE_HINT && self->attempt.verdict != YUT_VERDICT_SOLVED
             ? yut_lesson_get_step (self)->hint
             : NULL;
}

void
yut_lesson_go_to (YutLesson *self, guint index)
{
  const YutStep *step;

  g_return_if_fail (index < self->info->n_steps);

  end_attempt (self);
  step = &self->info->steps[index];
  self->index = index;
  self->script_length = yut_step_read_throws (step, self->script);
  self->attempt = (YutAttempt){
    .rules = yut_table_rules (step->rules),
    .sticks = step->sticks,
    .tried = step->kind == YUT_STEP_DIAGRAMS ? 1 : 0,
  };
  if (step->kind == YUT_STEP_PLAY || step->kind == YUT_STEP_GAME)
    start_game (self, step);

  g_signal_emit (self, signals[STEP_STARTED], 0);
}

gboolean
yut_lesson_advance (YutLesson *self)
{
  if (yut_lesson_get_step (self)->task == NULL)
    yut_course_mark_done (self->course, self->info, self->index);
  if (self->index + 1 == self->info->n_steps)
    return FALSE;

  yut_lesson_go_to (self, self->index + 1);
  return TRUE;
}

void
yut_lesson_turn_stick (YutLesson *self, guint stick)
{
  g_return_if_fail (yut_lesson_get_step (self)->kind == YUT_STEP_TURN_STICKS
                    && stick < YUT_N_STICKS);

  self->attempt.sticks ^= 1U << stick;
  conclude (self, yut_sticks_read (self->attempt.sticks, &self->attempt.rules) == self->script[0]);
}

void
yut_lesson_throw (YutLesson *self, guint times)
{
  YutAttempt *attempt = &self->attempt;
  gboolean is_scripted = self->script_length > 0;

  if (is_scripted && attempt->verdict == YUT_VERDICT_SOLVED)
    return;

  for (guint i = 0; i < times; i++)
    {
      YutThrow result = is_scripted
                            ? self->script[attempt->n_throws]
                            : yut_throw_from_seed (&attempt->rules, self->seed, attempt->n_throws);

      attempt->tally[result]++;
      attempt->is_nak = result == YUT_THROW_NAK;
      attempt->sticks = yut_sticks_showing (result, &attempt->rules, attempt->n_throws++);
    }

  g_signal_emit (self, signals[THROWN], 0);
  conclude (self, attempt->n_throws >= (is_scripted ? self->script_length : YUT_CHART_THROWS));
}

void
yut_lesson_choose (YutLesson *self, guint choice)
{
  const YutStep *step = yut_lesson_get_step (self);
  YutAttempt *attempt = &self->attempt;

  if (step->kind == YUT_STEP_DIAGRAMS)
    {
      attempt->diagram = choice;
      attempt->tried |= 1U << choice;
      conclude (self, attempt->tried == (1U << yut_step_count_diagrams (step)) - 1);
    }
  else if (attempt->verdict != YUT_VERDICT_SOLVED)
    {
      if (choice != step->answer)
        {
          attempt->tried |= 1U << choice;
          miss (self, &(YutMistake){ .explanation = step->choices[choice].explanation });
        }
      conclude (self, choice == step->answer);
    }
}

void
yut_lesson_press_point (YutLesson *self, YutPoint point)
{
  const YutStep *step = yut_lesson_get_step (self);
  YutAttempt *attempt = &self->attempt;

  g_return_if_fail (step->kind == YUT_STEP_POINTS && yut_point_is_on_board (point));

  attempt->point = point;
  attempt->tried |= YUT_AT (point);

  if (step->point == YUT_YARD)
    {
      conclude (self, __builtin_popcount (attempt->tried) >= POINTS_TO_EXPLORE);
      return;
    }

  if (point != step->point && attempt->verdict != YUT_VERDICT_SOLVED)
    {
      miss (self, yut_step_find_wrong_point (step, point));
      attempt->mistake.point = point;
    }
  conclude (self, point == step->point);
}

void
yut_lesson_take_back (YutLesson *self)
{
  if (self->attempt.verdict != YUT_VERDICT_WRONG_MOVE)
    return;

  self->attempt.verdict = YUT_VERDICT_OPEN;
  yut_game_undo (self->attempt.game);
  yut_game_set_locked (self->attempt.game, FALSE);
  conclude (self, FALSE);
}

void
yut_lesson_show_me (YutLesson *self, guint pause)
{
  yut_lesson_stop_showing (self);

  if (show_next_part (self))
    self->show_timer = g_timeout_add (pause, show_next_part, self);
}

void
yut_lesson_stop_showing (YutLesson *self)
{
  g_clear_handle_id (&self->show_timer, g_source_remove);
}
