#include "yut-last-throw.h"

#include "yut-words.h"

/* The last throw; or, at the start of a lesson's task, one that is in hand. */
static gboolean
find_throw (const YutRecord *record, YutThrow *result)
{
  for (guint i = yut_record_get_length (record); i-- > 0;)
    if (yut_record_get_event (record, i)->kind != YUT_EVENT_MOVE)
      {
        *result = yut_record_get_event (record, i)->result;
        return TRUE;
      }

  for (*result = 0; *result < YUT_N_HELD_THROWS; (*result)++)
    if (yut_record_get_position_at (record, 0)->held[*result] > 0)
      return TRUE;

  return FALSE;
}

YutFall
yut_last_throw_find_fall (const YutRecord *record)
{
  guint variant =
      (guint) (yut_record_get_seed (record) % G_MAXUINT16) + yut_record_count_throws (record) + 1;
  const YutRules *rules = yut_record_get_rules (record);
  const YutEvent *last = yut_record_get_last_event (record);
  YutThrow result;
  YutFall fall;

  /* A throw that ended the turn by itself stays, or nobody would see it. */
  if (!find_throw (record, &result)
      || (yut_record_has_turn_passed (record)
          && yut_record_get_last_event (record)->kind == YUT_EVENT_MOVE))
    return YUT_FALL_GATHERED;

  fall = (YutFall){ .sticks = yut_sticks_showing (result, rules, variant),
                    .is_nak = result == YUT_THROW_NAK,
                    .scatter = variant };
  if (last != NULL && last->kind == YUT_EVENT_THROW && !fall.is_nak)
    {
      YutWishes wishes = yut_wishes_find (&last->before, rules);

      fall.is_tense = yut_wishes_hang_on (&wishes, rules, fall.sticks, YUT_FALL_LAST_STICK (&fall));
    }

  return fall;
}

const char *
yut_last_throw_describe (const YutRecord *record)
{
  YutThrow result;

  return !yut_record_has_turn_passed (record) && find_throw (record, &result)
             ? yut_words_throw_meaning (result)
             : "";
}
