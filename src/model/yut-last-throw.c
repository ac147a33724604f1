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

const YutEvent *
yut_record_get_last_event (const YutRecord *record)
{
  guint length = yut_record_get_length (record);

  return length > 0 ? yut_record_get_event (record, length - 1) : NULL;
}

gboolean
yut_record_has_turn_passed (const YutRecord *record)
{
  const YutEvent *last = yut_record_get_last_event (record);

  return last != NULL && last->before.seat != last->after.seat;
}

YutFall
yut_last_throw_find_fall (const YutRecord *record)
{
  guint variant =
      (guint) (yut_record_get_seed (record) % G_MAXUINT16) + yut_record_count_throws (record) + 1;
  YutThrow result;

  /* A throw that ended the turn by itself stays, or nobody would see it. */
  if (!find_throw (record, &result)
      || (yut_record_has_turn_passed (record)
          && yut_record_get_last_event (record)->kind == YUT_EVENT_MOVE))
    return YUT_FALL_GATHERED;

  return (YutFall){ yut_sticks_showing (result, yut_record_get_rules (record), variant),
                    result == YUT_THROW_NAK, variant, FALSE };
}

const char *
yut_last_throw_describe (const YutRecord *record)
{
  YutThrow result;

  return !yut_record_has_turn_passed (record) && find_throw (record, &result)
             ? yut_words_throw_meaning (result)
             : "";
}
