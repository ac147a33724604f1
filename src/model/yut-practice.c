#include "yut-practice.h"

#include "yut-notation.h"

#define LEVELS_KEY "practice-levels"
#define QUEUE_KEY "practice-queue"
#define MISTAKE "mistake"

#define LEVELS_LOST 2
#define LONGEST_QUEUE 300

/* After each right answer in a row. */
static const int days_to_wait[] = { 1, 3, 7 };

#define LEARNED (G_N_ELEMENTS (days_to_wait) + 1)

typedef struct
{
  char *kind;
  /* The rules and, for a mistake, the position. */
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
    g_array_append_val (queue, entry);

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
read_drill (const Entry *entry, YutDrill *drill)
{
  *drill = (YutDrill){ .skill = YUT_SKILL_BEST,
                       .seed = entry->seed,
                       .is_mistake = g_str_equal (entry->kind, MISTAKE) };

  if (drill->is_mistake)
    return yut_notation_parse (entry->notation, &drill->rules, &drill->position, NULL)
           && yut_position_phase (&drill->position, &drill->rules) == YUT_PHASE_MOVE;

  return yut_skill_parse (entry->kind, &drill->skill, NULL)
         && yut_rules_parse (entry->notation, &drill->rules, NULL)
         && yut_skill_applies (drill->skill, &drill->rules);
}

/* Returns its index, having added it as due now if it was not there and @adds; or the length. */
static guint
find (YutPractice *self, GArray *queue, const YutDrill *drill, gboolean adds)
{
  g_autofree char *rules = yut_rules_to_string (&drill->rules);
  g_autofree char *position = drill->is_mistake ? yut_position_to_string (&drill->position) : NULL;
  g_autofree char *notation = g_strjoin (" ", rules, position, NULL);
  const char *kind = drill->is_mistake ? MISTAKE : yut_skill_get_key (drill->skill);
  guint length = queue->len;

  for (guint i = 0; i < length; i++)
    {
      const Entry *entry = &g_array_index (queue, Entry, i);

      if (entry->seed == drill->seed && g_str_equal (entry->kind, kind)
          && g_str_equal (entry->notation, notation))
        return i;
    }

  if (adds)
    g_array_append_vals (queue,
                         &(Entry){ g_strdup (kind), g_steal_pointer (&notation), drill->seed, 0,
                                   get_seconds (self) },
                         1);

  return length;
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

  self->settings = g_object_ref (settings);
  self->clock = clock;
  g_signal_connect_object (settings, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);

  return self;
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
yut_practice_record (YutPractice *self, const YutDrill *drill, gboolean is_right)
{
  g_autoptr (GArray) queue = load (self);
  guint index = find (self, queue, drill, !is_right);
  Entry *entry;

  if (!drill->is_mistake)
    change_level (self, drill->skill, is_right ? 1 : -LEVELS_LOST);
  if (index == queue->len)
    return;

  entry = &g_array_index (queue, Entry, index);
  entry->n_right = is_right ? MIN (entry->n_right, LEARNED - 1) + 1 : 0;
  entry->due_seconds = get_seconds (self);
  if (entry->n_right > 0 && entry->n_right < LEARNED)
    entry->due_seconds += days_to_wait[entry->n_right - 1] * G_TIME_SPAN_DAY / G_USEC_PER_SEC;

  /* A mistake stays, so that reviewing its game again does not bring it back. */
  if (entry->n_right == LEARNED && !drill->is_mistake)
    g_array_remove_index (queue, index);
  store (self, queue);
}

GArray *
yut_practice_list_due (YutPractice *self)
{
  g_autoptr (GArray) queue = load (self);
  GArray *due = g_array_new (FALSE, FALSE, sizeof (YutDrill));

  for (guint i = 0; i < queue->len; i++)
    {
      const Entry *entry = &g_array_index (queue, Entry, i);
      YutDrill drill;

      if (entry->n_right < LEARNED && entry->due_seconds <= get_seconds (self)
          && read_drill (entry, &drill))
        g_array_append_val (due, drill);
    }

  return due;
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
yut_practice_add_mistakes (YutPractice *self, YutReview *review)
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
          && setup->kinds[event->player] == YUT_PLAYER_PERSON)
        find (self, queue, &(YutDrill){ YUT_SKILL_BEST, setup->rules, 0, TRUE, event->before },
              TRUE);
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
