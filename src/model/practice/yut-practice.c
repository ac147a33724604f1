#include "yut-practice.h"

#include "yut-notation.h"
#include "yut-question-notation.h"

#define LEVELS_KEY "practice-levels"
#define QUEUE_KEY "practice-queue"
#define MISTAKE "mistake"

#define LEVELS_LOST 2
#define LONGEST_QUEUE 300

/* After each right answer in a row. */
static const int days_to_wait[] = { 1, 3, 7 };

#define DAY (G_TIME_SPAN_DAY / G_USEC_PER_SEC)
/* A week, and an hour for a clock that has only been corrected. */
#define LONGEST_WAIT (7 * DAY + DAY / 24)
#define LEARNED (G_N_ELEMENTS (days_to_wait) + 1)

typedef struct
{
  char *kind;
  /* The question; for a mistake, the rules and the position; or, from earlier releases, the rules.
   */
  char *notation;
  guint32 seed;
  guint32 n_right;
  gint64 due_seconds;
} Entry;

struct _YutPractice
{
  GObject parent_instance;

  GSettings *settings;
  YutClock clock;
  gboolean is_upgrading;
};

G_DEFINE_FINAL_TYPE (YutPractice, yut_practice, G_TYPE_OBJECT)

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->kind);
  g_free (entry->notation);
}

static gint64
get_seconds (const YutPractice *self)
{
  return self->clock () / G_USEC_PER_SEC;
}

static GArray *
load (YutPractice *self)
{
  GArray *queue = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GVariantIter) iter = NULL;
  Entry entry;

  g_array_set_clear_func (queue, entry_clear);
  g_settings_get (self->settings, QUEUE_KEY, "a(ssuux)", &iter);
  while (g_variant_iter_next (iter, "(ssuux)", &entry.kind, &entry.notation, &entry.seed,
                              &entry.n_right, &entry.due_seconds))
    {
      /* The clock was wrong when it was answered. */
      if (entry.due_seconds > get_seconds (self) + LONGEST_WAIT)
        entry.due_seconds = get_seconds (self);
      g_array_append_val (queue, entry);
    }

  return queue;
}

/* A queue that is too long loses its oldest. */
static void
store (YutPractice *self, const GArray *queue)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(ssuux)"));
  for (guint i = queue->len - MIN (queue->len, LONGEST_QUEUE); i < queue->len; i++)
    {
      const Entry *entry = &g_array_index (queue, Entry, i);

      g_variant_builder_add (&builder, "(ssuux)", entry->kind, entry->notation, entry->seed,
                             entry->n_right, entry->due_seconds);
    }
  g_settings_set_value (self->settings, QUEUE_KEY, g_variant_builder_end (&builder));
}

static gboolean
is_mistake (const YutQuestion *question)
{
  return question->form == YUT_FORM_BETTER;
}

static gboolean
read_question (const Entry *entry, YutQuestion *question)
{
  YutPosition position;
  YutSkill skill;
  YutRules rules;

  if (g_str_equal (entry->kind, MISTAKE))
    {
      if (!yut_notation_parse (entry->notation, &rules, &position, NULL)
          || yut_position_phase (&position, &rules) != YUT_PHASE_MOVE)
        return FALSE;
      *question = yut_question_for_mistake (&position, &rules);
    }
  else
    {
      if (!yut_skill_parse (entry->kind, &skill, NULL))
        return FALSE;

      if (yut_rules_parse (entry->notation, &rules, NULL) && yut_skill_applies (skill, &rules))
        *question = yut_question_plan (skill, &rules, entry->seed);
      else if (!yut_question_parse (entry->notation, question))
        return FALSE;
    }

  question->seed = entry->seed;
  return TRUE;
}

static char *
write_question (const YutQuestion *question)
{
  g_autofree char *rules = yut_rules_to_string (&question->rules);
  g_autofree char *position = yut_position_to_string (&question->position);

  return is_mistake (question) ? g_strjoin (" ", rules, position, NULL)
                               : yut_question_to_string (question);
}

static gboolean
holds (const Entry *entry, const YutQuestion *question)
{
  YutQuestion own;

  return entry->seed == question->seed && read_question (entry, &own)
         && own.skill == question->skill
         && memcmp (&own.rules, &question->rules, sizeof own.rules) == 0
         && (own.is_planned ? !is_mistake (question)
                            : yut_position_equal (&own.position, &question->position));
}

/* Returns its index, having added it as due now if it was not there and @adds; or the length. */
static guint
find (YutPractice *self, GArray *queue, const YutQuestion *question, gboolean adds)
{
  const char *kind = is_mistake (question) ? MISTAKE : yut_skill_get_key (question->skill);
  guint length = queue->len;

  for (guint i = 0; i < length; i++)
    if (holds (&g_array_index (queue, Entry, i), question))
      return i;

  if (adds)
    g_array_append_vals (queue,
                         &(Entry){ g_strdup (kind), write_question (question), question->seed, 0,
                                   get_seconds (self) },
                         1);

  return length;
}

static void
complete_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GArray *questions = data;

  for (guint i = 0; i < questions->len; i++)
    yut_question_complete (&g_array_index (questions, YutQuestion, i));
  g_task_return_boolean (task, TRUE);
}

static void
upgraded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutPractice *self = YUT_PRACTICE (source);
  const GArray *questions = g_task_get_task_data (G_TASK (result));
  g_autoptr (GArray) queue = load (self);

  for (guint i = 0; i < questions->len; i++)
    {
      const YutQuestion *question = &g_array_index (questions, YutQuestion, i);
      guint index = find (self, queue, question, FALSE);

      if (index < queue->len)
        {
          g_free (g_array_index (queue, Entry, index).notation);
          g_array_index (queue, Entry, index).notation = write_question (question);
        }
    }

  store (self, queue);
  self->is_upgrading = FALSE;
}

/* Turns what earlier releases stored as seeds into questions, in another thread. */
static void
upgrade (YutPractice *self, const GArray *queue)
{
  g_autoptr (GArray) planned = g_array_new (FALSE, FALSE, sizeof (YutQuestion));
  g_autoptr (GTask) task = NULL;
  YutQuestion question;

  for (guint i = 0; i < queue->len && !self->is_upgrading; i++)
    if (read_question (&g_array_index (queue, Entry, i), &question) && question.is_planned)
      g_array_append_val (planned, question);
  if (planned->len == 0)
    return;

  self->is_upgrading = TRUE;
  task = g_task_new (self, NULL, upgraded_cb, NULL);
  g_task_set_task_data (task, g_steal_pointer (&planned), (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, complete_in_thread);
}

static void
change_level (YutPractice *self, YutSkill skill, int change)
{
  g_autoptr (GVariant) levels = g_settings_get_value (self->settings, LEVELS_KEY);
  g_autoptr (GVariantDict) dict = g_variant_dict_new (levels);
  int level = MAX (yut_practice_get_level (self, skill), 0) + change;

  g_variant_dict_insert (dict, yut_skill_get_key (skill), "i", CLAMP (level, 0, YUT_TOP_LEVEL));
  g_settings_set_value (self->settings, LEVELS_KEY, g_variant_dict_end (dict));
}

static void
changed_cb (YutPractice *self, const char *key)
{
  if (g_str_equal (key, LEVELS_KEY) || g_str_equal (key, QUEUE_KEY))
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
yut_practice_finalize (GObject *object)
{
  YutPractice *self = YUT_PRACTICE (object);

  g_object_unref (self->settings);

  G_OBJECT_CLASS (yut_practice_parent_class)->finalize (object);
}

static void
yut_practice_class_init (YutPracticeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_practice_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
yut_practice_init (YutPractice *self)
{
}

YutPractice *
yut_practice_new (GSettings *settings, YutClock clock)
{
  YutPractice *self = g_object_new (YUT_TYPE_PRACTICE, NULL);

  self->clock = clock;
  yut_practice_set_progress (self, settings);

  return self;
}

void
yut_practice_set_progress (YutPractice *self, GSettings *progress)
{
  if (self->settings != NULL)
    g_signal_handlers_disconnect_by_data (self->settings, self);
  g_set_object (&self->settings, progress);

  g_signal_connect_object (progress, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_emit (self, signals[CHANGED], 0);
}

int
yut_practice_get_level (YutPractice *self, YutSkill skill)
{
  g_autoptr (GVariant) levels = g_settings_get_value (self->settings, LEVELS_KEY);
  int level;

  return g_variant_lookup (levels, yut_skill_get_key (skill), "i", &level)
             ? CLAMP (level, 0, YUT_TOP_LEVEL)
             : -1;
}

void
yut_practice_record (YutPractice *self, const YutQuestion *question, gboolean is_right)
{
  g_autoptr (GArray) queue = load (self);
  guint index = find (self, queue, question, !is_right);
  Entry *entry;

  if (!is_mistake (question))
    change_level (self, question->skill, is_right ? 1 : -LEVELS_LOST);
  if (index == queue->len)
    return;

  entry = &g_array_index (queue, Entry, index);
  entry->n_right = is_right ? MIN (entry->n_right, LEARNED - 1) + 1 : 0;
  entry->due_seconds = get_seconds (self);
  if (entry->n_right > 0 && entry->n_right < LEARNED)
    entry->due_seconds += days_to_wait[entry->n_right - 1] * DAY;

  /* A mistake stays, so that reviewing its game again does not bring it back. */
  if (entry->n_right == LEARNED && !is_mistake (question))
    g_array_remove_index (queue, index);
  store (self, queue);
}

GArray *
yut_practice_list_due (YutPractice *self)
{
  g_autoptr (GArray) queue = load (self);
  GArray *due = g_array_new (FALSE, FALSE, sizeof (YutQuestion));

  upgrade (self, queue);
  for (guint i = 0; i < queue->len; i++)
    {
      const Entry *entry = &g_array_index (queue, Entry, i);
      YutQuestion question;

      if (entry->n_right < LEARNED && entry->due_seconds <= get_seconds (self)
          && read_question (entry, &question))
        g_array_append_val (due, question);
    }

  return due;
}

guint
yut_practice_find_next_due (YutPractice *self)
{
  g_autoptr (GArray) queue = load (self);
  gint64 soonest = 0;

  for (guint i = 0; i < queue->len; i++)
    {
      gint64 wait = MAX (g_array_index (queue, Entry, i).due_seconds, 0) - get_seconds (self);

      if (wait > 0 && (soonest == 0 || wait < soonest))
        soonest = wait;
    }

  return soonest;
}

guint
yut_practice_count_mistakes (YutPractice *self, guint *n_put_right)
{
  g_autoptr (GArray) queue = load (self);
  guint count = 0;

  *n_put_right = 0;
  for (guint i = 0; i < queue->len; i++)
    if (g_str_equal (g_array_index (queue, Entry, i).kind, MISTAKE))
      {
        count++;
        *n_put_right += g_array_index (queue, Entry, i).n_right > 0;
      }

  return count;
}

void
yut_practice_add_mistakes (YutPractice *self, YutReview *review, guint64 players)
{
  const YutRecord *record = yut_review_get_record (review);
  const YutSetup *setup = yut_record_get_setup (record);
  g_autoptr (GArray) queue = load (self);
  guint before = queue->len;

  for (guint i = 0; i < yut_record_get_length (record) && queue->len - before < LONGEST_QUEUE / 10;
       i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      const YutFinding *finding = yut_review_get_finding (review, i + 1);

      if (finding != NULL && finding->grade >= YUT_GRADE_MISTAKE
          && (players >> event->player & 1) != 0)
        {
          YutQuestion question = yut_question_for_mistake (&event->before, &setup->rules);

          find (self, queue, &question, TRUE);
        }
    }

  if (queue->len > before)
    store (self, queue);
}

void
yut_practice_reset (YutPractice *self)
{
  g_settings_reset (self->settings, LEVELS_KEY);
  g_settings_reset (self->settings, QUEUE_KEY);
}
