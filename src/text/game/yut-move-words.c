#include "yut-move-words.h"

#include <glib/gi18n.h>

#include "yut-score-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

static const char *
pick (const YutOffer *offer, const char *with_pieces, const char *with_horses)
{
  return yut_words_pick (offer->rules, with_pieces, with_horses);
}

static gboolean
stays_apart (const YutEvent *event)
{
  const YutSide *side = &event->before.sides[yut_position_side (&event->before)];

  return !event->move.stacks && yut_side_count_at (side, event->move.to.point) > 0;
}

static const char *
name_piece (const YutOffer *offer)
{
  const char *const names[] = {
    [YUT_RUNNER_NEW] = pick (offer, _ ("New piece"), _ ("New horse")),
    [YUT_RUNNER_ONLY] = pick (offer, _ ("Your piece"), _ ("Your horse")),
    [YUT_RUNNER_FRONT] = pick (offer, _ ("Front piece"), _ ("Front horse")),
    [YUT_RUNNER_MIDDLE] = pick (offer, _ ("Middle piece"), _ ("Middle horse")),
    [YUT_RUNNER_BACK] = pick (offer, _ ("Back piece"), _ ("Back horse")),
    [YUT_RUNNER_STACK] = _ ("Your stack"),
    [YUT_RUNNER_FRONT_STACK] = _ ("Front stack"),
    [YUT_RUNNER_BACK_STACK] = _ ("Back stack"),
  };

  return names[yut_event_find_runner (&offer->event, offer->rules)];
}

static const char *
name_deed (const YutOffer *offer)
{
  const YutEvent *event = &offer->event;

  switch (offer->is_reticent ? YUT_DEED_PLAIN : yut_event_find_deed (event, offer->rules))
    {
    case YUT_DEED_WIN:
      return yut_event_find_rank (event) > 1 ? C_ ("card", "Finish") : C_ ("card", "Win");
    case YUT_DEED_CAPTURE:
      return C_ ("card", "Capture");
    case YUT_DEED_HOME:
      return C_ ("card", "Get home");
    case YUT_DEED_STACK:
      if (event->outcome.twinned)
        return C_ ("card", "Get a twin");
      return offer->rules->optional_stacking ? C_ ("card", "Hitch up")
                                             : C_ ("card", "Make a stack");
    case YUT_DEED_SHORTCUT:
      if (event->move.to.point == YUT_CENTRE)
        return C_ ("card", "To the centre");
      return yut_event_takes_shortcut (event, offer->rules) ? C_ ("card", "Take the shortcut")
                                                            : C_ ("card", "Reach a shortcut");
    case YUT_DEED_TRAP:
      return C_ ("card", "Into the trap");
    case YUT_DEED_PLAIN:
      break;
    }

  return name_piece (offer);
}

/* What sets it apart from other ways to move from the same space with the same throw. */
static void
add_differences (GPtrArray *parts, const YutOffer *offer)
{
  const YutMove *move = &offer->event.move;
  gboolean sizes_differ = FALSE;
  gboolean origins_differ = FALSE;
  gboolean routes_differ = FALSE;

  for (const YutMove *other = offer->others->moves;
       other < offer->others->moves + offer->others->length; other++)
    if (other->result == move->result && other->group.place.point == move->group.place.point)
      {
        sizes_differ |= other->group.size != move->group.size;
        origins_differ |= other->group.size == move->group.size
                          && other->group.place.from != move->group.place.from;
        routes_differ |= yut_group_equal (other->group, move->group) && other->turns != move->turns;
      }

  if (sizes_differ)
    g_ptr_array_add (parts, g_strdup_printf (_ ("Move %s"), yut_words_count (move->group.size)));
  if (origins_differ)
    /* Translators: %s is the name of the space that a piece came from. */
    g_ptr_array_add (parts, g_strdup_printf (_ ("The one from %s"),
                                             yut_words_point_name (move->group.place.from)));
  if (routes_differ)
    g_ptr_array_add (parts, g_strdup (move->turns ? _ ("Turn inwards") : _ ("Straight on")));
  if (offer->rules->optional_stacking && stays_apart (&offer->event))
    g_ptr_array_add (parts, g_strdup (_ ("Stay apart")));
  else if (offer->rules->optional_stacking && move->stacks && offer->is_reticent)
    g_ptr_array_add (parts, g_strdup (C_ ("card", "Hitch up")));
}

static void
add_consequence (GPtrArray *parts, const YutOffer *offer)
{
  const YutOutcome *outcome = &offer->event.outcome;

  if (offer->is_reticent)
    return;

  if (outcome->trapped > 0)
    g_ptr_array_add (parts, g_strdup (_ ("Start all over")));
  else if (yut_event_find_rank (&offer->event) > 0)
    /* Translators: %s is a place, such as 2nd. */
    g_ptr_array_add (parts,
                     g_strdup_printf (_ ("%s place"),
                                      yut_score_words_place (yut_event_find_rank (&offer->event))));
  else if (outcome->captured > 0 && outcome->earns_throw)
    g_ptr_array_add (parts, g_strdup (_ ("Then throw again")));
  if (outcome->captured > 0 && outcome->twinned)
    g_ptr_array_add (parts, g_strdup (_ ("A twin joins")));
}

/* Takes @parts. */
static char *
join (GPtrArray *parts, const char *between)
{
  g_auto (GStrv) words = NULL;

  g_ptr_array_add (parts, NULL);
  words = (GStrv) g_ptr_array_free (parts, FALSE);

  return g_strjoinv (between, words);
}

char *
yut_move_words_title (const YutOffer *offer)
{
  YutDeed deed = yut_event_find_deed (&offer->event, offer->rules);

  /* Translators: %s is what a very good move does, such as “Capture”. */
  return !offer->is_reticent && deed <= YUT_DEED_HOME
             ? g_strdup_printf (C_ ("card", "%s!"), name_deed (offer))
             : g_strdup (name_deed (offer));
}

char *
yut_move_words_detail (const YutOffer *offer)
{
  GPtrArray *parts = g_ptr_array_new ();

  g_ptr_array_add (parts, g_strdup (yut_words_throw (offer->event.result)));
  add_differences (parts, offer);
  add_consequence (parts, offer);
  if (parts->len == 1 && name_deed (offer) != name_piece (offer))
    g_ptr_array_add (parts, g_strdup (name_piece (offer)));
  else if (parts->len == 1)
    g_ptr_array_add (parts, yut_words_steps (offer->event.result));

  return join (parts, " · ");
}

char *
yut_move_words_spoken (const YutOffer *offer, guint number)
{
  const YutMove *move = &offer->event.move;
  gboolean is_new = move->group.place.point == YUT_YARD;
  g_autofree char *from =
      is_new ? NULL : yut_words_point_place (move->group.place.point, offer->rules);
  g_autofree char *to =
      move->to.point == YUT_HOME ? NULL : yut_words_point_place (move->to.point, offer->rules);
  const char *result = yut_words_throw (move->result);
  GPtrArray *parts = g_ptr_array_new ();

  /* Translators: a move's number, what it does, and its throw. */
  g_ptr_array_add (parts,
                   yut_sentence (_ ("%1$u: %2$s with %3$s"), number, name_deed (offer), result));
  if (from != NULL && (to == NULL || offer->is_reticent))
    g_ptr_array_add (parts, yut_sentence (C_ ("spoken move", "from %s"), from));
  else if (from != NULL)
    g_ptr_array_add (parts, yut_sentence (C_ ("spoken move", "from %1$s to %2$s"), from, to));
  else if (to != NULL && !offer->is_reticent)
    g_ptr_array_add (parts, yut_sentence (C_ ("spoken move", "to %s"), to));
  add_differences (parts, offer);
  add_consequence (parts, offer);

  return join (parts, ", ");
}
