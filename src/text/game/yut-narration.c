#include "yut-narration.h"

#include <glib/gi18n.h>

#include "yut-ending-words.h"
#include "yut-score-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

/* More would push the board's neighbours about, or take too long to hear. */
typedef enum
{
  /* For someone who sees the board: what the rules did, and what the computer did. */
  DETAIL_BRIEF,
  /* Beside a picture of it: every throw and move, but no places. */
  DETAIL_PICTURED,
  /* Every throw, and where every move began and ended. */
  DETAIL_FULL,
} Detail;

typedef struct
{
  GString *text;
  const YutSetup *setup;
  const YutEvent *event;
  const char *name;
  gboolean horses;
} Teller;

static void say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (GString *text, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = yut_sentence_valist (format, arguments);
  va_end (arguments);

  if (text->len > 0)
    g_string_append_c (text, ' ');
  g_string_append (text, sentence);
}

static gboolean
is_by_person (const YutSetup *setup, const YutEvent *event)
{
  return setup->kinds[event->player] == YUT_PLAYER_PERSON;
}

static guint
count_dropped (const YutEvent *event)
{
  guint count = 0;

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    count += yut_event_count_dropped (event, result);

  return count;
}

static void
tell_throw (const Teller *teller, gboolean in_full)
{
  const YutEvent *event = teller->event;
  gboolean again = event->outcome.earns_throw;

  if (event->source == YUT_SOURCE_TOO_HARD)
    say (teller->text, "%s", _ ("Too hard!"));
  if (event->kind == YUT_EVENT_THROW && event->result == YUT_THROW_NAK
      && teller->setup->rules.nak_loses_turn)
    say (teller->text, _ ("%s threw a Nak: a stick left the mat, so the whole turn is lost."),
         teller->name);
  else if (event->result == YUT_THROW_NAK)
    say (teller->text, _ ("%s threw a Nak: a stick left the mat, so the throw is lost."),
         teller->name);
  else if (again)
    say (teller->text,
         event->result == YUT_THROW_YUT ? _ ("%s threw Yut. Yut earns another throw.")
                                        : _ ("%s threw Mo. Mo earns another throw."),
         teller->name);
  else if (in_full || event->kind == YUT_EVENT_OPENING || count_dropped (event) > 0)
    /* Translators: a player and a throw. */
    say (teller->text, _ ("%s threw %s."), teller->name, yut_words_throw (event->result));
}

/* A sentence for each throw, so that a language can add how far it goes. */
static void
tell_plain_move (const Teller *teller)
{
  switch (teller->event->result)
    {
    case YUT_THROW_BACKDO:
      say (teller->text, _ ("%s moved with Back-do."), teller->name);
      break;
    case YUT_THROW_DO:
      say (teller->text, _ ("%s moved with Do."), teller->name);
      break;
    case YUT_THROW_GAE:
      say (teller->text, _ ("%s moved with Gae."), teller->name);
      break;
    case YUT_THROW_GEOL:
      say (teller->text, _ ("%s moved with Geol."), teller->name);
      break;
    case YUT_THROW_YUT:
      say (teller->text, _ ("%s moved with Yut."), teller->name);
      break;
    case YUT_THROW_MO:
    case YUT_THROW_NAK:
    case YUT_N_THROWS:
      say (teller->text, _ ("%s moved with Mo."), teller->name);
    }
}

static void
tell_way (const Teller *teller)
{
  const YutMove *move = &teller->event->move;
  g_autofree char *from = yut_words_point (move->group.place.point, &teller->setup->rules);
  g_autofree char *to = yut_words_point (move->to.point, &teller->setup->rules);

  /* Translators: a player, two places and a throw. */
  say (teller->text, _ ("%1$s moved from %2$s to %3$s with %4$s."), teller->name, from, to,
       yut_words_throw (move->result));
}

static void
tell_capture (const Teller *teller, guint count, guint side)
{
  g_autofree char *victim = yut_words_side (teller->setup, side);

  say (teller->text,
       teller->horses ? ngettext ("%1$s captured %2$s of %3$s’s horses.",
                                  "%1$s captured %2$s of %3$s’s horses.", count)
                      : ngettext ("%1$s captured %2$s of %3$s’s pieces.",
                                  "%1$s captured %2$s of %3$s’s pieces.", count),
       teller->name, yut_words_count (count), victim);

  if (teller->event->outcome.earns_throw)
    say (teller->text, "%s", _ ("A capture earns another throw."));
  else if (teller->setup->rules.capture == YUT_CAPTURE_ONCE)
    say (teller->text, "%s",
         _ ("A Yut or Mo has earned its throw already, so this capture adds none."));
}

static void
tell_trap (const Teller *teller)
{
  guint count = teller->event->outcome.trapped;

  say (teller->text,
       teller->horses ? ngettext ("%s fell into a trap, and %s horse has to start again.",
                                  "%s fell into a trap, and %s horses have to start again.", count)
                      : ngettext ("%s fell into a trap, and %s piece has to start again.",
                                  "%s fell into a trap, and %s pieces have to start again.", count),
       teller->name, yut_words_count (count));
}

static void
tell_twin (const Teller *teller)
{
  say (teller->text,
       teller->horses ? _ ("%s stopped on the twin space, and a waiting horse joins in.")
                      : _ ("%s stopped on the twin space, and a waiting piece joins in."),
       teller->name);
}

static void
tell_empty_back (const Teller *teller)
{
  say (teller->text,
       teller->horses ? _ ("%s had nothing on the board, so Back-do moved a waiting horse.")
                      : _ ("%s had nothing on the board, so Back-do moved a waiting piece."),
       teller->name);
}

static void
tell_rank (const Teller *teller, guint place)
{
  g_autofree char *name =
      yut_words_side (teller->setup, yut_position_side (&teller->event->before));
  g_autofree char *sentence = yut_score_words_placed (name, place);

  say (teller->text, "%s", sentence);
}

static void
tell_move (const Teller *teller, Detail detail)
{
  gboolean in_full = detail != DETAIL_BRIEF;
  const YutEvent *event = teller->event;
  guint victim = 0;
  guint captured = yut_event_count_captured (event, &victim);
  guint stacked = yut_event_count_stacked (event);
  guint size = event->move.group.size;
  gboolean is_empty_back =
      event->result == YUT_THROW_BACKDO && event->move.group.place.point == YUT_YARD;

  if (is_empty_back)
    tell_empty_back (teller);
  if (detail == DETAIL_FULL)
    tell_way (teller);
  else if (detail == DETAIL_PICTURED && !is_empty_back)
    tell_plain_move (teller);
  if (event->outcome.twinned)
    tell_twin (teller);

  if (event->outcome.trapped > 0)
    tell_trap (teller);
  else if (captured > 0)
    tell_capture (teller, captured, victim);
  else if (stacked > 0)
    say (teller->text,
         teller->setup->rules.optional_stacking ? _ ("%s hitched %s together.")
                                                : _ ("%s made a stack of %s."),
         teller->name, yut_words_stack (stacked));
  else if (yut_event_gets_home (event))
    say (teller->text,
         teller->horses
             ? ngettext ("%s brought %s horse home.", "%s brought %s horses home.", size)
             : ngettext ("%s brought %s piece home.", "%s brought %s pieces home.", size),
         teller->name, yut_words_count (size));
  else if (yut_event_takes_shortcut (event, &teller->setup->rules))
    say (teller->text, _ ("%s took the shortcut."), teller->name);
  else if (!in_full && !is_by_person (teller->setup, event) && !is_empty_back
           && !event->outcome.twinned)
    tell_plain_move (teller);

  if (yut_event_find_rank (event) > 0)
    tell_rank (teller, yut_event_find_rank (event));
}

static void
tell_dropped (const Teller *teller)
{
  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    {
      if (yut_event_count_dropped (teller->event, result) == 0)
        continue;
      if (teller->event->result == YUT_THROW_NAK && teller->setup->rules.nak_loses_turn)
        /* Translators: %s is a throw. */
        say (teller->text, _ ("%s is lost to the Nak."), yut_words_throw (result));
      else if (result == YUT_THROW_BACKDO)
        say (teller->text, "%s",
             _ ("Back-do is lost, because there is nothing on the board to move back."));
      else
        /* Translators: %s is a throw. */
        say (teller->text, _ ("%s is lost, because every move would overshoot the finish."),
             yut_words_throw (result));
    }
}

static gboolean
ends_opening (const YutRecord *record, guint index)
{
  if (yut_record_get_event (record, index)->kind != YUT_EVENT_OPENING)
    return FALSE;

  return index + 1 < yut_record_get_length (record)
             ? yut_record_get_event (record, index + 1)->kind != YUT_EVENT_OPENING
             : !yut_record_is_opening (record);
}

static void
tell_event (GString *text, const YutRecord *record, guint index, Detail detail)
{
  const YutSetup *setup = yut_record_get_setup (record);
  const YutEvent *event = yut_record_get_event (record, index);
  g_autofree char *name = yut_words_player (setup, event->player);
  Teller teller = { text, setup, event, name, yut_words_say_horses (&setup->rules) };

  if (event->kind == YUT_EVENT_MOVE)
    tell_move (&teller, detail);
  else
    tell_throw (&teller, detail != DETAIL_BRIEF);
  tell_dropped (&teller);

  if (ends_opening (record, index))
    {
      g_autofree char *starter =
          yut_words_player (setup, yut_record_get_player_at (record, index + 1));

      say (text, _ ("%s threw highest, and starts."), starter);
    }
}

char *
yut_narrate_place (const YutRecord *record, guint n_events, gboolean is_spoken)
{
  GString *text = g_string_new (n_events == 0 ? _ ("The start of the game.") : NULL);

  if (n_events > 0)
    tell_event (text, record, n_events - 1, is_spoken ? DETAIL_FULL : DETAIL_PICTURED);

  if (n_events == yut_record_get_length (record) && yut_record_get_phase (record) == YUT_PHASE_OVER)
    {
      g_autofree char *winner = yut_narrate_winner (record);

      say (text, "%s", winner);
      yut_sentences_take (text, yut_ending_words_time (record));
    }

  return g_string_free (text, FALSE);
}

char *
yut_narrate_events (const YutRecord *record, guint first, guint end)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    tell_event (text, record, i, DETAIL_FULL);

  return g_string_free (text, FALSE);
}

char *
yut_narrate_aloud (const YutRecord *record, guint first, guint end)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      gboolean is_known = is_by_person (yut_record_get_setup (record), event);

      if (is_known && event->kind == YUT_EVENT_THROW && event->result <= YUT_THROW_GEOL
          && count_dropped (event) == 0)
        yut_sentences_append (text, yut_words_throw (event->result));
      tell_event (text, record, i, is_known ? DETAIL_BRIEF : DETAIL_FULL);
    }

  return g_string_free (text, FALSE);
}

char *
yut_narrate_winner (const YutRecord *record)
{
  const YutSetup *setup = yut_record_get_setup (record);
  guint side = yut_record_get_winner (record);
  g_autofree char *winner = yut_words_side (setup, side);
  YutMatch match = yut_record_get_match (record);

  if (yut_match_is_taken (&match))
    return yut_setup_is_lone_person (setup, side)
               ? g_strdup (_ ("You win the match!"))
               : yut_sentence (_ ("The match goes to %s!"), winner);

  /* A team's own name may be singular or plural. */
  if (setup->team_names[side] != NULL)
    return yut_sentence (_ ("Victory for %s!"), winner);

  return yut_setup_is_lone_person (setup, side) ? g_strdup (_ ("You win!"))
                                                : yut_sentence (_ ("%s wins!"), winner);
}
