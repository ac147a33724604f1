#include "yut-path.h"

#include "yut-event.h"

/* About half a minute's worth. */
#define FEWEST_RACE_THROWS 7
#define MOST_RACE_THROWS 10
/* Some rules make for a longer race, so the search grows more patient. */
#define SEEDS_PER_EXTRA_THROW 3000

static gboolean
has_options (const YutRules *rules, const char *options)
{
  g_autofree char *changes = g_strconcat ("+", options, NULL);
  YutRules changed = yut_lesson_apply_rules (changes, rules);

  for (YutOption option = 0; option < YUT_N_OPTIONS; option++)
    if (yut_rules_get_option (&changed, option) != yut_rules_get_option (rules, option))
      return FALSE;

  return TRUE;
}

static void
list_steps (YutLessonPlan *self)
{
  const YutLessonInfo *info = self->info;

  for (const YutStep *step = info->steps; step < info->steps + info->n_steps; step++)
    if ((step->when == NULL || has_options (&self->rules, step->when))
        && (step->unless == NULL || !has_options (&self->rules, step->unless)))
      {
        g_assert (self->n_steps < YUT_MAX_LESSON_STEPS);
        self->steps[self->n_steps++] = step;
      }
}

YutLessonPlan
yut_lesson_plan_make (const YutLessonInfo *info, const YutRules *learner)
{
  YutLessonPlan self = { .info = info, .rules = *learner };

  self.rules.teams = FALSE;
  list_steps (&self);
  self.is_on_path = info->part == YUT_PART_PATH && self.n_steps > 0;
  if (self.n_steps == 0)
    {
      self.rules = yut_lesson_read_rules (info->example);
      list_steps (&self);
    }

  return self;
}

YutRules
yut_lesson_plan_find_base (const YutLessonPlan *self, guint step)
{
  const YutRules *rules = &self->rules;

  if (self->steps[step]->kind == YUT_STEP_GAME)
    return *rules;

  /* These come late on the path, and the steps about them ask for them. */
  if (self->info->part == YUT_PART_PATH)
    return yut_lesson_apply_rules (
        "+backdo=no,nak=0,places=no,nakloses=throw,emptyback=lost,trap=0,twin=0", rules);

  if ((self->steps[step]->also_holds & 1U << rules->preset) != 0
      && !yut_rules_has_house_rules (rules))
    return *rules;

  return yut_rules_for_preset (YUT_PRESET_CLASSIC);
}

const YutLessonInfo *
yut_path_find_next (const YutLessonInfo *info, const YutRules *learner)
{
  gboolean is_on_path = info == NULL || yut_lesson_plan_make (info, learner).is_on_path;
  gboolean is_past = info == NULL;

  for (const YutLessonInfo *const *other = yut_lessons; *other != NULL; other++)
    if (*other == info)
      is_past = TRUE;
    else if (is_past && yut_lesson_plan_make (*other, learner).is_on_path == is_on_path)
      return *other;

  return NULL;
}

static gboolean
is_lively_race (YutPosition position, const YutRules *rules, guint64 seed)
{
  gboolean has_capture = FALSE;
  gboolean has_shortcut = rules->optional_shortcuts;
  guint n_throws = 0;

  while (yut_position_phase (&position, rules) != YUT_PHASE_OVER)
    {
      YutMoveList list;
      YutEvent event;

      if (yut_position_phase (&position, rules) == YUT_PHASE_THROW)
        {
          if (n_throws == MOST_RACE_THROWS + seed / SEEDS_PER_EXTRA_THROW)
            return FALSE;
          position = yut_position_after_throw (&position, rules,
                                               yut_throw_from_seed (rules, seed, n_throws++));
          continue;
        }

      yut_position_list_moves (&position, rules, &list);
      if (list.length > 1)
        return FALSE;

      event = yut_event_for_move (&position, rules, list.moves[0]);
      has_capture |= event.outcome.captured > 0;
      has_shortcut |= yut_event_takes_shortcut (&event, rules);
      position = event.after;
    }

  return yut_position_winner (&position) == 0 && n_throws >= FEWEST_RACE_THROWS && has_capture
         && has_shortcut;
}

guint64
yut_race_find_seed (const YutPosition *position, const YutRules *rules)
{
  guint64 seed = 0;

  while (!is_lively_race (*position, rules, seed))
    seed++;

  return seed;
}
