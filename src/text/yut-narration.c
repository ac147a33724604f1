#include "yut-narration.h"

#include <glib/gi18n.h>

#include "yut-words.h"

/* More would push the board's neighbours about, or take too long to hear. */
#define MAX_BRIEF_EVENTS 4
#define MAX_FULL_EVENTS 24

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
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static gboolean
is_by_person (const YutSetup *setup, const YutEvent *event)
{
  return setup->kinds[event->before.seat] == YUT_PLAYER_PERSON;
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
  gboolean again = yut_event_earns_throw (event, &teller->setup->rules);

  if (event->result == YUT_THROW_NAK)
    say (teller->text, _ ("%s threw a Nak: a stick left the mat, so the throw is lost."),
         teller->name);
  else if (in_full || again || event->kind == YUT_EVENT_OPENING || count_dropped (event) > 0)
    /* Translators: a player and a throw. */
    say (teller->text, _ ("%s threw %s."), teller->name, yut_words_throw (event->result));

  if (again)
    say (teller->text, "%s",
         event->result == YUT_THROW_YUT ? _ ("Yut earns another throw.")
                                        : _ ("Mo earns another throw."));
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
       teller->horses ? ngettext ("%1$s captured %2$u of %3$s’s horses.",
                                  "%1$s captured %2$u of %3$s’s horses.", count)
                      : ngettext ("%1$s captured %2$u of %3$s’s pieces.",
                                  "%1$s captured %2$u of %3$s’s pieces.", count),
       teller->name, count, victim);

  if (yut_event_earns_throw (teller->event, &teller->setup->rules))
    say (teller->text, "%s", _ ("A capture earns another throw."));
  else if (teller->setup->rules.capture == YUT_CAPTURE_ONCE)
    say (teller->text, "%s",
         _ ("A Yut or Mo has earned its throw already, so this capture adds none."));
}

static void
tell_move (const Teller *teller, gboolean in_full)
{
  const YutEvent *event = teller->event;
  guint victim = 0;
  guint captured = yut_event_count_captured (event, &victim);
  guint stacked = yut_event_count_stacked (event);
  guint size = event->move.group.size;

  if (in_full)
    tell_way (teller);

  if (captured > 0)
    tell_capture (teller, captured, victim);
  else if (stacked > 0)
    say (teller->text,
         teller->setup->rules.optional_stacking ? _ ("%s hitched %u together.")
                                                : _ ("%s made a stack of %u."),
         teller->name, stacked);
  else if (yut_event_gets_home (event))
    say (teller->text,
         teller->horses
             ? ngettext ("%s brought %u horse home.", "%s brought %u horses home.", size)
             : ngettext ("%s brought %u piece home.", "%s brought %u pieces home.", size),
         teller->name, size);
  else if (yut_event_takes_shortcut (event, &teller->setup->rules))
    say (teller->text, _ ("%s took the shortcut."), teller->name);
  else if (!in_full && !is_by_person (teller->setup, event))
    /* Translators: a player and a throw. */
    say (teller->text, _ ("%s moved with %s."), teller->name, yut_words_throw (event->result));
}

static void
tell_dropped (const Teller *teller)
{
  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    {
      if (yut_event_count_dropped (teller->event, result) == 0)
        continue;
      if (result == YUT_THROW_BACKDO)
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
tell_event (GString *text, const YutRecord *record, guint index, YutDetail detail)
{
  const YutSetup *setup = yut_record_get_setup (record);
  const YutEvent *event = yut_record_get_event (record, index);
  g_autofree char *name = yut_words_seat (setup, event->before.seat);
  Teller teller = { text, setup, event, name, yut_words_say_horses (&setup->rules) };

  if (event->kind == YUT_EVENT_MOVE)
    tell_move (&teller, detail == YUT_DETAIL_FULL);
  else
    tell_throw (&teller, detail == YUT_DETAIL_FULL);
  tell_dropped (&teller);

  if (ends_opening (record, index))
    {
      g_autofree char *starter = yut_words_seat (setup, event->after.seat);

      say (text, _ ("%s threw highest, and starts."), starter);
    }
}

char *
yut_narrate_place (const YutRecord *record, guint n_events)
{
  GString *text = g_string_new (n_events == 0 ? _ ("The start of the game.") : NULL);

  if (n_events > 0)
    tell_event (text, record, n_events - 1, YUT_DETAIL_FULL);

  if (n_events == yut_record_get_length (record) && yut_record_get_phase (record) == YUT_PHASE_OVER)
    {
      g_autofree char *winner = yut_narrate_winner (record);

      say (text, "%s", winner);
    }

  return g_string_free (text, FALSE);
}

char *
yut_narrate_events (const YutRecord *record, guint first, guint end)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    tell_event (text, record, i, YUT_DETAIL_FULL);

  return g_string_free (text, FALSE);
}

char *
yut_narrate_recent (const YutRecord *record, YutDetail detail)
{
  guint most = detail == YUT_DETAIL_FULL ? MAX_FULL_EVENTS : MAX_BRIEF_EVENTS;
  guint length = yut_record_get_length (record);
  GString *text = g_string_new (NULL);
  guint first = length;

  while (first > 0 && length - first < most)
    if (is_by_person (yut_record_get_setup (record), yut_record_get_event (record, --first)))
      break;

  for (guint i = first; i < length; i++)
    tell_event (text, record, i, detail);

  /* Without banking, the throw that a Yut or Mo earned comes only after its move. */
  if (length > 0)
    {
      const YutEvent *last = yut_record_get_event (record, length - 1);
      const YutRules *rules = yut_record_get_rules (record);

      if (last->kind == YUT_EVENT_MOVE && !rules->banking && yut_throw_earns_another (last->result)
          && !yut_event_wins (last))
        say (text, "%s",
             last->result == YUT_THROW_YUT ? _ ("Yut earns another throw.")
                                           : _ ("Mo earns another throw."));
    }

  return g_string_free (text, FALSE);
}

char *
yut_narrate_prompt (const YutRecord *record, gboolean has_variants)
{
  const YutSetup *setup = yut_record_get_setup (record);
  const YutPosition *position = yut_record_get_position (record);
  guint length = yut_record_get_length (record);
  g_autofree char *name = yut_words_seat (setup, position->seat);

  if (yut_record_get_phase (record) == YUT_PHASE_OVER)
    return yut_narrate_winner (record);
  if (setup->kinds[position->seat] != YUT_PLAYER_PERSON)
    return g_strdup_printf (_ ("%s is playing…"), name);
  if (setup->real_sticks && yut_record_get_phase (record) == YUT_PHASE_THROW)
    return g_strdup_printf (yut_record_is_opening (record)
                                ? _ ("%s, throw for who starts and press the result")
                                : _ ("%s, throw your sticks and press the result"),
                            name);
  if (yut_record_is_opening (record))
    return g_strdup_printf (_ ("%s, throw for who starts"), name);

  if (yut_record_get_phase (record) == YUT_PHASE_THROW)
    {
      const YutEvent *last = length > 0 ? yut_record_get_event (record, length - 1) : NULL;
      gboolean again =
          last != NULL && last->kind != YUT_EVENT_OPENING && last->before.seat == position->seat;

      return g_strdup_printf (again ? _ ("%s, throw again") : _ ("%s, throw the sticks"), name);
    }

  if (has_variants)
    return g_strdup_printf (_ ("%s, choose how to move"), name);
  if (yut_position_count_held (position) > 1)
    return g_strdup_printf (_ ("%s, choose a throw and what to move"), name);

  return g_strdup_printf (yut_words_say_horses (yut_record_get_rules (record))
                              ? _ ("%s, choose a horse to move")
                              : _ ("%s, choose a piece to move"),
                          name);
}

char *
yut_narrate_winner (const YutRecord *record)
{
  g_autofree char *winner =
      yut_words_side (yut_record_get_setup (record), yut_record_get_winner (record));

  return g_strdup_printf (_ ("%s wins!"), winner);
}
