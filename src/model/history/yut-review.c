#include "yut-review.h"

#include "yut-review-words.h"
#include "yut-side-account.h"
#include "yut-words.h"

/* Each batch has the chart drawn again, so a longer game gets larger batches rather than more. */
#define MOST_BATCHES 20
#define SMALLEST_BATCH 8

struct _YutReview
{
  GObject parent_instance;

  YutCast cast;
  /* Never changes, so the analysis reads it freely. */
  const YutRecord *record;
  /* It owns the record. */
  YutTurnList *turns;
  /* Each is made when it is first asked for. */
  YutReviewEntry **entries;
  guint cursor;
  guint play_timer;

  GArray *findings;
  GCancellable *analysing;
  guint costliest[YUT_MAX_TURNING_POINTS];
  guint n_costliest;
  GListStore *best_moves;
  GListStore *turning_points;
  GListStore *accounts;
};

G_DEFINE_FINAL_TYPE (YutReview, yut_review, G_TYPE_OBJECT)

enum
{
  PROP_SETUP = 1,
  PROP_CURSOR,
  PROP_ENTRY,
  PROP_PLAYING,
  PROP_PROGRESS,
  PROP_ANALYSED,
  PROP_SUMMARY,
  PROP_BEST_MOVES,
  PROP_TURNING_POINTS,
  PROP_LUCK,
  PROP_ACCOUNTS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  STEPPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static guint
count_places (const YutReview *self)
{
  return yut_record_get_length (self->record) + 1;
}

YutReviewEntry *
yut_review_get_entry (YutReview *self, guint place)
{
  if (self->entries[place] == NULL)
    {
      self->entries[place] = yut_review_entry_new (self->record, place);
      if (place < self->findings->len)
        yut_review_entry_set_finding (self->entries[place], yut_review_get_finding (self, place));
    }

  return self->entries[place];
}

static char *
dup_summary (YutReview *self)
{
  return yut_review_is_analysed (self)
             ? yut_review_words_summary (self->record, yut_review_get_finding (self, 0))
             : NULL;
}

static char *
dup_luck (YutReview *self)
{
  return yut_review_is_analysed (self)
             ? yut_review_words_luckiest_throw (self->record, yut_review_get_finding (self, 0))
             : NULL;
}

/* The computer's moves are of interest only where nobody else played. */
static gboolean
is_of_interest (YutReview *self, guint place)
{
  const YutSetup *setup = yut_record_get_setup (self->record);

  return setup->kinds[yut_record_get_player_at (self->record, place - 1)] == YUT_PLAYER_PERSON
         || !yut_setup_has_person (setup);
}

/* 0 if no move stood out. */
static guint
find_best_move (YutReview *self)
{
  guint best = 0;

  for (guint place = 1; place < count_places (self); place++)
    if (yut_review_get_finding (self, place)->lead > yut_review_get_finding (self, best)->lead
        && is_of_interest (self, place))
      best = place;

  return best;
}

/* What the move that led to @place gave away, if it is one to learn from. */
static float
cost_at (YutReview *self, guint place)
{
  const YutFinding *finding = yut_review_get_finding (self, place);

  if (finding->grade == YUT_GRADE_GOOD || !is_of_interest (self, place))
    return 0;

  return -finding->effect
              .sides[yut_position_side (yut_record_get_position_at (self->record, place - 1))];
}

static void
weigh_turning_point (YutReview *self, guint place)
{
  guint *places = self->costliest;

  if (cost_at (self, place) == 0)
    return;

  if (self->n_costliest == YUT_MAX_TURNING_POINTS)
    {
      guint cheapest = 0;

      for (guint i = 1; i < self->n_costliest; i++)
        if (cost_at (self, places[i]) < cost_at (self, places[cheapest]))
          cheapest = i;
      if (cost_at (self, place) <= cost_at (self, places[cheapest]))
        return;

      self->n_costliest--;
      memmove (places + cheapest, places + cheapest + 1,
               (self->n_costliest - cheapest) * sizeof *places);
    }

  places[self->n_costliest++] = place;
}

static void
sum_up (YutReview *self)
{
  const YutSetup *setup = yut_record_get_setup (self->record);
  guint best = find_best_move (self);

  if (best > 0)
    g_list_store_append (self->best_moves, yut_review_get_entry (self, best));
  for (guint i = 0; i < self->n_costliest; i++)
    g_list_store_append (self->turning_points, yut_review_get_entry (self, self->costliest[i]));

  for (guint side = 0; side < setup->n_sides; side++)
    {
      YutAccount account = yut_review_get_account (self, side);
      g_autoptr (YutSideAccount) item = yut_side_account_new (setup, side, &account);

      g_list_store_append (self->accounts, item);
    }

  YUT_NOTIFY_CHANGES (self, PROP_ANALYSED, PROP_SUMMARY, PROP_LUCK);
}

static void
analyse_batch (GTask *task, gpointer source, gpointer first, GCancellable *cancellable)
{
  const YutReview *self = source;
  guint size = MAX (count_places (self) / MOST_BATCHES, SMALLEST_BATCH);
  GArray *batch = g_array_new (FALSE, FALSE, sizeof (YutFinding));

  for (guint place = GPOINTER_TO_UINT (first); place < count_places (self) && batch->len < size
                                               && !g_cancellable_is_cancelled (cancellable);
       place++)
    {
      YutFinding finding = yut_analysis_find (self->record, place, cancellable);

      g_array_append_val (batch, finding);
    }

  g_task_return_pointer (task, batch, (GDestroyNotify) g_array_unref);
}

static void
batch_done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutReview *self = YUT_REVIEW (source);
  g_autoptr (GArray) batch = g_task_propagate_pointer (G_TASK (result), NULL);
  guint first = self->findings->len;

  if (batch == NULL)
    return;

  g_array_append_vals (self->findings, batch->data, batch->len);
  for (guint place = first; place < self->findings->len; place++)
    {
      weigh_turning_point (self, place);
      if (self->entries[place] != NULL)
        yut_review_entry_set_finding (self->entries[place], yut_review_get_finding (self, place));
    }

  g_clear_object (&self->analysing);
  yut_review_analyse (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
  if (yut_review_is_analysed (self))
    sum_up (self);
}

static gboolean
is_at_end (const YutReview *self)
{
  return self->cursor + 1 == count_places (self);
}

static gboolean
play_on (gpointer data)
{
  YutReview *self = data;

  yut_review_go_to (self, (int) self->cursor + 1);
  if (is_at_end (self))
    yut_review_pause (self);

  return yut_review_is_playing (self);
}

static void
yut_review_finalize (GObject *object)
{
  YutReview *self = YUT_REVIEW (object);

  yut_review_stop_analysing (self);
  g_clear_handle_id (&self->play_timer, g_source_remove);
  for (guint place = 0; place < count_places (self); place++)
    if (self->entries[place] != NULL)
      {
        yut_review_entry_forget_record (self->entries[place]);
        g_object_unref (self->entries[place]);
      }

  g_free (self->entries);
  g_object_unref (self->best_moves);
  g_object_unref (self->turning_points);
  g_object_unref (self->accounts);
  g_array_unref (self->findings);
  g_object_unref (self->turns);

  G_OBJECT_CLASS (yut_review_parent_class)->finalize (object);
}

static void
yut_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutReview *self = YUT_REVIEW (object);

  switch (id)
    {
    case PROP_SETUP:
      g_value_set_boxed (value, yut_record_get_setup (self->record));
      break;
    case PROP_CURSOR:
      g_value_set_uint (value, self->cursor);
      break;
    case PROP_ENTRY:
      g_value_set_object (value, yut_review_get_entry (self, self->cursor));
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, yut_review_is_playing (self));
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, (double) self->findings->len / count_places (self));
      break;
    case PROP_ANALYSED:
      g_value_set_boolean (value, yut_review_is_analysed (self));
      break;
    case PROP_SUMMARY:
      g_value_take_string (value, dup_summary (self));
      break;
    case PROP_LUCK:
      g_value_take_string (value, dup_luck (self));
      break;
    case PROP_BEST_MOVES:
      g_value_set_object (value, self->best_moves);
      break;
    case PROP_TURNING_POINTS:
      g_value_set_object (value, self->turning_points);
      break;
    case PROP_ACCOUNTS:
      g_value_set_object (value, self->accounts);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_review_class_init (YutReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_review_finalize;
  object_class->get_property = yut_review_get_property;

  properties[PROP_SETUP] = g_param_spec_boxed ("setup", NULL, NULL, YUT_TYPE_SETUP, YUT_PARAM_READ);
  properties[PROP_CURSOR] =
      g_param_spec_uint ("cursor", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_ENTRY] =
      g_param_spec_object ("entry", NULL, NULL, YUT_TYPE_REVIEW_ENTRY, YUT_PARAM_READ);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, YUT_PARAM_READ);
  properties[PROP_ANALYSED] = g_param_spec_boolean ("analysed", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_LUCK] = g_param_spec_string ("luck", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_BEST_MOVES] =
      g_param_spec_object ("best-moves", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_TURNING_POINTS] =
      g_param_spec_object ("turning-points", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_ACCOUNTS] =
      g_param_spec_object ("accounts", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[STEPPED] = g_signal_new ("stepped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
yut_review_init (YutReview *self)
{
  self->findings = g_array_new (FALSE, FALSE, sizeof (YutFinding));
  self->best_moves = g_list_store_new (YUT_TYPE_REVIEW_ENTRY);
  self->turning_points = g_list_store_new (YUT_TYPE_REVIEW_ENTRY);
  self->accounts = g_list_store_new (YUT_TYPE_SIDE_ACCOUNT);
}

YutReview *
yut_review_new (const YutRecord *record)
{
  YutReview *self = g_object_new (YUT_TYPE_REVIEW, NULL);

  YutRecord *copy = yut_record_copy (record);

  self->record = copy;
  self->turns = yut_turn_list_new (copy);
  self->entries = g_new0 (YutReviewEntry *, count_places (self));
  self->cursor = yut_record_get_length (record);

  return self;
}

const YutRecord *
yut_review_get_record (YutReview *self)
{
  return self->record;
}

YutTurnList *
yut_review_get_turns (YutReview *self)
{
  return self->turns;
}

guint
yut_review_get_cursor (YutReview *self)
{
  return self->cursor;
}

void
yut_review_go_to (YutReview *self, int n_events)
{
  guint place = CLAMP (n_events, 0, (int) yut_record_get_length (self->record));

  if (place == self->cursor)
    return;
  if (place == self->cursor + 1)
    g_signal_emit (self, signals[STEPPED], 0, yut_record_get_event (self->record, self->cursor));

  self->cursor = place;
  YUT_NOTIFY_CHANGES (self, PROP_CURSOR, PROP_ENTRY);
}

void
yut_review_play (YutReview *self, guint pause)
{
  if (yut_review_is_playing (self))
    return;

  yut_review_go_to (self, is_at_end (self) ? 0 : (int) self->cursor + 1);
  self->play_timer = g_timeout_add (pause, play_on, self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

void
yut_review_pause (YutReview *self)
{
  if (!yut_review_is_playing (self))
    return;

  g_clear_handle_id (&self->play_timer, g_source_remove);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

gboolean
yut_review_is_playing (YutReview *self)
{
  return self->play_timer != 0;
}

void
yut_review_analyse (YutReview *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->analysing != NULL || yut_review_is_analysed (self))
    return;

  self->analysing = g_cancellable_new ();
  task = g_task_new (self, self->analysing, batch_done_cb, NULL);
  g_task_set_task_data (task, GUINT_TO_POINTER (self->findings->len), NULL);
  g_task_run_in_thread (task, analyse_batch);
}

void
yut_review_stop_analysing (YutReview *self)
{
  g_cancellable_cancel (self->analysing);
  g_clear_object (&self->analysing);
}

gboolean
yut_review_is_analysed (YutReview *self)
{
  return self->findings->len == count_places (self);
}

guint
yut_review_count_findings (YutReview *self)
{
  return self->findings->len;
}

const YutFinding *
yut_review_get_finding (YutReview *self, guint n_events)
{
  return n_events < self->findings->len ? &g_array_index (self->findings, YutFinding, n_events)
                                        : NULL;
}

YutAccount
yut_review_get_account (YutReview *self, guint side)
{
  g_assert (yut_review_is_analysed (self));

  return yut_analysis_account (self->record, yut_review_get_finding (self, 0), side);
}

guint
yut_review_list_turning_points (YutReview *self, guint places[YUT_MAX_TURNING_POINTS])
{
  memcpy (places, self->costliest, sizeof self->costliest);

  return self->n_costliest;
}

void
yut_review_set_cast (YutReview *self, const YutCast *cast)
{
  self->cast = *cast;
}

const YutCast *
yut_review_get_cast (YutReview *self)
{
  return &self->cast;
}
