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

YutScene
yut_diagram_work_out (const YutDiagram *diagram, const YutRules *base)
{
  YutRules classic = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  YutScene scene = { .rules =
                         yut_lesson_apply_rules (diagram->rules, base != NULL ? base : &classic),
                     .is_move = diagram->after != NULL };
  YutPosition position = yut_lesson_read_position (diagram->position, &scene.rules);
  YutMove move = { 0 };

  if (scene.is_move)
    {
      if (!yut_lesson_find_move (&position, &scene.rules, diagram->after, &move))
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

YutRules
yut_lesson_apply_rules (const char *text, const YutRules *base)
{
  YutRules rules = *base;
  g_autofree char *whole = NULL;
  YutRules changes;

  if (text == NULL || *text != '+')
    return text != NULL ? yut_lesson_read_rules (text) : rules;

  whole = g_strconcat ("classic,", text + 1, NULL);
  changes = yut_lesson_read_rules (whole);
  for (YutOption option = 0; option < YUT_N_OPTIONS; option++)
    {
      g_autofree char *mention = g_strdup_printf (",%s=", yut_option_info (option)->key);

      if (strstr (whole, mention) != NULL)
        yut_rules_set_option (&rules, option, yut_rules_get_option (&changes, option));
    }

  return rules;
}

/* The pieces of a written position, without the way that each came. */
static char *
dup_pieces (const char *text)
{
  GString *pieces = g_string_new (NULL);

  for (const char *c = text; *c != '\0' && *c != ' '; c++)
    if (*c == '@')
      c += strspn (c + 1, "0123456789");
    else
      g_string_append_c (pieces, *c);

  return g_string_free (pieces, FALSE);
}

gboolean
yut_lesson_has_pieces (const YutPosition *position, const char *text)
{
  g_autofree char *written = yut_position_to_string (position);
  g_autofree char *actual = dup_pieces (written);
  g_autofree char *wanted = dup_pieces (text);

  return g_str_equal (actual, wanted);
}

gboolean
yut_lesson_find_move (const YutPosition *position,
                      const YutRules *rules,
                      const char *text,
                      YutMove *move)
{
  YutMoveList list;

  yut_position_list_moves (position, rules, &list);
  for (guint i = 0; i < list.length; i++)
    {
      YutPosition after = yut_position_after_move (position, rules, list.moves[i]);

      if (yut_lesson_has_pieces (&after, text))
        {
          *move = list.moves[i];
          return TRUE;
        }
    }

  return FALSE;
}
