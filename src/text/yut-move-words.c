#include "yut-move-words.h"

#include <glib/gi18n.h>

#include "yut-score-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

static gboolean
stays_apart (const YutEvent *event)
{
  const YutSide *side = &event->before.sides[yut_position_side (&event->before)];

  return !event->move.stacks && yut_side_count_at (side, event->move.to.point) > 0;
}

static const char *
name_route (const YutEvent *event, const YutRules *rules)
{
  if (!event->move.turns)
    return _ ("Straight On");

  return yut_event_takes_shortcut (event, rules) ? _ ("Take Shortcut") : _ ("Turn Inwards");
}

static const char *
name_twin (const YutEvent *event)
{
  if (event->outcome.captured == 0)
    return _ ("A twin joins");

  return event->outcome.earns_throw ? _ ("Capture · a twin joins · throw again")
                                    : _ ("Capture · a twin joins");
}

char *
yut_move_words_consequence (const YutEvent *event, const YutRules *rules)
{
  guint stacked = yut_event_count_stacked (event);
  guint rank = yut_event_find_rank (event);

  if (event->outcome.trapped > 0)
    return g_strdup (_ ("Trap · back to the yard"));
  if (event->outcome.twinned)
    return g_strdup (name_twin (event));
  if (rank > 0)
    /* Translators: %s is a place, such as 2nd. */
    return g_strdup_printf (_ ("Home · %s place"), yut_score_words_place (rank));
  if (yut_event_wins (event))
    return g_strdup (_ ("Home · you win"));
  if (yut_event_gets_home (event))
    return g_strdup (C_ ("consequence", "Home"));
  if (yut_event_count_captured (event, NULL) > 0)
    return g_strdup (yut_event_earns_throw (event, rules) ? _ ("Capture · throw again")
                                                          : _ ("Capture"));
  if (stacked > 0)
    return g_strdup_printf (rules->optional_stacking ? _ ("Hitch %s together") : _ ("Stack of %s"),
                            yut_words_stack (stacked));
  if (stays_apart (event))
    return g_strdup (_ ("Stay apart"));
  if (yut_event_reaches_shortcut (event, rules))
    return g_strdup (_ ("Shortcut next"));
  if (yut_event_takes_shortcut (event, rules))
    return g_strdup (_ ("Shortcut"));
  if (event->move.group.place.point == YUT_YARD)
    return g_strdup (yut_words_say_horses (rules) ? _ ("New horse") : _ ("New piece"));
  if (event->result == YUT_THROW_BACKDO)
    return yut_words_steps (event->result);

  return NULL;
}

char *
yut_move_words_mark (const YutEvent *event, const YutRules *rules)
{
  const char *name = yut_words_throw (event->result);
  guint stacked = event->outcome.stacked;

  if (event->outcome.trapped > 0)
    /* Translators: in this and the next labels of a mark on the board, %s is a throw. */
    return yut_sentence (_ ("%s: trap!"), name);
  if (event->outcome.twinned)
    return yut_sentence (event->outcome.captured > 0 ? _ ("%s: capture, twin") : _ ("%s: twin"),
                         name);
  if (yut_event_find_rank (event) > 0)
    return yut_sentence (_ ("%s: %s place"), name,
                         yut_score_words_place (yut_event_find_rank (event)));
  if (event->outcome.won)
    return yut_sentence (_ ("%s: win"), name);
  if (event->outcome.got_home)
    return yut_sentence (_ ("%s: home"), name);
  if (event->outcome.captured > 0)
    return yut_sentence (_ ("%s: capture"), name);
  if (stacked > 0)
    return yut_sentence (rules->optional_stacking ? _ ("%s: hitch") : _ ("%s: stack"), name);
  if (yut_event_reaches_shortcut (event, rules))
    return yut_sentence (_ ("%s: shortcut next"), name);
  if (yut_event_takes_shortcut (event, rules))
    return yut_sentence (_ ("%s: shortcut"), name);

  return g_strdup (name);
}

char *
yut_move_words_variant (const YutEvent *event, const YutMoveList *variants, const YutRules *rules)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) labels = NULL;
  const YutMove *move = &event->move;
  gboolean sizes_differ = FALSE;
  gboolean origins_differ = FALSE;
  gboolean routes_differ = FALSE;

  for (const YutMove *other = variants->moves; other < variants->moves + variants->length; other++)
    {
      sizes_differ |= other->group.size != move->group.size;
      origins_differ |= other->group.size == move->group.size
                        && other->group.place.from != move->group.place.from;
      routes_differ |= yut_group_equal (other->group, move->group) && other->turns != move->turns;
    }

  if (sizes_differ)
    {
      g_autofree char *size = g_strdup_printf (_ ("Move %s"), yut_words_count (move->group.size));

      g_strv_builder_add (builder, size);
    }
  if (origins_differ)
    {
      /* Translators: %s is the name of the point that a piece came from. */
      g_autofree char *origin =
          g_strdup_printf (_ ("The One from %s"), yut_words_point_name (move->group.place.from));

      g_strv_builder_add (builder, origin);
    }
  if (routes_differ)
    g_strv_builder_add (builder, name_route (event, rules));
  if (rules->optional_stacking && (move->stacks || stays_apart (event)))
    g_strv_builder_add (builder, move->stacks ? _ ("Hitch") : _ ("Stay Apart"));

  labels = g_strv_builder_end (builder);
  return g_strjoinv (" · ", labels);
}

char *
yut_move_words_offer (const YutEvent *event, const YutRules *rules)
{
  const YutMove *move = &event->move;
  g_autofree char *from = yut_words_point (move->group.place.point, rules);
  g_autofree char *to = yut_words_point (move->to.point, rules);
  g_autofree char *consequence = yut_move_words_consequence (event, rules);
  g_autofree char *sentence =
      yut_sentence (yut_words_say_horses (rules)
                        /* Translators: a throw, how many pieces move, and two places. */
                        ? ngettext ("%1$s: move %2$s horse from %3$s to %4$s.",
                                    "%1$s: move %2$s horses from %3$s to %4$s.", move->group.size)
                        : ngettext ("%1$s: move %2$s piece from %3$s to %4$s.",
                                    "%1$s: move %2$s pieces from %3$s to %4$s.", move->group.size),
                    yut_words_throw (move->result), yut_words_count (move->group.size), from, to);

  return g_strjoin (" ", sentence, consequence, NULL);
}
