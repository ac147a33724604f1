#include "yut-reaction.h"

static guint
count_big_throws_before (const YutRecord *record, guint index)
{
  guint count = 0;

  while (!yut_record_starts_turn (record, index))
    {
      const YutEvent *event = yut_record_get_event (record, --index);

      if (event->kind == YUT_EVENT_THROW && !yut_throw_earns_another (event->result))
        break;
      count += event->kind == YUT_EVENT_THROW;
    }

  return count;
}

static YutReactionKind
judge_move (const YutOutcome *outcome)
{
  if (outcome->trapped > 0)
    return YUT_REACTION_GROAN;
  if (outcome->captured > 1 || outcome->place > 0)
    return YUT_REACTION_ROAR;
  if (outcome->captured > 0)
    return YUT_REACTION_CHEER;

  return outcome->got_home || outcome->stacked > 0 || outcome->twinned ? YUT_REACTION_NOD
                                                                       : YUT_REACTION_QUIET;
}

YutReaction
yut_reaction_for_throw (const YutEvent *event, guint n_big)
{
  YutReaction self = { .event = *event };

  if (event->result == YUT_THROW_NAK || event->outcome.dropped[event->result] > 0)
    self.kind = YUT_REACTION_GROAN;
  else if (yut_throw_earns_another (event->result))
    {
      self.streak = n_big + 1;
      self.kind = n_big > 0 ? YUT_REACTION_ROAR : YUT_REACTION_CHEER;
    }
  else if (event->result == YUT_THROW_BACKDO)
    self.kind = YUT_REACTION_NOD;

  return self;
}

static YutReaction
react_to_throw (const YutRecord *record, const YutEvent *event)
{
  YutReaction self = yut_reaction_for_throw (
      event, count_big_throws_before (record, yut_record_get_length (record) - 1));
  YutWishes wishes = yut_wishes_find (&event->before, yut_record_get_rules (record));
  const YutWish *wish = yut_wishes_judge (&wishes, event->result);

  if (wish == NULL || event->kind == YUT_EVENT_OPENING)
    return self;

  self.wish = *wish;
  if (wish->kind >= YUT_FIRST_FEAR)
    self.kind = YUT_REACTION_GROAN;
  else if (self.kind != YUT_REACTION_ROAR)
    self.kind = YUT_REACTION_CHEER;

  return self;
}

YutReaction
yut_reaction_find (const YutRecord *record)
{
  const YutEvent *event = yut_record_get_last_event (record);
  YutReaction self = { 0 };

  if (event == NULL)
    return self;

  if (event->kind == YUT_EVENT_MOVE)
    self = (YutReaction){ .kind = judge_move (&event->outcome), .event = *event };
  else
    self = react_to_throw (record, event);

  if (self.kind == YUT_REACTION_GROAN)
    self.moods[yut_position_side (&event->before)] = YUT_MOOD_DISMAYED;
  else if (self.kind != YUT_REACTION_QUIET
           && (event->kind == YUT_EVENT_MOVE || self.kind != YUT_REACTION_NOD))
    self.moods[yut_position_side (&event->before)] = YUT_MOOD_PLEASED;
  if (event->outcome.captured > 0)
    {
      self.victim = yut_record_get_next_player (record, event->outcome.victim);
      self.moods[event->outcome.victim] = YUT_MOOD_DISMAYED;
    }

  return self;
}
