#include <glib/gi18n.h>

#include "yut-notation.h"
#include "yut-record-header.h"
#include "yut-text.h"

static gboolean
needs_sides (const YutSetup *setup)
{
  for (guint side = 0; side < setup->n_sides; side++)
    if (setup->team_sizes[side] != yut_rules_count_seats (&setup->rules, 1)
        || setup->n_late[side] > 0)
      return TRUE;

  return yut_setup_has_head_start (setup) || yut_setup_has_team_names (setup);
}

static void
end_with_name (GString *text, const char *name)
{
  if (name != NULL)
    g_string_append_printf (text, " %s", name);
  g_string_append_c (text, '\n');
}

static void
append_player (GString *text, const char *key, const YutSetup *setup, guint player)
{
  g_string_append_printf (text, "%s %s", key, yut_player_kind_keys[setup->kinds[player]]);
  end_with_name (text, setup->names[player]);
}

static void
append_sides (GString *text, const YutSetup *setup)
{
  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_string_append_printf (text, "side %u", yut_setup_count_pieces (setup, side));
      end_with_name (text, setup->team_names[side]);
      for (guint member = 0; member < yut_setup_count_members (setup, side); member++)
        append_player (
            text, member + setup->n_late[side] < setup->team_sizes[side] ? "member" : "latecomer",
            setup, yut_setup_player (setup, side, member));
    }
}

static void
append_match (GString *text, const YutSetup *setup)
{
  g_string_append_printf (text, "match %s %" G_GUINT64_FORMAT "\nscore",
                          yut_match_keys[setup->match.kind], setup->match.id);
  for (guint side = 0; side < setup->n_sides; side++)
    g_string_append_printf (text, " %u", setup->match.wins[side]);
  g_string_append_c (text, '\n');
}

static void
append_mention (GString *text, const char *key, const YutSetup *setup, guint player)
{
  g_string_append_printf (text, "%s %u %u", key, yut_setup_side_of (setup, player) + 1,
                          player / setup->n_sides + 1);
}

static void
append_clock (GString *text, const YutSetup *setup, const YutNotes *notes)
{
  g_string_append_printf (text, "limit %u\nclock %u", setup->minutes, notes->seconds);
  if (notes->last_round > 0)
    g_string_append_printf (text, " %u", notes->last_round);
  g_string_append_c (text, '\n');
}

static void
append_cards (GString *text, const YutSetup *setup, const YutNotes *notes)
{
  g_string_append_printf (text, "cards %s", setup->deck);
  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    if ((setup->card_spaces & YUT_AT (point)) != 0)
      g_string_append_printf (text, " %u", point);
  g_string_append (text, "\ndone");
  for (guint side = 0; side < setup->n_sides; side++)
    g_string_append_printf (text, " %u", notes->cards_done[side]);
  g_string_append_c (text, '\n');
}

static void
append_extras (GString *text, const YutSetup *setup, const YutNotes *notes)
{
  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (setup->is_away[player])
      {
        append_mention (text, "away", setup, player);
        g_string_append_c (text, '\n');
      }
  for (const YutOwedNak *nak = notes->owed_naks; nak < notes->owed_naks + notes->n_owed_naks; nak++)
    {
      append_mention (text, "owed", setup, nak->player);
      g_string_append_printf (text, " %u\n", nak->number + 1);
    }

  if (setup->minutes > 0)
    append_clock (text, setup, notes);
  if (setup->deck[0] != '\0')
    append_cards (text, setup, notes);
  if (setup->ticket != 0)
    g_string_append_printf (text, "ticket %" G_GUINT64_FORMAT "\n", setup->ticket);
}

static void
append_header (GString *text, const YutRecord *record)
{
  const YutSetup *setup = yut_record_get_setup (record);
  const YutPosition *start = yut_record_get_custom_start (record);
  g_autofree char *rules = yut_rules_to_string (&setup->rules);

  g_string_append_printf (text, "yutnori %d\n", YUT_RECORD_FORMAT);
  g_string_append_printf (text, "rules %s\n", rules);
  g_string_append_printf (text, "pieces %u\n",
                          needs_sides (setup) ? setup->n_pieces
                                              : yut_setup_count_pieces (setup, 0));
  g_string_append_printf (text, "board %s\n", yut_shape_keys[setup->shape]);
  g_string_append_printf (text, "sticks %s\n", setup->real_sticks ? "real" : "app");
  g_string_append_printf (text, "seed %" G_GUINT64_FORMAT "\n", yut_record_get_seed (record));

  if (setup->first_seat == YUT_HIGHEST_THROW_STARTS)
    g_string_append (text, "first highest\n");
  else
    g_string_append_printf (text, "first %u\n", setup->first_seat + 1);

  if (setup->match.kind != YUT_MATCH_ONE_GAME)
    append_match (text, setup);

  if (needs_sides (setup))
    append_sides (text, setup);
  else
    for (guint seat = 0; seat < yut_setup_count_seats (setup); seat++)
      append_player (text, "player", setup, seat);

  append_extras (text, setup, yut_record_get_notes (record));
  if (start != NULL)
    {
      g_autofree char *position = yut_position_to_string (start);

      g_string_append_printf (text, "position %s\n", position);
    }
}

static void
append_event (GString *text, const YutRecord *record, guint index)
{
  const YutEvent *event = yut_record_get_event (record, index);

  if (event->player != yut_record_get_player_in_line (record, index))
    {
      append_mention (text, "by", yut_record_get_setup (record), event->player);
      g_string_append_c (text, '\n');
    }

  g_string_append (text, event->kind == YUT_EVENT_MOVE ? "move " : "throw ");
  g_string_append (text, yut_throw_to_string (event->result));

  if (event->kind == YUT_EVENT_MOVE)
    {
      g_string_append_c (text, ' ');
      yut_group_append (event->move.group, text);
      g_string_append_c (text, ' ');
      yut_group_append ((YutGroup){ { event->move.to.point, 0 }, 1 }, text);
      if (event->move.stacks)
        g_string_append (text, " stack");
    }
  else if (event->source != yut_record_get_source (record, event->player))
    g_string_append_printf (text, " %s", yut_source_keys[event->source]);
  g_string_append_c (text, '\n');
}

char *
yut_record_to_string (const YutRecord *self)
{
  GString *text = g_string_new (NULL);

  append_header (text, self);
  g_string_append_c (text, '\n');
  for (guint i = 0; i < yut_record_get_length (self); i++)
    append_event (text, self, i);
  if (yut_record_get_notes (self)->card > 0)
    g_string_append_printf (text, "card %u\n", yut_record_get_notes (self)->card);
  g_string_append (text, "end\n");

  return g_string_free (text, FALSE);
}

char *
yut_record_to_readable_string (const YutRecord *record, GError **error)
{
  g_autofree char *text = yut_record_to_string (record);

  if (strlen (text) <= YUT_RECORD_MAX_BYTES)
    return g_steal_pointer (&text);

  g_set_error_literal (error, YUT_ERROR, YUT_ERROR_TOO_LARGE,
                       _ ("The game has grown beyond 1 MiB, and could not be opened again"));
  return NULL;
}
