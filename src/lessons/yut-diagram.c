#include "yut-diagram.h"

#include "yut-notation.h"

static YutRoute
follow (const YutRules *rules, YutPlace *place, YutWay way)
{
  YutRoute route = { .kind = way.kind, .from = place->point };

  if (way.kind == YUT_ROUTE_NONE)
    return route;

  while (place->point != YUT_HOME
         && (way.steps > 0 ? route.length < way.steps : place->point != YUT_START_CORNER))
    {
      gboolean turn =
          (way.turns & YUT_AT (place->point)) != 0 && yut_board_has_turn (rules, *place);

      *place = yut_board_step (rules, *place, turn);
      route.points[route.length++] = place->point;
    }

  return route;
}

static YutGroup
find_group (const YutSide *side, YutPoint point)
{
  for (guint i = 0; i < side->n_groups; i++)
    if (side->groups[i].place.point == point)
      return side->groups[i];

  return (YutGroup){ .size = 1 };
}

YutRoute
yut_route_for_move (YutMove move, const YutRules *rules)
{
  YutRoute route = { .kind = YUT_ROUTE_PLAIN, .from = move.group.place.point };

  route.length = yut_move_trace (move, rules, route.points);

  /* Where the start corner is home, that is where the route ends. */
  if (move.to.point == YUT_HOME && rules->finish != YUT_FINISH_PASS)
    route.points[route.length - 1] = YUT_START_CORNER;
  return route;
}

YutScene
yut_diagram_work_out (const YutDiagram *diagram)
{
  YutScene scene = { .rules = yut_lesson_read_rules (diagram->rules),
                     .is_move = diagram->after != NULL };
  YutPosition position = yut_lesson_read_position (diagram->position, &scene.rules);
  YutMove move = { 0 };

  if (scene.is_move)
    {
      YutPosition after = yut_lesson_read_position (diagram->after, &scene.rules);

      if (!yut_position_find_move (&position, &scene.rules, &after, &move))
        g_error ("No move leads from %s to %s", diagram->position, diagram->after);
      scene.event = yut_event_for_move (&position, &scene.rules, move);
      scene.route = yut_route_for_move (move, &scene.rules);
    }
  else
    {
      YutSide *side = &scene.event.after.sides[yut_position_side (&position)];
      YutPlace other_end;

      move.group = find_group (&position.sides[yut_position_side (&position)], diagram->from);
      move.to = other_end = move.group.place;
      scene.route = follow (&scene.rules, &move.to, diagram->way);
      scene.beside = follow (&scene.rules, &other_end, diagram->beside);
      scene.event = (YutEvent){
        .kind = YUT_EVENT_MOVE,
        .move = move,
        .before = position,
        .after = position,
      };
      if (scene.route.length > 0)
        {
          yut_side_remove (side, move.group);
          yut_side_add (side, (YutGroup){ move.to, move.group.size });
        }
    }

  return scene;
}

YutRules
yut_lesson_read_rules (const char *rules)
{
  g_autoptr (GError) error = NULL;
  YutRules parsed = yut_rules_for_preset (YUT_PRESET_CLASSIC);

  if (rules != NULL && !yut_rules_parse (rules, &parsed, &error))
    g_error ("%s: %s", rules, error->message);

  return parsed;
}

YutPosition
yut_lesson_read_position (const char *position, const YutRules *rules)
{
  g_autoptr (GError) error = NULL;
  YutPosition parsed = { 0 };

  if (!yut_position_parse (position, rules, &parsed, &error))
    g_error ("%s: %s", position, error->message);

  return parsed;
}
