#include "yut-landing.h"

#include "yut-diagram.h"

/* The yard and every point; a junction counts once for each way into it. */
#define MOST_PLACES (2 * YUT_N_POINTS)

/* Those that make the clearest diagram come first. */
static const YutThrow throws[] = { YUT_THROW_GAE, YUT_THROW_GEOL, YUT_THROW_DO, YUT_THROW_YUT,
                                   YUT_THROW_MO };

typedef struct
{
  YutPlace places[MOST_PLACES];
  guint length;
} Places;

/* The moves of a lone piece on @place, which may be the yard, with @result. */
static YutPosition
list_moves (const YutRules *rules, YutPlace place, YutThrow result, YutMoveList *list)
{
  YutPosition position = yut_position_start (2, 1);

  position.sides[0].yard = 0;
  yut_side_add (&position.sides[0], (YutGroup){ place, 1 });
  position.held[result] = 1;
  position.owed = 0;
  yut_position_list_moves (&position, rules, list);

  /* The rest wait, so that a twin has one to call on. */
  position.sides[0].yard += YUT_MAX_PIECES - 1;
  position.sides[1].yard = YUT_MAX_PIECES;
  return position;
}

static void
add_place (Places *reached, YutPlace place)
{
  for (guint i = 0; i < reached->length; i++)
    if (reached->places[i].point == place.point && reached->places[i].from == place.from)
      return;

  reached->places[reached->length++] = place;
}

static Places
list_places (const YutRules *rules)
{
  Places reached = { .places = { { YUT_YARD, 0 } }, .length = 1 };

  for (guint i = 0; i < reached.length; i++)
    for (guint j = 0; j < G_N_ELEMENTS (throws); j++)
      {
        YutMoveList list;

        list_moves (rules, reached.places[i], throws[j], &list);
        for (guint k = 0; k < list.length; k++)
          if (list.moves[k].to.point != YUT_HOME
              && !yut_rules_has_trap_at (rules, list.moves[k].to.point))
            add_place (&reached, list.moves[k].to);
      }

  return reached;
}

gboolean
yut_find_landing (const YutRules *rules, guint32 points, YutEvent *event)
{
  Places reached = list_places (rules);

  for (guint j = 0; j < G_N_ELEMENTS (throws); j++)
    for (guint i = 0; i < reached.length; i++)
      {
        YutMoveList list;
        YutPosition position = list_moves (rules, reached.places[i], throws[j], &list);

        for (guint k = 0; k < list.length; k++)
          if (points & YUT_AT (list.moves[k].to.point))
            {
              if (event != NULL)
                *event = yut_event_for_move (&position, rules, list.moves[k]);
              return TRUE;
            }
      }

  return FALSE;
}
