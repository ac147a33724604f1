#include "yut-awaits.h"

G_DEFINE_ENUM_TYPE (YutAwaits,
                    yut_awaits,
                    G_DEFINE_ENUM_VALUE (YUT_AWAITS_THROW, "throw"),
                    G_DEFINE_ENUM_VALUE (YUT_AWAITS_RESULT, "result"),
                    G_DEFINE_ENUM_VALUE (YUT_AWAITS_MOVE, "move"),
                    G_DEFINE_ENUM_VALUE (YUT_AWAITS_CARD, "card"),
                    G_DEFINE_ENUM_VALUE (YUT_AWAITS_COMPUTER, "computer"),
                    G_DEFINE_ENUM_VALUE (YUT_AWAITS_NOTHING, "nothing"))

YutAwaits
yut_awaits_for_record (const YutRecord *record)
{
  const YutSetup *setup = yut_record_get_setup (record);
  YutPhase phase = yut_record_get_phase (record);

  if (phase == YUT_PHASE_OVER)
    return YUT_AWAITS_NOTHING;
  if (yut_record_get_notes (record)->card > 0)
    return YUT_AWAITS_CARD;
  if (setup->kinds[yut_record_get_player (record)] != YUT_PLAYER_PERSON)
    return YUT_AWAITS_COMPUTER;
  if (phase == YUT_PHASE_MOVE)
    return YUT_AWAITS_MOVE;

  return setup->real_sticks ? YUT_AWAITS_RESULT : YUT_AWAITS_THROW;
}

YutRefusal
yut_awaits_remind (YutAwaits awaits)
{
  switch (awaits)
    {
    case YUT_AWAITS_THROW:
      return YUT_REFUSAL_THROW_FIRST;
    case YUT_AWAITS_RESULT:
      return YUT_REFUSAL_ENTER_FIRST;
    case YUT_AWAITS_MOVE:
      return YUT_REFUSAL_MOVE_FIRST;
    case YUT_AWAITS_CARD:
    case YUT_AWAITS_COMPUTER:
    case YUT_AWAITS_NOTHING:
      break;
    }

  return YUT_REFUSAL_NONE;
}
