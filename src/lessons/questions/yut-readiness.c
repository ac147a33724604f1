#include "yut-readiness.h"

/* Each rule is asked about twice at most. */
#define MOST_QUESTIONS (2 * YUT_N_TOPICS)

struct _YutReadiness
{
  YutRules rules;
  GRand *rand;
  YutTopic plan[MOST_QUESTIONS];
  guint n_planned;
  guint n_asked;
  guint misses[YUT_N_TOPICS];
  YutQuestion question;
};

/* Each that is needed is asked. The spare ones are tested in passing by those, and make up twelve.
 */
static void
choose_topics (const YutRules *rules, gboolean chosen[YUT_N_TOPICS])
{
  gboolean exact = rules->finish == YUT_FINISH_EXACT;
  const YutTopic needed[] = {
    YUT_TOPIC_STICKS,       YUT_TOPIC_AGAIN,
    YUT_TOPIC_BANKING,      rules->optional_shortcuts ? YUT_TOPIC_ROUTES : YUT_TOPIC_CORNER,
    YUT_TOPIC_PASSING,      YUT_TOPIC_CENTRE,
    YUT_TOPIC_PASSING_OVER, YUT_TOPIC_CAPTURE_THROW,
    YUT_TOPIC_STACKING,     exact ? YUT_TOPIC_OVERSHOOT : YUT_TOPIC_FINISH,
    YUT_TOPIC_BACKDO,       YUT_TOPIC_NAK,
    YUT_TOPIC_TEAMS,        YUT_TOPIC_TRAP,
    YUT_TOPIC_TWIN,         YUT_TOPIC_EMPTY_BACK,
    YUT_TOPIC_NAK_LOSES,    YUT_TOPIC_PLACES,
  };
  const YutTopic spare[] = {
    YUT_TOPIC_MARKED_STICK,
    exact ? YUT_TOPIC_FINISH : YUT_TOPIC_OVERSHOOT,
    YUT_TOPIC_CAPTURE,
    rules->optional_shortcuts ? YUT_TOPIC_CORNER : YUT_TOPIC_COUNTING,
  };
  guint n_chosen = 0;

  for (guint i = 0; i < G_N_ELEMENTS (needed); i++)
    n_chosen += chosen[needed[i]] = yut_topic_applies (needed[i], rules);
  for (guint i = 0; i < G_N_ELEMENTS (spare) && n_chosen < YUT_READINESS_QUESTIONS; i++)
    n_chosen += chosen[spare[i]] = yut_topic_applies (spare[i], rules);
}

/* Whether the right answer could come from the very mistake that the topic is there to find. */
static gboolean
gives_benefit_of_doubt (const YutQuestion *question)
{
  switch (question->topic)
    {
    case YUT_TOPIC_STICKS:
      /* It has as many round sides up as flat ones. */
      return question->result == YUT_THROW_GAE;
    case YUT_TOPIC_MARKED_STICK:
      return question->result != YUT_THROW_BACKDO;
    case YUT_TOPIC_CAPTURE_THROW:
      return yut_throw_earns_another (question->result);
    case YUT_TOPIC_TRAP:
      return question->choices[question->answer] != YUT_CLAIM_IS_TRAPPED;
    case YUT_TOPIC_TWIN:
      return question->choices[question->answer] != YUT_CLAIM_IS_TWINNED;
    case YUT_TOPIC_PLACES:
      return question->choices[question->answer] == YUT_CLAIM_GAME_IS_OVER;
    case YUT_TOPIC_COUNTING:
    case YUT_TOPIC_AGAIN:
    case YUT_TOPIC_SHORTCUT:
    case YUT_TOPIC_CORNER:
    case YUT_TOPIC_PASSING:
    case YUT_TOPIC_CENTRE:
    case YUT_TOPIC_CAPTURE:
    case YUT_TOPIC_PASSING_OVER:
    case YUT_TOPIC_STACKING:
    case YUT_TOPIC_FINISH:
    case YUT_TOPIC_OVERSHOOT:
    case YUT_TOPIC_ROUTES:
    case YUT_TOPIC_BANKING:
    case YUT_TOPIC_BACKDO:
    case YUT_TOPIC_NAK:
    case YUT_TOPIC_TEAMS:
    case YUT_TOPIC_EMPTY_BACK:
    case YUT_TOPIC_NAK_LOSES:
    case YUT_TOPIC_ORDER:
    case YUT_TOPIC_DANGER:
    case YUT_TOPIC_BEST:
    case YUT_N_TOPICS:
      break;
    }

  return FALSE;
}

static void
make_question (YutReadiness *self)
{
  do
    self->question =
        yut_question_for_topic (self->plan[self->n_asked], &self->rules, g_rand_int (self->rand));
  while (gives_benefit_of_doubt (&self->question));
}

YutReadiness *
yut_readiness_new (const YutRules *rules, guint32 seed)
{
  YutReadiness *self = g_new0 (YutReadiness, 1);
  gboolean chosen[YUT_N_TOPICS] = { FALSE };

  self->rules = *rules;
  self->rand = g_rand_new_with_seed (seed);

  /* Shuffled as they are added, so that a question's place does not give its rule away. */
  choose_topics (rules, chosen);
  for (YutTopic topic = 0; topic < YUT_N_TOPICS; topic++)
    if (chosen[topic])
      {
        guint place = g_rand_int_range (self->rand, 0, (gint32) self->n_planned + 1);

        self->plan[self->n_planned++] = self->plan[place];
        self->plan[place] = topic;
      }

  make_question (self);
  return self;
}

void
yut_readiness_free (YutReadiness *self)
{
  g_rand_free (self->rand);
  g_free (self);
}

const YutQuestion *
yut_readiness_get_question (const YutReadiness *self)
{
  return self->n_asked < self->n_planned ? &self->question : NULL;
}

void
yut_readiness_answer (YutReadiness *self, guint answer)
{
  YutTopic topic = self->question.topic;

  g_return_if_fail (self->n_asked < self->n_planned);

  if (!yut_question_is_right (&self->question, answer) && ++self->misses[topic] == 1)
    self->plan[self->n_planned++] = topic;

  if (++self->n_asked < self->n_planned)
    make_question (self);
}

guint
yut_readiness_count_asked (const YutReadiness *self)
{
  return self->n_asked;
}

guint
yut_readiness_count_planned (const YutReadiness *self)
{
  return self->n_planned;
}

gboolean
yut_readiness_has_passed (const YutReadiness *self)
{
  YutTopic missed[YUT_N_TOPICS];

  return self->n_asked == self->n_planned && yut_readiness_list_missed (self, missed) == 0;
}

guint
yut_readiness_list_missed (const YutReadiness *self, YutTopic topics[YUT_N_TOPICS])
{
  guint count = 0;

  for (YutTopic topic = 0; topic < YUT_N_TOPICS; topic++)
    if (self->misses[topic] > 1)
      topics[count++] = topic;

  return count;
}
