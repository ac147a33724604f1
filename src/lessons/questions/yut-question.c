#include "yut-question.h"

#include "yut-question-private.h"
#include "yut-text.h"

/* A move this close to the best is as good, for all that a search can tell. */
#define AS_GOOD 0.01F

static const char *const keys[YUT_N_SKILLS + 1] = {
  "sticks", "landing", "outcome", "turn", "order", "danger", "best", NULL,
};

static const struct
{
  YutSkill skill;
  YutAsks asks;
  YutPose pose;
} forms[] = {
  [YUT_FORM_STICKS] = { YUT_SKILL_STICKS, YUT_ASKS_CHOICE, yut_pose_sticks },
  [YUT_FORM_LANDING] = { YUT_SKILL_LANDING, YUT_ASKS_POINT, yut_pose_move },
  [YUT_FORM_OUTCOME] = { YUT_SKILL_OUTCOME, YUT_ASKS_CHOICE, yut_pose_move },
  [YUT_FORM_ROUTES] = { YUT_SKILL_OUTCOME, YUT_ASKS_CHOICE, yut_pose_move },
  [YUT_FORM_AFTER_THROW] = { YUT_SKILL_TURN, YUT_ASKS_CHOICE, yut_pose_throw },
  [YUT_FORM_AFTER_MOVE] = { YUT_SKILL_TURN, YUT_ASKS_CHOICE, yut_pose_move },
  [YUT_FORM_ORDER] = { YUT_SKILL_ORDER, YUT_ASKS_MOVE, yut_pose_order },
  [YUT_FORM_DANGER] = { YUT_SKILL_DANGER, YUT_ASKS_CHOICE, yut_pose_danger },
  [YUT_FORM_BEST] = { YUT_SKILL_BEST, YUT_ASKS_MOVE, yut_pose_best },
  [YUT_FORM_BETTER] = { YUT_SKILL_BEST, YUT_ASKS_MOVE, NULL },
  [YUT_FORM_SPECIAL_POINT] = { YUT_SKILL_OUTCOME, YUT_ASKS_CHOICE, yut_pose_special_point },
  [YUT_FORM_EMPTY_BACK] = { YUT_SKILL_OUTCOME, YUT_ASKS_CHOICE, yut_pose_empty_back },
  [YUT_FORM_PLACES] = { YUT_SKILL_TURN, YUT_ASKS_CHOICE, yut_pose_places },
};

typedef struct
{
  YutForm form;
  YutTopic topic;
  /* How often it comes up within its skill: most where people go wrong. */
  guint weight;
} Kind;

/* A topic's first row is the one that tests it best. */
static const Kind kinds[] = {
  { YUT_FORM_STICKS, YUT_TOPIC_STICKS, 8 },
  { YUT_FORM_STICKS, YUT_TOPIC_MARKED_STICK, 2 },
  { YUT_FORM_LANDING, YUT_TOPIC_COUNTING, 2 },
  { YUT_FORM_LANDING, YUT_TOPIC_CORNER, 4 },
  { YUT_FORM_LANDING, YUT_TOPIC_PASSING, 4 },
  { YUT_FORM_LANDING, YUT_TOPIC_CENTRE, 4 },
  { YUT_FORM_LANDING, YUT_TOPIC_BACKDO, 2 },
  { YUT_FORM_OUTCOME, YUT_TOPIC_CAPTURE, 4 },
  { YUT_FORM_OUTCOME, YUT_TOPIC_PASSING_OVER, 2 },
  { YUT_FORM_OUTCOME, YUT_TOPIC_STACKING, 3 },
  { YUT_FORM_OUTCOME, YUT_TOPIC_FINISH, 2 },
  { YUT_FORM_OUTCOME, YUT_TOPIC_OVERSHOOT, 2 },
  { YUT_FORM_ROUTES, YUT_TOPIC_ROUTES, 1 },
  { YUT_FORM_AFTER_THROW, YUT_TOPIC_AGAIN, 2 },
  { YUT_FORM_AFTER_THROW, YUT_TOPIC_BANKING, 2 },
  { YUT_FORM_AFTER_THROW, YUT_TOPIC_NAK, 1 },
  { YUT_FORM_AFTER_MOVE, YUT_TOPIC_CAPTURE_THROW, 4 },
  { YUT_FORM_AFTER_MOVE, YUT_TOPIC_TEAMS, 1 },
  { YUT_FORM_SPECIAL_POINT, YUT_TOPIC_TRAP, 4 },
  { YUT_FORM_SPECIAL_POINT, YUT_TOPIC_TWIN, 4 },
  { YUT_FORM_EMPTY_BACK, YUT_TOPIC_EMPTY_BACK, 2 },
  { YUT_FORM_AFTER_THROW, YUT_TOPIC_NAK_LOSES, 2 },
  { YUT_FORM_PLACES, YUT_TOPIC_PLACES, 2 },
  { YUT_FORM_ORDER, YUT_TOPIC_ORDER, 1 },
  { YUT_FORM_DANGER, YUT_TOPIC_DANGER, 1 },
  { YUT_FORM_BEST, YUT_TOPIC_BEST, 1 },

  { YUT_FORM_STICKS, YUT_TOPIC_NAK, 1 },
  { YUT_FORM_LANDING, YUT_TOPIC_FINISH, 3 },
  { YUT_FORM_OUTCOME, YUT_TOPIC_SHORTCUT, 3 },
  { YUT_FORM_OUTCOME, YUT_TOPIC_PASSING, 1 },
  { YUT_FORM_OUTCOME, YUT_TOPIC_BACKDO, 1 },
  { YUT_FORM_AFTER_THROW, YUT_TOPIC_STICKS, 1 },
  { YUT_FORM_AFTER_MOVE, YUT_TOPIC_STACKING, 1 },
  { YUT_FORM_AFTER_MOVE, YUT_TOPIC_FINISH, 1 },
  { YUT_FORM_LANDING, YUT_TOPIC_EMPTY_BACK, 2 },
  { YUT_FORM_AFTER_MOVE, YUT_TOPIC_TRAP, 1 },
  { YUT_FORM_AFTER_MOVE, YUT_TOPIC_TWIN, 1 },
};

static guint
weigh (const Kind *kind, YutSkill skill, const YutRules *rules)
{
  return forms[kind->form].skill == skill && yut_topic_applies (kind->topic, rules) ? kind->weight
                                                                                    : 0;
}

static guint
weigh_all (YutSkill skill, const YutRules *rules)
{
  guint total = 0;

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    total += weigh (&kinds[i], skill, rules);

  return total;
}

/* Every kind that applies turns up within a few games. */
static YutQuestion
make (const Kind *kind, const YutRules *rules, GRand *rand)
{
  guint n_sides = kind->form == YUT_FORM_PLACES ? 3 : 2;

  for (;;)
    {
      g_autoptr (GArray) turns = yut_posing_play_game (rules, n_sides, rand);

      for (guint i = 0; i < turns->len; i++)
        {
          YutQuestion question = {
            .topic = kind->topic,
            .rules = *rules,
            .position = g_array_index (turns, YutPosition, i),
            .result = YUT_N_THROWS,
          };

          yut_question_set_form (&question, kind->form);
          if (forms[kind->form].pose (&question, rand))
            return question;
        }
    }
}

/* Each @stream gives other numbers, so that one seed does not mean one game for every skill. */
static GRand *
rand_new (guint32 seed, guint32 stream)
{
  const guint32 words[] = { seed, stream };

  return g_rand_new_with_seed_array (words, G_N_ELEMENTS (words));
}

const char *
yut_skill_get_key (YutSkill skill)
{
  g_return_val_if_fail (skill < YUT_N_SKILLS, NULL);

  return keys[skill];
}

gboolean
yut_skill_parse (const char *word, YutSkill *skill, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);
  guint index;

  if (!yut_text_parse_choice ("SKILL", lower, keys, &index, error))
    return FALSE;

  *skill = index;
  return TRUE;
}

gboolean
yut_skill_applies (YutSkill skill, const YutRules *rules)
{
  return weigh_all (skill, rules) > 0;
}

YutQuestion
yut_question_make (YutSkill skill, const YutRules *rules, guint32 seed)
{
  g_autoptr (GRand) rand = rand_new (seed, skill);
  const Kind *kind = kinds;
  YutQuestion question;
  guint lot;

  g_return_val_if_fail (yut_skill_applies (skill, rules), (YutQuestion){ 0 });

  lot = g_rand_int_range (rand, 0, (gint32) weigh_all (skill, rules));
  for (; lot >= weigh (kind, skill, rules); kind++)
    lot -= weigh (kind, skill, rules);

  question = make (kind, rules, rand);
  question.seed = seed;

  return question;
}

YutQuestion
yut_question_for_topic (YutTopic topic, const YutRules *rules, guint32 seed)
{
  g_autoptr (GRand) rand = rand_new (seed, YUT_N_SKILLS + topic);
  const Kind *kind = kinds;

  g_return_val_if_fail (yut_topic_applies (topic, rules), (YutQuestion){ 0 });

  while (kind->topic != topic)
    kind++;

  return make (kind, rules, rand);
}

YutQuestion
yut_question_plan (YutSkill skill, const YutRules *rules, guint32 seed)
{
  return (YutQuestion){ .skill = skill, .rules = *rules, .seed = seed, .is_planned = TRUE };
}

void
yut_question_complete (YutQuestion *question)
{
  if (question->is_planned)
    *question = yut_question_make (question->skill, &question->rules, question->seed);
  else if (question->skill == YUT_SKILL_BEST)
    yut_posing_rank_moves (question);
}

void
yut_question_set_form (YutQuestion *question, YutForm form)
{
  question->form = form;
  question->skill = forms[form].skill;
  question->asks = forms[form].asks;
}

gboolean
yut_question_is_right (const YutQuestion *question, guint answer)
{
  YutMoveList list;

  if (question->skill != YUT_SKILL_BEST)
    return answer == question->answer;

  yut_position_list_moves (&question->position, &question->rules, &list);
  return answer < list.length
         && question->chances[answer] >= question->chances[question->answer] - AS_GOOD;
}
