#include "yut-review-entry.h"

#include "yut-coach-words.h"
#include "yut-comparison-words.h"
#include "yut-narration.h"
#include "yut-review-words.h"

struct _YutReviewEntry
{
  GObject parent_instance;

  const YutRecord *record;
  guint place;
  gboolean has_finding;
  YutFinding finding;
};

G_DEFINE_FINAL_TYPE (YutReviewEntry, yut_review_entry, G_TYPE_OBJECT)

enum
{
  PROP_PLACE = 1,
  PROP_STORY,
  PROP_SPOKEN_STORY,
  PROP_GRADED,
  PROP_LOSS,
  PROP_COMPARISON,
  PROP_HAS_THREAT,
  PROP_REMARK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
dup_loss (const YutReviewEntry *self)
{
  if (self->record == NULL || self->finding.grade == YUT_GRADE_GOOD)
    return NULL;

  return yut_review_words_loss (yut_record_get_event (self->record, self->place - 1),
                                &self->finding, yut_record_get_setup (self->record));
}

static char *
dup_remark (const YutReviewEntry *self)
{
  /* A move that takes a place is judged in the race that it ends. */
  guint before = self->place > 0 ? self->place - 1 : 0;

  if (self->record == NULL || !self->has_finding)
    return NULL;
  if (self->finding.lead > 0)
    return yut_review_words_praise (&self->finding.comparison);

  return self->finding.grade != YUT_GRADE_GOOD
             ? yut_review_words_advice (&self->finding.comparison)
             : yut_coach_words_chances (&self->finding.chances,
                                        yut_record_get_position_at (self->record, before),
                                        yut_record_get_setup (self->record));
}

static void
yut_review_entry_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutReviewEntry *self = YUT_REVIEW_ENTRY (object);

  switch (id)
    {
    case PROP_PLACE:
      g_value_set_uint (value, self->place);
      break;
    case PROP_STORY:
      g_value_take_string (value, self->record != NULL
                                      ? yut_narrate_place (self->record, self->place, FALSE)
                                      : NULL);
      break;
    case PROP_SPOKEN_STORY:
      g_value_take_string (
          value, self->record != NULL ? yut_narrate_place (self->record, self->place, TRUE) : NULL);
      break;
    case PROP_GRADED:
      g_value_set_boolean (value, self->finding.grade != YUT_GRADE_GOOD);
      break;
    case PROP_LOSS:
      g_value_take_string (value, dup_loss (self));
      break;
    case PROP_COMPARISON:
      g_value_set_boxed (value, yut_review_entry_get_comparison (self));
      break;
    case PROP_HAS_THREAT:
      g_value_set_boolean (value, yut_comparison_has_threat (&self->finding.comparison));
      break;
    case PROP_REMARK:
      g_value_take_string (value, dup_remark (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_review_entry_class_init (YutReviewEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_review_entry_get_property;

  properties[PROP_PLACE] = g_param_spec_uint ("place", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_STORY] = g_param_spec_string ("story", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_SPOKEN_STORY] =
      g_param_spec_string ("spoken-story", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_GRADED] = g_param_spec_boolean ("graded", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_LOSS] = g_param_spec_string ("loss", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_COMPARISON] =
      g_param_spec_boxed ("comparison", NULL, NULL, YUT_TYPE_COMPARISON, YUT_PARAM_READ);
  properties[PROP_HAS_THREAT] =
      g_param_spec_boolean ("has-threat", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_REMARK] = g_param_spec_string ("remark", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_review_entry_init (YutReviewEntry *self)
{
}

YutReviewEntry *
yut_review_entry_new (const YutRecord *record, guint place)
{
  YutReviewEntry *self = g_object_new (YUT_TYPE_REVIEW_ENTRY, NULL);

  self->record = record;
  self->place = place;

  return self;
}

void
yut_review_entry_forget_record (YutReviewEntry *self)
{
  self->record = NULL;
}

void
yut_review_entry_set_finding (YutReviewEntry *self, const YutFinding *finding)
{
  self->finding = *finding;
  self->has_finding = TRUE;
  YUT_NOTIFY_CHANGES (self, PROP_GRADED, PROP_LOSS, PROP_COMPARISON, PROP_HAS_THREAT, PROP_REMARK);
}

const YutSetup *
yut_review_entry_get_setup (YutReviewEntry *self)
{
  return yut_record_get_setup (self->record);
}

const YutComparison *
yut_review_entry_get_comparison (YutReviewEntry *self)
{
  return self->finding.grade != YUT_GRADE_GOOD ? &self->finding.comparison : NULL;
}

const YutComparison *
yut_review_entry_get_lead (YutReviewEntry *self)
{
  return self->finding.lead > 0 ? &self->finding.comparison : NULL;
}
