#include "yut-course.h"

#include <glib/gi18n.h>

#include "yut-progress.h"
#include "yut-sentence.h"
#include "yut-settings.h"
#include "yut-shelf-store.h"
#include "yut-values.h"
#include "yut-words.h"

#define RULES_KEY "learning-rules"
#define PASSED_KEY "passed-checks"

struct _YutCourse
{
  GObject parent_instance;

  GSettings *settings;
  YutProgress progress;
  YutTerms terms;
  char *kept_name;
  gboolean has_chosen;
  GListStore *parts[YUT_N_PARTS];
};

G_DEFINE_FINAL_TYPE (YutCourse, yut_course, G_TYPE_OBJECT)

enum
{
  PROP_RULES_NAME = 1,
  PROP_HAS_CHOSEN,
  PROP_STARTED,
  PROP_NEXT_LESSON,
  PROP_PASSED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
list_part (YutCourse *self, YutPart part)
{
  const YutLessonInfo *next = yut_course_find_lesson (self);
  GListStore *list = self->parts[part];
  guint count = 0;

  for (const YutLessonInfo *const *info = yut_lessons; *info != NULL; info++)
    {
      YutLessonPlan plan = yut_course_plan (self, *info);
      YutLessonProgress *listed = yut_list_peek (list, count);
      gboolean is_moved = (*info)->part == YUT_PART_PATH && !plan.is_on_path;

      if ((is_moved ? YUT_PART_VARIANTS : (*info)->part) != part)
        {
          if (listed != NULL && yut_lesson_progress_get_info (listed) == *info)
            g_list_store_remove (list, count);
          continue;
        }

      if (listed == NULL || yut_lesson_progress_get_info (listed) != *info)
        {
          g_autoptr (YutLessonProgress) lesson = yut_lesson_progress_new (*info);

          g_list_store_insert (list, count, lesson);
        }
      yut_lesson_progress_update (yut_list_peek (list, count++), yut_course_get_score (self, &plan),
                                  *info == next);
    }
}

static void
publish (YutCourse *self)
{
  for (YutPart part = 0; part < YUT_N_PARTS; part++)
    if (self->parts[part] != NULL)
      list_part (self, part);

  YUT_NOTIFY_CHANGES (self, PROP_RULES_NAME, PROP_HAS_CHOSEN, PROP_STARTED, PROP_NEXT_LESSON,
                      PROP_PASSED);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
read_progress (YutCourse *self)
{
  if (yut_progress_read (&self->progress, self->settings))
    publish (self);
}

static void
set_rules (YutCourse *self, const char *kept_name, const YutTerms *terms)
{
  g_free (self->kept_name);
  self->kept_name = g_strdup (kept_name);
  self->terms = *terms;
  publish (self);
}

static void
read_rules (YutCourse *self)
{
  g_autoptr (GVariant) stored = NULL;
  g_autofree char *name = NULL;
  YutTerms terms;

  g_settings_get (self->settings, RULES_KEY, "(s@(sus))", &name, &stored);
  self->has_chosen = yut_terms_read (stored, &terms);
  if (self->has_chosen)
    set_rules (self, name, &terms);
  else
    publish (self);
}

static const char *
get_kept_name (YutRuleSet *set)
{
  return yut_rule_set_is_preset (set) ? "" : yut_rule_set_get_name (set);
}

static char *
dup_check_key (YutRules rules)
{
  rules.teams = FALSE;
  return yut_rules_to_string (&rules);
}

static void
yut_course_finalize (GObject *object)
{
  YutCourse *self = YUT_COURSE (object);

  g_clear_object (&self->settings);
  yut_progress_clear (&self->progress);
  g_free (self->kept_name);
  for (YutPart part = 0; part < YUT_N_PARTS; part++)
    g_clear_object (&self->parts[part]);

  G_OBJECT_CLASS (yut_course_parent_class)->finalize (object);
}

static void
yut_course_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutCourse *self = YUT_COURSE (object);

  switch (id)
    {
    case PROP_RULES_NAME:
      g_value_take_string (value, yut_course_dup_rules_name (self));
      break;
    case PROP_HAS_CHOSEN:
      g_value_set_boolean (value, self->has_chosen);
      break;
    case PROP_STARTED:
      g_value_set_boolean (value, self->progress.finished[0] != NULL);
      break;
    case PROP_NEXT_LESSON:
      g_value_set_pointer (value, (gpointer) yut_course_find_lesson (self));
      break;
    case PROP_PASSED:
      g_value_set_boolean (value, yut_course_has_passed (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_course_class_init (YutCourseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_course_finalize;
  object_class->get_property = yut_course_get_property;

  properties[PROP_RULES_NAME] =
      g_param_spec_string ("rules-name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_HAS_CHOSEN] =
      g_param_spec_boolean ("has-chosen", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_STARTED] = g_param_spec_boolean ("started", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_NEXT_LESSON] = g_param_spec_pointer ("next-lesson", NULL, NULL, YUT_PARAM_READ);
  properties[PROP_PASSED] = g_param_spec_boolean ("passed", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
yut_course_init (YutCourse *self)
{
  self->terms.rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  self->kept_name = g_strdup ("");
}

YutCourse *
yut_course_new (GSettings *settings)
{
  YutCourse *self = g_object_new (YUT_TYPE_COURSE, NULL);

  yut_course_set_progress (self, settings);

  return self;
}

void
yut_course_set_progress (YutCourse *self, GSettings *progress)
{
  if (self->settings != NULL)
    g_signal_handlers_disconnect_by_data (self->settings, self);
  g_set_object (&self->settings, progress);

  g_signal_connect_object (progress, "changed::finished-steps", G_CALLBACK (read_progress), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (progress, "changed::first-try-steps", G_CALLBACK (read_progress), self,
                           G_CONNECT_SWAPPED);
  yut_progress_read (&self->progress, progress);
  read_rules (self);
}

char *
yut_course_dup_status (YutCourse *self)
{
  const YutLessonInfo *next = yut_course_find_lesson (self);

  if (yut_course_has_passed (self))
    return g_strdup (_ ("You passed “Are You Ready?”"));
  if (self->progress.finished[0] == NULL)
    return NULL;

  return yut_sentence (C_ ("lesson", "Next: %s"),
                       next != NULL ? _ (next->title) : _ ("Are You Ready?"));
}

const YutTerms *
yut_course_get_terms (YutCourse *self)
{
  return &self->terms;
}

char *
yut_course_dup_rules_name (YutCourse *self)
{
  return *self->kept_name != '\0' ? g_strdup (self->kept_name)
                                  : yut_words_rules (&self->terms.rules);
}

const char *
yut_course_get_kept_name (YutCourse *self)
{
  return self->kept_name;
}

gboolean
yut_course_has_chosen (YutCourse *self)
{
  return self->has_chosen;
}

void
yut_course_choose_rules (YutCourse *self, YutRuleSet *set)
{
  yut_settings_update (self->settings, RULES_KEY,
                       g_variant_new ("(s@(sus))", get_kept_name (set),
                                      yut_terms_write (yut_rule_set_get_terms (set))));
  self->has_chosen = TRUE;
  set_rules (self, get_kept_name (set), yut_rule_set_get_terms (set));
}

void
yut_course_suggest_rules (YutCourse *self, YutRuleSet *set)
{
  if (!self->has_chosen)
    set_rules (self, get_kept_name (set), yut_rule_set_get_terms (set));
}

GListModel *
yut_course_get_lessons (YutCourse *self, YutPart part)
{
  if (self->parts[part] == NULL)
    {
      self->parts[part] = g_list_store_new (YUT_TYPE_LESSON_PROGRESS);
      list_part (self, part);
    }

  return G_LIST_MODEL (self->parts[part]);
}

YutLessonPlan
yut_course_plan (YutCourse *self, const YutLessonInfo *info)
{
  return yut_lesson_plan_make (info, &self->terms.rules);
}

gboolean
yut_course_is_done (YutCourse *self, const YutLessonPlan *plan, guint step)
{
  return yut_progress_has (self->progress.finished, plan->info, plan->steps[step]);
}

void
yut_course_mark_done (YutCourse *self, const YutLessonPlan *plan, guint step, gboolean is_first_try)
{
  g_autofree char *key = yut_lesson_dup_step_key (plan->info, plan->steps[step]);

  yut_progress_add (self->settings, key, is_first_try);
  read_progress (self);
}

YutLessonScore
yut_course_get_score (YutCourse *self, const YutLessonPlan *plan)
{
  YutLessonScore score = { .n_steps = plan->n_steps };

  for (guint step = 0; step < plan->n_steps; step++)
    {
      gboolean is_question = yut_step_is_question (plan->steps[step]);

      score.n_done += yut_course_is_done (self, plan, step);
      score.n_questions += is_question;
      score.n_first_tries +=
          is_question
          && yut_progress_has (self->progress.first_tries, plan->info, plan->steps[step]);
    }

  if (score.n_done < score.n_steps)
    score.stars = 0;
  else if (score.n_first_tries == score.n_questions)
    score.stars = YUT_MAX_STARS;
  else
    score.stars =
        score.n_first_tries + 1 == score.n_questions || 2 * score.n_first_tries >= score.n_questions
            ? 2
            : 1;

  return score;
}

guint
yut_course_find_step (YutCourse *self, const YutLessonPlan *plan)
{
  for (guint step = 0; step < plan->n_steps; step++)
    if (!yut_course_is_done (self, plan, step))
      return step;

  return 0;
}

const YutLessonInfo *
yut_course_find_lesson (YutCourse *self)
{
  for (const YutLessonInfo *const *info = yut_lessons;
       *info != NULL && (*info)->part == YUT_PART_PATH; info++)
    {
      YutLessonPlan plan = yut_course_plan (self, *info);

      if (plan.is_on_path && !yut_course_is_done (self, &plan, yut_course_find_step (self, &plan)))
        return *info;
    }

  return NULL;
}

gboolean
yut_course_knows_plain_sticks (YutCourse *self)
{
  const YutLessonInfo *info = &yut_lesson_party;

  for (const YutStep *step = info->steps; step < info->steps + info->n_steps; step++)
    if (step->has_plain_sticks && yut_progress_has (self->progress.finished, info, step))
      return TRUE;

  return FALSE;
}

gboolean
yut_course_has_passed (YutCourse *self)
{
  g_auto (GStrv) passed = g_settings_get_strv (self->settings, PASSED_KEY);
  g_autofree char *key = dup_check_key (self->terms.rules);

  return g_strv_contains ((const char *const *) passed, key);
}

void
yut_course_mark_passed (YutCourse *self, const YutRules *rules)
{
  g_autofree char *key = dup_check_key (*rules);

  yut_settings_add_word (self->settings, PASSED_KEY, key);
  publish (self);
}

void
yut_course_reset (YutCourse *self)
{
  yut_progress_reset (self->settings);
  g_settings_reset (self->settings, PASSED_KEY);
  yut_progress_read (&self->progress, self->settings);
  publish (self);
}
