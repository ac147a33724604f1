#include "yut-review.h"

#define BATCH 8

struct _YutReview
{
  GObject parent_instance;

  /* Never changes, so the analysis reads it freely. */
  YutRecord *record;
  guint cursor;
  GArray *findings;
  GCancellable *analysing;
};

G_DEFINE_FINAL_TYPE (YutReview, yut_review, G_TYPE_OBJECT)

enum
{
  MOVED,
  ANALYSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
analyse_batch (GTask *task, gpointer source, gpointer first, GCancellable *cancellable)
{
  const YutRecord *record = yut_review_get_record (source);
  GArray *batch = g_array_new (FALSE, FALSE, sizeof (YutFinding));

  for (guint n = GPOINTER_TO_UINT (first);
       n <= yut_record_get_length (record) && batch->len < BATCH; n++)
    {
      YutFinding finding = yut_analysis_find (record, n, cancellable);

      g_array_append_val (batch, finding);
    }

  g_task_return_pointer (task, batch, (GDestroyNotify) g_array_unref);
}

static void
batch_done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutReview *self = YUT_REVIEW (source);
  g_autoptr (GArray) batch = g_task_propagate_pointer (G_TASK (result), NULL);

  if (batch == NULL)
    return;

  g_array_append_vals (self->findings, batch->data, batch->len);
  g_clear_object (&self->analysing);
  yut_review_analyse (self);
  g_signal_emit (self, signals[ANALYSED], 0);
}

static gboolean
has_person (const YutSetup *setup)
{
  for (guint seat = 0; seat < yut_setup_count_seats (setup); seat++)
    if (setup->kinds[seat] == YUT_PLAYER_PERSON)
      return TRUE;

  return FALSE;
}

/* What the move that led to @place gave away, if it is one to learn from. */
static float
cost_at (YutReview *self, guint place)
{
  const YutSetup *setup = yut_record_get_setup (self->record);
  const YutPosition *before = &yut_record_get_event (self->record, place - 1)->before;
  const YutFinding *finding = &g_array_index (self->findings, YutFinding, place);

  if (finding->grade == YUT_GRADE_GOOD
      || (setup->kinds[before->seat] != YUT_PLAYER_PERSON && has_person (setup)))
    return 0;

  return -finding->effect.sides[yut_position_side (before)];
}

static void
yut_review_finalize (GObject *object)
{
  YutReview *self = YUT_REVIEW (object);

  yut_review_stop_analysing (self);
  yut_record_free (self->record);
  g_array_unref (self->findings);

  G_OBJECT_CLASS (yut_review_parent_class)->finalize (object);
}

static void
yut_review_class_init (YutReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_review_finalize;

  signals[MOVED] = g_signal_new ("moved", YUT_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[ANALYSED] = g_signal_new ("analysed", YUT_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
yut_review_init (YutReview *self)
{
  self->findings = g_array_new (FALSE, FALSE, sizeof (YutFinding));
}

YutReview *
yut_review_new (const YutRecord *record)
{
  YutReview *self = g_object_new (YUT_TYPE_REVIEW, NULL);

  self->record = yut_record_copy (record);
  self->cursor = yut_record_get_length (record);

  return self;
}

const YutRecord *
yut_review_get_record (YutReview *self)
{
  return self->record;
}

guint
yut_review_get_cursor (YutReview *self)
{
  return self->cursor;
}

void
yut_review_go_to (YutReview *self, int n_events)
{
  guint from = self->cursor;

  self->cursor = CLAMP (n_events, 0, (int) yut_record_get_length (self->record));
  if (self->cursor != from)
    g_signal_emit (self, signals[MOVED], 0, from);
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
  return self->findings->len > yut_record_get_length (self->record);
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

  return yut_analysis_account (self->record, &g_array_index (self->findings, YutFinding, 0), side);
}

guint
yut_review_list_turning_points (YutReview *self, guint places[YUT_MAX_TURNING_POINTS])
{
  guint count = 0;

  for (guint place = 1; place < self->findings->len; place++)
    {
      if (cost_at (self, place) == 0)
        continue;

      if (count == YUT_MAX_TURNING_POINTS)
        {
          guint cheapest = 0;

          for (guint i = 1; i < count; i++)
            if (cost_at (self, places[i]) < cost_at (self, places[cheapest]))
              cheapest = i;
          if (cost_at (self, place) <= cost_at (self, places[cheapest]))
            continue;

          count--;
          memmove (places + cheapest, places + cheapest + 1, (count - cheapest) * sizeof *places);
        }

      places[count++] = place;
    }

  return count;
}
